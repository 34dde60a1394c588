"""A game, match or session as `.mat` text, in the dialect that GNU Backgammon writes."""

import re
import time
from collections.abc import Iterator

from game.backgammon.formats.mat.cells import LEFT
from game.backgammon.formats.xgid import board_letters, xgid
from game.backgammon.rules.board import rear_checker
from game.backgammon.rules.notation import (
    BEAVER,
    DOUBLE,
    DROP,
    PLACE,
    RACCOON,
    TAKE,
    action_play,
    is_play,
    split_action,
)
from game.backgammon.rules.plays import after_step, hits, legal_plays
from game.backgammon.rules.position import Owner, Position
from game.backgammon.rules.state import GameState
from game.core.record import Match, Record
from game.core.state import Action
from game.core.thinking import Thinking

TAVLA_NOTE = "This is Tavla, with no cube. A backgammon scores 2, and the first throw may be a double."
_NAME_BYTES = 31
_CELL_WIDTH = 28
_MARGIN = " " * len("  1) ")


def writing_mat(match: Match) -> Thinking[str]:
    """Seat 0 is the left column. Raises BadInput if the match breaks the rules."""
    names = [column_name(seat.name) for seat in match.setup.seats]
    lines = _header(match)
    for number, record in enumerate(begun_games(match), 1):
        state = GameState.start(record.setup)
        left, right = (f"{name} : {points}" for name, points in zip(names, state.score, strict=True))
        lines += ["", f" Game {number}", f" {left:<30}  {right}"]
        lines += yield from _game(state, record)
    return "\n".join(lines) + "\n"


def begun_games(match: Match) -> tuple[Record, ...]:
    """Between two games, the next has been set up but holds nothing yet."""
    return match.records[:-1] if match.records[1:] and not match.records[-1].actions else match.records


def column_name(name: str) -> str:
    """The name as it can stand above a column, where other programs give some characters a meaning."""
    name = one_line(name).replace(":", ".").lstrip(";#[ ")
    name = " ".join(re.sub(r",(?=[ +]*[0-9])", " ", name).split())
    name = name.encode()[:_NAME_BYTES].decode(errors="ignore").strip()
    # GNU Backgammon takes any line with "Game " in it for a heading.
    return re.sub("Game(?= |$)", "game", name) or "Player"


def one_line(text: str) -> str:
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]", " ", text).split())


def _header(match: Match) -> list[str]:
    start = GameState.start(match.setup)
    position = start.position
    tags = {
        "Site": "Dice Pavilion",
        **{f"Player {n}": one_line(seat.name)[:100] for n, seat in enumerate(match.setup.seats, 1)},
        "EventDate": time.strftime("%Y.%m.%d", time.gmtime(match.started)),
        "Variation": "Tavla" if position.tavla else "Backgammon",
    }
    if position.tavla:
        tags |= {"Crawford": "Off", "HitAndRun": "Off" if position.no_hit_and_run else "On"}
    elif position.length:
        tags["Crawford"] = "Off" if skips_crawford(match) else "On"
    else:
        tags |= {"Jacoby": "On" if position.jacoby else "Off", "Beaver": "On" if position.beavers else "Off"}
    tags["CubeLimit"] = str(position.max_cube)
    if not start.opening:
        tags["Position"] = xgid(position)
    lines = [f'; [{name} "{value}"]' for name, value in tags.items()]
    if position.tavla:
        lines.append(f"; {TAVLA_NOTE}")
    return [*lines, "", f" {position.length} point match"]


def skips_crawford(match: Match) -> bool:
    """A reader takes the first game at match point for the Crawford game, which a later one alone is not."""
    for record in match.records:
        position = GameState.start(record.setup).position
        if position.score.count(position.length - 1) == 1:
            return not position.crawford
    return False


def _game(state: GameState, record: Record) -> Thinking[list[str]]:
    lines = [] if state.opening else [_set_position(state.position)]
    cells = []
    if state.position.doubled:
        cells.append((state.position.mover, f" Doubles => {2 * state.position.cube}"))
    for action in record.actions:
        before, state = state, state.after(action)
        if action == RACCOON:
            cells += [
                (before.position.mover, f" Raccoons => {state.position.cube}"),
                (1 - before.position.mover, " Takes"),
            ]
        elif text := _cell(before, action, state):
            cells.append((before.turn, text))
        yield
    if state.position.dice and not _finishes(state.position):
        cells.append((state.position.mover, _dice(state.position)))
    if cells and cells[-1][1].startswith(" Beavers"):
        # GNU Backgammon counts a beaver only at the next roll, and there is none. It reads this as the same.
        seat, text = cells.pop()
        cells += [(seat, text.replace("Beavers", "Doubles")), (1 - seat, " Takes")]
    lines += _rows(cells)
    if state.outcome:
        winner, points, _ = state.outcome
        result = "Wins 1 point" if points == 1 else f"Wins {points} points"
        if 0 < state.position.length <= state.score[winner]:
            result += " and the match"
        left = "" if winner == LEFT else " " * _CELL_WIDTH
        lines.append(f"{_MARGIN}{left} {result}")
    return lines


def _set_position(position: Position) -> str:
    left = position.for_seat_0
    exponent = {Owner.MOVER: -1, Owner.CENTRE: 0, Owner.OPPONENT: 1}[left.owner] * (
        left.cube.bit_length() - 1
    )
    return f"; Set Pos={board_letters(left.board)}/{exponent}"


def _cell(before: GameState, action: Action, after: GameState) -> str:
    """Empty for an action that has no cell: a throw, which joins its move, and all that ends in `Wins`."""
    position = before.position
    if is_play(action):
        board, words = position.board, [_dice(position)]
        for step in action_play(action):
            star = "*" if hits(board, step) else ""
            words.append(f"{step.start}/{step.end}{star}")
            board = after_step(board, step)
        return " ".join(words)
    word, board = split_action(action)
    if word == PLACE:
        return f"{_dice(position)} Illegal play ({_snowie(position.passed(board))})"
    return {
        DOUBLE: f" Doubles => {2 * position.cube}",
        BEAVER: f" Beavers => {after.position.cube}",
        TAKE: " Takes",
        DROP: " Drops",
    }.get(action, "")


def _dice(position: Position) -> str:
    assert position.dice
    return f"{max(position.dice)}{min(position.dice)}:"


def _finishes(position: Position) -> bool:
    """Whether this throw can bear off the last checker. GNU Backgammon would play it, and so win."""
    assert position.dice
    return not all(map(rear_checker, legal_plays(position.board, position.dice)))


def _snowie(position: Position) -> str:
    """The 40 fields in which Snowie records the position after an illegal play."""
    board = position.board
    terms = (position.length, int(position.jacoby), 0, int(bool(position.length)), 1 - position.mover)
    standing = (int(position.crawford), *position.score, position.cube, int(position.owner))
    return "".join(f"{field};" for field in (*terms, "A", "B", *standing, *board, 0, 0))


def _rows(cells: list[tuple[int, str]]) -> Iterator[str]:
    rows: list[list[str]] = []
    for seat, text in cells:
        if not rows or not seat or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat] = text
    for number, (left, right) in enumerate(rows, 1):
        # The trailing spaces stay: after a short row, GNU Backgammon reads the end of the row before again.
        yield f"{number:>3}) {left:<{_CELL_WIDTH - 1}} {right}"
