"""The scorecard, and the choices for a new match."""

import pytest

from game.backgammon import settings
from game.backgammon.board_game import BOARD_GAME
from game.backgammon.rules.position import Owner
from game.core.record import Match, Record
from game.core.state import Setup
from tests.backgammon.positions import SEATS, board
from tests.backgammon.table.sitting import at, driver, sit, sit_at


def test_the_options_make_the_match_that_is_played():
    d = driver()
    for label in ("change:backgammon", "game:match", "points-to-win:more", "touch-move", "play"):
        d.tap(label)
    assert d.referee.state.position.length == 6
    assert BOARD_GAME.describe(d.referee.record.setup) == "Match to 6, touch-move"


def test_a_money_session_may_have_the_jacoby_rule_and_beavers():
    d = driver()
    for label in ("change:backgammon", "game:money", "jacoby-rule", "beavers", "play"):
        d.tap(label)
    position = d.referee.state.position
    assert (position.length, position.jacoby, position.beavers) == (0, True, True)


def test_a_setting_changed_in_the_middle_of_a_turn_takes_effect_at_once():
    d = sit(actions=("31",))
    before = at(d, 1)
    for label in ("more", "settings", "home-board:left", "back"):
        d.tap(label)
    assert d.app.settings[settings.HOME_SIDE] == "left"
    assert at(d, 1)[0] < before[0]


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ({"jacoby": True}, "1 point under the Jacoby rule"),
        ({"cube": 4, "owner": Owner.MOVER}, "8 points, with the cube at 4"),
        ({"length": 2}, "Ann wins the match"),
    ],
)
def test_the_scorecard_explains_the_points(position, said):
    d = sit_at(board({1: 1}, {19: 15}), (2, 1), **position)
    d.tap(at(d, 1))
    d.tap("done")
    if d.can("scorecard"):
        d.tap("scorecard")
    assert said in d.words
    assert "Gammon" in d.words


def test_a_long_session_lists_its_latest_games_and_opens_any_of_them():
    def dropped(game):
        options = {"mode": "money", "score": (0, game)}
        return Record(
            Setup("backgammon", SEATS, options), ("31", "h3f1" if game else "x3x1", "double", "drop")
        )

    d = driver("laptop")
    d.open(BOARD_GAME.scorecard(d.app, d.app.library, Match(tuple(map(dropped, range(20))))))
    assert "0–20" in d.words
    assert "game-1" not in d.controls
    d.tap("earlier-games")
    d.tap("game-1")
    d.top.scroll.offset = 0
    d.app.refresh()
    assert "24/23 24/21" in d.words
