"""The two web builds, their page, and a harness for opening them in a browser."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
TITLE = "Dice Pavilion"
# The part of the standard library that pygbag's runtime ships as files.
PYGBAG_MODULES = Path(__file__).parent / "pygbag-modules.txt"
