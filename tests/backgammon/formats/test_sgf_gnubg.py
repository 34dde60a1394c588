"""GNU Backgammon loads the `.sgf` that we write, and what it then saves is the same match to us."""

import re
from dataclasses import replace

import pytest

from game.backgammon.formats.ids import gnubg_id, read_id
from tests.backgammon.formats import test_gnubg
from tests.backgammon.formats.files import SLIP, XGIDS, contents, course, played_on, sgf
from tests.backgammon.formats.test_gnubg import USUAL, run_gnubg, session
from tools.fuzz.matches import states

pytestmark = test_gnubg.pytestmark


def with_a_slip():
    (record,) = session("").records
    actions = ("31", SLIP, "42", "h4f2", "21", "d2e1", "resign:1", "accept")
    return replace(session(""), records=(replace(record, actions=actions),))


def is_rewound(match):
    """It takes a file of one move for a position, and shows the score before that move."""
    return len(re.findall(r";[WB]\[", sgf(match))) == 1


CASES = {
    **test_gnubg.CASES,
    "an illegal move": with_a_slip(),
    "played on": played_on(XGIDS[1], "31", "m3f1", "52", "y5y2", "resign:2", "accept"),
}


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    """What it printed for each match and position, and the file that it then saved."""
    folder, script = tmp_path_factory.mktemp("gnubg"), []
    matches = {**CASES, **{text: played_on(text) for text in XGIDS}}
    for number, (name, match) in enumerate(matches.items()):
        (folder / f"{number}.sgf").write_bytes(sgf(match).encode())
        kind = "position" if name in XGIDS else "match"
        script += ["set jacoby on", f"load {kind} {number}.sgf", "show score", f"save {kind} {number}.out"]
    parts = re.split(r"Will use the Jacoby rule.*\n", run_gnubg(script, folder))[1:]
    return {
        name: (part, folder / f"{n}.out") for n, (name, part) in enumerate(zip(matches, parts, strict=True))
    }


@pytest.mark.parametrize("name", [name for name in CASES if not is_rewound(CASES[name])])
def test_it_loads_our_file_with_no_warning_and_the_same_score(loaded, name):
    printed, _ = loaded[name]
    assert [line for line in printed.splitlines() if not USUAL.match(line)] == []
    score = re.search(r" is: .* (\d+), .* (\d+) \((?:match|money)", printed)
    assert (int(score[1]), int(score[2])) == [*states(CASES[name].records[-1])][-1].score


@pytest.mark.parametrize("name", CASES)
def test_what_it_saves_is_the_same_match(loaded, name):
    (theirs,) = contents(loaded[name][1].read_bytes())
    assert course(theirs.match) == course(CASES[name])
    assert len(theirs.problems) == (name == "an illegal move")


@pytest.mark.parametrize("text", XGIDS)
def test_it_sees_the_same_position(loaded, text):
    printed, saved = loaded[text]
    position = replace(read_id(text), mover=1 - read_id(text).mover)
    assert gnubg_id(position).partition(":")[0] in printed
    assert contents(saved.read_bytes()) == position
