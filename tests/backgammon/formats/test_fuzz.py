"""A short seeded run of the fuzzer, and what longer ones have found."""

from random import Random

import pytest

from game.backgammon.formats.mat import reading_mat
from game.core.thinking import drain
from tests.backgammon.formats.samples import MATCH, results
from tools.fuzz.__main__ import fuzz
from tools.fuzz.parsers import PARSERS


@pytest.mark.parametrize("parser", PARSERS)
def test_a_short_run_finds_nothing(parser):
    inputs, check = PARSERS[parser]
    for seed in range(5):
        for data in inputs(Random(seed)):
            check(data)


@pytest.mark.parametrize(
    "text",
    [
        MATCH.replace(" Game 1\n Zoë : 0 ", " Zoë :  "),
        MATCH.replace(" Zoë : 1                        Bob : 0", " 3 point match"),
    ],
)
def test_rows_that_have_lost_their_heading_do_not_vanish(text):
    matches = drain(reading_mat(text.encode()))
    assert [result for imported in matches for result in results(imported)] == [(0, 1), (1, 1)]
    assert any(
        "score of this game are missing" in p.message for imported in matches for p in imported.problems
    )


def test_a_game_whose_heading_is_lost_is_not_taken_for_play_after_a_refused_resignation():
    text = (
        " 5 point match\n Ann : 0                         Bob : 0\n"
        "  1) 41: 24/20 6/5                Losses 1 point\n"
        "  1)                             41: 24/20 6/5\n"
    )
    (imported,) = drain(reading_mat(text.encode()))
    assert len(imported.outcomes) == 2
    assert 4 in [problem.line for problem in imported.problems]


def test_a_failure_is_shrunk_and_written_down(monkeypatch, tmp_path):
    def check(data):
        assert b"bad" not in data

    monkeypatch.setitem(PARSERS, "frail", (lambda rng: [b"good\nbad\ngood\n"], check))
    assert fuzz("frail", "0", 0, tmp_path) == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"bad\n"]
