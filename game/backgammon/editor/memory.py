"""The positions that the editor remembers between visits, and the dialog that brings one back."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.backgammon.board.look import Look
from game.backgammon.board.view import paint_board
from game.backgammon.formats.ids import read_id, xgid
from game.backgammon.rules.position import Position
from game.backgammon.tutor.words import dice_name, stakes_line
from game.core.errors import BadInput
from game.core.message import say
from game.core.settings import Setting, Settings
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, SMALL
from game.ui.widgets.column import Column

LAST_POSITION = Setting("backgammon-editor", "")
"""The XGID of the last possible position, to which the editor reopens."""
RECENT_POSITIONS = Setting("backgammon-editor-recent", "")
"""XGIDs with spaces between, the latest first."""
MOST_RECENT = 9
_TAVLA, _NO_HIT_AND_RUN = "tavla", "no-hit-and-run"


def last_position(settings: Settings) -> Position | None:
    return next(iter(_read(settings[LAST_POSITION])), None)


def recent_positions(settings: Settings) -> list[Position]:
    return _read(settings[RECENT_POSITIONS])


def keep_last(settings: Settings, position: Position) -> None:
    settings[LAST_POSITION] = _written(position)


def remember(settings: Settings, position: Position) -> None:
    def with_it_first(earlier: str) -> str:
        return " ".join(list(dict.fromkeys([_written(position), *earlier.split()]))[:MOST_RECENT])

    settings.add_to(RECENT_POSITIONS, with_it_first)


def _written(position: Position) -> str:
    """Its XGID, and then whatever rules an XGID has no place for."""
    rules = {_TAVLA: position.tavla, _NO_HIT_AND_RUN: position.no_hit_and_run}
    return "+".join([xgid(position), *(name for name, holds in rules.items() if holds)])


def _read(ids: str) -> list[Position]:
    positions = []
    for entry in ids.split()[:MOST_RECENT]:
        text, *rules = entry.split("+")
        with suppress(BadInput):
            position = replace(read_id(text), tavla=_TAVLA in rules, no_hit_and_run=_NO_HIT_AND_RUN in rules)
            # To other programs a limit of 0 is no limit. Here it was written for a game with no cube.
            no_cube = text.endswith(":0") and position.cube == 1
            positions.append(replace(position, max_cube=1) if no_cube else position)
    return positions


class RecentDialog(Dialog):
    width = 720

    def __init__(
        self, shell: Shell, positions: Sequence[Position], look: Look, take: Callable[[Position], object]
    ) -> None:
        super().__init__(shell)
        self.title = say("Recent positions")
        self._positions, self._look, self._take = positions, replace(look, numbers=False), take

    def content(self, column: Column) -> None:
        c, across = column.canvas, 3 if column.width > 520 else 2
        caption = 2 * c.line_height(SMALL)
        for first in range(0, len(self._positions), across):
            row = column.take(column.width / across * 0.7 + caption).columns(across, GAP)
            for number, (position, box) in enumerate(
                zip(self._positions[first:], row, strict=False), first + 1
            ):
                words, board = box.cut_bottom(caption, 2)
                paint_board(c, board, position, self._look)
                label = " · ".join(filter(None, [dice_name(position), stakes_line(position)]))
                c.paragraph(label, words, SMALL, c.inks.soft, "centre")
                c.control(
                    box, closing(self, Offer(label, partial(self._take, position), id=f"recent-{number}"))
                )

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Close"), self.close, id="close")]
