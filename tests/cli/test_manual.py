"""The examples of the two manuals, run on a Python with no packages. `...` stands for any text."""

import re
import shlex

import pytest

from game.cli import COMMANDS, PROGRAM
from tests.cli.running import ROOT, run_bare


def blocks(page, kind):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", text)


def examples(page):
    return re.findall(rf"(?m)^\$ {PROGRAM} (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")))


@pytest.mark.parametrize("page", ["commands.md", "backgammon-formats.md"])
def test_each_example_prints_what_the_manual_shows(tmp_path, page):
    (tmp_path / "club.mat").write_text(blocks("backgammon-formats.md", "mat")[0], encoding="utf-8")
    assert examples(page)
    for command, shown in examples(page):
        done = run_bare(*shlex.split(command), cwd=tmp_path)
        printed = (done.stdout or done.stderr).decode()
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL), printed
        assert done.returncode == (2 if shown.startswith(f"{PROGRAM}:") else 0)


def test_every_command_has_an_example():
    assert {command.split()[0] for command, _ in examples("commands.md")} == set(COMMANDS)
