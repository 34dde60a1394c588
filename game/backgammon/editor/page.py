"""The position editor: set up any position, then ask for a hint or play from there."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.backgammon.board.look import Look, colour_name, look_for
from game.backgammon.editor import changes, memory
from game.backgammon.editor.board import Accessory, EditorBoard
from game.backgammon.editor.dialogs import CubeDialog, DiceDialog, Edited, ScoreDialog
from game.backgammon.editor.ids import IdsDialog, list_ids
from game.backgammon.editor.panel import Tile, editor_layout, paint_brush, paint_tile
from game.backgammon.formats.ids import holds_id, read_id, xgid
from game.backgammon.hint.page import HintPage
from game.backgammon.rules import options
from game.backgammon.rules.board import CHECKERS, OPENING, borne_off
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Owner, Position
from game.backgammon.rules.possible import why_impossible
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput
from game.core.message import Message, say, say_as
from game.core.state import Seat
from game.host.base import HostEvent, Pasted
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.screens.dialogs import Choices, Question
from game.ui.screens.screen import Screen, Shell
from game.ui.theme import GAP, SMALL, TITLE, TOUCH
from game.ui.widgets.column import Column, measure

_HOW = Message("Tap a point to fill it up to there. Tap a checker to take it off, or drag it.")
_HOW_BY_KEYS = Message(
    "Type a number for this point. Enter adds a checker, Delete takes one, C changes colour."
)


class EditorPage(Screen):
    def __init__(self, shell: Shell, position: Position | None = None, look: Look | None = None) -> None:
        super().__init__(shell)
        self.title = say("Position editor")
        self.look = look or look_for(shell.settings)
        last = memory.last_position(shell.settings)
        self.position = position or last or Position(jacoby=True)
        if position and last:
            memory.remember(shell.settings, last)
        self.board = EditorBoard(shell, lambda: self.position, self.look, self.change, self._tapped)
        self._earlier: list[Position] = []

    @property
    def fault(self) -> str | None:
        """Why nobody could play on from here."""
        mover = self.position.mover
        return why_impossible(self.position, (self.name(mover), self.name(1 - mover)))

    def name(self, seat: int) -> str:
        return colour_name(self.look.colours[seat])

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
            self._paint_brush(c, box, self.look.seat(side))
        for tile, box in zip(self._tiles(), layout.tiles, strict=True):
            paint_tile(c, box, tile)
        self._paint_message(c, layout.message)
        self._paint_spare(c, layout.spare)
        widgets.button_row(c, layout.actions, self._actions(with_icons=layout.actions.w > 300))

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
            _refuse(self.shell, str(error))
        return True

    def closed(self) -> None:
        self._remember()

    def _remember(self) -> None:
        """A position counts once it is used or left, and not at each step of setting it up."""
        if not self.fault and (self.position.board != OPENING or self.position.dice):
            memory.keep_last(self.shell.settings, self.position)
            memory.remember(self.shell.settings, self.position)

    def _replace(self, position: Position) -> None:
        self._remember()
        self.change(position)

    def _show(self, position: Position) -> None:
        before, self.position = self.fault, position
        if not self.fault:
            memory.keep_last(self.shell.settings, position)
        elif self.fault != before:
            self.shell.announce(self.fault)

    def _take(self, position: Position) -> None:
        self._replace(position)
        self.shell.toast(say("Position set up"))

    def _undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _tapped(self, part: Accessory) -> None:
        self._ask(DiceDialog if part is Accessory.DICE else CubeDialog)

    def _ask(self, dialog: Callable[[Shell, Edited], Screen]) -> None:
        self.shell.open(dialog(self.shell, self))

    def _more(self) -> None:
        self.shell.open(Choices(self.shell, say("Board"), [offer for offer, _ in self._boards()]))

    def _paint_header(self, c: Canvas, box: Box) -> None:
        back, box = box.cut_left(TOUCH, 1.5 * GAP)
        widgets.icon_button(c, back, Offer(say("Back"), self.back, "back", id="back"))
        tools = (
            Offer(say("Undo"), self._undo, "undo", enabled=bool(self._earlier), key="u", id="undo"),
            Offer(say("More"), self._more, "more", id="more"),
        )
        for offer in reversed(tools):
            place, box = box.cut_right(TOUCH, GAP * 0.75)
            widgets.icon_button(c, place, offer)
        style = TITLE.sized(22 if box.w < 240 else 26)
        fits = c.text_width(self.title, style) * 0.85 < box.w
        c.text(self.title if fits else say("Editor"), box, style)

    def _paint_brush(self, c: Canvas, box: Box, seat: int) -> None:
        board, name = changes.board_of(self.position, seat), self.name(seat)
        count, chosen = CHECKERS - borne_off(board), seat == self.board.brush
        spoken = say("Place {colour}: {count} on the board", colour=name, count=count)
        choose = partial(self.board.choose_brush, seat)
        offer = Offer(
            name,
            choose,
            key="" if chosen else "c",
            spoken=spoken,
            id=f"brush:{seat + 1}",
            role=Role.RADIO,
            chosen=chosen,
        )
        paint_brush(c, box, offer, self.look.colours[seat], board)

    def _tiles(self) -> list[Tile]:
        position = self.position
        mover, dice = position.mover, position.dice
        pass_turn = partial(self.change, changes.turn_passed(position))
        thrown = f"{dice[0]}-{dice[1]}" if dice else say("Doubled") if position.doubled else say("Not yet")
        return [
            Tile("on-roll", say("On roll"), self.name(mover), pass_turn, "t"),
            Tile("dice", say("Dice"), thrown, partial(self._ask, DiceDialog), "d"),
            Tile("cube", say("Cube"), self._cube_in_words(), partial(self._ask, CubeDialog), "b"),
            Tile("score", say("Score"), self._score_in_words(), partial(self._ask, ScoreDialog), "s"),
        ]

    def _cube_in_words(self) -> str:
        position = self.position
        if position.owner is not Owner.CENTRE:
            return f"{self.name(position.cube_seat)} {position.cube}"
        if not position.has_cube or position.crawford:
            return say("Crawford") if position.crawford else say_as("no cube", "None")
        return say("Centre") if position.cube == 1 else say("Centre {cube}", cube=position.cube)

    def _score_in_words(self) -> str:
        position = self.position
        if not position.length:
            return say("Money") if position.has_cube else say("One game")
        near, far = position.score if position.mover == self.look.near else position.score[::-1]
        # Translators: a score in a match to that many points. Keep it very short.
        return say("{own}–{other} to {length}", own=near, other=far, length=position.length)

    def _paint_message(self, c: Canvas, box: Box) -> None:
        if fault := self.fault:
            widgets.panel(c, box)
            mark, words = box.inset(GAP, 2).cut_left(24, GAP * 0.75)
            c.icon("warning", mark.centre, 20, c.inks.bad)
            c.paragraph(fault, words, SMALL, c.inks.bad)
        else:
            how = _HOW_BY_KEYS() if self.board.has_focus else _HOW()
            c.paragraph(how, box.inset(4, 0), SMALL, c.inks.soft, "centre")

    def _paint_spare(self, c: Canvas, box: Box) -> None:
        """Where there is room, what is otherwise behind More and IDs lies open."""

        def boards(column: Column) -> None:
            column.buttons(*(replace(offer, label=short, icon="") for offer, short in self._boards()))

        def with_ids(column: Column) -> None:
            boards(column)
            if not self.fault:
                list_ids(self.shell, column, self.position, self._take)

        for content in (with_ids, boards):
            if measure(c, box.w, box.h, content) <= box.h:
                content(Column(c, box))
                return

    def _boards(self) -> Sequence[tuple[Offer, str]]:
        """Each with a shorter label."""

        def offer(name: str, label: str, icon: str, position: Position) -> Offer:
            return Offer(label, partial(self._replace, position), icon, id=name)

        position = self.position
        opening, empty = replace(position, board=OPENING), replace(position, board=changes.EMPTY)
        recent = [each for each in memory.recent_positions(self.shell.settings) if each != position]
        ask = partial(self.shell.open, memory.RecentDialog(self.shell, recent, self.look, self._replace))
        return (
            (
                Offer(say("Recent positions"), ask, "history", enabled=bool(recent), id="recent"),
                say("Recent"),
            ),
            (offer("opening", say("Opening position"), "board", opening), say("Opening")),
            (offer("clear", say("Clear the board"), "trash", empty), say_as("empty the board", "Clear")),
            (offer("swap", say("Swap the colours"), "swap", changes.sides_swapped(position)), say("Swap")),
        )

    def _actions(self, *, with_icons: bool) -> list[Offer]:
        possible = not self.fault
        ids = partial(self.shell.open, IdsDialog(self.shell, self.position if possible else None, self._take))
        offers = [
            Offer(say("IDs"), ids, "copy", key="i", spoken=say("Copy or paste an ID"), id="ids"),
            Offer(
                say_as("start a game", "Play"),
                self._play,
                "play",
                enabled=possible,
                key="p",
                id="play-from-here",
            ),
            Offer(say("Hint"), self._hint, "hint", primary=True, enabled=possible, key="h", id="hint"),
        ]
        return offers if with_icons else [replace(offer, icon="") for offer in offers]

    def _hint(self) -> None:
        self._remember()
        self.shell.open(HintPage(self.shell, self.position, self.look).thinking())

    def _play(self) -> None:
        seats = tuple(Seat(self.name(seat), colour) for seat, colour in enumerate(self.look.colours))
        try:
            GameState.start(options.setup_from(self.position, seats))
        except BadInput as error:
            _refuse(self.shell, str(error))
        else:
            self.shell.routes.play_on(setup_from(self.position, seats))


def open_id(shell: Shell, text: str) -> None:
    """The editor, on the position whose ID is in the text."""
    try:
        shell.open(EditorPage(shell, read_id(text)))
    except BadInput as error:
        _refuse(shell, str(error))


def _refuse(shell: Shell, reason: str) -> None:
    shell.open(Question(shell, say("That position cannot be used"), reason))
