"""Damaged IDs and match files, and what must hold for each of them however it is read."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from game.backgammon.formats.files import reading_file
from game.backgammon.formats.ids import gnubg_id, holds_id, read_id, xgid
from game.backgammon.formats.mat import write_mat
from game.backgammon.formats.sgf.writer import writing_sgf
from game.backgammon.formats.summary import game_line, match_line, problem_line, terms_line
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.backgammon.rules.possible import why_impossible
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.state import Seat
from game.core.thinking import drain
from tools.fuzz.dialects import DIALECTS, written
from tools.fuzz.matches import TERMS, outcomes, random_match, states
from tools.fuzz.xg_maker import match_records, position_records, xg_file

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
_SGF_PIECES = [
    *"()[];:\\ \n\0é٣azy07",
    *("[]", "9" * 30, "(;GM[6])", "(;W[31hefe])", ";B[66]", ";B[resign:2];W[accept]"),
    *(";W[double]", ";B[double]", ";W[take]", ";B[drop]", ";CV[4]", ";CV[32768]", ";CP[w]"),
    *(";PL[B]", ";PL[W]DI[21]", ";AE[a:y]", ";AE[x]", ";AW[y]", ";AB[y][c:d]", ";PL[B]AE[a:y]AW[a]AB[x]"),
    *("RE[B+0]", "RE[W+99R]", "RE[W+]", "RU[NoCube]", "RU[Nackgammon:CrawfordGame]"),
]
# The offsets of the fields that are read, in any kind of record.
_XG_FIELDS = [*range(8, 113), *range(128, 136), *range(552, 560), 612, 880, 881, 1138, 2308, 2480]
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


def _short_match(rng: Random) -> Match:
    return random_match(rng, rng.choice([*TERMS.values()]), games=2, haste=rng.choice((0.1, 0.3, 0.6, 0.6)))


def damaged_sgfs(rng: Random) -> list[bytes]:
    set_up = Match((Record(setup_from(random_position(rng), _SEATS)),))
    texts = [drain(writing_sgf(match)) for match in (_short_match(rng), set_up)]
    encoding = rng.choice(("utf-8", "utf-8", "utf-16", "latin-1"))
    return [damaged(rng, text, _SGF_PIECES).encode(encoding, "replace") for text in texts for _ in range(15)]


def damaged_xgs(rng: Random) -> list[bytes]:
    """Most are damaged before they are packed, since the checksums would stop the rest at the door."""
    files = []
    for sound in (match_records(_short_match(rng)), position_records(random_position(rng))):
        files += [xg_file(_damaged_records(rng, sound)) for _ in range(12)]
        whole = xg_file(sound)
        for at in (rng.randrange(8200, len(whole)), len(whole) - rng.randint(1, 36)):
            files += [whole[:at], whole[:at] + rng.randbytes(1) + whole[at + 1 :]]
    return files


def _damaged_records(rng: Random, sound: list[bytes]) -> list[bytes]:
    records = sound.copy()
    for _ in range(rng.choice((1, 1, 2, 3))):
        at, offset = rng.randrange(len(records)), rng.choice(_XG_FIELDS)
        piece = rng.choice((rng.randbytes(1), bytes([rng.randrange(5)]), b"\xff", b"\xff" * 4, bytes(26)))
        changed = records[at][:offset] + piece + records[at][offset + len(piece) :]
        records[at : at + 1] = rng.choice(
            ([changed], [changed], [changed], [], [rng.choice(sound), records[at]])
        )
    return records


def check_id(data: bytes) -> None:
    """It is refused in one line; or it can be played, and both of its IDs give it back."""
    text = data.decode(errors="replace")
    holds_id(text)
    try:
        position = read_id(text)
    except BadInput as error:
        _check_message(str(error))
        return
    _check_position(position)


def _check_position(position: Position) -> None:
    assert why_impossible(position) is None
    legal_plays(position.board, position.dice or (1, 1))
    with suppress(BadInput):
        GameState.start(setup_from(position, _SEATS))
    position = replace(position, tavla=False, no_hit_and_run=False)  # No ID has room for these.
    assert replace(read_id(xgid(position)), max_cube=position.max_cube) == position
    dice = position.dice and (max(position.dice), min(position.dice))
    back = replace(read_id(gnubg_id(position)), beavers=position.beavers, max_cube=position.max_cube)
    assert back == replace(position, dice=dice)


def check_match(data: bytes) -> None:
    """It is refused in one line; or its games replay to the results given, which survive our own export."""
    try:
        matches = drain(reading_file(data))
    except BadInput as error:
        _check_message(str(error))
        return
    if isinstance(matches, Position):
        _check_position(matches)
        return
    if not any(imported.problems for imported in matches):
        # No game may vanish without a word.
        assert len(_OPENING_ROW.findall(data)) <= sum(len(imported.outcomes) for imported in matches)
    for imported in matches:
        assert outcomes(imported.match) == list(imported.outcomes)
        for line in (terms_line(imported), match_line(imported), *game_line(imported, -1)):
            _check_message(line)
        for problem in imported.remarks:
            assert imported.game_starts or 1 <= problem.line <= data.count(b"\n") + data.count(b"\r") + 1
            _check_message(problem_line(imported, problem))
        for exported in (write_mat(imported.match), drain(writing_sgf(imported.match))):
            if not imported.remarks:
                again = drain(reading_file(exported.encode()))
                ends = () if isinstance(again, Position) else again[0].outcomes
                assert [o[:2] for o in ends if o] == [o[:2] for o in imported.outcomes if o]


def _check_message(message: str) -> None:
    assert 0 < len(message) < 400 and len(message.splitlines()) == 1, message


PARSERS: dict[str, tuple[Callable[[Random], list[bytes]], Callable[[bytes], None]]] = {
    "xgid": (damaged_xgids, check_id),
    "gnubg-id": (damaged_gnubg_ids, check_id),
    "mat": (damaged_matches, check_match),
    "sgf": (damaged_sgfs, check_match),
    "xg": (damaged_xgs, check_match),
}
