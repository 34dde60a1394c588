"""Opens Dice Pavilion, or runs one of its commands: `python main.py --help` lists them."""

import sys

if __name__ == "__main__":
    # In the browser the arguments are the runtime's, not a player's.
    if sys.argv[1:] and sys.platform != "emscripten":
        import game.cli

        sys.exit(game.cli.main(sys.argv[1:]))

    import asyncio

    import game.launch

    asyncio.run(game.launch.play())  # Keep this last: in the browser it returns at once.
