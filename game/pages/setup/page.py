"""Choosing the players and the rules for a match. Every change is remembered at once."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.errors import BadInput
from game.core.message import ENGLISH, Message, say, say_as, speaking, spoken_language
from game.core.state import Options, Seat
from game.pages.board_game import BoardGame
from game.pages.setup import lineup
from game.store.preferences import LastSetups
from game.ui import widgets
from game.ui.draw import text
from game.ui.draw.theme import CAPTION, GAP, STRONG, TOUCH
from game.ui.input.controls import Offer, Role
from game.ui.preferences import REAL_DICE
from game.ui.screens.dialogs import Question, nothing
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.column import Column, measure

NAME_LIMIT = 24
_DEFAULT_LEVEL = "casual"
_COLOUR_NAMES = {
    "ivory": Message("ivory"),
    "ebony": Message("ebony"),
    "red": Message("red"),
    "blue": Message("blue"),
    "white": Message("white"),
    "yellow": Message("yellow"),
    "purple": Message("purple"),
    "orange": Message("orange"),
}


class SetupPage(Page):
    width = 1040

    def __init__(self, shell: Shell, setups: LastSetups, board_game: BoardGame) -> None:
        super().__init__(shell)
        self._setups = setups
        self.board_game = board_game
        self.title = board_game.title
        self.setup = lineup.next_setup(setups, board_game)
        self._stood_up: list[Seat] = []
        """Those whom How many took away, in the order in which they would come back."""

    def catch_up(self) -> None:
        self.setup = lineup.next_setup(self._setups, self.board_game)

    def content(self, column: Column) -> None:
        with column.canvas.naming(seat.name for seat in self.setup.seats):
            column.side_by_side(self._players, self._rules, least=330, gap=4 * GAP)

    def footer(self) -> Sequence[Offer]:
        return [
            Offer(
                say_as("start a game", "Play"),
                partial(self.shell.routes.start, self.setup),
                "play",
                primary=True,
                id="play",
            )
        ]

    def tools(self) -> Sequence[Offer]:
        return [
            Offer(
                say("How to play"),
                lambda: self.shell.open(self.board_game.help_page(self.shell)),
                "help",
                key="?",
                id="how-to-play",
            )
        ]

    def _players(self, column: Column) -> None:
        column.heading(say("Players"))
        c, counts = column.canvas, self.board_game.seat_counts
        if len(counts) > 1:
            seated = len(self.setup.seats)
            column.stepper(
                say("How many"),
                seated,
                counts,
                self._seat_count,
                say("Alone") if seated == 1 else "",
                id="how-many",
            )
        for index in range(len(self.setup.seats)):
            seat = partial(self._seat, index)
            box = column.take(measure(c, column.width - 2 * GAP, column.room, seat) + 2 * GAP)
            c.outline(box, c.inks.rule, 14)
            seat(Column(c, box.inset(GAP)))
        settings = self.shell.settings
        detail = say("Throw your own and tap them in, for the computer too.")
        column.toggle(
            say("Real dice"), settings[REAL_DICE], settings.setter(REAL_DICE), detail, id="real-dice"
        )

    def _rules(self, column: Column) -> None:
        column.heading(say("Rules"))
        self.board_game.edit_options(self.shell, column, self.setup, self._change_options)

    def _seat(self, index: int, column: Column) -> None:
        c, seat, number = column.canvas, self.setup.seats[index], index + 1
        piece, row = column.take(TOUCH + 4).cut_left(TOUCH + 4, 6)
        kinds, name = row.cut_right(min(156, max(2 * TOUCH + 2, row.w * 0.42)), 6)
        widgets.card(c, piece)
        self.board_game.paint_piece(c, seat.colour, piece.inset(6))
        colour = _COLOUR_NAMES[seat.colour]() if seat.colour in _COLOUR_NAMES else seat.colour
        spoken = say("{name}'s colour: {colour}", name=seat.name, colour=colour)
        c.control(piece, Offer(spoken, partial(self._next_colour, index), id=f"colour:{number}"))
        widgets.card(c, name)
        pencil, words = name.inset(10, 0).cut_right(18, 4)
        c.text(seat.name, words, STRONG)
        c.icon("edit", pencil.centre, 17, c.inks.soft)
        c.control(
            name,
            Offer(say("Rename {name}", name=seat.name), partial(self._ask_name, index), id=f"name:{number}"),
        )
        kind_names = {"person": say("Person"), "computer": say("Computer")}
        labelled = all(c.fits(label, kinds.w / 2 - 7, CAPTION) for label in kind_names.values())
        for (kind, label), box in zip(kind_names.items(), kinds.columns(2, 2), strict=True):
            chosen = kind == ("person" if seat.is_person else "computer")
            action = nothing if chosen else partial(self._switch, index)
            offer = Offer(
                label,
                action,
                kind,
                id=f"seat-{number}:{kind}",
                role=Role.RADIO,
                chosen=chosen,
                group=seat.name,
            )
            (widgets.tab_button if labelled else widgets.icon_button)(c, box, offer)
        levels = self.board_game.levels(self.setup)
        if seat.level and levels:
            suits = next((level.suits for level in levels if level.key == seat.level), "")
            options = {level.key: level.name for level in levels}
            column.choice(
                "",
                options,
                seat.level,
                lambda key: self._change(index, replace(seat, level=key)),
                suits,
                id=f"level-{number}",
            )
            column.space(-6)

    def _seat_count(self, count: int) -> None:
        seats = list(self.setup.seats[:count])
        self._stood_up[:0] = self.setup.seats[count:]
        while len(seats) < count:
            seats.append(self._next_seat(seats))
        self._keep_seats(seats)

    def _next_seat(self, seats: Sequence[Seat]) -> Seat:
        """Whoever last stood up, with any name or colour that nobody has taken since."""
        free = [colour for colour in self.board_game.colours if all(seat.colour != colour for seat in seats)]
        unnamed = _free_name(seats, len(seats) + 1, person=True)
        if not self._stood_up:
            return Seat(unnamed, free[0])
        seat = self._stood_up.pop(0)
        if any(other.name == seat.name for other in seats):
            seat = replace(seat, name=unnamed if seat.is_person else _free_name(seats, 1, person=False))
        return seat if seat.colour in free else replace(seat, colour=free[0])

    def _next_colour(self, index: int) -> None:
        """Whoever has that colour gets this seat's in exchange."""
        colours, own = list(self.board_game.colours), self.setup.seats[index].colour
        wanted = colours[(colours.index(own) + 1) % len(colours)]
        swap = {own: wanted, wanted: own}
        self._keep_seats(
            [replace(seat, colour=swap.get(seat.colour, seat.colour)) for seat in self.setup.seats]
        )

    def _switch(self, index: int) -> None:
        seat = self.setup.seats[index]
        others = [other for other in self.setup.seats if other is not seat]
        name = seat.name
        if seat.is_person:
            name = _free_name(others, 1, person=False) if _is_usual(name) else name
        elif _is_usual(name):
            name = _free_name(others, index + 1, person=True)
        self._change(index, Seat(name, seat.colour, _DEFAULT_LEVEL if seat.is_person else None))

    def _ask_name(self, index: int) -> None:
        seat = self.setup.seats[index]

        def rename(typed: str) -> None:
            name = " ".join(text.printable(typed).split()) or seat.name
            if any(other.name == name and other is not seat for other in self.setup.seats):
                raise BadInput(say("{name} is already playing. Choose another name.", name=name))
            self._change(index, replace(seat, name=name))
            if not seat.is_person and name != seat.name and not _is_usual(name):
                self._ask_who(index, name)

        self.shell.open(TypingDialog(self.shell, say("Name"), rename, text=seat.name, limit=NAME_LIMIT))

    def _ask_who(self, index: int, name: str) -> None:
        """Naming the computer's seat usually means that somebody wants the seat."""
        person = Offer(say("A person"), partial(self._switch, index), "person", primary=True, id="a-person")
        computer = Offer(say("The computer"), nothing, "computer", id="the-computer")
        self.shell.open(
            Question(
                self.shell, say("Who plays?"), say("Who will throw for {name}?", name=name), computer, person
            )
        )

    def _change(self, index: int, seat: Seat) -> None:
        self._keep_seats([seat if n == index else other for n, other in enumerate(self.setup.seats)])

    def _keep_seats(self, seats: Sequence[Seat]) -> None:
        self.setup = replace(self.setup, seats=tuple(seats))
        self._setups.remember(self.setup)

    def _change_options(self, options: Options) -> None:
        self.setup = replace(self.setup, options=options)
        self._setups.remember(self.setup)


def _usual_name(number: int, *, person: bool) -> str:
    if person:
        return say("Player {number}", number=number)
    return say("Computer") if number == 1 else say("Computer {number}", number=number)


def _is_usual(name: str) -> bool:
    """Whether the game gave it, in this language or in English, and so may change it."""
    number = int("".join(filter(str.isdecimal, name)) or 1)
    for language in (spoken_language(), ENGLISH):
        with speaking(language):
            if name in (say("Player"), _usual_name(number, person=True), _usual_name(number, person=False)):
                return True
    return False


def _free_name(seats: Sequence[Seat], first: int, *, person: bool) -> str:
    names = (_usual_name(number, person=person) for number in itertools.count(first))
    return next(name for name in names if all(seat.name != name for seat in seats))
