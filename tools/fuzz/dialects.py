"""A match written as other programs write it. It shares no code with our own writer."""

from dataclasses import dataclass
from random import Random

from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, TAKE, action_play, describe, is_play
from game.backgammon.rules.plays import after_step, hits
from game.backgammon.rules.state import GameState, How
from game.core.record import Match, Record
from tools.fuzz.matches import states


@dataclass(frozen=True)
class Dialect:
    right: int = 33
    """The offset of the right column."""
    worded: bool = False
    """Bar, Off, (2), several dice in one step, and Cannot Move."""
    stars: bool = True
    shuffled: bool = False
    """Dice and steps come in any order."""
    unplayed: str = ""
    """What follows a roll on which its player resigns."""
    loser: str = ""
    """The cell in a resigner's column."""
    points: str = "points"
    capped: bool = False
    colon: str = " :"
    indent: str = " "
    row_for_wins: bool = False


DIALECTS = {
    "GNU Backgammon": Dialect(),
    "XG numeric": Dialect(stars=False, unplayed="???", points="point"),
    "XG worded": Dialect(39, worded=True, unplayed="????", points="point"),
    "Galaxy": Dialect(stars=False, loser="Losses 1 point", points="point", capped=True, row_for_wins=True),
    "Studio": Dialect(40, worded=True, unplayed="????", points="point", row_for_wins=True),
    "Snowie": Dialect(shuffled=True, capped=True),
    "old server": Dialect(32, stars=False, shuffled=True, colon=",1811 :"),
    "web": Dialect(48, worded=True, loser="Resigns", colon=":", indent=""),
}


def written(match: Match, dialect: Dialect, rng: Random) -> str:
    position = GameState.start(match.setup).position
    lines = [f'; [Jacoby "{"On" if position.jacoby else "Off"}"]'] * (not position.length)
    lines += ["", f"{dialect.indent}{position.length} point match"]
    for number, record in enumerate(match.records, 1):
        score = GameState.start(record.setup).score
        left, right = (f"{seat.name}{dialect.colon} {score[n]}" for n, seat in enumerate(match.setup.seats))
        lines += ["", f"{dialect.indent}Game {number}"]
        lines += [
            f"{dialect.indent}{left}".ljust(dialect.right - 2) + f"  {right}",
            *_rows(record, dialect, rng),
        ]
    return "\n".join([*lines, ""])


def _rows(record: Record, dialect: Dialect, rng: Random) -> list[str]:
    *before, end = states(record)
    cells = [
        (state.turn, _cell(state, a, dialect, rng)) for state, a in zip(before, record.actions, strict=True)
    ]
    assert end.outcome
    winner, points, how = end.outcome
    if how is How.RESIGNED and end.position.dice:
        cells.append((1 - winner, "{}{}: {}".format(*end.position.dice, dialect.unplayed)))
    if how is How.RESIGNED:
        cells.append((1 - winner, f" {dialect.loser}"))
    surplus = end.score[winner] - end.position.length if end.position.length else -1
    points -= max(0, surplus) * dialect.capped
    cells.append((winner, f" Wins {points} {dialect.points}" + " and the match" * (surplus >= 0)))
    rows: list[list[str]] = []
    for seat, text in cells:
        if text.strip():
            if not rows or any(rows[-1][seat:]):
                rows.append(["", ""])
            rows[-1][seat] = text
    lines = []
    for number, (left, right) in enumerate(rows, 1):
        plain = not dialect.row_for_wins and (left or right).startswith(" Wins")
        start = " " * 5 if plain else f"{number:>3}) " if dialect.indent else f"{number}) "
        lines.append(f"{start + left:<{dialect.right - 1}} {right}".rstrip())
    return lines


def _cell(state: GameState, action: str, dialect: Dialect, rng: Random) -> str:
    position = state.position
    if not (position.dice and is_play(action)):
        doubles = {DOUBLE: f" Doubles => {2 * position.cube}", BEAVER: f" Beavers => {4 * position.cube}"}
        return {**doubles, TAKE: " Takes", DROP: " Drops"}.get(action, "")
    board, play, dice, words = position.board, action_play(action), sorted(position.dice, reverse=True), []
    if dialect.worded:
        words = [describe(board, play).title() if play else "Cannot Move"]
    for step in () if dialect.worded else play:
        words.append(f"{step.start}/{step.end}" + "*" * (dialect.stars and hits(board, step)))
        board = after_step(board, step)
    if dialect.shuffled:
        rng.shuffle(dice)
        rng.shuffle(words)
    return " ".join([f"{dice[0]}{dice[1]}:", *words])
