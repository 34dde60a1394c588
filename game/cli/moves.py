"""`moves`: every legal play of a position, and both of its IDs."""

import argparse

from game.backgammon.formats.ids import gnubg_id, xgid
from game.backgammon.rules.notation import describe
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.cli.diagram import diagram
from game.cli.ids import Answer, add_id_argument, answer_ids


def arguments(parser: argparse.ArgumentParser) -> None:
    add_id_argument(parser)


def run(args: argparse.Namespace) -> int:
    return answer_ids(args, _answer)


def _answer(position: Position) -> Answer:
    legal = legal_plays(position.board, position.dice).values() if position.dice else ()
    plays = [describe(position.board, play) for play in legal]
    ids = {"xgid": xgid(position), "gnubgid": gnubg_id(position)}
    lines = [diagram(position), "", ids["xgid"], f"GNUBG ID {ids['gnubgid']}", ""]
    if plays:
        lines.append("1 legal play:" if len(plays) == 1 else f"{len(plays)} legal plays:")
        lines += [f"  {play}" for play in plays]
    else:
        lines.append("No move is legal." if position.dice else "The dice have not been thrown.")
    return {**ids, "plays": [{"play": play} for play in plays]}, "\n".join(lines)
