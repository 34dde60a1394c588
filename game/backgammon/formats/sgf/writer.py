"""A game, match or session as `.sgf` text, as GNU Backgammon saves it."""

import time

from game import __version__
from game.backgammon.formats.mat.writer import TAVLA_NOTE, begun_games, one_line, skips_crawford
from game.backgammon.formats.sgf.points import COLOURS, letter_of
from game.backgammon.rules.board import Board, flip, win_value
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
from game.backgammon.rules.position import Owner, Position
from game.backgammon.rules.state import GameState, How
from game.core.record import Match
from game.core.state import Action
from game.core.thinking import Thinking


def writing_sgf(match: Match) -> Thinking[str]:
    """Seat 0 is White. Raises BadInput if the match breaks the rules."""
    trees, has_crawford = [], not skips_crawford(match)
    day = time.strftime("%Y-%m-%d", time.gmtime(match.started))
    for number, record in enumerate(begun_games(match)):
        start = state = GameState.start(record.setup)
        nodes = [] if start.opening else _set_up(start.position)
        for action in record.actions:
            if action == RACCOON:
                nodes.pop()  # The beaver was not taken after all.
            nodes += _nodes(state, action)
            state = state.after(action)
            yield
        if state.position.dice:
            nodes.append(_thrown(state.position))
        rules = _rules(start.position, has_crawford=has_crawford)
        if start.position.tavla:
            rules += f"GC[{TAVLA_NOTE}]"
        root = f"{_players(start, number)}DT[{day}]{rules}{_result(state)}"
        trees.append("(;" + "\n;".join([root, *nodes]) + ")\n")
    return "".join(trees)


def _players(start: GameState, number: int) -> str:
    white, black = (
        one_line(seat.name).replace("\\", "\\\\").replace("]", "\\]") for seat in start.setup.seats
    )
    return (
        f"FF[4]GM[6]CA[UTF-8]AP[Dice Pavilion:{__version__}]"
        f"MI[length:{start.position.length}][game:{number}][ws:{start.score[0]}][bs:{start.score[1]}]"
        f"PW[{white}]PB[{black}]"
    )


def _rules(position: Position, *, has_crawford: bool) -> str:
    rules = {
        "NoCube": not position.has_cube,
        "Crawford": position.length and has_crawford and not position.tavla,
        "CrawfordGame": position.crawford,
        "Jacoby": position.jacoby,
        "Tavla": position.tavla,
        "NoHitAndRun": position.no_hit_and_run,
    }
    return f"RU[{':'.join(rule for rule, holds in rules.items() if holds)}]"


def _result(end: GameState) -> str:
    if not end.outcome:
        return ""
    winner, points, how = end.outcome
    played_out = how is How.DROPPED or win_value(end.position.board)
    return f"RE[{COLOURS[winner]}+{points}{'' if played_out else 'R'}]"


def _set_up(position: Position) -> list[str]:
    mover = position.mover
    nodes = [_checkers(position.board, mover)]
    if position.cube > 1:
        nodes.append(f"CV[{position.cube}]")
    if position.owner is not Owner.CENTRE:
        nodes.append(f"CP[{COLOURS[position.cube_seat].lower()}]")
    if position.doubled:
        nodes.append(f"{COLOURS[mover]}[double]")
    return nodes


def _checkers(board: Board, mover: int) -> str:
    sides = {mover: board, 1 - mover: flip(board)}
    white, black = (
        "".join(f"[{letter_of(seat, point)}]" * count for point, count in enumerate(sides[seat]))
        for seat in (0, 1)
    )
    return f"PL[{COLOURS[mover]}]AE[a:y]" + (white and f"AW{white}") + (black and f"AB{black}")


def _dice(position: Position) -> str:
    assert position.dice
    return f"{max(position.dice)}{min(position.dice)}"


def _thrown(position: Position) -> str:
    return f"PL[{COLOURS[position.mover]}]DI[{_dice(position)}]"


def _nodes(state: GameState, action: Action) -> list[str]:
    """None for a throw, which joins its move, or for what ends in the result."""
    position, seat = state.position, state.turn
    own, other = COLOURS[seat], COLOURS[1 - seat]
    if is_play(action):
        steps = (letter_of(seat, step.start) + letter_of(seat, step.end) for step in action_play(action))
        return [f"{own}[{_dice(position)}{''.join(steps)}]"]
    word, board = split_action(action)
    if word == PLACE:
        return [_thrown(position), _checkers(flip(board), 1 - seat)]
    if action in (BEAVER, RACCOON):
        return [f"{own}[double]", f"{other}[take]"]
    return [f"{own}[{action}]"] if action in (DOUBLE, TAKE, DROP) else []
