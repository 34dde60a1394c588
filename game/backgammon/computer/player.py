"""The computer player: a level's answer to every decision."""

from game.backgammon.computer.levels import Level, level_named
from game.backgammon.engine import CubeVerdict, RankedPlay, judge_cube, rank_plays
from game.backgammon.engine.mistakes import misjudged_cube, misjudged_plays
from game.backgammon.engine.resigning import is_enough, resignation
from game.backgammon.rules.notation import (
    ACCEPT,
    BEAVER,
    DOUBLE,
    DROP,
    NO_MOVE,
    REJECT,
    TAKE,
    play_action,
    resign,
)
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.core.state import THROW, Action
from game.core.thinking import Thinking


def choose_play(position: Position, level: Level) -> Thinking[list[RankedPlay]]:
    """Every legal play with its true equity: the level's choice first, then the rest from best to worst."""
    ranked = yield from rank_plays(position, level.depth)
    return misjudged_plays(position, ranked, level.blur, level.worst)


def choose_cube(position: Position, level: Level, *, hurry: bool = False) -> Thinking[CubeVerdict]:
    """The cube decision as the level sees it. `hurry` is for when the figures will not be shown."""
    verdict = yield from judge_cube(position, level.depth, hurry=hurry)
    return misjudged_cube(position, verdict, level.blur, level.worst)


def decide(state: GameState, level: str) -> Thinking[Action]:
    """The action of the seat in turn, or THROW. The same state and level always get the same answer."""
    position, player = state.position, level_named(level)
    if state.resignation:
        return ACCEPT if (yield from is_enough(position, state.resignation)) else REJECT
    if state.opening:
        return THROW
    if position.dice:
        plays = yield from choose_play(position, player)
        return play_action(plays[0].play) if plays else NO_MOVE
    if position.doubled:
        verdict = yield from choose_cube(position, player, hurry=True)
        return BEAVER if verdict.should_beaver else TAKE if verdict.should_take else DROP
    if not state.refused and (value := (yield from resignation(position))):
        return resign(value)
    if position.may_double and (yield from choose_cube(position, player, hurry=True)).double:
        return DOUBLE
    return THROW
