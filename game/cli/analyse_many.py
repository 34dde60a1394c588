"""`analyse` over several files: finding them, sharing them among processes, and each player's totals."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.backgammon.tutor.rating import Rating, class_of, pr_words
from game.cli.progress import ProgressBar
from game.cli.terminal import printable
from game.cli.workers import workers
from game.core.errors import BadInput

_SUFFIXES = (".mat", ".txt", ".sgf", ".xg", ".xgp", ".json")
_HEADINGS = (
    "Player",
    "Matches",
    "PR",
    "Class",
    "Checker PR",
    "Cube PR",
    "Decisions",
    "Errors",
    "Blunders",
    "Luck",
)


@dataclass(frozen=True)
class FileAnalysis:
    """Of one file."""

    data: dict[str, object]
    """For --json."""
    text: str
    """For people, in full."""
    summary: str
    """For people, in one line."""
    ratings: list[tuple[str, Rating]] = field(default_factory=list)
    moves: tuple[object, ...] = ()
    """The same for the same match, whichever kind of file held it."""


def match_files(names: Sequence[str]) -> list[str]:
    """The files named, and those in or below the folders named, each once."""
    found: dict[str, str] = {}
    for name in names:
        if name == "-":
            raise BadInput("Standard input (-) can be analysed only on its own.")
        files = _below(name) if os.path.isdir(name) else [name]
        if not files:
            raise BadInput(f"The folder '{name}' holds no {', '.join(_SUFFIXES[:-1])} or .json file.")
        for file in files:
            found.setdefault(os.path.realpath(file), file)
    return [*found.values()]


def print_all(files: list[str], analyse: Callable[[str], FileAnalysis], jobs: int, *, as_json: bool) -> None:
    """A line for each file, in order. Raises BadInput at the end if not one could be analysed."""
    counted: dict[object, str] = {}
    players: dict[str, list[Rating]] = {}
    bar, analysed = ProgressBar(len(files), "files"), 0
    with ExitStack() as stack:
        stack.callback(bar.close)
        answers = _answers(files, partial(_attempt, analyse), jobs, stack, bar.show)
        for name, found in zip(files, answers, strict=True):
            data: dict[str, object]
            if isinstance(found, str):
                data, line = {"error": found}, found
            elif found.moves and counted.setdefault(found.moves, name) != name:
                data = found.data | {"same_as": counted[found.moves]}
                line = f"This is the same match as {counted[found.moves]}, so it is counted once."
            else:
                data, line, analysed = found.data, found.summary, analysed + 1
                for player, rating in found.ratings:
                    players.setdefault(player, []).append(rating)
            bar.close()
            print(json.dumps({"file": name, **data}) if as_json else printable(f"{name}: {line}"), flush=True)
    if not analysed:
        raise BadInput("None of the files could be analysed.")
    if players and not as_json:
        print("", *map(printable, _totals(players)), sep="\n")


def _below(folder: str) -> list[str]:
    """Hidden files are left out: a Mac leaves one beside each file that it copies."""
    files = []
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(root, name) for name in names if not name.startswith(".")]
    return [str(file) for file in sorted(files) if file.suffix.lower() in _SUFFIXES and file.is_file()]


def _attempt(analyse: Callable[[str], FileAnalysis], name: str) -> FileAnalysis | str:
    try:
        return analyse(name)
    except BadInput as error:
        return str(error)


def _answers(
    files: list[str],
    attempt: Callable[[str], FileAnalysis | str],
    jobs: int,
    stack: ExitStack,
    waiting: Callable[[int], None],
) -> Iterator[FileAnalysis | str]:
    pool = workers(min(jobs, len(files)))
    stack.enter_context(pool)
    finished: list[object] = []
    for answer in [pool.apply_async(attempt, (name,), callback=finished.append) for name in files]:
        while not answer.ready():
            waiting(len(finished))
            answer.wait(0.25)
        yield answer.get()


def _totals(players: dict[str, list[Rating]]) -> Iterator[str]:
    """Those with the most matches first. A PR is over all of a player's decisions, not a mean of PRs."""
    ranked = sorted(players.items(), key=lambda player: (-len(player[1]), player[0]))
    rows = [_HEADINGS, *(_row(name, ratings) for name, ratings in ranked)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])


def _row(name: str, ratings: list[Rating]) -> tuple[str, ...]:
    total = Rating()
    for rating in ratings:
        total.checkers += rating.checkers
        total.cube += rating.cube
        total.luck += rating.luck
    overall = total.overall
    return (
        name,
        str(len(ratings)),
        pr_words(overall),
        "–" if overall.pr is None else class_of(overall.pr),
        pr_words(total.checkers),
        pr_words(total.cube),
        *map(str, (overall.decisions, overall.errors, overall.blunders)),
        f"{total.luck:+.2f}",
    )
