from random import Random

from game.backgammon.engine import DEEPEST
from game.backgammon.quiz import page
from game.backgammon.quiz.questions import CLEAR, CubeAnswer, right_action
from game.backgammon.rules.possible import why_impossible
from tests.backgammon.tutor.cases import lose_the_engine
from tools.driver import SIZES, Driver


def test_a_quiz_asks_clear_questions_marks_them_and_gives_the_score(monkeypatch):
    monkeypatch.setattr(page, "QUESTIONS", 2)
    d = Driver(SIZES["phone"])
    d.open(page.QuizPage(d.app, Random(1)))
    for answers_well in (True, False):
        advice = d.top.question
        assert advice.depth == DEEPEST and why_impossible(advice.position) is None
        assert advice.cost(advice.choices[1]) >= CLEAR and abs(advice.cube.take - 1) >= CLEAR
        assert not d.can("next")
        right = right_action(advice.cube)
        d.tap(next(action for action in CubeAnswer if (action is right) == answers_well).value)
        assert ("Right!" in d.words) == answers_well and d.can("other-scores")
        d.tap("next")
    assert d.top.title == "1 of 2 right"


def test_with_no_engine_it_says_why(monkeypatch, tmp_path):
    lose_the_engine(monkeypatch, tmp_path)
    d = Driver(SIZES["phone"])
    d.open(page.QuizPage(d.app))
    assert "is missing" in d.words and d.can("close")
