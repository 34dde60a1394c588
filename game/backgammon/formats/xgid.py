"""eXtreme Gammon's ID: `XGID=board:cube:owner:turn:dice:score:score:flags:length:limit`."""

import re

from game.backgammon.rules.board import Board, flip
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput

_SLOTS = 26
_LARGEST_EXPONENT = 15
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
    flags = int(position.crawford) if position.length else position.jacoby + 2 * position.beavers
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
        raise BadInput(f"An XGID has 10 fields between colons, and this one has {len(fields)}.")
    board, dice = read_board(fields[0]), fields[4].upper()
    cube = 2 ** _number(fields[1], "cube", 0, _LARGEST_EXPONENT)
    owner, turn = _number(fields[2], "cube owner", -1, 1), _number(fields[3], "turn", -1, 1)
    bottom, top = (_number(field, "score", 0, 99_999) for field in fields[5:7])
    length = _number(fields[8], "match length", 0, 99_999)
    flags = _number(fields[7], "Crawford", 0, 1) if length else _number(fields[7], "Jacoby and beaver", 0, 3)
    # Old IDs have no limit, and some programs write 0 for none.
    exponent = _number(fields[9], "cube limit", 0, _LARGEST_EXPONENT) if fields[9:] else 0
    if not turn:
        raise BadInput("The XGID's turn field must be 1 or -1, not 0.")
    if not re.fullmatch("[1-6]{2}|00|[DBR]", dice):
        raise BadInput(f"The XGID's dice must be two digits from 1 to 6, 00, D, B or R, not '{dice[:12]}'.")
    if dice == "D" and cube == 1:
        owner = 0  # Some editors hand the cube over before the double is taken.
    if dice in _REDOUBLES:
        cube, owner = cube * _REDOUBLES[dice], -turn
        if length or cube > 2**_LARGEST_EXPONENT:
            raise BadInput("The XGID has a beaver, which needs a money game and a cube with room to turn.")
    return Position(
        board=board if turn == 1 else flip(board),
        dice=(int(dice[0]), int(dice[1])) if dice[0] in "123456" else None,
        cube=cube,
        owner=Owner(owner * turn),
        score=(bottom, top) if turn == 1 else (top, bottom),
        length=length,
        crawford=bool(length and flags),
        jacoby=not length and bool(flags & 1),
        beavers=bool(flags & 2),
        max_cube=max(cube, 2**exponent if exponent else MAX_CUBE),
        mover=0 if turn == 1 else 1,
        doubled=dice == "D",
    )


def board_letters(board: Board) -> str:
    return "".join("-" if not n else chr(64 + n) if n > 0 else chr(96 - n) for n in board)


def read_board(field: str) -> Board:
    """An XGID's first field, as the player of the capitals sees it. Raises BadInput."""
    if len(field) != _SLOTS:
        raise BadInput(f"An XGID's board has {_SLOTS} characters, and this one has {len(field)}.")
    if stray := re.search("[^A-Za-z-]", field):
        raise BadInput(f"An XGID's board holds only letters and dashes, not '{stray[0]}'.")
    return tuple(0 if c == "-" else ord(c) - 64 if c.isupper() else 96 - ord(c) for c in field)


def _number(field: str, name: str, lowest: int, highest: int) -> int:
    if not re.fullmatch("-?[0-9]{1,6}", field) or not lowest <= int(field) <= highest:
        raise BadInput(f"The XGID's {name} field must be from {lowest} to {highest}, not '{field[:12]}'.")
    return int(field)
