"""The dice of a game between devices: what each one committed to."""

from game.core.message import Message, listed, say
from game.core.names import shown_name
from game.core.record import Record
from game.core.state import faces_of, lots_of
from game.ui.theme import GAP, STRONG
from game.ui.widgets.column import Column

STEPS = (
    (
        "lock",
        Message("Every device seals a secret"),
        Message("Before the game, each device commits itself to a secret number for every throw."),
    ),
    (
        "dice",
        Message("Opened only for a throw"),
        Message(
            "Once a player has chosen to throw, all show their next secret. Together they make the dice."
        ),
    ),
    (
        "shield",
        Message("Nobody can bend them"),
        Message(
            "No friend and no relay can choose a throw or see it early, while your device keeps its secret."
        ),
    ),
)
_SHOWN = 16


def paint(column: Column, record: Record) -> None:
    seats = record.setup.seats
    draws = sum(bool(faces_of(action) or lots_of(action)) for action in record.actions)
    for share in record.shares:
        with column.canvas.naming(shown_name(seat) for seat in seats):
            column.text(
                listed([shown_name(seat) for at, seat in enumerate(seats) if at in share.seats]), STRONG
            )
        column.space(-GAP)
        if share.anchor:
            # Translators: the anchor is the hash that a device committed to before the game.
            column.note(say("Anchor: {anchor}…", anchor=share.anchor[:_SHOWN]))
        if share.draws < draws:
            column.note(
                say("This seat was given to the computer, from draw {number}.", number=share.draws + 1)
            )
    column.note(say("Every device at the table shows the same anchors, from the first throw on."))
