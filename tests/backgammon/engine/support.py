"""Short ways to ask the engine."""

from game.backgammon.engine import judge_cube, rank_plays
from game.backgammon.rules.board import borne_off, flip
from game.backgammon.rules.notation import describe
from game.backgammon.rules.position import Position
from game.core.thinking import drain
from tests.backgammon.positions import board, generated

CLOSED_BOARD = dict.fromkeys(range(1, 7), 2)
START = {24: 2, 13: 5, 8: 3, 6: 5}
# 100, 110 and 121 pips.
RACE = {4: 2, 5: 3, 6: 4, 7: 2, 8: 1, 9: 1, 11: 2}
CLOSE = {4: 2, 5: 3, 6: 4} | dict.fromkeys(range(8, 14), 1)
FAR = {5: 2, 6: 4, 8: 3, 9: 2, 10: 1, 11: 1, 12: 2}
# Both sides, with two checkers shut out and a gammon likely.
SHUT_OUT = CLOSED_BOARD | {7: 1, 8: 2}, {25: 2, 13: 4, 8: 4, 6: 5}


def sides(mine, theirs):
    """Each side's checkers by its own points."""
    return board(mine, {25 - point: count for point, count in theirs.items()})


def ranked(mine, theirs, dice, depth=1, **terms):
    return drain(rank_plays(Position(sides(mine, theirs), dice, **terms), depth))


def best(mine, theirs, dice, depth=1, **terms):
    return describe(sides(mine, theirs), ranked(mine, theirs, dice, depth, **terms)[0].play)


def cube(mine, theirs, depth=1, **terms):
    return drain(judge_cube(Position(sides(mine, theirs), **terms), depth))


def away(mine, theirs, **terms):
    """The terms of a match in which each side needs so many more points."""
    length = max(mine, theirs) + 1
    return {"length": length, "score": (length - mine, length - theirs), **terms}


def in_play(seed, count):
    """Generated boards, from either side, on which both sides still have checkers."""
    boards = (flip(each) if number % 2 else each for number, (each, _) in enumerate(generated(seed, count)))
    return [each for each in boards if max(borne_off(each), borne_off(flip(each))) < 15]
