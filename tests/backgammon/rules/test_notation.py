import pytest

from game.backgammon.rules import notation
from game.backgammon.rules.board import OPENING
from game.backgammon.rules.notation import action_play, describe, play_action
from game.backgammon.rules.plays import Step, legal_plays
from game.core.errors import IllegalAction
from game.core.state import faces_of, lots_of
from tests.backgammon.positions import board, generated


@pytest.mark.parametrize(
    ("start", "steps", "words"),
    [
        (OPENING, [(6, 1), (8, 3)], "8/5 6/5"),
        (OPENING, [(24, 6), (18, 5)], "24/13"),
        (board({24: 1}, {18: 1}), [(24, 6), (18, 5)], "24/18*/13"),
        (board({25: 2}, {22: 1}), [(25, 3), (25, 3)], "bar/22*(2)"),
        (board({6: 2}), [(6, 3), (3, 3), (6, 3), (3, 3)], "6/off(2)"),
        (board({8: 1, 6: 1}, {5: 1}), [(8, 3), (6, 1)], "8/5* 6/5"),
        (board({10: 2}, {8: 1}), [(10, 2), (10, 2), (8, 2), (6, 2)], "10/8*/4 10/8"),
        (board({10: 2}, {8: 1}), [(10, 2), (10, 2), (8, 2), (8, 2)], "10/8*/6(2)"),
        (board({10: 2}, {8: 1, 6: 1}), [(10, 2), (8, 2), (10, 2), (8, 2)], "10/8*/6*(2)"),
        (board({13: 2}, {7: 1}), [(13, 6), (13, 5)], "13/8 13/7*"),
        (OPENING, [], "no move"),
    ],
)
def test_a_play_is_described_in_standard_notation(start, steps, words):
    assert describe(start, tuple(Step(*step) for step in steps)) == words


def test_the_stored_forms_never_change():
    assert play_action((Step(25, 3), Step(1, 6))) == "y3a6"
    assert play_action(()) == "-"
    assert (notation.DOUBLE, notation.TAKE, notation.DROP) == ("double", "take", "drop")
    assert (notation.BEAVER, notation.RACCOON) == ("beaver", "raccoon")
    assert (notation.resign(2), notation.ACCEPT, notation.REJECT) == ("resign:2", "accept", "reject")
    assert (notation.resign(3, 1), notation.declare(1, 4)) == ("resign:3,1", "declare:1,4")
    assert notation.place(OPENING) == "place:0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0"


def test_a_stored_play_reads_back_and_never_looks_like_chance():
    for start, dice in generated(2, 60):
        for play in [(), *legal_plays(start, dice).values()]:
            action = play_action(play)
            assert action_play(action) == play
            assert not faces_of(action) and not lots_of(action)


@pytest.mark.parametrize("text", ["", "h", "h7", "z1", "h3f1\n", "a1" * 5, "take", "31"])
def test_other_text_is_not_a_play(text):
    with pytest.raises(IllegalAction):
        action_play(text)
