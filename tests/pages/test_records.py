from dataclasses import replace

from game.catalog import RULES
from game.core.state import Seat
from game.pages.records import RecordsPage
from tests.store.support import app_with, history
from tools.trials.games import ANN, BOB, CLASSIC, CRICKET, played

CAT, EXPERT = Seat("Cat", "white"), Seat("Computer", "ebony", "expert")


def records_of(name, *matches):
    driver = app_with(*matches)
    driver.tap("History")
    driver.tap("Records")
    driver.tap(f"Records of {name}")
    return driver


def names(driver):
    return {seat.name for summary in history(driver.app.library) for seat in summary.seats}


def rename(driver, name):
    driver.tap("Rename")
    driver.type(name)
    driver.tap("Done")


def test_a_players_page_has_scores_rivals_levels_and_ratings():
    cricket = played(CRICKET, 1)
    games = [played(replace(CLASSIC, seats=(ANN, EXPERT)), seed) for seed in (2, 3)]
    driver = app_with(cricket, *games)
    for game, rating in zip(games, (12, 7), strict=True):
        driver.app.library.rate(game.id, [rating, 1])
    driver.open(RecordsPage(driver.app))
    driver.tap("Records of Ann")
    innings = cricket.records[0].replay(RULES["cricket"])
    won = sum(game.records[0].replay(RULES["backgammon"]).result().winners == (0,) for game in games)
    assert f"{innings.runs[0]} runs" in driver.words
    assert f"Bob {'1 won, 0' if innings.winners == (0,) else '0 won, 1'} lost" in driver.words
    assert f"Expert {won} won, {2 - won} lost" in driver.words
    assert "average 9.5" in driver.words


def test_a_new_name_reaches_the_pages_below():
    driver = records_of("Ann", played(CRICKET, 1))
    rename(driver, "Anne")
    assert driver.top.title == "Anne"
    driver.key("escape")
    assert driver.can("Records of Anne")
    driver.key("escape")
    assert "Anne v Bob" in driver.words


def test_a_rivals_name_is_refused_and_a_strangers_joins_the_records():
    driver = records_of("Ann", played(CRICKET, 1), played(replace(CRICKET, seats=(CAT, BOB)), 2))
    rename(driver, "Bob")
    assert "has played against Bob" in driver.words
    driver.tap("Cancel")
    rename(driver, "Cat")
    assert names(driver) == {"Ann", "Bob", "Cat"}
    driver.tap("Join")
    assert names(driver) == {"Bob", "Cat"}
    assert "2 Played" in driver.words


def test_deleting_a_player_deletes_their_matches_alone():
    driver = records_of("Ann", played(CRICKET, 1), played(replace(CRICKET, seats=(CAT, BOB)), 2))
    driver.tap("Delete this player")
    driver.tap("Delete")
    assert names(driver) == {"Bob", "Cat"}
    assert isinstance(driver.top, RecordsPage)
    assert not driver.can("Records of Ann")
