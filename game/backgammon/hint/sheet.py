"""An analysis on paper: any rollout, then a card for each choice, in words or in numbers."""

from dataclasses import dataclass
from functools import partial

from game.backgammon.board.look import Look
from game.backgammon.engine import DEEPEST
from game.backgammon.engine.rollout import RolledCube, RolledPlay
from game.backgammon.help.page import note_terms, write_terms
from game.backgammon.hint import advice_cards
from game.backgammon.hint.advice_cards import WORDS, badge, ink_of, spaced
from game.backgammon.hint.analysis import Analysis
from game.backgammon.hint.rolling import Rolling
from game.backgammon.hint.scores import ScoresPage
from game.backgammon.rules.notation import play_action
from game.backgammon.tutor.advice import Advice, Choice, Kind, action_name, spoken_choice
from game.backgammon.tutor.cube_words import cube_verdict
from game.backgammon.tutor.explain import grade
from game.backgammon.tutor.settings import BLUNDER, ERROR, NUMBERS
from game.backgammon.tutor.verdict import is_settled
from game.backgammon.tutor.words import percent, pips_line, question, signed
from game.backgammon.words import play_in_words, play_name, spoken_play
from game.core import message
from game.core.message import figure, say, say_as, say_count
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Role, Scroll
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP, HEADING, SMALL, STRONG, TOUCH, Colour
from game.ui.widgets.column import Column

_LOSS = "−0.000"
_LONGER = 4
"""How many times as many games the next rollout plays."""


def numbers_offer(shell: Shell) -> Offer:
    """Switches every page of the tutor between words and numbers."""
    numbers = shell.settings[NUMBERS]
    label, icon = (say("Words"), "book") if numbers else (say("Numbers"), "chart")
    return Offer(label, lambda: shell.settings.setter(NUMBERS)(not numbers), icon, key="n", id="numbers")


@dataclass(frozen=True)
class Sheet:
    """The cards' ids are "play-1", "play-2"…, by the choices' order. `scroll` is the column's."""

    analysis: Analysis
    look: Look
    scroll: Scroll

    @property
    def _numbers(self) -> bool:
        return self.analysis.shell.settings[NUMBERS]

    def paint(self, column: Column) -> None:
        analysis = self.analysis
        advice, shown = analysis.advice, analysis.shown
        if analysis.trouble:
            column.empty("warning", say("No advice to give"), analysis.trouble)
        elif advice is None:
            column.empty("hint", say("Thinking…"), "" if analysis.played else question(analysis.position))
        elif shown is None:
            column.empty(
                "hint", say("No legal move"), say("These dice cannot be played, so the turn passes.")
            )
        else:
            if analysis.rolling:
                self._rollout(column, analysis.rolling)
            (self._plays if advice.kind is Kind.PLAY else self._cube)(column, advice)
            self._notes(column, shown)

    def _offers(self, advice: Advice) -> list[Offer]:
        analysis, offers = self.analysis, []
        if analysis.whole and len(analysis.listed) < len(advice.choices):
            offers.append(Offer(say("More plays"), analysis.list_more, "chevron-down", id="more-plays"))
        if advice.cube and advice.position.may_double:
            offers.append(Offer(say("Other scores"), self._open_scores, "cube", key="c", id="other-scores"))
        if not analysis.rolling:
            offers.append(Offer(say("Roll out"), self._roll_out, "dice", key="o", id="roll-out"))
        return offers

    def _open_scores(self) -> None:
        shell = self.analysis.shell
        shell.open(ScoresPage(shell, self.analysis.position, self.look))

    def _notes(self, column: Column, shown: Choice) -> None:
        analysis, chances = self.analysis, shown.chances
        if analysis.thinking:
            column.note(say("Looking deeper…"), "centre")
        elif self._numbers:
            won, lost = (
                message.percent(chances.win_backgammon, 1),
                message.percent(chances.lose_backgammon, 1),
            )
            notes = [say("Backgammons: {won} won, {lost} lost.", won=won, lost=lost)]
            notes.append(pips_line(analysis.position, own=analysis.own))
            if depth := shown.depth:
                notes.append(
                    say_count("Judged up to {count} roll ahead.", "Judged up to {count} rolls ahead.", depth)
                )
            notes.append(say("Equity is the average result, where a single win counts 1."))
            note_terms(analysis.shell, column, " ".join(notes))
        if shown.play and not analysis.thinking:
            column.note(say("To have any other play judged, make it on the board."))

    def _plays(self, column: Column, advice: Advice) -> None:
        """The card of the play that is shown opens to give its reasons, unless figures need the room."""
        c, analysis, reasons_last = column.canvas, self.analysis, self._numbers and column.room < 350
        if self._numbers:
            heads = column.take(c.line_height(CAPTION), 0).inset(advice_cards.PADDING, 0)
            loss, equity = heads.cut_right(c.text_width(_LOSS, CAPTION) + 18, GAP)
            width = c.text(say("Equity"), equity.cut_left(equity.w * 0.4)[1], CAPTION, c.inks.soft, "right")
            c.text(say_as("a move", "Play"), equity.cut_right(width, 4)[1], CAPTION, c.inks.soft)
            c.text(say("Cost"), loss, CAPTION, c.inks.soft, "centre")
            advice_cards.chances_heads(column, advice_cards.PADDING)
        for choice in analysis.listed:
            opened = choice is analysis.shown and not reasons_last
            inside = partial(self._play, advice, choice, opened=opened)
            advice_cards.card(column, inside, self._offer(advice, choice))
        if reasons_last:
            advice_cards.explanation_text(analysis.shell, column, analysis.explanation, lesson=False)
        column.buttons(*self._offers(advice))

    def _cube(self, column: Column, advice: Advice) -> None:
        write_terms(self.analysis.shell, column, cube_verdict(advice), HEADING, column.canvas.inks.accent)
        column.space(-4)
        if self._numbers:
            advice_cards.cube_numbers(column, advice)
        for choice in advice.choices if advice.choices[1:] else ():
            advice_cards.card(column, partial(self._first_line, advice, choice), self._offer(advice, choice))
        analysis = self.analysis
        if self._numbers:
            column.buttons(*self._offers(advice))
            if analysis.prices:
                advice_cards.cube_prices(column, analysis.prices, advice.position, analysis.shell)
            advice_cards.explanation_text(analysis.shell, column, analysis.explanation, lesson=False)
        else:
            advice_cards.explanation_text(
                analysis.shell, column, analysis.explanation, lesson=not analysis.played
            )
            advice_cards.chances_bar(column, advice.best.chances)
            column.buttons(*self._offers(advice))

    def _offer(self, advice: Advice, choice: Choice) -> Offer:
        said = [spoken_choice(advice.position, choice.action), _grade(advice, choice)]
        if self._numbers:
            equity, chance = signed(choice.equity), percent(choice.chances.win)
            said.append(say("Equity {equity}, wins {chance}", equity=equity, chance=chance))
        return Offer(
            " · ".join(said),
            partial(self.analysis.pick, choice.action),
            id=f"play-{advice.choices.index(choice) + 1}",
            role=Role.RADIO,
            chosen=choice is self.analysis.shown,
        )

    def _play(self, advice: Advice, choice: Choice, column: Column, *, opened: bool) -> None:
        self._first_line(advice, choice, column)
        if self._numbers:
            column.space(-6)
            advice_cards.chances_row(column, choice.chances)
        if not opened:
            return
        column.space(-4)
        if not (self._numbers or self.analysis.played):
            column.text(play_in_words(advice.position.board, choice.play), WORDS)
        advice_cards.explanation_text(
            self.analysis.shell, column, self.analysis.explanation, lesson=not self._numbers
        )
        if not self._numbers:
            advice_cards.chances_bar(column, choice.chances)

    def _first_line(self, advice: Advice, choice: Choice, column: Column) -> None:
        c, cost = column.canvas, advice.cost(choice)
        ink = ink_of(c, cost) if cost < ERROR or self.analysis.is_mistake(choice) else c.inks.soft
        row = column.take(c.line_height(STRONG) + 2)
        if self._numbers:
            row = _equity_and_cost(c, row, choice.equity, cost, ink)
        else:
            whole, row = (
                row,
                badge(c, row, _grade(advice, choice) if advice.choices[1:] else say("Forced"), ink),
            )
            # On any other card a tap there picks the choice.
            if choice is self.analysis.shown and cost >= ERROR and is_settled(advice, choice):
                advice_cards.offer_grade(self.analysis.shell, c, whole.cut_left(row.w, GAP)[1], cost)
        if self._numbers and choice.play:
            known = self.analysis.whole or choice is not self.analysis.played_choice or choice is advice.best
            rank = f"{advice.choices.index(choice) + 1}." if known else "…"
            row = row.cut_left(c.text(rank, row, SMALL, c.inks.soft), 6)[1]
        tag = say("played") if choice is self.analysis.played_choice else ""
        name = spaced(action_name(advice.position, choice.action))
        beside = row.cut_right(c.text_width(tag, CAPTION) + GAP if tag else 0)[1]
        tag_below = bool(tag) and beside.w < row.w / 2
        width = c.text(name, row if tag_below else beside, STRONG)
        if tag_below:
            column.space(-GAP)
            column.text(tag, CAPTION, ink)
        elif tag:
            c.text(tag, row.cut_left(width, GAP)[1], CAPTION, ink)

    def _roll_out(self, trials: int | None = None) -> None:
        self.analysis.roll_out(trials)
        self.scroll.move(-self.scroll.offset)

    def _rollout(self, column: Column, rolling: Rolling) -> None:
        c, rollout = column.canvas, rolling.rollout
        if rolling.running:
            offer = Offer(say("Cancel"), rolling.cancel, "pause", id="cancel-rollout")
        else:
            longer = partial(self._roll_out, _LONGER * rolling.trials or None)
            offer = Offer(say("More games"), longer, "dice", key="o", id="more-games")
        place, words = column.take(TOUCH, 4).cut_right(
            min(column.width / 2, widgets.button_width(c, offer)), GAP
        )
        widgets.button(c, place, offer)
        if rolling.running:
            bar, words = words.cut_bottom(6, 6)
            widgets.progress_bar(c, bar, rollout.progress)
        c.text(say("Rollout"), words, HEADING, c.inks.accent)
        column.text(rolling.standing, WORDS)
        if rollout.plays:
            advice_cards.chances_heads(column, advice_cards.PADDING)
        for rank, play in enumerate(rollout.plays, 1):
            self._rolled_play(column, rank, play, max(0, rollout.plays[0].equity - play.equity))
        if rollout.cube and (advice := rolling.cube_advice):
            advice_cards.cube_numbers(column, advice, _errors_of(rollout.cube, advice))
        if rolling.trials:
            column.note(say("Each ± is one standard error."))
        column.heading(say("Without the rollout"))

    def _rolled_play(self, column: Column, rank: int, play: RolledPlay, cost: float) -> None:
        analysis, name = self.analysis, play_name(self.analysis.position.board, play.play)
        games = say_count("{count} game", "{count} games", play.trials)

        def inside(part: Column) -> None:
            c = part.canvas
            row = _equity_and_cost(
                c, part.take(c.line_height(STRONG) + 2, 0), play.equity, cost, ink_of(c, cost)
            )
            c.text(spaced(name), row, STRONG)
            loss, row = part.take(c.line_height(SMALL), 0).cut_right(c.text_width(_LOSS, CAPTION) + 18, GAP)
            c.text(_plus_or_minus(play.loss_error) if rank > 1 else "", loss, SMALL, c.inks.soft, "centre")
            width = c.text(_plus_or_minus(play.error), row, SMALL, c.inks.soft, "right")
            c.text(games, row.cut_right(width, 4)[1], SMALL, c.inks.soft)
            advice_cards.chances_row(part, play.chances)

        equity = say("Equity {equity} ± {error}", equity=signed(play.equity), error=figure(play.error, 3))
        offer = Offer(
            " · ".join([spoken_play(analysis.position.board, play.play), equity, games]),
            partial(analysis.pick, play_action(play.play)),
            id=f"rolled-{rank}",
            role=Role.RADIO,
            chosen=bool(analysis.shown and analysis.shown.board == play.board),
        )
        advice_cards.card(column, inside, offer)


def _grade(advice: Advice, choice: Choice) -> str:
    """Only the last look may call a choice an error or a blunder, and plays far behind do not get it."""
    cost = advice.cost(choice)
    if cost < ERROR or is_settled(advice, choice):
        return grade(cost)
    if advice.depth < DEEPEST:
        return say_as("a move that is still being judged", "Checking")
    return say_as("a move", "Much worse") if cost >= BLUNDER else say_as("a move", "Worse")


def _equity_and_cost(c: Canvas, row: Box, equity: float, cost: float, ink: Colour) -> Box:
    """At the right of the row. Returns the rest of it."""
    row = badge(c, row, signed(-cost) if cost else grade(0), ink, like=_LOSS)
    place, row = row.cut_right(c.text_width("+0.000", WORDS), 4)
    c.text(signed(equity), place, WORDS, align="right")
    return row


def _errors_of(cube: RolledCube, advice: Advice) -> list[str]:
    """Under no double, take, drop and beaver. A drop is exact."""
    errors = [_plus_or_minus(cube.no_double_error), _plus_or_minus(cube.take_error), ""]
    return [*errors, _plus_or_minus(2 * cube.take_error)] if advice.position.may_beaver else errors


def _plus_or_minus(error: float) -> str:
    return f"±{figure(error, 3)}"
