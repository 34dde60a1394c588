"""The referee's earlier name, for the code that still uses it."""

from game.core.referee import Referee as Table
from game.core.referee import new_match

__all__ = ["Table", "new_match"]
