"""`host`: open a table with the computer in one seat, and print the code for the other."""

import argparse
import json

from game.backgammon.rules import options as backgammon
from game.catalog import RULES
from game.cli import distant
from game.cli.terminal import complain
from game.core.errors import BadInput
from game.core.state import Seat, Setup
from game.cricket.rules.options import CricketOptions
from game.distant import words
from game.distant.invitation import Invitation
from game.distant.keys import Identity
from game.distant.lobby import Hosting, open_plan
from game.distant.plan import plain_name
from game.distant.relays import mark_of, name_of


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=("backgammon", "cricket"), default="backgammon")
    parser.add_argument("--match", type=int, metavar="N", help="backgammon to N points (default: one game)")
    distant.arguments(parser)


def run(args: argparse.Namespace) -> int:
    setup, me = _setup(args), Identity.fresh()
    RULES[setup.game].start(setup)
    dialling = distant.dial(distant.relays(args), Invitation.from_host(me.key, 0).secret)
    invitation = Invitation.from_host(me.key, mark_of(dialling.relay))
    print(json.dumps({"invitation": invitation.code}), flush=True)
    if not args.json:
        complain(f"Waiting at {name_of(dialling.relay)} for somebody to join.")
    plan = open_plan(me, setup, [1], aids=False)
    hosting = Hosting(dialling.link, me, RULES[setup.game], plan, lambda _: None)
    distant.until(lambda: hosting.other_version is not None or not hosting.plan.open_seats, hosting.poll)
    if hosting.other_version is not None:
        complain(words.other_version(hosting.other_version))
    distant.until(lambda: not hosting.plan.open_seats, hosting.poll)
    return distant.play(args, dialling.link, me, hosting.plan)


def _setup(args: argparse.Namespace) -> Setup:
    sitter = distant.sitter(args, args.game)
    if args.game == "backgammon":
        colours, options = ("ivory", "ebony"), backgammon.given(mode=backgammon.CLASSIC)
        if args.match is not None:
            options = backgammon.given(mode=backgammon.MATCH, length=args.match)
    elif args.match is None:
        colours, options = ("red", "blue"), dict(CricketOptions(toss=True).stored())
    else:
        raise BadInput("--match is for backgammon.")
    own = Seat(plain_name(sitter.name) or "Computer", colours[0], sitter.level)
    return Setup(args.game, (own, Seat("Guest", colours[1])), options)
