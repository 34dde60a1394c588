from game.backgammon.rules.notation import action_play
from game.backgammon.words import play_in_words, spoken_play
from tests.backgammon.positions import board

THREE_ON_THE_BAR = board({25: 3, 13: 2}, {10: 1})


def test_checkers_that_move_alike_are_named_once():
    play = action_play("y3y3y3m3")
    assert play_in_words(THREE_ON_THE_BAR, play) == (
        "Move 3 checkers from the bar to 22 and a checker from 13 to 10, hitting on 10."
    )
    assert spoken_play(THREE_ON_THE_BAR, play) == "bar to 22, 3 times; 13 to 10, hitting on 10"


def test_bearing_off_is_said_as_such():
    assert play_in_words(board({6: 2}), action_play("f6f2")) == (
        "Move a checker from 6 to 4 and a checker off from 6."
    )
