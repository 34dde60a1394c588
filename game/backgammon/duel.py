"""Computer against computer."""

from collections.abc import Iterator

from game.backgammon.definition import RULES
from game.backgammon.rules import options
from game.backgammon.rules.state import GameState
from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Seat, Setup


def games(levels: tuple[str, str], length: int, seals: Iterator[Seal]) -> Iterator[tuple[Record, GameState]]:
    """Each game of a match, and how it ended. A length of 0 is an endless money session, with Jacoby."""
    seats = (Seat(f"{levels[0]} (A)", "ivory", levels[0]), Seat(f"{levels[1]} (B)", "ebony", levels[1]))
    if length:
        terms = options.given(mode=options.MATCH, length=length)
    else:
        terms = options.given(mode=options.MONEY, jacoby=True)
    setup: Setup | None = Setup(options.NAME, seats, terms)
    while setup:
        # A referee for each game, so that an endless session does not fill the memory.
        referee = Referee(RULES, Match((Record(setup, seal=next(seals)),)))
        referee.play_on()
        assert isinstance(referee.state, GameState)
        yield referee.record, referee.state
        setup = referee.state.next_setup()
