"""One player's records, game by game."""

import time
from collections.abc import Sequence
from functools import partial

from game.core.english import counted
from game.core.errors import BadInput
from game.core.thinking import Thinking
from game.pages.backup.page import ask_to_delete, delete_matches, open_scorecard, with_match
from game.pages.backup.progress import work
from game.pages.history.page import HistoryPage, LibraryPage
from game.pages.records import figures
from game.pages.setup.page import NAME_LIMIT
from game.store import careers as players
from game.store.careers import Career, Score
from game.store.summary import Summary
from game.ui.draw import text
from game.ui.draw.theme import GAP
from game.ui.input.controls import Offer
from game.ui.screens.board_game import BoardGame
from game.ui.screens.dialogs import Question, confirm
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.banners import matches
from game.ui.widgets.column import Column

_MOST_RIVALS = 20


class PlayerPage(LibraryPage):
    def __init__(
        self, shell: Shell, name: str, careers: dict[str, Career], history: Sequence[Summary]
    ) -> None:
        super().__init__(shell)
        self.title = self.name = name
        self._careers, self._history = careers, history
        self.width = 1040 if len(careers) > 1 else 620

    def reading(self) -> Thinking[None]:
        self._history = yield from self.shell.library.history()
        self._careers = (yield from players.careers(self._history, [self.name])).get(self.name, {})

    def content(self, column: Column) -> None:
        board_games = [
            board_game for game, board_game in self.shell.board_games.items() if game in self._careers
        ]
        if board_games:
            column.side_by_side(
                *(partial(self._career, board_game) for board_game in board_games), least=270, gap=4 * GAP
            )
        else:
            column.empty("trophy", "No records", "This player has no finished matches left.")

    def tools(self) -> Sequence[Offer]:
        return [Offer("Delete this player", self._ask_to_delete, "trash", enabled=bool(self._careers))]

    def footer(self) -> Sequence[Offer]:
        return [
            Offer("Rename", self._ask_name, "edit"),
            Offer("Matches", lambda: self.shell.open(HistoryPage(self.shell, self.name)), "history"),
        ]

    def _career(self, board_game: BoardGame, column: Column) -> None:
        career = self._careers[board_game.rules.name]
        column.heading(board_game.title)
        counts = {
            "Played": career.matches,
            "Won": career.score.won,
            "Streak": career.streak,
            "Longest": career.best_streak,
        }
        figures.tiles(column, {label: f"{count:,}" for label, count in counts.items()})
        if career.highest:
            self._highest(column, career)
        else:
            self._ratings(column, career)
        if career.levels:
            _against_the_computer(column, board_game, career)
        if career.people:
            figures.subheading(column, "Head to head")
            for name, score in sorted(career.people.items(), key=lambda pair: -pair[1].played)[:_MOST_RIVALS]:
                figures.rivalry(column, name, score)

    def _highest(self, column: Column, career: Career) -> None:
        figures.subheading(column, "Highest scores")
        for plays, (runs, summary) in sorted(career.highest.items(), key=lambda pair: -pair[1][0]):
            show = partial(with_match, self.shell, summary.id, partial(open_scorecard, self.shell))
            when = time.localtime(summary.date)
            date = time.strftime(f"{when.tm_mday} %B %Y", when)
            label = counted(plays, "play") if plays else "Whole board"
            column.link(Offer(label, show, "star"), date, counted(runs, "run", commas=True))

    def _ratings(self, column: Column, career: Career) -> None:
        figures.subheading(column, "Performance rating (PR)")
        values = [rating for _, rating in career.ratings]
        if not values:
            column.note(
                "Review a match from its scorecard, and its rating is charted here, unless it had many hints."
            )
        elif len(values) == 1:
            column.note(f"{values[0]:.1f} in the one match reviewed so far. Lower is better.")
        else:
            figures.rating_chart(column, career.ratings)
            span = figures.trend_span(len(values))
            column.note(
                f"Lower is better. The last {span:,} reviewed matches average "
                f"{figures.average(values[-span:]):.1f}, and the best of all was {min(values):.1f}."
            )

    def _theirs(self) -> list[Summary]:
        return [summary for summary in self._history if players.plays_in(self.name, summary)]

    def _ask_name(self) -> None:
        detail = "The new name goes on every scorecard."
        self.shell.open(
            TypingDialog(
                self.shell, "Rename", self._take_name, text=self.name, detail=detail, limit=NAME_LIMIT
            )
        )

    def _take_name(self, typed: str) -> None:
        name = " ".join(text.printable(typed).split())
        if not name:
            raise BadInput("Type a name first.")
        if name == self.name:
            return
        players.check_rename(self._theirs(), self.name, name)
        if any(players.plays_in(name, summary) for summary in self._history):
            words = f"There is already a player called {name}. Their records will become one, for good."
            confirm(self.shell, "Join two players?", words, "Join", partial(self._rename, name))
        else:
            self._rename(name)

    def _rename(self, name: str) -> None:
        def done(count: int) -> None:
            self.title = self.name = name
            self.read()
            if cause := self.shell.library.unsaved():
                words = f"The new name lasts only until you close the game. {cause}"
                self.shell.open(Question(self.shell, "Not saved", words))
            else:
                self.shell.toast(f"Renamed in {matches(count)}")

        job = partial(players.renaming, self.shell.library, self.name, name)
        work(self.shell, "Renaming", job, done, stoppable=False)

    def _ask_to_delete(self) -> None:
        theirs = self._theirs()
        words = f"Their {matches(len(theirs))} will go, from their opponents’ records too."
        delete = partial(delete_matches, self.shell, theirs, self.close)
        ask_to_delete(self.shell, f"Delete {self.name[:60]}?", words, delete)


def _against_the_computer(column: Column, board_game: BoardGame, career: Career) -> None:
    figures.subheading(column, "Against the computer")
    levels = next(filter(None, map(board_game.levels, career.met.values())), ())
    for level in levels:
        if level.key in career.levels:
            figures.rivalry(column, level.name, career.levels[level.key])
    if not levels:
        figures.rivalry(column, "Computer", sum(career.levels.values(), Score()))
