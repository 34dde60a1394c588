"""Between the trainer's weights and the game's: whole numbers, in the order in which it reads them."""

import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.backgammon.engine import net, scout
from game.backgammon.engine.judge import NET_SIZE
from game.backgammon.engine.lanes import WEIGHT_BITS, WEIGHT_OFFSET
from game.backgammon.engine.slots import SLOTS

Weights = NDArray[np.float32]

# From inputs.h and net.h.
_ROOM_FOR_ROWS = 736
_ROOM_FOR_OUTPUTS = 32
_WIDE, _MIDDLE, _NARROW, _OUTPUTS = net.UNITS
_SIZES = (
    *(_WIDE, _WIDE * _MIDDLE, _MIDDLE, _MIDDLE * _NARROW, _NARROW),
    *(_OUTPUTS * _NARROW, _ROOM_FOR_OUTPUTS, _ROOM_FOR_ROWS * _WIDE),
)
_NET = sum(_SIZES)


def pack(contents: bytes) -> bytes:
    """One of the engine's files, as `files.read` expects it."""
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    return packer.compress(contents) + packer.flush()


def net_file(checkpoint: Path) -> bytes:
    floats = np.fromfile(checkpoint, np.float32)
    places, scales = _layout()
    # Adam's two running means lie between the net and the scout.
    weights = np.concatenate([floats[:_NET], floats[3 * _NET :][: scout.WEIGHTS]])
    values = np.rint(weights[places] * scales) + WEIGHT_OFFSET
    if not (values.min() >= 0 and values.max() < 1 << 16):
        raise ValueError("A weight does not fit in 16 bits.")
    return pack(np.array(values, "<u2").view(np.uint8).reshape(-1, 2).T.tobytes())


def starting_weights(packed: bytes) -> bytes:
    """A net file's weights, for the trainer to go on from. Raises ValueError if it is not one."""
    try:
        contents = zlib.decompressobj().decompress(packed, NET_SIZE + 1)
    except zlib.error:
        contents = b""
    if len(contents) != NET_SIZE:
        raise ValueError("It is not a net of this engine.")
    low, high = np.frombuffer(contents, np.uint8).reshape(2, -1).astype(int)
    places, scales = _layout()
    weights = np.zeros(_NET + scout.WEIGHTS, np.float32)
    weights[places] = (256 * high + low - WEIGHT_OFFSET) / scales
    return weights.tobytes()


def _layout() -> tuple[NDArray[np.int64], Weights]:
    """For each number in the file: its place among the trainer's weights, and what it is multiplied by."""
    b1, w2, b2, w3, b3, w4, b4, w1, scout_bias, steps = np.split(
        np.arange(_NET + scout.WEIGHTS), np.cumsum([*_SIZES, scout.UNITS])
    )
    shares = [
        1 if row < ladder.fine else 1 / ladder.stride for ladder in net.LADDERS for row in range(ladder.rows)
    ]
    upper = np.concatenate([b2, w2, b3, w3, b4[:_OUTPUTS], w4.reshape(_OUTPUTS, _NARROW).T.ravel()])
    step_shares = np.tile([1] * (scout.STEPS - 1) + [1 / 4], 2 * SLOTS)
    places = np.concatenate([b1, w1[: len(shares) * _WIDE], upper, scout_bias, steps])
    scales = [
        np.repeat([1, *shares], _WIDE) * 2**net.FIRST_LAYER_BITS,
        np.full(len(upper), 2**WEIGHT_BITS),
        np.repeat([1, *step_shares], scout.UNITS) * 2**scout.BITS,
    ]
    return places, np.concatenate(scales).astype(np.float32)
