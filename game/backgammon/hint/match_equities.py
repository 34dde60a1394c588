"""The match equity table: the chance of winning a match from the start of a game, at each score."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.backgammon.engine.match_equity import LONGEST, MatchEquity
from game.backgammon.rules.position import Position
from game.backgammon.tutor.score import match_equities
from game.core.message import figure, percent, say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input import parts
from game.ui.input.controls import Offer
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BRASS, CAPTION, GAP, SMALL, STRONG, TOUCH, mix
from game.ui.widgets.column import Column, scrolling

_USUAL = 25
_ROW, _SIDE, _CELL = 30, 46, 44
_AFTER_CRAWFORD = 0
"""The column in which the opponent needs 1, and the Crawford game is over."""


class MatchEquitiesPage(Page):
    """The score of `position` is picked out, as the player who must choose sees it."""

    width = 900

    def __init__(self, shell: Shell, position: Position | None = None) -> None:
        super().__init__(shell)
        self.title = say("Match equities")
        self._table: MatchEquity | None = None
        self._trouble = ""
        self._marked = _cell_of(position) if position else None
        self._most = max(_USUAL, *(self._marked or (0,)))
        self._wanted = self._marked[1] if self._marked else 0
        """A column that is kept in view."""
        if self._marked:
            self.scroll.offset = max(0, self._marked[0] - 5) * _ROW
        self.jobs.start(match_equities(), self._loaded, self._failed)

    def body(self, c: Canvas, box: Box) -> None:
        widgets.paper(c, box)
        with c.on(c.theme.paper):
            inner = box.inset(10, 8)
            if self._trouble:
                Column(c, inner).empty("warning", say("No table to show"), self._trouble)
            elif self._table:
                count = max(3, min(16, int((inner.w - _SIDE) / (_CELL * c.text_scale))))
                first = self._wanted // count * count
                columns = range(first, min(first + count, self._most + 1))
                head, rest = inner.cut_top(TOUCH + _ROW)
                self._paint_head(c, head, columns, count)
                rows = partial(self._paint_rows, self._table, columns, count)
                scrolling(c, rest.inset(-10, 0), self.scroll, rows, 10)

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Close"), self.close, primary=True, id="close")]

    def _loaded(self, table: MatchEquity) -> None:
        self._table = table

    def _failed(self, message: str) -> None:
        self._trouble = message

    def _show_column(self, column: int) -> None:
        self._wanted = column

    def _paint_head(self, c: Canvas, box: Box, columns: range, count: int) -> None:
        corner, rest = box.cut_left(_SIDE)
        top, numbers = rest.cut_top(TOUCH)
        for name, label, icon, column, cut in (
            ("fewer-points", say("Fewer points"), "previous", columns.start - 1, top.cut_left),
            ("more-points", say("More points"), "next", columns.stop, top.cut_right),
        ):
            enabled = 0 <= column <= self._most
            offer = Offer(label, partial(self._show_column, column), icon, enabled=enabled, id=name)
            widgets.icon_button(c, cut(TOUCH)[0], offer)
        with c.read_as(None):  # They stay put while the rows scroll, and are read with those.
            c.paragraph(say("You need"), corner.cut_bottom(40)[0], CAPTION, c.inks.soft, "centre")
            c.text(
                say("Your opponent needs"), top.inset(TOUCH + 4, 0), STRONG.sized(15), c.inks.soft, "centre"
            )
            for column, cell in zip(columns, numbers.columns(count), strict=False):
                c.text(_name(column), cell, STRONG.sized(15), align="centre")
        c.rule(box.at(0, 1), box.at(1, 1), c.inks.soft)

    def _paint_rows(self, table: MatchEquity, columns: range, count: int, column: Column) -> None:
        c, needs = column.canvas, range(1, self._most + 1)
        column.space(-GAP)
        rows = {
            own: [table.chance(own, max(1, other), other == _AFTER_CRAWFORD) for other in columns]
            for own in needs
        }
        whole = Box(column.x, column.y - _ROW, column.width, (len(rows) + 1) * _ROW)
        with c.read_as(partial(self._spoken, columns, rows), whole):
            self._paint_cells(column, columns, count, rows)
        column.space()
        column.note(
            say(
                "Your chance of winning the match, in percent, at the start of a game between equal players. "
                "At 1 it is the Crawford game. Under PC your opponent needs 1, and that game is over."
            )
        )

    def _spoken(self, columns: range, rows: Mapping[int, Sequence[float]]) -> Part:
        heads = [say("You need"), *(f"{say('Your opponent needs')}: {_name(other)}" for other in columns)]
        cells = ([own, *(percent(chance, 1) for chance in chances)] for own, chances in rows.items())
        return parts.table(self.title, heads, cells)

    def _paint_cells(
        self, column: Column, columns: range, count: int, rows: Mapping[int, Sequence[float]]
    ) -> None:
        c = column.canvas
        for own, chances in rows.items():
            row = column.take(_ROW, 0)
            if not c.shows(row):
                continue
            head, cells = row.cut_left(_SIDE)
            c.text(str(own), head, STRONG.sized(15), align="centre")
            for other, chance, cell in zip(columns, chances, cells.columns(count), strict=False):
                tint = mix(
                    c.inks.raised, c.inks.good if chance > 0.5 else c.inks.bad, abs(chance - 0.5) * 0.5
                )
                marked = (own, other) == self._marked
                c.fill(cell.inset(1), BRASS if marked else tint)
                c.text(
                    figure(100 * chance, 1),
                    cell.inset(2, 0),
                    STRONG.sized(14) if marked else SMALL,
                    align="centre",
                )


def _name(column: int) -> str:
    # Translators: "PC" is short for post-Crawford, and has room for three letters.
    return say("PC") if column == _AFTER_CRAWFORD else str(column)


def _cell_of(position: Position) -> tuple[int, int] | None:
    """After the Crawford game the table has only the trailer's row."""
    own, other = (position.length - points for points in position.for_decider.score)
    if not position.length or max(own, other) > LONGEST:
        return None
    if 1 in (own, other) and not position.crawford:
        return max(own, other), _AFTER_CRAWFORD
    return own, other
