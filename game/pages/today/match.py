"""Who plays a day's match, and with what dice."""

from dataclasses import replace

from game.core.record import Match, Record
from game.core.regulars import LADDER, Regular
from game.core.today import seal_of
from game.pages.board_game import BoardGame
from game.pages.setup import lineup


def opponent_on(day: int) -> Regular:
    return LADDER[day % len(LADDER)]


def match_of(board_game: BoardGame, day: int, name: str) -> Match:
    """The person throws first. Real dice are never used, or they would not be everybody's."""
    usual, regular = board_game.default_setup(), opponent_on(day)
    person = replace(usual.seats[0], name=name)
    computer = lineup.computer_seat(board_game, [person], usual.seats[1].colour, regular)
    seats = person, replace(computer, level=board_game.level_of(regular))
    return Match(
        (Record(replace(usual, seats=seats, options=board_game.daily_options(day)), seal=seal_of(day)),)
    )
