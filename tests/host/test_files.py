import sys
import time

import pytest

from game.host.base import FileOpened, Notice
from game.host.desktop import files
from game.host.files import MAX_FILE_BYTES, safe_name


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("Ann v Bob.mat", "Ann v Bob.mat"),
        ("கவிதா 🎲.json", "கவிதா 🎲.json"),
        ("../../up/a\\b.json", "up-a-b.json"),
        ('<b>"Ann"\nBob?.mat', "b--Ann--Bob.mat"),
        ("CON.json", "_CON.json"),
        ("..", "dice-pavilion"),
        (".json", "dice-pavilion.json"),
        ("a\u202e\ud800b.txt", "a--b.txt"),
        ("த" * 200 + ".mat", "த" * 40 + ".mat"),
    ],
)
def test_names_are_made_safe(name, safe):
    assert safe_name(name) == safe


def test_saving_overwrites_nothing(tmp_path):
    notices = [files.save_file(tmp_path, "a.json", data) for data in (b"1", b"2")]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "a.json": b"1",
        "a (2).json": b"2",
    }
    assert "a (2).json" in notices[1].text


def test_a_failed_save_says_why(tmp_path):
    assert "could not be saved" in files.save_file(tmp_path / "gone", "a.json", b"").text


def test_files_that_cannot_be_opened_say_why(tmp_path):
    with (tmp_path / "film.mp4").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    assert "film.mp4 is too large" in files.read_file(tmp_path / "film.mp4").text
    assert "is not a file" in files.read_file(tmp_path).text
    assert "could not be read" in files.read_file(tmp_path / "gone").text


def choose(monkeypatch, program):
    monkeypatch.setattr(files, "dialog_command", lambda: [sys.executable, "-c", program])
    chooser = files.FileChooser()
    assert chooser.open() is None
    assert "already open" in chooser.open().text
    while not (outcome := chooser.poll()) and chooser.is_open:
        time.sleep(0.01)
    return outcome


def test_the_chosen_file_is_read(monkeypatch, tmp_path):
    path = tmp_path / "my match.mat"
    path.write_bytes(b"\xff1")
    assert choose(monkeypatch, f"print({str(path)!r})") == FileOpened("my match.mat", b"\xff1")


def test_cancelling_says_nothing(monkeypatch):
    assert choose(monkeypatch, "raise SystemExit(1)") is None


def test_without_a_working_dialog_the_player_is_told_to_drop_the_file(monkeypatch):
    assert choose(monkeypatch, "raise SystemExit(2)") == Notice(files.NO_DIALOG())
    monkeypatch.setattr(files, "dialog_command", lambda: None)
    assert files.FileChooser().open() == Notice(files.NO_DIALOG())
