import subprocess
import sys
import tracemalloc
import zlib
from dataclasses import replace
from random import Random

import pytest

from game.backgammon.formats.ids import read_id, xgid
from game.backgammon.formats.summary import problem_line
from game.backgammon.formats.xg.archive import RECORD
from game.backgammon.rules.position import Position
from game.core.errors import BadInput
from tests.backgammon.formats.files import SLIP, XGIDS, contents, course, played_on
from tests.backgammon.formats.samples import MATCH, read, results
from tests.backgammon.formats.test_gnubg import session
from tests.cli.running import ROOT
from tools.fuzz.matches import TERMS, random_match
from tools.fuzz.xg_maker import container, match_records, position_records, terms_record, xg_file

RECORDS = match_records(read(MATCH).match)
WHOLE = xg_file(RECORDS)


def changed(number, offset, piece):
    record = RECORDS[number][:offset] + piece + RECORDS[number][offset + len(piece) :]
    return xg_file([*RECORDS[:number], record, *RECORDS[number + 1 :]])


def matches():
    for terms in TERMS:
        if TERMS[terms]["mode"] == "tavla":  # eXtreme Gammon has none.
            continue
        match = random_match(Random(terms), TERMS[terms], ("Zoë", "கவிதா"), haste=0.05)
        *earlier, last = match.records
        yield match
        yield replace(match, records=(last,))
        if earlier:
            yield replace(match, records=(*earlier, replace(last, actions=last.actions[:3])))
    yield session("double beaver raccoon 42 h4f2 resign:1 accept")
    yield played_on(XGIDS[1], "31", "m3f1", "resign:2", "accept")


@pytest.mark.parametrize("match", [*matches()])
def test_a_match_is_read_whole(match):
    (imported,) = contents(xg_file(match_records(match)))
    assert (course(imported.match), imported.remarks) == (course(match), [])
    assert [seat.name for seat in imported.match.setup.seats] == [seat.name for seat in match.setup.seats]
    assert imported.match.started == 1678881600


@pytest.mark.parametrize("text", XGIDS)
def test_one_turn_is_a_position(text):
    assert xgid(contents(xg_file(position_records(read_id(text))))) == text


def test_an_old_file_has_only_ansi_names():
    (imported,) = contents(changed(0, 552, b"\x17"))
    assert imported.match.setup.seats[0].name == "Zoë"


def test_a_move_that_is_marked_as_illegal_stands_and_is_told():
    match = session("resign:1 accept", "")
    slipped = replace(match.records[1], actions=("31", SLIP, "42", "h4f2"))
    match = replace(match, records=(match.records[0], slipped))
    (imported,) = contents(xg_file(match_records(match)))
    assert course(imported.match) == course(match)
    assert [problem_line(imported, note) for note in imported.remarks] == [
        "Game 2: Ann made an illegal move with 3-1."
    ]


def test_a_move_that_cannot_be_made_costs_no_result_and_names_no_line():
    (imported,) = contents(changed(3, 68, b"\x09"))
    (words,) = (problem_line(imported, problem) for problem in imported.problems)
    assert words.startswith("Game 1: Zoë's move “31: 10/5 6/5” is illegal.") and "line" not in words
    assert results(imported) == [(0, 1), (1, 1)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"RGMH", "cut off"),
        (WHOLE[:-1], "cut off"),
        (WHOLE[:-200], "cut off"),
        (WHOLE[:-200] + b"?" + WHOLE[-199:], "damaged"),
        (container(b"not zlib", RECORD, 0), "damaged"),
        (container(zlib.compress(b"".join(RECORDS)), RECORD * len(RECORDS), 0), "damaged"),
        (container(zlib.compress(b"".join(RECORDS)), 2**32 - 1, 0), "over 64 MB"),
        (xg_file(RECORDS[1:]), "damaged"),
        (xg_file(RECORDS[:1]), "no game and no position"),
        (changed(3, 100, b"\7"), "damaged"),
        (xg_file([terms_record(Position(), variant=2), *RECORDS[1:]]), "Hypergammon”, a variant"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        contents(data)


def test_a_stream_is_never_unpacked_whole():
    bomb = container(zlib.compress(RECORDS[0] * 8000, 1), RECORD * 4000, 0)
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="more than it says"):
            contents(bomb)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_neither_reader_is_loaded_at_start_up():
    code = """
import sys
import game.app, game.backgammon.board_game
print([name for name in sys.modules if ".formats.xg." in name or ".formats.sgf." in name])
"""
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).stdout.split()[-1]
        == b"[]"
    )
