import errno
import os

import pytest

from game.core.storage import StorageError
from game.host.desktop import folder
from game.host.desktop.folder import FolderStorage


@pytest.fixture
def storage(tmp_path):
    return FolderStorage(tmp_path / "data")


def test_values_are_written_read_listed_and_deleted(storage):
    assert (storage.read("game.1"), storage.keys()) == (None, [])
    storage.write("game.1", "old")
    storage.write("game.1", "new\r\n")
    assert (storage.read("game.1"), storage.keys()) == ("new\r\n", ["game.1"])
    storage.delete("game.1")
    storage.delete("game.1")
    assert storage.keys() == []


def test_other_files_in_the_folder_are_not_keys(storage, tmp_path):
    storage.write("a", "1")
    for name in (".writing-12", "window-size.txt", "My copy.json"):
        (tmp_path / "data" / name).touch()
    assert storage.keys() == ["a"]


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failed_write_names_its_cause_and_keeps_the_old_value(
    storage, tmp_path, monkeypatch, number, words
):
    def fail(_):
        raise OSError(number, os.strerror(number))

    storage.write("a", "old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(StorageError, match=words):
        storage.write("a", "new")
    assert storage.read("a") == "old"
    assert os.listdir(tmp_path / "data") == ["a.json"]


def test_a_damaged_file_can_be_copied_aside_byte_for_byte(storage, tmp_path):
    storage.write("a", "")
    (tmp_path / "data/a.json").write_bytes(bytes(range(256)))
    storage.write("damaged.a", storage.read("a"))
    assert (tmp_path / "data/damaged.a.json").read_bytes() == bytes(range(256))


def test_a_huge_file_is_refused(storage):
    storage.write("a", "x" * (folder.MAX_VALUE_BYTES + 1))
    with pytest.raises(StorageError, match="too large"):
        storage.read("a")


def test_a_file_where_the_folder_should_be_is_trouble_not_a_crash(storage, tmp_path):
    (tmp_path / "data").touch()
    assert storage.read("a") is None
    with pytest.raises(StorageError, match="cannot be used"):
        storage.write("a", "1")


@pytest.mark.parametrize("key", ["../a", "a/b", "", ".a", "A"])
def test_a_key_cannot_name_another_place(storage, key):
    with pytest.raises(StorageError):
        storage.write(key, "1")


def test_the_environment_may_choose_the_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("DICE_PAVILION_DATA", str(tmp_path))
    assert folder.data_folder() == tmp_path
    monkeypatch.delenv("DICE_PAVILION_DATA")
    assert folder.data_folder().name == "dice-pavilion"
