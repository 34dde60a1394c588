"""The course, by taps and drags."""

from game.backgammon.board.places import Place
from game.backgammon.course.lesson import Reading
from game.backgammon.course.lessons import FIRST_STEPS, HOW_TO_PLAY, LESSONS, SAFETY
from game.backgammon.course.page import CoursePage
from game.backgammon.rules.notation import action_play
from game.backgammon.settings import SHOW_MOVES
from game.backgammon.table.first_game import FirstGameTable
from game.ui.preferences import REDUCED_MOTION
from tests.backgammon.table.sitting import sit
from tools.driver import SIZES, Driver


def course():
    d = Driver(SIZES["phone"], 0.4)
    d.app.settings[REDUCED_MOTION] = True
    d.tap("learn:backgammon")
    assert isinstance(d.top, CoursePage)
    return d


def drag(d, *moves):
    board = d.top.board
    for move in moves:
        d.drag(*(board.geometry.slot(Place(board.side, point), 0) for point in move))


def solve(d):
    step = d.top.step
    if isinstance(step, Reading):
        drag(d, *((each.start, each.end) for each in step.arrows if step.position.dice))
        while (draft := d.top.board.draft) and not draft.complete:
            drag(d, (draft.next_steps[0].start, draft.next_steps[0].end))
    elif step.position.dice:
        drag(d, *((each.start, each.end) for each in action_play(step.action)))
        d.tap("done")
    else:
        d.tap(f"answer:{step.answer}")
    d.tap("next")


def test_the_whole_course_can_be_done_for_every_star():
    d = course()
    d.tap("next-lesson")
    for lesson in LESSONS:
        assert d.top.lesson is lesson
        for _ in lesson.steps:
            solve(d)
        assert "Perfect!" in d.words
        if lesson is FIRST_STEPS[-1]:
            assert d.can("coached-game")
            d.tap("all-lessons")
            d.tap("lesson:anchors")
        else:
            d.tap("all-lessons" if lesson is LESSONS[-1] else "next-lesson")
    assert "Stars: 39 of 39" in d.words
    d.tap("coached-game")
    assert isinstance(d.view, FirstGameTable)


def test_a_miss_gets_a_hint_and_a_second_one_gets_the_arrows():
    d = course()
    d.tap("lesson:safety")
    for heading, arrows in (("Not quite", 0), ("Here is the way", 2)):
        drag(d, (8, 3), (6, 5))
        d.tap("done")
        assert heading in d.words
        assert (d.top.board.draft.steps, len(d.top.board.arrows)) == ((), arrows)
    solve(d)
    d.tap("answer:11")
    assert not d.can("answer:11")
    solve(d)
    solve(d)
    assert d.app.settings[SAFETY.stars] == 2


def test_a_worse_go_keeps_the_stars_of_a_better():
    d = course()
    d.app.settings[HOW_TO_PLAY.stars] = 3
    d.tap("lesson:rules")
    for step in HOW_TO_PLAY.steps:
        d.tap("skip" if step.task else "next")
    assert "Lesson done!" in d.words
    assert d.app.settings[HOW_TO_PLAY.stars] == 3


def test_a_term_is_tapped_for_its_meaning():
    d = course()
    d.tap("lesson:safety")
    d.tap(d.controls["term:blot"].box.centre)
    assert d.top.title == "Blot"
    d.tap("ok")
    d.tap("glossary")
    assert "Jacoby rule" in d.words


def test_how_to_play_opens_during_a_game_and_leads_back_to_it():
    d = sit(actions=("31",))
    d.tap("how-to-play")
    d.key("r")
    assert "To choose" in d.host.announced[-1]
    for step in HOW_TO_PLAY.steps:
        d.tap("skip" if step.task else "next")
    d.tap("got-it")
    assert d.referee.record.actions == ("31",)
    assert d.can("hint")


def test_a_double_tap_on_next_skips_no_task():
    d = course()
    d.tap("lesson:rules")
    d.double_tap("next")
    assert d.top.step is HOW_TO_PLAY.steps[1]


def test_a_poorer_go_in_an_older_window_takes_no_star_away():
    first = course()
    older = Driver(SIZES["phone"], 0.4, first.host.storage)
    first.tap("lesson:safety")
    for _ in SAFETY.steps:
        solve(first)
    older.tap("learn:backgammon")
    older.tap("lesson:safety")
    solve(older)
    older.tap("answer:6")
    for _ in SAFETY.steps[1:]:
        solve(older)
    assert "Perfect!" not in older.words
    assert Driver(SIZES["phone"], 0.4, first.host.storage).app.settings[SAFETY.stars] == 3


def test_the_rings_that_a_lesson_speaks_of_are_there_whatever_the_settings():
    def picture(*, show_moves):
        d = course()
        d.app.settings[SHOW_MOVES] = show_moves
        for control in ("lesson:rules", "next", "skip"):
            d.tap(control)
        assert "has a ring" in d.words
        return d.host.surface.get_buffer().raw

    assert picture(show_moves=False) == picture(show_moves=True)
