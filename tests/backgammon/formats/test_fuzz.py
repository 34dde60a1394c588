from random import Random

import pytest

from tools.fuzz.__main__ import fuzz
from tools.fuzz.parsers import PARSERS


@pytest.mark.parametrize("parser", PARSERS)
def test_a_short_run_finds_nothing(parser):
    inputs, check = PARSERS[parser]
    for seed in range(5):
        for data in inputs(Random(seed)):
            check(data)


def test_a_failure_is_shrunk_and_written_down(monkeypatch, tmp_path):
    def check(data):
        assert b"bad" not in data

    monkeypatch.setitem(PARSERS, "frail", (lambda rng: [b"good\nbad\ngood\n"], check))
    assert fuzz("frail", "0", 0, tmp_path) == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"bad\n"]
