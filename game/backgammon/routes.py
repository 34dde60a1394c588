"""The ways into backgammon's further pages. Each is imported only when opened, so that start-up is quick."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.backgammon.board.look import Look
from game.backgammon.rules.position import Position
from game.core.record import Match
from game.store.careers import Career
from game.store.library import Library
from game.store.notes import Notes
from game.ui.screens.screen import Shell

if TYPE_CHECKING:
    from game.backgammon.board.view import BoardView
    from game.backgammon.hint.coaching import Coaching
    from game.ui.screens.table_view import TableView


def course(shell: Shell) -> None:
    from game.backgammon.course.page import CoursePage

    shell.open(CoursePage(shell))


def daily_puzzle(shell: Shell, notes: Notes, day: int, done: Callable[[bool], object]) -> None:
    """`done` is told whether the first answer was right."""
    from game.backgammon.practice.graded import puzzle_of_the_day
    from game.backgammon.practice.puzzle import PuzzlePage

    shell.open(PuzzlePage(shell, notes, [puzzle_of_the_day(day)], done))


def practice(
    shell: Shell, library: Library, wanted: Callable[[Position], bool] | None = None, title: str = ""
) -> None:
    """With `wanted`, only the puzzles whose positions it accepts."""
    from game.backgammon.practice.page import PracticePage

    shell.open(PracticePage(shell, library, wanted, title))


def progress(shell: Shell, library: Library, career: Career) -> None:
    from game.backgammon.progress.page import ProgressPage

    shell.open(ProgressPage(shell, library, career))


def editor(shell: Shell, position: Position | None = None, look: Look | None = None) -> None:
    from game.backgammon.editor.page import EditorPage

    shell.open(EditorPage(shell, position, look))


def cube_quiz(shell: Shell) -> None:
    from game.backgammon.quiz.page import QuizPage

    shell.open(QuizPage(shell))


def match_equities(shell: Shell) -> None:
    from game.backgammon.hint.match_equities import MatchEquitiesPage

    shell.open(MatchEquitiesPage(shell))


def importer(shell: Shell, library: Library) -> None:
    from game.backgammon.match_files.importer import ImportPage

    shell.open(ImportPage(shell, library))


def export(shell: Shell, match: Match) -> None:
    from game.backgammon.match_files.export import export_match

    export_match(shell, match)


def tavla_help(shell: Shell) -> None:
    from game.backgammon.help.tavla import TavlaPage

    shell.open(TavlaPage(shell))


def coaching(view: TableView, board: BoardView, notes: Notes) -> Coaching:
    """The way to the hint and to the tutor, for the decision that is due."""
    from game.backgammon.hint.coaching import Coaching

    return Coaching(view, board, notes)
