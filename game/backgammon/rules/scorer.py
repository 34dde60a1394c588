"""Which backgammon matches count in Records, and what History says of them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.backgammon.rules import result_lines
from game.backgammon.rules.options import BackgammonOptions, has_own_start
from game.core.errors import BadInput
from game.core.names import shown_name
from game.core.scorer import Figures, Scorer
from game.core.state import Option, Result, Setup


class BackgammonScorer(Scorer):
    def counts(self, setup: Setup, result: Result, figures: Figures) -> bool:
        """Only if it was played from its start to a result."""
        whole = not (_starts_part_way(setup) or self.is_cut_short(setup, result.scores))
        return whole and super().counts(setup, result, figures)

    def is_imported(self, setup: Setup) -> bool:
        return _options(setup).imported

    def borrows_names(self, setup: Setup) -> bool:
        """A game from a position takes the names of the match that was being reviewed."""
        return self.is_imported(setup) or _starts_part_way(setup)

    def is_draft_binding(self, setup: Setup) -> bool:
        return _options(setup).touch_move

    def is_cut_short(self, setup: Setup, scores: Sequence[int]) -> bool:
        """A match to so many points stopped before anybody had them."""
        options = _options(setup)
        return options.has_length and max(scores, default=0) < options.length

    def possible_lines(self, setup: Setup, result: Result) -> Iterator[str]:
        yield from super().possible_lines(setup, result)
        yield result_lines.IN_PLAY()
        yield result_lines.score_so_far(setup.seats, result.scores)
        for winner in result.winners:
            name = shown_name(setup.seats[winner])
            yield result_lines.won_the_match(name, result.scores)
            yield result_lines.won_points(name, result.scores[winner])
            yield result_lines.WON_A_GAMMON(name=name)
            yield result_lines.WON_A_BACKGAMMON(name=name)


def _options(setup: Setup) -> BackgammonOptions:
    return _read(tuple(setup.options.items()))


# Records ask about thousands of matches at once, and most have the same options.
@lru_cache(maxsize=256)
def _read(stored: tuple[tuple[str, Option], ...]) -> BackgammonOptions:
    """A match whose options cannot be read is still listed, as a plain game."""
    try:
        return BackgammonOptions.of(dict(stored))
    except BadInput:
        return BackgammonOptions()


def _starts_part_way(setup: Setup) -> bool:
    """From a set position, or from a score that was made elsewhere."""
    return has_own_start(setup.options) or any(_options(setup).score)
