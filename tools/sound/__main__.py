"""Make every sound, levelled and encoded. Needs `oggenc`, from vorbis-tools."""

import subprocess
import zlib

import numpy as np

from game.core.assets import ASSETS
from game.ui.sound import TAKES
from tools.sound.effects import EFFECTS
from tools.sound.loudness import loudness, target
from tools.sound.physics import RATE, Wave

_SILENCE = 0.002
_CEILING = 0.9
_FADE = round(0.02 * RATE)


def take(name: str, number: int) -> Wave:
    wave = EFFECTS[name](np.random.default_rng([zlib.crc32(name.encode()), number]))
    wave = wave[: np.flatnonzero(np.abs(wave) > _SILENCE * np.abs(wave).max())[-1] + _FADE]
    wave[-_FADE:] *= np.linspace(1, 0, _FADE)
    # Rounding off the peaks takes a little loudness away, so it is measured again.
    for _ in range(3):
        wave = _CEILING * np.tanh(wave * 10 ** ((target(name) - loudness(wave)) / 20) / _CEILING)
    return np.pad(wave, (0, _FADE))


def main() -> None:
    encode = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=1", "--serial=1"]
    for name, count in TAKES.items():
        for number in range(1, count + 1):
            wave, path = take(name, number), ASSETS / "sounds" / f"{name}-{number}.ogg"
            samples = (wave * 32767).astype("<i2").tobytes()
            subprocess.run([*encode, "-o", str(path), "-"], input=samples, check=True)
            print(f"{path.name:16}{len(wave) / RATE:5.2f} s{loudness(wave):7.1f} dB")


if __name__ == "__main__":
    main()
