"""One player's progress: their PR over time for checker play and for the cube, and their biggest leaks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.backgammon.engine.files import identity
from game.backgammon.practice.page import PracticePage
from game.backgammon.progress.chart import RatedMatch, average, paint_chart, trend_span
from game.backgammon.tutor import leaks
from game.backgammon.tutor.advice import Kind
from game.backgammon.tutor.kept_review import review_of
from game.backgammon.tutor.rating import Tally, pr_words
from game.core import dates
from game.core.message import figure, percent, say, say_count
from game.core.names import shown_name
from game.core.scheduler import Job
from game.core.thinking import Thinking
from game.pages.loading import LibraryPage, with_match
from game.store.careers import Career
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.theme import GAP
from game.ui.widgets.column import Column

_CHARTED = 100
_RECENT = 20
"""The leaks are those of so many matches, so that a mended one drops out."""
_LEAKS = 3
_LISTED = 3
_CUBE = Kind.DOUBLE, Kind.ANSWER


class _Studied(NamedTuple):
    summary: Summary
    seat: int
    losses: leaks.Losses


class ProgressPage(LibraryPage):
    width = 1040

    def __init__(self, shell: Shell, library: Library, career: Career) -> None:
        super().__init__(shell, library)
        self._appearances = career.appearances[-_CHARTED:]
        summary, seat = self._appearances[-1]
        self.title = " · ".join([say("Progress"), shown_name(summary.seats[seat])])
        self._studied: list[_Studied] = []
        """Oldest first."""
        self._unrated: list[Summary] = []
        self._recent: leaks.Losses = {}
        self._rating: Job | None = None
        self._rated = 0
        self.read()

    def reading(self) -> Thinking[None]:
        studied, unrated = [], []
        for summary, seat in self._appearances:
            yield
            digest = self.library.room.reviews.read(summary.id)
            losses = leaks.read_digest(digest, seat)
            if losses is None or not leaks.is_up_to_date(digest, identity()):
                unrated.append(summary)
            if losses:
                studied.append(_Studied(summary, seat, losses))
        self._studied, self._unrated = studied, unrated[::-1][:_RECENT]
        self._recent = leaks.added_up(each.losses for each in studied[-_RECENT:])

    def resumed(self) -> None:
        """A review that was opened from here may have rated its match."""
        if not self._is_rating:
            self.read()

    def content(self, column: Column) -> None:
        if self._studied:
            checkers = partial(self._paint_pr, say("Checker play PR"), (Kind.PLAY,))
            cube = partial(self._paint_pr, say("Cube PR"), _CUBE)
            for pair in ((checkers, cube), (self._paint_leaks, self._paint_matches)):
                column.side_by_side(*pair, least=320, gap=4 * GAP)
                column.space()
        elif self.jobs.busy and not self._is_rating:
            column.empty("book", say("Adding up…"), say("Going through the scorebook."))
        else:
            words = say("Matches are rated as you play them. One with many hints is left out.")
            column.empty("chart", say("No rated matches yet"), words)
            self._paint_unrated(column)

    @property
    def _is_rating(self) -> bool:
        return bool(self._rating and self._rating.running)

    def _paint_leaks(self, column: Column) -> None:
        column.heading(say("Your biggest leaks"))
        found = leaks.biggest_leaks(self._recent, _LEAKS)
        lost = sum(tally.lost for tally in self._recent.values())
        for number, (topic, tally) in enumerate(found, 1):
            practise = partial(self._practise, topic)
            share = say("{share} of what you gave away", share=percent(tally.lost / lost))
            mistakes = say_count("{count} mistake", "{count} mistakes", tally.errors + tally.blunders)
            offer = Offer(topic.name, practise, "puzzle", id=f"leak-{number}")
            column.link(offer, " · ".join([share, mistakes, _pr(tally)]))
        column.space()
        count = len(self._studied[-_RECENT:])
        if found:
            words = say_count(
                "From {count} match. Tap a leak for its puzzles.",
                "From the latest {count} matches. Tap a leak for its puzzles.",
                count,
            )
        else:
            words = say("None. Well played.")
        column.note(words)
        self._paint_unrated(column)

    def _paint_matches(self, column: Column) -> None:
        column.heading(say("Latest matches"))
        for number, each in enumerate(self._studied[: -_LISTED - 1 : -1], 1):
            self._paint_match(column, number, each)
        column.space()

    def _paint_match(self, column: Column, number: int, studied: _Studied) -> None:
        summary, seat, losses = studied
        rival, cube = shown_name(summary.seats[1 - seat]), leaks.part(losses, *_CUBE)
        details = [
            dates.date(summary.date),
            say("Checkers {pr}", pr=pr_words(leaks.part(losses, Kind.PLAY))),
        ]
        if cube.decisions:
            details.append(say("Cube {pr}", pr=pr_words(cube)))
        offer = Offer(
            say("Against {name}", name=rival), partial(self._open, summary.id), id=f"match-{number}"
        )
        with column.canvas.naming([rival]):
            column.link(offer, " · ".join(details), _pr(leaks.part(losses, *Kind)))

    def _paint_pr(self, heading: str, kinds: Sequence[Kind], column: Column) -> None:
        column.heading(heading)
        tallies = ((each.summary, leaks.part(each.losses, *kinds)) for each in self._studied)
        rated = [
            RatedMatch(summary.id, summary.date, tally.pr, tally.decisions)
            for summary, tally in tallies
            if tally.pr is not None
        ]
        _paint_trend(column, rated, self._open)

    def _paint_unrated(self, column: Column) -> None:
        count = len(self._unrated)
        if self._is_rating:
            column.note(say("Rating match {number} of {count}…", number=self._rated + 1, count=count))
            widgets.progress_bar(column.canvas, column.take(8), self._rated / count)
            column.buttons(Offer(say("Cancel"), self.read, id="cancel"))
        elif count:
            label = say_count("Rate {count} more match", "Rate {count} more matches", count)
            column.buttons(Offer(label, self._rate, "chart", id="rate-more"))

    def _rate(self) -> None:
        self._rated = 0
        self._rating = self.jobs.start(self._rating_the_rest(), lambda _: self._all_rated())

    def _rating_the_rest(self) -> Thinking[None]:
        for done, summary in enumerate(self._unrated):
            self._rated = done
            self.shell.refresh()
            yield from review_of(self.library, self.library.load(summary.id)).completing()

    def _all_rated(self) -> None:
        reviews = self.library.room.reviews
        if any(reviews.read(summary.id) is None for summary in self._unrated):
            self.shell.toast(say("There is no room to keep these reviews."))
        self.read()

    def _practise(self, topic: leaks.LeakTopic) -> None:
        self.shell.open(PracticePage(self.shell, self.library, topic.covers, topic.name))

    def _open(self, match_id: str) -> None:
        with_match(self.shell, self.library, match_id, self.shell.routes.review)


def _pr(tally: Tally) -> str:
    return say("PR {pr}", pr=pr_words(tally))


def _paint_trend(column: Column, rated: Sequence[RatedMatch], open_match: Callable[[str], object]) -> None:
    if not rated:
        column.note(say("No decisions of this kind yet."))
        return
    paint_chart(column, rated, open_match)
    span = trend_span(len(rated))
    column.note(
        say_count(
            "{average} in {count} match. Lower is better. Tap a dot to open its review.",
            "{average} over the latest {count} matches. Lower is better. Tap a dot to open its review.",
            span,
            average=figure(average(rated[-span:]), 1),
        )
    )
