"""Computer against computer at Captain's choice."""

import hashlib
from collections.abc import Iterator

from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.state import THROW, Phase, Seat, Setup
from game.core.table import Table
from game.core.thinking import drain
from game.cricket.definition import RULES
from game.cricket.rules.options import GAME, CricketOptions


def seal_from(seed: str) -> Seal:
    """Dice that follow from any text."""
    return Seal(hashlib.sha256(seed.encode("utf-8", "backslashreplace")).hexdigest())


def play_out(table: Table) -> None:
    """Finish the game, with `casual` picking for any person."""
    while table.state.phase is not Phase.OVER:
        action = drain(table.rules.decide(table.state, table.seat.level or "casual"))
        table.act(table.next_chance() if action == THROW else action)


def duel(levels: tuple[str, str], matches: int, seed: str) -> Iterator[tuple[Match, int | None]]:
    """Each 20-play match, and which level won it (None for a tie). The first throw alternates."""
    seats = (Seat(f"{levels[0]} (A)", "red", levels[0]), Seat(f"{levels[1]} (B)", "blue", levels[1]))
    for number in range(matches):
        setup = Setup(GAME, seats, CricketOptions(captains_choice=True, first=number % 2).stored())
        table = Table(RULES, Match((Record(setup, seal=seal_from(f"{seed}:{number}")),)))
        play_out(table)
        winners = table.state.result().winners
        yield table.match, winners[0] if len(winners) == 1 else None
