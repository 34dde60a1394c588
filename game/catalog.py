"""The only shared module that names the two games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.backgammon.definition import RULES as BACKGAMMON
from game.core.scorer import ScoredRules
from game.cricket.definition import RULES as CRICKET

if TYPE_CHECKING:
    from game.pages.board_game import BoardGame

RULES: dict[str, ScoredRules] = {rules.name: rules for rules in (CRICKET, BACKGAMMON)}


def board_games() -> dict[str, BoardGame]:
    """Imported only now, because the commands run without pygame."""
    from game.backgammon.board_game import BOARD_GAME as backgammon
    from game.cricket.board_game import BOARD_GAME as cricket

    return {board_game.rules.name: board_game for board_game in (cricket, backgammon)}
