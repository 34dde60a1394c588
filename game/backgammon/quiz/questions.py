"""Questions for the cube quiz: positions from the engine's games against itself, at chosen scores."""

from dataclasses import replace
from enum import Enum
from random import Random

from game.backgammon.engine import DEEPEST, CubeVerdict, judge_cube, rank_plays
from game.backgammon.rules.board import win_value
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import Advice, advise
from game.backgammon.tutor.score import at_score
from game.core.thinking import Thinking

CLEAR = 0.04
"""Both the double and its answer are right by at least this much."""
_PLAIN = 0.3
"""Unless one of them is closer than this, nobody would need to think."""
_OPENING_TURNS = 6
_PATIENCE = 2
"""Games searched for the answer that was drawn, before any answer will do."""


class CubeAnswer(Enum):
    NO_DOUBLE = "no-double"
    TAKE = "double-take"
    DROP = "double-drop"
    TOO_GOOD = "too-good"


def right_action(cube: CubeVerdict) -> CubeAnswer:
    if cube.double:
        return CubeAnswer.TAKE if cube.should_take else CubeAnswer.DROP
    return CubeAnswer.NO_DOUBLE if cube.should_take else CubeAnswer.TOO_GOOD


def find_question(chance: Random) -> Thinking[Advice]:
    """The deepest advice on a cube decision that is clear, but not plain. Raises EngineUnavailable."""
    (wanted,) = chance.choices(list(CubeAnswer), (3, 4, 3, 1))
    games = 0
    while True:
        games += 1
        if advice := (yield from _search_a_game(chance, wanted if games <= _PATIENCE else None)):
            return advice


def _search_a_game(chance: Random, wanted: CubeAnswer | None) -> Thinking[Advice | None]:
    position, turns = Position(), 0
    while True:
        thrown = replace(position, dice=(chance.randint(1, 6), chance.randint(1, 6)))
        plays = yield from rank_plays(thrown, 0)
        board = plays[0].board if plays else position.board
        if win_value(board):
            return None
        position, turns = position.passed(board), turns + 1
        if turns < _OPENING_TURNS:
            continue
        asked = _with_stakes(chance, replace(position, mover=0))
        if _suits((yield from judge_cube(asked, 0)), wanted):
            advice = yield from advise(asked, DEEPEST)
            if advice.cube and _suits(advice.cube, None):
                return advice


def _with_stakes(chance: Random, position: Position) -> Position:
    """A third are for money, and a fifth are redoubles."""
    if chance.random() < 1 / 5:
        position = replace(position, cube=2, owner=Owner.MOVER)
    if chance.random() < 1 / 3:
        return position
    needs = (chance.randint(position.cube + 1, 7) for _ in range(2))
    return at_score(replace(position, length=7), *needs)


def _suits(cube: CubeVerdict, wanted: CubeAnswer | None) -> bool:
    if not cube.double and cube.should_take and cube.no_double > cube.drop - CLEAR:
        return False  # Too good, or nearly, and yet a take: two of the answers would fit.
    closest = min(abs(cube.doubled - cube.no_double), abs(cube.take - cube.drop))
    return CLEAR <= closest <= _PLAIN and wanted in (None, right_action(cube))
