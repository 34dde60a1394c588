"""Which matches count in records. It reads stored options, so that it holds for matches of any age."""

from collections.abc import Sequence

from game.core.state import Setup
from game.store.summary import Summary, is_cut_short


def is_imported(summary: Summary) -> bool:
    return summary.setup.options.get("imported") is True


def starts_part_way(setup: Setup) -> bool:
    """From a set position, or from a score that was made elsewhere."""
    return "board" in setup.options or setup.options.get("score", (0, 0)) != (0, 0)


def counts(summary: Summary) -> bool:
    """A match counts once, and only if it was played from its start to a result."""
    result = summary.result
    has_result = bool(result.winners or any(result.scores) or summary.standing.runs)
    whole = not (starts_part_way(summary.setup) or is_cut_short(summary.setup, result.scores))
    return result.finished and has_result and whole and summary.version <= 1


def locals_of(history: Sequence[Summary]) -> set[str]:
    """Who has sat down to a match here. A game from a position may borrow a reviewed match's names."""
    own = (summary for summary in history if not (is_imported(summary) or starts_part_way(summary.setup)))
    return {seat.name for summary in own for seat in summary.seats if seat.is_person}
