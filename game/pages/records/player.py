"""One player's records, game by game."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import figure, say, say_as, say_count
from game.core.names import shown, stored
from game.core.thinking import Thinking
from game.pages.backup.deleting import LastChance, delete_matches
from game.pages.backup.progress import work
from game.pages.board_game import BoardGame
from game.pages.loading import LibraryPage
from game.pages.people.chooser import NAME_LIMIT
from game.pages.people.face_picker import FacePicker
from game.pages.people.portraits import keep_face
from game.pages.records import figures
from game.store.careers import Career, Score, careers, plays_in
from game.store.library import Library
from game.store.people import forget_person
from game.store.renaming import check_rename, renaming
from game.store.summary import Summary
from game.ui.draw import text
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question, confirm
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.theme import GAP
from game.ui.widgets.column import Column

_MOST_RIVALS = 20


class PlayerPage(LibraryPage):
    def __init__(
        self,
        shell: Shell,
        library: Library,
        board_games: Mapping[str, BoardGame],
        name: str,
        by_game: Mapping[str, Career],
        history: Sequence[Summary],
    ) -> None:
        super().__init__(shell, library)
        self.title, self._name = shown(name), name
        self.width = 1040 if len(by_game) > 1 else 620
        self._board_games = board_games
        self._show(by_game, history)

    def reading(self) -> Thinking[None]:
        history = yield from self.library.history()
        people = yield from careers(history, self.library.rules, [self._name])
        self._show(people.get(self._name, {}), history)

    def _show(self, by_game: Mapping[str, Career], history: Sequence[Summary]) -> None:
        self._history = history
        self._sheets = [
            _CareerSheet(self.shell, self.library, board_game, by_game[game])
            for game, board_game in self._board_games.items()
            if game in by_game
        ]

    def content(self, column: Column) -> None:
        if self._sheets:
            column.side_by_side(*(sheet.paint for sheet in self._sheets), least=270, gap=4 * GAP)
        else:
            column.empty("trophy", say("No records"), say("This player has no finished matches left."))

    def tools(self) -> Sequence[Offer]:
        label = say("Delete this player")
        return [
            Offer(say("{name}: change the face", name=self.title), self._pick_face, "person", id="face"),
            Offer(label, self._ask_to_delete, "trash", enabled=bool(self._sheets), id="delete-this-player"),
        ]

    def footer(self) -> Sequence[Offer]:
        return [
            Offer(say("Rename"), self._ask_name, "edit", id="rename"),
            Offer(say("Matches"), partial(self.shell.routes.history, self._name), "history", id="matches"),
        ]

    def _pick_face(self) -> None:
        self.shell.open(FacePicker(self.shell, self.library.notes, self._name))

    def _deleted(self) -> None:
        forget_person(self.library.notes, self._name)
        self.close()

    def _theirs(self) -> list[Summary]:
        return [summary for summary in self._history if plays_in(self._name, summary)]

    def _ask_name(self) -> None:
        detail = say("The new name goes on every scorecard.")
        self.shell.open(
            TypingDialog(
                self.shell, say("Rename"), self._take_name, text=self.title, detail=detail, limit=NAME_LIMIT
            )
        )

    def _take_name(self, typed: str) -> None:
        name = stored(" ".join(text.printable(typed).split()))
        if not name:
            raise BadInput(say("Type a name first."))
        if name == self._name:
            return
        check_rename(self._theirs(), self._name, name)
        if any(plays_in(name, summary) for summary in self._history):
            self._ask_to_join(name)
        else:
            keep_face(self.library.notes, self._name)
            self._rename(name)

    def _ask_to_join(self, name: str) -> None:
        words = say(
            "There is already a player called {name}. Their records will become one, for good.",
            name=shown(name),
        )
        join = say_as("make two players one", "Join")
        confirm(self.shell, say("Join two players?"), words, join, partial(self._rename, name))

    def _rename(self, name: str) -> None:
        def done(count: int) -> None:
            self.title, self._name = shown(name), name
            self.read()
            if cause := self.library.unsaved():
                words = say("The new name lasts only until you close the game.")
                self.shell.open(Question(self.shell, say("Not saved"), f"{words} {cause}"))
            else:
                self.shell.toast(say_count("Renamed in {count} match", "Renamed in {count} matches", count))

        job = partial(renaming, self.library, self._name, name)
        work(self.shell, say("Renaming"), job, done, stoppable=False)

    def _ask_to_delete(self) -> None:
        theirs = self._theirs()
        title = say("Delete {name}?", name=first_letters(self.title, 60))
        words = say_count(
            "Their {count} match will go, from their opponents’ records too.",
            "Their {count} matches will go, from their opponents’ records too.",
            len(theirs),
        )
        delete = partial(delete_matches, self.shell, self.library.wastebasket, theirs, self._deleted)
        self.shell.open(LastChance(self.shell, title, words, delete))


class _CareerSheet:
    """What every game has, round the records that this game keeps for itself."""

    def __init__(self, shell: Shell, library: Library, board_game: BoardGame, career: Career) -> None:
        self._board_game, self._career = board_game, career
        self._paint_own_records = board_game.records(shell, library, career)

    def paint(self, column: Column) -> None:
        career = self._career
        column.heading(self._board_game.title)
        counts = [
            (say("Played"), career.matches),
            (say("Won"), career.score.won),
            # Translators: wins in a row, up to now. "Longest" is the best such run.
            (say("Streak"), career.streak),
            (say("Longest"), career.best_streak),
        ]
        figures.tiles(column, [(label, figure(count)) for label, count in counts])
        self._paint_own_records(column)
        if career.levels:
            self._paint_levels(column)
        if career.people:
            figures.subheading(column, say("Head to head"))
            for name, score in sorted(career.people.items(), key=lambda pair: -pair[1].played)[:_MOST_RIVALS]:
                figures.rivalry(column, shown(name), score)

    def _paint_levels(self, column: Column) -> None:
        career = self._career
        figures.subheading(column, say("Against the computer"))
        levels = next(filter(None, map(self._board_game.levels, career.met.values())), ())
        for level in levels:
            if level.key in career.levels:
                figures.rivalry(column, level.name, career.levels[level.key])
        if not levels:
            figures.rivalry(column, say("Computer"), sum(career.levels.values(), Score()))
