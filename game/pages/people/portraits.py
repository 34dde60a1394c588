"""Which face goes with a name or a seat."""

from collections.abc import Iterable

from game.core.regulars import regular_in
from game.core.state import Seat
from game.store.notes import Notes
from game.store.people import pick_face, picked_faces
from game.ui.pieces.faces import CRESTS, FACES, drawing_and_tone

_GIVEN_CRESTS = CRESTS[:7]
"""For those who have picked nothing. The rest are like emblems of parties and faiths, so must be chosen."""


class Portraits:
    """As they were when it was made, so that painting reads no storage."""

    def __init__(self, notes: Notes) -> None:
        self._picked = picked_faces(notes)

    def of_person(self, name: str) -> str:
        face = self._picked.get(name, "")
        if drawing_and_tone(face)[0] in (*FACES, *CRESTS):
            return face
        return _crest_for(name)

    def for_newcomer(self, others: Iterable[str]) -> str:
        """The crest that the fewest of them have."""
        taken = [self.of_person(name) for name in others]
        return min(_GIVEN_CRESTS, key=taken.count)

    def of(self, seat: Seat) -> str:
        if regular := regular_in(seat):
            return regular.face
        return _crest_for(seat.name) if seat.elsewhere else self.of_person(seat.name)


def _crest_for(name: str) -> str:
    return _GIVEN_CRESTS[sum(map(ord, name)) % len(_GIVEN_CRESTS)]


def keep_face(notes: Notes, name: str) -> None:
    """Before a rename: a crest that was never picked follows from the name, and would change with it."""
    if name not in picked_faces(notes):
        pick_face(notes, name, Portraits(notes).of_person(name))
