"""Why to double or wait, and why to take or drop, as facts. `cube_words` says them."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.backgammon.engine import CubeVerdict
from game.backgammon.rules.board import flip, has_contact, pip_count
from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, TAKE
from game.backgammon.rules.position import Owner
from game.backgammon.tutor.advice import TIE, Advice, Kind, advise
from game.backgammon.tutor.reasons.chances import counts_for_more
from game.backgammon.tutor.score import for_money, prices
from game.backgammon.tutor.settings import ERROR
from game.core.thinking import Thinking

WORTH_A_MENTION = 0.1
"""The chance of a gammon that is."""
_APART = 0.02
"""Take points that differ by less are as good as the same."""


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
    TOO_GOOD_THOUGH_A_TAKE = auto()
    AS_GOOD_AS_A_DROP = auto()
    UNDERDOG = auto()
    TOO_SOON = auto()
    KEEPS_THE_CUBE = auto()

    BEAVER = auto()
    MATCH_CHANCES = auto()
    TAKE_LOSES_LESS = auto()
    TAKE_GAINS = auto()
    DROP_LOSES_LESS = auto()
    TAKE_POINT = auto()
    TAKE_POINT_WITH_GAMMONS = auto()

    NOT_AT_THIS_SCORE = auto()
    UNLIKE_LEVEL_SCORE = auto()
    UNLIKE_MONEY = auto()
    FREE_REDOUBLE = auto()
    GAMMONS_DIE = auto()
    GAMMON_WINS_MATCH = auto()
    DEAD_CUBE = auto()
    OTHER_TAKE_POINT = auto()


class CubeFacts(NamedTuple):
    advice: Advice
    reasons: list[CubeReason]
    """Where the game stands, why the best action follows, and what the score has to do with it."""
    take_point: float = 0.0
    usual: Advice | None = None
    """At the start of the match or else for money, if the verdict there is another."""
    usual_take_point: float = 0.0


def cube_facts(advice: Advice) -> Thinking[CubeFacts]:
    position, cube = advice.position, advice.cube
    assert cube
    reasons = [_standing(advice), *(_answer(advice) if advice.kind is Kind.ANSWER else _double(advice))]
    if not position.may_double:
        return CubeFacts(advice, reasons)
    here = yield from prices(position, cube.chances)
    # A take point is a rule of thumb, which is only quoted where it leads to the right answer.
    agrees = (1 - cube.chances.win >= here.take_point) == cube.should_take
    usual = yield from _at_usual_score(advice)
    if not usual or not usual.cube:
        if agrees and advice.best.action in (TAKE, DROP):
            gammons_matter = here.take_point - here.gammonless_take_point >= _APART
            reasons.append(CubeReason.TAKE_POINT_WITH_GAMMONS if gammons_matter else CubeReason.TAKE_POINT)
        if reasons[-1] is CubeReason.TOO_GOOD_THOUGH_A_TAKE and position.length:
            reasons += _helps_taker(advice)
        return CubeFacts(advice, reasons, here.take_point)
    if reasons[-1] in (CubeReason.TOO_SOON, CubeReason.KEEPS_THE_CUBE):
        reasons[-1] = CubeReason.NOT_AT_THIS_SCORE
    reasons.append(CubeReason.UNLIKE_LEVEL_SCORE if usual.position.length else CubeReason.UNLIKE_MONEY)
    there = yield from prices(usual.position, cube.chances)
    helps_doubler = cube.take > usual.cube.take
    reasons += _helps_doubler(advice) if helps_doubler else _helps_taker(advice)
    shift = here.take_point - there.take_point
    if (
        agrees
        and CubeReason.NOTHING_TO_LOSE not in reasons
        and (shift if helps_doubler else -shift) >= _APART
    ):
        reasons.append(CubeReason.OTHER_TAKE_POINT)
    return CubeFacts(advice, reasons, here.take_point, usual, there.take_point)


def _at_usual_score(advice: Advice) -> Thinking[Advice | None]:
    """The advice at 0–0 or, if that is the score, for money. None unless it is clearly another."""
    position = advice.position
    if not position.length:
        return None
    usual = replace(position, score=(0, 0)) if any(position.score) else for_money(position)
    found = yield from advise(usual, min(advice.depth, 1))
    if advice.depth > 1 and _differs(found, advice):
        found = yield from advise(usual, advice.depth)
    return found if _differs(found, advice) else None


def _differs(usual: Advice, advice: Advice) -> bool:
    assert usual.cube and advice.cube
    if usual.best.action != advice.best.action:
        return usual.cost(usual.choice(advice.best.action)) >= ERROR
    other_answer = usual.cube.should_take != advice.cube.should_take
    return usual.best.action == DOUBLE and other_answer and abs(usual.cube.take - usual.cube.drop) >= ERROR


def _helps_doubler(advice: Advice) -> list[CubeReason]:
    position, cube = advice.position, advice.cube
    assert cube
    needs, taker_needs = (position.length - points for points in position.score)
    if 2 * position.cube < needs <= 4 * position.cube and cube.chances.win_gammon >= WORTH_A_MENTION:
        return [CubeReason.GAMMON_WINS_MATCH]
    return [CubeReason.DEAD_CUBE] if position.cube < taker_needs <= 2 * position.cube else []


def _helps_taker(advice: Advice) -> list[CubeReason]:
    position, cube = advice.position, advice.cube
    assert cube
    needs, taker_needs = (position.length - points for points in position.score)
    if needs > 2 * position.cube:
        return []
    if cube.chances.win_gammon >= WORTH_A_MENTION:
        return [CubeReason.GAMMONS_DIE]
    may_redouble = taker_needs > 2 * position.cube and 2 * position.cube < position.max_cube
    return [CubeReason.FREE_REDOUBLE] if may_redouble else []


def is_too_good(cube: CubeVerdict) -> bool:
    """Playing on wins more than a drop would. In a match the answer to a double may still be to take."""
    return cube.no_double > cube.drop + TIE


def race_lead(advice: Advice) -> int:
    """In pips, for the player who must choose."""
    board = advice.position.for_decider.board
    return pip_count(flip(board)) - pip_count(board)


def _standing(advice: Advice) -> CubeReason:
    chances, lead, own = advice.best.chances, race_lead(advice), advice.position.for_decider
    theirs = own.passed(own.board)
    if not has_contact(advice.position.board):
        if not lead:
            return CubeReason.LEVEL_RACE
        return CubeReason.LEADS_RACE if lead > 0 else CubeReason.TRAILS_RACE
    if chances.win < 0.5 and chances.lose_gammon >= WORTH_A_MENTION and counts_for_more(theirs, 2):
        return CubeReason.LOSES_GAMMONS
    if chances.win >= 0.5 and chances.win_gammon >= WORTH_A_MENTION and counts_for_more(own, 2):
        return CubeReason.WINS_GAMMONS
    return CubeReason.WINS


def _double(advice: Advice) -> list[CubeReason]:
    position, cube = advice.position, advice.cube
    assert cube
    if not position.may_double:
        return []
    if advice.best.action == DOUBLE:
        if position.length and position.score[1] + position.cube >= position.length:
            return [CubeReason.NOTHING_TO_LOSE]
        if cube.doubled - cube.no_double < TIE:
            reasons = [CubeReason.NO_REASON_TO_WAIT]
        else:
            reasons = [CubeReason.CASHES if cube.take > cube.drop else CubeReason.RAISES_STAKES]
        if position.gammons_wait and cube.chances.win_gammon >= WORTH_A_MENTION:
            reasons.append(CubeReason.JACOBY)
        return reasons
    if cube.take >= cube.drop:
        return [CubeReason.TOO_GOOD if is_too_good(cube) else CubeReason.AS_GOOD_AS_A_DROP]
    if is_too_good(cube):
        return [CubeReason.TOO_GOOD_THOUGH_A_TAKE]
    if cube.chances.win < 0.5:
        return [CubeReason.UNDERDOG]
    return [CubeReason.KEEPS_THE_CUBE if position.owner is Owner.MOVER else CubeReason.TOO_SOON]


def _answer(advice: Advice) -> list[CubeReason]:
    action = advice.best.action
    if action == BEAVER:
        return [CubeReason.BEAVER]
    if advice.position.length:
        return [CubeReason.MATCH_CHANCES]
    if action == TAKE:
        return [CubeReason.TAKE_LOSES_LESS if advice.best.equity < 0 else CubeReason.TAKE_GAINS]
    return [CubeReason.DROP_LOSES_LESS]
