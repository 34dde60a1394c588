from pathlib import Path

from game.backgammon.computer.levels import LEVELS
from game.backgammon.formats.ids import xgid
from game.backgammon.rules.position import Position
from tests.backgammon.engine.support import away, in_play, sides
from tools.examiner import stopwatch


def test_every_level_gives_the_same_answers_as_natively(new_tab, address):
    tab = new_tab()
    tab.open(address)
    tab.run(Path(stopwatch.__file__).read_text(encoding="utf-8"))
    boards = [board for board in in_play(7, 60) if min(board[1:25]) < 0][::3]
    for number, board in enumerate(boards):
        terms = away(2 + number % 5, 4) if number % 3 else {"jacoby": True}
        text = xgid(Position(board, (5, 2) if number % 2 else None, **terms))
        for level in LEVELS:
            native = stopwatch.decide(text, 1, level.key)[0]
            assert tab.run(f"decide({text!r}, 1, {level.key!r})[0]") == native, (text, level.key)
    ending = sides({5: 1, 4: 1, 2: 2}, {6: 1, 3: 1, 1: 2})
    for position in (Position(dice=(6, 1)), Position(ending, **away(3, 5))):
        assert tab.run(f"roll_out({xgid(position)!r}, 2)") == stopwatch.roll_out(xgid(position), 2)
