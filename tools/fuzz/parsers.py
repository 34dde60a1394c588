"""Damaged IDs and match files, and what must hold for each of them however it is read."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from game.backgammon.formats.ids import gnubg_id, holds_id, read_id, xgid
from game.backgammon.formats.mat import reading_mat, write_mat
from game.backgammon.formats.summary import game_line, match_line, terms_line
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.backgammon.rules.possible import why_impossible
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput
from game.core.state import Seat
from game.core.thinking import drain
from tools.fuzz.dialects import DIALECTS, written
from tools.fuzz.matches import TERMS, outcomes, random_match, states

_ID_PIECES = [
    *"-:=AaOoPpZz/+ \n\0é",
    "-1",
    "0",
    "1",
    "2",
    "15",
    "66",
    "D",
    "B",
    "R",
    "9" * 30,
    "٣",
    "Match ID: ",
]
_MAT_PIECES = [
    *'*/():;?\t\n\r\0"é😀٣',
    *(
        "0",
        "1",
        "25",
        "26",
        "66",
        "00:",
        "70:",
        "31:",
        "9" * 12,
        "9" * 5000,
        "bar",
        "off",
        "(4)",
        "???",
        " " * 30,
    ),
    *(" Doubles => 2", " Beavers => 4", " Raccoons => 8", " Takes", " Drops", " Resigns", " Resigned Game"),
    *(" Wins 0 points", " Wins 3 points", " Wins", " Losses 1 point", "Cannot Move", "Illegal play ("),
    *("\n Game 2\n", "\n 1 point match\n", "\n 0 point match\n", "\n Bob : 4   Ann : 1\n"),
    "\n; Set Pos=-b----E-C---eE---c-e----B-/1\n",
    "\n; Set Pos=-A----------------------a-/-9\n",
    '\n; [Position "XGID=-A----------------------a-:3:1:-1:D:0:0:0:0:10"]\n',
    *(
        f"\n; [{tag}]\n"
        for tag in ('CubeLimit "1"', 'Crawford "Off"', 'Variation "NackGammon"', 'Jacoby "On"')
    ),
]
# A row that is followed by a much later one has only lost a digit of its number.
_OPENING_ROW = re.compile(rb"(?m)^ *1\) +[1-6]{2}: [0-9]+/[0-9](?!.*\n *[0-9]{2}\))")
_SEATS = (Seat("Ann", "ivory"), Seat("Bob", "ebony"))


def damaged(rng: Random, text: str, pieces: Sequence[str]) -> str:
    """After a few slips: of a character, a word or a line."""
    for _ in range(rng.choice((1, 1, 2, 3, 8))):
        parts = re.findall(rng.choice((r"(?s).", r"\w+|\W", r"\S+|\s+", r".*\n|.+")), text) or [""]
        at, other = rng.randrange(len(parts)), rng.choice(parts)
        piece = rng.choice(pieces)
        parts[at] = rng.choice(("", piece, piece + parts[at], other, parts[at] * 2, parts[at].swapcase()))
        text = "".join(parts if rng.random() > 0.04 else parts[:at])
    return text


def random_position(rng: Random) -> Position:
    match = random_match(rng, rng.choice([*TERMS.values()]), games=1, haste=0.1)
    return rng.choice([state for state in states(match.records[-1]) if not state.outcome]).position


def damaged_xgids(rng: Random) -> list[bytes]:
    text = xgid(random_position(rng))[rng.choice((0, 5)) :]
    return [damaged(rng, text, _ID_PIECES).encode() for _ in range(200)]


def damaged_gnubg_ids(rng: Random) -> list[bytes]:
    form = rng.choice(("{}:{}", "Position ID: {}\nMatch ID   : {}", "{}"))
    text = form.format(*gnubg_id(random_position(rng)).split(":"))
    return [damaged(rng, text, _ID_PIECES).encode() for _ in range(200)]


def damaged_matches(rng: Random) -> list[bytes]:
    match = random_match(
        rng, rng.choice([*TERMS.values()]), games=2, haste=rng.choice((0.02, 0.3, 0.6, 0.6, 0.6, 0.6))
    )
    text = written(match, rng.choice([*DIALECTS.values()]), rng)
    encoding = rng.choice(("utf-8", "utf-8", "utf-16", "latin-1"))
    return [damaged(rng, text, _MAT_PIECES).encode(encoding, "replace") for _ in range(20)]


def check_id(data: bytes) -> None:
    """It is refused in one line; or it can be played, and both of its IDs give it back."""
    text = data.decode(errors="replace")
    holds_id(text)
    try:
        position = read_id(text)
    except BadInput as error:
        _check_message(str(error))
        return
    assert why_impossible(position) is None
    legal_plays(position.board, position.dice or (1, 1))
    with suppress(BadInput):
        GameState.start(setup_from(position, _SEATS))
    assert replace(read_id(xgid(position)), max_cube=position.max_cube) == position
    dice = position.dice and (max(position.dice), min(position.dice))
    back = replace(read_id(gnubg_id(position)), beavers=position.beavers, max_cube=position.max_cube)
    assert back == replace(position, dice=dice)


def check_match(data: bytes) -> None:
    """It is refused in one line; or its games replay to the results given, which survive our own export."""
    try:
        matches = drain(reading_mat(data))
    except BadInput as error:
        _check_message(str(error))
        return
    if not any(imported.problems for imported in matches):
        # No game may vanish without a word.
        assert len(_OPENING_ROW.findall(data)) <= sum(len(imported.outcomes) for imported in matches)
    for imported in matches:
        assert outcomes(imported.match) == list(imported.outcomes)
        for line in (terms_line(imported), match_line(imported), *game_line(imported, -1)):
            _check_message(line)
        for problem in imported.problems:
            assert 1 <= problem.line <= data.count(b"\n") + data.count(b"\r") + 1
            _check_message(problem.message)
        exported = write_mat(imported.match).encode()
        if not imported.problems:
            again = drain(reading_mat(exported))[0]
            assert [o[:2] for o in again.outcomes if o] == [o[:2] for o in imported.outcomes if o]


def _check_message(message: str) -> None:
    assert 0 < len(message) < 400 and len(message.splitlines()) == 1, message


PARSERS: dict[str, tuple[Callable[[Random], list[bytes]], Callable[[bytes], None]]] = {
    "xgid": (damaged_xgids, check_id),
    "gnubg-id": (damaged_gnubg_ids, check_id),
    "mat": (damaged_matches, check_match),
}
