"""The people who play on this device, and the face or crest that each has picked. It is one note."""

from collections.abc import Mapping

from game.store.notes import Notes

_NOTE = "people"
OFF_THE_LIST = ""
"""In place of a face. It is kept, so that history does not put the name back."""


def picked_faces(notes: Notes) -> dict[str, str]:
    return {name: face for name, face in _entries(notes).items() if isinstance(face, str)}


def pick_face(notes: Notes, name: str, face: str) -> None:
    notes.write(_NOTE, {**_entries(notes), name: face})


def forget_person(notes: Notes, name: str) -> None:
    if name in (entries := _entries(notes)):
        notes.write(_NOTE, {other: face for other, face in entries.items() if other != name})


def rename_person(notes: Notes, old: str, new: str) -> None:
    """Somebody who has the new name already keeps their own face."""
    if old in (entries := dict(_entries(notes))):
        face = entries.pop(old)
        notes.write(_NOTE, {**entries, new: entries.get(new) or face})


def _entries(notes: Notes) -> Mapping[str, object]:
    note = notes.read(_NOTE)
    return note if isinstance(note, dict) else {}
