"""The ruled tables of the scorebook: the card, the batting figures and the series."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from game.core.message import Message, say, say_as
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.board.card import PEN, RED_PEN, paint_boxes, paint_play_numbers
from game.cricket.board.coins import paint_coin
from game.cricket.rules import series
from game.cricket.rules.board import OVER, WICKET
from game.cricket.rules.figures import Innings
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import series_line
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import Part, table
from game.ui.layout import Box
from game.ui.theme import BODY, CAPTION, GAP, HEADING, INK, STRONG, mix
from game.ui.widgets.column import Column
from game.ui.widgets.heads import column_heads

_NUMBERS = 15
_LEAST_BOX = 23
_TIGHTEST_BOX = 18.5
_NAME, _TOTAL = 170, 92
_WIDE = 620
_ROOM_FOR_WORDS = 800
_FIGURES = (
    (Message("Runs"), Message("Runs")),
    (Message("Plays"), Message("Plays")),
    (Message("Fours"), Message("4s")),
    (Message("Sixes"), Message("6s")),
    # Translators: W, SR and Best are the heads of narrow columns: wickets, strike rate and best over.
    (Message("Wickets"), Message("W")),
    (Message("Dots"), Message("Dots")),
    (Message("Strike rate"), Message("SR")),
    (Message("Best over"), Message("Best")),
)
"""Each heading, and its short form."""


def boxes_shown(state: CricketState) -> int:
    """A short card in full; a long one as far as the over that play has reached."""
    longest = max(map(len, state.cards))
    reached = max(24, math.ceil(longest / OVER) * OVER)
    return min(state.plays or reached, reached)


def fits_one_line(state: CricketState, width: float) -> bool:
    return width >= _WIDE and boxes_shown(state) * _LEAST_BOX <= width - _NAME - _TOTAL


def card(column: Column, state: CricketState) -> None:
    with column.canvas.read_as(partial(_spoken_card, state)):
        _card(column, state)


def _spoken_card(state: CricketState) -> Part:
    """A cell for each over: a cell for each play would be hundreds."""
    overs = range(0, max(map(len, state.cards)), OVER)
    heads = [say("Over {number}", number=first // OVER + 1) for first in overs]

    def row(seat: int) -> list[object]:
        marks = [say("a wicket") if score == WICKET else str(score) for score in state.cards[seat]]
        return [
            shown_name(state.setup.seats[seat]),
            state.runs[seat],
            *(", ".join(marks[n : n + OVER]) for n in overs),
        ]

    return table(say("Scorecard"), [say("Player"), say("Total Runs"), *heads], map(row, sorted(state.order)))


def _spoken_table(
    name: str, state: CricketState, heads: Sequence[str], rows: Mapping[int, Sequence[object]]
) -> Part:
    named = ([shown_name(state.setup.seats[seat]), *values] for seat, values in rows.items())
    return table(name, [say("Player"), *heads], named)


def _card(column: Column, state: CricketState) -> None:
    """A row for each player, a box for each play, and Total Runs. A row wraps if it has to."""
    c, count = column.canvas, boxes_shown(state)
    one_line = fits_one_line(state, column.width)
    # A short card stays on one line, even if the name must then go above it.
    wide = one_line or _WIDE <= column.width < count * _LEAST_BOX
    room = column.width - _NAME - _TOTAL if wide else column.width
    # Narrower boxes are better than a short second line.
    fits = count * _TIGHTEST_BOX <= room
    across = max(count, 12) if fits else OVER * max(1, int(room / _LEAST_BOX / OVER))
    every_line = [range(first, min(count, first + across)) for first in range(0, count, across)]
    height = min(38, max(28, room / across * 1.2))
    if wide:
        name, boxes, total = _thirds(column.take(24, 0))
        c.text(say("Player"), name, CAPTION, c.inks.soft)
        c.text(say("Total Runs"), total, CAPTION, c.inks.soft, "right")
        if one_line:
            paint_play_numbers(c, boxes, every_line[0], across)
    for seat in sorted(state.order):
        # Once the match is over, a line with nothing in it is left out.
        used = max(1, len(state.cards[seat])) if state.phase is Phase.OVER else count
        lines = [plays for plays in every_line if plays.start < used]
        each = height if one_line else height + _NUMBERS
        if wide:
            row = column.take(each * len(lines) + (0 if one_line else GAP), 0)
            name, boxes, total = _thirds(row)
            c.rule(row.at(0, 0), row.at(1, 0))
            c.rule((name.right + 4, row.y), (name.right + 4, row.bottom), mix(RED_PEN, c.inks.ground, 0.45))
        else:
            total, name = column.take(34, 0).cut_right(128)
            boxes = column.take(each * len(lines), 1.5 * GAP)
            label, total = total.cut_left(total.w - 54)
            c.text(say("Total Runs"), label, CAPTION, c.inks.soft, "right")
        _player(c, name, state, seat)
        won = seat in state.winners and len(state.order) > 1
        width = c.text(str(state.runs[seat]), total, HEADING.sized(24), RED_PEN if won else PEN, "right")
        if won and wide:
            c.icon("trophy", (total.right - width - 16, total.centre[1]), 19, c.inks.accent)
        for n, plays in enumerate(lines):
            line = Box(boxes.x, boxes.y + n * each, boxes.w - 1, each)
            if not c.shows(line):
                continue
            if not one_line:
                numbers, line = line.cut_top(_NUMBERS)
                paint_play_numbers(c, numbers, plays, across)
            paint_boxes(c, line, state.cards[seat], plays, across)
    if wide:
        _double_rule(column)


def figures(column: Column, state: CricketState) -> None:
    rows = {}
    for seat in sorted(state.order):
        it = Innings(state.cards[seat])
        rows[seat] = (
            it.runs,
            len(it.card),
            it.fours,
            it.sixes,
            it.wickets,
            it.dots,
            it.strike_rate,
            it.best_over,
        )
    if column.width >= _ROOM_FOR_WORDS * column.canvas.text_scale:
        headings = [heading() for heading, _ in _FIGURES]
        rate = say("The strike rate is runs for each 100 plays.")
    else:
        headings = [short() for _, short in _FIGURES]
        rate = say("Best is the best over, and SR the strike rate: runs for each 100 plays.")
    in_full = [heading() for heading, _ in _FIGURES]
    with column.canvas.read_as(partial(_spoken_table, say("Batting figures"), state, in_full, rows)):
        _table(column, state, headings, rows)
    column.note(" ".join([say("A dot is a play with no run."), rate]))


def standings(column: Column, games: Sequence[CricketState]) -> None:
    """The series: each player's runs in each match, starred for a win, and the matches won."""
    last = games[-1]
    played = {game.options.match: game for game in games if not game.options.tied}
    deciders = {game.options.match: game for game in games if game.phase is Phase.OVER}
    numbers, won = range(1, last.options.series + 1), series.wins(last)

    def entry(number: int, seat: int) -> str:
        if number not in played:
            return "–"
        decider = deciders.get(number)
        mark = ("**" if decider.options.tied else "*") if decider and decider.winners == (seat,) else ""
        return f"{played[number].runs[seat]}{mark}"

    ranked = sorted(range(len(won)), key=lambda seat: -won[seat])
    rows = {seat: (won[seat], *(entry(number, seat) for number in numbers)) for seat in ranked}
    # Translators: M is short for Match, at the head of a narrow column.
    heading = Message("Match {number}") if column.width >= _WIDE else Message("M{number}")
    heads = [say_as("matches", "Won"), *(heading(number=number) for number in numbers)]
    with column.canvas.read_as(partial(_spoken_table, series_line(last), last, heads, rows)):
        _table(column, last, heads, rows)
    ties = (
        say("** Tied it, and won the super over.")
        if last.options.super_over
        else say("A tie counts for nobody.")
    )
    column.note(" ".join([say("* Won the match."), ties]))


def _table(
    column: Column, state: CricketState, headings: Sequence[str], rows: Mapping[int, Sequence[object]]
) -> None:
    """Where it is narrow, each name has a line of its own. The first figure is the one that matters."""
    c = column.canvas
    names = min(max(_NAME, column.width * 0.26), column.width - 38 * len(headings))
    beside = names >= 96

    def cells(row: Box) -> list[Box]:
        return row.cut_left(names if beside else 0)[1].columns(len(headings), 5)

    heads = cells(column_heads(column, headings, cells))
    written = [str(value) for values in rows.values() for value in values]
    size = c.common_style(written, heads[0].w - 4, STRONG).size
    for seat, values in rows.items():
        row = column.take(34 if beside else 54, 0)
        c.rule(row.at(0, 0), row.at(1, 0))
        name, row = (row.cut_left(names)[0], row) if beside else row.inset(0, 2).cut_top(27)
        _player(c, name, state, seat)
        for n, (value, cell) in enumerate(zip(values, cells(row), strict=True)):
            c.text(str(value), cell, (BODY if n else STRONG).sized(size), PEN, "centre")
    _double_rule(column)


def _thirds(row: Box) -> tuple[Box, Box, Box]:
    name, rest = row.cut_left(_NAME - 10, 10)
    total, boxes = rest.cut_right(_TOTAL)
    return name, boxes, total


def _player(c: Canvas, box: Box, state: CricketState, seat: int) -> None:
    if c.shows(box):
        paint_coin(c, state.setup, seat, (box.x + 12, box.centre[1]), 24)
    with c.naming(shown_name(player) for player in state.setup.seats):
        c.text(shown_name(state.setup.seats[seat]), box.cut_left(30)[1].cut_right(6)[1], STRONG)


def _double_rule(column: Column) -> None:
    c, foot = column.canvas, column.take(4)
    for down in (0, 0.75):
        c.rule(foot.at(0, down), foot.at(1, down), mix(c.inks.rule, INK, 0.45))
