"""The review of a match: how well each player did, the graph of their chances, and their worst mistakes."""

import time
from collections.abc import Sequence
from functools import partial

from game.backgammon import routes
from game.backgammon.board.look import look_for
from game.backgammon.review import graph
from game.backgammon.review.card import paint_cards
from game.backgammon.review.move_list import MoveList, paint_moments
from game.backgammon.review.moves import MovesPage
from game.backgammon.review.work import ReviewWork
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.rating import CLASS_ENDS, CLASSES
from game.core.message import figure, percent, say, say_count
from game.core.record import Match
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import GAP, HEADING, SMALL, STRONG, TOUCH
from game.ui.input.controls import Offer, Role
from game.ui.screens.dialogs import Choices
from game.ui.screens.page import Dialog, Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_LISTED_AT_ONCE = 8


class ReviewPage(Page):
    width = 1080

    def __init__(self, shell: Shell, library: Library, match: Match) -> None:
        super().__init__(shell)
        self._library = library
        self.title = say("Review")
        self.work = ReviewWork(shell, library, match)
        self.jobs = self.work.jobs
        self.look = look_for(shell.settings, match.setup.seats)
        self._listed = _LISTED_AT_ONCE

    def tools(self) -> Sequence[Offer]:
        explain = partial(self.shell.open, _Glossary(self.shell))
        return [Offer(say("What the figures mean"), explain, "help", key="?", id="what-the-figures-mean")]

    def footer(self) -> Sequence[Offer]:
        work = self.work
        moments, mistakes = work.report.moments, work.mistakes
        blundered = any(map(work.report.blunders, work.own or (0, 1)))
        return [
            Offer(say("Practise"), self._practise, enabled=blundered, id="practise"),
            Offer(say("Moves"), self._list_moves, primary=not mistakes, enabled=bool(moments), id="moves"),
            Offer(
                say("Mistakes"),
                lambda: self._go(mistakes[0]),
                primary=bool(mistakes),
                enabled=bool(mistakes),
                id="mistakes",
            ),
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
            column.empty("warning", say("No review is possible"), work.trouble)
        elif work.done and not work.review.moments:
            column.empty("search", say("Nothing to review yet"), say("No move has been made in this game."))
        else:
            names = [seat.name for seat in work.seats]
            paint_cards(column, list(zip(names, self.look.colours, work.report.ratings, strict=True)))
            self._graph(column)
            self._mistakes(column)

    def _paint_progress(self, c: Canvas, box: Box) -> None:
        work, review = self.work, self.work.review
        button, box = box.cut_right(112, 1.5 * GAP)
        offer = (
            Offer(say("Cancel"), work.stop, "pause", id="cancel")
            if work.running
            else Offer(say("Go on"), work.go_on, "play", id="go-on")
        )
        widgets.button(c, button, offer)
        bar, words = box.inset(0, 5).cut_bottom(6, 4)
        width = c.text(percent(review.progress), words, SMALL, c.inks.soft, "right")
        said = review.stage.label if work.running else say("Stopped, with the results so far")
        c.text(said, words.cut_right(width, GAP)[1], STRONG.sized(15))
        widgets.progress_bar(c, bar, review.progress)

    def _graph(self, column: Column) -> None:
        c, work, near = column.canvas, self.work, self.look.near
        name = work.seats[near].name
        if work.report.of_match:
            words = say("{name}: chance of winning the match", name=name)
        else:
            words = say("{name}: chance of winning the game", name=name)
        if work.match.records[1:] and column.width > 600:
            picker, row = column.take(TOUCH, 0).cut_right(240, GAP)
            self._paint_games(c, picker)
        else:
            row = column.take(c.line_height(STRONG) + 4, 0)
        c.text(words, row, STRONG)
        box = column.take(min(240, max(130, column.room * 0.33)), 0)
        graph.paint_graph(c, box, work.report, near, work.mistakes, self._go)
        graph.paint_key(c, column.take(c.line_height(SMALL)), say("Tap to see a move"))
        if work.match.records[1:] and column.width <= 600:
            self._paint_games(c, column.take(TOUCH))

    def _paint_games(self, c: Canvas, box: Box) -> None:
        """Round and round: all the games together, then each by itself."""
        work, count = self.work, len(self.work.match.records)
        number = 0 if work.game is None else work.game + 1
        for name, step, cut in (("previous-game", -1, box.cut_left), ("next-game", 1, box.cut_right)):
            other = (number + step) % (count + 1)
            turn = partial(work.report_on, other - 1 if other else None)
            label = say("Show game {number}", number=other) if other else say("Show all games")
            offer = Offer(label, turn, "next" if step > 0 else "previous", id=name)
            widgets.icon_button(c, cut(TOUCH)[0], offer)
        shown = (
            say("Game {number} of {count}", number=number, count=count)
            if number
            else say("All {count} games", count=count)
        )
        c.text(shown, box.inset(TOUCH + 4, 0), STRONG, align="centre")

    def _paint_players(self, c: Canvas, row: Box) -> None:
        work = self.work
        players = {0: work.seats[0].name, 1: work.seats[1].name, None: say("Both")}
        for (seat, name), box in zip(players.items(), row.columns(3, 6), strict=True):
            key = "both" if seat is None else seat + 1
            offer = Offer(
                name,
                partial(work.mark_mistakes_of, seat),
                id=f"mistakes-by:{key}",
                role=Role.RADIO,
                chosen=seat == work.whose,
                group=say("Mistakes by"),
            )
            widgets.button(c, box, offer)

    def _mistakes(self, column: Column) -> None:
        c, worst = column.canvas, sorted(self.work.mistakes, key=lambda moment: -moment.cost)
        column.space(4)
        if column.width > 600:
            players, heading = column.take(TOUCH).cut_right(350, GAP)
        else:
            heading, players = column.take(c.line_height(HEADING), 4), column.take(TOUCH)
        c.text(say("Biggest mistakes"), heading, HEADING, c.inks.accent)
        self._paint_players(c, players)
        if not worst:
            column.text(
                say("None. Well played.") if self.work.done else say("None so far."), colour=c.inks.soft
            )
        listed = worst[: self._listed]
        paint_moments(self.shell, column, self.work, self.look, listed, "mistake")
        if len(worst) > len(listed):
            label = say_count("{count} more", "{count} more", len(worst) - len(listed))
            column.buttons(Offer(label, self._list_more, "chevron-down", id="more-mistakes"))

    def _list_more(self) -> None:
        self._listed += 2 * _LISTED_AT_ONCE

    def _list_moves(self) -> None:
        self.shell.open(MoveList(self.shell, self.work, self.look))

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
            count, name = len(work.report.blunders(number)), f"blunders-by:{number + 1}"
            offers.append(Offer(seat.name, partial(self._practise_for, [number]), enabled=count > 0, id=name))
            details[name] = say_count("{count} blunder", "{count} blunders", count)
        self.shell.open(Choices(self.shell, say("Whose blunders?"), offers, details))

    def _practise_for(self, seats: list[int]) -> None:
        blunders = [blunder for seat in seats for blunder in self.work.report.blunders(seat)]
        adding = Puzzles(self._library.notes).adding(blunders, int(time.time()))
        self.jobs.start(adding, lambda _: routes.practice(self.shell, self._library))


class _Glossary(Dialog):
    width = 560

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("What the figures mean")

    def content(self, column: Column) -> None:
        column.text(
            say(
                "PR, the performance rating, measures what a player gave away against the best choices. "
                "Lower is better, 0 is perfect, and the dice play no part. One game is a small sample."
            )
        )
        c = column.canvas
        limits = [say("up to {pr}", pr=figure(end, 1)) for end in CLASS_ENDS]
        for name, limit in zip(CLASSES, [*limits, say("above that")], strict=True):
            row = column.take(c.line_height(SMALL) + 2, 0)
            c.text(name(), row, STRONG.sized(15))
            c.text(limit, row, SMALL, c.inks.soft, "right")
        column.space(1.5 * GAP)
        column.text(
            say(
                "Equity is the average result, where a single win counts 1. "
                "An error gives away 0.02 of it or more, and a blunder 0.08."
            )
        )
        column.text(say("Luck is the equity that a player’s throws gained or lost beside average throws."))
        column.text(
            say("A choice made after a hint is left out. If the tutor stepped in, the first try counts.")
        )

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("OK"), self.close, primary=True, id="ok")]
