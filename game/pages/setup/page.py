"""Choosing the players and the rules for a match. Every change is remembered at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.message import Message, say, say_as
from game.core.names import shown_name
from game.core.regulars import LADDER, Regular, regular_in
from game.core.state import Options, Seat, Setup
from game.pages.board_game import BoardGame
from game.pages.people.chooser import PersonChooser
from game.pages.people.manners import MANNERS
from game.pages.people.portraits import Portraits
from game.pages.setup import lineup
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.pieces.faces import paint_face
from game.ui.preferences import REAL_DICE
from game.ui.screens.dialogs import nothing
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP, SMALL, STRONG, TOUCH
from game.ui.widgets.column import Column, measure

_KINDS_IN_WORDS = 228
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

    def __init__(self, shell: Shell, library: Library, board_game: BoardGame) -> None:
        super().__init__(shell)
        self._library, self._setups = library, library.setups
        self.board_game = board_game
        self.title = board_game.title
        self.setup = lineup.next_setup(library.setups, board_game)
        self._stood_up: list[Seat] = []
        """Those whom How many took away, in the order in which they would come back."""
        self._displaced: dict[int, str] = {}
        """By seat, the person whose place the computer took."""
        self._friends: set[int] = set()
        """The seats for friends elsewhere. They are not remembered: Play in the menu needs no network."""
        self.resumed()

    def resumed(self) -> None:
        self._portraits = Portraits(self._library.notes)

    def catch_up(self) -> None:
        self.setup = lineup.next_setup(self._setups, self.board_game)
        self._keep_a_seat_here()

    def content(self, column: Column) -> None:
        with column.canvas.naming(shown_name(seat) for seat in self.setup.seats):
            column.side_by_side(self._players, self._rules, least=330, gap=4 * GAP)

    def footer(self) -> Sequence[Offer]:
        if self._friends:
            invite = partial(self.shell.routes.invite, self._with_friends(), frozenset(self._friends))
            return [Offer(say("Invite"), invite, "friend", primary=True, id="invite")]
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
                lambda: self.shell.open(self.board_game.help_page(self.shell, self.setup)),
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
        if self._friends:
            return
        settings = self.shell.settings
        detail = say("Throw your own and tap them in, for the computer too.")
        column.toggle(
            say("Real dice"), settings[REAL_DICE], settings.setter(REAL_DICE), detail, id="real-dice"
        )

    def _rules(self, column: Column) -> None:
        column.heading(say("Rules"))
        self.board_game.edit_options(self.shell, column, self._with_friends(), self._change_options)

    def _seat(self, index: int, column: Column) -> None:
        c, seat, number = column.canvas, self.setup.seats[index], index + 1
        piece, row = column.take(TOUCH + 4).cut_left(TOUCH + 4, 6)
        kinds, name = row.cut_right(_KINDS_IN_WORDS if row.w > 1.75 * _KINDS_IN_WORDS else 3 * TOUCH + 4, 6)
        widgets.card(c, piece)
        self.board_game.paint_piece(c, seat.colour, piece.inset(6))
        colour = _COLOUR_NAMES[seat.colour]() if seat.colour in _COLOUR_NAMES else seat.colour
        spoken = say("{name}'s colour: {colour}", name=shown_name(seat), colour=colour)
        c.control(piece, Offer(spoken, partial(self._next_colour, index), id=f"colour:{number}"))
        self._kinds(c, kinds, index)
        if index in self._friends:
            c.paragraph(say("A friend elsewhere"), name.inset(5, 0), STRONG)
            return
        widgets.card(c, name)
        arrow, words = name.inset(5, 0).cut_right(20, 2)
        face, words = words.cut_left(min(38, words.w * 0.3), 6)
        paint_face(c, self._portraits.of(seat), face)
        c.text(shown_name(seat), words, STRONG)
        c.icon("chevron-down", arrow.centre, 16, c.inks.soft)
        label = say("{name}: choose who plays here", name=shown_name(seat))
        c.control(name, Offer(label, partial(self._choose_person, index), id=f"name:{number}"))
        if regular := regular_in(seat):
            self._ladder(column, index, regular)

    def _kinds(self, c: Canvas, row: Box, index: int) -> None:
        seat, number = self.setup.seats[index], index + 1
        # Translators: a friend at another device. There is room for about eight letters.
        kind_names = {"person": say("Person"), "computer": say("Computer"), "friend": say("Friend")}
        labelled = all(c.fits(label, row.w / 3 - 7, CAPTION) for label in kind_names.values())
        current = "friend" if index in self._friends else "person" if seat.is_person else "computer"
        for (kind, label), box in zip(kind_names.items(), row.columns(3, 2), strict=True):
            chosen = kind == current
            action = nothing if chosen else partial(self._choose_kind, index, kind)
            offer = Offer(
                label,
                action,
                kind,
                enabled=kind != "friend" or len(self.setup.seats) > 1,
                id=f"seat-{number}:{kind}",
                role=Role.RADIO,
                chosen=chosen,
                group=shown_name(seat),
            )
            (widgets.tab_button if labelled else widgets.icon_button)(c, box, offer)

    def _choose_kind(self, index: int, kind: str) -> None:
        if kind == "friend":
            self._friends.add(index)
            self._keep_a_seat_here(but=index)
            return
        self._friends.discard(index)
        if self.setup.seats[index].is_person != (kind == "person"):
            self._switch(index)

    def _keep_a_seat_here(self, but: int | None = None) -> None:
        seats = range(len(self.setup.seats))
        self._friends &= set(seats)
        if len(self._friends) == len(seats):
            self._friends.remove(next(seat for seat in seats if seat != but))

    def _with_friends(self) -> Setup:
        """Each friend's seat has its number for a name, until the friend gives one."""
        seats = list(self.setup.seats)
        for index in self._friends:
            others = [seat for at, seat in enumerate(seats) if at != index]
            seats[index] = Seat(lineup.free_name(others, index + 1, person=True), seats[index].colour)
        return replace(self.setup, seats=tuple(seats))

    def _ladder(self, column: Column, index: int, seated: Regular) -> None:
        """The five regulars, weakest first, and who the chosen one is."""
        c, board_game, seats = column.canvas, self.board_game, self.setup.seats
        levels = {level.key: level for level in board_game.levels(self.setup)}
        people = {seat.name for seat in seats if seat.is_person}
        row = column.take(min(64, column.width / len(LADDER)), 4)
        for regular, box in zip(LADDER, row.columns(len(LADDER)), strict=True):
            if regular == seated:
                c.disc(box.centre, box.h / 2, c.inks.accent)
            paint_face(c, regular.face, box.inset(4 if regular == seated else 8))
            level = levels.get(board_game.level_of(regular))
            offer = Offer(
                f"{regular.shown_name} · {level.name}" if level else regular.shown_name,
                partial(self._seat_regular, index, regular),
                enabled=regular.name not in people,
                id=f"level-{index + 1}:{regular.level}",
                role=Role.RADIO,
                chosen=regular == seated,
                group=say("Computer"),
            )
            c.control(box, offer)
        if level := levels.get(seats[index].level or ""):
            column.text(f"{level.name} · {level.suits}", STRONG.sized(SMALL.size))
            column.space(-GAP)
        if sum(not seat.is_person for seat in seats) == 1:
            column.note(say("“{words}”", words=MANNERS[seated].greeting()))

    def _seat_count(self, count: int) -> None:
        seats = list(self.setup.seats[:count])
        self._stood_up[:0] = self.setup.seats[count:]
        while len(seats) < count:
            seats.append(self._next_seat(seats))
        self._keep_seats(seats)

    def _next_seat(self, seats: Sequence[Seat]) -> Seat:
        """Whoever last stood up, with any name or colour that nobody has taken since."""
        free = [colour for colour in self.board_game.colours if all(seat.colour != colour for seat in seats)]
        unnamed = lineup.free_name(seats, len(seats) + 1, person=True)
        if not self._stood_up:
            return Seat(unnamed, free[0])
        seat = self._stood_up.pop(0)
        if any(other.name == seat.name for other in seats):
            computer = lineup.computer_seat(self.board_game, seats, seat.colour)
            seat = replace(seat, name=unnamed) if seat.is_person else computer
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
        if seat.is_person:
            self._displaced[index] = seat.name
            self._seat_somebody(index, lineup.computer_seat(self.board_game, others, seat.colour))
            return
        name = self._displaced.get(index, "")
        if not name or any(other.name == name for other in others):
            name = lineup.free_name(others, index + 1, person=True)
        self._seat_person(index, name)

    def _choose_person(self, index: int) -> None:
        """For the computer's seat too: whoever taps its name most likely wants the seat."""
        seats = self.setup.seats
        people = [seat.name for seat in seats if seat.is_person]
        computers = [seat.name for seat in seats if not seat.is_person and seat is not seats[index]]
        PersonChooser(self.shell, self._library, partial(self._seat_person, index), people, computers).show()

    def _seat_person(self, index: int, name: str) -> None:
        self._seat_somebody(index, Seat(name, ""))

    def _seat_regular(self, index: int, regular: Regular) -> None:
        self._seat_somebody(index, Seat(regular.name, "", self.board_game.level_of(regular)))

    def _seat_somebody(self, index: int, newcomer: Seat) -> None:
        """One who is seated already changes places. The colours stay with the seats."""
        seats = self.setup.seats
        sitters = [seats[index] if seat.name == newcomer.name else seat for seat in seats]
        sitters[index] = newcomer
        self._keep_seats(
            [replace(sitter, colour=seat.colour) for sitter, seat in zip(sitters, seats, strict=True)]
        )

    def _keep_seats(self, seats: Sequence[Seat]) -> None:
        self.setup = replace(self.setup, seats=tuple(seats))
        self._keep_a_seat_here()
        self._setups.remember(self.setup)

    def _change_options(self, options: Options) -> None:
        self.setup = replace(self.setup, options=options)
        self._setups.remember(self.setup)
