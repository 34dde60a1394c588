"""The position editor: set up any position, then ask for a hint or play from there."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.backgammon.board.look import Look, look_for
from game.backgammon.editor import changes
from game.backgammon.editor.board import EditorBoard
from game.backgammon.editor.dialogs import CubeDialog, DiceDialog, ScoreDialog
from game.backgammon.editor.ids import IdsDialog, list_ids
from game.backgammon.editor.panel import Tile, editor_layout, paint_brush, paint_tile
from game.backgammon.formats.ids import holds_id, read_id, xgid
from game.backgammon.rules import options
from game.backgammon.rules.board import CHECKERS, OPENING, borne_off, pip_count
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Owner, Position
from game.backgammon.rules.possible import why_impossible
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput
from game.core.settings import Setting
from game.core.state import Seat
from game.host.base import HostEvent, Pasted
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Box
from game.ui.draw.theme import GAP, SMALL, TITLE, TOUCH
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices, Question
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.column import Column, measure

LAST_POSITION = Setting("backgammon-editor", "")
"""The XGID of the last possible position, to which the editor reopens."""

_HOW = "Tap a point to fill it up to there. Tap a checker to take it off, or drag it."
_HOW_BY_KEYS = "Type a number for this point. Enter adds a checker, Delete takes one, C changes colour."
_DIALOGS = {"Dice": DiceDialog, "Cube": CubeDialog, "Score": ScoreDialog}


class EditorPage(Screen):
    title = "Position editor"

    def __init__(self, shell: Shell, position: Position | None = None, look: Look | None = None) -> None:
        super().__init__(shell)
        self.look = look or look_for(shell.settings)
        self.board = EditorBoard(shell, position or _last_position(shell), self.look, self.change, self._ask)
        self._earlier: list[Position] = []

    @property
    def position(self) -> Position:
        return self.board.position

    @property
    def fault(self) -> str | None:
        """Why nobody could play on from here."""
        mover = self.position.mover
        return why_impossible(self.position, (self.name(mover), self.name(1 - mover)))

    def name(self, seat: int) -> str:
        return self.look.colours[seat].capitalize()

    def change(self, position: Position) -> None:
        if position != self.position:
            self._earlier.append(self.position)
            self._show(position)

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        layout = editor_layout(c.box, c.text_scale)
        self._paint_header(c, layout.header)
        self.board.paint(c, layout.board)
        for side, box in enumerate(layout.brushes):
            self._paint_brush(c, box, self.look.near ^ side)
        for tile, box in zip(self._tiles(), layout.tiles, strict=True):
            paint_tile(c, box, tile)
        self._paint_message(c, layout.message)
        self._paint_spare(c, layout.spare)
        widgets.button_row(c, layout.actions, self._actions(layout.actions.w > 300))

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.board.sprites(c)

    def key(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            typed = "-" if event.key in (pygame.K_DELETE, pygame.K_BACKSPACE) else event.unicode
            return self.board.type_on(self.shell.focused, typed)
        if event.key == pygame.K_z:
            self._undo()
        elif event.key == pygame.K_c and not self.fault:
            self.shell.host.copy(xgid(self.position))
        return event.key in (pygame.K_z, pygame.K_c)

    def receive(self, event: HostEvent) -> bool:
        if not (isinstance(event, Pasted) and holds_id(event.text)):
            return False
        try:
            self._take(read_id(event.text))
        except BadInput as error:
            refuse_position(self.shell, str(error))
        return True

    def _show(self, position: Position) -> None:
        before, self.board.position = self.fault, position
        if not self.fault:
            self.shell.settings[LAST_POSITION] = xgid(position)
        elif self.fault != before:
            self.shell.announce(self.fault)

    def _take(self, position: Position) -> None:
        self.change(position)
        self.shell.toast("Position set up")

    def _undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _ask(self, name: str) -> None:
        self.shell.open(_DIALOGS[name](self.shell, self))

    def _paint_header(self, c: Canvas, box: Box) -> None:
        back, box = box.cut_left(TOUCH, 1.5 * GAP)
        widgets.icon_button(c, back, Offer("Back", self.back, "back"))
        tools = (
            Offer("Undo", self._undo, "undo", enabled=bool(self._earlier), key="u"),
            Offer("More", lambda: self.shell.open(Choices(self.shell, "Board", self._boards())), "more"),
        )
        for offer in reversed(tools):
            place, box = box.cut_right(TOUCH, GAP * 0.75)
            widgets.icon_button(c, place, offer)
        style = TITLE.sized(22 if box.w < 240 else 26)
        fits = c.text_width(self.title, style) * 0.85 < box.w
        c.text(self.title if fits else "Editor", box, style)

    def _paint_brush(self, c: Canvas, box: Box, seat: int) -> None:
        board, name = changes.board_of(self.position, seat), self.name(seat)
        count, chosen = CHECKERS - borne_off(board), seat == self.board.brush
        offer = Offer(
            name,
            partial(setattr, self.board, "brush", seat),
            key="" if chosen else "c",
            spoken=f"Place {name}{', chosen' * chosen}: {count} on the board",
        )
        paint_brush(c, box, offer, count, pip_count(board), chosen)

    def _tiles(self) -> list[Tile]:
        position = self.position
        mover, dice = position.mover, position.dice
        pass_turn = partial(self.change, changes.turn_passed(position))
        thrown = f"{dice[0]}-{dice[1]}" if dice else "Doubled" if position.doubled else "Not yet"
        return [
            Tile("On roll", self.name(mover), pass_turn, "t"),
            Tile("Dice", thrown, partial(self._ask, "Dice"), "d"),
            Tile("Cube", self._cube_in_words(), partial(self._ask, "Cube"), "b"),
            Tile("Score", self._score_in_words(), partial(self._ask, "Score"), "s"),
        ]

    def _cube_in_words(self) -> str:
        position = self.position
        if position.owner is not Owner.CENTRE:
            return f"{self.name(position.mover ^ (position.owner is Owner.OPPONENT))} {position.cube}"
        if position.max_cube == 1 or position.crawford:
            return "Crawford" if position.crawford else "None"
        return "Centre" if position.cube == 1 else f"Centre {position.cube}"

    def _score_in_words(self) -> str:
        position = self.position
        if not position.length:
            return "Money" if position.max_cube > 1 else "One game"
        near, far = position.score[:: 1 if position.mover == self.look.near else -1]
        return f"{near}–{far} to {position.length}"

    def _paint_message(self, c: Canvas, box: Box) -> None:
        if fault := self.fault:
            widgets.panel(c, box)
            mark, words = box.inset(GAP, 2).cut_left(24, GAP * 0.75)
            c.icon("warning", mark.centre, 20, c.inks.bad)
            c.paragraph(fault, words, SMALL, c.inks.bad)
        else:
            by_keys = self.shell.focused.startswith("Point") or self.shell.focused.endswith(" bar")
            c.paragraph(_HOW_BY_KEYS if by_keys else _HOW, box.inset(4, 0), SMALL, c.inks.soft, "centre")

    def _paint_spare(self, c: Canvas, box: Box) -> None:
        """Where there is room, what is otherwise behind More and IDs lies open."""

        def boards(column: Column) -> None:
            column.buttons(*(replace(offer, label=offer.id, icon="") for offer in self._boards()))

        def with_ids(column: Column) -> None:
            boards(column)
            if not self.fault:
                list_ids(self.shell, column, self.position, self._take)

        for content in (with_ids, boards):
            if measure(c, box.w, box.h, content) <= box.h:
                content(Column(c, box))
                return

    def _boards(self) -> Sequence[Offer]:
        def offer(name: str, label: str, icon: str, position: Position) -> Offer:
            return Offer(label, partial(self.change, position), icon, id=name)

        position = self.position
        return (
            offer("Opening", "Opening position", "board", replace(position, board=OPENING)),
            offer("Clear", "Clear the board", "trash", replace(position, board=changes.EMPTY)),
            offer("Swap", "Swap the colours", "swap", changes.sides_swapped(position)),
        )

    def _actions(self, roomy: bool) -> list[Offer]:
        possible = not self.fault
        ids = IdsDialog(self.shell, self.position if possible else None, self._take)
        return [
            Offer(
                "IDs", partial(self.shell.open, ids), "copy" * roomy, key="i", spoken="Copy or paste an ID"
            ),
            Offer("Play", self._play, "play" * roomy, enabled=possible, key="p", id="Play from here"),
            Offer("Hint", self._hint, "hint" * roomy, primary=True, enabled=possible, key="h"),
        ]

    def _hint(self) -> None:
        # Imported here so that setting up a position never waits for the engine.
        from game.backgammon.hint.page import open_hint

        open_hint(self.shell, self.position, self.look)

    def _play(self) -> None:
        seats = tuple(Seat(self.name(seat), colour) for seat, colour in enumerate(self.look.colours))
        try:
            GameState.start(options.setup_from(self.position, seats))
        except BadInput as error:
            refuse_position(self.shell, str(error))
        else:
            self.shell.routes.play_on(setup_from(self.position, seats))


def refuse_position(shell: Shell, reason: str) -> None:
    shell.open(Question(shell, "That position cannot be used", reason))


def _last_position(shell: Shell) -> Position:
    try:
        return read_id(shell.settings[LAST_POSITION])
    except BadInput:
        return Position(jacoby=True)
