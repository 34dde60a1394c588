"""GNU Backgammon's ID: `PositionID:MatchID`, two little-endian bit strings in Base64."""

import base64
import re

from game.backgammon.rules.board import BAR, Board, flip
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput
from game.core.message import say

_POSITION_LETTERS, _MATCH_LETTERS = 14, 12
_CENTRED = 3
_PLAYING = 1
# The Match ID's fields and their widths, from bit 0. Its player 1 is our seat 0.
_FIELDS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "to_act": 1,
    "doubled": 1,
    "resignation": 2,
    "die0": 3,
    "die1": 3,
    "length": 15,
    "score0": 15,
    "score1": 15,
    "no_jacoby": 1,
}

_LETTER = "[A-Za-z0-9+/]"
_PAIR = re.compile(rf"(?<!{_LETTER})({_LETTER}{{14}})(?:==)? ?: ?({_LETTER}{{12}})(?!{_LETTER})")
_ALONE = re.compile(rf"(?<!{_LETTER})({_LETTER}{{13}}[AQgw])(?!{_LETTER})")
_ROUGH_PAIR = re.compile(rf"(?<!{_LETTER})({_LETTER}{{12,16}})=*:({_LETTER}+)")
_POSITION_LABEL = re.compile(rf"Position[ _-]?ID[\s:=]*({_LETTER}*)", re.IGNORECASE)
_MATCH_LABEL = re.compile(rf"Match[ _-]?ID[\s:=]*({_LETTER}*)", re.IGNORECASE)
_NEXT_WORD = re.compile(rf"(?:=*&\w{{1,20}}=|[\s=,;:|_-]+)({_LETTER}{{12}})(?!{_LETTER})")


def find_gnubg_id(text: str) -> Position | None:
    """The first GNUBG ID in the text, or None. Raises BadInput if it is malformed.

    A Position ID alone is a money game before the throw, with the cube in the centre.
    """
    pairs = [found for found in _PAIR.finditer(text) if not _is_word(found[1])]
    if pair := pairs[0] if pairs else _ROUGH_PAIR.search(text):
        return _read(pair[1], pair[2])
    alone = next((found for found in _ALONE.finditer(text) if not _is_word(found[1])), None)
    position = alone or _POSITION_LABEL.search(text)
    match = _MATCH_LABEL.search(text)
    if not position:
        if match:
            raise BadInput(say("A Match ID says nothing of the checkers: give the Position ID with it."))
        return None
    if match:
        # In a sentence, words may stand between the label and the ID.
        words = re.findall(f"{_LETTER}+", text[match.start(1) :])
        return _read(position[1], next(filter(_could_be_match_id, words), match[1]))
    following = _NEXT_WORD.match(text, position.end())
    if following and _could_be_match_id(following[1]):
        return _read(position[1], following[1])
    return Position(_board(position[1]))


def gnubg_id(position: Position) -> str:
    """The ID has no room for the beaver rule or the cube's limit."""
    player = 1 - position.mover
    score1, score0 = position.score if player else position.score[::-1]
    values = {
        "cube": position.cube.bit_length() - 1,
        "owner": {Owner.MOVER: player, Owner.OPPONENT: 1 - player, Owner.CENTRE: _CENTRED}[position.owner],
        "on_roll": player,
        "crawford": position.crawford,
        "state": _PLAYING,
        "to_act": 1 - position.decider,
        "doubled": position.doubled,
        "resignation": 0,
        "die0": max(position.dice or (0,)),
        "die1": min(position.dice or (0,)),
        "length": position.length,
        "score0": score0,
        "score1": score1,
        "no_jacoby": not position.jacoby,
    }
    match = 0
    # The last field goes in first, and each one after it pushes those already in towards the high bits.
    for name, width in reversed(_FIELDS.items()):
        match = match << width | values[name]
    sides = flip(position.board), position.board
    bits = "".join("1" * count + "0" for side in sides for count in side[1:])
    return f"{_letters(int(bits[::-1], 2), 10)}:{_letters(match, 9)}"


def _is_word(letters: str) -> bool:
    return letters.isalpha() and letters[1:].islower()


def _could_be_match_id(letters: str) -> bool:
    return len(letters) == _MATCH_LETTERS and not _is_word(letters)


def _letters(number: int, size: int) -> str:
    return base64.b64encode(number.to_bytes(size, "little")).decode().rstrip("=")


def _number(letters: str, name: str, size: int) -> int:
    if len(letters) != size:
        raise BadInput(
            say(
                "A {kind} has {size} characters, and this one has {length}.",
                kind=name,
                size=size,
                length=len(letters),
            )
        )
    return int.from_bytes(base64.b64decode(letters + "=" * (-size % 4)), "little")


def _board(letters: str) -> Board:
    bits = f"{_number(letters, 'Position ID', _POSITION_LETTERS):080b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise BadInput(say("The Position ID holds more checkers than the 15 that a side has."))
    theirs, ours = [*counts[:BAR][::-1], 0], [0, *counts[BAR : 2 * BAR]]
    for point in range(1, BAR):
        if ours[point] and theirs[point]:
            raise BadInput(
                say("Both players have checkers on the {point} point of the player on roll.", point=point)
            )
    return tuple(mine - other for mine, other in zip(ours, theirs, strict=True))


def _read(position_id: str, match_id: str) -> Position:
    board = _board(position_id)
    bits = _number(match_id, "Match ID", _MATCH_LETTERS)
    field = {}
    for name, width in _FIELDS.items():
        bits, field[name] = divmod(bits, 1 << width)
    player, dice, cube = field["on_roll"], (field["die0"], field["die1"]), 2 ** field["cube"]
    owners = {player: Owner.MOVER, 1 - player: Owner.OPPONENT, _CENTRED: Owner.CENTRE}
    if any(dice) and not all(1 <= die <= 6 for die in dice):
        raise BadInput(say("The Match ID has dice of {first} and {second}.", first=dice[0], second=dice[1]))
    if field["owner"] not in owners:
        raise BadInput(say("The Match ID gives the cube to a third player."))
    return Position(
        board=board,
        dice=dice if any(dice) else None,
        cube=cube,
        owner=owners[field["owner"]],
        score=(field[f"score{player}"], field[f"score{1 - player}"]),
        length=field["length"],
        crawford=bool(field["length"] and field["crawford"]),
        jacoby=not (field["length"] or field["no_jacoby"]),
        max_cube=max(cube, MAX_CUBE),
        mover=1 - player,
        doubled=bool(field["doubled"]),
    )
