"""Errors whose message is written for the player."""


class BadInput(ValueError):
    """Something given to the game cannot be used. The message is one line that names the cause."""


class IllegalAction(BadInput):
    """The rules do not allow this action now."""
