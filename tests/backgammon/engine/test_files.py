import shutil
import zlib

import pytest

from game import cli
from game.backgammon.definition import RULES
from game.backgammon.engine import EngineUnavailable, files, load, loading
from game.core.state import Phase
from game.core.thinking import drain
from tests.backgammon.positions import game

NAMES = (files.NET, files.BEAR_OFF, files.MATCH_EQUITY)
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1],
    "one bit": lambda data: data[:999] + bytes([data[999] ^ 4]) + data[1000:],
    "an error page": lambda data: b"<!doctype html><title>403</title>",
    "too short inside": lambda data: zlib.compress(zlib.decompress(data)[:-2], 1),
    "far too long inside": lambda data: zlib.compress(bytes(5_000_000), 1),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FOLDER", shutil.copytree(files.FOLDER, tmp_path / "engine"))
    loading.unload()
    yield files.FOLDER
    loading.unload()


def test_the_files_take_less_than_a_megabyte():
    assert sum((files.FOLDER / name).stat().st_size for name in NAMES) < 1_000_000


@pytest.mark.parametrize("name", NAMES)
def test_damage_is_named(folder, name):
    sound = (folder / name).read_bytes()
    for damage in DAMAGE.values():
        (folder / name).write_bytes(damage(sound))
        with pytest.raises(EngineUnavailable, match=f"{name} is damaged"):
            drain(load())
    (folder / name).write_bytes(sound)
    assert drain(load())


def test_a_folder_in_place_of_a_file_is_unreadable(folder):
    (folder / files.NET).unlink()
    (folder / files.NET).mkdir()
    with pytest.raises(EngineUnavailable, match="unreadable"):
        drain(load())


@pytest.mark.parametrize(
    "words",
    [
        ["hint", "4HPwATDgc/ABMA"],
        ["hint", "--json", "-"],
        ["duel", "--levels", "casual,casual", "--games", "1"],
    ],
)
def test_commands_say_in_one_line_what_is_missing(folder, capsys, words):
    (folder / files.NET).unlink()
    assert cli.main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "net.bin is missing" in err


def test_people_can_play_without_the_files(folder):
    shutil.rmtree(folder)
    state = game("65", mode="classic")
    with pytest.raises(EngineUnavailable, match="games between people still work"):
        drain(RULES.decide(state, "casual"))
    while state.phase is not Phase.OVER:
        state = state.after(state.actions()[0] if state.phase is Phase.MOVE else "21" if state.turn else "54")
    assert state.result().finished


def test_a_load_that_is_abandoned_or_overtaken_does_no_harm(folder):
    abandoned, overtaken = load(), load()
    next(abandoned), next(overtaken)
    abandoned.close()
    assert drain(load())[1].values == drain(overtaken)[1].values
