"""What a seat is called until somebody takes it: "Player 2", "Computer"."""

from game.core.message import ENGLISH, say, speaking, spoken_language


def usual_name(number: int, *, person: bool) -> str:
    if person:
        return say("Player {number}", number=number)
    return say("Computer") if number == 1 else say("Computer {number}", number=number)


def is_usual(name: str) -> bool:
    """Whether it is a seat's number and no name, in this language or in English."""
    number = int("".join(filter(str.isdecimal, name))[:3] or 1)
    for language in (spoken_language(), ENGLISH):
        with speaking(language):
            if name in (say("Player"), usual_name(number, person=True), usual_name(number, person=False)):
                return True
    return False
