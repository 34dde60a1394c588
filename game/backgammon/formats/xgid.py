"""eXtreme Gammon's ID: `XGID=board:cube:owner:turn:dice:score:score:flags:length:limit`."""

import re

from game.backgammon.rules.board import Board, flip
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput
from game.core.message import say

_SLOTS = 26
_LARGEST_EXPONENT = 15
_JACOBY, _BEAVERS = 1, 2
"""The bits of a money game's flags."""
_LABELLED = re.compile(r"XGID ?[=:] *([\w-]*(?::[\w-]*)*)", re.IGNORECASE)
_BARE = re.compile(r"(?<![\w+/-])((?=[A-Za-z]*-)[A-Za-z-]{10,}(?::[\w-]*){2,})")
# What the dice field multiplies the cube by, once the doubler's opponent has beavered or been raccooned.
_REDOUBLES = {"B": 4, "R": 8}


def find_xgid(text: str) -> Position | None:
    """The first XGID in the text, or None. Raises BadInput if it is malformed."""
    found = _LABELLED.search(text) or _BARE.search(text)
    return _read(found[1].rstrip(":-_").split(":")) if found else None


def xgid(position: Position) -> str:
    """Seat 0 is the bottom player."""
    turn = -1 if position.mover else 1
    board = flip(position.board) if position.mover else position.board
    dice = "D" if position.doubled else "".join(map(str, position.dice or (0, 0)))
    if position.length:
        flags = int(position.crawford)
    else:
        flags = (_JACOBY if position.jacoby else 0) + (_BEAVERS if position.beavers else 0)
    fields = (
        board_letters(board),
        position.cube.bit_length() - 1,
        position.owner * turn,
        turn,
        dice,
        *position.score[::turn],
        flags,
        position.length,
        position.max_cube.bit_length() - 1,
    )
    return "XGID=" + ":".join(map(str, fields))


def _read(fields: list[str]) -> Position:
    if len(fields) not in (9, 10):
        raise BadInput(
            say("An XGID has 10 fields between colons, and this one has {fields}.", fields=len(fields))
        )
    board, dice = read_board(fields[0]), fields[4].upper()
    cube = 2 ** _number(fields[1], say("cube"), 0, _LARGEST_EXPONENT)
    owner, turn = _number(fields[2], say("cube owner"), -1, 1), _number(fields[3], say("turn"), -1, 1)
    bottom, top = (_number(field, say("score"), 0, 99_999) for field in fields[5:7])
    length = _number(fields[8], say("match length"), 0, 99_999)
    if length:
        flags = _number(fields[7], say("Crawford"), 0, 1)
    else:
        flags = _number(fields[7], say("Jacoby and beaver"), 0, _JACOBY + _BEAVERS)
    # Old IDs have no limit, and some programs write 0 for none.
    exponent = _number(fields[9], say("cube limit"), 0, _LARGEST_EXPONENT) if fields[9:] else 0
    if not turn:
        raise BadInput(say("The XGID's turn field must be 1 or -1, not 0."))
    if not re.fullmatch("[1-6]{2}|00|[DBR]", dice):
        raise BadInput(
            say(
                "The XGID's dice must be two digits from 1 to 6, 00, D, B or R, not '{text}'.", text=dice[:12]
            )
        )
    if dice == "D" and cube == 1:
        owner = 0  # Some editors hand the cube over before the double is taken.
    if dice in _REDOUBLES:
        cube, owner = cube * _REDOUBLES[dice], -turn
        if length or cube > 2**_LARGEST_EXPONENT:
            raise BadInput(
                say("The XGID has a beaver, which needs a money game and a cube with room to turn.")
            )
    return Position(
        board=board if turn == 1 else flip(board),
        dice=(int(dice[0]), int(dice[1])) if dice[0] in "123456" else None,
        cube=cube,
        owner=Owner(owner * turn),
        score=(bottom, top) if turn == 1 else (top, bottom),
        length=length,
        crawford=bool(length and flags),
        jacoby=not length and bool(flags & _JACOBY),
        beavers=bool(flags & _BEAVERS),
        max_cube=max(cube, 2**exponent if exponent else MAX_CUBE),
        mover=0 if turn == 1 else 1,
        doubled=dice == "D",
    )


def board_letters(board: Board) -> str:
    return "".join("-" if not n else chr(64 + n) if n > 0 else chr(96 - n) for n in board)


def read_board(field: str) -> Board:
    """An XGID's first field, as the player of the capitals sees it. Raises BadInput."""
    if len(field) != _SLOTS:
        raise BadInput(
            say("An XGID's board has 26 characters, and this one has {length}.", length=len(field))
        )
    if stray := re.search("[^A-Za-z-]", field):
        raise BadInput(say("An XGID's board holds only letters and dashes, not '{text}'.", text=stray[0]))
    return tuple(0 if c == "-" else ord(c) - 64 if c.isupper() else 96 - ord(c) for c in field)


def _number(field: str, name: str, lowest: int, highest: int) -> int:
    if not re.fullmatch("-?[0-9]{1,6}", field) or not lowest <= int(field) <= highest:
        raise BadInput(
            say(
                "The XGID's {name} field must be from {lowest} to {highest}, not '{text}'.",
                name=name,
                lowest=lowest,
                highest=highest,
                text=field[:12],
            )
        )
    return int(field)
