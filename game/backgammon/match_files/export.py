"""Handing a game, match or session to another program as `.mat` or `.sgf` text."""

from collections.abc import Sequence
from dataclasses import replace

from game.backgammon.formats.mat.writer import begun_games, writing_mat
from game.backgammon.formats.sgf.writer import writing_sgf
from game.backgammon.rules.state import GameState
from game.core.message import Message, say
from game.core.record import Match
from game.store.backup import file_name
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_WRITERS = {"mat": writing_mat, "sgf": writing_sgf}
_OPENED_BY = {
    "mat": Message("GNU Backgammon, eXtreme Gammon and most other programs open this kind of file."),
    "sgf": Message("This is GNU Backgammon’s own kind of file."),
}


def export_match(shell: Shell, match: Match) -> None:
    shell.open(ExportDialog(shell, match))


class ExportDialog(Dialog):
    """The text is written beforehand, because a browser saves and copies only just after a tap."""

    width = 480

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.title = say("Export match")
        self._match = replace(match, records=begun_games(match))
        self._terms = GameState.start(match.setup).position
        self._game = 0
        """Counted from 1; 0 for all."""
        self._kind, self._text = "mat", ""
        self._choose(0)

    def content(self, column: Column) -> None:
        column.choice("", {kind: f".{kind}" for kind in _WRITERS}, self._kind, self._choose_kind, id="kind")
        column.text(_OPENED_BY[self._kind]())
        column.space(4)
        if (games := len(self._match.records)) > 1:
            whole = say("Whole match") if self._terms.length else say("Whole session")
            column.choice(
                "",
                {"whole": whole, "one-game": say("One game")},
                "one-game" if self._game else "whole",
                lambda part: self._choose(0 if part == "whole" else games),
                id="export",
            )
            if self._game:
                near = range(max(1, self._game - 1), min(games, self._game + 1) + 1)
                shown = say("{number} of {count}", number=self._game, count=games)
                column.stepper(say("Game"), self._game, near, self._choose, shown, id="game")
        if self._terms.tavla:
            column.note(say("The file says that it is Tavla. Other programs will judge it as backgammon."))
        elif self._kind == "mat" and not (self._terms.length or self._terms.jacoby):
            column.note(say("In GNU Backgammon, turn the Jacoby rule off before you import it."))

    def footer(self) -> Sequence[Offer]:
        ready = bool(self._text)
        return (
            Offer(say("Cancel"), self.close, id="cancel"),
            closing(self, Offer(say("Copy"), self._copy, enabled=ready, id="copy-match")),
            closing(self, Offer(say("Save"), self._save, primary=True, enabled=ready, id="save-match")),
        )

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind
        self._choose(self._game)

    def _choose(self, game: int) -> None:
        self._game, self._text = game, ""
        records = self._match.records[game - 1 : game] if game else self._match.records
        self.jobs.cancel()
        self.jobs.start(_WRITERS[self._kind](replace(self._match, records=records)), self._written)

    def _written(self, text: str) -> None:
        self._text = text

    def _copy(self) -> None:
        self.shell.host.copy(self._text)

    def _save(self) -> None:
        stem = file_name(self._match).removesuffix(".json")
        if self._game:
            stem += f"-game-{self._game}"
        self.shell.host.save_file(f"{stem}.{self._kind}", self._text.encode())
