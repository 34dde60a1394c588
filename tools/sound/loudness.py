"""How loud a sound is, and how loud each should be."""

import numpy as np

from tools.sound.physics import RATE, Wave, filtered

LEVEL = -22.0
BACKGROUND_LEVEL = -29.0
BACKGROUND = frozenset({"tap", "hop", "chalk", "ink", "turn", "undo"})
"""Heard many times a minute, or on top of other sounds."""
_WINDOW = round(0.2 * RATE)


def target(name: str) -> float:
    return BACKGROUND_LEVEL if name in BACKGROUND else LEVEL


def loudness(wave: Wave) -> float:
    """Decibels below full scale of the loudest fifth of a second, about the time over which the ear sums.

    The weighting follows the K curve of ITU-R BS.1770: no deep bass, and 4 dB more above 2 kHz.
    """
    weighted = filtered(np.pad(wave, _WINDOW), _weight)
    energy = np.cumsum(weighted**2)
    return float(10 * np.log10((energy[_WINDOW:] - energy[:-_WINDOW]).max() / _WINDOW))


def _weight(hertz: Wave) -> Wave:
    shelf = np.sqrt((1 + 2.51 * (hertz / 1680) ** 4) / (1 + (hertz / 1680) ** 4))
    return np.asarray(shelf * hertz**2 / (hertz**2 + 38**2))
