"""Narrowing history to one game, one player or one month."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import CREAM, LABEL, RADIUS
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell
from game.ui.widgets.banners import matches

_GAME, _PLAYER, _MONTH = "Game", "Player", "Month"
_UNSET = {_GAME: "All games", _PLAYER: "Everyone", _MONTH: "Any time"}
_MOST_CHOICES = 120


class Filters:
    def __init__(self, shell: Shell, changed: Callable[[], None], player: str | None) -> None:
        self._shell, self._changed = shell, changed
        self._chosen: dict[str, str] = {} if player is None else {_PLAYER: player}
        self.changes = 0

    def admit(self, summary: Summary) -> bool:
        return all(value in self._values(kind, summary) for kind, value in self._chosen.items())

    def paint(self, c: Canvas, box: Box, summaries: Sequence[Summary]) -> None:
        for (kind, unset), place in zip(_UNSET.items(), box.columns(len(_UNSET), 6), strict=True):
            label, chosen = self._chosen.get(kind, unset), kind in self._chosen
            ink, roomy = CREAM if chosen else c.inks.text, place.w > 150
            widgets.card(c, place)
            if chosen:
                c.fill(place, c.inks.accent, RADIUS)
            arrow, words = place.inset(14 if roomy else 7, 0).cut_right(14, 2)
            c.text(label, words, LABEL.sized(16 if roomy else 14 / c.text_scale), ink)
            c.icon("chevron-down", arrow.centre, 16, ink)
            c.control(place, Offer(f"{kind}: {label}", partial(self._ask, kind, summaries), id=kind))

    def _values(self, kind: str, summary: Summary) -> Iterable[str]:
        if kind == _GAME:
            return [self._shell.board_games[summary.game].title]
        if kind == _PLAYER:
            return {seat.name for seat in summary.seats if seat.is_person}
        return [time.strftime("%B %Y", time.localtime(summary.date))]

    def _ask(self, kind: str, summaries: Sequence[Summary]) -> None:
        counts = Counter(value for summary in summaries for value in self._values(kind, summary))
        listed = (list(counts.items()) if kind == _MONTH else counts.most_common())[:_MOST_CHOICES]
        offers = [Offer(_UNSET[kind], partial(self._choose, kind, None))]
        offers += [
            Offer(value, partial(self._choose, kind, value), id=f"Only {value}") for value, _ in listed
        ]
        details = {f"Only {value}": matches(count) for value, count in listed}
        self._shell.open(Choices(self._shell, kind, offers, details))

    def _choose(self, kind: str, value: str | None) -> None:
        self._chosen.pop(kind, None)
        if value is not None:
            self._chosen[kind] = value
        self.changes += 1
        self._changed()
