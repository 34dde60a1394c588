"""Computer against computer at Captain's choice or Family."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace

from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Seat, Setup
from game.cricket.definition import RULES, STAND_IN
from game.cricket.rules.options import GAME, CricketOptions


def seal_from(seed: str) -> Seal:
    """Dice that follow from any text."""
    return Seal(hashlib.sha256(seed.encode("utf-8", "backslashreplace")).hexdigest())


def play_out(referee: Referee) -> None:
    """Finish the game, or go on until its dice run out, with `casual` picking for any person."""
    referee.assist(lambda _: STAND_IN)
    referee.play_on()


def duel(
    levels: tuple[str, str], matches: int, seed: str, *, family: bool = False
) -> Iterator[tuple[Match, int | None]]:
    """Each match, and which level won it (None for a tie). The first throw alternates."""
    seats = (Seat(f"{levels[0]} (A)", "red", levels[0]), Seat(f"{levels[1]} (B)", "blue", levels[1]))
    options = CricketOptions.family() if family else CricketOptions(captains_choice=True)
    for number in range(matches):
        setup = Setup(GAME, seats, replace(options, first=number % 2).stored())
        referee = Referee(RULES, Match((Record(setup, seal=seal_from(f"{seed}:{number}")),)))
        referee.play_on()
        winners = referee.state.result().winners
        yield referee.match, winners[0] if len(winners) == 1 else None
