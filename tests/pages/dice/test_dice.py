from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.dice import Seal
from game.core.state import throw_action
from game.pages.dice.charts import usual, verdict
from game.pages.dice.page import DicePage
from game.store.summary import DiceCount
from game.ui.preferences import REAL_DICE
from tests.store.support import app_with
from tools.trials.games import CLASSIC, CRICKET, SERIES, moments, played


def digits(driver):
    return driver.words.replace(" ", "")


def test_the_seal_shows_before_the_first_throw_and_a_word_changes_the_dice():
    driver = app_with()
    driver.play(replace(CRICKET, options={}), "a")
    seal = driver.referee.record.seal
    driver.tap("seal")
    assert seal.fingerprint in digits(driver)
    assert seal.seed not in digits(driver)
    driver.tap("word")
    driver.type("  mango ")
    driver.tap("done")
    assert "“mango”" in driver.words
    driver.tap("play-on")
    driver.tap("throw")
    assert driver.referee.record.seal == Seal(seal.seed, "mango")
    assert driver.referee.record.actions[0] == throw_action(Seal(seal.seed, "mango").throw(1, 1))
    driver.app.routes.dice(driver.referee)
    assert not driver.can("word")
    assert not driver.can("check")
    assert seal.seed not in digits(driver)


def test_one_tap_checks_the_last_game_and_its_throws_can_be_listed():
    match = played(CLASSIC, 1)
    driver = app_with(match)
    driver.tap("more")
    driver.tap("fair-dice")
    assert match.records[0].seal.seed in digits(driver)
    driver.tap("check")
    throws = sum(action.isdigit() for action in match.records[0].actions)
    assert "The dice were fair" in driver.words
    assert f"All {throws} throws" in driver.words
    driver.tap("see-each-throw")
    assert "=" in driver.words
    assert "≠" not in driver.words


def test_a_record_with_another_word_fails_the_check():
    match = played(CRICKET, 1)
    (record,) = match.records
    driver = app_with(replace(match, records=(replace(record, seal=replace(record.seal, word="x")),)))
    driver.tap("more")
    driver.tap("fair-dice")
    driver.tap("check")
    assert "has been changed" in driver.words
    driver.tap("see-each-throw")
    assert "≠" in driver.words


def test_in_a_series_only_the_finished_games_are_opened():
    match = next(m for m in moments(SERIES, 1) if len(m.records) == 2 and m.records[1].actions)
    driver = app_with()
    driver.open(DicePage(driver.app, driver.app.library, None, match))
    driver.tap("check")
    assert "The dice were fair" in driver.words
    assert match.records[1].seal.seed not in digits(driver)
    assert not driver.can("see-each-throw")
    driver.tap("game:less")
    assert match.records[0].seal.seed in digits(driver)


def test_the_charts_count_this_game_and_all_games():
    matches = [played(CRICKET, seed) for seed in (1, 2)]

    def anns_dice(match):
        record = match.records[0]
        moves = zip(record.states(RULES["cricket"]), record.actions, strict=False)
        return sum(state.turn == 0 and action.isdigit() for state, action in moves)

    driver = app_with(*matches)
    driver.tap("more")
    driver.tap("fair-dice")
    assert f"Ann {anns_dice(matches[1])} dice" in driver.words
    driver.tap("games:all")
    assert f"Ann {sum(map(anns_dice, matches))} dice" in driver.words


def test_real_dice_are_chosen_in_set_up_and_have_nothing_to_check():
    driver = app_with()
    driver.tap("change:cricket")
    driver.tap("real-dice")
    assert driver.app.settings[REAL_DICE]
    driver.key("escape")
    assert "Real dice · Classic · 20 plays" in driver.words
    driver.tap("play:cricket")
    driver.app.routes.dice(driver.referee)
    assert "No envelope" in driver.words


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ((9, 0, 0, 0, 0, 0), "Too few to judge"),
        ((12, 8, 10, 9, 11, 10), "Ordinary luck"),
        ((21, 8, 8, 8, 8, 7), "1-in-82 luck"),
        ((60, 0, 0, 0, 0, 0), "Very uneven"),
    ],
)
def test_luck_is_put_into_words(faces, words):
    assert verdict(DiceCount(faces)) == words


def test_the_band_is_two_standard_deviations_each_way():
    assert usual(180) == pytest.approx((20, 30, 40))
