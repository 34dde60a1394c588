"""A result that nobody has seen yet. It is shown at the next launch, if the window closes first."""

from contextlib import suppress

from game.core.errors import BadInput
from game.core.record import Match
from game.store.library import Library
from game.store.preferences import UNSEEN_RESULT


def keep(library: Library, match: Match) -> None:
    library.settings[UNSEEN_RESULT] = library.matches.saved_as(match.id)


def seen(library: Library) -> None:
    if library.settings[UNSEEN_RESULT]:
        library.settings[UNSEEN_RESULT] = ""


def waiting(library: Library) -> Match | None:
    """None too if the match has been deleted, or its end was never stored."""
    match_id = library.settings[UNSEEN_RESULT]
    if match_id.isalnum() and all(summary.id != match_id for summary in library.unfinished()):
        with suppress(BadInput):
            return library.load(match_id)
    return None
