"""Small chores that the web builds share."""

import gzip
import hashlib
import io
import os
import shutil
import subprocess
import tarfile
from collections.abc import Mapping
from pathlib import Path

# Without the columns that tracebacks underline, bytecode is a good deal smaller.
BYTECODE_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONPYCACHEPREFIX": "", "PYTHONNODEBUGRANGES": "1"}
_WHERE_TO_GET = {
    "micromamba": "see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    "npm": "install it with: apt-get install npm",
    "apt-get": "run this build on Debian 12 or 13, or in a container of it",
}


def require(program: str) -> None:
    if not shutil.which(program):
        raise SystemExit(f"The self-contained build needs {program}: {_WHERE_TO_GET[program]}")


def run(
    *command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None, quiet: bool = False
) -> str:
    """The command's output. `env` adds to the environment. A `quiet` one's errors show only if it fails."""
    words, errors = [str(part) for part in command], subprocess.STDOUT if quiet else None
    done = subprocess.run(
        words, text=True, stdout=subprocess.PIPE, stderr=errors, cwd=cwd, env={**os.environ, **(env or {})}
    )
    if done.returncode:
        raise SystemExit(f"{done.stdout}{Path(words[0]).name} failed with status {done.returncode}.")
    return done.stdout


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def matching(root: Path, patterns: str) -> list[Path]:
    """The files under `root` that match any of the space-separated patterns."""
    return sorted({path for pattern in patterns.split() for path in root.glob(pattern) if path.is_file()})


def add_bytecode(python: Path, folder: Path, runs_at: str, *options: str) -> None:
    """Compile here what each browser would otherwise compile on every visit."""
    run(
        *(python, "-m", "compileall", "-qf", "--invalidation-mode", "unchecked-hash", *options),
        *("-s", folder, "-p", runs_at, folder),
        env=BYTECODE_SETTINGS,
    )


def tar(folder: Path) -> bytes:
    """The folder's files as a ustar archive with no dates, which the page can unpack by itself."""
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path in matching(folder, "**/*"):
            entry = tarfile.TarInfo(path.relative_to(folder).as_posix())
            entry.size = path.stat().st_size
            archive.addfile(entry, io.BytesIO(path.read_bytes()))
    return plain.getvalue()


def tarball(folder: Path) -> bytes:
    return gzip.compress(tar(folder), mtime=0)
