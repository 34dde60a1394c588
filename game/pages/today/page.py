"""One day's match and puzzle: playing them, sharing the result, and taking a friend's code."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.core import dates
from game.core.message import figure, say, say_as
from game.core.names import shown, shown_name
from game.core.thinking import Thinking
from game.core.today import code_of, day_in, noon_of, today
from game.pages.board_game import BoardGame
from game.pages.loading import LibraryPage
from game.pages.people.chooser import PersonChooser
from game.pages.people.manners import MANNERS
from game.pages.people.portraits import Portraits
from game.pages.setup import lineup
from game.pages.today import results
from game.pages.today.match import match_of, opponent_on
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.pieces.faces import paint_face
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.theme import BODY, GAP, HEADING, SMALL, STRONG, TOUCH
from game.ui.widgets.banners import boxed
from game.ui.widgets.column import Column

_LONGEST_MESSAGE = 2_000


class TodayPage(LibraryPage):
    width = 900

    def __init__(
        self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame], day: int
    ) -> None:
        super().__init__(shell, library)
        self._board_games = board_games
        self._game = next(board_game for board_game in board_games.values() if board_game.daily_options(day))
        self._name, self._name_was_chosen = self._likeliest_name(), False
        self._turn_to(day)

    def catch_up(self) -> None:
        super().catch_up()
        if not self._name_was_chosen:
            self._name = self._likeliest_name()

    def _likeliest_name(self) -> str:
        """Whoever played a day's match last is the likeliest to play this one."""
        library, game = self.library, self._game
        seats = *lineup.next_setup(library.setups, game).seats, *game.default_setup().seats
        daily = (match.seats[0] for match in library.recent() if game.rules.scorer.day_of(match.setup))
        return next(seat.name for seat in (*daily, *seats) if seat.is_person)

    def _turn_to(self, day: int) -> None:
        self._day = day
        self.title = say("Today") if day == today() else dates.date(noon_of(day))
        self._played: list[tuple[Summary, str]] = []
        self.read()

    def read(self) -> None:
        library, scorer = self.library, self._game.rules.scorer
        self._portraits = Portraits(library.notes)
        self._solved = results.puzzle_solved(library.notes, self._day)
        self._begun = [match for match in library.unfinished() if scorer.day_of(match.setup) == self._day]
        super().read()

    def reading(self) -> Thinking[None]:
        history = yield from self.library.history()
        firsts = results.first_goes(history, self._game.rules.scorer, self._day)
        self._played = [(match, self._game.daily_innings(self.library.peek(match.id))) for match in firsts]

    def content(self, column: Column) -> None:
        column.side_by_side(self._match, self._puzzle_and_sharing, least=290, gap=4 * GAP)

    def footer(self) -> Sequence[Offer]:
        code = Offer(say("A friend’s code"), self._ask_code, id="enter-a-code")
        if begun := next((match for match in self._begun if match.seats[0].name == self._name), None):
            resume = partial(self.shell.routes.resume, begun.id)
            return code, Offer(say("Continue"), resume, "play", primary=True, id="play")
        if self._has_played:
            return code, Offer(say("Play again"), self._play, "refresh", id="play")
        return code, Offer(say_as("start a game", "Play"), self._play, "play", primary=True, id="play")

    @property
    def _has_played(self) -> bool:
        return any(match.seats[0].name == self._name for match, _ in self._played)

    def _match(self, column: Column) -> None:
        c, regular = column.canvas, opponent_on(self._day)
        column.heading(dates.weekday_and_date(noon_of(self._day)))
        greeting = say("“{words}”", words=MANNERS[regular].greeting())
        below = c.text_height(greeting, column.width - 116, SMALL)
        box = column.take(max(104, c.line_height(HEADING) + below))
        face, words = box.cut_left(104, 12)
        paint_face(c, regular.face, face)
        name, said = words.inset(0, (box.h - c.line_height(HEADING) - below) / 2).cut_top(
            c.line_height(HEADING)
        )
        c.text(say("Can you beat {name}?", name=regular.shown_name), name, HEADING)
        c.paragraph(greeting, said, SMALL, c.inks.soft)
        column.text(
            say("One Family match of dice cricket, with the same dice for everybody."), BODY.sized(16)
        )
        column.note(say("These dice are known in advance, so the match is kept out of the records."))
        self._player(column)
        for number, (match, _) in enumerate(self._played, 1):
            show = partial(self.shell.routes.stored_scorecard, match.id)
            icon = "trophy" if match.result.winners == (0,) else "bat"
            offer = Offer(shown_name(match.seats[0]), show, icon, id=f"result:{number}")
            column.link(offer, self.library.result_line(match), figure(match.result.scores[0]))

    def _player(self, column: Column) -> None:
        c, box = column.canvas, column.take(TOUCH + 4)
        widgets.card(c, box)
        face, words = box.inset(5).cut_left(38, GAP)
        paint_face(c, self._portraits.of_person(self._name), face)
        arrow, words = words.cut_right(24, 2)
        c.icon("chevron-down", arrow.centre, 16, c.inks.soft)
        label = say("Batting: {name}", name=shown(self._name))
        with c.naming([shown(self._name)]):
            c.text(label, words, STRONG)
        c.control(box, Offer(label, self._choose_person, id="who-plays"))

    def _puzzle_and_sharing(self, column: Column) -> None:
        answered = partial(results.note_puzzle, self.library.notes, self._day)
        for board_game in self._board_games.values():
            if puzzle := board_game.daily_puzzle(self.shell, self.library.notes, self._day, answered):
                column.heading(say("The puzzle"))
                if self._solved is None:
                    column.link(puzzle, say("One position. What would you play?"))
                elif self._solved:
                    column.link(replace(puzzle, icon="check"), say("Solved at the first go."))
                else:
                    column.link(puzzle, say("Missed at the first go. Have another look."))
        column.heading(say("Tell a friend"))
        if not self._played and self._solved is None:
            column.note(
                say(
                    "Your result will be here to share. The code for these dice is {code}.",
                    code=code_of(self._day),
                )
            )
            return
        text = results.shared_text(self._day, self._played, self._solved)
        boxed(column, lambda inner: inner.text(text, SMALL), padding=10)
        column.buttons(
            Offer(
                say("Copy"), partial(self.shell.host.copy, text), "copy", primary=self._has_played, id="copy"
            )
        )

    def _choose_person(self) -> None:
        PersonChooser(self.shell, self.library, self._seat, refused=[opponent_on(self._day).name]).show()

    def _seat(self, name: str) -> None:
        self._name, self._name_was_chosen, setups = name, True, self.library.setups
        setups.remember(lineup.with_person(lineup.next_setup(setups, self._game), name))

    def _play(self) -> None:
        self.shell.play(match_of(self._game, self._day, self._name))

    def _ask_code(self) -> None:
        def take(text: str) -> None:
            self._turn_to(day_in(text))

        detail = say("Type the five letters and digits, or paste the whole message.")
        self.shell.open(
            TypingDialog(self.shell, say("A friend’s code"), take, detail=detail, limit=_LONGEST_MESSAGE)
        )
