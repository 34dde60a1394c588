"""Who sits down to the next match, and how to say so."""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import replace

from game.core.errors import BadInput
from game.core.message import say
from game.core.names import is_usual, shown_name, usual_name
from game.core.record import Match
from game.core.referee import new_match
from game.core.regulars import BISCUIT, LADDER, Regular, regular_in
from game.core.settings import Setting
from game.core.state import Seat, Setup
from game.pages.board_game import BoardGame
from game.store.preferences import LastSetups
from game.ui.preferences import REAL_DICE
from game.ui.screens.screen import Shell

_LAST_GAME = Setting("last-game", "")


def last_game(shell: Shell, games: Collection[str]) -> str:
    """The one that was sat down to last, or else the first."""
    return shell.settings[_LAST_GAME] if shell.settings[_LAST_GAME] in games else next(iter(games))


def note_game(shell: Shell, games: Collection[str], game: str) -> None:
    if game != last_game(shell, games):
        shell.settings[_LAST_GAME] = game


def next_setup(setups: LastSetups, board_game: BoardGame) -> Setup:
    """The last choices, as long as they still make a game."""
    setup = setups.last(board_game.rules.name)
    if setup is None:
        people = (seat.name for last in setups.all() for seat in last.seats if seat.is_person)
        return with_person(board_game.default_setup(), next((n for n in people if not is_usual(n)), ""))
    if any(seat.colour not in board_game.colours for seat in setup.seats):
        return board_game.default_setup()
    try:
        board_game.rules.start(setup)
    except BadInput:
        return board_game.default_setup()
    seats = list(setup.seats)
    for index, seat in enumerate(seats):
        if not seat.is_person and is_usual(seat.name):
            # The first release's "Computer" gets a name, and plays as well as it did.
            named = computer_seat(board_game, seats, seat.colour, regular_in(seat) or BISCUIT)
            seats[index] = replace(named, level=seat.level)
    return replace(setup, seats=tuple(seats))


def with_person(setup: Setup, name: str) -> Setup:
    """They take the first seat if it is a person's with a number for a name, unless they are seated."""
    first, *others = setup.seats
    if name and first.is_person and is_usual(first.name) and all(seat.name != name for seat in others):
        return replace(setup, seats=(replace(first, name=name), *others))
    return setup


def computer_seat(
    board_game: BoardGame, others: Sequence[Seat], colour: str, wanted: Regular = BISCUIT
) -> Seat:
    """The regular wanted, or the nearest who is free. Once all five are seated, a plain computer."""
    taken, level = {seat.name for seat in others}, board_game.level_of(wanted)
    free = [regular for regular in LADDER if regular.name not in taken]
    if not free:
        return Seat(free_name(others, 1, person=False), colour, level)
    regular = min(free, key=lambda each: (board_game.level_of(each) != level, abs(each.rung - wanted.rung)))
    return Seat(regular.name, colour, board_game.level_of(regular))


def against(board_game: BoardGame, setup: Setup, regular: Regular) -> Setup:
    """Its first person against that regular."""
    usual = board_game.default_setup().seats
    person = next(seat for seat in (*setup.seats, *usual) if seat.is_person)
    colour = next(seat.colour for seat in (*setup.seats, *usual) if seat.colour != person.colour)
    return replace(setup, seats=(person, computer_seat(board_game, [person], colour, regular)))


def free_name(seats: Sequence[Seat], first: int, *, person: bool) -> str:
    numbered = (usual_name(number, person=person) for number in itertools.count(first))
    return next(name for name in numbered if all(seat.name != name for seat in seats))


def next_match(shell: Shell, board_game: BoardGame, setup: Setup) -> Match:
    return new_match(board_game.as_offered(setup), real_dice=shell.settings[REAL_DICE])


def names(seats: Sequence[Seat]) -> str:
    if len(seats) == 2:
        # Translators: two players who play against each other.
        return say("{first} v {second}", first=shown_name(seats[0]), second=shown_name(seats[1]))
    return ", ".join(shown_name(seat) for seat in seats)


def who_plays(setup: Setup) -> str:
    if len(setup.seats) == 1:
        return say("{name}, practising alone", name=shown_name(setup.seats[0]))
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
