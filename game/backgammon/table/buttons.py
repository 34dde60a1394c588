"""The table's buttons and menu entries: all that the person in turn may do besides moving checkers."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.backgammon import routes, words
from game.backgammon.board.view import BoardView
from game.backgammon.rules.board import has_contact, is_shut_out
from game.backgammon.rules.notation import ACCEPT, BEAVER, DOUBLE, DROP, REJECT, TAKE, resign
from game.backgammon.rules.state import GameState
from game.backgammon.table.autoplay import Autoplay
from game.backgammon.table.coach import Coach
from game.core.aids import AidKind
from game.core.message import Message, say, say_as
from game.core.state import Action, Phase
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices, confirm, nothing
from game.ui.screens.table_view import TableView

STOP = "stop"
_AIDS = ("hint", "tutor", "open-in-the-editor")
_RESIGNATIONS = {
    1: ("resign-a-single-game", Message("Resign a single game")),
    2: ("resign-a-gammon", Message("Resign a gammon")),
    3: ("resign-a-backgammon", Message("Resign a backgammon")),
}
_IN_TAVLA = {1: _RESIGNATIONS[1], 2: ("resign-a-mars", Message("Resign a mars"))}


class Buttons:
    """They follow the state and not the picture, so that a tap during an animation finds its button."""

    def __init__(
        self, view: TableView, board: BoardView, coach: Coach, autoplay: Mapping[int, Autoplay]
    ) -> None:
        self._view, self._board, self._coach, self._autoplay = view, board, coach, autoplay
        if not view.referee.allows_aids:
            self._stop()  # Whatever the settings say: it is the engine that finishes a race.

    def offers(self, state: GameState) -> list[Offer]:
        return self._allowed(self._offers(state))

    def tools(self, state: GameState) -> list[Offer]:
        return self._allowed(self._tools(state))

    def _allowed(self, offers: list[Offer]) -> list[Offer]:
        return (
            offers if self._view.referee.allows_aids else [offer for offer in offers if offer.id not in _AIDS]
        )

    def _offers(self, state: GameState) -> list[Offer]:
        if state.outcome:
            return []
        if not self._view.referee.player.is_here:
            return [offer for offer in self._automatic(state, 1 - state.turn) if offer.id == STOP]
        automatic = self._automatic(state, state.turn)
        hint = Offer(say("Hint"), self._hint, "hint", key="h", id="hint")
        if state.phase is Phase.MOVE:
            return [*automatic, hint, *(self._board.offers() or _resting(state))]
        if state.chance:
            double = Offer(
                say_as("turn the cube", "Double"), self._choosing(DOUBLE), "cube", key="d", id="double"
            )
            return [*automatic, hint, double] if state.position.may_double else automatic
        answers = (
            self._answers_to_resignation() if state.resignation else [hint, *self._answers_to_double(state)]
        )
        # A tap that was meant for Throw must not answer a question that has not been seen yet.
        return [replace(answer, enabled=not self._view.busy) for answer in answers]

    def _tools(self, state: GameState) -> list[Offer]:
        shell, referee = self._view.shell, self._view.referee
        may_resign = state.may_resign and referee.player.is_here
        edit = partial(self._open_editor, state)
        tavla = Offer(say("How Tavla is played"), partial(routes.tavla_help, shell), "help", id="tavla")
        return [
            *([tavla] if state.position.tavla else []),
            self._coach.offer(),
            Offer(
                say("Resign"), partial(self._ask_resignation, state), "flag", enabled=may_resign, id="resign"
            ),
            Offer(
                say("Open in the editor"), edit, "edit", enabled=not state.outcome, id="open-in-the-editor"
            ),
            Offer(
                say("Export match"),
                partial(routes.export, shell, referee.match),
                "download",
                id="export-match",
            ),
        ]

    def ask_double(self, state: GameState) -> None:
        stake = state.position.cube
        line = say(
            "{name} must play on for {doubled}, or give up {stake}.",
            name=words.name_of(state, 1 - state.turn),
            doubled=words.points_in_words(stake * 2),
            stake=words.points_in_words(stake),
        )
        title = say("Double to {cube}?", cube=stake * 2)
        confirm(self._view.shell, title, line, say_as("turn the cube", "Double"), self._choosing(DOUBLE))

    def _choosing(self, action: Action) -> partial[None]:
        return partial(self._view.choose, action)

    def _answers_to_resignation(self) -> list[Offer]:
        return [
            Offer(say("Play on"), self._choosing(REJECT), rival=True, id="play-on"),
            Offer(say("Accept"), self._choosing(ACCEPT), "check", primary=True, id="accept"),
        ]

    def _answers_to_double(self, state: GameState) -> list[Offer]:
        beaver = Offer(say("Beaver"), self._choosing(BEAVER), key="b", id="beaver")
        drop = Offer(
            say_as("refuse a double", "Drop"), self._choosing(DROP), "flag", key="p", rival=True, id="drop"
        )
        take = Offer(
            say_as("accept a double", "Take"), self._choosing(TAKE), "cube", primary=True, key="t", id="take"
        )
        return [beaver, drop, take] if BEAVER in state.actions() else [drop, take]

    def _automatic(self, state: GameState, seat: int) -> list[Offer]:
        autoplay = self._autoplay.get(seat)
        if autoplay is None:
            return []
        if has_contact(state.position.board):
            return _while_shut_out(state, seat, autoplay)
        if not self._view.referee.allows_aids:
            return []
        if autoplay.finishes(state):
            return [
                Offer(say("Stop"), self._stop, "pause", key="a", id=STOP, spoken=say("Stop playing for me"))
            ]
        spoken = say("Finish the race for me")
        return [Offer(say("Auto"), autoplay.start, "fast-forward", key="a", id="auto", spoken=spoken)]

    def _stop(self) -> None:
        """For both seats: turns pass too quickly for a tap to be aimed at one."""
        for autoplay in self._autoplay.values():
            autoplay.stop()

    def _hint(self) -> None:
        self._view.skip()
        self._coach.hint()

    def _ask_resignation(self, state: GameState) -> None:
        other, offers, details = words.name_of(state, 1 - state.turn), [], {}
        for value, (control, label) in (_IN_TAVLA if state.position.tavla else _RESIGNATIONS).items():
            offers.append(Offer(label(), self._choosing(resign(value)), "flag", id=control))
            points = state.worth(value)
            blanks = {"name": other, "points": words.points_in_words(points)}
            if 0 < state.position.length <= state.score[1 - state.turn] + points:
                details[control] = say("{name} may accept {points} and the match, or play on.", **blanks)
            else:
                details[control] = say("{name} may accept {points}, or play on.", **blanks)
        self._view.shell.open(Choices(self._view.shell, say("Resign this game?"), offers, details))

    def _open_editor(self, state: GameState) -> None:
        if self._coach.can_hint:
            # The editor gives hints too.
            self._view.referee.note_aid(AidKind.HINT)
        routes.editor(self._view.shell, state.position, self._board.look)


def _while_shut_out(state: GameState, seat: int, autoplay: Autoplay) -> list[Offer]:
    """With no cube to turn, those turns pass without being asked to."""
    if autoplay.passes(state, seat):
        spoken = say("Stop passing my turns")
        return [Offer(say("Stop"), autoplay.stop_passing, "pause", key="a", id=STOP, spoken=spoken)]
    if state.chance and state.position.may_double and is_shut_out(state.position.board):
        spoken = say("Pass my turns while I am shut out")
        return [Offer(say("Auto"), autoplay.start_passing, "fast-forward", key="a", id="auto", spoken=spoken)]
    return []


def _resting(state: GameState) -> list[Offer]:
    """Undo and Done keep their places while the dice are in the air."""
    done = Offer(say("Done"), nothing, "check", primary=True, enabled=False, id="done")
    undo = Offer(say("Undo"), nothing, "undo", enabled=False, id="undo")
    return [done] if state.options.touch_move else [undo, done]
