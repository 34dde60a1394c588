"""The browser's speech (page/voice.js)."""

from game.host.browser.page import WebPage


class PageVoice:
    def __init__(self, page: WebPage) -> None:
        self._page = page

    def knows(self, code: str) -> bool:
        return bool(self._page.ask("hasVoice", code))

    def speak(self, words: str, code: str) -> None:
        self._page.ask("speak", words, code)

    @property
    def speaking(self) -> bool:
        return bool(self._page.ask("speaking"))

    def hush(self) -> None:
        self._page.ask("hush")
