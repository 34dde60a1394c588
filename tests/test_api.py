import doctest
import inspect
import itertools
import subprocess
import sys
from pathlib import Path

import pytest

from game import api

ROOT = Path(__file__).parent.parent
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"

# Released, so these may only ever grow.
PROMISED = {
    "xgid": ["position"],
    "gnubg_id": ["position"],
    "legal_plays": ["position"],
    "rate_plays": ["position", "level"],
    "cube_action": ["position", "level"],
    "rollout": ["position", "trials", "seed"],
    "play_cricket": ["dice", "players", "plays"],
    "throw": ["seed", "number", "dice", "word"],
    "RatedPlay": ["play", "equity", "win", "win_gammon", "lose_gammon"],
    "CubeAction": ["double", "take"],
    "CricketResult": ["finished", "winners", "runs", "cards"],
}


def test_the_examples_in_the_manual_run():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert tried and not failed


@pytest.mark.parametrize(("name", "arguments"), PROMISED.items())
def test_released_names_keep_their_arguments(name, arguments):
    assert name in api.__all__
    assert list(inspect.signature(getattr(api, name)).parameters)[: len(arguments)] == arguments


def test_it_needs_only_the_standard_library():
    script = f"from game import api; print(api.rate_plays({OPENING!r}, level='advanced')[0].play)"
    run = subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.strip() in api.legal_plays(OPENING), run.stderr


def test_a_rollout_rates_the_best_few_plays():
    result = api.rollout(OPENING, trials=2, seed=7)
    assert [(each.play in api.legal_plays(OPENING), each.trials) for each in result.plays] == [(True, 2)] * 2
    assert result.plays[1].loss_error > 0 and not result.clear and result.cube is None


def test_cricket_stops_taking_endless_dice_when_the_match_is_over():
    result = api.play_cricket(itertools.cycle([6, 1]), players=3, plays=5)
    assert result.finished and [len(card) for card in result.cards] == [5, 5, 5]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.legal_plays("hello"), "No XGID"),
        (lambda: api.rate_plays(OPENING, level="wizard"), "no level"),
        (lambda: api.rollout(OPENING, trials=1), "from 2 to"),
        (lambda: api.play_cricket([], players=10**9), "1 to 6 players"),
        (lambda: api.play_cricket([], plays=0), "1 to 500"),
        (lambda: api.throw("0", 0), "counted from 1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(api.BadInput, match=cause):
        call()
