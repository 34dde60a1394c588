"""Which backgammon matches count in Records, and for whom."""

from collections.abc import Sequence
from contextlib import suppress

from game.backgammon.rules.options import BackgammonOptions, has_own_start, starting_position
from game.core.errors import BadInput
from game.core.scorer import Figures, Scorer
from game.core.state import Result, Setup


class BackgammonScorer(Scorer):
    def counts(self, setup: Setup, result: Result, figures: Figures) -> bool:
        """Only if it was played from its start to a result."""
        whole = not (_starts_part_way(setup) or self.is_cut_short(setup, result.scores))
        return whole and super().counts(setup, result, figures)

    def is_imported(self, setup: Setup) -> bool:
        return BackgammonOptions.as_far_as_known(setup.options).imported

    def borrows_names(self, setup: Setup) -> bool:
        """A game from a position takes the names of the match that was being reviewed."""
        return self.is_imported(setup) or _starts_part_way(setup)

    def is_draft_binding(self, setup: Setup) -> bool:
        return BackgammonOptions.as_far_as_known(setup.options).touch_move

    def is_cut_short(self, setup: Setup, scores: Sequence[int]) -> bool:
        """A match to so many points stopped before anybody had them."""
        with suppress(BadInput):
            return max(scores, default=0) < starting_position(setup.options).length
        return False


def _starts_part_way(setup: Setup) -> bool:
    """From a set position, or from a score that was made elsewhere."""
    return has_own_start(setup.options) or any(BackgammonOptions.as_far_as_known(setup.options).score)
