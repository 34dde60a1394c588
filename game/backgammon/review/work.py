"""A review under way behind the desk: it can stop and go on, and it keeps what it finds."""

import time

from game.backgammon.rules.options import BackgammonOptions
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.report import Report, report_on
from game.backgammon.tutor.review import Review, ReviewStage
from game.core.message import figure, say
from game.core.record import Match
from game.core.scheduler import Job, Jobs
from game.core.thinking import Thinking, drain
from game.store.library import Library
from game.ui.screens.screen import Shell

_REPORT_EVERY = 0.8
"""Seconds. Each report has the page painted again."""


class ReviewWork:
    """The desk shares its `jobs`."""

    def __init__(self, shell: Shell, library: Library, match: Match) -> None:
        self.match, self.seats = match, match.setup.seats
        self.review, self.report, self.jobs = Review(match), Report(), Jobs()
        imported = BackgammonOptions.of(match.setup.options).imported
        self.own = [n for n, seat in enumerate(self.seats) if seat.is_person and not imported]
        """The seats of the people who played it here."""
        self.whose = self.own[0] if len(self.own) == 1 else None
        """The seat whose mistakes are marked, or None for both."""
        self.trouble = ""
        self._shell, self._library = shell, library
        self._thinking = self._work()
        self._job: Job | None = None
        self.go_on()

    @property
    def running(self) -> bool:
        return bool(self._job and self._job.running)

    @property
    def done(self) -> bool:
        return self.review.stage is ReviewStage.DONE and not self.running

    @property
    def mistakes(self) -> list[Moment]:
        return [moment for moment in self.report.mistakes if self.whose in (None, moment.seat)]

    def turn_of(self, moment: Moment) -> str:
        if self.match.records[1:]:
            return say("Game {game}, turn {turn}", game=moment.game + 1, turn=moment.row)
        return say("Turn {turn}", turn=moment.row)

    def mark_mistakes_of(self, seat: int | None) -> None:
        self.whose = seat

    def go_on(self) -> None:
        self._job = self.jobs.start(self._thinking, self._finished, self._failed)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self.jobs.start(self._reporting())
        self.jobs.start(self._keep())

    def end(self) -> None:
        """The desk is closing: keep the blunders confirmed so far."""
        if self.running:
            drain(self._keep())

    def _work(self) -> Thinking[None]:
        clock, review = self._shell.host.now, self.review
        stage, reported = review.stage, clock() - _REPORT_EVERY * 0.8
        for _ in review.run():
            yield
            if review.stage is not stage:
                if stage is ReviewStage.FIRST:
                    self._shell.announce(say("The first pass is done. Close calls are being checked."))
                stage, reported = review.stage, 0
                yield from self._keep()
            if clock() - reported >= _REPORT_EVERY:
                yield from self._reporting()
                reported = clock()
        yield from self._keep()
        yield from self._reporting()

    def _reporting(self) -> Thinking[None]:
        self.report = yield from report_on(self.review)
        self._shell.refresh()

    def _keep(self) -> Thinking[None]:
        """The PRs go into history once the match is over, and people's blunders into practice."""
        if self.review.stage is ReviewStage.FIRST:
            return
        report, library = (yield from report_on(self.review)), self._library
        if self.match.closed or self.review.endings[-1].result().finished:
            library.rate(self.match.id, [rating.pr_for_records for rating in report.ratings])
            yield
        if blunders := [blunder for seat in self.own for blunder in report.blunders(seat)]:
            yield from Puzzles(library.notes).adding(blunders, int(time.time()))

    def _finished(self, _: None) -> None:
        prs = ((seat.name, r.overall.pr) for seat, r in zip(self.seats, self.report.ratings, strict=True))
        rated = [say("{name}: PR {pr}.", name=name, pr=figure(pr, 1)) for name, pr in prs if pr is not None]
        self._shell.announce(" ".join([say("The review is done."), *rated]))

    def _failed(self, message: str) -> None:
        self.trouble = message
        self._shell.announce(message)
