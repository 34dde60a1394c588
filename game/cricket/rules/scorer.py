"""What History and Records keep of a game of dice cricket."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.core.message import Message, say
from game.core.scorer import Feat, Figures, Scorer
from game.core.state import Phase, Result, Setup, State
from game.cricket.rules import words
from game.cricket.rules.figures import Innings
from game.cricket.rules.options import CricketOptions, Format
from game.cricket.rules.state import CricketState


class Totals(NamedTuple):
    """The figures of a finished game, or the best of a series."""

    runs: tuple[int, ...]
    """For each seat."""
    plays: int
    """The length of the game that they were made in; 0 for the whole board."""
    sixes: tuple[int, ...] = ()
    best_overs: tuple[int, ...] = ()
    """These two are for each seat as well, and empty in what the first release stored."""


def totals_in(figures: Figures) -> Totals | None:
    match figures:
        case (tuple(runs), int(plays), tuple(sixes), tuple(best_overs), *_) if runs:
            return Totals(runs, plays, sixes, best_overs)
        case (tuple(runs), int(plays), *_) if runs:
            return Totals(runs, plays)
    return None


_HIGHEST_SCORE = Message("Highest score")
_MOST_SIXES = Message("Most sixes")
_BEST_OVER = Message("Best over")


class CricketScorer(Scorer):
    def figures(self, state: State) -> Figures:
        assert isinstance(state, CricketState)
        if state.phase is not Phase.OVER:
            return ()
        innings = [Innings(card) for card in state.cards]
        sixes, best_overs = tuple(each.sixes for each in innings), tuple(each.best_over for each in innings)
        return Totals(state.runs, state.plays or 0, sixes, best_overs)

    def match_figures(self, games: Sequence[Figures]) -> Figures:
        """Each seat's best. A super over is shorter than the first game, and is left out."""
        finished = [totals for totals in map(totals_in, games) if totals]
        if not finished:
            return ()
        full = [totals for totals in finished if totals.plays == finished[0].plays]
        return Totals(
            _best(totals.runs for totals in full),
            full[0].plays,
            _best(totals.sixes for totals in full),
            _best(totals.best_overs for totals in full),
        )

    def lacks_figures(self, figures: Figures) -> bool:
        totals = totals_in(figures)
        return totals is not None and not totals.sixes

    def feats(self, setup: Setup, figures: Figures) -> Sequence[Feat]:
        if (totals := totals_in(figures)) is None:
            return ()
        kind = Format.FAMILY.value if _is_family(setup) else str(totals.plays)
        lists = (_BEST_OVER, totals.best_overs), (_MOST_SIXES, totals.sixes), (_HIGHEST_SCORE, totals.runs)
        return [
            Feat(title, kind, seat, value) for title, values in lists for seat, value in enumerate(values)
        ]

    def kind_in_words(self, setup: Setup) -> str:
        """Family stands apart, and the rest go by their length, as in Records."""
        if _is_family(setup):
            return words.format_name(Format.FAMILY)
        plays = setup.options.get("plays", CricketOptions.plays)
        return words.plays_in_words(plays) if isinstance(plays, int) else say("Whole board")

    def day_of(self, setup: Setup) -> int:
        day = setup.options.get("day", 0)
        return day if isinstance(day, int) else 0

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


def _is_family(setup: Setup) -> bool:
    return setup.options.get("format") == Format.FAMILY


def _best(games: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(max, zip(*games, strict=False)))
