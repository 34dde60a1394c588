"""`host` and `join`, through a Mosquitto of our own."""

import json
import subprocess
import sys

import pytest

from game import cli
from game.distant.invitation import Invitation
from game.distant.relays import mark_of
from game.host.desktop.relay import given_relays
from tests.cli.running import ROOT, run_bare
from tests.distant.support import relay  # noqa: F401

CODE = Invitation("0" * 13, 0).code


def test_two_commands_play_a_match_and_write_the_same_fair_record(relay, tmp_path, capsys):  # noqa: F811
    ours, theirs = tmp_path / "host.json", tmp_path / "guest.json"
    # The first relay of the list refuses, so the host must go on to the next.
    flags = ["--game", "cricket", "--relay", f"{given_relays()[0]},{relay.url}", "--out", ours, "--json"]
    with subprocess.Popen([sys.executable, ROOT / "main.py", "host", *flags], stdout=subprocess.PIPE) as host:
        try:
            code = json.loads(host.stdout.readline())["invitation"]
            assert Invitation.read(code).relay == mark_of(relay.url)
            guest = ["--relay", relay.url, "--name", "Zoë\x1b[2J", "--out", str(theirs), "--json"]
            assert cli.main(["join", *code.lower().split("-"), *guest]) == 0
            told = json.loads(host.communicate(timeout=60)[0])
        finally:
            host.kill()
    assert json.loads(capsys.readouterr().out) == told | {"seat": 1}
    assert told["players"] == ["Computer", "Zoë [2J"] and told["winners"]
    games = [json.loads(path.read_bytes())["matches"][0]["games"] for path in (ours, theirs)]
    assert games[0] == games[1]
    assert cli.main(["verify", str(theirs)]) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["join", CODE[:-1]], "this has 14"),
        (["join", CODE, "--level", "wizard"], "no level 'wizard'"),
        (["join", CODE, "--relay", "http://localhost"], "not a relay’s address"),
        (["join", CODE, "--relay", given_relays()[0]], "No answer from the relay: 127.0.0.1"),
        (["join", Invitation("0" * 13, mark_of(given_relays()[0]) ^ 1).code], "not in your list"),
        (["host", "--match", "0"], "A match is to between 1"),
        (["host", "--game", "cricket", "--match", "3"], "for backgammon"),
        (["host", "--out", "/"], "it is a folder"),
        (["host"], "No answer from the relay"),
    ],
)
def test_each_refusal_names_its_cause(words, cause, capsys):
    assert cli.main(words) == cli.BAD_INPUT
    assert cause in capsys.readouterr().err


def test_a_bare_python_is_told_what_to_install():
    done = run_bare("host")
    assert done.returncode == cli.BAD_INPUT and b"pip install paho-mqtt cryptography" in done.stderr
