"""The kinds of aid, for the code that still imports them from here."""

from game.core.aids import AidKind

HINT, RETRY, AUTO = AidKind.HINT, AidKind.RETRY, AidKind.AUTO
