"""The review of a match: how well each player did, the graph of their chances, and their worst mistakes."""

import time
from collections.abc import Sequence
from functools import partial

from game.backgammon.board.look import look_for
from game.backgammon.practice.page import PracticePage
from game.backgammon.review import graph
from game.backgammon.review.card import paint_cards
from game.backgammon.review.move_list import MoveList, paint_moments
from game.backgammon.review.moves import MovesPage
from game.backgammon.review.work import ReviewWork
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.rating import CLASS_ENDS, CLASSES
from game.core.english import counted
from game.core.record import Match
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Point
from game.ui.draw.theme import GAP, HEADING, SMALL, STRONG, TOUCH
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.page import Dialog, Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_LISTED_AT_ONCE = 8


class ReviewPage(Page):
    title = "Review"
    width = 1080

    def __init__(self, shell: Shell, library: Library, match: Match) -> None:
        super().__init__(shell)
        self._library = library
        self.work = ReviewWork(shell, library, match)
        self.jobs = self.work.jobs
        self.look = look_for(shell.settings, match.setup.seats)
        self.marks: dict[Moment, Point] = {}
        """Where the graph's marks were last painted."""
        self._listed = _LISTED_AT_ONCE

    def tools(self) -> Sequence[Offer]:
        return [
            Offer("What the figures mean", lambda: self.shell.open(_Glossary(self.shell)), "help", key="?")
        ]

    def footer(self) -> Sequence[Offer]:
        work = self.work
        moments, mistakes = work.report.moments, work.mistakes
        blundered = any(map(work.report.blunders, work.own or (0, 1)))
        return [
            Offer("Practise", self._practise, enabled=blundered),
            Offer(
                "Moves",
                lambda: self.shell.open(MoveList(self.shell, work, self.look)),
                "",
                not mistakes,
                bool(moments),
            ),
            Offer("Mistakes", lambda: self._go(mistakes[0]), "", bool(mistakes), bool(mistakes)),
        ]

    def closed(self) -> None:
        self.work.end()

    def body(self, c: Canvas, box: Box) -> None:
        c.names = tuple(seat.name for seat in self.work.seats)
        if not (self.work.done or self.work.trouble):
            strip, box = box.cut_bottom(TOUCH, GAP)
            self._paint_progress(c, strip)
        super().body(c, box)

    def content(self, column: Column) -> None:
        work = self.work
        if work.trouble:
            column.empty("warning", "No review is possible", work.trouble)
        elif work.done and not work.review.moments:
            column.empty("search", "Nothing to review yet", "No move has been made in this game.")
        else:
            names = [seat.name for seat in work.seats]
            paint_cards(column, list(zip(names, self.look.colours, work.report.ratings, strict=True)))
            self._graph(column)
            self._mistakes(column)

    def _paint_progress(self, c: Canvas, box: Box) -> None:
        work, review = self.work, self.work.review
        button, box = box.cut_right(112, 1.5 * GAP)
        offer = Offer("Cancel", work.stop, "pause") if work.running else Offer("Go on", work.go_on, "play")
        widgets.button(c, button, offer)
        bar, words = box.inset(0, 5).cut_bottom(6, 4)
        width = c.text(f"{review.progress:.0%}", words, SMALL, c.inks.soft, "right")
        said = review.stage.label if work.running else "Stopped, with the results so far"
        c.text(said, words.cut_right(width, GAP)[1], STRONG.sized(15))
        widgets.progress_bar(c, bar, review.progress)

    def _graph(self, column: Column) -> None:
        c, work, near = column.canvas, self.work, self.look.near
        what = "match" if work.report.of_match else "game"
        words = f"{work.seats[near].name}’s chance of winning the {what}"
        if work.match.records[1:] and column.width > 600:
            picker, row = column.take(TOUCH, 0).cut_right(240, GAP)
            self._paint_games(c, picker)
        else:
            row = column.take(c.line_height(STRONG) + 4, 0)
        c.text(words, row, STRONG)
        box = column.take(min(240, max(130, column.room * 0.33)), 0)
        self.marks = graph.paint_graph(c, box, work.report, near, work.mistakes, self._go)
        graph.paint_key(c, column.take(c.line_height(SMALL)), "Tap to see a move")
        if work.match.records[1:] and column.width <= 600:
            self._paint_games(c, column.take(TOUCH))

    def _paint_games(self, c: Canvas, box: Box) -> None:
        """Round and round: all the games together, then each by itself."""
        work, count = self.work, len(self.work.match.records)
        number = 0 if work.game is None else work.game + 1
        for label, step, cut in (("Previous game", -1, box.cut_left), ("Next game", 1, box.cut_right)):
            other = (number + step) % (count + 1)
            turn = partial(work.report_on, other - 1 if other else None)
            spoken = f"Show game {other}" if other else "Show all games"
            offer = Offer(label, turn, "next" if step > 0 else "previous", spoken=spoken)
            widgets.icon_button(c, cut(TOUCH)[0], offer)
        shown = f"Game {number} of {count}" if number else f"All {count} games"
        c.text(shown, box.inset(TOUCH + 4, 0), STRONG, align="centre")

    def _paint_players(self, c: Canvas, row: Box) -> None:
        work = self.work
        players = {0: work.seats[0].name, 1: work.seats[1].name, None: "Both"}
        for (seat, name), box in zip(players.items(), row.columns(3, 6), strict=True):
            chosen, mark = seat == work.whose, partial(setattr, work, "whose", seat)
            spoken = f"Mistakes by {name}" + ", chosen" * chosen
            offer = Offer(
                name, mark, id=f"Mistakes by: {'both' if seat is None else seat + 1}", spoken=spoken
            )
            widgets.button(c, box, offer, chosen=chosen)

    def _mistakes(self, column: Column) -> None:
        c, worst = column.canvas, sorted(self.work.mistakes, key=lambda moment: -moment.cost)
        column.space(4)
        if column.width > 600:
            players, heading = column.take(TOUCH).cut_right(350, GAP)
        else:
            heading, players = column.take(c.line_height(HEADING), 4), column.take(TOUCH)
        c.text("Biggest mistakes", heading, HEADING, c.inks.accent)
        self._paint_players(c, players)
        if not worst:
            column.text("None. Well played." if self.work.done else "None so far.", colour=c.inks.soft)
        listed = worst[: self._listed]
        paint_moments(self.shell, column, self.work, self.look, listed, "Mistake")
        if len(worst) > len(listed):
            more = partial(setattr, self, "_listed", self._listed + 2 * _LISTED_AT_ONCE)
            column.buttons(
                Offer(f"{len(worst) - len(listed)} more", more, "chevron-down", id="More mistakes")
            )

    def _go(self, moment: Moment) -> None:
        self.shell.open(MovesPage(self.shell, self.work, self.look, moment))

    def _practise(self) -> None:
        """In another program's match, only the player knows which side was theirs."""
        work = self.work
        if work.own:
            self._practise_for(work.own)
            return
        offers, details = [], {}
        for number, seat in enumerate(work.seats):
            count, name = len(work.report.blunders(number)), f"Blunders by: {number + 1}"
            offers.append(Offer(seat.name, partial(self._practise_for, [number]), enabled=count > 0, id=name))
            details[name] = counted(count, "blunder")
        self.shell.open(Choices(self.shell, "Whose blunders?", offers, details))

    def _practise_for(self, seats: list[int]) -> None:
        blunders = [blunder for seat in seats for blunder in self.work.report.blunders(seat)]
        adding = Puzzles(self._library.notes).adding(blunders, int(time.time()))
        self.jobs.start(adding, lambda _: self.shell.open(PracticePage(self.shell, self._library)))


class _Glossary(Dialog):
    title = "What the figures mean"
    width = 560

    def content(self, column: Column) -> None:
        column.text(
            "PR, the performance rating, measures what a player gave away against the best choices. "
            "Lower is better, 0 is perfect, and the dice play no part. One game is a small sample."
        )
        c = column.canvas
        for name, limit in zip(CLASSES, [*(f"up to {end}" for end in CLASS_ENDS), "above that"], strict=True):
            row = column.take(c.line_height(SMALL) + 2, 0)
            c.text(name(), row, STRONG.sized(15))
            c.text(limit, row, SMALL, c.inks.soft, "right")
        column.space(1.5 * GAP)
        column.text(
            "Equity is the average result, where a single win counts 1. "
            "An error gives away 0.02 of it or more, and a blunder 0.08."
        )
        column.text("Luck is the equity that a player’s throws gained or lost beside average throws.")
        column.text("A choice made after a hint is left out. If the tutor stepped in, the first try counts.")

    def footer(self) -> Sequence[Offer]:
        return [Offer("OK", self.close, primary=True)]
