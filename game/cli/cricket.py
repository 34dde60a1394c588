"""`cricket`: matches of dice cricket, from given dice or a seed, with no toss."""

import argparse
import json

from game.core.dice import Seal
from game.core.dice_sources import DiceSource, ListedDice, SealedDice
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Phase, Seat, Setup, Throw, throw_action
from game.core.thinking import drain
from game.cricket.definition import RULES, STAND_IN, cricket
from game.cricket.duel import play_out, seal_from
from game.cricket.rules import family
from game.cricket.rules.board import WICKET, mark
from game.cricket.rules.figures import Innings
from game.cricket.rules.options import GAME, MOST_PLAYERS, MOST_PLAYS, WHOLE_BOARD, CricketOptions, Format
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import match_line

OVERS_IN_A_LINE = 4
_MOST_MATCHES = 1_000_000


def arguments(parser: argparse.ArgumentParser) -> None:
    formats = Format.CLASSIC.value, Format.FAMILY.value
    parser.add_argument("--format", choices=formats, default=formats[0], help="(default: classic)")
    parser.add_argument("--matches", metavar="N", help="play this many, and print each as a line of JSON")
    parser.add_argument("--players", default="2", metavar="N", help=f"1 to {MOST_PLAYERS} (default: 2)")
    parser.add_argument(
        "--plays",
        metavar="N|all",
        help=f"1 to {MOST_PLAYS} each, or all for the whole board (default: 20; classic only)",
    )
    parser.add_argument(
        "--dice",
        metavar="3,6,1",
        help="the faces, in order, two to a throw in family; --seed then has no part",
    )
    parser.add_argument("--seed", metavar="S", help="any text; the same seed gives the same match")


def run(args: argparse.Namespace) -> int:
    players = _number(args.players, MOST_PLAYERS, "--players must be a number from 1 to {most}")
    seats = tuple(Seat(name, "") for name in "ABCDEF"[:players])
    setup = Setup(GAME, seats, _options(args).stored())
    if args.matches is None:
        state = _play(
            setup, SealedDice(_seal(args.seed)) if args.dice is None else _listed(args.dice, args.format)
        )
        print(json.dumps(_as_json(state)) if args.json else _as_text(state))
        return 0
    if args.dice is not None:
        raise BadInput("--dice is for one match, so it cannot go with --matches. Use --seed.")
    for number in range(_number(args.matches, _MOST_MATCHES, "--matches must be a number from 1 to {most}")):
        seed = None if args.seed is None else f"{args.seed}:{number}"
        print(json.dumps(_as_json(_play_unrecorded(setup, _seal(seed)))))
    return 0


def _options(args: argparse.Namespace) -> CricketOptions:
    if args.format == Format.FAMILY:
        if args.plays not in (None, str(family.PLAYS)):
            raise BadInput(f"--plays is for classic. A family match is always {family.PLAYS} plays each.")
        return CricketOptions.family()
    if args.plays is None:
        return CricketOptions()
    if args.plays == WHOLE_BOARD:
        return CricketOptions(plays=WHOLE_BOARD)
    return CricketOptions(
        plays=_number(args.plays, MOST_PLAYS, "--plays must be 'all' or a number from 1 to {most}")
    )


def _play(setup: Setup, dice: DiceSource) -> CricketState:
    referee = Referee(RULES, Match((Record(setup),)), dice=dice)
    play_out(referee)
    return cricket(referee.state)


def _play_unrecorded(setup: Setup, seal: Seal) -> CricketState:
    """The same match as the referee would run, in half the time."""
    state = RULES.start(setup)
    while isinstance(due := state.chance, Throw):
        state = state.after(throw_action(seal.throw(state.throws + 1, due.dice)))
        state = state.after(drain(RULES.decide(state, STAND_IN.level)))
    return state


def _number(text: str, most: int, complaint: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= most):
        raise BadInput(f"{complaint.format(most=most)}, not '{text[:20]}'.")
    return int(text)


def _seal(seed: str | None) -> Seal:
    return Seal.fresh() if seed is None else seal_from(seed)


def _listed(given: str, format_name: str) -> DiceSource:
    """A face that is left over, with none to pair it, is not used."""
    complaint = "--dice takes faces from 1 to {most} with commas between"
    faces = [_number(face, 6, complaint) for face in given.split(",")] if given.strip() else []
    dice = 2 if format_name == Format.FAMILY else 1
    return ListedDice(*(throw_action(faces[n : n + dice]) for n in range(0, len(faces) - dice + 1, dice)))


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
