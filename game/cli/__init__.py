"""The commands. They open no window, and all but `host` and `join` need only the standard library.

Each is a module here with `arguments(parser)` and `run(args) -> int`, imported only when it is asked for.
"""

import argparse
import importlib
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli import terminal
from game.core.errors import BadInput

PROGRAM = "dice-pavilion"
COMMANDS = {
    "cricket": "play a match of dice cricket and print its scorecard",
    "moves": "list the legal plays of a backgammon position",
    "hint": "give the best plays, or the cube action, in a backgammon position",
    "rollout": "play a backgammon position out many times, to settle its best play or cube action",
    "duel": "play two computer levels against each other",
    "show": "list the games in a backgammon match file, and its problems",
    "analyse": "rate the players of backgammon match files",
    "verify": "check the dice of an exported record",
    "host": "open a table for somebody elsewhere, with the computer in the other seat",
    "join": "seat the computer at the table of a code",
}

_TAKE_IDS = ("moves", "hint", "rollout")
_FLAG = re.compile(r"-[a-z]?|--(?:[a-z]{1,20}(?:=.*)?)?")

BAD_INPUT = 2
# What a shell reports for a program that a signal ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str]) -> int:
    """Run the command that `argv` names, the program's own name left out, and return its exit status."""
    terminal.prepare()
    try:
        status = _run(list(argv))
        sys.stdout.flush()
    except BadInput as error:
        terminal.complain(f"{PROGRAM}: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        terminal.discard_output()
        return PIPE_CLOSED
    except OSError as error:
        terminal.discard_output()
        terminal.complain(f"{PROGRAM}: {error.strerror or error}")
        return BAD_INPUT
    return status


def _run(argv: list[str]) -> int:
    if argv[:1] == ["--json"] and argv[1:]:
        argv[:2] = argv[1], argv[0]
    name, *rest = argv or ["--help"]
    if name in ("-h", "--help", "--version"):
        print(f"{PROGRAM} {__version__}" if name == "--version" else _overview())
        return 0
    if name not in COMMANDS:
        raise BadInput(f"There is no command '{name[:40]}'. The commands are {', '.join(COMMANDS)}.")
    command = importlib.import_module(f"{__name__}.{name}")
    # Abbreviations are off, so that a new flag can never break a script.
    parser = _Parser(prog=f"{PROGRAM} {name}", description=COMMANDS[name], allow_abbrev=False)
    command.arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each input")
    try:
        args = parser.parse_args([*map(_shielded, rest)] if name in _TAKE_IDS else rest)
    except SystemExit:  # How argparse ends after printing --help.
        return 0
    return int(command.run(args))


def _shielded(word: str) -> str:
    """A bare XGID starts with a dash; behind a space, argparse does not take it for a flag."""
    return f" {word}" if word.startswith("-") and not _FLAG.fullmatch(word) else word


def _overview() -> str:
    commands = "\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: {PROGRAM} [COMMAND ...]\n\n"
        "Dice cricket and backgammon. With no command, the game opens.\n\n"
        f"commands:\n{commands}\n\n"
        f"'{PROGRAM} COMMAND --help' describes one. Every command takes --json."
    )
