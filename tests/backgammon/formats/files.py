"""What the tests of `.sgf` and `.xg` files share."""

from game.backgammon.formats.files import reading_file
from game.backgammon.formats.ids import read_id
from game.backgammon.formats.sgf.writer import writing_sgf
from game.backgammon.rules.board import OPENING
from game.backgammon.rules.notation import place
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.plays import Step, after_play
from game.core.record import Match, Record
from game.core.thinking import drain
from tests.backgammon.positions import SEATS
from tools.fuzz.matches import states

XGIDS = [
    "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10",
    "XGID=-b----E-C-A-eD---a-c--b-bB:2:-1:-1:00:3:1:0:9:10",
    "XGID=a-B---E-C---eC---c-d--b-AA:0:0:-1:55:4:2:1:5:10",
    "XGID=-a----EBC---fC---b-dbA--A-:0:0:1:65:0:0:1:0:10",
]
# 8/5 6/4, for 3-1.
SLIP = place(after_play(OPENING, (Step(8, 3), Step(6, 2))))


def contents(data):
    return drain(reading_file(data.encode() if isinstance(data, str) else data))


def sgf(match):
    return drain(writing_sgf(match))


def played_on(text, *actions):
    return Match((Record(setup_from(read_id(text), SEATS), actions),))


def course(match):
    """Each position in which a player had dice, and each game's end."""
    turns = []
    for record in match.records:
        *_, end = during = [*states(record)]
        seen = [state.position for state in during if state.position.dice and not state.resignation]
        turns.append(
            {(p.mover, p.board, max(p.dice), min(p.dice), p.cube, p.owner, p.crawford) for p in seen}
        )
        turns.append((end.score, end.outcome and end.outcome[:2], end.position.jacoby))
    return turns
