"""The hint for any position: the best plays as arrows and reasons, or what to do with the cube."""

from collections.abc import Callable, Sequence

from game.backgammon.board.look import Look
from game.backgammon.board.marks import GLOW
from game.backgammon.board.view import paint_board
from game.backgammon.engine import DEEPEST
from game.backgammon.hint import advice_cards
from game.backgammon.hint.study import StudyPage
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, Choice, Kind, action_name, advise, spoken_choice
from game.backgammon.tutor.cube_words import cube_verdict
from game.backgammon.tutor.explain import Explanation, explain
from game.backgammon.tutor.settings import ERROR, NUMBERS
from game.backgammon.tutor.words import pips_line, question, stakes_line
from game.core.message import percent, say, say_count
from game.core.state import Action
from game.core.thinking import Thinking
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import nothing
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

FIRST_DEPTH = 1
"""Quick enough to wait for, and good enough to show while the deepest look goes on."""
_PLAYS_AT_ONCE = 5


def numbers_offer(shell: Shell) -> Offer:
    """Switches every page of the tutor between words and numbers."""
    numbers = shell.settings[NUMBERS]
    label, icon = (say("Words"), "book") if numbers else (say("Numbers"), "chart")
    return Offer(label, lambda: shell.settings.setter(NUMBERS)(not numbers), icon, key="n", id="numbers")


class HintPage(StudyPage):
    """Call `thinking`, or `present` some advice. `played` is set beside the best.

    `presented` is called before any advice is shown.
    """

    def __init__(
        self,
        shell: Shell,
        position: Position,
        look: Look,
        played: Action | None = None,
        *,
        title: str = "",
        presented: Callable[[], object] = nothing,
    ) -> None:
        super().__init__(shell)
        self.title, self._presented = title or say("Hint"), presented
        self.turn_to(position, look, played)

    def turn_to(self, position: Position, look: Look, played: Action | None = None) -> None:
        self.position, self.look, self.played = position, look, played
        self.scroll.offset = 0
        self.subtitle = stakes_line(position)
        self.advice: Advice | None = None
        self.shown: Choice | None = None
        self.explanation: Explanation | None = None
        self.trouble = ""
        self._listed = _PLAYS_AT_ONCE
        self._deepening = False

    def thinking(self, known: Advice | None = None) -> "HintPage":
        if known and known.depth >= FIRST_DEPTH:
            self._deepen(known)
        else:
            self.jobs.start(self._advise(FIRST_DEPTH), self._deepen, self.fail)
        return self

    def present(self, advice: Advice) -> "HintPage":
        """A play that the player has picked out stays picked."""
        self._presented()
        before, self.advice = self.advice, advice
        picked = before and self.shown and self.shown is not before.best
        if picked and self.shown:
            self.pick(advice.choice(self.shown.action))
        elif advice.choices:
            self.pick(advice.best)
        return self

    def pick(self, choice: Choice) -> None:
        assert self.advice
        if choice.play and (not self.shown or choice.action != self.shown.action):
            self.explanation = None
        self.shown = choice
        rival = self.played_choice if choice is self.advice.best else choice
        self.jobs.start(explain(self.advice, rival), lambda said: self._explained(choice, said))

    def fail(self, message: str) -> None:
        self.trouble, self._deepening = message, False
        self.shell.announce(message)

    @property
    def played_choice(self) -> Choice | None:
        return self.advice.choice(self.played) if self.advice and self.played else None

    def paint_position(self, c: Canvas, box: Box) -> None:
        advice, shown = self.advice, self.shown
        wrong = advice and shown and advice.cost(shown) >= ERROR
        ink = advice_cards.MISTAKE_ARROWS if wrong else GLOW
        paint_board(c, box, self.position, self.look, shown.play if shown else (), ink=ink)

    def content(self, column: Column) -> None:
        advice, numbers = self.advice, self.shell.settings[NUMBERS]
        if self.trouble:
            column.empty("warning", say("No advice to give"), self.trouble)
        elif advice is None:
            column.empty("hint", say("Thinking…"), question(self.position))
        elif self.shown is None:
            column.empty(
                "hint", say("No legal move"), say("These dice cannot be played, so the turn passes.")
            )
        else:
            played, explanation = self.played_choice, self.explanation
            cards = advice_cards.Cards(advice, self.shown, played, explanation, numbers, self.pick)
            if advice.kind is Kind.PLAY:
                self._plays(column, cards)
            else:
                cards.cube(column)
        if self._deepening:
            column.note(say("Looking deeper…"), "centre")
        elif self.shown and numbers:
            chances = self.shown.chances
            won, lost = percent(chances.win_backgammon, 1), percent(chances.lose_backgammon, 1)
            notes = [
                say("Backgammons: {won} won, {lost} lost.", won=won, lost=lost),
                pips_line(self.position),
            ]
            if depth := self.shown.depth:
                notes.append(
                    say_count("Judged up to {count} roll ahead.", "Judged up to {count} rolls ahead.", depth)
                )
            column.note(" ".join(notes))
            column.note(say("Equity is the average result, where a single win counts 1."))

    def footer(self) -> Sequence[Offer]:
        return numbers_offer(self.shell), Offer(say("Close"), self.close, primary=True, id="close")

    def _plays(self, column: Column, cards: advice_cards.Cards) -> None:
        advice, played, shown = cards.advice, cards.played, cards.shown
        choices = [c for n, c in enumerate(advice.choices) if n < self._listed or c in (played, shown)]
        if played and played is not advice.best:
            # The two that are being compared stay together, in view.
            choices.remove(played)
            choices.insert(1, played)
        cards.plays(column, choices)
        if len(choices) < len(advice.choices):
            column.buttons(Offer(say("More plays"), self._list_more, "chevron-down", id="more-plays"))

    def _list_more(self) -> None:
        self._listed += _PLAYS_AT_ONCE

    def _advise(self, depth: int) -> Thinking[Advice]:
        return advise(self.position, depth, [self.played] if self.played else [])

    def _deepen(self, advice: Advice) -> None:
        self.present(advice)
        self._deepening = advice.depth < DEEPEST and len(advice.choices) > 1
        if self._deepening:
            self.jobs.start(self._advise(DEEPEST), self._deepen, self.fail)

    def _explained(self, choice: Choice, explanation: Explanation) -> None:
        if self.advice and choice is self.shown:
            if explanation != self.explanation:
                name = (
                    spoken_choice(self.position, choice.action) if choice.play else cube_verdict(self.advice)
                )
                self.shell.announce(f"{name}. {explanation.text}")
            self.explanation = explanation


class TableHintPage(HintPage):
    """A hint in a game. `make` gets a choice that is to be made, and `left` the one shown on going back."""

    def __init__(
        self,
        shell: Shell,
        position: Position,
        look: Look,
        played: Action | None = None,
        *,
        make: Callable[[Choice], object],
        left: Callable[[Choice | None], object],
        title: str = "",
        presented: Callable[[], object] = nothing,
    ) -> None:
        super().__init__(shell, position, look, played, title=title, presented=presented)
        self._make, self._left = make, left

    def footer(self) -> Sequence[Offer]:
        shown = self.shown
        label = action_name(self.position, shown.action) if shown and not shown.play else say("Play it")
        make = Offer(label, self._make_shown, "check", primary=True, enabled=shown is not None, id="play-it")
        return numbers_offer(self.shell), make

    def back(self) -> None:
        self.close()
        self._left(self.shown)

    def _make_shown(self) -> None:
        assert self.shown
        self.close()
        self._make(self.shown)
