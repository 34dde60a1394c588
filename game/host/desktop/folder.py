"""Storage on the desktop: a file for each key, in the platform's data folder."""

import contextlib
import errno
import os
import re
from pathlib import Path

import platformdirs

from game.core.message import say
from game.core.storage import StorageError

FOLDER_VARIABLE = "DICE_PAVILION_DATA"
MAX_VALUE_BYTES = 4_000_000
_KEY = re.compile(r"[a-z0-9][a-z0-9.-]*")
_SUFFIX = ".json"


def data_folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("dice-pavilion", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program or the power stops, `path` holds either all of its old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Named after the process, so that two windows never write to the same unfinished file.
    unfinished = path.with_name(f".writing-{os.getpid()}")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(unfinished, path)
    except OSError:
        with contextlib.suppress(OSError):
            unfinished.unlink()
        raise


class FolderStorage:
    """Files are read as Latin-1, so that a damaged one can be set aside byte for byte."""

    budget: int | None = None

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, key: str) -> str | None:
        path = self._path(key)
        try:
            if path.stat().st_size > MAX_VALUE_BYTES:
                raise StorageError(say("{file} is too large to be one of the game's files.", file=path))
            return path.read_bytes().decode("latin-1")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise StorageError(
                say("{file} cannot be read: {cause}.", file=path, cause=error.strerror)
            ) from error

    def write(self, key: str, text: str) -> None:
        try:
            write_atomically(self._path(key), text.encode("latin-1", "backslashreplace"))
        except OSError as error:
            raise self._trouble(error) from error

    def delete(self, key: str) -> None:
        try:
            self._path(key).unlink(missing_ok=True)
        except OSError as error:
            raise self._trouble(error) from error

    def keys(self) -> list[str]:
        try:
            names = os.listdir(self._folder)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise self._trouble(error) from error
        stems = (name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX))
        return [stem for stem in stems if _KEY.fullmatch(stem)]

    def _path(self, key: str) -> Path:
        if not _KEY.fullmatch(key):
            raise StorageError(say("{key} is not a name that the game stores anything under.", key=repr(key)))
        return self._folder / (key + _SUFFIX)

    def _trouble(self, error: OSError) -> StorageError:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return StorageError(say("The disk is full."))
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            return StorageError(say("The folder {folder} is read-only.", folder=self._folder))
        return StorageError(
            say("The folder {folder} cannot be used: {cause}.", folder=self._folder, cause=error.strerror)
        )
