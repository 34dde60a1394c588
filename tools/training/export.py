"""Rounds a checkpoint's weights to whole numbers, in the order in which the game reads them."""

import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.backgammon.engine import net, scout
from game.backgammon.engine.lanes import WEIGHT_BITS, WEIGHT_OFFSET
from game.backgammon.engine.slots import SLOTS

Weights = NDArray[np.float32]

# From inputs.h and net.h.
_ROOM_FOR_ROWS = 736
_ROOM_FOR_OUTPUTS = 32


def pack(contents: bytes) -> bytes:
    """One of the engine's files, as `files.read` expects it."""
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    return packer.compress(contents) + packer.flush()


def net_file(checkpoint: Path) -> bytes:
    floats = np.fromfile(checkpoint, np.float32)
    wide, middle, narrow, outputs = net.UNITS
    sizes = [wide, wide * middle, middle, middle * narrow, narrow, outputs * narrow, _ROOM_FOR_OUTPUTS]
    sizes.append(_ROOM_FOR_ROWS * wide)
    b1, w2, b2, w3, b3, w4, b4, w1, _ = np.split(floats, np.cumsum(sizes))
    shares = [
        1 if row < ladder.fine else 1 / ladder.stride for ladder in net.LADDERS for row in range(ladder.rows)
    ]
    first = w1.reshape(-1, wide)[: len(shares)] * np.array(shares, np.float32)[:, None]
    upper = [b2, w2, b3, w3, b4[:outputs], w4.reshape(outputs, narrow).T]
    # Adam's two running means lie between the net and the scout.
    scout_bias, steps = np.split(floats[3 * sum(sizes) :][: scout.WEIGHTS].copy(), [scout.UNITS])
    steps.reshape(SLOTS, 2, scout.STEPS, scout.UNITS)[:, :, -1] /= 4
    whole = np.concatenate(
        [
            _whole([b1, first], net.FIRST_LAYER_BITS),
            _whole(upper, WEIGHT_BITS),
            _whole([scout_bias, steps], scout.BITS),
        ]
    )
    return pack(whole.view(np.uint8).reshape(-1, 2).T.tobytes())


def _whole(parts: list[Weights], bits: int) -> NDArray[np.uint16]:
    values = np.rint(np.concatenate([part.ravel() for part in parts]) * 2**bits) + WEIGHT_OFFSET
    if not (values.min() >= 0 and values.max() < 1 << 16):
        raise ValueError("A weight does not fit in 16 bits.")
    return np.array(values, "<u2")
