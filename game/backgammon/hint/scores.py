"""One cube decision at other scores, for money, and with the cube elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.look import Look
from game.backgammon.board.view import paint_board
from game.backgammon.engine import DEEPEST
from game.backgammon.hint import advice_cards
from game.backgammon.hint.match_equities import MatchEquitiesPage
from game.backgammon.hint.study import StudyPage
from game.backgammon.rules.notation import DOUBLE, DROP
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor import score
from game.backgammon.tutor.advice import Advice, advise
from game.backgammon.tutor.cube_reasons import is_too_good
from game.backgammon.tutor.cube_words import SHORT_VERDICTS, cube_verdict, short_verdict
from game.backgammon.tutor.words import stakes_line
from game.core.message import say
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import BRASS, CAPTION, HEADING, STRONG, TOUCH, Colour, mix
from game.ui.widgets.column import Column

_SIDE = 58
"""The width of the grid's first column."""


class ScoresPage(StudyPage):
    """Each verdict is the deepest, so the grid fills in a cell at a time, the chosen one first."""

    def __init__(self, shell: Shell, position: Position, look: Look) -> None:
        super().__init__(shell)
        self.title, self._look, self._given = say("The cube and the score"), look, position
        self._cubed = position
        """As given, with the cube where the player has put it."""
        self._advice: dict[Position, Advice] = {}
        self._prices: dict[Position, score.Prices] = {}
        self._trouble = ""
        self._choose(position)

    def board_height(self, room: Box) -> float:
        return min(room.w * 0.72, room.h * 0.36)

    def paint_position(self, c: Canvas, box: Box) -> None:
        paint_board(c, box, self.position, self._look)

    def content(self, column: Column) -> None:
        if self._trouble:
            column.empty("warning", say("No advice to give"), self._trouble)
        else:
            column.side_by_side(self._paint_scores, self._paint_verdict)

    def footer(self) -> Sequence[Offer]:
        return (
            Offer(say("Match equities"), self._open_table, "list", id="match-equities"),
            Offer(say("Close"), self.close, primary=True, id="close"),
        )

    def _open_table(self) -> None:
        self.shell.open(MatchEquitiesPage(self.shell, self.position))

    def _grid(self) -> dict[tuple[int, int], Position]:
        """By the points that the doubler needs, and the taker."""
        cubed, shown = self._cubed, score.needs_shown(self._cubed)
        grid = {(own, other): score.at_score(cubed, own, other) for own in shown for other in shown}
        if (needs := _needs(cubed)) in grid:
            grid[needs] = cubed
        return grid

    def _others(self) -> dict[str, tuple[str, Position]]:
        """The cells above the grid, by their ids."""
        others = {"as-given": (say("As it stands"), self._cubed)}
        if (money := score.for_money(self._cubed)) != replace(self._cubed, score=(0, 0)):
            others["money"] = say("For money") if self._cubed.length else say("No Jacoby or beavers"), money
        return others

    def _choose(self, position: Position) -> None:
        self.position, self.subtitle = position, stakes_line(position)
        self.jobs.cancel()
        self._think()

    def _move_cube(self, place: str) -> None:
        owner = Owner.CENTRE if place == "centre" else Owner.MOVER
        moved = replace(score.with_cube(self._given, owner), doubled=self._given.doubled)
        self._cubed = self._given if owner is self._given.owner else moved
        self._choose(self._cubed if self._cubed.may_double else score.for_money(self._cubed))

    def _think(self) -> None:
        shown = self.position
        if (advice := self._advice.get(shown)) and advice.cube and shown not in self._prices:
            self.jobs.start(
                score.prices(shown, advice.cube.chances), partial(self._priced, shown), self._failed
            )
            return
        wanted = [shown, *(position for _, position in self._others().values()), *self._grid().values()]
        if position := next((each for each in wanted if each.may_double and each not in self._advice), None):
            self.jobs.start(advise(position, DEEPEST), self._advised, self._failed)

    def _advised(self, advice: Advice) -> None:
        self._advice[advice.position] = advice
        self._think()

    def _priced(self, position: Position, prices: score.Prices) -> None:
        self._prices[position] = prices
        self._think()

    def _failed(self, message: str) -> None:
        self._trouble = message

    def _paint_scores(self, column: Column) -> None:
        c, others, shown = column.canvas, self._others(), score.needs_shown(self._cubed)
        for (name, (label, position)), box in zip(
            others.items(), column.take(TOUCH, 6).columns(len(others), 3), strict=True
        ):
            self._paint_cell(c, box, position, name, label, labelled=True)
        doubler, taker = say("You need"), say("Your opponent needs")
        if self._given.doubled:
            doubler, taker = say("Doubler needs"), say("You need")
        corner, heads = column.take(2 * c.line_height(CAPTION), 2).cut_left(_SIDE)
        top, numbers = heads.rows(2)
        with c.read_as(None):  # Each cell names its own score.
            c.paragraph(doubler, corner, CAPTION, c.inks.soft, "centre")
            c.text(taker, top, CAPTION, c.inks.soft, "centre")
            for needs, box in zip(shown, numbers.columns(len(shown), 3), strict=True):
                c.text(str(needs), box, STRONG.sized(15), align="centre")
        grid = self._grid()
        for own in shown:
            head, cells = column.take(TOUCH, 3).cut_left(_SIDE)
            with c.read_as(None):
                c.text(str(own), head, STRONG.sized(15), align="centre")
            for other, box in zip(shown, cells.columns(len(shown), 3), strict=True):
                label = say("Doubler needs {own}, taker needs {other}", own=own, other=other)
                self._paint_cell(c, box, grid[own, other], f"needs:{own}-{other}", label, labelled=False)
        column.space(5)

    def _paint_cell(
        self, c: Canvas, box: Box, position: Position, name: str, label: str, *, labelled: bool
    ) -> None:
        advice, chosen = self._advice.get(position), position == self.position
        c.fill(box, _ground(c, advice), 7)
        c.outline(box, c.inks.accent if chosen else c.inks.rule, 7, 2.5 if chosen else 1)
        words = box.inset(4)
        if labelled:
            top, words = words.cut_top(15)
            c.text(label, top, CAPTION, c.inks.soft, "centre")
        waiting = "…" if position.may_double else "–"
        with c.read_as(None):
            c.text(short_verdict(advice) if advice else waiting, words, STRONG.sized(16), align="centre")
        said = f"{label} · {cube_verdict(advice)}" if advice else label
        choose = partial(self._choose, position)
        offer = Offer(said, choose, enabled=position.may_double, id=name, role=Role.RADIO, chosen=chosen)
        c.control(box, offer, radius=7)

    def _paint_verdict(self, column: Column) -> None:
        advice, prices = self._advice.get(self.position), self._prices.get(self.position)
        column.text(cube_verdict(advice) if advice else say("Thinking…"), HEADING, column.canvas.inks.accent)
        column.space(-4)
        if advice and prices:
            advice_cards.cube_numbers(column, advice)
            advice_cards.cube_prices(column, prices, self.position, self.shell)
        column.choice(
            say("The cube is"),
            {"centre": say("In the centre"), "owned": say("The doubler’s")},
            "centre" if self._cubed.owner is Owner.CENTRE else "owned",
            self._move_cube,
            id="cube",
        )
        if not self._given.doubled:
            column.note(SHORT_VERDICTS())
        column.note(
            say(
                "The take point is the least chance of winning with which a double can be taken. "
                "A gammon value is what a gammon adds, where turning a loss into a win is 1. "
                "The doubler’s comes first."
            )
        )


def _needs(position: Position) -> tuple[int, int]:
    return position.length - position.score[0], position.length - position.score[1]


def _ground(c: Canvas, advice: Advice | None) -> Colour:
    """Green for a double that is taken, red for a drop, and brass for too good to double."""
    if advice is None or advice.cube is None:
        return c.inks.ground
    doubles = advice.position.doubled or advice.best.action == DOUBLE
    if doubles:
        drops = advice.best.action == DROP or not advice.cube.should_take
        return mix(c.inks.raised, c.inks.bad if drops else c.inks.good, 0.24)
    return mix(c.inks.raised, BRASS, 0.55) if is_too_good(advice.cube) else c.inks.raised
