import pytest

from game.backgammon.practice.page import PracticePage
from game.backgammon.progress.chart import Dots
from game.backgammon.review.page import ReviewPage
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Kind
from game.backgammon.tutor.leaks import GamePlan, LeakTopic, topic_of, write_digest
from game.backgammon.tutor.rating import Tally
from game.core.record import Match, Record
from game.core.state import Setup
from tests.backgammon.tutor.brute_force import board
from tests.backgammon.tutor.cases import ANN, BLUNDER_31, COMPUTER, short_match
from tools.driver import SIZES, Driver

PRIMES, RACES = LeakTopic(GamePlan.PRIME, Kind.PLAY), LeakTopic(GamePlan.RACE, Kind.DOUBLE)
OPENING, BEAR_OFF = LeakTopic(GamePlan.OPENING, Kind.PLAY), LeakTopic(GamePlan.BEAR_OFF, Kind.PLAY)
SCATTERED = {24: 2, 13: 3, 8: 2, 6: 4, 3: 2, 2: 2}


@pytest.mark.parametrize(
    ("own", "theirs", "plan"),
    [
        ({24: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 5, 8: 3, 6: 5}, GamePlan.OPENING),
        (SCATTERED, SCATTERED, GamePlan.MIDDLE),
        (SCATTERED, {25: 1, 13: 5, 8: 3, 6: 6}, GamePlan.BLITZ),
        ({24: 2, 7: 3, 6: 4, 5: 3, 4: 3}, {24: 2, 13: 5, 8: 3, 6: 5}, GamePlan.PRIME),
        ({20: 2, 8: 5, 6: 8}, {13: 5, 8: 4, 6: 6}, GamePlan.HOLDING),
        ({13: 5, 8: 4, 6: 6}, {20: 2, 8: 5, 6: 8}, GamePlan.COMING_HOME),
        ({10: 5, 6: 10}, {6: 15}, GamePlan.RACE),
        ({6: 15}, {10: 5, 6: 10}, GamePlan.BEAR_OFF),
    ],
)
def test_each_kind_of_position_is_known_from_the_side_that_must_choose(own, theirs, plan):
    assert topic_of(Position(board(own, theirs), (3, 1))) == (plan, Kind.PLAY)
    assert topic_of(Position(board(theirs, own), doubled=True)) == (plan, Kind.ANSWER)


def progress_after(matches, digests, size="laptop"):
    driver = Driver(SIZES[size])
    for match in matches:
        driver.app.library.save(match)
    for match, losses in zip(matches, digests, strict=False):
        driver.app.library.room.reviews.write(match.id, None, write_digest([losses, {}], "0"))
    for name in ("records", "player:1", "progress"):
        driver.tap(name)
    return driver


def test_the_three_biggest_leaks_come_first_and_open_their_own_puzzles():
    first = {PRIMES: Tally(10, 0.3, 2, 1), RACES: Tally(2, 0.4, 0, 2), BEAR_OFF: Tally(20, 0.05, 1)}
    second = {PRIMES: Tally(10, 0.2, 0, 1), OPENING: Tally(5, 0.05 + 0.01, 1)}
    driver = progress_after([short_match((ANN, COMPUTER)) for _ in range(2)], [first, second])
    labels = [driver.controls[f"leak-{number}"].offer.label for number in (1, 2, 3)]
    assert labels == ["Primes · Checker play", "Races · Doubling", "The opening · Checker play"]
    assert "50% of what you gave away · 4 mistakes · PR 12.5" in driver.words and not driver.can("leak-4")
    assert "6.8 over the latest 2 matches" in driver.words and "100.0 in 1 match" in driver.words
    driver.tap("leak-1")
    assert isinstance(driver.top, PracticePage) and driver.top.title == labels[0]


def test_a_dot_opens_its_match():
    matches = [short_match((ANN, COMPUTER)) for _ in range(3)]
    driver = progress_after(matches, [{OPENING: Tally(5, lost, 1)} for lost in (0.1, 0.3, 0.2)])
    pads = (driver.app.window.targets.at((400, y)) for y in range(0, 720, 20))
    centre = next(pad for pad in pads if isinstance(pad, Dots)).centres[matches[1].id]
    driver.tap(centre, settle=False)
    assert isinstance(driver.top, ReviewPage) and driver.top.work.match.id == matches[1].id


def test_matches_from_before_can_be_rated_from_the_page():
    record = Record(Setup("backgammon", (ANN, COMPUTER), {}), ("31", BLUNDER_31, "resign:1", "accept"))
    driver = progress_after([Match((record,))], [], "phone")
    assert "No rated matches yet" in driver.words
    driver.tap("rate-more")
    assert driver.controls["leak-1"].offer.label == OPENING.name and not driver.can("rate-more")
