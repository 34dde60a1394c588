from dataclasses import replace

import pytest

from game.backgammon.formats.mat import write_mat
from game.catalog import RULES
from game.core.state import Seat
from game.core.thinking import drain
from game.host.base import FileOpened
from game.pages.records.page import RecordsPage
from game.store.careers import careers
from tests.store.support import app_with, history
from tools.trials.games import ANN, BOB, CLASSIC, CRICKET, MATCH, played

CAT, EXPERT = Seat("Cat", "white"), Seat("Computer", "ebony", "expert")


def player(driver, name):
    """The id of their row in Records."""
    return next((id for id, control in driver.controls.items() if control.offer.label == name), "")


def records_of(name, *matches):
    driver = app_with(*matches)
    driver.tap("history")
    driver.tap("records")
    driver.tap(player(driver, name))
    return driver


def names(driver):
    return {seat.name for summary in history(driver.app.library) for seat in summary.seats}


def rename(driver, name):
    driver.tap("rename")
    driver.type(name)
    driver.tap("done")


def test_a_players_page_has_scores_rivals_levels_and_ratings():
    cricket = played(CRICKET, 1)
    games = [played(replace(CLASSIC, seats=(ANN, EXPERT)), seed) for seed in (2, 3)]
    driver = app_with(cricket, *games)
    for game, rating in zip(games, (12, 7), strict=True):
        driver.app.library.rate(game.id, [rating, 1])
    driver.app.routes.records()
    driver.settle()
    driver.tap(player(driver, "Ann"))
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
    assert driver.can(player(driver, "Anne"))
    driver.key("escape")
    assert "Anne v Bob" in driver.words


def test_a_rivals_name_is_refused_and_a_strangers_joins_the_records():
    driver = records_of("Ann", played(CRICKET, 1), played(replace(CRICKET, seats=(CAT, BOB)), 2))
    rename(driver, "Bob")
    assert "has played against Bob" in driver.words
    driver.tap("cancel")
    rename(driver, "Cat")
    assert names(driver) == {"Ann", "Bob", "Cat"}
    driver.tap("confirm")
    assert names(driver) == {"Bob", "Cat"}
    assert "2 Played" in driver.words


def test_deleting_a_player_deletes_their_matches_alone():
    driver = records_of("Ann", played(CRICKET, 1), played(replace(CRICKET, seats=(CAT, BOB)), 2))
    driver.tap("delete-this-player")
    driver.tap("confirm")
    assert names(driver) == {"Bob", "Cat"}
    assert isinstance(driver.top, RecordsPage)
    assert not driver.can(player(driver, "Ann"))


def test_an_imported_name_has_records_only_once_the_player_claims_it():
    won = played(replace(MATCH, seats=(Seat("Zoë", "ivory"), Seat("Computer", "ebony"))), 1)
    driver = app_with()
    driver.send(FileOpened("won.mat", write_mat(won).encode()))
    driver.settle()
    driver.app.routes.records()
    driver.settle()
    assert "No records yet" in driver.words
    driver.tap("imported-names")
    assert "Computer" not in driver.words
    driver.tap("name:1")
    driver.tap("done")
    assert [row.offer.label for id, row in driver.controls.items() if id.startswith("player:")] == ["Zoë"]
    driver.tap(player(driver, "Zoë"))
    rename(driver, "Zo")
    driver.key("escape")
    assert driver.can(player(driver, "Zo"))


ONE_GAME_OF_SEVEN = """ 7 point match

 Game 1
 Ann : 0                         Bob : 0
  1) 31: 8/5 6/5                 64: 24/14
  2)  Doubles => 2                Drops
      Wins 1 point
"""


@pytest.mark.parametrize(
    ("length", "headline", "count"), [(7, "Not played out", 1), (1, "Ann wins the match", 2)]
)
def test_an_imported_match_counts_and_is_headed_as_won_only_if_it_was(length, headline, count):
    driver = app_with(played(CLASSIC, 1))
    driver.send(FileOpened("one.mat", ONE_GAME_OF_SEVEN.replace("7", str(length)).encode()))
    driver.settle()
    listed = history(driver.app.library)
    assert drain(careers(listed, RULES))["Ann"]["backgammon"].matches == count
    driver.app.routes.history()
    driver.settle()
    driver.tap(listed[0].id)
    assert headline in driver.words
