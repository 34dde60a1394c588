"""Who sits down to the next match, and how to say so."""

import time
from collections.abc import Sequence

from game.core.errors import BadInput
from game.core.state import Seat, Setup
from game.core.table import new_match
from game.ui.preferences import REAL_DICE
from game.ui.screens.board_game import BoardGame
from game.ui.screens.screen import Shell


def next_setup(shell: Shell, board_game: BoardGame) -> Setup:
    """The last choices, as long as they still make a game."""
    setup = shell.library.last_setup(board_game.rules.name)
    if setup is None or any(seat.colour not in board_game.colours for seat in setup.seats):
        return board_game.default_setup()
    try:
        board_game.rules.start(setup)
    except BadInput:
        return board_game.default_setup()
    return setup


def start(shell: Shell, setup: Setup, *, from_a_position: bool = False) -> None:
    """A position is worth keeping even before the first action."""
    match = new_match(shell.board_games[setup.game].as_offered(setup), real_dice=shell.settings[REAL_DICE])
    if from_a_position:
        shell.library.save(match)
    shell.play(match)


def names(seats: Sequence[Seat]) -> str:
    return (" v " if len(seats) == 2 else ", ").join(seat.name for seat in seats)


def who_plays(setup: Setup) -> str:
    return names(setup.seats) + (", practising alone" if len(setup.seats) == 1 else "")


def terms(board_game: BoardGame, setup: Setup) -> str:
    """The options, and the computer's level where there is just one."""
    in_use = {seat.level for seat in setup.seats}
    levels = [level.name for level in board_game.levels(setup) if level.key in in_use]
    return " · ".join([board_game.describe(setup), *(levels if len(levels) == 1 else ())])


def next_terms(shell: Shell, board_game: BoardGame, setup: Setup) -> str:
    """What `start` would play."""
    return "Real dice · " * shell.settings[REAL_DICE] + terms(board_game, board_game.as_offered(setup))


def day(seconds: int) -> str:
    when = time.localtime(seconds)
    return f"{when.tm_mday} {time.strftime('%b, %H:%M', when)}"
