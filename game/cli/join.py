"""`join`: seat the computer at the table of a code."""

import argparse
import time

from game.catalog import RULES
from game.cli import distant
from game.core.errors import BadInput
from game.distant import words
from game.distant.invitation import Invitation
from game.distant.keys import Identity
from game.distant.lobby import Joining, JoinStage
from game.distant.relays import named_by


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="+", metavar="CODE", help="in any case or spacing, or as a link")
    distant.arguments(parser)


def run(args: argparse.Namespace) -> int:
    invitation, me = Invitation.read(" ".join(args.code)), Identity.fresh()
    distant.sitter(args, *RULES)
    relays = distant.relays(args)
    # One relay may go by several addresses, so the only one given is believed.
    choices = relays if args.relay and len(relays) == 1 else named_by(invitation, relays)
    link = distant.dial(choices, invitation.secret).link
    joining = Joining(link, me, RULES, invitation, time.monotonic)

    def poll() -> None:
        joining.poll()
        if refusal := words.refusal(joining):
            raise BadInput(refusal)

    distant.until(lambda: joining.plan, poll)
    assert joining.plan
    joining.sit([distant.sitter(args, joining.plan.setup.game)], aids=False)
    distant.until(lambda: joining.stage is JoinStage.STARTED, poll)
    return distant.play(args, link, me, joining.plan)
