"""Playing on from a position of a game for two, as a new game with fresh dice."""

from dataclasses import replace
from functools import partial

from game.core.message import say
from game.core.names import UNNAMED, shown_name
from game.core.regulars import regular_in
from game.core.state import Seat, Setup
from game.pages.board_game import BoardGame
from game.pages.setup import lineup
from game.store.preferences import LastSetups
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell


def ask_who_plays_on(shell: Shell, setups: LastSetups, board_game: BoardGame, setup: Setup) -> None:
    """The computer keeps the match's level, or takes the one last chosen."""
    seats = setup.seats
    usual = *lineup.next_setup(setups, board_game).seats, *board_game.default_setup().seats
    regular = next(filter(None, map(regular_in, (*seats, *usual))))
    people = [Seat(seat.name, seat.colour) for seat in seats]
    offers, details = [], {}

    def offer(name: str, label: str, detail: str, icon: str, *playing: Seat) -> None:
        start = partial(shell.routes.start, replace(setup, seats=playing), from_a_position=True)
        offers.append(Offer(label, start, icon, id=name))
        details[name] = detail

    for own in sorted((0, 1), key=lambda number: not seats[number].is_at_home):
        person = people[own] if seats[own].is_at_home else replace(people[own], name=UNNAMED)
        computer = lineup.computer_seat(board_game, [person], seats[1 - own].colour, regular)
        pair = (computer, person) if own else (person, computer)
        label = say("Take {name}’s side", name=shown_name(seats[own]))
        offer(f"side-{own + 1}", label, say("Against the computer."), "computer", *pair)
    if all(seat.is_person for seat in seats):
        offer("two-people", say("Two people"), say("On this screen."), "person", *people)
    shell.open(Choices(shell, say("Play on from here"), offers, details))
