import itertools
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from game.catalog import RULES
from game.core.dice import Seal
from game.core.referee import Referee, new_match
from game.store.backup import export_match
from game.store.fairness import upper_tail
from tools.trials.chi_square import is_sound, throws, trials
from tools.trials.games import CLASSIC, CRICKET, step

PAGE = Path(__file__).parents[2] / "docs" / "dice.md"


@pytest.mark.parametrize("setup", [CRICKET, CLASSIC])
def test_the_script_in_the_docs_checks_an_exported_game_and_its_word(setup, tmp_path, monkeypatch):
    code = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    referee = Referee(RULES[setup.game], new_match(setup))
    referee.add_word("நிலா")
    while not referee.finished:
        step(referee, random.Random(1))
    data = export_match(referee.match, referee.rules)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["check.py", "match.json"])
    Path("match.json").write_bytes(data)
    exec(code, {})
    Path("match.json").write_bytes(data.replace(b'"word":"', b'"word":"x'))
    with pytest.raises(SystemExit, match="is not what its seed gives"):
        exec(code, {})


def test_each_game_has_a_secret_of_its_own():
    seals = [Seal.fresh() for _ in range(50)]
    assert len({seal.seed for seal in seals}) == 50
    assert all(re.fullmatch("[0-9a-f]{64}", seal.seed) for seal in seals)


def test_no_face_is_favoured_by_the_remainder(monkeypatch):
    monkeypatch.setattr(Seal, "_bytes", lambda *_: itertools.cycle(range(256)))
    assert Counter(Seal("0").throw(1, 2 * 252)) == dict.fromkeys(range(1, 7), 84)


def test_the_dice_pass_tests_that_bad_dice_fail():
    def failures(thrown):
        return [name for name, (*_, chance) in trials(thrown).items() if not is_sound(chance)]

    thrown = throws(30_000, seed="test")
    assert failures(thrown) == []
    assert "faces" in failures([(6, b) if at % 20 == 0 else (a, b) for at, (a, b) in enumerate(thrown)])
    assert "pairs" in failures([(a, a) if at % 20 == 0 else (a, b) for at, (a, b) in enumerate(thrown)])
    echoes = [thrown[at - 1] if at % 20 == 1 else throw for at, throw in enumerate(thrown)]
    assert failures(echoes) == ["one throw against the next"]


@pytest.mark.parametrize(
    ("statistic", "freedom", "chance"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (15.086, 5, 0.01), (49.802, 35, 0.05), (124.342, 100, 0.05)],
)
def test_chances_agree_with_the_printed_tables(statistic, freedom, chance):
    assert upper_tail(statistic, freedom) == pytest.approx(chance, abs=1e-4)
