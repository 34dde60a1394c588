"""Both players' PRs for a scorecard: estimates at once, and the final figures when the review has them."""

from game.backgammon.tutor.kept_review import review_of
from game.backgammon.tutor.report import report_on
from game.core.record import Match
from game.core.scheduler import Job, Jobs
from game.core.thinking import Thinking
from game.store.library import Library


class MatchPRs:
    """Its jobs take only the first pass. The rest is left to the background, or to the desk.

    Filed PRs that may be rough or another engine's are shown as estimates, and rated again here.
    """

    def __init__(self, library: Library, match: Match, jobs: Jobs) -> None:
        self.prs: tuple[float | None, ...] = ()
        """By seat. Empty until they are known, and if the engine is missing."""
        self.is_final = False
        self._jobs = jobs
        self._kept = review_of(library, match)
        self._job: Job | None = None
        filed = library.ratings(match.id)
        if filed and None not in filed:
            self.prs, self.is_final = filed, self._kept.is_filed
            if not self.is_final:
                jobs.start(self._kept.working(), failed=lambda _: None)
        else:
            self._kept.hurry()
            self._work_out()

    def update(self) -> None:
        idle = not (self._job and self._job.running)
        if idle and self.prs and not self.is_final and self._kept.review.has_every_verdict:
            self._work_out()

    def _work_out(self) -> None:
        # The review says what is wrong with the engine, for whoever opens it.
        self._job = self._jobs.start(self._working_out(), failed=lambda _: None)

    def _working_out(self) -> Thinking[None]:
        kept = self._kept
        yield from kept.working(until=lambda: kept.is_rated)
        kept.review.keep()
        report = yield from report_on(kept.review)
        self.prs, self.is_final = tuple(rating.overall.pr for rating in report.ratings), report.is_final
