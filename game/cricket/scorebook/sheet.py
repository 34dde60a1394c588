"""One game's page of the scorebook, as it is shown and as it is shared."""

from game.core import dates
from game.core.message import say
from game.core.names import shown_name
from game.core.record import Match
from game.core.state import Phase
from game.cricket.board.coins import paint_coin
from game.cricket.rules import series
from game.cricket.rules.board import SQUARES
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import describe, match_line
from game.ui.layout import Box
from game.ui.theme import GAP, SMALL, TITLE
from game.ui.widgets.column import Column

_ROOM_FOR_A_LARGE_RESULT = 500


def result(column: Column, match: Match, state: CricketState) -> None:
    """The winner's coin on a rosette, the result, and the particulars."""
    c, over = column.canvas, state.phase is Phase.OVER
    narrow = column.width < _ROOM_FOR_A_LARGE_RESULT
    style = TITLE.sized(22 if narrow else 30)
    medal, gap = (56 if narrow else 76, 1.5 * GAP) if over else (0, 0)
    width = column.width - medal - gap
    line, details = match_line(state), _particulars(match, state)
    height = sum(len(c.wrap(w, width, s)) * c.line_height(s) for w, s in ((line, style), (details, SMALL)))
    badge, words = column.take(max(medal, height)).cut_left(medal, gap)
    if over:
        c.sprite("cricket/burst", Box.around(badge.centre, medal))
        size = medal * (0.6 if len(state.winners) == 1 else 0.44)
        for n, seat in enumerate(state.winners):
            shift = (n - (len(state.winners) - 1) / 2) * medal * 0.6 / len(state.winners)
            paint_coin(c, state.setup, seat, (badge.centre[0] + shift, badge.centre[1] - 1), size)
    inner = Column(c, Box.around(words.centre, words.w, height))
    inner.text(line, style, c.inks.accent)
    inner.space(-GAP)
    inner.note(details)


def _particulars(match: Match, state: CricketState) -> str:
    parts = [describe(state.setup), dates.date(match.started)]
    if state.options.toss and len(state.order) > 1 and not state.toss_due:
        parts.append(say("{name} won the toss", name=shown_name(state.setup.seats[state.order[0]])))
    if len(state.crossed) == SQUARES and state.plays:
        parts.append(say("Ended with every square crossed"))
    if series.super_over_due(state):
        parts.append(say("A super over follows"))
    return " · ".join(parts)
