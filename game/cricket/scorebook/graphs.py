"""The scorebook's graphs: the worm, the Manhattan, and the chances of winning."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import TypeVar

from game.core.message import figure, percent, say
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.board.coins import INKS, colour_of, paint_coin
from game.cricket.computer.chances import Chances
from game.cricket.rules.board import OVER, WICKET, Card, runs_in
from game.cricket.rules.figures import Innings
from game.cricket.rules.options import MOST_PLAYS
from game.cricket.rules.state import CricketState
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import Part, table
from game.ui.layout import Box, Point
from game.ui.theme import INK, SMALL, STRONG, WHITE, Colour
from game.ui.widgets import charts
from game.ui.widgets.column import Column

T = TypeVar("T")

HEIGHT = 200
_MOST_POINTS = 60
_COIN = 20


def sampled(items: Sequence[T]) -> list[T]:
    """Few enough to draw."""
    return charts.evenly(items, _MOST_POINTS)


def worm(column: Column, state: CricketState) -> None:
    # Translators: cricket's name for a line graph of runs.
    c, title = column.canvas, say("Worm")
    box = _titled(column, title, say("Runs so far, play by play"), HEIGHT)
    c.describe(box, partial(_spoken_by_over, title, state, _runs_so_far, charts.MOST_READ))
    if not c.shows(box):
        return
    longest = max(OVER, *map(len, state.cards))
    plot = charts.axes(c, box.cut_right(6)[1], (0, longest), (0, max(10, *state.runs) * 1.08))
    lines: dict[int, Sequence[Point]] = {}
    for seat in state.order:
        totals = accumulate((max(score, 0) for score in state.cards[seat]), initial=0)
        lines[seat] = sampled(list(enumerate(totals)))
    _race(c, plot, state, lines)


def manhattan(column: Column, state: CricketState) -> None:
    """A skyline for each player, so that no bar is told from another by its colour alone."""
    c, seats = column.canvas, sorted(state.order)
    # Translators: cricket's name for a bar chart of runs.
    title = say("Manhattan")
    box = _titled(column, title, say("Runs in each over; a ring for a wicket"), max(HEIGHT, 54 * len(seats)))
    c.describe(box, partial(_spoken_by_over, title, state, _runs_and_wickets, MOST_PLAYS))
    if not c.shows(box):
        return
    overs = {seat: Innings(state.cards[seat]).by_over for seat in seats}
    count = max(1, *map(len, overs.values()))
    top = max(OVER, *(Innings(state.cards[seat]).best_over for seat in seats))
    foot, box = box.cut_bottom(20)
    for seat, strip in zip(seats, box.rows(len(seats), 4), strict=True):
        piece, strip = strip.cut_left(_COIN, 8)
        paint_coin(c, state.setup, seat, (piece.centre[0], piece.bottom - _COIN / 2), _COIN)
        plot = charts.Plot(strip.cut_top(20)[1], (0, count), (0, top))
        c.rule(strip.at(0, 1), strip.at(1, 1), c.inks.soft)
        for n, over in enumerate(overs[seat]):
            bar = charts.bar(c, plot, n + 0.12, n + 0.88, runs_in(over), _ink(state, seat))
            wickets, size = over.count(WICKET), min(4.5, max(2, bar.w / 3))
            label = Box.around(
                (bar.centre[0], min(bar.y, bar.bottom - wickets * 2 * (size + 1)) - 8), bar.w + 4, 14
            )
            if bar.w >= 11 and (runs_in(over) or not wickets):
                with c.read_as(None):
                    c.text(str(runs_in(over)), label, SMALL.sized(12 / c.text_scale), c.inks.text, "centre")
            for ball in range(wickets):
                centre = bar.centre[0], bar.bottom - (2 * ball + 1) * (size + 1)
                c.disc(centre, size + 1, INK)
                c.disc(centre, size, WHITE)
    foot = foot.cut_left(_COIN, 8)[1]
    for number in charts.round_steps(1, count, int(foot.w / 30)):
        place = Box.around(foot.at((number - 0.5) / count, 0.55), 30, 16)
        with c.read_as(None):
            c.text(str(number), place, SMALL.sized(12), c.inks.soft, "centre")


def winning(column: Column, state: CricketState, history: Sequence[tuple[int, Chances]]) -> None:
    """`history` is the chances after so many throws, as far as they have been worked out."""
    c, box = column.canvas, _titled(column, say("Chance of winning"), say("Throw by throw"), HEIGHT)
    if history:
        c.describe(box, partial(_spoken_chances, state, history))
    if not c.shows(box):
        return
    across = 0, max(OVER, state.throws)
    plot = charts.axes(c, box.cut_right(6)[1], across, (0, 100), y_label=lambda level: percent(level / 100))
    if history:
        lines = {seat: [(throws, 100 * odds[seat]) for throws, odds in history] for seat in state.order}
        _race(c, plot, state, lines)


def _spoken_by_over(title: str, state: CricketState, cell: Callable[[Card, int], str], most: int) -> Part:
    """`cell` is given a card, and the first play of an over that it has begun."""
    firsts = charts.evenly(range(0, max(map(len, state.cards)), OVER), most)
    heads = [say("Over {number}", number=first // OVER + 1) for first in firsts]
    rows = [[cell(card, first) if card[first:] else "" for first in firsts] for card in state.cards]
    return _spoken(title, state, heads, rows)


def _runs_so_far(card: Card, first: int) -> str:
    return figure(runs_in(card[: first + OVER]))


def _runs_and_wickets(card: Card, first: int) -> str:
    over = card[first : first + OVER]
    if wickets := over.count(WICKET):
        return say("{runs} for {wickets}.", runs=runs_in(over), wickets=wickets)
    return figure(runs_in(over))


def _spoken_chances(state: CricketState, history: Sequence[tuple[int, Chances]]) -> Part:
    points = charts.evenly(history, charts.MOST_READ)
    heads = [say("Throw {number} of {total}", number=throws, total=state.throws) for throws, _ in points]

    def chance(throws: int, share: float) -> str:
        is_settled = state.phase is Phase.OVER and throws == state.throws
        return percent(share if is_settled else min(0.99, max(0.01, share)))

    rows = [[chance(throws, odds[seat]) for throws, odds in points] for seat in range(len(state.cards))]
    return _spoken(say("Chance of winning"), state, heads, rows)


def _spoken(title: str, state: CricketState, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Part:
    named = ([shown_name(state.setup.seats[seat]), *rows[seat]] for seat in sorted(state.order))
    return table(title, [say("Player"), *heads], named)


def _titled(column: Column, title: str, detail: str, height: float) -> Box:
    c = column.canvas
    column.space()
    with c.read_as(Part("heading", title)):
        c.text(title, column.take(c.line_height(STRONG), 0), STRONG, c.inks.accent)
    c.text(detail, column.take(c.line_height(SMALL), 2), SMALL, c.inks.soft)
    return column.take(height)


def _race(c: Canvas, plot: charts.Plot, state: CricketState, lines: Mapping[int, Sequence[Point]]) -> None:
    """Each line ends in its player's coin. Coins that would hide each other step back along their lines."""
    for seat, values in lines.items():
        charts.curve(c, plot, values, _ink(state, seat))
    taken: list[Box] = []
    for seat, values in lines.items():
        points = [plot.point(*value) for value in reversed(values)]
        place = next((p for p in points if not any(box.contains(p) for box in taken)), points[0])
        taken.append(Box.around(place, 1.7 * _COIN))
        paint_coin(c, state.setup, seat, place, _COIN)


def _ink(state: CricketState, seat: int) -> Colour:
    return INKS[colour_of(state.setup, seat)]
