"""The neural net, which judges a board for the side about to roll."""

from itertools import accumulate
from math import exp
from operator import getitem
from struct import Struct

from game.backgammon.engine.chances import Odds
from game.backgammon.engine.lanes import (
    ACTIVATION_BITS,
    WEIGHT_BITS,
    NetLayer,
    RowReader,
    in_every_lane,
    midpoints,
)
from game.backgammon.engine.slots import EMPTY, SLOTS, Slots
from game.backgammon.engine.traits import HIGHEST_VALUE, MOVER_OFF, OTHER_OFF, POINT, TRAITS, Ladder, Traits
from game.backgammon.rules.board import BAR
from game.core.thinking import Thinking

LADDERS = (POINT,) * 2 * BAR + TRAITS
UNITS = (512, 64, 32, 5)
FIRST_LAYER_BITS = 10
WEIGHTS = sum(
    (inputs + 1) * units
    for inputs, units in zip((sum(ladder.rows for ladder in LADDERS), *UNITS), UNITS, strict=False)
)

_LANES = (2, 3, 3, 4)
_SUM_BITS = ACTIVATION_BITS + WEIGHT_BITS
_OUTPUT = Struct("<5I")
_ZERO = 1 << 31
_SCALE = 1 / (1 << _SUM_BITS)
# Adding and taking away this rounds to 24 binary places, which hides how machines differ in exp.
_ROUNDER = float(1 << 28)


class Net:
    def load(self, reader: RowReader) -> Thinking[None]:
        """Each layer is its bias and then its rows."""
        self._traits = Traits()
        yield from self._traits.prepare()
        self._start = _start(reader, 0, 1, FIRST_LAYER_BITS)
        ladders = []
        for ladder in LADDERS:
            ladders.append(_climb(ladder, reader.rows(ladder.rows, UNITS[0], _LANES[0])))
            yield
        nobody = [0] * (EMPTY + 1)
        mine, theirs = [nobody, *ladders[:BAR]], [*reversed(ladders[BAR : 2 * BAR]), nobody]
        self._tables = [theirs[slot][:0:-1] + mine[slot] for slot in range(SLOTS)]
        self._trait_tables = [rungs + rungs[-1:] * HIGHEST_VALUE for rungs in ladders[2 * BAR :]]
        self._layers = []
        for n in (1, 2, 3):
            start = _start(reader, n, 1 << ACTIVATION_BITS, _SUM_BITS)
            rows = reader.rows(UNITS[n - 1], UNITS[n], _LANES[n])
            self._layers.append(
                NetLayer(rows, start, _LANES[n - 1], _SUM_BITS if n > 1 else FIRST_LAYER_BITS)
            )
            yield

    def chances(self, slots: Slots) -> Odds:
        """Both sides must still have checkers."""
        traits = self._traits.of(slots)
        sums: int = sum(filter(None, map(getitem, self._tables, slots)), self._start)
        sums = sum(filter(None, map(getitem, self._trait_tables, traits)), sums)
        for layer in self._layers:
            sums = layer.after(sums)
        win, gammon, backgammon, lose_gammon, lose_backgammon = [
            1 / (1 + exp((_ZERO - lane) * _SCALE)) + _ROUNDER - _ROUNDER
            for lane in _OUTPUT.unpack(sums.to_bytes(_OUTPUT.size, "little"))
        ]
        gammon = 0.0 if traits[OTHER_OFF] else gammon if gammon < win else win
        lose_gammon = 0.0 if traits[MOVER_OFF] else lose_gammon if lose_gammon < 1 - win else 1 - win
        return (
            win,
            gammon,
            backgammon if backgammon < gammon else gammon,
            lose_gammon,
            lose_backgammon if lose_backgammon < lose_gammon else lose_gammon,
        )


def _start(reader: RowReader, layer: int, one: int, places: int) -> int:
    """What a layer's sums start from: its bias, and half of the last place that a unit keeps, to round it."""
    units, lane = UNITS[layer], _LANES[layer]
    half = 1 << (places - ACTIVATION_BITS - 1) if layer < len(UNITS) - 1 else 0
    return midpoints(units, lane) + one * reader.rows(1, units, lane)[0] + in_every_lane(half, units, lane)


def _climb(ladder: Ladder, rows: list[int]) -> list[int]:
    """What the ladder adds to the first layer, for each value from zero up."""
    return [0, *accumulate(rows[ladder.row(rung)] for rung in range(1, ladder.top + 1))]
