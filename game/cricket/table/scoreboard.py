"""The pavilion's scoreboard: white figures on black plates."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.message import say, say_as
from game.core.names import shown_name
from game.cricket.board.coins import paint_coin
from game.cricket.rules.figures import Innings, situation
from game.cricket.rules.state import CricketState
from game.ui.draw.canvas import Align, Canvas
from game.ui.input.parts import Part, table
from game.ui.layout import Box
from game.ui.theme import BLACK, BRASS, CAPTION, CREAM, STRONG, WHITE, Colour, Style, mix

SLATE: Colour = (27, 31, 31)
LIT: Colour = (58, 58, 46)
"""Behind the player in turn."""
SOFT: Colour = (190, 194, 184)
_PLATE: Colour = (10, 12, 12)
_WOOD: Colour = (92, 58, 34)
_LEAST_ROW = 21
_LEAST_HEAD = 26
_NARROW = 330
_SHARES = 0.18, 0.152, 0.15, 0.14
"""Of a row: for the score, the overs, the rate and the chance of winning."""


class Scores(NamedTuple):
    """All that the scoreboard shows."""

    state: CricketState
    turn: int | None
    chances: Sequence[str]
    """For each seat; empty if they are not shown."""


def least_height(players: int) -> float:
    return _LEAST_HEAD + 4 + _LEAST_ROW * (players if players < 4 else (players + 1) // 2)


def roomy_height(players: int) -> float:
    """From here, the columns have titles and the state of the match has a line of its own."""
    return 66 + 26 * players


def best_height(players: int, width: float) -> float:
    return 68 + players * (64 if width < _NARROW else 54 if players < 4 else 40)


def paint_scoreboard(c: Canvas, box: Box, scores: Scores) -> None:
    c.describe(box.cut_top(_LEAST_HEAD)[0], Part("paragraph", _standing(scores.state)))
    names = [shown_name(seat) for seat in scores.state.setup.seats]
    with c.naming(names), c.read_as(partial(_spoken, scores), box):
        _board(c, box, scores)


def _spoken(scores: Scores) -> Part:
    """Every column, however few there is room to paint."""
    state, rows = scores.state, []
    for seat in sorted(state.order):
        innings, name = Innings(state.cards[seat]), shown_name(state.setup.seats[seat])
        figures = state.runs[seat], innings.wickets, innings.overs, innings.run_rate
        rows.append([name, *figures, *scores.chances[seat : seat + 1]])
    heads = [say("Player"), say("Runs"), say("Wickets"), say("OVERS"), say("RATE")]
    return table(say("Score"), [*heads, say("Chance of winning")] if scores.chances else heads, rows)


def _board(c: Canvas, box: Box, scores: Scores) -> None:
    seats = sorted(scores.state.order)
    roomy = box.h >= roomy_height(len(seats))
    rim = 4 if roomy else 2
    c.fill(box, _WOOD, 8)
    c.fill(inner := box.inset(rim), SLATE, 6)
    c.outline(inner, mix(BRASS, BLACK, 0.4), 6)
    inner = inner.inset(4 if roomy else 2, 2 if roomy else 1)
    if roomy:
        line, inner = inner.cut_bottom(34)
        c.rule(line.at(0.01, 0.06), line.at(0.99, 0.06), mix(BRASS, SLATE, 0.6))
        _headline(c, line.inset(6, 0), scores.state, Style(19, "display"), "centre")
    head, inner = inner.cut_top(20)
    rows = inner.rows(len(seats))
    stacked = box.w < _NARROW and rows[0].h >= 54
    if rows[0].h < _LEAST_ROW - 1 or (len(seats) > 3 and not roomy and box.w >= _NARROW):
        _brief(
            c, head, [half for row in inner.rows((len(seats) + 1) // 2) for half in row.columns(2, 4)], scores
        )
        overs = c.text_width(_overs(Innings(scores.state.cards[scores.state.turn])), _small(c))
        _headline(c, head.inset(3, 0).cut_right(overs, 6)[1], scores.state, CAPTION)
        return
    if roomy and box.w < _NARROW and not stacked:
        _brief(c, head, rows, scores)
        return
    titles = _titles(scores)
    if stacked:
        c.text(" · ".join([titles[0], *titles[3:]]), head.inset(6, 0), _small(c), SOFT, "right")
    elif roomy:
        for title, place in zip(titles, _columns(head, scores)[1:], strict=True):
            c.text(title, place.inset(1.5, 0), _small(c), SOFT, "centre")
    else:
        last, line = head.cut_right(_columns(head, scores)[-1].w if scores.chances else 0)
        _headline(c, line.inset(4, 0), scores.state, CAPTION.sized(14))
        if scores.chances:
            c.text(titles[-1], last, _small(c), SOFT, "centre")
    for seat, row in zip(seats, rows, strict=True):
        if stacked:
            _stacked_row(c, row, scores, seat)
        else:
            _row(c, row, scores, seat, titled=roomy)


def _titles(scores: Scores) -> list[str]:
    # Translators: the scoreboard's columns, each with room for about six letters. RATE is runs per over.
    titles = [say("SCORE"), say("OVERS"), say("RATE")]
    # Translators: the column of chances of winning, with room for about six letters.
    return [*titles, say("WIN")] if scores.chances else titles


def _overs(innings: Innings) -> str:
    return say("{overs} overs", overs=innings.overs)


def _headline(c: Canvas, box: Box, state: CricketState, style: Style, align: Align = "left") -> None:
    c.text(_standing(state), box, style, BRASS, align)


def _standing(state: CricketState) -> str:
    if state.toss_due:
        return say("The toss")
    if any(state.cards):
        return situation(state)
    return say("Super over") if state.options.tied else say_as("the umpire's call", "Play!")


def _small(c: Canvas) -> Style:
    return Style(min(12, 10.5 * c.text_scale) / c.text_scale, "bold")


def _columns(row: Box, scores: Scores) -> list[Box]:
    """Name, score, overs, rate and, if shown, the chance of winning."""
    figures: list[Box] = []
    width = min(row.w, 520)
    for share in reversed(_SHARES if scores.chances else _SHARES[:-1]):
        place, row = row.cut_right(width * share)
        figures.insert(0, place)
    return [row, *figures]


def _name(c: Canvas, row: Box, place: Box, scores: Scores, seat: int) -> None:
    if seat == scores.turn:
        c.fill(row.inset(0, 0.5), LIT, 4)
        c.outline(row.inset(0, 0.5), mix(BRASS, LIT, 0.35), 4)
    size = min(30, place.h - 3)
    piece, words = place.inset(3, 0).cut_left(size, size * 0.22)
    paint_coin(c, scores.state.setup, seat, piece.centre, size)
    c.text(shown_name(scores.state.setup.seats[seat]), words, STRONG.sized(min(18, place.h * 0.66)), CREAM)


def _plate(c: Canvas, box: Box, words: str) -> None:
    c.fill(box, _PLATE, 3)
    c.outline(box, mix(SLATE, WHITE, 0.14), 3)
    c.text(words, box.inset(2, 0), Style(min(27, box.h * 0.82) / c.text_scale, "display"), WHITE, "centre")


def _row(c: Canvas, row: Box, scores: Scores, seat: int, *, titled: bool) -> None:
    innings = Innings(scores.state.cards[seat])
    name, score, *places = _columns(row, scores)
    _name(c, row, name, scores, seat)
    _plate(c, score.inset(2, max(1, (row.h - 24) * 0.2)), innings.score)
    style = STRONG.sized(min(17, row.h * 0.62 / c.text_scale, row.w / 22))
    overs, rate = places[:2]
    if titled:
        c.text(innings.overs, overs, style, CREAM, "centre")
        c.text(innings.run_rate, rate, style, CREAM, "centre")
    else:
        c.text(_overs(innings), Box(overs.x, overs.y, overs.w + rate.w, overs.h), _small(c), SOFT, "centre")
    if scores.chances:
        c.text(scores.chances[seat], places[-1].inset(2, 0), style, BRASS, "centre")


def _stacked_row(c: Canvas, row: Box, scores: Scores, seat: int) -> None:
    innings = Innings(scores.state.cards[seat])
    below, above = row.inset(0, 2).cut_bottom(row.h * 0.36)
    score, name = above.cut_right(76)
    _name(c, row, name, scores, seat)
    _plate(c, score.inset(3, 1), innings.score)
    chance, rates = below.cut_right(76)
    c.text(
        say("{overs} overs · rate {rate}", overs=innings.overs, rate=innings.run_rate),
        rates.inset(6, 0),
        CAPTION,
        SOFT,
    )
    if scores.chances:
        c.text(scores.chances[seat], chance, CAPTION, BRASS, "centre")


def _brief(c: Canvas, head: Box, rows: Sequence[Box], scores: Scores) -> None:
    """The overs are for the player in turn alone."""
    state = scores.state
    innings = Innings(state.cards[state.turn])
    c.text(_overs(innings), head.inset(3, 0), _small(c), SOFT, "right")
    for seat, row in zip(sorted(state.order), rows, strict=False):
        chance, rest = row.cut_right(min(44, row.w * 0.2) if scores.chances else 0)
        score, name = rest.cut_right(min(72, row.w * (0.27 if scores.chances else 0.36)))
        _name(c, row, name, scores, seat)
        _plate(c, score.inset(2, max(2, (row.h - 26) / 2)), Innings(state.cards[seat]).score)
        if scores.chances:
            c.text(scores.chances[seat], chance, _small(c), BRASS, "centre")
