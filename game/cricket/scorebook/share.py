"""A game's page of the scorebook, as a picture to share."""

import time
from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.core.message import say
from game.core.record import Match
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import series_line
from game.cricket.scorebook import graphs, ledger, sheet
from game.ui.draw.canvas import Canvas
from game.ui.draw.png import png
from game.ui.layout import Box
from game.ui.theme import BODY, BRASS, TITLE, Theme
from game.ui.widgets.column import Column, measure

_WIDTH, _MARGIN, _BAND = 1000, 36, 92
_MOST_PIXELS = 5_000_000


def card_name(match: Match, state: CricketState) -> str:
    name = time.strftime("dice-cricket-%Y-%m-%d", time.localtime(match.started))
    if state.options.series > 1:
        name += f"-match-{state.options.match}"
    if state.options.tied:
        name += "-super-over"
    return f"{name}.png"


def card_png(match: Match, games: Sequence[CricketState], theme: Theme) -> bytes:
    """The last of `games`, with the series as it then stood."""
    state = games[-1]

    def content(column: Column) -> None:
        sheet.result(column, match, state)
        ledger.card(column, state)
        ledger.figures(column, state)
        column.side_by_side(partial(graphs.worm, state=state), partial(graphs.manhattan, state=state))
        if state.options.series > 1:
            column.heading(series_line(state))
            ledger.standings(column, games)

    # Measured at the usual scale; only a very long card is made smaller, and its lines are as long.
    scale = 1.5
    height = measure(Canvas(Surface((1, 1)), scale, theme), _WIDTH - 2 * _MARGIN, 0, content)
    height += _BAND + 2 * _MARGIN
    scale = min(scale, (_MOST_PIXELS / _WIDTH / height) ** 0.5)
    c = Canvas(Surface((round(_WIDTH * scale), round(height * scale))), scale, theme)
    band, page = c.box.cut_top(_BAND)
    c.fill(page, theme.paper.ground)
    c.fill(band, theme.cloth.ground)
    c.rule(band.at(0, 1), band.at(1, 1), BRASS, 3)
    crest, words = band.inset(_MARGIN, 10).cut_left(216, 16)
    c.sprite("pavilion", crest)
    c.text(say("Dice cricket"), words, TITLE.sized(36), c.inks.accent)
    c.text(say("Played in Dice Pavilion"), words, BODY, c.inks.soft, "right")
    with c.on(theme.paper):
        content(Column(c, Box(_MARGIN, page.y + _MARGIN * 0.8, page.w - 2 * _MARGIN, page.h)))
    return png(c.surface, 96 * scale)
