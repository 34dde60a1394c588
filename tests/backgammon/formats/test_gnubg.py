"""GNU Backgammon imports what we export, with no warning and the same score; and we read what it writes."""

import os
import re
import shutil
import subprocess
from dataclasses import replace
from random import Random

import pytest

from game.backgammon.formats.mat import read_mat, write_mat
from game.backgammon.rules.state import GameState
from game.core.record import Match, Record
from game.core.state import Setup
from tests.backgammon.formats.samples import results
from tests.backgammon.formats.test_writer import AWKWARD
from tests.backgammon.positions import SEATS
from tools.fuzz.matches import TERMS, random_match, states

GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
pytestmark = pytest.mark.skipif(
    not (GNUBG or os.environ.get("REQUIRE_GNUBG")), reason="gnubg is not installed"
)

# Its diagram and the score are all that it prints when nothing is wrong.
USUAL = re.compile(r"[ v^][|+]| GNU Backgammon| +Match ID| +Pip counts|The score|\s*$")


def session(*games):
    setup, records = Setup("backgammon", SEATS, {**TERMS["money"], "imported": True}), []
    for actions in games:
        records.append(Record(setup, ("31", "h3f1", *actions.split())))
        setup = [*states(records[-1])][-1].next_setup()
    return Match(tuple(records))


def cases():
    found = {
        "a drop alone on the last row": session("double drop"),
        "a beaver": session("double beaver 42 h4f2 resign:2 accept"),
        "a resignation straight after a beaver": session("double beaver resign:1 accept"),
        "a game after that": session("double beaver resign:1 accept", "resign:1 accept"),
        "a raccoon": session("double beaver raccoon 42 h4f2 resign:1 accept"),
        "a resigned gammon under the Jacoby rule": session("42 resign:2 accept"),
        "a resignation that is refused": session("resign:1 reject double take 42 resign:3 accept"),
    }
    # It has no Tavla, so it agrees only until a game ends in a backgammon.
    tavla = Setup("backgammon", SEATS, {"mode": "tavla"})
    found["Tavla"] = Match((Record(tavla, ("12", "31", "h3f1", "42", "h4f2", "resign:2", "accept")),))
    for terms in TERMS:
        if TERMS[terms]["mode"] == "tavla":
            continue
        for haste in (0, 0.03, 0.2):
            found[f"{terms} {haste}"] = match = random_match(
                Random(terms), TERMS[terms], games=2, haste=haste
            )
        *earlier, last = match.records
        found[f"{terms}, its last game"] = replace(match, records=(last,))
        found[f"{terms}, unfinished"] = replace(
            match, records=(*earlier, replace(last, actions=last.actions[:-2]))
        )
    for name in [*AWKWARD, "a\nb", ""]:
        found[f"names {name!r}"] = random_match(Random(3), TERMS["match"], (name, name), haste=0.5)
    return found


CASES = cases()


def run_gnubg(script, folder):
    quiet = ["set automatic game off", "set automatic roll off", "set player 0 human", "set confirm new off"]
    done = subprocess.run(
        [GNUBG or "gnubg", "--tty", "--quiet", "--no-rc"],
        input="\n".join([*quiet, *script, ""]).encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env={"HOME": str(folder), "LANG": "C.UTF-8"},
        timeout=300,
        check=True,
    )
    return done.stdout.decode(errors="replace")


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    """What it printed for each case, and the file that it then exported."""
    folder = tmp_path_factory.mktemp("gnubg")
    script = []
    for number, match in enumerate(CASES.values()):
        (folder / f"{number}.mat").write_bytes(write_mat(match).encode())
        jacoby = "on" if GameState.start(match.setup).position.jacoby else "off"
        script += [
            f"set jacoby {jacoby}",
            f"import mat {number}.mat",
            "show score",
            f"export match mat {number}.out",
        ]
    parts = re.split(r"Will (?:not )?use the Jacoby rule.*\n", run_gnubg(script, folder))[1:]
    return {
        name: (part, folder / f"{n}.out") for n, (name, part) in enumerate(zip(CASES, parts, strict=True))
    }


@pytest.mark.parametrize("name", CASES)
def test_it_imports_our_file_with_no_warning_and_the_same_score(imported, name):
    printed, _ = imported[name]
    assert [line for line in printed.splitlines() if not USUAL.match(line)] == []
    score = re.search(r" is: .* (\d+), .* (\d+) \((?:match|money)", printed)
    assert (int(score[1]), int(score[2])) == [*states(CASES[name].records[-1])][-1].score


@pytest.mark.parametrize("name", [name for name in CASES if not name.startswith("names")])
def test_we_read_the_file_that_it_writes(imported, name):
    theirs, ours = read_mat(imported[name][1].read_bytes()), read_mat(write_mat(CASES[name]).encode())
    assert theirs.problems == ()
    assert [result and result[0] for result in results(theirs)] == [
        result and result[0] for result in results(ours)
    ]
