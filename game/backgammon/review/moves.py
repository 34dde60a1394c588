"""Stepping through a reviewed match, with the played and the best move side by side."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.backgammon.board import marks
from game.backgammon.board.geometry import geometry
from game.backgammon.board.look import Look
from game.backgammon.board.view import paint_board
from game.backgammon.formats.xgid import xgid
from game.backgammon.hint import advice_cards
from game.backgammon.hint.page import HintPage, numbers_offer
from game.backgammon.hint.study import StudyPage
from game.backgammon.review import graph as review_graph
from game.backgammon.review.work import ReviewWork
from game.backgammon.rules.notation import BEAVER, DOUBLE, TAKE
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import Advice, Choice, Kind, action_name, spoken_choice
from game.backgammon.tutor.explain import Explanation, explain, grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.rating import LUCKY
from game.backgammon.tutor.report import is_worth_a_stop
from game.backgammon.tutor.settings import ERROR, NUMBERS
from game.backgammon.tutor.words import dice_name, pips_line, signed, stakes_line
from game.core.aids import AidKind
from game.core.message import Message, say, say_count
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import BRASS, CAPTION, GAP, RADIUS, SMALL, STRONG, TOUCH
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_AIDS = {
    AidKind.HINT: Message("This came after a hint, so it is left out of the PR."),
    AidKind.RETRY: Message("This was the first try, which the tutor stopped. It is the one that counts."),
    AidKind.AUTO: Message("Auto made this play, so it is left out of the PR."),
}


class MovesPage(StudyPage):
    """Where there is room, each move has its own board; elsewhere a tap on either shows its arrows."""

    def __init__(self, shell: Shell, work: ReviewWork, look: Look, moment: Moment) -> None:
        super().__init__(shell)
        self.work, self.look, self.jobs = work, look, work.jobs
        self.explanation: Explanation | None = None
        self._explaining: Advice | None = None
        self._sees_best = True
        self.go(moment)

    def go(self, moment: Moment) -> None:
        self.moment, self.explanation, self._explaining = moment, None, None
        self.position, self.scroll.offset = moment.position, 0
        name = self.work.seats[moment.seat].name
        self.title = {
            Kind.PLAY: say("{name} threw {dice}", name=name, dice=dice_name(moment.position)),
            Kind.ANSWER: say("{name} is doubled", name=name),
            Kind.DOUBLE: say("{name} may double", name=name),
        }[moment.kind]
        self.subtitle = f"{self.work.turn_of(moment)} · {stakes_line(moment.position)}"
        self.update(0)

    def update(self, seconds: float) -> None:
        """The review may have reached this move, or looked at it again."""
        moment, advice = self.moment, self.moment.advice
        if advice and advice is not self._explaining:
            self._explaining = advice
            self.jobs.start(explain(advice, moment.chosen), partial(self._explained, advice))

    def key(self, event: pygame.event.Event) -> bool:
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key) if event.type == pygame.KEYDOWN else None
        if step and (moment := self._next(step, is_worth_a_stop)):
            self.go(moment)
        return bool(step) or super().key(event)

    def tools(self) -> Sequence[Offer]:
        return numbers_offer(self.shell), Offer(say("More"), self._more, "menu", id="more")

    def footer(self) -> Sequence[Offer]:
        def mistaken(moment: Moment) -> bool:
            return moment.is_mistake and self.work.whose in (None, moment.seat)

        def offer(name: str, label: str, icon: str, key: str, moment: Moment | None) -> Offer:
            return Offer(
                label, partial(self.go, moment or self.moment), icon, enabled=bool(moment), key=key, id=name
            )

        return (
            offer("previous-mistake", say("Previous mistake"), "first", "b", self._next(-1, mistaken)),
            offer("previous-move", say("Previous move"), "previous", "", self._next(-1, is_worth_a_stop)),
            offer("next-move", say("Next move"), "next", "", self._next(1, is_worth_a_stop)),
            replace(
                offer("next-mistake", say("Next mistake"), "last", "x", self._next(1, mistaken)), primary=True
            ),
        )

    def paint_footer(self, c: Canvas, box: Box) -> None:
        *steps, main = self.footer()
        if box.w >= 540:
            place, box = box.cut_left(130, 2 * GAP)
            widgets.button(c, place, replace(self._play_on(), label=say("Play on")))
        for offer in steps:
            place, box = box.cut_left(TOUCH + (20 if _has_two_boards(c.box) else 0), 5)
            widgets.icon_button(c, place, offer)
        widgets.button(c, box, main)

    def is_stacked(self, window: Box) -> bool:
        return super().is_stacked(window) or _has_two_boards(window)

    def board_height(self, room: Box) -> float:
        if room.w < 600:
            return min(room.w * 0.75 + 58, room.h - 150)
        return min(room.w * 0.5 + 110, room.h - 156, room.h * 0.76)

    def paint_position(self, c: Canvas, box: Box) -> None:
        pair = self._pair()
        height = c.line_height(CAPTION) + c.line_height(STRONG) + 10
        if _has_two_boards(c.box):
            for (label, choice), half in zip(pair, box.columns(2, 2 * GAP), strict=True):
                plate, board = half.cut_top(height, GAP)
                case = geometry(board, self.look.home_left).case
                self._paint_plate(c, Box(case.x, plate.y, case.w, plate.h), label, choice, lit=False)
                self._paint_board(c, board, choice)
            return
        plates, board = box.cut_bottom(height, 6)
        self._paint_board(c, board, pair[self._sees_best][1])
        for best, ((label, choice), plate) in enumerate(zip(pair, plates.columns(2, 6), strict=True)):
            self._paint_plate(c, plate, label, choice, lit=best == self._sees_best)
            show = partial(self._show_arrows, of_best=bool(best))
            c.control(plate, Offer(label, show, id="show-best" if best else "show-played"))

    def _show_arrows(self, *, of_best: bool) -> None:
        self._sees_best = of_best

    def paint_sheet(self, c: Canvas, box: Box, content: Callable[[Column], object]) -> None:
        def with_graph(column: Column) -> None:
            content(column)
            if (spare := column.room - column.height - GAP) >= 70:
                self._paint_graph(c, column.take(min(300, spare)))

        if box.w < 860:
            super().paint_sheet(c, box, with_graph)
            return
        words, graph = box.columns(2, 2 * GAP)
        super().paint_sheet(c, words, content)
        widgets.paper(c, graph)
        with c.on(c.theme.paper):
            self._paint_graph(c, graph.inset(10, 8))

    def content(self, column: Column) -> None:
        moment, numbers = self.moment, self.shell.settings[NUMBERS]
        advice, c = moment.advice, column.canvas
        if advice is None:
            column.text(say("The review has not reached this move yet."), advice_cards.WORDS, c.inks.soft)
        if numbers and advice and advice.cube:
            advice_cards.cube_numbers(column, advice)
        elif numbers and moment.chosen:
            self._numbers(column)
        advice_cards.explanation_text(column, self.explanation, lesson=moment.is_mistake and not numbers)
        if moment.aid:
            column.note(_AIDS[moment.aid]())
        if numbers and moment.chosen:
            pips = pips_line(moment.position, own=moment.seat in self.work.own)
            judged = say_count(
                "Judged {count} roll ahead.", "Judged {count} rolls ahead.", moment.chosen.depth
            )
            column.note(f"{pips} {judged}")
        if abs(moment.luck) >= LUCKY:
            luck = say("A lucky throw.") if moment.luck > 0 else say("An unlucky throw.")
            column.note(f"{luck} ({signed(moment.luck, 2)})" if numbers else luck)
        if moment.chosen and not numbers and _has_two_boards(c.box):
            compared = self._pair() if moment.kind is Kind.PLAY else [("", moment.chosen)]
            bar = advice_cards.chances_bar
            bars = [partial(bar, chances=each.chances, label=label) for label, each in compared if each]
            column.side_by_side(*bars, least=120)

    def _numbers(self, column: Column) -> None:
        c = column.canvas
        for label, choice in [("", None), *(each for each in self._pair() if each[1])]:
            name, figures = column.take(c.line_height(SMALL), 2).cut_left(max(52, column.width * 0.19))
            c.text(label, name, CAPTION)
            if choice:
                advice_cards.chances_row(Column(c, figures), choice.chances)
            else:
                advice_cards.chances_heads(Column(c, figures))
        column.space()

    def _pair(self) -> list[tuple[str, Choice | None]]:
        """Beside a play that was the best stands the next best."""
        advice, chosen = self.moment.advice, self.moment.chosen
        own = say("First try") if self.moment.aid is AidKind.RETRY else say("Played")
        if not (advice and chosen) or len(advice.choices) < 2:
            return [(own, chosen), (grade(0), chosen)]
        other = (say("Next best"), advice.choices[1]) if chosen is advice.best else (grade(0), advice.best)
        return [(own, chosen), other]

    def _paint_plate(self, c: Canvas, box: Box, label: str, choice: Choice | None, *, lit: bool) -> None:
        moment, advice = self.moment, self.moment.advice
        widgets.panel(c, box)
        if lit:
            c.outline(box, BRASS, RADIUS, 2.5)
        inner = box.inset(10, 5)
        top, below = inner.cut_top(c.line_height(CAPTION))
        name = action_name(moment.position, choice.action if choice else moment.action)
        if advice and choice:
            cost, numbers = advice.cost(choice), self.shell.settings[NUMBERS]
            words = say("Forced") if len(advice.choices) < 2 else grade(cost)
            if numbers:
                figures = [signed(choice.equity), f"({signed(-cost)})"] if cost else [signed(choice.equity)]
                words = " ".join(figures) if box.w > 280 else figures[-1]
            if words != label and box.w > 280:
                advice_cards.badge(c, inner, words, advice_cards.ink_of(c, cost))
                below = below.cut_right(c.text_width(words, CAPTION) + 24)[1]
            elif words != label:
                verdict, top = top.cut_right(min(top.w * 0.55, c.text_width(words, CAPTION)), 4)
                c.text(words, verdict, CAPTION, c.inks.bad if cost >= ERROR else c.inks.good, "right")
        c.text(label, top, CAPTION, c.inks.soft)
        c.text(advice_cards.spaced(name) if advice or label != grade(0) else "…", below, STRONG)

    def _paint_board(self, c: Canvas, box: Box, choice: Choice | None) -> None:
        position, advice = self.position, self.moment.advice
        wrong = advice and choice and advice.cost(choice) >= ERROR
        ink = advice_cards.MISTAKE_ARROWS if wrong else marks.GLOW
        shown = _after_cube(position, choice) if choice else position
        g = paint_board(c, box, shown, self.look, choice.play if choice else (), ink=ink)
        if choice and not position.dice:
            said = action_name(position, choice.action)
            c.surface.blit(*marks.notice(c, g, self.look.side(position.mover), said))

    def _paint_graph(self, c: Canvas, box: Box) -> None:
        work = self.work
        review_graph.paint_graph(c, box, work.report, self.look.near, work.mistakes, self.go, self.moment)

    def _next(self, step: int, wanted: Callable[[Moment], bool]) -> Moment | None:
        moments, place = self.work.report.moments, self.work.report.places.get(self.moment, 0)
        later = range(place + step, len(moments) if step > 0 else -1, step)
        return next((moments[n] for n in later if wanted(moments[n])), None)

    def _explained(self, advice: Advice, explanation: Explanation) -> None:
        moment = self.moment
        if advice is not moment.advice:
            return
        if self.explanation is None:
            verdict = f"{spoken_choice(moment.position, moment.action)}: {grade(moment.cost)}."
            self.shell.announce(f"{self.title}. {verdict} {explanation.text}")
        own = moment.seat in self.work.own
        self.explanation = explanation if own else explanation.about_them()

    def _play_on(self) -> Offer:
        start = partial(self.shell.routes.play_on, setup_from(self.position, self.work.seats))
        return Offer(say("Play on from here"), start, "play", key="p", id="play-on-from-here")

    def _more(self) -> None:
        shell, moment = self.shell, self.moment
        offers = [
            self._play_on(),
            Offer(say("Every choice"), self._analyse, "search", id="every-choice"),
            Offer(
                say("Copy the XGID"),
                lambda: shell.host.copy(xgid(moment.position)),
                "copy",
                id="copy-the-xgid",
            ),
        ]
        details = {
            "play-on-from-here": say("A new game from this position, with fresh dice."),
            "every-choice": say("The whole list, looked at more deeply."),
        }
        shell.open(Choices(shell, say("This position"), offers, details))

    def _analyse(self) -> None:
        played = self.moment.action if self.moment.chosen else None
        self.shell.open(HintPage(self.shell, self.position, self.look, played, title=self.title).thinking())


def _has_two_boards(window: Box) -> bool:
    return window.w >= 700 and window.h >= 600


def _after_cube(position: Position, choice: Choice) -> Position:
    """Where a cube action leaves the cube."""
    if choice.action == DOUBLE:
        return replace(position, doubled=True)
    if choice.action in (TAKE, BEAVER):
        cube = position.cube * (4 if choice.action == BEAVER else 2)
        return replace(position, doubled=False, cube=cube, owner=Owner.OPPONENT)
    return position
