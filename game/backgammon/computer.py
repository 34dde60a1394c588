"""The computer player: its five levels, and its answer to every decision."""

from typing import NamedTuple

from game.backgammon.engine import DEEPEST, CubeVerdict, RankedPlay, judge_cube, rank_plays
from game.backgammon.engine.mistakes import misjudged_cube, misjudged_plays
from game.backgammon.engine.resigning import is_enough, resignation
from game.backgammon.notation import ACCEPT, BEAVER, DOUBLE, DROP, NO_MOVE, REJECT, TAKE, play_action, resign
from game.backgammon.position import Position
from game.backgammon.state import GameState
from game.core.errors import BadInput
from game.core.state import THROW, Action
from game.core.thinking import Thinking


class Level(NamedTuple):
    key: str
    name: str
    suits: str
    depth: int = 0
    """Rolls of look-ahead."""
    blur: float = 0
    """How far out its idea of a play's equity usually is."""
    worst: float = 0
    """The most equity that it will give up with one decision."""


LEVELS = (
    Level("beginner", "Beginner", "For children, and anyone learning the moves", blur=0.22, worst=0.35),
    Level("casual", "Casual", "For a friendly game, if you play now and then", blur=0.12, worst=0.28),
    Level("intermediate", "Intermediate", "For regulars who know the openings", blur=0.075, worst=0.2),
    Level("advanced", "Advanced", "For club and tournament players", blur=0.035, worst=0.12),
    Level("expert", "Expert", "For those who want a world-class test", depth=DEEPEST),
)
DEFAULT_LEVEL = "casual"


def level_named(key: str) -> Level:
    for level in LEVELS:
        if level.key == key:
            return level
    raise BadInput(
        f"There is no level {key[:40]!r}. The levels are {', '.join(each.key for each in LEVELS)}."
    )


def choose_play(position: Position, level: Level) -> Thinking[list[RankedPlay]]:
    """Every legal play with its true equity: the level's choice first, then the rest from best to worst."""
    ranked = yield from rank_plays(position, level.depth)
    return misjudged_plays(position, ranked, level.blur, level.worst)


def choose_cube(position: Position, level: Level) -> Thinking[CubeVerdict]:
    """The cube decision as the level sees it."""
    return misjudged_cube(position, (yield from judge_cube(position, level.depth)), level.blur, level.worst)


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
        verdict = yield from choose_cube(position, player)
        return BEAVER if verdict.should_beaver else TAKE if verdict.should_take else DROP
    if not getattr(state, "refused", False) and (value := (yield from resignation(position))):
        return resign(value)
    if position.may_double and (yield from choose_cube(position, player)).double:
        return DOUBLE
    return THROW
