"""Which language the game speaks: the one that the player chose, or else the device's."""

from collections.abc import Callable, Mapping

from game.core.message import ENGLISH, say, speak
from game.core.settings import Setting, Settings
from game.host.languages import ENGLISH_CODE, LanguageMissing, Languages, best_code

LANGUAGE = Setting("language", "")


class LanguageChoice:
    def __init__(self, languages: Languages, settings: Callable[[], Settings]) -> None:
        self._languages, self._settings = languages, settings
        self._of_device = best_code(languages.preferred, languages.codes)
        self.code = ENGLISH_CODE
        """Of the language being spoken, which lags the choice while a catalogue is fetched."""
        self._settled_on: str | None = None
        self._trouble = ""
        speak(ENGLISH)

    @property
    def wanted(self) -> str:
        chosen = self._settings()[LANGUAGE]
        return chosen if chosen == ENGLISH_CODE or chosen in self._languages.codes else self._of_device

    def names(self) -> Mapping[str, str]:
        return {ENGLISH_CODE: "English", **self._languages.names()}

    def choose(self, code: str) -> None:
        self._settings()[LANGUAGE] = code
        self._settled_on = None

    def follow(self) -> bool:
        """True if the language has changed. Called every frame: a restored backup may choose too."""
        wanted = self.wanted
        if wanted == self._settled_on:
            return False
        changed = wanted != self.code
        if changed:
            try:
                language = ENGLISH if wanted == ENGLISH_CODE else self._languages.catalogue(wanted)
            except LanguageMissing as error:
                self._settled_on, name = wanted, self.names()[wanted]
                self._trouble = say("{language} could not be loaded ({cause}).", language=name, cause=error)
                return False
            if language is None:
                return False
            speak(language)
        self.code = self._settled_on = wanted
        self._languages.follow(wanted, chosen=wanted == self._settings()[LANGUAGE])
        return changed

    def take_trouble(self) -> str:
        """Why the language wanted is not being spoken, once."""
        trouble, self._trouble = self._trouble, ""
        return trouble
