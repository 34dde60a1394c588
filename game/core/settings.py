"""Players' preferences. Each is declared, with its default, beside the code that uses it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T", bool, int, str)


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    """Its name in storage, which never changes."""
    default: T
    allowed: tuple[T, ...] = ()
    """Empty if any value of the default's type will do."""


STARS = "stars-"
MOST_STARS = 3


def stars_setting(name: str) -> Setting[int]:
    """The most stars that have been earned at something. A backup may raise it."""
    return Setting(STARS + name, 0, tuple(range(MOST_STARS + 1)))


class Settings:
    """Stored values that are unknown or unusable are kept as they are, and read as the default."""

    def __init__(
        self,
        stored: Mapping[str, object] | None = None,
        keep: Callable[[Mapping[str, object]], None] = lambda _: None,
    ) -> None:
        self._values = dict(stored or {})
        self._keep = keep

    def __getitem__(self, setting: Setting[T]) -> T:
        value = self._values.get(setting.key)
        usable = type(value) is type(setting.default) and (not setting.allowed or value in setting.allowed)
        return value if usable and isinstance(value, type(setting.default)) else setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if self._values.get(setting.key) != value:
            self._values[setting.key] = value
            self._keep(self._values)

    def add_to(self, setting: Setting[T], grown: Callable[[T], T]) -> None:
        """For a value that builds on the last, such as a best score, which another window may have raised."""
        self._catch_up(setting.key)
        self[setting] = grown(self[setting])

    def _catch_up(self, key: str) -> None:
        """Take in another window's change. These have no other window."""

    def __contains__(self, setting: Setting[T]) -> bool:
        """Whether the player has made a choice."""
        return setting.key in self._values

    def setter(self, setting: Setting[T]) -> Callable[[T], None]:
        """For a control's `change`."""
        return lambda value: self.__setitem__(setting, value)
