"""Checking a game's dice against its seed or its devices' secrets, and what chance predicts."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.core.dice import Seal, chain, fingerprint_of, shared_seals
from game.core.errors import BadInput
from game.core.message import Message, say
from game.core.record import Record
from game.core.state import Lots, Phase, Rules, Throw, faces_of, lots_action, lots_of, throw_action
from game.core.thinking import Thinking, drain
from game.store.format import codec
from game.store.format.backup_file import MatchInFile

_WRONG_THROW = Message("throw {number} is {recorded} in the record, but the seed and the word give {due}")
# Translators: a draw of lots, such as the toss.
_WRONG_DRAW = Message("draw {number} is {recorded} in the record, but the seed and the word give {due}")
_WRONG_SHARED = Message("draw {number} is {recorded} in the record, but the devices’ secrets give {due}")


class Unfair(Exception):
    """The record is not what its seed gives. The message says where."""


def _checking_game(record: Record, rules: Rules, *, stopped: bool) -> Thinking[int]:
    """The number of throws, every one of which follows from the seed. Otherwise raises Unfair.

    Raises BadInput if the game cannot be checked. `stopped` says that the players ended it early.
    """
    if record.shares:
        return (yield from _checking_shared(record, rules, stopped=stopped))
    seal = record.seal
    if seal is None:
        raise BadInput(say("its dice were real ones, or another program's"))
    if fingerprint_of(seal.seed) != seal.fingerprint:
        raise Unfair(say("the seed is not the one whose fingerprint was shown"))
    # Throws come first and without the rules, since a changed one can make a later move illegal.
    throws = [action for action in record.actions if action.isdecimal()]
    for number, action in enumerate(throws, 1):
        _compare(_WRONG_THROW, number, action, throw_action(seal.throw(number, min(len(action), 8))))
    if (yield from _replaying(record, seal, rules)) is not Phase.OVER and not stopped:
        raise BadInput(say("its record stops before the end"))
    return len(throws)


def _checking_shared(record: Record, rules: Rules, *, stopped: bool) -> Thinking[int]:
    for number, share in enumerate(record.shares, 1):
        yield
        if chain(share.last, share.draws)[0] != share.anchor:
            raise Unfair(say("the secrets of device {number} do not fit its anchor", number=number))
    seals, state, draws = shared_seals(record.shares), rules.start(record.setup), 0
    for number, action in enumerate(record.actions, 1):
        if number % 8 == 0:
            yield
        if state.chance and (faces_of(action) or lots_of(action)):
            draws += 1
            due = shared_draw(seals[draws - 1], state.chance) if draws <= len(seals) else ""
            _compare(_WRONG_SHARED, draws, action, due)
        try:
            state = state.after(action)
        except BadInput as error:
            raise codec.not_allowed(number, action, error) from None
    if state.phase is not Phase.OVER and not stopped:
        raise BadInput(say("its record stops before the end"))
    return sum(bool(faces_of(action)) for action in record.actions)


def shared_draw(seal: Seal, chance: Throw | Lots) -> str:
    """The action that comes of one draw's `Seal.shared`."""
    if isinstance(chance, Throw):
        return throw_action(seal.throw(1, chance.dice))
    return lots_action(seal.lots(1, chance.sizes))


def _replaying(record: Record, seal: Seal, rules: Rules) -> Thinking[Phase]:
    state, draws = rules.start(record.setup), 0
    for number, action in enumerate(record.actions, 1):
        if number % 8 == 0:
            yield
        if isinstance(state.chance, Lots) and action.startswith("#"):
            draws += 1
            _compare(_WRONG_DRAW, draws, action, lots_action(seal.lots(draws, state.chance.sizes)))
        try:
            state = state.after(action)
        except BadInput as error:
            if faces_of(action) and isinstance(state.chance, Throw):
                raise Unfair(say("action {number} has the wrong number of dice", number=number)) from None
            raise codec.not_allowed(number, action, error) from None
    return state.phase


def _compare(fault: Message, number: int, recorded: str, due: str) -> None:
    if recorded != due:
        raise Unfair(fault(number=number, recorded=ascii(recorded[:20]), due=ascii(due)))


@dataclass
class Verdict:
    games: int = 0
    throws: int = 0
    """In the games that were found fair."""
    unfair: str = ""
    """The first fault found."""
    unchecked: str = ""
    """Why a game could not be checked, for the first such game."""


def check_entries(entries: Sequence[MatchInFile], rules: Mapping[str, Rules]) -> Verdict:
    return drain(checking(entries, rules))


def checking(entries: Sequence[MatchInFile], rules: Mapping[str, Rules]) -> Thinking[Verdict]:
    """Stops at the first unfair game, which matters more than any that cannot be checked."""
    verdict = Verdict()
    for at, entry in enumerate(entries, 1):
        match = entry.match
        for number, record in enumerate(match.records, 1):
            if len(entries) > 1:
                place = say("match {match}, game {game}", match=at, game=number)
            else:
                place = say("game {game}", game=number)
            last = number == len(match.records)
            try:
                if last and entry.hidden:
                    raise BadInput(say("it is not over, so its seed is not revealed"))
                game = codec.rules_for(record.setup, rules)
                verdict.throws += yield from _checking_game(record, game, stopped=last and match.closed)
                verdict.games += 1
            except BadInput as error:
                verdict.unchecked = verdict.unchecked or say(
                    "{place} cannot be checked: {cause}", place=place, cause=codec.cause(error)
                )
            except Unfair as error:
                verdict.unfair = say("in {place}, {fault}", place=place, fault=error)
                return verdict
    return verdict


def chi_square(counts: Iterable[int]) -> tuple[float, float]:
    """For outcomes that should be equally likely: the statistic, and the chance of one at least as large."""
    seen = list(counts)
    expected = sum(seen) / len(seen)
    statistic = sum((count - expected) ** 2 for count in seen) / expected
    return statistic, upper_tail(statistic, len(seen) - 1)


def upper_tail(statistic: float, freedom: int) -> float:
    """The chi-square distribution's, from its finite sums for whole degrees of freedom."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    odd = freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, (math.erfc(math.sqrt(half)) if odd else 0) + sum(terms))
