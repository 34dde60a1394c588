"""What History and Records keep of a game of dice cricket."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.scorer import Figures, Scorer
from game.core.state import Phase, Result, Setup, State
from game.cricket.rules import words
from game.cricket.rules.state import CricketState


class Totals(NamedTuple):
    """The figures of a finished game, or the best of a series."""

    runs: tuple[int, ...]
    """For each seat."""
    plays: int
    """The length of the game that they were made in; 0 for the whole board."""


def totals_in(figures: Figures) -> Totals | None:
    match figures:
        case (tuple(runs), int(plays), *_) if runs:
            return Totals(runs, plays)
    return None


class CricketScorer(Scorer):
    def figures(self, state: State) -> Figures:
        assert isinstance(state, CricketState)
        return Totals(state.runs, state.plays or 0) if state.phase is Phase.OVER else ()

    def match_figures(self, games: Sequence[Figures]) -> Figures:
        """Each seat's highest score. A super over is shorter than the first game, and is left out."""
        finished = [totals for totals in map(totals_in, games) if totals]
        if not finished:
            return ()
        plays = finished[0].plays
        by_seat = zip(*(totals.runs for totals in finished if totals.plays == plays), strict=False)
        return Totals(tuple(map(max, by_seat)), plays)

    def counts(self, setup: Setup, result: Result, figures: Figures) -> bool:
        """An innings of no runs is still an innings."""
        return super().counts(setup, result, figures) or totals_in(figures) is not None

    def possible_lines(self, setup: Setup, result: Result) -> Iterator[str]:
        """The scores are runs, or matches won in a series."""
        yield from super().possible_lines(setup, result)
        yield words.series_score(setup, result.scores, finished=result.finished)
        if len(result.scores) > 1:
            *_, second, top = sorted(result.scores)
            yield words.won_by(words.names(setup, result.winners), top - second)
