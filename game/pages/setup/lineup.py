"""Who sits down to the next match, and how to say so."""

from collections.abc import Sequence

from game.core.errors import BadInput
from game.core.message import say
from game.core.record import Match
from game.core.referee import new_match
from game.core.state import Seat, Setup
from game.pages.board_game import BoardGame
from game.store.preferences import LastSetups
from game.ui.preferences import REAL_DICE
from game.ui.screens.screen import Shell


def next_setup(setups: LastSetups, board_game: BoardGame) -> Setup:
    """The last choices, as long as they still make a game."""
    setup = setups.last(board_game.rules.name)
    if setup is None or any(seat.colour not in board_game.colours for seat in setup.seats):
        return board_game.default_setup()
    try:
        board_game.rules.start(setup)
    except BadInput:
        return board_game.default_setup()
    return setup


def next_match(shell: Shell, board_game: BoardGame, setup: Setup) -> Match:
    return new_match(board_game.as_offered(setup), real_dice=shell.settings[REAL_DICE])


def names(seats: Sequence[Seat]) -> str:
    if len(seats) == 2:
        # Translators: two players who play against each other.
        return say("{first} v {second}", first=seats[0].name, second=seats[1].name)
    return ", ".join(seat.name for seat in seats)


def who_plays(setup: Setup) -> str:
    if len(setup.seats) == 1:
        return say("{name}, practising alone", name=setup.seats[0].name)
    return names(setup.seats)


def terms(board_game: BoardGame, setup: Setup) -> str:
    """The options, and the computer's level where there is just one."""
    in_use = {seat.level for seat in setup.seats}
    levels = [level.name for level in board_game.levels(setup) if level.key in in_use]
    return " · ".join([board_game.describe(setup), *(levels if len(levels) == 1 else ())])


def next_terms(shell: Shell, board_game: BoardGame, setup: Setup) -> str:
    """What `next_match` would be."""
    offered = terms(board_game, board_game.as_offered(setup))
    return " · ".join([say("Real dice"), offered]) if shell.settings[REAL_DICE] else offered
