"""What a review has found so far, for one game or for them all: ratings, mistakes and the graph's line."""

from collections.abc import Iterable
from dataclasses import dataclass, field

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
    chances: list[float] = field(default_factory=list)
    """Seat 0's, after each of the moments that have been judged."""
    of_match: bool = False
    """The chances are those of winning the match, not the game."""
    game_starts: list[int] = field(default_factory=list)
    """The index of each game's first moment."""
    places: dict[Moment, int] = field(default_factory=dict)

    def blunders(self, seat: int) -> list[tuple[Position, Action, float]]:
        """Only those that look-ahead has confirmed, each with its cost."""
        sure = (m for m in self.mistakes if m.advice and m.advice.depth and m.cost >= BLUNDER)
        return [(moment.position, moment.action, moment.cost) for moment in sure if moment.seat == seat]


def report_on(review: Review, game: int | None = None) -> Thinking[Report]:
    report, last_game = Report(), None
    for count, moment in enumerate(review.moments, 1):
        if count % _BATCH == 0:
            yield
        if game not in (None, moment.game):
            continue
        if moment.game != last_game:
            report.game_starts.append(len(report.moments))
            report.of_match, last_game = game is None and moment.position.length > 1, moment.game
        report.places[moment] = len(report.moments)
        report.moments.append(moment)
        if moment.game_chance is not None:
            chance = moment.match_chance if report.of_match else None
            report.chances.append(moment.game_chance if chance is None else chance)
            _count(report.ratings[moment.seat], moment)
        if moment.is_mistake:
            report.mistakes.append(moment)
    return report


def ratings_of(moments: Iterable[Moment]) -> tuple[Rating, Rating]:
    """From those of the moments that have been judged."""
    ratings = Rating(), Rating()
    for moment in moments:
        if moment.game_chance is not None:
            _count(ratings[moment.seat], moment)
    return ratings


def _count(rating: Rating, moment: Moment) -> None:
    rating.count_luck(moment.luck)
    rating.retries += moment.aid is AidKind.RETRY
    if moment.is_decision and moment.aid is AidKind.HINT:
        rating.hints += 1
    elif moment.aid is AidKind.AUTO:
        rating.automatic += 1
    elif moment.is_decision:
        (rating.checkers if moment.kind is Kind.PLAY else rating.cube).count(moment.cost)
