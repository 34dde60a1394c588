"""Files named on the command line."""

import os
import sys
from pathlib import Path

from game.core.errors import BadInput


def read_file(name: str, limit: int) -> bytes:
    """The file, or standard input for "-". Raises BadInput if it cannot be read.

    It stops one byte past `limit`, which is enough for the file's reader to refuse it as too large.
    """
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        with open(name, "rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot read '{name}': {_cause(error)}.") from error


def check_writable(name: str) -> None:
    """Raises BadInput now, rather than after long work, if the file has nowhere to go."""
    if os.path.isdir(name):
        raise BadInput(f"Cannot write '{name}': it is a folder.")
    if not os.access(Path(name).parent, os.W_OK):
        raise BadInput(f"Cannot write '{name}': its folder is missing or read-only.")


def write_file(name: str, data: bytes) -> None:
    """All or nothing: a file that is already there stays whole if this fails. Raises BadInput."""
    draft = Path(name).with_name(f".{os.getpid()}.part")
    try:
        try:
            draft.write_bytes(data)
            draft.replace(name)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot write '{name}': {_cause(error)}.") from error


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()
