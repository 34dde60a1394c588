"""The course's own page: every lesson with its stars, the coached game, and what comes next."""

from collections.abc import Sequence
from functools import partial

from game.backgammon.course.lesson import Lesson
from game.backgammon.course.lesson_page import LessonPage
from game.backgammon.course.lessons import FIRST_STEPS, LESSONS, PARTS
from game.backgammon.course.lessons.rules import HOW_TO_PLAY
from game.backgammon.course.progress import GAME_PLAYED, game_is_next, next_lesson, start_coached_game
from game.backgammon.course.stars import Award, paint_stars, stars_in_words
from game.backgammon.help.page import glossary_offer
from game.core.message import say
from game.core.settings import MOST_STARS
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.screens.dialogs import nothing
from game.ui.screens.page import Page
from game.ui.screens.screen import Screen, Shell
from game.ui.theme import BRASS, GAP, HEADING, INK, RADIUS, SMALL, STRONG, mix
from game.ui.widgets.column import Column

_NARROWEST_CARD = 330


class CoursePage(Page):
    """Nothing is locked."""

    width = 900

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("Learn backgammon")

    def tools(self) -> Sequence[Offer]:
        return [glossary_offer(self.shell)]

    def footer(self) -> Sequence[Offer]:
        settings = self.shell.settings
        lesson = next_lesson(settings)
        if lesson is None or game_is_next(settings):
            return [_game_offer(self.shell, primary=True)]
        label = say("Continue") if any(settings[each.stars] for each in LESSONS) else say("Start")
        return [Offer(label, partial(self.begin, lesson), "play", primary=True, id="next-lesson")]

    def content(self, column: Column) -> None:
        self._paint_total(column)
        c, across = column.canvas, 2 if column.width >= 2 * _NARROWEST_CARD else 1
        height = c.line_height(STRONG) + 2 * c.line_height(SMALL) + 10
        for heading, lessons in PARTS:
            column.heading(heading())
            cards = [partial(self._paint_lesson, lesson) for lesson in lessons]
            if lessons is FIRST_STEPS:
                cards.append(partial(self._paint_game))
            for first in range(0, len(cards), across):
                for paint, box in zip(cards[first:], column.take(height).columns(across, GAP), strict=False):
                    paint(c, box)

    def begin(self, lesson: Lesson) -> None:
        self.shell.open(LessonPage(self.shell, lesson, self._award))

    def _award(self, page: LessonPage, stars: int) -> None:
        shell, lesson = self.shell, next_lesson(self.shell.settings, page.lesson)
        page.close()
        offers, coming = [Offer(say("All lessons"), nothing, id="all-lessons")], ""
        if game_is_next(shell.settings) and page.lesson in FIRST_STEPS:
            offers.append(_game_offer(shell, primary=True))
            coming = say("You are ready for a game. A coach will sit beside you.")
        elif lesson:
            begin = partial(self.begin, lesson)
            offers.append(Offer(say("Next lesson"), begin, "next", primary=True, id="next-lesson"))
            coming = say("Next: {lesson}", lesson=lesson.title())
        else:
            coming = say("That is the whole course! Practice has hundreds of puzzles for you.")
        shell.open(Award(shell, stars, coming, offers))

    def _paint_total(self, column: Column) -> None:
        c = column.canvas
        earned, most = sum(self.shell.settings[each.stars] for each in LESSONS), MOST_STARS * len(LESSONS)
        star, rest = column.take(c.line_height(STRONG) + 16, 0).cut_left(40, 12)
        c.sprite("course/star", Box.around(star.centre, 38))
        words, bar = rest.cut_top(c.line_height(STRONG), 4)
        c.text(stars_in_words(earned, most), words, STRONG)
        widgets.progress_bar(c, bar.cut_top(8)[0], earned / most)

    def _paint_lesson(self, lesson: Lesson, c: Canvas, box: Box) -> None:
        settings, title = self.shell.settings, lesson.title()
        stars, is_next = (
            settings[lesson.stars],
            lesson is next_lesson(settings) and not game_is_next(settings),
        )
        spoken = f"{title} · {stars_in_words(stars)}"
        offer = Offer(
            title, partial(self.begin, lesson), id=f"lesson:{lesson.key}", role=Role.LINK, spoken=spoken
        )
        badge = str(LESSONS.index(lesson) + 1)
        paint_stars(
            c, _paint_card(c, box, offer, lesson.line(), badge, done=stars > 0, is_next=is_next), stars
        )

    def _paint_game(self, c: Canvas, box: Box) -> None:
        settings = self.shell.settings
        offer = Offer(
            say("Your first game"),
            partial(start_coached_game, self.shell),
            "dice",
            id="first-game",
            role=Role.LINK,
        )
        line, done = say("A gentle opponent, and a coach beside you"), settings[GAME_PLAYED]
        place = _paint_card(c, box, offer, line, "", done=done, is_next=game_is_next(settings))
        c.icon("check" if done else "play", place.centre, 26, c.inks.good if done else c.inks.accent)


def how_to_play(shell: Shell) -> Screen:
    """The first lesson by itself, for the table and for set-up."""

    def finished(page: LessonPage, stars: int) -> None:
        page.close()
        course = Offer(say("More lessons"), lambda: shell.open(CoursePage(shell)), id="more-lessons")
        got_it = Offer(say("Got it"), nothing, "check", primary=True, id="got-it")
        shell.open(
            Award(shell, stars, say("The course has more, and a first game with a coach."), [course, got_it])
        )

    return LessonPage(shell, HOW_TO_PLAY, finished)


def _game_offer(shell: Shell, *, primary: bool) -> Offer:
    start = partial(start_coached_game, shell)
    return Offer(say("Play with the coach"), start, "dice", primary=primary, id="coached-game")


def _paint_card(
    c: Canvas, box: Box, offer: Offer, line: str, badge: str, *, done: bool, is_next: bool
) -> Box:
    """Returns the place for its stars."""
    widgets.card(c, box)
    if is_next:
        c.outline(box, mix(BRASS, INK, 0.15), RADIUS, 2.5)
    medal, words = box.inset(10, 5).cut_left(40, 10)
    face = c.inks.accent if done else BRASS if is_next else mix(c.inks.ground, c.inks.rule, 0.6)
    ink = c.inks.ground if done else INK
    c.disc(medal.centre, 20, face)
    if offer.icon:
        c.icon(offer.icon, medal.centre, 24, ink)
    else:
        c.text(badge, Box.around(medal.centre, 32), HEADING.sized(19), ink, "centre")
    stars, words = words.cut_right(60, 6)
    below = min(c.text_height(line, words.w, SMALL), words.h - c.line_height(STRONG))
    title, detail = Box.around(words.centre, words.w, c.line_height(STRONG) + below).cut_top(
        c.line_height(STRONG)
    )
    c.text(offer.label, title, STRONG)
    c.paragraph(line, detail, SMALL, c.inks.soft)
    c.control(box, offer)
    return stars
