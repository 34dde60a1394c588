"""Why the dice can be trusted: the seal, the player's word, the check and the charts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.core import dates
from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import Message, capitals, figure, say, say_count
from game.core.names import shown, shown_name
from game.core.record import Match
from game.core.referee import Referee
from game.core.state import Phase
from game.core.thinking import Thinking
from game.pages.dice import charts, envelope, shares
from game.pages.dice.formula import FormulaPage
from game.pages.dice.throws import ThrowsPage
from game.pages.setup import lineup
from game.store import careers
from game.store.fairness import Verdict, checking
from game.store.format.backup_file import MatchInFile
from game.store.library import Library
from game.store.summary import DiceCount, Replay
from game.ui.draw import text
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.theme import GAP
from game.ui.widgets.banners import banner, boxed, with_badge
from game.ui.widgets.column import Column

WORD_LIMIT = 40
_SIDES_AT_FIRST = 4
_TWO_COLUMNS = 650
_STEPS = (
    (
        "lock",
        Message("Sealed before you start"),
        Message("The game seals a secret number in an envelope, and shows you its fingerprint."),
    ),
    (
        "dice",
        Message("Blind to who is winning"),
        Message("Every throw comes from that secret and any word you add, never from the score."),
    ),
    (
        "shield",
        Message("Opened at the end"),
        Message("Afterwards the envelope is opened, and one tap checks every throw against the secret."),
    ),
)


class DicePage(Page):
    """For the match on the table, or for `match`, or else for the one played last."""

    width = 1120

    def __init__(
        self, shell: Shell, library: Library, referee: Referee | None, match: Match | None = None
    ) -> None:
        super().__init__(shell)
        self.title = say("Fair dice")
        self._library = library
        self._live = referee is not None
        self._is_last_played = not (referee or match)
        match = match or (None if referee else _played_last(library))
        self._referee = referee or (Referee(library.rules[match.setup.game], match) if match else None)
        self._verdict: Verdict | None = None
        self._all_games = self._referee is None
        self._everyone: dict[str | None, DiceCount] | None = None
        self._sides = _SIDES_AT_FIRST
        if self._referee:
            self._turn_to(len(self._referee.match.records))
        self.jobs.start(self._adding_up())

    def content(self, column: Column) -> None:
        self._tell_verdict(column)
        steps = shares.STEPS if self._is_shared else _STEPS
        setup = self._referee.match.setup if self._referee else None
        if setup and self._library.rules[setup.game].scorer.day_of(setup):
            words = say(
                "They follow from the date, to be the same for everybody. Other matches have secret dice."
            )
            banner(column, "info", column.canvas.inks.soft, say("These dice are known in advance"), words)
        elif column.width > 880:
            column.side_by_side(*(partial(_step, step) for step in steps), least=0)
        else:
            for step in steps:
                _step(step, column)
                column.space(6)
        if column.width > _TWO_COLUMNS:
            column.space(2 * GAP)
            column.side_by_side(self._envelope_and_other_ways, self._charts, least=0, gap=4 * GAP)
        else:
            for part in (self._envelope, self._charts, self._other_ways):
                part(column)

    def tools(self) -> Sequence[Offer]:
        if (referee := self._referee) is None:
            return ()
        return [
            Offer(say("Export"), lambda: self.shell.routes.save_match(referee.match), "share", id="export")
        ]

    def footer(self) -> Sequence[Offer]:
        referee, offers = self._referee, []
        if referee is None or referee.dice.by_hand:
            return ()
        if self._live and referee.may_add_word:
            label = say("Change your word") if referee.dice.word else say("Add your word")
            offers.append(Offer(label, partial(self._ask_word, referee), "edit", id="word"))
        if self._verdict and self._is_open(referee):
            offers.append(
                Offer(
                    say("See each throw"),
                    partial(self._list_throws, referee),
                    "list",
                    primary=True,
                    id="see-each-throw",
                )
            )
        elif self._ended(referee) and not self._verdict:
            label = say("Check the dice") if self._is_open(referee) else say("Check earlier games")
            offers.append(Offer(label, partial(self._check, referee), "shield", primary=True, id="check"))
        if self._live and not any(offer.primary for offer in offers):
            offers.append(Offer(say("Play on"), self.close, "play", primary=True, id="play-on"))
        return offers

    @property
    def _is_shared(self) -> bool:
        return self._referee is not None and bool(self._referee.record.shares)

    def _ended(self, referee: Referee) -> int:
        """How many of the match's games are over, and so have no secret left."""
        over = referee.match.closed or referee.state.phase is Phase.OVER
        return len(referee.match.records) - (0 if over else 1)

    def _is_open(self, referee: Referee) -> bool:
        return self._number <= self._ended(referee)

    def _turn_to(self, number: int) -> None:
        assert self._referee
        self._number, record = number, self._referee.match.records[number - 1]
        self._tallies: Sequence[DiceCount] = ()
        with suppress(BadInput):
            self._tallies = Replay(self._library.rules[record.setup.game], record).tallies

    def _adding_up(self) -> Thinking[None]:
        self._everyone = yield from careers.tallies((yield from self._library.history()), self._library.rules)

    def _tell_verdict(self, column: Column) -> None:
        inks, verdict = column.canvas.inks, self._verdict
        if verdict is None:
            return
        if verdict.unfair:
            banner(column, "warning", inks.bad, say("This record has been changed"), _said(verdict))
        elif verdict.unchecked:
            banner(column, "info", inks.soft, say("No answer either way"), _said(verdict))
        else:
            banner(column, "check", inks.good, say("The dice were fair"), self._in_words(verdict))

    def _in_words(self, verdict: Verdict) -> str:
        if verdict.unfair or verdict.unchecked or not self._is_shared:
            return _said(verdict)
        return say_count(
            "The one throw follows from the secrets that the devices sealed before play began.",
            "All {count} throws follow from the secrets that the devices sealed before play began.",
            verdict.throws,
        )

    def _envelope_and_other_ways(self, column: Column) -> None:
        self._envelope(column)
        self._other_ways(column)

    def _other_ways(self, column: Column) -> None:
        if self._is_shared:
            return
        column.heading(say("Rather not take our word?"))
        formula = Offer(say("How a throw is made"), self._show_formula, "book", id="how-a-throw-is-made")
        column.link(formula, say("The formula, and a script that checks your games."))
        column.note(say("Or throw your own: tap Change in the menu, and choose Real dice."))

    def _show_formula(self) -> None:
        referee = self._referee
        opened = referee.match.records[self._number - 1] if referee and self._is_open(referee) else None
        self.shell.open(FormulaPage(self.shell, opened))

    def _envelope(self, column: Column) -> None:
        if (referee := self._referee) is None:
            column.heading(say("The envelope"))
            boxed(column, envelope.paint_unused)
            return
        records = referee.match.records
        if len(records) > 1:
            column.heading(say("Your last match") if self._is_last_played else say("This match"))
        else:
            column.heading(say("Your last game") if self._is_last_played else say("This game"))
        if not self._live:
            match = referee.match
            begun = say("Started {when}", when=dates.day_and_time(match.started))
            column.note(f"{first_letters(lineup.names(match.setup.seats), 120)} · {begun}")
        if len(records) > 1:
            count = len(records)
            shown = say("{number} of {total}", number=self._number, total=count)
            column.stepper(say("Game"), self._number, range(1, count + 1), self._turn_to, shown, id="game")
        if self._is_shared:
            boxed(column, lambda inner: shares.paint(inner, records[self._number - 1]))
        elif seal := records[self._number - 1].seal:
            is_open = self._is_open(referee)
            may_add = self._live and not is_open and referee.may_add_word
            boxed(
                column,
                lambda inner: envelope.paint(self.shell, inner, seal, is_open=is_open, may_add_word=may_add),
            )
        else:
            words = say(
                "This game's dice were real ones, or another program's, so there is nothing to check."
            )
            boxed(
                column,
                lambda inner: with_badge(inner, "dice", inner.canvas.inks.soft, say("No envelope"), words),
            )

    def _charts(self, column: Column) -> None:
        column.heading(say("Luck so far"))
        sides: list[tuple[str, DiceCount]] = []
        if self._referee:
            options = {"this": say("This game"), "all": say("All games")}
            column.choice("", options, "all" if self._all_games else "this", self._choose_charts, id="games")
        if self._all_games:
            sides = [
                (say("The computer") if n is None else shown(n), tally)
                for n, tally in (self._everyone or {}).items()
            ]
        elif self._referee:
            seats = self._referee.match.setup.seats
            sides = [
                (shown_name(s), tally)
                for s, tally in zip(seats, self._tallies, strict=False)
                if any(tally.faces)
            ]
        if sides:
            charts.paint(column, sides[: self._sides] if self._all_games else sides)
        elif self._all_games and self._everyone is None:
            column.empty("chart", say("Counting…"), say("Going through every game."))
        else:
            column.empty(
                "chart",
                say("No throws yet"),
                say("Each side's throws are counted here, and set against chance."),
            )
        if self._all_games and len(sides) > self._sides:
            column.buttons(Offer(say("More players"), self._more_sides, id="more-players"))

    def _choose_charts(self, games: str) -> None:
        self._all_games = games == "all"

    def _more_sides(self) -> None:
        self._sides += _SIDES_AT_FIRST

    def _ask_word(self, referee: Referee) -> None:
        def add(typed: str) -> None:
            referee.add_word(" ".join(text.printable(typed).split()))

        detail = say(
            "Any word will do. It changes every throw, and the secret was sealed before you chose it."
        )
        word = referee.dice.word
        self.shell.open(
            TypingDialog(self.shell, say("Your word"), add, text=word, detail=detail, limit=WORD_LIMIT)
        )

    def _check(self, referee: Referee) -> None:
        def done(verdict: Verdict) -> None:
            self._verdict, self.scroll.offset = verdict, 0
            self.shell.announce(self._in_words(verdict))

        ended = Match(referee.match.records[: self._ended(referee)], closed=referee.match.closed)
        self.jobs.start(checking([MatchInFile(ended)], self._library.rules), done)

    def _list_throws(self, referee: Referee) -> None:
        self.shell.open(ThrowsPage(self.shell, referee.match.records[self._number - 1]))


def _step(step: tuple[str, Message, Message], column: Column) -> None:
    icon, title, words = step
    with_badge(column, icon, column.canvas.inks.accent, title(), words())


def _said(verdict: Verdict) -> str:
    if fault := verdict.unfair or verdict.unchecked:
        return f"{capitals(fault[0])}{fault[1:]}."
    if verdict.games > 1:
        fits = say("The secret fits its fingerprint in each of {games} games.", games=figure(verdict.games))
    else:
        fits = say("The secret fits its fingerprint.")
    settled = say_count(
        "The one throw was settled before play began.",
        "All {count} throws were settled before play began.",
        verdict.throws,
    )
    return f"{fits} {settled}"


def _played_last(library: Library) -> Match | None:
    sealed = [summary for summary in library.recent() if summary.standing.tallies]
    with suppress(BadInput):
        return library.load(max(sealed, key=lambda summary: summary.date).id) if sealed else None
    return None
