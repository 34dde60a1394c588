"""Believable matches to take pictures of: the computer plays every seat, with dice from a fixed seed."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from game.backgammon.engine import rank_plays
from game.backgammon.rules.notation import ACCEPT, DOUBLE, play_action, resign
from game.backgammon.rules.state import GameState
from game.catalog import RULES
from game.core.dice import Seal
from game.core.dice_sources import SealedDice
from game.core.players import Computer
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Action, Phase, Seat, Setup
from game.core.thinking import drain

_FAMILY = tuple(
    map(
        Seat,
        ("Meena", "Grandad", "Oliver", "Aunt Bartholomea-Rose", "Kavya", "Great-uncle Maximilian"),
        ("red", "blue", "yellow", "white", "purple", "orange"),
    )
)
_RIVALS = Seat("Meena", "ivory"), Seat("Computer", "ebony", "casual")
SETUPS = {
    "cricket": Setup("cricket", _FAMILY[:3], {"plays": 20, "toss": True}),
    "crowd": Setup("cricket", _FAMILY, {"plays": 100, "fresh_pitch": True}),
    "captains": Setup("cricket", _FAMILY[:2], {"plays": 6, "captains_choice": True, "series": 3}),
    "backgammon": Setup("backgammon", _RIVALS, {"mode": "match", "length": 3}),
}
LONG_NAMES = (
    "Venkatasubramanian",
    "Venkatalakshmi",
    "Wilhelmina Woolloomooloo",
    "Computer 2",
    "Computer 3",
    "மீனாட்சிசுந்தரம் ராமகிருஷ்ணன்",
)
"""The hardest to show: wide, alike at the start, alike up to the end, and in another script."""
_CHRISTMAS = 1_798_200_000


@cache
def finished(name: str) -> Match:
    matches = (_played(SETUPS[name], number) for number in count(list(SETUPS).index(name), len(SETUPS)))
    return next(match for match in matches if match.setup.game == "cricket" or _has_much_to_show(match))


def seated(setup: Setup, names: Sequence[str]) -> Setup:
    """With those names in its first seats."""
    seats = (replace(seat, name=name) for seat, name in zip(setup.seats, names, strict=False))
    return replace(setup, seats=(*seats, *setup.seats[len(names) :]))


def renamed(match: Match, names: Sequence[str]) -> Match:
    return replace(match, records=tuple(replace(r, setup=seated(r.setup, names)) for r in match.records))


def _has_much_to_show(match: Match) -> bool:
    """The plays change with the net, so the dice are tried until the first game is a long one."""
    actions = match.records[0].actions
    return len(actions) > 80 and DOUBLE not in actions[:24]


def _played(setup: Setup, number: int) -> Match:
    rules, seals = RULES[setup.game], (Seal(f"{number:032x}{game:032x}") for game in itertools.count())
    dice = SealedDice(next(seals), later=lambda: next(seals))
    match = Match((Record(setup, seal=dice.seal),), f"{number:016x}", _CHRISTMAS - 40_000 * number)
    referee = Referee(rules, match, players=[Computer(rules, "casual")] * len(setup.seats), dice=dice)
    referee.play_on()
    while not referee.finished:
        referee.next_game()
        referee.play_on()
    return referee.match


def part_way(name: str, actions: int, phase: Phase = Phase.ROLL) -> Match:
    """The first game, at the first seat's first turn in that phase after so many actions."""
    record = finished(name).records[0]
    moments = enumerate(record.states(RULES[record.setup.game]))
    due = ((n, state) for n, state in moments if n >= actions and (state.turn, state.phase) == (0, phase))
    stop = next(n for n, state in due if phase is Phase.ROLL or len(state.actions()) > 1)
    return Match((replace(record, actions=record.actions[:stop]),), started=_CHRISTMAS)


def worst_play(state: GameState) -> Action:
    return play_action(drain(rank_plays(state.position, 0))[-1].play)


def resigned_early() -> Match:
    """A few turns of the backgammon match, a blunder and a resignation: it is quick to review."""
    (record,) = part_way("backgammon", 12, Phase.MOVE).records
    *_, state = record.states(RULES["backgammon"])
    assert isinstance(state, GameState)
    actions = (*record.actions, worst_play(state), resign(3), ACCEPT)
    return replace(finished("backgammon"), records=(replace(record, actions=actions),))
