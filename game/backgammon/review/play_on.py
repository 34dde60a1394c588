"""Playing on from a position of a reviewed match, as a new game with fresh dice."""

from dataclasses import replace
from functools import partial

from game.backgammon.computer.levels import DEFAULT_LEVEL
from game.backgammon.rules.options import NAME, setup_from
from game.backgammon.rules.position import Position
from game.core.state import Seat
from game.pages.setup import lineup
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell


def play_on(shell: Shell, position: Position, seats: tuple[Seat, ...]) -> None:
    """Asks who plays. The computer keeps the match's level, or takes the one last chosen."""
    usual = lineup.next_setup(shell, shell.board_games[NAME]).seats
    level = next((seat.level for seat in (*seats, *usual) if seat.level), DEFAULT_LEVEL)
    people = [replace(seat, level=None) for seat in seats]
    offers, details = [], {}

    def offer(name: str, label: str, detail: str, icon: str, *playing: Seat) -> None:
        start = partial(lineup.start, shell, setup_from(position, playing), from_a_position=True)
        offers.append(Offer(label, start, icon, id=name))
        details[name] = detail

    for own in sorted((0, 1), key=lambda number: not seats[number].is_person):
        person = people[own] if seats[own].is_person else replace(people[own], name="Player")
        computer = Seat("Computer", seats[1 - own].colour, level)
        pair = (computer, person) if own else (person, computer)
        offer(f"Side {own + 1}", f"Take {seats[own].name}’s side", "Against the computer.", "computer", *pair)
    if all(seat.is_person for seat in seats):
        offer("Two people", "Two people", "On this screen.", "person", *people)
    shell.open(Choices(shell, "Play on from here", offers, details))
