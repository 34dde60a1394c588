"""The public Python API: what is here keeps working in every later release. docs/api.md describes it.

It needs the standard library alone. A position is an XGID or a GNUBG ID.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.backgammon.computer import player as computer
from game.backgammon.computer.levels import level_named
from game.backgammon.engine.rollout import DEFAULT_SEED, RolledCube, Rollout
from game.backgammon.formats import ids
from game.backgammon.rules import plays
from game.backgammon.rules.notation import describe
from game.core.dice import Seal
from game.core.errors import BadInput
from game.core.state import Phase, Seat, Setup
from game.core.thinking import drain
from game.cricket.rules.board import WICKET
from game.cricket.rules.options import GAME, MOST_PLAYERS
from game.cricket.rules.state import PLAY, CricketState

__all__ = [
    "BadInput",
    "CricketResult",
    "CubeAction",
    "RatedPlay",
    "RolledOutCube",
    "RolledOutPlay",
    "RolloutResult",
    "cube_action",
    "gnubg_id",
    "legal_plays",
    "play_cricket",
    "rate_plays",
    "rollout",
    "throw",
    "xgid",
]


@dataclass(frozen=True, kw_only=True)
class RatedPlay:
    play: str
    equity: float
    win: float
    win_gammon: float
    lose_gammon: float


@dataclass(frozen=True, kw_only=True)
class CubeAction:
    double: bool
    take: bool


@dataclass(frozen=True, kw_only=True)
class RolledOutPlay(RatedPlay):
    error: float
    loss_error: float
    trials: int


@dataclass(frozen=True, kw_only=True)
class RolledOutCube(CubeAction):
    no_double_equity: float
    no_double_error: float
    take_equity: float
    take_error: float
    win: float
    win_gammon: float
    lose_gammon: float
    trials: int


@dataclass(frozen=True, kw_only=True)
class RolloutResult:
    plays: tuple[RolledOutPlay, ...]
    cube: RolledOutCube | None
    clear: bool


@dataclass(frozen=True, kw_only=True)
class CricketResult:
    finished: bool
    winners: tuple[int, ...]
    runs: tuple[int, ...]
    cards: tuple[tuple[int | Literal["W"], ...], ...]


def xgid(position: str) -> str:
    return ids.xgid(ids.read_id(position))


def gnubg_id(position: str) -> str:
    return ids.gnubg_id(ids.read_id(position))


def legal_plays(position: str) -> list[str]:
    """One for each distinct result; none without dice, or if no move is legal."""
    at = ids.read_id(position)
    found = plays.legal_plays(at.board, at.dice).values() if at.dice else ()
    return [describe(at.board, play) for play in found]


def rate_plays(position: str, *, level: str = "expert") -> list[RatedPlay]:
    """The level's choice first, then the other legal plays from best to worst."""
    at = ids.read_id(position)
    return [
        RatedPlay(
            play=describe(at.board, each.play),
            equity=each.equity,
            win=each.chances.win,
            win_gammon=each.chances.win_gammon,
            lose_gammon=each.chances.lose_gammon,
        )
        for each in drain(computer.choose_play(at, level_named(level)))
    ]


def cube_action(position: str, *, level: str = "expert") -> CubeAction:
    """Whether the player on roll should double, and the other take. Any dice are ignored."""
    verdict = drain(computer.choose_cube(ids.read_id(position), level_named(level)))
    return CubeAction(double=verdict.double, take=verdict.should_take)


def rollout(position: str, *, trials: int | None = None, seed: str | int = DEFAULT_SEED) -> RolloutResult:
    """The best few plays or, without dice, the cube action. By default it takes about ten seconds."""
    at = ids.read_id(position)
    rolled = Rollout(at, trials=trials, seed=str(seed))
    drain(rolled.run())
    found = tuple(
        RolledOutPlay(
            play=describe(at.board, each.play),
            equity=each.equity,
            win=each.chances.win,
            win_gammon=each.chances.win_gammon,
            lose_gammon=each.chances.lose_gammon,
            error=each.error,
            loss_error=each.loss_error,
            trials=each.trials,
        )
        for each in rolled.plays
    )
    return RolloutResult(
        plays=found, cube=_rolled_out(rolled.cube) if rolled.cube else None, clear=rolled.clear
    )


def _rolled_out(cube: RolledCube) -> RolledOutCube:
    verdict = cube.verdict
    return RolledOutCube(
        double=verdict.double,
        take=verdict.should_take,
        no_double_equity=verdict.no_double,
        no_double_error=cube.no_double_error,
        take_equity=verdict.take,
        take_error=cube.take_error,
        win=verdict.chances.win,
        win_gammon=verdict.chances.win_gammon,
        lose_gammon=verdict.chances.lose_gammon,
        trials=cube.trials,
    )


def play_cricket(dice: Iterable[int], *, players: int = 2, plays: int | str = 20) -> CricketResult:
    """A classic match with no toss, until it or the dice end. `plays` may be "all"."""
    if not 1 <= players <= MOST_PLAYERS:
        raise BadInput(f"Dice cricket is for 1 to {MOST_PLAYERS} players, not {players}.")
    seats = tuple(Seat(f"Player {number + 1}", "") for number in range(players))
    state = CricketState.start(Setup(GAME, seats, {"plays": plays}))
    for face in dice:
        if face not in range(1, 7):
            raise BadInput(f"A die shows 1 to 6, not {face!r}.")
        state = state.after(str(face)).after(PLAY)
        if state.phase is Phase.OVER:
            break
    return CricketResult(
        finished=state.phase is Phase.OVER,
        winners=state.winners,
        runs=state.runs,
        cards=tuple(tuple("W" if score == WICKET else score for score in card) for card in state.cards),
    )


def throw(seed: str, number: int, *, dice: int = 2, word: str = "") -> tuple[int, ...]:
    """The faces of a game's nth throw, counted from 1, given its revealed seed and the player's word."""
    if number < 1 or dice < 1:
        raise BadInput("Throws are counted from 1, and have at least one die.")
    return Seal(seed, word).throw(number, dice)
