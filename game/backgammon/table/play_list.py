"""Making a play without the board: chosen from a list of the legal ones, or typed."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon.formats.mat.written_play import plays_meant, read_hops
from game.backgammon.rules.board import Board, Dice
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import describe, journeys
from game.backgammon.rules.plays import Play, legal_plays
from game.backgammon.words import spoken_play
from game.core.errors import BadInput
from game.core.message import say, say_count
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import cancel
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.column import Column

_AT_A_TIME = 30
_BARE_PAIR = re.compile(r"(?<![\w/*-])(\w+) +(\w+)(?![\w/-])")


class PlayList(Dialog):
    """The rearmost checker's plays come first, so the order gives no hint. `then` gets the play."""

    def __init__(self, shell: Shell, draft: Draft, dice: Dice, then: Callable[[Play], object]) -> None:
        super().__init__(shell)
        self.title = say("Choose a play for {high}-{low}", high=max(dice), low=min(dice))
        self._board, self._dice, self._then = draft.before, dice, then
        bound = draft.touch_move and draft.steps
        plays = [
            play for end, play in legal_plays(draft.before, dice).items() if not bound or draft.leads_to(end)
        ]
        self._plays = sorted(plays, key=partial(journeys, draft.before), reverse=True)
        self._listed = _AT_A_TIME

    def content(self, column: Column) -> None:
        column.note(say_count("{count} legal play", "{count} legal plays", len(self._plays)))
        for number, play in enumerate(self._plays[: self._listed], 1):
            label, spoken = describe(self._board, play), spoken_play(self._board, play)
            column.link(Offer(label, partial(self._choose, play), id=f"play-{number}", spoken=spoken))
        if len(self._plays) > self._listed:
            column.buttons(Offer(say("More plays"), self._list_more, id="more-plays"))

    def footer(self) -> Sequence[Offer]:
        return cancel(self.close), Offer(say("Type a play"), self._ask, "keyboard", key="t", id="type-a-play")

    def _list_more(self) -> None:
        self.shell.focus(f"play-{self._listed + 1}")
        self._listed += _AT_A_TIME

    def _choose(self, play: Play) -> None:
        self.close()
        self._then(play)

    def _ask(self) -> None:
        def take(typed: str) -> None:
            self._choose(typed_play(self._board, self._dice, typed))

        # Translators: leave the examples as they are.
        detail = say("Give each checker’s start and end: 8/5 6/5, or 8 5 6 5. The bar is 25, and off is 0.")
        self.shell.open(TypingDialog(self.shell, say("Type a play"), take, detail=detail, limit=40))


def typed_play(board: Board, dice: Dice, typed: str) -> Play:
    """Raises BadInput, with the reason, unless the text stands for just one legal play."""
    hops = read_hops(_BARE_PAIR.sub(r"\1/\2", typed.strip()))
    if not hops:
        raise BadInput(say("That is not a play. Give each checker’s start and end, as in 8/5 6/5."))
    plays = plays_meant(board, dice, hops, typed.count("*"))
    if not plays:
        raise BadInput(say("That is not a legal play of {high}-{low}.", high=max(dice), low=min(dice)))
    if len(plays) > 1:
        one, other = (describe(board, play) for play in plays[:2])
        raise BadInput(say("That could be {one} or {other}. Say which.", one=one, other=other))
    return plays[0]
