"""The catalogues that lie beside the page, which fetches one when it is asked (page/languages.js)."""

import binascii
import io
import struct
from collections.abc import Mapping

from game.core.message import Language
from game.host.browser.page import WebPage
from game.host.languages import LanguageMissing


class PageLanguages:
    def __init__(self, page: WebPage) -> None:
        self._page = page
        found = page.ask("languages")
        self._names: dict[str, str] = found["names"]
        self.codes: list[str] = list(self._names)
        self.preferred: list[str] = found["preferred"]

    def names(self) -> Mapping[str, str]:
        return self._names

    def catalogue(self, code: str) -> Language | None:
        from gettext import GNUTranslations

        answer = self._page.ask("catalogue", code)
        if "trouble" in answer:
            raise LanguageMissing(answer["trouble"])
        if "data" not in answer:
            return None
        try:
            return GNUTranslations(io.BytesIO(binascii.a2b_base64(answer["data"])))
        except (OSError, ValueError, struct.error) as error:
            raise LanguageMissing(str(error)) from error

    def follow(self, code: str, *, chosen: bool) -> None:
        self._page.ask("followLanguage", code, chosen)
