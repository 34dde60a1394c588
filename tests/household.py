"""Short finished matches between named people, for the honours, the occasion and today's match."""

from game.catalog import RULES
from game.core.dice import Seal
from game.core.players import Computer
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Seat, Setup
from game.cricket.rules.options import CricketOptions

ANN, BOB = Seat("Ann", "red"), Seat("Bob", "blue")
HUMBUG = Seat("Humbug", "white", "casual")
FAMILY = CricketOptions.family().stored()


def played_out(match):
    rules = RULES[match.setup.game]
    referee = Referee(rules, match, players=[Computer(rules, "casual")] * len(match.setup.seats))
    referee.play_on()
    return referee.match


def cricket(number, *seats, options=FAMILY):
    record = Record(Setup("cricket", seats, options), seal=Seal(f"{number:064x}"))
    return played_out(Match((record,), f"m{number}", 1_700_000_000 + number))


def end_of(match):
    return match.records[-1].replay(RULES[match.setup.game])


def resigned(number, winner, loser):
    """A game of backgammon that the second seat gives up."""
    record = Record(Setup("backgammon", (winner, loser), {}), ("13", "resign:1", "accept"))
    return Match((record,), f"m{number}", 1_700_000_000 + number)
