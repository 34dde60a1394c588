"""Checking a game's dice against its seed, and what chance predicts."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.core.dice import Seal, fingerprint_of
from game.core.errors import BadInput
from game.core.record import Record
from game.core.state import Lots, Phase, Rules, Throw, faces_of, lots_action, throw_action
from game.core.thinking import Thinking, drain
from game.store.format import codec
from game.store.format.backup_file import Entry


class Unfair(Exception):
    """The record is not what its seed gives. The message says where."""


def _checking_game(record: Record, rules: Rules, *, stopped: bool) -> Thinking[int]:
    """The number of throws, every one of which follows from the seed. Otherwise raises Unfair.

    Raises BadInput if the game cannot be checked. `stopped` says that the players ended it early.
    """
    seal = record.seal
    if seal is None:
        raise BadInput("its dice were real ones, or another program's")
    if fingerprint_of(seal.seed) != seal.fingerprint:
        raise Unfair("the seed is not the one whose fingerprint was shown")
    # Throws come first and without the rules, since a changed one can make a later move illegal.
    throws = [action for action in record.actions if action.isdecimal()]
    for number, action in enumerate(throws, 1):
        _compare(f"throw {number}", action, throw_action(seal.throw(number, min(len(action), 8))))
    if (yield from _replaying(record, seal, rules)) is not Phase.OVER and not stopped:
        raise BadInput("its record stops before the end")
    return len(throws)


def _replaying(record: Record, seal: Seal, rules: Rules) -> Thinking[Phase]:
    state, draws = rules.start(record.setup), 0
    for number, action in enumerate(record.actions, 1):
        if number % 8 == 0:
            yield
        if isinstance(state.chance, Lots) and action.startswith("#"):
            draws += 1
            _compare(f"draw {draws}", action, lots_action(seal.lots(draws, state.chance.sizes)))
        try:
            state = state.after(action)
        except BadInput as error:
            if faces_of(action) and isinstance(state.chance, Throw):
                raise Unfair(f"action {number} has the wrong number of dice") from None
            raise BadInput(f"action {number} ({action[:20]!a}) is not allowed: {error}") from None
    return state.phase


def _compare(what: str, recorded: str, due: str) -> None:
    if recorded != due:
        raise Unfair(f"{what} is {recorded[:20]!a} in the record, but the seed and the word give {due!a}")


@dataclass
class Verdict:
    games: int = 0
    throws: int = 0
    """In the games that were found fair."""
    unfair: str = ""
    """The first fault found."""
    unchecked: str = ""
    """Why a game could not be checked, for the first such game."""


def check_entries(entries: Sequence[Entry], rules: Mapping[str, Rules]) -> Verdict:
    return drain(checking(entries, rules))


def checking(entries: Sequence[Entry], rules: Mapping[str, Rules]) -> Thinking[Verdict]:
    """Stops at the first unfair game, which matters more than any that cannot be checked."""
    verdict = Verdict()
    for at, entry in enumerate(entries, 1):
        match = entry.match
        for number, record in enumerate(match.records, 1):
            place = f"match {at}, game {number}" if len(entries) > 1 else f"game {number}"
            last = number == len(match.records)
            try:
                if last and entry.hidden:
                    raise BadInput("it is not over, so its seed is not revealed")
                game = codec.rules_for(record.setup, rules)
                verdict.throws += yield from _checking_game(record, game, stopped=last and match.closed)
                verdict.games += 1
            except BadInput as error:
                verdict.unchecked = (
                    verdict.unchecked or f"{place} cannot be checked: {str(error).rstrip('.')}"
                )
            except Unfair as error:
                verdict.unfair = f"in {place}, {error}"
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
    return min(1.0, odd * math.erfc(math.sqrt(half)) + sum(terms))
