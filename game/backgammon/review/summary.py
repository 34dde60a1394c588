"""How well each player did, and their biggest mistakes."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon import routes
from game.backgammon.board.look import Look
from game.backgammon.hint import advice_cards
from game.backgammon.review.card import paint_cards
from game.backgammon.review.move_list import places_in_game
from game.backgammon.review.work import ReviewWork
from game.backgammon.tutor.advice import action_name
from game.backgammon.tutor.explain import grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.rating import CLASS_ENDS, CLASSES
from game.backgammon.tutor.report import ratings_of
from game.backgammon.tutor.settings import NUMBERS
from game.backgammon.tutor.words import dice_name, signed
from game.core.message import figure, percent, say, say_count
from game.core.names import shown_name
from game.store.library import Library
from game.ui import widgets
from game.ui.input.controls import Offer, Role
from game.ui.pieces.checkers import checker
from game.ui.screens.dialogs import Choices
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, SMALL, STRONG, TOUCH
from game.ui.widgets.column import Column

_LISTED_AT_ONCE = 5


class SummaryTab:
    """Of the whole match, or of the game that is on the desk."""

    def __init__(
        self, shell: Shell, library: Library, work: ReviewWork, look: Look, go: Callable[[Moment], object]
    ) -> None:
        self._shell, self._library, self._work, self._look, self._go = shell, library, work, look, go
        self._scope = "all"
        self._listed = _LISTED_AT_ONCE

    def paint(self, column: Column, game: int, graph: Callable[[Column], object] | None) -> None:
        """`graph` is given where it has no place of its own."""
        work = self._work
        if not work.done:
            self._paint_progress(column)
        if note := work.note:
            column.note(note)
        ratings, mistakes = work.report.ratings, work.mistakes
        if count := len(work.match.records[1:]):
            scopes = {
                "all": say("All {count} games", count=count + 1),
                "game": say("Game {number}", number=game + 1),
            }
            column.choice("", scopes, self._scope, self._choose_scope, id="scope")
            column.space(-4)
        if self._scope == "game":
            ratings = ratings_of(work.report.moments[place] for place in places_in_game(work.report, game))
            mistakes = [moment for moment in mistakes if moment.game == game]
        names = [shown_name(seat) for seat in work.seats]
        with column.canvas.naming(names):
            paint_cards(column, list(zip(names, self._look.colours, ratings, strict=True)))
            if graph:
                graph(column)
            self._paint_mistakes(column, mistakes)
        blundered = any(map(work.report.has_blundered, work.own or (0, 1)))
        explain = partial(self._shell.open, _Glossary(self._shell))
        column.buttons(
            Offer(say("Practise the blunders"), self._practise, "puzzle", enabled=blundered, id="practise"),
            Offer(say("What the figures mean"), explain, "help", key="?", id="what-the-figures-mean"),
        )

    def _choose_scope(self, scope: str) -> None:
        self._scope = scope

    def _paint_progress(self, column: Column) -> None:
        c, work, review = column.canvas, self._work, self._work.review
        if work.running:
            offer, said = Offer(say("Cancel"), work.stop, id="cancel"), work.doing
        else:
            offer, said = Offer(say("Go on"), work.go_on, id="go-on"), say("Stopped, with the results so far")
        button, box = column.take(TOUCH).cut_right(min(column.width / 3, widgets.button_width(c, offer)), GAP)
        widgets.button(c, button, offer)
        bar, words = box.inset(0, 5).cut_bottom(6, 4)
        width = c.text(percent(review.progress), words, SMALL, c.inks.soft, "right")
        c.text(said, words.cut_right(width, GAP)[1], STRONG.sized(15))
        widgets.progress_bar(c, bar, review.progress)

    def _paint_mistakes(self, column: Column, mistakes: Sequence[Moment]) -> None:
        work = self._work
        column.space(-GAP)
        column.heading(say("Biggest mistakes"))
        players = {
            "1": (0, shown_name(work.seats[0])),
            "2": (1, shown_name(work.seats[1])),
            "both": (None, say("Both")),
        }
        for (key, (seat, name)), box in zip(players.items(), column.take(TOUCH).columns(3, 6), strict=True):
            mark, chosen = partial(work.mark_mistakes_of, seat), seat == work.whose
            offer = Offer(
                name, mark, id=f"mistakes-by:{key}", role=Role.RADIO, chosen=chosen, group=say("Mistakes by")
            )
            widgets.button(column.canvas, box, offer)
        if not mistakes:
            words = say("None. Well played.") if work.done else say("None so far.")
            column.text(words, colour=column.canvas.inks.soft)
        for number, moment in enumerate(mistakes[: self._listed], 1):
            self._paint_mistake(column, number, moment)
        if (more := len(mistakes) - self._listed) > 0:
            label = say_count("{count} more", "{count} more", more)
            column.buttons(Offer(label, self._list_more, "chevron-down", id="more-mistakes"))

    def _paint_mistake(self, column: Column, number: int, moment: Moment) -> None:
        c, position, cost = column.canvas, moment.position, moment.cost
        box = column.take(c.line_height(STRONG) + c.line_height(SMALL) + 12, 6)
        played = advice_cards.spaced(action_name(position, moment.action))
        played = f"{dice_name(position)}:  {played}" if position.dice else played
        details = [self._work.turn_of(moment)]
        details.append(say("Best: {choice}", choice=action_name(position, moment.best)))
        widgets.card(c, box)
        piece, words = box.inset(10, 6).cut_left(24, 10)
        c.picture(checker(c.px(24), self._look.colours[moment.seat]), piece.centre)
        top, below = words.cut_top(c.line_height(STRONG))
        verdict = signed(-cost) if self._shell.settings[NUMBERS] else grade(cost)
        c.text(played, advice_cards.badge(c, top, verdict, advice_cards.ink_of(c, cost)), STRONG)
        c.text(" · ".join(details), below, SMALL, c.inks.soft)
        label = " · ".join([shown_name(self._work.seats[moment.seat]), played, verdict, *details])
        c.control(box, Offer(label, partial(self._go, moment), id=f"mistake-{number}"))

    def _list_more(self) -> None:
        self._listed += 2 * _LISTED_AT_ONCE

    def _practise(self) -> None:
        """In another program's match, only the player knows which side was theirs."""
        work = self._work
        if work.own:
            self._practise_for(work.own)
            return
        offers, details = [], {}
        for number, seat in enumerate(work.seats):
            count, name = len(work.report.blunders(number)), f"blunders-by:{number + 1}"
            offers.append(
                Offer(shown_name(seat), partial(self._practise_for, [number]), enabled=count > 0, id=name)
            )
            details[name] = say_count("{count} blunder", "{count} blunders", count)
        self._shell.open(Choices(self._shell, say("Whose blunders?"), offers, details))

    def _practise_for(self, seats: list[int]) -> None:
        blunders = [blunder for seat in seats for blunder in self._work.report.blunders(seat)]
        adding = Puzzles(self._library.notes).adding(blunders, int(time.time()))
        self._work.jobs.start(adding, lambda _: routes.practice(self._shell, self._library))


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
            width = c.text(limit, row, SMALL, c.inks.soft, "right")
            c.text(name(), row.cut_right(width, GAP)[1], STRONG.sized(15))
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
