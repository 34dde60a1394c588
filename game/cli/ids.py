"""What the commands that take positions share: one ID, or a stream of them on standard input."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping

from game.backgammon.formats.ids import LONGEST_TEXT, read_id
from game.backgammon.rules.position import Position
from game.cli.terminal import printable
from game.core.errors import BadInput

Answer = tuple[Mapping[str, object], str]
"""What to print with --json, and what to print for people."""


def add_id_argument(parser: argparse.ArgumentParser) -> None:
    # Several words, so that "Position ID: A Match ID: B" needs no quotes.
    parser.add_argument(
        "id", metavar="ID", nargs="+", help="an XGID or GNUBG ID, or - to read one a line from standard input"
    )


def answer_ids(args: argparse.Namespace, answer: Callable[[Position], Answer]) -> int:
    """Print the answer to each position as soon as it is known, and return the exit status.

    In a stream, a line that is refused gets an error in its place and the rest go on.
    """
    if args.id != ["-"]:
        data, text = answer(read_id(" ".join(args.id)))
        print(json.dumps(data) if args.json else text)
        return 0
    for number, line in enumerate(_without_blank_end(_input_lines()), 1):
        try:
            data, text = answer(read_id(line))
        except BadInput as error:
            data, text = {"error": str(error)}, printable(f"Line {number}: {error}")
        print(json.dumps(data) if args.json else f"{text}\n", flush=True)
    return 0


def _without_blank_end(lines: Iterator[str]) -> Iterator[str]:
    """A blank line between IDs still gets an answer, so that the answers keep their line numbers."""
    blanks = 0
    for line in lines:
        if line.strip():
            yield from [""] * blanks
            yield line
        blanks = 0 if line.strip() else blanks + 1


def _input_lines() -> Iterator[str]:
    """Of a line that is too long to be an ID, only enough is kept to tell that it is."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    while sys.stdin and (line := sys.stdin.readline(LONGEST_TEXT + 1)):
        rest = line
        while len(rest) > LONGEST_TEXT and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_TEXT + 1)
        yield line
