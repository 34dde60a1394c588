"""A stored match's result in the player's language. The line that is stored with it is English."""

from collections.abc import Mapping
from contextlib import suppress

from game.core.errors import BadInput
from game.core.message import ENGLISH, Language, spoken_language
from game.core.scorer import ScoredRules
from game.store.format import codec
from game.store.matches import Matches
from game.store.summary import Replay, Summary


class ResultLines:
    def __init__(self, matches: Matches, rules: Mapping[str, ScoredRules]) -> None:
        self._matches = matches
        self._rules = rules
        self._replayed: dict[tuple[Language, str, str], str] = {}

    def said(self, summary: Summary) -> str:
        if spoken_language() is ENGLISH:
            return summary.result.line
        # More play or a new name changes the English line, and so the key.
        key = spoken_language(), summary.id, summary.result.line
        if key not in self._replayed:
            self._replayed[key] = self._by_replaying(summary)
        return self._replayed[key]

    def _by_replaying(self, summary: Summary) -> str:
        with suppress(BadInput):
            if stored := self._matches.read(summary.id):
                replay = Replay(codec.rules_for(summary.setup, self._rules), stored.last.record)
                return replay.result(closed=stored.last.match.closed).line
        return summary.result.line
