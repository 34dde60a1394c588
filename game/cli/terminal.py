"""Printing that survives any terminal, any pipe and any player's name."""

import codecs
import contextlib
import io
import os
import sys
import unicodedata

_LOOKALIKES = {"–": "-", "—": "-", "−": "-", "·": "-", "×": "x", "…": "...", "±": "+/-", "→": "->"}
_LOOKALIKES |= {"‘": "'", "’": "'", "“": '"', "”": '"'}
# Control characters and line breaks, and the marks that turn the direction of the text after them.
_UNSAFE = [*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)]


def prepare() -> None:
    """From now on, a character that the terminal lacks is printed as the nearest that it has."""
    codecs.register_error("lookalike", _lookalike)
    # A stream that the caller has closed is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return text.translate(dict.fromkeys(_UNSAFE, " "))


def complain(message: str) -> None:
    with contextlib.suppress(OSError):
        print(printable(message), file=sys.stderr)


def discard_output() -> None:
    """Give up on standard output, so that Python does not fail again when it flushes at exit."""
    with contextlib.suppress(OSError):
        try:
            sys.stdout.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", letter)[0]
    return _LOOKALIKES.get(letter, unaccented if unaccented.isascii() else "?"), error.start + 1
