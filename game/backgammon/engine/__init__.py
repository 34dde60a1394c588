"""The backgammon engine. It is given positions and nothing else; docs/engine.md says how it works.

Depth is the rolls of look-ahead, from 0 to DEEPEST. Every function may raise EngineUnavailable.
Rollouts throw dice of their own, so they are imported from `rollout`, which the computer player never does.
"""

from game.backgammon.engine.chances import Chances
from game.backgammon.engine.cube import CubeVerdict, Evaluation, evaluate, judge_cube, match_chance
from game.backgammon.engine.files import EngineUnavailable
from game.backgammon.engine.loading import load
from game.backgammon.engine.ranking import DEEPEST, RankedPlay, rank_plays

__all__ = [
    "DEEPEST",
    "Chances",
    "CubeVerdict",
    "EngineUnavailable",
    "Evaluation",
    "RankedPlay",
    "evaluate",
    "judge_cube",
    "load",
    "match_chance",
    "rank_plays",
]
