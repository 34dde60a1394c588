"""Builds the trainer with the system's C compiler: GCC 12 or later, or Clang."""

import os
import platform
import subprocess
import sys
from pathlib import Path

_FLAGS = ["-std=gnu11", "-O3", "-ffast-math", "-fno-strict-aliasing", "-flto", "-Wall", "-Wno-psabi"]
_FOR_THIS_X86 = ["-march=native", "-mprefer-vector-width=512"]


def build_trainer(folder: Path) -> Path:
    compiler, program = os.environ.get("CC", "cc"), folder.resolve() / "train"
    tuning = _FOR_THIS_X86 if platform.machine().lower() in ("x86_64", "amd64") else []
    sources = sorted(Path(__file__).parent.glob("*.c"))
    try:
        subprocess.run([compiler, *_FLAGS, *tuning, *sources, "-lm", "-o", program], check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"The trainer could not be built with {compiler}. It needs GCC 12 or later, or Clang.")
    return program
