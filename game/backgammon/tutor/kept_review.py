"""A match's one review, which the table, the scorecard and the desk all share, and which is stored."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache

from game.backgammon.engine.files import identity
from game.backgammon.rules.options import BackgammonOptions
from game.backgammon.tutor import findings, leaks, outline
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.report import Report, report_on
from game.backgammon.tutor.review import Review, ReviewStage
from game.core.record import Match
from game.core.thinking import Thinking
from game.store.library import Library

_HELD = 4
"""So many matches' reviews stay in memory."""


class KeptReview:
    """Any number of jobs may be `working` on it: they take turns at the same work."""

    def __init__(self, library: Library, match: Match) -> None:
        self.review = Review(match, _StoredFindings(library, match.id))
        self.done = False
        self.stopped = False
        """The player has cancelled it, so the background leaves it alone."""
        self._library = library
        self._steps: Thinking[None] | None = None

    @property
    def own(self) -> list[int]:
        """The seats of the people who played it here. Empty if the record does not say who those were."""
        first = self.review.match.records[0]
        sides_unknown = first.shares and not any(seat.elsewhere for seat in first.setup.seats)
        if sides_unknown or BackgammonOptions.of(first.setup.options).imported:
            return []
        return first.setup.people

    @property
    def is_rated(self) -> bool:
        """Whether every choice has had a first look, so that there is a PR to estimate."""
        return self.review.stage is not ReviewStage.FIRST

    @property
    def is_filed(self) -> bool:
        """Whether the PRs in the players' records are known to be this engine's verdict."""
        return leaks.is_up_to_date(self._digest(), identity())

    def stored_outline(self) -> outline.Outline | None:
        return outline.read(self._digest(), self.review.match, identity())

    def keep_outline(self, report: Report) -> None:
        """Of a review that is done."""
        if len(self.review.match.records) >= outline.LONG:
            self._add_to_digest({"outline": outline.written(report, self.review.match, identity())})

    def follow(self, match: Match) -> None:
        """An earlier moment of the same play changes nothing."""
        self.stopped = False
        if not _is_earlier(match, self.review.match):
            self.review.follow(match)
            self.done = False

    def hurry(self) -> None:
        """Give up the deep look under way, if there are moves that have had none at all."""
        if not self.is_rated:
            self._steps = None

    def stop(self) -> None:
        self.stopped = True
        self.review.keep()

    def working(self, until: Callable[[], bool] = lambda: False) -> Thinking[None]:
        """Raises what a review does."""
        while not (self.done or until()):
            self.step()
            yield

    def completing(self) -> Thinking[None]:
        """To the end, and onto the shelf again, in case it had to give way since."""
        self.done = False
        yield from self.working()

    def step(self) -> None:
        steps, self._steps = self._steps or self._work(), None
        try:
            next(steps)
        except StopIteration:
            self.done = self.review.stage is ReviewStage.DONE
        else:
            self._steps = steps

    def adding_puzzles(self) -> Thinking[None]:
        """From the blunders of the people here. A review that was only recalled has given its own already."""
        if self.review.verdicts and self.own:
            report = yield from report_on(self.review)
            if blunders := [blunder for seat in self.own for blunder in report.blunders(seat)]:
                yield from Puzzles(self._library.notes).adding(blunders, int(time.time()))

    def _work(self) -> Thinking[None]:
        review, filed = self.review, None
        for _ in review.run():
            yield
            if review.has_every_verdict and filed is not review.match:
                filed = review.match
                yield from self._filing(filed)
        if filed is not review.match:
            yield from self._filing(review.match)
        # A session that goes on is left to the desk, for a report on it after each move would be slow.
        if review.stage is ReviewStage.DONE and review.is_over and not self.stored_outline():
            report = yield from report_on(review)
            if review.stage is ReviewStage.DONE:
                self.keep_outline(report)

    def _filing(self, match: Match) -> Thinking[None]:
        """Only final ratings, and only of a match that is over, go into the players' records."""
        review, library = self.review, self._library
        review.keep()
        if not (review.has_every_verdict and review.is_over):
            return
        report = yield from report_on(review)
        losses: list[leaks.Losses] = [{}, {}]
        for moments in review.games:
            leaks.count_losses(moments, losses)
            yield
        if review.match is match:
            prs = [rating.pr_for_records for rating in report.ratings]
            counted = [{} if pr is None else each for pr, each in zip(prs, losses, strict=True)]
            library.rate(match.id, prs)
            yield
            self._add_to_digest(leaks.write_digest(counted, identity()))
            yield from self.adding_puzzles()

    def _digest(self) -> dict[str, object]:
        library = self._library
        return library.room.reviews.read(library.matches.saved_as(self.review.match.id)) or {}

    def _add_to_digest(self, more: dict[str, object]) -> None:
        library, digest = self._library, self._digest()
        if not findings.is_newer(digest):
            library.room.reviews.write(library.matches.saved_as(self.review.match.id), None, digest | more)


class _StoredFindings:
    def __init__(self, library: Library, match_id: str) -> None:
        self._library, self._match_id = library, match_id

    def recall(self, game: int, moments: Sequence[Moment]) -> None:
        self._take(self._read(game), moments)

    def keep(self, game: int, moments: Sequence[Moment]) -> None:
        """Another window may have found more, so what is stored is taken in first."""
        stored = self._read(game)
        self._take(stored, moments)
        if not (findings.is_newer(stored) or findings.reaches_beyond(stored, moments)):
            self._library.room.reviews.write(self._stored_as, game + 1, findings.written(moments, identity()))

    @property
    def _stored_as(self) -> str:
        return self._library.matches.saved_as(self._match_id)

    def _read(self, game: int) -> dict[str, object]:
        return self._library.room.reviews.read(self._stored_as, game + 1) or {}

    @staticmethod
    def _take(stored: dict[str, object], moments: Sequence[Moment]) -> None:
        for moment, finding in zip(moments, findings.read(stored, moments, identity()), strict=False):
            if finding:
                moment.take(finding)


def review_of(library: Library, match: Match) -> KeptReview:
    held = _held(library, match.id)
    if not held:
        held.append(KeptReview(library, match))
    held[0].follow(match)
    return held[0]


def rating_as_played(library: Library, latest: Callable[[], Match]) -> Thinking[None]:
    """It ends once it has caught up with the match."""
    match = latest()
    kept = review_of(library, match)
    while not (kept.done or kept.stopped):
        kept.step()
        yield
        if latest() is not match:
            match = latest()
            kept.follow(match)


@lru_cache(_HELD)
def _held(library: Library, match_id: str) -> list[KeptReview]:
    return []


def _is_earlier(match: Match, than: Match) -> bool:
    """Or the same."""
    if len(match.records) > len(than.records) or (match.closed and not than.closed):
        return False
    last, theirs = match.records[-1], than.records[len(match.records) - 1]
    return last.setup.options == theirs.setup.options and last.actions == theirs.actions[: len(last.actions)]
