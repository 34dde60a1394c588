"""A review under way behind the desk: it can stop and go on."""

from game.backgammon.tutor.kept_review import review_of
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.report import Report, report_on
from game.backgammon.tutor.review import ReviewStage
from game.core.message import figure, say
from game.core.names import shown_name
from game.core.record import Match
from game.core.scheduler import Job, Jobs
from game.core.thinking import Thinking, drain
from game.store.library import Library
from game.ui.screens.screen import Shell

_REPORT_EVERY = 0.8
"""Seconds. Each report has the page painted again."""
_WORK_FOR_EACH_REPORT = 4
"""A long session's report is slow to make, so the review gets this many times as long in between."""


class ReviewWork:
    """The desk shares its `jobs`."""

    def __init__(self, shell: Shell, library: Library, match: Match) -> None:
        self.match, self.seats = match, match.setup.seats
        self._kept = review_of(library, match)
        self.review, self.report, self.jobs = self._kept.review, Report(), Jobs()
        self.own = self._kept.own
        """The seats of the people who played it here."""
        self.whose = self.own[0] if len(self.own) == 1 else None
        """The seat whose mistakes are marked, or None for both."""
        self.trouble = ""
        self._shell = shell
        self._job: Job | None = None
        self._outline = None if self._kept.done else self._kept.stored_outline()
        """Its ratings are final, so they stand in until the review has caught up with them."""
        if self._outline:
            self.report.ratings, self.review.wanted = self._outline.ratings, [0, *self._outline.worst]
        self.go_on()

    @property
    def running(self) -> bool:
        return bool(self._job and self._job.running)

    @property
    def done(self) -> bool:
        return self._kept.done and not self.running

    @property
    def note(self) -> str:
        """What a reader of the ratings must know about them, if anything."""
        review = self.review
        if review.met_outdated and review.has_every_verdict:
            return say("Rated again by a new engine, so the figures may differ from those you saw before.")
        if review.met_outdated:
            return say("An earlier engine gave these figures. A new one is checking them.")
        if not (review.has_every_verdict or self._outline):
            return say("The ratings are estimates until every mistake is confirmed.")
        return ""

    @property
    def mistakes(self) -> list[Moment]:
        """The costliest first."""
        return self.report.costliest[self.whose]

    def turn_of(self, moment: Moment) -> str:
        if self.match.records[1:]:
            return say("Game {game}, turn {turn}", game=moment.game + 1, turn=moment.row)
        return say("Turn {turn}", turn=moment.row)

    @property
    def doing(self) -> str:
        return say("Opening the games") if self.review.is_reading else self.review.stage.label

    def hurry_to(self, game: int) -> None:
        """The games on either side of the one on show are the next to be read."""
        self.review.wanted = [game + 1, game - 1, *(self._outline.worst if self._outline else ())]

    def mark_mistakes_of(self, seat: int | None) -> None:
        self.whose = seat

    def go_on(self) -> None:
        self._kept.follow(self.match)
        self._kept.hurry()
        self._job = self.jobs.start(self._work(), self._finished, self._failed)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._kept.stop()
        self.jobs.start(self._reporting())
        self.jobs.start(self._kept.adding_puzzles())

    def end(self) -> None:
        """The desk is closing: keep what has been found so far."""
        if self.running:
            self.review.keep()
            drain(self._kept.adding_puzzles())

    def _work(self) -> Thinking[None]:
        clock, review = self._shell.host.now, self.review
        stage, due, awaited = review.stage, clock() + _REPORT_EVERY / 5, review.awaits_a_wanted_game
        for _ in self._kept.working():
            yield
            if review.stage is not stage:
                if stage is ReviewStage.FIRST:
                    self._shell.announce(say("The first pass is done. Close calls are being checked."))
                is_whole = self.report.moments and self.report.is_final and not self.report.unread
                stage, due = review.stage, due if is_whole else 0
                self._shell.refresh()
            if awaited != review.awaits_a_wanted_game:
                due, awaited = 0 if awaited else due, not awaited
            if (began := clock()) >= due:
                yield from self._reporting()
                due = clock() + max(_REPORT_EVERY, _WORK_FOR_EACH_REPORT * (clock() - began))
        yield from self._reporting()
        if not review.is_over:
            self._kept.keep_outline(self.report)
            yield from self._kept.adding_puzzles()

    def _reporting(self) -> Thinking[None]:
        report = yield from report_on(self.review)
        if self._outline and (report.unread or not report.is_final):
            report.ratings = self._outline.ratings
        self.report = report
        self._shell.refresh()

    def _finished(self, _: None) -> None:
        prs = (
            (shown_name(seat), r.overall.pr) for seat, r in zip(self.seats, self.report.ratings, strict=True)
        )
        rated = [say("{name}: PR {pr}.", name=name, pr=figure(pr, 1)) for name, pr in prs if pr is not None]
        self._shell.announce(" ".join([say("The review is done."), *rated]))

    def _failed(self, message: str) -> None:
        self.trouble = message
        self._shell.announce(message)
