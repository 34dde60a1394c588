"""What the player has chosen: the settings, and the last players and options of each game."""

from collections.abc import Mapping

from game.core.message import Message
from game.core.settings import Setting, Settings
from game.core.state import Rules, Setup
from game.store.format import codec
from game.store.format.untrusted_json import Json
from game.store.room import Room
from game.store.safe_storage import SafeStorage

_SETTINGS = Message("The file of settings")
_SETUP = Message("The last choice of players")

UNSEEN_RESULT = Setting("unseen-result", "")
"""A match's id. It is a setting because those are read at launch in any case, but it is no choice."""


class StoredSettings(Settings):
    def __init__(self, storage: SafeStorage, room: Room) -> None:
        self._storage = storage
        self._room = room
        self._as_last_kept = self.stored()
        super().__init__(self._as_last_kept, self._keep_changes)

    def stored(self) -> Json:
        return self._storage.read_unless_newer("settings", dict, _SETTINGS) or {}

    def fill_gaps(self, values: Json) -> None:
        """Take those on which the player has made no choice here."""
        for key, value in values.items():
            if key in self._as_last_kept or key == UNSEEN_RESULT.key:
                continue
            if isinstance(value, int):
                self[Setting(key, value)] = value
            elif isinstance(value, str):
                self[Setting(key, "")] = value

    def _catch_up(self, key: str) -> None:
        if key in (stored := self.stored()):
            self._values[key] = self._as_last_kept[key] = stored[key]

    def _keep_changes(self, values: Mapping[str, object]) -> None:
        """Only what was changed here is written, so a change made in another window stands."""
        changed = {key: value for key, value in values.items() if self._as_last_kept.get(key) != value}
        self._as_last_kept = dict(values)
        self._room.retry()
        self._storage.write("settings", self.stored() | changed, spare=True)


class LastSetups:
    def __init__(self, storage: SafeStorage, rules: Mapping[str, Rules]) -> None:
        self._storage = storage
        self._rules = rules

    def last(self, game: str) -> Setup | None:
        """What the menu last started, if the rules still take it."""
        return self._storage.read_unless_newer(f"setup.{game}", self._read_playable, _SETUP)

    def all(self) -> list[Setup]:
        return list(filter(None, map(self.last, self._rules)))

    def remember(self, setup: Setup) -> None:
        if self.last(setup.game) != setup:
            self._storage.write(f"setup.{setup.game}", codec.write_setup(setup))

    def fill_gap(self, value: object) -> None:
        """Take a setup from a backup, unless its game has one here. Raises BadInput if it makes no game."""
        setup = self._read_playable(value)
        if self.last(setup.game) is None:
            self.remember(setup)

    def _read_playable(self, value: object) -> Setup:
        setup = codec.read_setup(value)
        codec.rules_for(setup, self._rules).start(setup)
        return setup
