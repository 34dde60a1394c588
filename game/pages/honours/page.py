"""The whole honours board: the household's table, its records, and each game's ladder."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core import dates
from game.core.message import figure, listed, say
from game.core.names import shown
from game.core.regulars import LADDER, Regular
from game.core.thinking import Thinking
from game.pages.board_game import BoardGame
from game.pages.honours.board import GILT, honour_title, paint_board, paint_honour, paint_line
from game.pages.loading import LibraryPage
from game.pages.people.manners import MANNERS
from game.pages.people.portraits import Portraits
from game.pages.setup import lineup
from game.store.careers import Score
from game.store.honours import Honour, Honours
from game.store.library import Library
from game.ui.draw.canvas import Canvas
from game.ui.input import parts
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.pieces.faces import huddle_width, paint_face, paint_huddle
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP, HEADING, SMALL, STRONG
from game.ui.widgets.column import Column, scrolling

_MOST_IN_THE_TABLE = 12
_MOST_ON_A_RUNG = 3
_TWO_COLUMNS = 610


class HonoursPage(LibraryPage):
    width = 1040

    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        super().__init__(shell, library)
        self.title = say("Honours board")
        self._board_games, self._game = board_games, lineup.last_game(shell, board_games)
        self._honours = library.honours.last or Honours()
        self._portraits = Portraits(library.notes)
        self.read()

    def reading(self) -> Thinking[None]:
        self._honours = yield from self.library.honours.reading()
        self._portraits = Portraits(self.library.notes)

    def tools(self) -> Sequence[Offer]:
        return [Offer(say("Records"), self.shell.routes.records, "chart", id="records")]

    def body(self, c: Canvas, box: Box) -> None:
        paint_board(c, box)
        with c.on(GILT), c.naming(shown(name) for name, _ in self._honours.table):
            scrolling(c, box.inset(5), self.scroll, self.content, 12 if box.is_small else 26)

    def content(self, column: Column) -> None:
        if column.width < _TWO_COLUMNS:
            for part in (self._household, self._ladder, self._records):
                part(column)
        else:
            column.side_by_side(self._household_and_records, self._ladder, least=0, gap=4 * GAP)

    def _household_and_records(self, column: Column) -> None:
        self._household(column)
        self._records(column)

    def _household(self, column: Column) -> None:
        table = self._honours.table[:_MOST_IN_THE_TABLE]
        column.heading(say("The household"))
        if not table:
            empty = say("Finish a match, and the first name goes up in gold.")
            column.note(say("Going through the scorebook.") if self.jobs.busy else empty)
            return
        rows = ([shown(name), figure(score.played), figure(score.won)] for name, score in table)
        heads = say("Player"), say("Played"), say("Won")
        with column.canvas.read_as(parts.table(say("The household"), heads, rows)):
            self._table(column, table)

    def _table(self, column: Column, table: Sequence[tuple[str, Score]]) -> None:
        c = column.canvas
        won, played = column.take(18, 2).cut_right(64)
        c.text(say("Won"), won, CAPTION, c.inks.soft, "right")
        c.text(say("Played"), played, CAPTION, c.inks.soft, "right")
        for name, score in table:
            won, rest = column.take(38, 4).cut_right(64)
            paint_line(c, rest, self._portraits, name, figure(score.played), 17)
            c.text(figure(score.won), won, HEADING, c.inks.accent, "right")

    def _records(self, column: Column) -> None:
        records = [
            honour for honour in self._honours.records.values() if honour.match.game in self._board_games
        ]
        if records:
            column.heading(say("Records"))
        records.sort(
            key=lambda honour: (honour.match.game != self._game, honour.feat.kind, honour.feat.title())
        )
        for number, honour in enumerate(records, 1):
            self._record(column, honour, number)

    def _record(self, column: Column, honour: Honour, number: int) -> None:
        c, title = column.canvas, honour_title(honour, self._board_games[honour.match.game])
        box = column.take(c.line_height(SMALL) + 36)
        above, line = box.cut_top(c.line_height(SMALL), 2)
        c.text(f"{title} · {dates.date(honour.match.date)}", above, SMALL, c.inks.soft)
        paint_honour(c, line, self._portraits, honour, 18)
        spoken = f"{title} · {shown(honour.name)} · {figure(honour.feat.value)}"
        show = partial(self.shell.routes.stored_scorecard, honour.match.id)
        c.control(box, Offer(title, show, id=f"record:{number}", spoken=spoken, role=Role.LINK))

    def _ladder(self, column: Column) -> None:
        column.heading(say("The ladder"))
        column.note(say("The computer’s five regulars. Take on any of them."))
        titles = {game: board_game.title for game, board_game in self._board_games.items()}
        column.choice("", titles, self._game, self._turn_to, id="game")
        for regular in reversed(LADDER):
            self._rung(column, regular)

    def _turn_to(self, game: str) -> None:
        self._game = game

    def _rung(self, column: Column, regular: Regular) -> None:
        c, honours = column.canvas, self._honours
        victors = [name for name, _ in honours.table if regular in honours.beaten.get((name, self._game), ())]
        on_it = [name for name in victors if honours.highest_beaten(name, self._game) == regular]
        who = MANNERS[regular].who()
        names = listed([shown(name) for name in victors])
        beaten = say("Beaten by {names}", names=names) if victors else say("Unbeaten here")
        width = column.width - 64 - 30 - 3 * GAP
        heights = c.line_height(HEADING), c.text_height(who, width, SMALL), c.line_height(SMALL)
        box = column.take(max(64, sum(heights)) + 2 * GAP, 6)
        c.fill(box, c.inks.raised, 10)
        face, words = box.inset(GAP).cut_left(64, GAP)
        paint_face(c, regular.face, face)
        arrow, words = words.cut_right(30)
        c.icon("play", arrow.centre, 20, c.inks.accent)
        name, words = words.cut_top(heights[0])
        if faces := [self._portraits.of_person(name) for name in on_it[:_MOST_ON_A_RUNG]]:
            huddle, name = name.cut_right(huddle_width(len(faces), name.h), GAP)
            paint_huddle(c, faces, huddle)
        c.text(regular.shown_name, name, HEADING, c.inks.accent)
        about, last = words.cut_top(heights[1])
        c.paragraph(who, about, SMALL, c.inks.soft)
        c.text(beaten, last, STRONG.sized(SMALL.size))
        label = say("Play against {name}", name=regular.shown_name)
        challenge = partial(self._challenge, regular)
        offer = Offer(label, challenge, id=f"challenge:{regular.face}", spoken=f"{label} · {who} · {beaten}")
        c.control(box, offer)

    def _challenge(self, regular: Regular) -> None:
        board_game, setups = self._board_games[self._game], self.library.setups
        setups.remember(lineup.against(board_game, lineup.next_setup(setups, board_game), regular))
        self.shell.routes.setup(self._game)
