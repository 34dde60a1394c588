"""Computer against computer."""

from collections.abc import Iterator

from game.backgammon.definition import RULES
from game.backgammon.rules import options
from game.backgammon.rules.state import GameState
from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.state import THROW, Options, Phase, Seat, Setup
from game.core.table import Table
from game.core.thinking import drain


def games(levels: tuple[str, str], length: int, seals: Iterator[Seal]) -> Iterator[tuple[Record, GameState]]:
    """Each game of a match, and how it ended. A length of 0 is an endless money session, with Jacoby."""
    seats = (Seat(f"{levels[0]} (A)", "ivory", levels[0]), Seat(f"{levels[1]} (B)", "ebony", levels[1]))
    terms: Options = (
        {"mode": options.MATCH, "length": length} if length else {"mode": options.MONEY, "jacoby": True}
    )
    setup: Setup | None = Setup(options.NAME, seats, terms)
    while setup:
        table = Table(RULES, Match((Record(setup, seal=next(seals)),)))
        while table.state.phase is not Phase.OVER:
            action = drain(RULES.decide(table.state, levels[table.state.turn]))
            table.act(table.next_chance() if action == THROW else action)
        assert isinstance(table.state, GameState)
        yield table.record, table.state
        setup = table.state.next_setup()
