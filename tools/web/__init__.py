"""The two web builds, their page, and a harness for opening them in a browser."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
TITLE = "Dice Pavilion"
# The part of the standard library that pygbag's runtime ships as files.
_PYGBAG_MODULES = (Path(__file__).parent / "pygbag-modules.txt").read_text().split()
# Large, and of no use to a game: the self-contained site leaves them out.
_UNWANTED = {"ctypes", "html", "http", "multiprocessing", "optparse", "plistlib", "pydoc", "unittest", "xml"}
LIBRARY = sorted(module for module in _PYGBAG_MODULES if module.partition(".")[0] not in _UNWANTED)
"""The modules that both web runtimes have as files."""
