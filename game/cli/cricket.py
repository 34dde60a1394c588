"""`cricket`: a classic match of dice cricket, from given dice or a seed, with no toss."""

import argparse
import json

from game.core.dice import Seal
from game.core.dice_sources import DiceSource, ListedDice, SealedDice
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Phase, Seat, Setup, throw_action
from game.cricket.definition import RULES, cricket
from game.cricket.duel import play_out, seal_from
from game.cricket.rules.board import WICKET, mark
from game.cricket.rules.figures import Innings
from game.cricket.rules.options import GAME, MOST_PLAYERS, MOST_PLAYS, WHOLE_BOARD
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import match_line

OVERS_IN_A_LINE = 4


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", default="2", metavar="N", help=f"1 to {MOST_PLAYERS} (default: 2)")
    parser.add_argument(
        "--plays",
        default="20",
        metavar="N|all",
        help=f"1 to {MOST_PLAYS} each, or all for the whole board (default: 20)",
    )
    parser.add_argument("--dice", metavar="3,6,1", help="the throws, in order; --seed then has no part")
    parser.add_argument("--seed", metavar="S", help="any text; the same seed gives the same match")


def run(args: argparse.Namespace) -> int:
    players = _number(args.players, MOST_PLAYERS, "--players must be a number from 1 to {most}")
    plays = args.plays
    if plays != WHOLE_BOARD:
        plays = _number(plays, MOST_PLAYS, "--plays must be 'all' or a number from 1 to {most}")
    seats = tuple(Seat(name, "") for name in "ABCDEF"[:players])
    match = Match((Record(Setup(GAME, seats, {"plays": plays})),))
    referee = Referee(RULES, match, dice=_dice(args.dice, args.seed))
    play_out(referee)
    state = cricket(referee.state)
    print(json.dumps(_as_json(state)) if args.json else _as_text(state))
    return 0


def _number(text: str, most: int, complaint: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= most):
        raise BadInput(f"{complaint.format(most=most)}, not '{text[:20]}'.")
    return int(text)


def _dice(given: str | None, seed: str | None) -> DiceSource:
    if given is None:
        return SealedDice(Seal.fresh() if seed is None else seal_from(seed))
    faces = given.split(",") if given.strip() else []
    complaint = "--dice takes faces from 1 to {most} with commas between"
    return ListedDice(*(throw_action([_number(face, 6, complaint)]) for face in faces))


def _as_json(state: CricketState) -> dict[str, object]:
    players = [
        {
            "card": ["W" if score == WICKET else score for score in innings.card],
            "runs": innings.runs,
            "wickets": innings.wickets,
        }
        for innings in map(Innings, state.cards)
    ]
    return {"finished": state.phase is Phase.OVER, "winners": list(state.winners), "players": players}


def _as_text(state: CricketState) -> str:
    lines = []
    for seat, innings in zip(state.setup.seats, map(Innings, state.cards), strict=True):
        lines.append(f"{seat.name}  {innings.score} from {innings.overs} overs")
        overs = [" ".join(map(mark, over)) for over in innings.by_over]
        for start in range(0, len(overs), OVERS_IN_A_LINE):
            lines.append("   " + " | ".join(overs[start : start + OVERS_IN_A_LINE]))
    ending = "." if state.phase is Phase.OVER else "; the dice ran out before the end."
    return "\n".join([*lines, match_line(state) + ending])
