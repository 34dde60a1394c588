from game.backgammon.rules.position import Position
from tests.backgammon.review.test_review import reviewing
from tests.backgammon.tutor.brute_force import board
from tests.backgammon.tutor.cases import match_from
from tools.driver import SIZES


def test_the_move_on_show_stays_in_view_when_the_list_changes_its_height():
    forced = Position(board({1: 15}, {1: 15}), max_cube=1)
    driver = reviewing(match_from(forced, *("21", "a2a1") * 14), "laptop")
    for _ in range(13):
        driver.key("right")
    for size in ("tablet", "tablet-upright", "laptop"):
        driver.resize(SIZES[size])
        control = driver.controls["move-13"]
        assert control.offer.chosen and control.reach.h >= control.box.h - 1, size
