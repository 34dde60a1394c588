"""Make the seamless grey textures that game/ui/draw/materials.py colours: `python -m tools.art.textures`.

Noise is shaped in the frequency domain, so every texture wraps round by construction.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.core.assets import ASSETS

Field = NDArray[np.float64]
Chance = np.random.Generator
SEED = 1787


def _level(field: Field) -> Field:
    return np.asarray((field - field.mean()) / field.std())


def _blur(field: Field, across: float, down: float) -> Field:
    fy, fx = np.fft.fftfreq(field.shape[0])[:, None], np.fft.fftfreq(field.shape[1])
    response = np.exp(-2 * np.pi**2 * ((fx * across) ** 2 + (fy * down) ** 2))
    return _level(np.fft.ifft2(np.fft.fft2(field) * response).real)


def _noise(chance: Chance, shape: tuple[int, int], across: float, down: float) -> Field:
    return _blur(chance.normal(size=shape), across, down)


def _fibres(chance: Chance, side: int, count: int, length: int, spread: float = np.pi) -> Field:
    """Short curling strands, light and dark, lying within `spread` radians of upright."""
    field = np.zeros((side, side))
    x, y = chance.uniform(0, side, (2, count))
    heading, curl = chance.uniform(-spread, spread, count), chance.normal(0, 0.09, count)
    tone = chance.normal(size=count)
    for step in range(length):
        np.add.at(
            field,
            (np.floor(y).astype(int) % side, np.floor(x).astype(int) % side),
            tone * (0.5 + step / length),
        )
        heading += curl
        x, y = x + np.sin(heading), y - np.cos(heading)
    return _blur(field, 0.45, 0.45)


def baize(chance: Chance) -> Field:
    shape = 256, 256
    nap = _fibres(chance, 256, 9000, 8) + 0.8 * _noise(chance, shape, 0.5, 0.5)
    return nap + 0.2 * _noise(chance, shape, 2.5, 2.5)


def paper(chance: Chance) -> Field:
    shape = 256, 256
    tooth = _noise(chance, shape, 1.0, 1.0)
    lit = _level(tooth - np.roll(tooth, (1, 1), (0, 1)))
    return 0.8 * lit + 0.55 * _fibres(chance, 256, 260, 16) + 0.25 * _noise(chance, shape, 5, 5)


def turf(chance: Chance) -> Field:
    return _fibres(chance, 256, 11000, 8, spread=0.5) + 0.3 * _noise(chance, (256, 256), 3, 4)


def leather(chance: Chance) -> Field:
    """Pebble grain: rounded cells with creases between them, lit from the top left."""
    side, cell = 256, 8
    count = side // cell
    y, x = np.mgrid[:side, :side] + 1.1 * np.array([_noise(chance, (side, side), 3, 3) for _ in "yx"])
    row, column = (y // cell).astype(int), (x // cell).astype(int)
    jitter = chance.uniform(0, 1, (2, count, count))
    distances = []
    for down, across in np.ndindex(3, 3):
        r, c = row + down - 1, column + across - 1
        dy, dx = jitter[:, r % count, c % count]
        distances.append(np.hypot(y - (r + dy) * cell, x - (c + dx) * cell))
    nearest, second = np.sort(distances, axis=0)[:2]
    height = _blur(np.tanh((second - nearest) / 2), 0.6, 0.6)
    lit = _level(height - np.roll(height, (1, 1), (0, 1)))
    return 0.8 * lit + 0.5 * height + 0.25 * _noise(chance, (side, side), 7, 7)


def wood(chance: Chance) -> Field:
    """Growth rings, streaks and pores running across. Stored squashed to half its length."""
    shape = 384, 640
    y = np.arange(shape[0])[:, None] + 9 * _noise(chance, shape, 62, 34) + 0.8 * _noise(chance, shape, 14, 9)

    def along_grain(field: Field) -> Field:
        row, part, column = np.floor(y).astype(int), y % 1, np.arange(shape[1])
        return np.asarray(
            field[row % shape[0], column] * (1 - part) + field[(row + 1) % shape[0], column] * part
        )

    age = (np.arange(shape[0])[:, None] * 34 / shape[0] + 0.7 * _noise(chance, shape, 160, 9)) % 1
    rings = _blur(-(age**2.5), 1, 0.7)
    streaks = 0.75 * _noise(chance, shape, 90, 9) + 0.5 * _noise(chance, shape, 40, 1.3)
    pores = -np.clip(_noise(chance, shape, 2.4, 0.5) - 0.7, 0, None)
    return along_grain(0.6 * rings + streaks + 1.1 * pores + 0.3 * _noise(chance, shape, 7, 0.5))


def brushed(chance: Chance) -> Field:
    return _noise(chance, (128, 256), 22, 0.5) + 0.3 * _noise(chance, (128, 256), 60, 6)


TEXTURES: tuple[Callable[[Chance], Field], ...] = (baize, paper, turf, leather, wood, brushed)


def main() -> None:
    for texture in TEXTURES:
        grey = np.clip(128 + 36 * _level(texture(np.random.default_rng(SEED))), 0, 255).astype(np.uint8)
        Image.fromarray(grey).save(ASSETS / "textures" / f"{texture.__name__}.jpg", quality=48, optimize=True)


if __name__ == "__main__":
    main()
