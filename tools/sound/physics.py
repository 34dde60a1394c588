"""Struck and rubbed things, as sums of decaying modes and shaped noise."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Chance = np.random.Generator
Body = Sequence[tuple[float, float, float]]
"""Modes of vibration: hertz, seconds to fall by a factor of e, and strength."""

RATE = 32_000


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each from its own time in seconds."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def filtered(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-3
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * gain(np.asarray(hertz, dtype=np.float64)), len(wave)))


def hiss(chance: Chance, seconds: float, centre: float, octaves: float) -> Wave:
    """Noise of unit power in a band round `centre` hertz."""
    white = chance.normal(size=round(seconds * RATE))
    band = filtered(white, lambda hertz: np.exp(-0.5 * (np.log2(hertz / centre) / octaves) ** 2))
    return np.asarray(band / band.std())


def burst(chance: Chance, centre: float, octaves: float, decay: float) -> Wave:
    time = clock(decay * 8)
    envelope = np.exp(-time / decay) * (1 - np.exp(-time / 1e-4))
    return np.asarray(hiss(chance, decay * 8, centre, octaves) * envelope)


def strike(chance: Chance, body: Body, contact: float, pitch: float = 1, scatter: float = 0.03) -> Wave:
    """`body` hit once. The longer the `contact`, in seconds, the duller the blow.

    No two blows land on the same spot, so each mode's strength varies, and its pitch by `scatter`.
    """
    time = clock(7 * max(decay for _, decay, _ in body))
    ringing = np.zeros_like(time)
    for hertz, decay, strength in body:
        tone = np.sin(2 * np.pi * hertz * pitch * (1 + chance.normal(0, scatter)) * time)
        ringing += strength * chance.uniform(0.7, 1.2) * tone * np.exp(-time / decay)
    force = np.hanning(max(3, round(contact * RATE) + 2))
    return np.asarray(np.convolve(ringing, force / force.sum()), dtype=np.float64)


def rub(chance: Chance, seconds: float, centre: float, roughness: float) -> Wave:
    """One stroke across a surface that catches about `roughness` times a second."""
    swell = np.sin(np.pi * (clock(seconds) / seconds) ** 0.6) ** 1.5
    catches = 0.5 + 0.5 * np.abs(hiss(chance, seconds, roughness, 1))
    return np.asarray(hiss(chance, seconds, centre, 0.6) * swell * catches)


def room(chance: Chance, wave: Wave, decay: float = 0.035, wet: float = 0.2) -> Wave:
    """`wave` with the echoes of a small panelled room, or of a larger place for a longer `decay`."""
    echoes = burst(chance, 1100, 1.5, decay)
    size = len(wave) + len(echoes)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes / np.linalg.norm(echoes), size), size)
    return mix((0, wave), (0.009, wet * tail))
