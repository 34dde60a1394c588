import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# -S leaves out every installed package, pygame among them.
BARE_PYTHON = [sys.executable, "-S", "-E", str(ROOT / "main.py")]


def run_bare(*words, **options):
    return subprocess.run([*BARE_PYTHON, *words], capture_output=True, timeout=300, **options)
