import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from game.core.dice import Seal
from game.core.record import Match, Record
from game.pages.dice.formula import SCRIPT, worked_through
from tests.store.support import app_with
from tools.trials.games import CLASSIC, CRICKET, SERIES, played


def backup():
    """Finished games of both kinds, one with real dice, and one still in play, saved as a player would."""
    d = app_with()
    for number, setup in enumerate((CRICKET, CLASSIC, SERIES), 1):
        d.app.library.save(played(setup, number))
    d.app.library.save(Match((Record(CLASSIC, ("31",)),)))
    d.app.library.save(Match((Record(replace(CRICKET, options={}), ("3", "p"), Seal("a" * 64)),)))
    for control in ("settings", "back-up-or-restore", "back-up-everything"):
        d.tap(control)
    (data,) = d.host.files.values()
    return data


def run(tmp_path, data):
    (tmp_path / "backup.json").write_bytes(data)
    command = [sys.executable, "-I", "-c", SCRIPT, "backup.json"]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)


def test_the_manual_prints_the_script_that_the_game_hands_out():
    assert f"```python\n{SCRIPT}```" in (Path(__file__).parents[3] / "docs/dice.md").read_text("utf-8")


def test_the_script_passes_a_fair_backup_and_catches_one_changed_throw(tmp_path):
    data = backup()
    document = json.loads(data)
    games = [game for match in document["matches"] for game in match["games"]]
    done = run(tmp_path, data)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == f"Games found fair: {len(games) - 2}. Games with no seed to check: 2.\n"
    game = next(game for game in games if "seed" in game.get("dice", {}))
    actions = game["actions"].split()
    last = max(n for n, action in enumerate(actions) if action.isdigit())
    actions[last] = str(int(actions[last][0]) % 6 + 1) + actions[last][1:]
    game["actions"] = actions
    done = run(tmp_path, json.dumps(document).encode())
    assert done.returncode == 1 and "is not what its seed gives" in done.stderr


def test_the_game_gives_the_formula_and_works_through_a_throw_only_once_the_secret_is_out():
    d = app_with()
    d.play(CLASSIC, actions=("31",))
    for control in ("more", "check-the-dice", "how-a-throw-is-made", "copy-the-script"):
        d.tap(control)
    assert "HMAC-SHA-256" in d.words and "first throw" not in d.words and d.host.copied == SCRIPT
    d.app.play(played(CLASSIC, 1))
    d.settle()
    d.tap("check-the-dice")
    d.tap("how-a-throw-is-made")
    assert f"so a {d.referee.record.actions[0][0]}." in d.words


def test_the_worked_throw_is_the_one_thrown():
    for n in range(200):
        seal = Seal(f"{n:064x}", "moon")
        assert tuple(int(line[-2]) for line in worked_through(seal, 2).splitlines()[1:]) == seal.throw(1, 2)
