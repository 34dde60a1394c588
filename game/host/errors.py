"""What can keep the game from starting. It needs no pygame, so that `launch` can catch it."""


class NoDisplay(Exception):
    """There is no screen to open a window on."""
