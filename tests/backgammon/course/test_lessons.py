"""What the lessons say is so: the engine confirms every answer, and no term comes unexplained."""

import re

import pytest

from game.backgammon.course.lesson import FIRST_GO, SECOND_GO, SHOWN, Exercise, stars_for
from game.backgammon.course.lessons import HOW_TO_PLAY, LESSONS
from game.backgammon.engine import DEEPEST
from game.backgammon.help.glossary import explained, glossary, marked
from game.backgammon.rules.board import CHECKERS, flip, pip_count
from game.backgammon.rules.possible import why_impossible
from game.backgammon.tutor.advice import advise
from game.backgammon.tutor.features import shots
from game.backgammon.tutor.settings import BLUNDER
from game.core.message import Message
from game.core.settings import Settings
from game.core.thinking import drain

STEPS = [step for lesson in LESSONS for step in lesson.steps]
EXERCISES = {step.title(): step for step in STEPS if isinstance(step, Exercise)}


def messages(step):
    after = (step.hint, step.why) if isinstance(step, Exercise) else ()
    return [*step.paragraphs, *after]


@pytest.mark.parametrize("title", [title for title, step in EXERCISES.items() if not step.numbers])
def test_every_other_answer_is_a_blunder(title):
    step = EXERCISES[title]
    first, second = drain(advise(step.position, 1)).choices[:2]
    advice = drain(advise(step.position, DEEPEST, [first.action, second.action, step.action]))
    assert advice.choice(step.action) is advice.best
    assert advice.cost(advice.choices[1]) >= BLUNDER


def test_the_counts_are_right():
    danger, pips = (step for step in EXERCISES.values() if step.numbers)
    assert danger.answer == str(drain(shots(danger.position.board)))
    assert pips.answer == str(pip_count(pips.position.board))
    assert all(step.answer in step.numbers for step in (danger, pips))


@pytest.mark.parametrize(
    "title",
    ["Count the pips", "When ahead, run", "Count the throw too", "A lead in the race", "Too far behind"],
)
def test_the_pip_counts_in_the_words_are_those_on_the_board(title):
    step = EXERCISES[title]
    words = " ".join(marked(message).text for message in messages(step))
    assert all(str(pip_count(side)) in words for side in (step.position.board, flip(step.position.board)))


def test_every_position_is_possible():
    assert [step.title() for step in STEPS if why_impossible(step.position)] == []


def test_to_save_the_gammon_none_is_off_yet():
    (lesson,) = (each for each in LESSONS if each.key == "gammon")
    assert {sum(n for n in step.position.board if n > 0) for step in lesson.steps} == {CHECKERS}


@pytest.mark.parametrize(
    "term", ["blot", "hit", "bar", "shot", "gammon", "pips", "anchor", "prime", "cube", "crawford", "beaver"]
)
def test_a_term_is_marked_where_the_course_first_uses_it(term):
    word = re.compile(rf"\b{term.removesuffix('s')}", re.IGNORECASE)
    said = (marked(message) for step in STEPS for message in messages(step))
    assert term in next(each for each in said if word.search(each.text)).terms


def test_the_first_lesson_leaves_the_cube_alone():
    words = " ".join(marked(message).text for step in HOW_TO_PLAY.steps for message in messages(step)).lower()
    assert [word for word in ("cube", "crawford", "jacoby", "beaver") if word in words] == []


def test_no_mark_is_left_in_the_words():
    for step in STEPS:
        for said in map(marked, messages(step)):
            assert not set("[]<>{}") & set(said.text)
            assert set(said.terms) <= glossary().keys()


def test_a_term_is_explained_the_first_time_only():
    settings, message = Settings(), Message("Mind the [blots]{blot}.")
    first = explained(settings, message)
    assert first.text == f"Mind the blots. {glossary()['blot'].meaning}"
    assert first.marks == (("blot", 9, 14),)
    assert explained(settings, message).text == "Mind the blots."


@pytest.mark.parametrize(
    ("marks", "stars"),
    [([FIRST_GO] * 3, 3), ([FIRST_GO, SECOND_GO, SHOWN], 2), ([FIRST_GO, SHOWN, SHOWN], 1)],
)
def test_stars(marks, stars):
    assert stars_for(marks) == stars
