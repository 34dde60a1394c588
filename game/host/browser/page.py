"""The web page's services (tools/web/page/services.js), and the storage that they give."""

import json
from collections.abc import Callable
from typing import Any

from game.core.message import Message
from game.core.storage import StorageError

# Games on itch.io share one storage area of about five million characters, so we take a part of it,
# under a prefix that must never change.
PREFIX = "dice-pavilion:"
BUDGET = 2_000_000

_TROUBLE = {
    "blocked": Message("This browser is not letting the game store anything."),
    "full": Message("This browser's storage is full."),
    "crowded": Message("Other games on this site have filled the storage that they share with this one."),
}


class WebPage:
    """Only ASCII JSON crosses to the page, because pygbag garbles any other text."""

    def __init__(self, call: Callable[[str, str], str]) -> None:
        self._call = call

    def ask(self, service: str, *arguments: object) -> Any:
        return json.loads(self._call(service, json.dumps(arguments)))


class PageStorage:
    budget: int | None = BUDGET

    def __init__(self, page: WebPage) -> None:
        self._page = page

    def read(self, key: str) -> str | None:
        text: str | None = self._ask("load", PREFIX + key)
        return text

    def write(self, key: str, text: str) -> None:
        self._ask("save", PREFIX + key, text)

    def delete(self, key: str) -> None:
        self._ask("remove", PREFIX + key)

    def keys(self) -> list[str]:
        return [key.removeprefix(PREFIX) for key in self._ask("keys", PREFIX)]

    def _ask(self, service: str, *arguments: str) -> Any:
        answer = self._page.ask(service, *arguments)
        if trouble := answer.get("trouble"):
            raise StorageError(_TROUBLE["crowded" if trouble == "full" and self._is_crowded() else trouble]())
        return answer.get("value")

    def _is_crowded(self) -> bool:
        ours, others = self._page.ask("usage", PREFIX).get("value", (0, 0))
        return bool(others > ours)
