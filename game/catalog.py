"""The only shared module that names the two games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.backgammon.rules import RULES as BACKGAMMON
from game.core.state import Rules
from game.cricket.rules import RULES as CRICKET

if TYPE_CHECKING:
    from game.ui.front import Front

RULES: dict[str, Rules] = {rules.name: rules for rules in (CRICKET, BACKGAMMON)}


def fronts() -> dict[str, Front]:
    """Imported only now, because the commands run without pygame."""
    from game.backgammon.front import FRONT as backgammon
    from game.cricket.front import FRONT as cricket

    return {front.rules.name: front for front in (cricket, backgammon)}
