"""The backgammon engine. It is given positions and nothing else; docs/engine.md says how it works.

Depth is the rolls of look-ahead, from 0 to DEEPEST. Every function may raise EngineUnavailable.
"""

from game.backgammon.engine.chances import Chances
from game.backgammon.engine.cube import CubeVerdict, Evaluation, evaluate, judge_cube, match_chance
from game.backgammon.engine.files import EngineUnavailable
from game.backgammon.engine.loading import load
from game.backgammon.engine.ranking import DEEPEST, RankedPlay, rank_plays
from game.backgammon.engine.rollout import RolledCube, RolledPlay, Rollout

__all__ = [
    "DEEPEST",
    "Chances",
    "CubeVerdict",
    "EngineUnavailable",
    "Evaluation",
    "RankedPlay",
    "RolledCube",
    "RolledPlay",
    "Rollout",
    "evaluate",
    "judge_cube",
    "load",
    "match_chance",
    "rank_plays",
]
