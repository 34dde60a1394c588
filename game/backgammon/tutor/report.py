"""What a review has found so far, for one game or for them all: ratings, mistakes and the graph's line."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Kind
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.rating import Rating
from game.backgammon.tutor.review import Review
from game.backgammon.tutor.settings import BLUNDER
from game.core.aids import AidKind
from game.core.state import Action
from game.core.thinking import Thinking

_BATCH = 100


@dataclass(eq=False)
class Report:
    ratings: tuple[Rating, Rating] = field(default_factory=lambda: (Rating(), Rating()))
    moments: list[Moment] = field(default_factory=list)
    """Judged or not."""
    mistakes: list[Moment] = field(default_factory=list)
    costliest: dict[int | None, list[Moment]] = field(default_factory=lambda: {0: [], 1: [], None: []})
    """The mistakes of each seat, and under None of both, the costliest first."""
    chances: list[float] = field(default_factory=list)
    """Seat 0's, after each of the moments that have been judged."""
    of_match: bool = False
    """The chances are those of winning the match, not the game."""
    game_starts: list[int] = field(default_factory=list)
    """The index of each game's first moment."""
    places: dict[Moment, int] = field(default_factory=dict)
    is_final: bool = True
    """Every moment has had its verdict."""
    unread: list[int] = field(default_factory=list)
    """The games that it lacks so far, in order."""

    def adjoins(self, game: int, other: int) -> bool:
        """Whether it has every game from one that it has to another."""
        return bisect_right(self.unread, game) == bisect_right(self.unread, other)

    def has_blundered(self, seat: int) -> bool:
        return any(worst.cost >= BLUNDER for worst in self.costliest[seat][:1])

    def blunders(self, seat: int) -> list[tuple[Position, Action, float]]:
        """Each with its cost."""
        blunders = (moment for moment in self.mistakes if moment.seat == seat and moment.cost >= BLUNDER)
        return [(moment.position, moment.action, moment.cost) for moment in blunders]


def report_on(review: Review, game: int | None = None) -> Thinking[Report]:
    report, last_game = Report(unread=review.unread), None
    for count, moment in enumerate(chain.from_iterable(review.games), 1):
        if count % _BATCH == 0:
            yield
        if game not in (None, moment.game):
            continue
        if moment.game != last_game:
            report.game_starts.append(len(report.moments))
            report.of_match, last_game = game is None and moment.position.length > 1, moment.game
        report.places[moment] = len(report.moments)
        report.moments.append(moment)
        if finding := moment.finding:
            chance = finding.match_chance if report.of_match else None
            # Findings that were recalled may lie beyond a gap, which the line does not cross.
            joins_up = not (report.of_match and report.unread and report.unread[0] < moment.game)
            if joins_up and len(report.chances) == report.places[moment]:
                report.chances.append(finding.game_chance if chance is None else chance)
            _count(report.ratings[moment.seat], moment)
        report.is_final &= bool(finding and finding.is_final)
        if moment.is_mistake:
            report.mistakes.append(moment)
    yield
    worst = sorted(report.mistakes, key=lambda mistake: -mistake.cost)
    yield
    report.costliest = {
        None: worst,
        **{seat: [each for each in worst if each.seat == seat] for seat in (0, 1)},
    }
    return report


def ratings_of(moments: Iterable[Moment]) -> tuple[Rating, Rating]:
    """From those of the moments that have been judged."""
    ratings = Rating(), Rating()
    for moment in moments:
        if moment.finding:
            _count(ratings[moment.seat], moment)
    return ratings


def _count(rating: Rating, moment: Moment) -> None:
    rating.count_luck(moment.luck)
    rating.retries += moment.aid is AidKind.RETRY
    if moment.is_decision and moment.aid is AidKind.HINT:
        rating.hints += 1
    elif moment.aid is AidKind.AUTO:
        rating.automatic += 1
    elif moment.is_rated:
        tally = rating.checkers if moment.kind is Kind.PLAY else rating.cube
        tally.count(moment.cost, is_final=moment.is_graded)
