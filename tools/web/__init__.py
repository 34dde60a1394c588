"""The two web builds, their page, and a harness for opening them in a browser."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
TITLE = "Dice Pavilion"
