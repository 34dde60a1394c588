"""Matches as `.mat` text. The game thinks through them in slices; commands take them at once."""

from dataclasses import replace

from game.backgammon.formats.mat.reader import ImportedMatch, reading_mat
from game.backgammon.formats.mat.sheet import Problem
from game.backgammon.formats.mat.writer import writing_mat
from game.backgammon.formats.text import LARGEST_FILE
from game.core.message import say
from game.core.record import Match
from game.core.thinking import drain

__all__ = [
    "LARGEST_FILE",
    "ImportedMatch",
    "Problem",
    "first_of",
    "read_mat",
    "reading_mat",
    "write_mat",
    "writing_mat",
]


def read_mat(data: bytes) -> ImportedMatch:
    """The file's first match. Raises BadInput, saying what to do instead, if not one game can be read."""
    return first_of(drain(reading_mat(data)))


def first_of(matches: list[ImportedMatch]) -> ImportedMatch:
    """The first match, with a problem that says so if there are more."""
    first, *others = matches
    if others:
        left_out = Problem(others[0].line, say("Another match starts here, and is left out."))
        return replace(first, problems=(*first.problems, left_out))
    return first


def write_mat(match: Match) -> str:
    """Seat 0 is the left column. Raises BadInput if the match breaks the rules."""
    return drain(writing_mat(match))
