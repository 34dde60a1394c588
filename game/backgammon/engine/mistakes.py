"""How the weaker levels err: they misjudge plays and cubes a little, and never choose what is plainly bad.

Each misjudgement comes from a hash of the board and score, so the same position gets the same answer.
"""

from hashlib import sha256
from math import sqrt

from game.backgammon.engine.chances import Chances
from game.backgammon.engine.cube import CubeVerdict
from game.backgammon.engine.ranking import RankedPlay
from game.backgammon.rules.board import BAR, Board, borne_off, flip, has_contact, rear_checker
from game.backgammon.rules.position import Position

_PLAUSIBLE_PLAYS = 10
_RACE_BLUR = 0.15
_CUBE_BLUR = 0.8
# A play that looks best, and is by this much, is one that nobody misses.
_OBVIOUS = 0.15
# What people overrate, in units of their blur: a hit, a point in or beside their board, and safety.
_HIT, _POINT, _BLOT = 0.6, 0.5, -0.5


def misjudged_plays(
    position: Position, ranked: list[RankedPlay], blur: float, worst: float
) -> list[RankedPlay]:
    """The plays with the one chosen put first. It loses at most `worst`; `blur` is the usual misjudgement."""
    if not ranked or not blur:
        return ranked
    best, scale = ranked[0], _suspense(ranked[0].chances)
    plausible = ranked[:_PLAUSIBLE_PLAYS]
    contact = has_contact(position.board)
    if not contact:
        # Everybody knows to take checkers off.
        plausible = [each for each in plausible if borne_off(each.board) >= borne_off(best.board)]
        scale *= _RACE_BLUR

    def cost(each: RankedPlay) -> float:
        # The cube or the score can hide a play's faults, but it would look as bad as ever.
        return max(best.equity - each.equity, best.chances.cubeless - each.chances.cubeless)

    def appeal(each: RankedPlay) -> float:
        habit = rule_of_thumb(each.board) if contact else 0
        return scale * blur * (habit + _whim(position, each.board)) - cost(each)

    if all(
        cost(each) > _OBVIOUS and rule_of_thumb(each.board) < rule_of_thumb(best.board)
        for each in plausible[1:]
    ):
        return ranked
    chosen = max((each for each in plausible if cost(each) <= scale * worst), key=appeal)
    return [chosen, *(each for each in ranked if each is not chosen)]


def misjudged_cube(position: Position, verdict: CubeVerdict, blur: float, worst: float) -> CubeVerdict:
    """The verdict of a player who thinks the doubler's game somewhat better or worse than it is."""
    error = _CUBE_BLUR * blur * _whim(position, position.board)
    # A take is for twice the stakes, so it is misjudged by twice as much.
    error = _suspense(verdict.chances) * min(max(error, -worst / 2), worst / 2)
    no_double = verdict.no_double + error
    if verdict.no_double <= verdict.drop:  # Overrating a game makes a rash double, not a wait for a gammon.
        no_double = min(no_double, (verdict.no_double + verdict.drop) / 2)
    return verdict._replace(no_double=no_double, take=verdict.take + 2 * error)


def rule_of_thumb(board: Board) -> float:
    """How good the board after a play looks to somebody who goes by rules of thumb."""
    exposed = board[BAR + 1 - rear_checker(flip(board)) : BAR]
    return _HIT * -board[0] + _POINT * sum(count > 1 for count in board[2:9]) + _BLOT * exposed.count(1)


def _suspense(chances: Chances) -> float:
    """From 1 in an open game down to 0 in a settled one, where any error would look absurd."""
    doubt = max(p * (1 - p) for p in (chances.win, chances.win_gammon / 2, chances.lose_gammon / 2))
    return min(2.5 * sqrt(max(doubt, 0)), 1)


def _whim(position: Position, result: Board) -> float:
    """A number between -3 and 3, spread like a bell with a standard deviation of 1."""
    return sum(sha256(repr((position.board, position.score, result)).encode()).digest()[:3]) / 127.5 - 3
