"""The fields of eXtreme Gammon's records that bear on play. Its player +1 is seat 0."""

import codecs
import struct
import time
from typing import NamedTuple

from game.backgammon.formats.text import decoded
from game.backgammon.formats.xg.archive import damaged
from game.backgammon.rules.board import BAR, CHECKERS, OFF, Board, Dice

_MONEY = 99999
_FIRST_WITH_UNICODE = 24
_DAYS_TO_1970, _DAYS_TO_2100 = 25569, 73051


class Terms(NamedTuple):
    names: tuple[str, str]
    length: int
    variant: int
    crawford: bool
    jacoby: bool
    beavers: bool
    max_cube: int
    """0 if the file gives none."""
    day: str


class GameStart(NamedTuple):
    score: tuple[int, int]
    crawford: bool


class CubeTurn(NamedTuple):
    seat: int
    board: Board
    """As seat 0 sees it."""
    cube: int
    """An exponent: above 0 if seat 0 owns the cube, and below if seat 1 does."""
    doubled: bool
    answer: int
    """0 drop, 1 take, 2 beaver, -1 none."""
    raccoon: bool


class Move(NamedTuple):
    seat: int
    board: Board
    cube: int
    dice: Dice
    hops: tuple[tuple[int, int], ...]
    after: Board | None
    """As the mover sees it; None if the roll was never played."""
    illegal: bool


class GameEnd(NamedTuple):
    winner: int
    points: int


Event = GameStart | CubeTurn | Move | GameEnd


def read_terms(record: bytes) -> Terms:
    """From the first record. Raises BadInput."""
    length, variant, crawford, jacoby, beavers = struct.unpack_from("<ii???", record, 92)
    version, mark = struct.unpack_from("<i4s", record, 552)
    if record[8] or mark != b"DMLI" or length < 0:
        raise damaged()
    (days,), (limit,) = struct.unpack_from("<d", record, 128), struct.unpack_from("<i", record, 612)
    dated = _DAYS_TO_1970 <= days < _DAYS_TO_2100
    day = time.strftime("%Y-%m-%d", time.gmtime((int(days) - _DAYS_TO_1970) * 86400)) if dated else ""
    names = _name(record, version, 9, 880), _name(record, version, 50, 1138)
    max_cube = 2**limit if 0 < limit <= 15 else 0
    return Terms(names, 0 if length == _MONEY else length, variant, crawford, jacoby, beavers, max_cube, day)


def read_event(record: bytes) -> Event | None:
    """None for a record that adds nothing to the games. Raises BadInput."""
    match record[8]:
        case 1:
            first, second, crawford = struct.unpack_from("<II?", record, 12)
            return GameStart((first, second), crawford)
        case 2:
            player, doubled, answer, reply, _, cube = struct.unpack_from("<6i", record, 12)
            return CubeTurn(_seat(player), _board(record, 36), _cube(cube), doubled == 1, answer, reply == 2)
        case 3:
            return _move(record)
        case 4:
            winner, points = struct.unpack_from("<iI", record, 24)
            return GameEnd(_seat(winner), points) if winner else None
    return None


def _move(record: bytes) -> Move:
    player, *steps, first, second, cube = struct.unpack_from("<12i", record, 64)
    (illegal,) = struct.unpack_from("<i", record, 2480)
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise damaged()
    played = bool(record[2308] or any(steps))
    hops = []
    for start, end in zip(steps[::2], steps[1::2], strict=True):
        if start < 0 or not any(steps):
            break
        if max(start, end) >= BAR:
            raise damaged()
        hops.append((start + 1, max(end + 1, OFF)))
    after = _board(record, 35) if played else None
    return Move(_seat(player), _board(record, 9), _cube(cube), (first, second), (*hops,), after, illegal > 0)


def _name(record: bytes, version: int, old: int, new: int) -> str:
    if version >= _FIRST_WITH_UNICODE:
        # Called directly, because the browser's Python cannot look this codec up by name.
        name = codecs.utf_16_le_decode(record[new : new + 258], "replace", True)[0].partition("\0")[0]
        if name:
            return name
    return decoded(struct.unpack_from("41p", record, old)[0])


def _seat(player: int) -> int:
    if player not in (1, -1):
        raise damaged()
    return int(player < 0)


def _cube(exponent: int) -> int:
    if abs(exponent) > 15:
        raise damaged()
    return exponent


def _board(record: bytes, at: int) -> Board:
    board = struct.unpack_from("26b", record, at)
    if max(board) > CHECKERS or min(board) < -CHECKERS:
        raise damaged()
    return board
