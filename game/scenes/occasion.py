"""The end of a match: the winner's face, the moment that decided it, and any new honour."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.core.errors import BadInput
from game.core.message import figure, say
from game.core.names import shown, shown_name
from game.core.record import Match
from game.core.regulars import regular_in
from game.core.state import Result
from game.core.thinking import Thinking
from game.pages.board_game import BoardGame, TurningPoint
from game.pages.honours.board import GILT, honour_title, paint_board
from game.pages.people.manners import MANNERS
from game.pages.people.portraits import Portraits
from game.store.honours import Climb, Honour
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer
from game.ui.input.parts import table
from game.ui.layout import Box
from game.ui.pieces.confetti import confetti
from game.ui.pieces.faces import huddle_width, paint_face, paint_huddle
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, CAPTION, GAP, HEADING, SMALL, STRONG, TITLE
from game.ui.widgets.column import Column, measure, scrolling

_CONFETTI_SECONDS = 2.6
_WORDS = BODY.sized(16)
_STORY_WIDTH = 440
_TALL_PODIUM = 300


class Occasion(Page):
    width = 1040

    def __init__(
        self, shell: Shell, library: Library, board_game: BoardGame, match: Match, result: Result
    ) -> None:
        super().__init__(shell)
        self.title = board_game.title
        self._library, self._board_game, self._match, self._result = library, board_game, match, result
        self._seats, portraits = match.setup.seats, Portraits(library.notes)
        self._portraits, self._faces = portraits, [portraits.of(seat) for seat in self._seats]
        self._turning_point: TurningPoint | None = None
        self._news: list[Honour | Climb] = []
        self._suggestion = self._find_suggestion()
        happy = any(self._seats[seat].is_person for seat in result.winners)
        self._confetti_left = _CONFETTI_SECONDS if happy and not shell.reduced_motion else 0.0
        self.jobs.start(self._looking_back())

    @property
    def animating(self) -> bool:
        return self._confetti_left > 0

    def update(self, seconds: float) -> None:
        self._confetti_left = max(0.0, self._confetti_left - seconds)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return confetti(c, 1 - self._confetti_left / _CONFETTI_SECONDS) if self.animating else []

    def body(self, c: Canvas, box: Box) -> None:
        with c.naming(shown_name(seat) for seat in self._seats):
            if box.w < box.h:
                box = Box.around(box.centre, min(box.w, 1.3 * _STORY_WIDTH), box.h)
                needed = measure(c, box.w, box.h, self.content) + 3 * GAP
                podium, story = box.cut_top(max(box.h * 0.46, min(box.h * 0.68, box.h - needed)), GAP)
            else:
                story, podium = box.cut_right(min(_STORY_WIDTH, box.w * 0.54), 2 * GAP)
                needed = measure(c, story.w, story.h, self.content) + 2 * GAP
                story = Box.around(story.centre, story.w, min(story.h, needed))
            self._podium(c, podium)
            scrolling(c, story.inset(-GAP, 0), self.scroll, self.content, GAP)

    def content(self, column: Column) -> None:
        if self._news:
            self._honours(column)
        if self._turning_point:
            self._moment(column, self._turning_point)
        self._remark(column)
        if self._suggestion:
            column.link(*self._suggestion)

    def _find_suggestion(self) -> tuple[Offer, str] | None:
        if day := self._board_game.rules.scorer.day_of(self._match.setup):
            share = Offer(say("Share your score"), partial(self.shell.routes.today, day), "share", id="today")
            return share, say("A friend can try the same dice.")
        return self._board_game.suggestion(self.shell, self._match)

    def _looking_back(self) -> Thinking[None]:
        # Without the engine there is no moment to show, and the win is a win all the same.
        with suppress(BadInput):
            self._turning_point = yield from self._board_game.turning_point(self._match)
        self.shell.refresh()
        honours = yield from self._library.honours.reading()
        self._news = honours.news.get(self._library.matches.saved_as(self._match.id), [])[::-1]
        told = [self._turning_point.words] if self._turning_point else []
        told += [" · ".join(self._in_words(item)) for item in self._news]
        self.shell.announce(" ".join([f"{self._result.line}.", *told]))
        if self._news:
            self.shell.sounds.play("applause")

    def _podium(self, c: Canvas, box: Box) -> None:
        scores_height = {1: 0, 2: 46}.get(len(self._seats), 80 if box.h > _TALL_PODIUM else 68)
        words_height = (42 if box.h > _TALL_PODIUM else 32) + c.line_height(BODY)
        size = min(300, box.w * 0.72, box.h - words_height - scores_height - 2 * GAP)
        whole = Box.around(box.centre, box.w, size + words_height + scores_height + 2 * GAP)
        wreath, rest = whole.cut_top(size)
        winners = self._result.winners or range(len(self._seats))
        if len(winners) == 1:
            c.sprite("laurels", Box.around(wreath.centre, size))
            paint_face(c, self._faces[winners[0]], Box.around(wreath.centre, size * 0.68))
        else:
            each = min(size * 0.7, box.w / huddle_width(len(winners), 1))
            huddle = Box.around(wreath.centre, huddle_width(len(winners), each), each)
            paint_huddle(c, [self._faces[seat] for seat in winners], huddle)
        words, scores = rest.cut_top(words_height, 1.5 * GAP)
        line, headline = words.cut_bottom(c.line_height(BODY))
        c.text(
            self._headline(), headline, TITLE.sized(headline.h * 0.86 / c.text_scale), c.inks.accent, "centre"
        )
        c.text(self._result.line, line, BODY, align="centre")
        if scores_height:
            self._scores(c, scores.cut_top(scores_height)[0])

    def _headline(self) -> str:
        winners = self._result.winners
        if len(winners) == 1:
            return say("{name} wins!", name=shown_name(self._seats[winners[0]]))
        return say("Well batted!") if len(self._seats) == 1 else say("Honours even")

    def _scores(self, c: Canvas, box: Box) -> None:
        """Two face each other, and more stand in order of their scores."""
        scores, count = self._result.scores, len(self._seats)
        order = sorted(range(count), key=lambda seat: (seat not in self._result.winners, -scores[seat]))
        places = Box.around(box.centre, min(box.w, count * 170), box.h).columns(
            count, GAP if count < 4 else 2
        )
        rows = ([shown_name(self._seats[seat]), figure(scores[seat])] for seat in order)
        with c.read_as(table(say("Score"), [say("Player"), say("Score")], rows), box):
            for seat, place in zip(order, places, strict=True):
                self._score(c, place, seat)

    def _score(self, c: Canvas, box: Box, seat: int) -> None:
        ink = c.inks.accent if seat in self._result.winners else c.inks.text
        who, points = shown_name(self._seats[seat]), figure(self._result.scores[seat])
        if len(self._seats) == 2:
            widgets.panel(c, box, box.h / 2)
            face, words = box.inset(3).cut_left(box.h - 6, 6)
            score, name = words.cut_right(c.text_width(points, HEADING) + 12, 4)
            c.text(points, score, HEADING, ink)
            c.text(who, name, SMALL)
        else:
            score, above = box.cut_bottom(22)
            name, face = above.cut_bottom(18)
            c.text(points, score, STRONG, ink, "centre")
            style = SMALL.sized(min(SMALL.size, max(9, box.w / 5)))
            c.text(who, name.inset(1, 0), style, c.inks.soft, "centre")
        paint_face(c, self._faces[seat], face)

    def _honours(self, column: Column) -> None:
        c = column.canvas
        height = c.line_height(CAPTION) + c.line_height(STRONG) + 4
        box = column.take(len(self._news) * height + 2.5 * GAP)
        paint_board(c, box)
        with c.on(GILT):
            for item, row in zip(self._news, box.inset(14, 10).rows(len(self._news)), strict=True):
                face, words = row.cut_left(36, 10)
                drawing = (
                    item.regular.face if isinstance(item, Climb) else self._portraits.of_person(item.name)
                )
                paint_face(c, drawing, face)
                heading, line = self._in_words(item)
                first, second = words.inset(0, 2).cut_top(c.line_height(CAPTION))
                c.text(heading, first, CAPTION, c.inks.accent)
                c.text(line, second, STRONG)
        c.control(box, Offer(say("Honours board"), self.shell.routes.honours, id="honours"))

    def _in_words(self, item: Honour | Climb) -> Sequence[str]:
        if isinstance(item, Climb):
            rung = say("Rung {number} of the ladder", number=item.regular.rung)
            return rung, say(
                "{name} has beaten {regular}", name=shown(item.name), regular=item.regular.shown_name
            )
        title = honour_title(item, self._board_game)
        return f"{say('New record')} · {title}", say(
            "{name}: {number}", name=shown(item.name), number=figure(item.feat.value)
        )

    def _moment(self, column: Column, moment: TurningPoint) -> None:
        c = column.canvas
        words_height = c.text_height(moment.words, column.width - 3 * GAP, _WORDS)
        box = column.take(words_height + 40 + 3.5 * GAP)
        widgets.paper(c, box)
        with c.on(c.theme.paper):
            top, words = box.inset(1.5 * GAP).cut_top(40, GAP / 2)
            picture, heading = top.cut_right(min(top.w * 0.56, 40 * moment.shape), GAP)
            c.paragraph(moment.heading, heading, HEADING.sized(18), c.inks.accent)
            moment.paint(c, picture.fit(moment.shape))
            c.paragraph(moment.words, words, _WORDS)

    def _remark(self, column: Column) -> None:
        """From the regular who won, or else from the first who lost."""
        winners = self._result.winners
        speakers = sorted(range(len(self._seats)), key=lambda seat: seat not in winners)
        for seat in speakers if len(winners) == 1 else ():
            if regular := regular_in(self._seats[seat]):
                lines = MANNERS[regular].on_winning if seat in winners else MANNERS[regular].on_losing
                said = say("“{words}”", words=lines[sum(map(ord, self._match.id)) % len(lines)]())
                c = column.canvas
                box = column.take(max(52, c.text_height(said, column.width - 62, _WORDS)))
                face, words = box.cut_left(52, 10)
                paint_face(c, regular.face, face)
                c.paragraph(said, words, _WORDS)
                return
