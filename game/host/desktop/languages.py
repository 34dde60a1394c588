"""The catalogues in assets/languages, compiled when one is chosen. Babel is not imported until then."""

import contextlib
import io
import locale
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.core.assets import ASSETS
from game.core.message import Language
from game.host.languages import LanguageMissing

FOLDER = ASSETS / "languages"


class FolderLanguages:
    def __init__(self, preferred: Sequence[str]) -> None:
        self.preferred = preferred
        self._files = {path.stem: path for path in sorted(FOLDER.glob("*.po"))}

    @property
    def codes(self) -> list[str]:
        return list(self._files)

    def names(self) -> Mapping[str, str]:
        return {code: _own_name(code) for code in self._files}

    def compiled(self, code: str) -> bytes:
        """As a .mo file, without the messages that are marked as doubtful."""
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import PoFileError, read_po

        try:
            with self._files[code].open("rb") as file:
                catalogue = read_po(file, abort_invalid=True)
        except (OSError, ValueError, PoFileError) as error:
            raise LanguageMissing(str(error)) from error
        write_mo(out := io.BytesIO(), catalogue)
        return out.getvalue()

    def catalogue(self, code: str) -> Language | None:
        from gettext import GNUTranslations

        try:
            return GNUTranslations(io.BytesIO(self.compiled(code)))
        except ImportError as error:
            raise LanguageMissing("pip install babel") from error

    def follow(self, code: str, *, chosen: bool) -> None:
        """A window has no language of its own."""


def _own_name(code: str) -> str:
    try:
        from babel import Locale, UnknownLocaleError
    except ImportError:
        return code
    try:
        name = Locale.parse(code).get_display_name() or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[0].upper() + name[1:]


def device_languages() -> list[str]:
    """The variables that gettext reads, and then the system's own setting."""
    variables = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    asked = next(filter(None, variables), "").split(":")
    if sys.platform == "win32":
        import ctypes

        asked.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":
        import plistlib

        with contextlib.suppress(OSError, ValueError, KeyError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            asked += plistlib.loads(settings.read_bytes())["AppleLanguages"]
    return asked
