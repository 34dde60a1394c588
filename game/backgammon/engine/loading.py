"""The engine loads itself on first use, in slices like any other thought."""

from game.backgammon.engine.judge import Judge
from game.backgammon.engine.match_equity import MatchEquity
from game.backgammon.engine.stakes import Stakes
from game.backgammon.rules.position import Position
from game.core.thinking import Thinking

_loaded: list[tuple[Judge, MatchEquity]] = []


def load() -> Thinking[tuple[Judge, MatchEquity]]:
    """Raises EngineUnavailable. A load that fails or is abandoned leaves nothing behind."""
    if not _loaded:
        judge, table = Judge(), MatchEquity()
        yield from judge.load()
        yield from table.load()
        _loaded[:] = [(judge, table)]
    return _loaded[0]


def unload() -> None:
    """Forget the files and every judgement, as if the game had just started."""
    _loaded.clear()


def prepare(position: Position) -> Thinking[tuple[Judge, Stakes]]:
    judge, table = yield from load()
    return judge, Stakes(position, table)
