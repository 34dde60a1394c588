"""A stored match's result in the player's language. The line that is stored with it is English."""

from collections.abc import Mapping
from contextlib import suppress

from game.core.errors import BadInput
from game.core.message import ENGLISH, Language, speaking, spoken_language
from game.core.scorer import ScoredRules
from game.store.format import codec
from game.store.matches import Matches
from game.store.summary import Replay, Summary, scorer_of


class ResultLines:
    def __init__(self, matches: Matches, rules: Mapping[str, ScoredRules]) -> None:
        self._matches = matches
        self._rules = rules
        self._said: dict[tuple[Language, str, str], str] = {}

    def said(self, summary: Summary) -> str:
        stored, scorer = summary.result.line, scorer_of(summary.setup, self._rules)
        if summary.result.winners and scorer.is_cut_short(summary.setup, summary.result.scores):
            # Release 1.0 stored a winner for such a match.
            return scorer.stopped(summary.setup, summary.result.scores).line
        if spoken_language() is ENGLISH:
            return stored
        # More play or a new name changes the stored line, and so the key.
        key = spoken_language(), summary.id, stored
        if key not in self._said:
            self._said[key] = self._from_the_score(summary) or self._by_replaying(summary) or stored
        return self._said[key]

    def _from_the_score(self, summary: Summary) -> str | None:
        """Of the lines that the game could say at this score, the one whose English was stored."""
        setup, result = summary.setup, summary.result
        if not 0 < len(result.scores) == len(setup.seats):
            return None
        scorer = scorer_of(setup, self._rules)
        with speaking(ENGLISH):
            english = list(scorer.possible_lines(setup, result))
        return dict(zip(english, scorer.possible_lines(setup, result), strict=True)).get(result.line)

    def _by_replaying(self, summary: Summary) -> str | None:
        with suppress(BadInput):
            if stored := self._matches.read(summary.id):
                replay = Replay(codec.rules_for(summary.setup, self._rules), stored.last.record)
                return replay.result(closed=stored.last.match.closed).line
        return None
