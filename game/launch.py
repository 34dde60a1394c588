"""The way in, for `main.py` and for the installed `dice-pavilion` command."""

import os
import sys

from game.host.errors import NoDisplay


async def play() -> None:
    """Open the game, and return when the player closes it."""
    # pygame greets when it is first imported, so this comes before anything that draws.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from game import app
    except ModuleNotFoundError as error:
        if error.name != "pygame":
            raise
        sys.exit("The game needs pygame-ce. Run ./build.sh play, or install it with: pip install .")
    try:
        await app.run()
    except NoDisplay as error:
        print(
            f"The game cannot open its window: {error}. Its commands need none: try --help.", file=sys.stderr
        )
        sys.exit(2)


def main() -> int:
    """With arguments, run a command; without, open the game."""
    if sys.argv[1:]:
        from game import cli

        return cli.main(sys.argv[1:])

    import asyncio

    asyncio.run(play())
    return 0
