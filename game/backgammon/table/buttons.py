"""The table's buttons and menu entries: all that the person in turn may do besides moving checkers."""

from dataclasses import replace
from functools import partial

from game.backgammon import routes, words
from game.backgammon.board.view import BoardView
from game.backgammon.rules import options
from game.backgammon.rules.board import has_contact
from game.backgammon.rules.notation import ACCEPT, BEAVER, DOUBLE, DROP, REJECT, TAKE, resign
from game.backgammon.rules.state import GameState, points_in_words
from game.backgammon.rules.transcript import RESIGNED
from game.backgammon.table.autoplay import Autoplay
from game.backgammon.table.coach import Coach
from game.core.state import Action, Phase
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices, confirm, nothing
from game.ui.screens.table_view import TableView


class Buttons:
    """They follow the state and not the picture, so that a tap during an animation finds its button."""

    def __init__(self, view: TableView, board: BoardView, coach: Coach, autoplay: Autoplay) -> None:
        self._view, self._board, self._coach, self._autoplay = view, board, coach, autoplay

    def offers(self, state: GameState) -> list[Offer]:
        if state.outcome:
            return []
        if not self._view.table.seat.is_person:
            return self._race(state, 1 - state.turn, may_start=False)
        hint = Offer("Hint", self._hint, "hint", key="h")
        if state.phase is Phase.MOVE:
            return [*self._race(state, state.turn), hint, *(self._board.offers() or _resting(state))]
        if state.chance:
            cube = [hint, self._choice("Double", DOUBLE, "cube", "d")] if state.position.may_double else []
            return self._race(state, state.turn) + cube
        if state.resignation:
            answers = [
                replace(self._choice("Play on", REJECT), rival=True),
                self._choice("Accept", ACCEPT, "check", primary=True),
            ]
        else:
            beaver = [self._choice("Beaver", BEAVER, key="b")] * (BEAVER in state.actions())
            take = self._choice("Take", TAKE, "cube", "t", primary=True)
            answers = [hint, *beaver, replace(self._choice("Drop", DROP, "flag", "p"), rival=True), take]
        # A tap that was meant for Throw must not answer a question that has not been seen yet.
        return [replace(answer, enabled=not self._view.busy) for answer in answers]

    def tools(self, state: GameState) -> list[Offer]:
        shell, table = self._view.shell, self._view.table
        may_resign = state.may_resign and table.seat.is_person
        return [
            self._coach.offer(),
            Offer("Resign", partial(self._ask_resignation, state), "flag", enabled=may_resign),
            Offer("Open in the editor", partial(self._open_editor, state), "edit", enabled=not state.outcome),
            Offer("Export .mat", partial(routes.export, shell, table.match), "download"),
        ]

    def ask_double(self, state: GameState) -> None:
        stake, other = state.position.cube, words.name_of(state, 1 - state.turn)
        line = f"{other} must play on for {points_in_words(stake * 2)}, or give up {points_in_words(stake)}."
        double = partial(self._view.choose, DOUBLE)
        confirm(self._view.shell, f"Double to {stake * 2}?", line, "Double", double)

    def _choice(
        self, label: str, action: Action, icon: str = "", key: str = "", *, primary: bool = False
    ) -> Offer:
        return Offer(label, partial(self._view.choose, action), icon, primary, key=key)

    def _race(self, state: GameState, seat: int, *, may_start: bool = True) -> list[Offer]:
        if has_contact(state.position.board) or not state.setup.seats[seat].is_person:
            return []
        if self._autoplay.finishes(state, seat):
            spoken = "Stop playing for me"
            return [Offer("Stop", self._autoplay.stop, "pause", key="a", spoken=spoken)]
        ask = partial(self._autoplay.start, seat)
        start = Offer("Auto", ask, "fast-forward", key="a", spoken="Finish the race for me")
        return [start] if may_start else []

    def _hint(self) -> None:
        self._view.skip()
        self._coach.hint()

    def _ask_resignation(self, state: GameState) -> None:
        other, offers, details = words.name_of(state, 1 - state.turn), [], {}
        for value, what in RESIGNED.items():
            label = f"Resign {what}"
            offers.append(self._choice(label, resign(value), "flag"))
            points, length = state.worth(value), state.position.length
            fatal = 0 < length <= state.score[1 - state.turn] + points
            prize = points_in_words(points) + " and the match" * fatal
            details[label] = f"{other} may accept {prize}, or play on."
        self._view.shell.open(Choices(self._view.shell, "Resign this game?", offers, details))

    def _open_editor(self, state: GameState) -> None:
        if self._coach.can_hint:
            # The editor gives hints too.
            self._view.table.note_aid("hint")
        routes.editor(self._view.shell, state.position, self._board.look)


def _resting(state: GameState) -> list[Offer]:
    """Undo and Done keep their places while the dice are in the air."""
    done = Offer("Done", nothing, "check", primary=True, enabled=False)
    undo = Offer("Undo", nothing, "undo", enabled=False)
    return [done] if options.is_touch_move(state.setup.options) else [undo, done]
