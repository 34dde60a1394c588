"""Why the dice can be trusted: the seal, the player's word, the check and the charts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.core import dates
from game.core.errors import BadInput
from game.core.record import Match
from game.core.state import Phase
from game.core.table import Table
from game.core.thinking import Thinking
from game.pages.dice import charts, envelope
from game.pages.dice.formula import FormulaPage
from game.pages.dice.throws import ThrowsPage
from game.pages.setup import lineup
from game.store import careers
from game.store.fairness import Verdict, checking
from game.store.format.backup_file import Entry
from game.store.library import Library
from game.store.summary import DiceCount, Replay
from game.ui.draw import text
from game.ui.draw.theme import GAP
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.banners import banner, boxed, with_badge
from game.ui.widgets.column import Column

WORD_LIMIT = 40
_SIDES_AT_FIRST = 4
_TWO_COLUMNS = 650
_STEPS = (
    (
        "lock",
        "Sealed before you start",
        "The game seals a secret number in an envelope, and shows you its fingerprint.",
    ),
    (
        "dice",
        "Blind to who is winning",
        "Every throw comes from that secret and any word you add, never from the score.",
    ),
    (
        "shield",
        "Opened at the end",
        "Afterwards the envelope is opened, and one tap checks every throw against the secret.",
    ),
)


class DicePage(Page):
    """For the match on the table, or for `match`, or else for the one played last."""

    title = "Fair dice"
    width = 1120

    def __init__(
        self, shell: Shell, library: Library, table: Table | None, match: Match | None = None
    ) -> None:
        super().__init__(shell)
        self._library = library
        self._live = table is not None
        self._heading = "This" if table or match else "Your last"
        match = match or (None if table else _played_last(library))
        self._table = table or (Table(library.rules[match.setup.game], match) if match else None)
        self._verdict: Verdict | None = None
        self._all_games = self._table is None
        self._everyone: dict[str | None, DiceCount] | None = None
        self._sides = _SIDES_AT_FIRST
        if self._table:
            self._turn_to(len(self._table.match.records))
        self.jobs.start(self._adding_up())

    def content(self, column: Column) -> None:
        self._tell_verdict(column)
        if column.width > 880:
            column.side_by_side(*(partial(_step, step) for step in _STEPS), least=0)
        else:
            for step in _STEPS:
                _step(step, column)
                column.space(6)
        if column.width > _TWO_COLUMNS:
            column.space(2 * GAP)
            column.side_by_side(self._envelope_and_other_ways, self._charts, least=0, gap=4 * GAP)
        else:
            for part in (self._envelope, self._charts, self._other_ways):
                part(column)

    def tools(self) -> Sequence[Offer]:
        table = self._table
        return [Offer("Export", lambda: self.shell.routes.save_match(table.match), "share")] if table else []

    def footer(self) -> Sequence[Offer]:
        table, offers = self._table, []
        if table is None or table.record.seal is None:
            return ()
        if self._live and not (table.has_thrown or table.finished):
            label = "Change your word" if table.record.seal.word else "Add your word"
            offers.append(Offer(label, partial(self._ask_word, table), "edit", id="Word"))
        if self._verdict and self._is_open(table):
            offers.append(Offer("See each throw", partial(self._list_throws, table), "list", primary=True))
        elif self._ended(table) and not self._verdict:
            label = "Check the dice" if self._is_open(table) else "Check earlier games"
            offers.append(Offer(label, partial(self._check, table), "shield", primary=True, id="Check"))
        if self._live and not any(offer.primary for offer in offers):
            offers.append(Offer("Play on", self.close, "play", primary=True))
        return offers

    def _ended(self, table: Table) -> int:
        """How many of the match's games are over, and so have no secret left."""
        over = table.match.closed or table.state.phase is Phase.OVER
        return len(table.match.records) - (not over)

    def _is_open(self, table: Table) -> bool:
        return self._number <= self._ended(table)

    def _turn_to(self, number: int) -> None:
        assert self._table
        self._number, record = number, self._table.match.records[number - 1]
        self._tallies: Sequence[DiceCount] = ()
        with suppress(BadInput):
            self._tallies = Replay(self._library.rules[record.setup.game], record).tallies

    def _adding_up(self) -> Thinking[None]:
        self._everyone = yield from careers.tallies((yield from self._library.history()))

    def _tell_verdict(self, column: Column) -> None:
        inks, verdict = column.canvas.inks, self._verdict
        if verdict is None:
            return
        if verdict.unfair:
            banner(column, "warning", inks.bad, "This record has been changed", _said(verdict))
        elif verdict.unchecked:
            banner(column, "info", inks.soft, "No answer either way", _said(verdict))
        else:
            banner(column, "check", inks.good, "The dice were fair", _said(verdict))

    def _envelope_and_other_ways(self, column: Column) -> None:
        self._envelope(column)
        self._other_ways(column)

    def _other_ways(self, column: Column) -> None:
        column.heading("Rather not take our word?")
        formula = Offer("How a throw is made", self._show_formula, "book")
        column.link(formula, "The formula, and a script that checks your games.")
        column.note("Or throw your own: tap Change in the menu, and choose Real dice.")

    def _show_formula(self) -> None:
        table = self._table
        opened = table.match.records[self._number - 1] if table and self._is_open(table) else None
        self.shell.open(FormulaPage(self.shell, opened))

    def _envelope(self, column: Column) -> None:
        if (table := self._table) is None:
            column.heading("The envelope")
            boxed(column, envelope.paint_unused)
            return
        records = table.match.records
        column.heading(f"{self._heading} {'match' if len(records) > 1 else 'game'}")
        if not self._live:
            column.note(
                f"{lineup.names(table.match.setup.seats)[:120]} · {dates.day_and_time(table.match.started)}"
            )
        if len(records) > 1:
            count = len(records)
            shown = f"{self._number} of {count}"
            column.stepper("Game", self._number, range(1, count + 1), self._turn_to, shown)
        if seal := records[self._number - 1].seal:
            is_open = self._is_open(table)
            may_add = self._live and not is_open and not table.has_thrown
            boxed(column, lambda inner: envelope.paint(self.shell, inner, seal, is_open, may_add))
        else:
            words = "This game's dice were real ones, or another program's, so there is nothing to check."
            boxed(
                column, lambda inner: with_badge(inner, "dice", inner.canvas.inks.soft, "No envelope", words)
            )

    def _charts(self, column: Column) -> None:
        column.heading("Luck so far")
        sides: list[tuple[str, DiceCount]] = []
        if self._table:
            options = {False: "This game", True: "All games"}
            column.choice("", options, self._all_games, self._choose_charts)
        if self._all_games:
            sides = [
                ("The computer" if n is None else n, tally) for n, tally in (self._everyone or {}).items()
            ]
        elif self._table:
            seats = self._table.match.setup.seats
            sides = [
                (s.name, tally) for s, tally in zip(seats, self._tallies, strict=False) if any(tally.faces)
            ]
        if sides:
            charts.paint(column, sides[: self._sides] if self._all_games else sides)
        elif self._all_games and self._everyone is None:
            column.empty("chart", "Counting…", "Going through every game.")
        else:
            column.empty(
                "chart", "No throws yet", "Each side's throws are counted here, and set against chance."
            )
        if self._all_games and len(sides) > self._sides:
            column.buttons(Offer("More players", self._more_sides))

    def _choose_charts(self, all_games: bool) -> None:
        self._all_games = all_games

    def _more_sides(self) -> None:
        self._sides += _SIDES_AT_FIRST

    def _ask_word(self, table: Table) -> None:
        def add(typed: str) -> None:
            table.add_word(" ".join(text.printable(typed).split()))

        detail = "Any word will do. It changes every throw, and the secret was sealed before you chose it."
        word = table.record.seal.word if table.record.seal else ""
        self.shell.open(
            TypingDialog(self.shell, "Your word", add, text=word, detail=detail, limit=WORD_LIMIT)
        )

    def _check(self, table: Table) -> None:
        def done(verdict: Verdict) -> None:
            self._verdict, self.scroll.offset = verdict, 0
            self.shell.announce(_said(verdict))

        ended = Match(table.match.records[: self._ended(table)], closed=table.match.closed)
        self.jobs.start(checking([Entry(ended)], self._library.rules), done)

    def _list_throws(self, table: Table) -> None:
        self.shell.open(ThrowsPage(self.shell, table.match.records[self._number - 1]))


def _step(step: tuple[str, str, str], column: Column) -> None:
    icon, title, words = step
    with_badge(column, icon, column.canvas.inks.accent, title, words)


def _said(verdict: Verdict) -> str:
    if fault := verdict.unfair or verdict.unchecked:
        return f"{fault[0].upper()}{fault[1:]}."
    throws = "The one throw was" if verdict.throws == 1 else f"All {verdict.throws:,} throws were"
    games = f" in each of {verdict.games:,} games" if verdict.games > 1 else ""
    return f"The secret fits its fingerprint{games}. {throws} settled before play began."


def _played_last(library: Library) -> Match | None:
    sealed = [summary for summary in library.recent() if summary.standing.tallies]
    with suppress(BadInput):
        return library.load(max(sealed, key=lambda summary: summary.date).id) if sealed else None
    return None
