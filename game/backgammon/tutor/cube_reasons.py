"""Why to double or wait, and why to take or drop, as facts. `cube_words` says them."""

from enum import Enum, auto

from game.backgammon.engine import CubeVerdict
from game.backgammon.rules.board import flip, has_contact, pip_count
from game.backgammon.rules.notation import BEAVER, DOUBLE, TAKE
from game.backgammon.rules.position import Owner
from game.backgammon.tutor.advice import TIE, Advice, Kind

WORTH_A_MENTION = 0.1
"""The chance of a gammon that is."""


class CubeReason(Enum):
    """Each is true of the player who must choose."""

    LEADS_RACE = auto()
    TRAILS_RACE = auto()
    LEVEL_RACE = auto()
    WINS = auto()
    WINS_GAMMONS = auto()
    LOSES_GAMMONS = auto()

    NO_REASON_TO_WAIT = auto()
    CASHES = auto()
    RAISES_STAKES = auto()
    NOTHING_TO_LOSE = auto()
    JACOBY = auto()
    TOO_GOOD = auto()
    AS_GOOD_AS_A_DROP = auto()
    UNDERDOG = auto()
    TOO_SOON = auto()
    KEEPS_THE_CUBE = auto()

    BEAVER = auto()
    TAKE_IN_MATCH = auto()
    DROP_IN_MATCH = auto()
    TAKE_LOSES_LESS = auto()
    TAKE_GAINS = auto()
    DROP_LOSES_LESS = auto()


def cube_reasons(advice: Advice) -> list[CubeReason]:
    """Where the game stands, and then why the best action follows."""
    return [_standing(advice), *(_answer(advice) if advice.kind is Kind.ANSWER else _double(advice))]


def is_too_good(cube: CubeVerdict) -> bool:
    return cube.take >= cube.drop and cube.no_double > cube.drop + TIE


def race_lead(advice: Advice) -> int:
    """In pips, for the player who must choose."""
    board = advice.position.for_decider.board
    return pip_count(flip(board)) - pip_count(board)


def _standing(advice: Advice) -> CubeReason:
    chances, lead = advice.best.chances, race_lead(advice)
    if not has_contact(advice.position.board):
        if not lead:
            return CubeReason.LEVEL_RACE
        return CubeReason.LEADS_RACE if lead > 0 else CubeReason.TRAILS_RACE
    if chances.win < 0.5 and chances.lose_gammon >= WORTH_A_MENTION:
        return CubeReason.LOSES_GAMMONS
    if chances.win >= 0.5 and chances.win_gammon >= WORTH_A_MENTION:
        return CubeReason.WINS_GAMMONS
    return CubeReason.WINS


def _double(advice: Advice) -> list[CubeReason]:
    position, cube = advice.position, advice.cube
    assert cube
    if not position.may_double:
        return []
    if advice.best.action == DOUBLE:
        if cube.doubled - cube.no_double < TIE:
            reasons = [CubeReason.NO_REASON_TO_WAIT]
        else:
            reasons = [CubeReason.CASHES if cube.take > cube.drop else CubeReason.RAISES_STAKES]
        if position.length and position.score[1] + position.cube >= position.length:
            reasons.append(CubeReason.NOTHING_TO_LOSE)
        elif position.gammons_wait and cube.chances.win_gammon >= WORTH_A_MENTION:
            reasons.append(CubeReason.JACOBY)
        return reasons
    if cube.take >= cube.drop:
        return [CubeReason.TOO_GOOD if is_too_good(cube) else CubeReason.AS_GOOD_AS_A_DROP]
    if cube.chances.win < 0.5:
        return [CubeReason.UNDERDOG]
    return [CubeReason.KEEPS_THE_CUBE if position.owner is Owner.MOVER else CubeReason.TOO_SOON]


def _answer(advice: Advice) -> list[CubeReason]:
    action = advice.best.action
    if action == BEAVER:
        return [CubeReason.BEAVER]
    if advice.position.length:
        return [CubeReason.TAKE_IN_MATCH if action == TAKE else CubeReason.DROP_IN_MATCH]
    if action == TAKE:
        return [CubeReason.TAKE_LOSES_LESS if advice.best.equity < 0 else CubeReason.TAKE_GAINS]
    return [CubeReason.DROP_LOSES_LESS]
