"""A game that is named nowhere but in the catalog plays, is saved and has records of its own."""

from functools import partial

from game.core.scorer import Scorer
from game.core.storage import MemoryStorage
from tests.toy import ANN, BOB, RaceGame, RaceRules, race
from tools.driver import SIZES, Driver


class MarginScorer(Scorer):
    def figures(self, state):
        return (max(state.totals) - min(state.totals),)


class MarginRules(RaceRules):
    scorer = MarginScorer()


class RaceWithRecords(RaceGame):
    rules = MarginRules()

    def records(self, shell, library, career):
        margins = [summary.standing.figures[0] for summary, _ in career.appearances]
        return partial(self.paint_margin, max(margins))

    def paint_margin(self, margin, column):
        column.text(f"Widest margin {margin}")


def records_after_a_race(board_game):
    """The race's last state, and its winner's page after a restart."""
    start = partial(Driver, SIZES["phone"], 0.5, MemoryStorage(), {"race": board_game})
    driver = start()
    driver.play(race(ANN, BOB))
    while not driver.can("rematch"):
        driver.tap("throw")
    driver.tap("menu")
    driver = start()
    (summary,) = driver.app.library.recent()
    state = driver.app.library.load(summary.id).records[0].replay(board_game.rules)
    driver.tap("history")
    assert "A race" in driver.words and driver.can(summary.id)
    driver.tap("records")
    driver.tap(f"player:{state.result().winners[0] + 1}")
    return state, driver.words


def test_it_has_the_records_of_every_game_and_none_of_another_games():
    _, words = records_after_a_race(RaceGame())
    assert "Race 1 Played 1 Won 1 Streak 1 Longest Head to head" in words
    assert "PR" not in words


def test_it_keeps_and_shows_figures_of_its_own():
    state, words = records_after_a_race(RaceWithRecords())
    assert f"Widest margin {abs(state.totals[0] - state.totals[1])}" in words
