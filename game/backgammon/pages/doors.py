"""The ways into backgammon's further pages. Each is imported only when opened, so that start-up is quick."""

from game.backgammon.position import Position
from game.backgammon.view.look import Look
from game.core.record import Match
from game.ui.screen import Shell


def practice(shell: Shell) -> None:
    from game.backgammon.pages.practice import PracticePage

    shell.open(PracticePage(shell))


def review(shell: Shell, match: Match) -> None:
    from game.backgammon.pages.review import ReviewPage

    shell.open(ReviewPage(shell, match))


def editor(shell: Shell, position: Position | None = None, look: Look | None = None) -> None:
    from game.backgammon.pages.editor import EditorPage

    shell.open(EditorPage(shell, position, look))


def importer(shell: Shell) -> None:
    from game.backgammon.pages.importer import ImportPage

    shell.open(ImportPage(shell))


def export(shell: Shell, match: Match) -> None:
    from game.backgammon.pages.export import export_match

    export_match(shell, match)
