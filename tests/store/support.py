from game.catalog import RULES
from game.core.storage import MemoryStorage, StorageError
from game.core.thinking import drain
from game.store.library import Library
from tools.driver import SIZES, Driver


class Killed(BaseException):
    """The program stopped here."""


class Faulty(MemoryStorage):
    """Storage that counts its use, and can refuse it or stop the program."""

    def __init__(self, budget=None):
        super().__init__(budget)
        self.refusing = ()
        self.changes_left = None
        self.calls = self.characters = 0

    def _use(self, what, text=""):
        self.calls += 1
        self.characters += len(text or "")
        if what in self.refusing:
            raise StorageError(f"Cannot {what}.")
        if what in ("write", "delete") and self.changes_left is not None:
            if not self.changes_left:
                raise Killed
            self.changes_left -= 1

    def read(self, key):
        self._use("read", super().read(key))
        return super().read(key)

    def write(self, key, text):
        assert text.isascii()
        self._use("write", text)
        super().write(key, text)

    def delete(self, key):
        self._use("delete")
        super().delete(key)

    def keys(self):
        self._use("keys", "".join(self.values))
        return super().keys()


def opened(storage=None):
    return Library(Faulty() if storage is None else storage, RULES)


def history(library):
    return drain(library.history())


def everything(library):
    return {summary.id: library.load(summary.id) for summary in history(library)}


def plays(matches):
    """What was played in them, whatever their ids and order."""
    return sorted(repr(match.records) for match in matches)


def app_with(*matches, storage=None, size="phone"):
    """The game at its menu, with these matches stored. Few pixels keep it quick."""
    library = opened(storage := Faulty() if storage is None else storage)
    for match in matches:
        library.save(match)
    driver = Driver(SIZES[size], 0.5, storage)
    driver.host.prefers_reduced_motion = True
    return driver
