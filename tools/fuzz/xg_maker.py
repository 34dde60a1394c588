"""Our own matches and positions as eXtreme Gammon files. It shares no code with the reader."""

import struct
import zlib
from collections.abc import Iterator, Sequence

from game.backgammon.rules.board import flip
from game.backgammon.rules.notation import (
    BEAVER,
    DOUBLE,
    DROP,
    RACCOON,
    TAKE,
    action_play,
    is_play,
    split_action,
)
from game.backgammon.rules.plays import after_play
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.core.record import Match, Record
from tools.fuzz.matches import states

_RECORD = 2560
_ANSWERS = {DROP: 0, TAKE: 1, BEAVER: 2}
Field = tuple[int, str, Sequence[object]]
"""An offset, a `struct` layout and its values."""


def match_records(match: Match) -> list[bytes]:
    left, right = (seat.name for seat in match.setup.seats)
    first = terms_record(GameState.start(match.setup).position, (left, right))
    return [first, *(piece for record in match.records for piece in _game(record))]


def position_records(position: Position) -> list[bytes]:
    moves = [_move(position, None)] if position.dice else []
    return [terms_record(position), _start(position), _cube(position), *moves]


def terms_record(position: Position, names: tuple[str, str] = ("", ""), variant: int = 0) -> bytes:
    return _record(
        0,
        *((at, "41p", [name.encode("latin-1", "replace")]) for at, name in zip((9, 50), names, strict=True)),
        *((at, "256s", [name.encode("utf-16-le")]) for at, name in zip((880, 1138), names, strict=True)),
        (92, "ii???", [position.length or 99999, variant, True, position.jacoby, position.beavers]),
        (128, "d", [45000.5]),
        (552, "i4s", [30, b"DMLI"]),
        (612, "i", [position.max_cube.bit_length() - 1]),
    )


def xg_file(records: Sequence[bytes]) -> bytes:
    plain = b"".join(records)
    return container(zlib.compress(plain, 1), len(plain), zlib.crc32(plain))


def container(stream: bytes, size: int, checksum: int) -> bytes:
    """A file whose index gives this size and checksum for the stream, truly or not."""
    before, picture = zlib.compress(b"another member"), b"\xff\xd8\xff\xd9"
    entries = (
        (b"temp.xgi", 14, len(before), 0, zlib.crc32(b"another member")),
        (b"temp.xg", size, len(stream), len(before), checksum),
    )
    index = zlib.compress(b"".join(struct.pack("<256p256xIIII4x", *entry) for entry in entries))
    header = struct.pack("<4siiqi", b"RGMH", 1, 8232, 0, len(picture)).ljust(8232, b"\0")
    body = before + stream + index
    trailer = struct.pack("<6I12x", zlib.crc32(body), 2, 1, len(index), len(body) - len(index), 1)
    return header + picture + body + trailer


def _record(kind: int, *fields: Field) -> bytes:
    record = bytearray(_RECORD)
    record[8] = kind
    for offset, layout, values in fields:
        struct.pack_into(f"<{layout}", record, offset, *values)
    return bytes(record)


def _game(record: Record) -> Iterator[bytes]:
    *before, end = states(record)
    yield _start(GameState.start(record.setup).position)
    following = [*record.actions, "", ""]
    for at, (state, action) in enumerate(zip(before, record.actions, strict=True)):
        position = state.position
        if action == DOUBLE:
            yield _cube(position, _ANSWERS.get(following[at + 1], -1), raccoon=following[at + 2] == RACCOON)
        elif position.dice and (is_play(action) or action.startswith("place")):
            yield _cube(position)
            yield _move(position, action)
    if end.position.dice:
        yield _move(end.position, None)
    if end.outcome:
        yield _record(4, (12, "ii", end.score), (24, "ii", [1 - 2 * end.outcome.winner, end.outcome.points]))


def _first_seats(position: Position) -> Position:
    return position.passed(position.board) if position.mover else position


def _exponent(position: Position) -> int:
    return (position.cube.bit_length() - 1) * _first_seats(position).owner


def _start(position: Position) -> bytes:
    return _record(1, (12, "ii?", [*_first_seats(position).score, position.crawford]))


def _cube(position: Position, answer: int | None = None, *, raccoon: bool = False) -> bytes:
    decision = [0, -1, -1] if answer is None else [1, answer, 2 if raccoon else -1]
    numbers = [1 - 2 * position.mover, *decision, -1, _exponent(position)]
    return _record(2, (12, "6i", numbers), (36, "26b", _first_seats(position).board))


def _move(position: Position, action: str | None) -> bytes:
    """With no action, a roll that was never played."""
    assert position.dice
    fields: list[Field] = [
        (9, "26b", flip(position.board) if position.mover else position.board),
        (64, "i", [1 - 2 * position.mover]),
        (100, "3i", [*position.dice, _exponent(position)]),
    ]
    if action:
        play = action_play(action) if is_play(action) else ()
        steps = [point for step in play for point in (step.start - 1, step.start - step.die - 1)]
        after = split_action(action)[1] or after_play(position.board, play)
        fields += [(35, "26b", after), (68, "8i", (steps + [-1] * 8)[:8]), (2308, "?", [True])]
        fields.append((2480, "i", [0 if is_play(action) else 2]))
    return _record(3, *fields)
