"""How the weaker levels err: they misjudge plays and cubes a little, and never choose what is plainly bad.

Each misjudgement comes from a hash of the position, so a level always plays a position the same way.
"""

from hashlib import sha256
from math import sqrt

from game.backgammon.board import borne_off, has_contact
from game.backgammon.engine.chances import Chances
from game.backgammon.engine.cube import CubeVerdict
from game.backgammon.engine.ranking import RankedPlay
from game.backgammon.position import Position

_PLAUSIBLE_PLAYS = 8
_RACE_BLUR = 0.15
_CUBE_BLUR = 0.6


def misjudged_plays(
    position: Position, ranked: list[RankedPlay], blur: float, worst: float
) -> list[RankedPlay]:
    """The plays with the one chosen put first. It loses at most `worst`; `blur` is the usual misjudgement."""
    if not ranked or not blur:
        return ranked
    best, scale = ranked[0], _suspense(ranked[0].chances)
    plausible = ranked[:_PLAUSIBLE_PLAYS]
    if not has_contact(position.board):
        # Everybody knows to take checkers off.
        plausible = [each for each in plausible if borne_off(each.board) >= borne_off(best.board)]
        scale *= _RACE_BLUR
    plausible = [each for each in plausible if each.equity >= best.equity - scale * worst]
    chosen = max(plausible, key=lambda each: each.equity + scale * blur * _whim(position.board, each.board))
    return [chosen, *(each for each in ranked if each is not chosen)]


def misjudged_cube(position: Position, verdict: CubeVerdict, blur: float) -> CubeVerdict:
    """The verdict of a player who thinks the doubler's game somewhat better or worse than it is."""
    error = _CUBE_BLUR * blur * _suspense(verdict.chances) * _whim(position.board)
    no_double = verdict.no_double + error
    if verdict.no_double <= verdict.drop:  # Overrating a game makes a rash double, not a wait for a gammon.
        no_double = min(no_double, (verdict.no_double + verdict.drop) / 2)
    return verdict._replace(no_double=no_double, take=verdict.take + 2 * error)


def _suspense(chances: Chances) -> float:
    """From 1 in an open game down to 0 in a settled one, where any error would look absurd."""
    doubt = max(p * (1 - p) for p in (chances.win, chances.win_gammon / 2, chances.lose_gammon / 2))
    return 2 * sqrt(max(doubt, 0))


def _whim(*boards: tuple[int, ...]) -> float:
    """A number between -3 and 3, spread like a bell with a standard deviation of 1."""
    return sum(sha256(repr(boards).encode()).digest()[:3]) / 127.5 - 3
