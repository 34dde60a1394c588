"""Matches of random legal actions, the same for the same seed."""

import random
from collections.abc import Callable, Iterator

from game.catalog import RULES
from game.core.dice import Seal
from game.core.dice_sources import SealedDice
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import THROW, Phase, Seat, Setup
from game.core.turn import Answer

ANN, BOB = Seat("Ann", "red"), Seat("Bob", "blue")
CRICKET = Setup("cricket", (ANN, BOB), {"plays": 6, "toss": True})
SERIES = Setup("cricket", (ANN, BOB), {"plays": 3, "series": 3})
CLASSIC = Setup("backgammon", (ANN, BOB), {"mode": "classic"})
MATCH = Setup("backgammon", (ANN, BOB), {"mode": "match", "length": 3})
AWKWARD_NAMES = (
    'O\'Neil "Dice" <b>&amp;',
    "../..\\etc/CON:*?",
    "two\nlines\r\tand\0more",
    "🎲 Zoë 👩‍👧 \ud83c",
    "தமிழ்ச்செல்வி",
    "{0} %s $HOME",
    "Wolfeschlegelsteinhausen",
)
SETUPS = (CRICKET, SERIES, CLASSIC, MATCH)


def moments(setup: Setup, seed: int) -> Iterator[Match]:
    """One match, before its first action and after each."""
    chance = random.Random(seed)

    def seal() -> Seal:
        return Seal(f"{chance.getrandbits(256):064x}")

    dice = SealedDice(seal(), later=seal)
    start = Match(
        (Record(setup, seal=dice.seal),), f"{chance.getrandbits(64):016x}", 1_780_000_000 + 3_600 * seed
    )
    referee = Referee(RULES[setup.game], start, dice=dice)
    yield referee.match
    while not referee.finished:
        if referee.state.phase is Phase.OVER:
            referee.next_game()
        else:
            step(referee, chance)
        yield referee.match


def step(referee: Referee, chance: random.Random) -> None:
    choices = referee.state.actions()
    throws = referee.state.chance is not None and (not choices or chance.random() > 0.03)
    referee.take(Answer(THROW if throws else chance.choice(choices)))


def played(setup: Setup, seed: int, keep: Callable[[Match], None] = lambda _: None) -> Match:
    """The finished match. `keep` is given every moment of it."""
    for match in moments(setup, seed):
        keep(match)
    return match
