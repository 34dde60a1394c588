"""A play chosen from a list, or typed."""

import pytest

from game.backgammon.rules.board import OPENING
from game.backgammon.rules.notation import describe
from game.backgammon.rules.plays import after_play, legal_plays
from game.backgammon.table.play_list import typed_play
from game.core.errors import BadInput
from game.host.base import Typed
from tests.backgammon.table.sitting import sit


@pytest.mark.parametrize("typed", ["8/5 6/5", "6-5, 8-5", "8 5 6 5", " 8 5, 6/5 "])
def test_a_play_may_be_typed_in_several_ways(typed):
    assert describe(OPENING, typed_play(OPENING, (3, 1), typed)) == "8/5 6/5"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "not a play"), ("8 5 6", "not a play"), ("8/5", "not a legal play of 3-1"), ("13/12 8/5", "legal")],
)
def test_what_is_not_a_whole_legal_play_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        typed_play(OPENING, (3, 1), typed)


def test_the_list_has_every_legal_play_and_each_can_be_typed_back():
    d = sit(actions=("31", "h3f1", "22"))
    board = d.referee.state.position.board
    d.key("l")
    while d.can("more-plays"):
        d.tap("more-plays")
    labels = [control.offer.label for name, control in d.controls.items() if name.startswith("play-")]
    assert len(labels) > 30
    assert sorted(after_play(board, typed_play(board, (2, 2), label)) for label in labels) == sorted(
        legal_plays(board, (2, 2))
    )


def test_a_chosen_play_is_made():
    d = sit(actions=("31",))
    d.tap("more")
    d.tap("choose-a-play")
    assert d.controls["play-1"].offer.label.startswith("24/")
    d.tap(next(name for name, control in d.controls.items() if control.offer.label == "8/5 6/5"))
    assert d.referee.record.actions[1] in ("h3f1", "f1h3")


def test_a_slip_in_typing_can_be_put_right():
    d = sit(actions=("31",))
    d.key("l")
    d.tap("type-a-play")
    d.send(Typed("8/4 6/5", entered=True))
    assert "not a legal play" in d.host.announced[-1]
    d.send(Typed("8/5 6/5", entered=True))
    d.settle()
    assert d.referee.record.actions[1] in ("h3f1", "f1h3") and not d.top.floats
