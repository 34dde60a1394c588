import pytest

from game.backgammon.tutor.settings import BLUNDER
from game.core.record import Match, Record
from game.core.state import Setup
from tools import review_comparison
from tools.examiner import gnubg

from .cases import ANN, BOB, SHORT_GAME


def test_the_limit_is_the_larger_of_a_share_and_a_point():
    pairs = (4.9, 4), (5.1, 4), (22.9, 20), (16.9, 20)
    assert [review_comparison.agrees(*pair) for pair in pairs] == [True, False, True, False]


@pytest.mark.skipif(not gnubg.program(), reason="needs GNU Backgammon")
def test_both_programs_find_the_same_blunders_in_the_same_places():
    actions = (*SHORT_GAME[:-2], "double", "drop")
    match = Match((Record(Setup("backgammon", (ANN, BOB), {"mode": "match", "length": 7}), actions),))
    with gnubg.running() as program:
        ours, theirs = review_comparison.ours(match), review_comparison.theirs(program, match)
    blunders = [{key for key, cost in each.costs.items() if cost >= 3 * BLUNDER} for each in (ours, theirs)]
    assert blunders[0] == blunders[1]
    assert len(blunders[0]) == 4
    assert sum(theirs.costs.values()) == pytest.approx(sum(tally.lost for tally in theirs.tallies), abs=0.01)
