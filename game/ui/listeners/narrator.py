"""Speaking what happens at the table, for a player who cannot read it."""

from collections import deque
from collections.abc import Callable

from game.host.listeners import Voice
from game.ui.language import LanguageChoice

_MOST_WAITING = 4
_SLOWEST = 6
"""Characters a second. A voice that takes longer has stuck, and play must not wait for it."""


class Narrator:
    """`wanted` is the player's setting."""

    def __init__(
        self, voice: Voice, language: LanguageChoice, clock: Callable[[], float], wanted: Callable[[], bool]
    ) -> None:
        self._voice, self._language, self._clock, self._wanted = voice, language, clock, wanted
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._due: float | None = None
        """When what is being said must have ended."""

    @property
    def has_voice(self) -> bool:
        return self._voice.knows(self._language.code)

    @property
    def busy(self) -> bool:
        return self._due is not None or bool(self._waiting)

    def tell(self, words: str) -> None:
        if self._wanted() and self.has_voice:
            self._waiting.append(words)

    def hush(self) -> None:
        if self._due is not None:
            self._voice.hush()
        self._waiting.clear()
        self._due = None

    def update(self) -> None:
        if not self.busy:
            return
        if not (self._wanted() and self.has_voice):
            self.hush()
        elif self._due is None or not self._voice.speaking or self._clock() > self._due:
            self._due = None
            if self._waiting:
                self._voice.speak(words := self._waiting.popleft(), self._language.code)
                self._due = self._clock() + 2 + len(words) / _SLOWEST
