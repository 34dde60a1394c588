"""Narrowing history to one game, one player or one month."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core import dates
from game.core.message import Message
from game.core.names import shown
from game.pages.board_game import BoardGame
from game.pages.loading import match_count
from game.store.careers import listed_name
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell
from game.ui.theme import CREAM, LABEL, RADIUS

_MOST_CHOICES = 120


class _Kind(NamedTuple):
    id: str
    title: Message
    unset: Message


_GAME = _Kind("game", Message("Game"), Message("All games"))
_PLAYER = _Kind("player", Message("Player"), Message("Everyone"))
_MONTH = _Kind("month", Message("Month"), Message("Any time"))
_KINDS = _GAME, _PLAYER, _MONTH


class Filters:
    def __init__(
        self,
        shell: Shell,
        board_games: Mapping[str, BoardGame],
        changed: Callable[[], None],
        player: str | None,
    ) -> None:
        self._shell, self._board_games, self._changed = shell, board_games, changed
        self._chosen: dict[_Kind, str] = {} if player is None else {_PLAYER: player}
        self.changes = 0

    def admit(self, summary: Summary) -> bool:
        return all(value in _values(kind, summary) for kind, value in self._chosen.items())

    def paint(self, c: Canvas, box: Box, summaries: Sequence[Summary]) -> None:
        for kind, place in zip(_KINDS, box.columns(len(_KINDS), 6), strict=True):
            chosen = kind in self._chosen
            label = self._label(kind, self._chosen[kind]) if chosen else kind.unset()
            ink, roomy = CREAM if chosen else c.inks.text, place.w > 150
            widgets.card(c, place)
            if chosen:
                c.fill(place, c.inks.accent, RADIUS)
            arrow, words = place.inset(14 if roomy else 7, 0).cut_right(14, 2)
            c.text(label, words, LABEL.sized(16 if roomy else 14 / c.text_scale), ink)
            c.icon("chevron-down", arrow.centre, 16, ink)
            c.control(
                place, Offer(f"{kind.title()} · {label}", partial(self._ask, kind, summaries), id=kind.id)
            )

    def _label(self, kind: _Kind, value: str) -> str:
        if kind is _GAME:
            return self._board_games[value].title
        if kind is _MONTH:
            year, month = map(int, value.split("-"))
            return dates.month_and_year(time.mktime((year, month, 15, 12, 0, 0, 0, 0, -1)))
        return shown(value)

    def _ask(self, kind: _Kind, summaries: Sequence[Summary]) -> None:
        counts = Counter(value for summary in summaries for value in _values(kind, summary))
        listed = list(counts.items()) if kind is _MONTH else counts.most_common()
        offers = [Offer(kind.unset(), partial(self._choose, kind, None), id=f"{kind.id}:any")]
        details = {}
        for number, (value, count) in enumerate(listed[:_MOST_CHOICES], 1):
            control = f"{kind.id}:{number if kind is _PLAYER else value}"
            offers.append(Offer(self._label(kind, value), partial(self._choose, kind, value), id=control))
            details[control] = match_count(count)
        self._shell.open(Choices(self._shell, kind.title(), offers, details))

    def _choose(self, kind: _Kind, value: str | None) -> None:
        self._chosen.pop(kind, None)
        if value is not None:
            self._chosen[kind] = value
        self.changes += 1
        self._changed()


def _values(kind: _Kind, summary: Summary) -> Iterable[str]:
    """A game's key, each person's name, or a month such as "2026-11"."""
    if kind is _GAME:
        return [summary.game]
    if kind is _PLAYER:
        return dict.fromkeys(listed_name(seat) for seat in summary.seats if seat.is_person)
    return [time.strftime("%Y-%m", time.localtime(summary.date))]
