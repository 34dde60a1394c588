"""What players are told of distant play, on screen and by the commands."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.distant.lobby import Joining, JoinStage
from game.distant.minutes import Foul
from game.distant.packets import VERSION
from game.distant.relays import name_of
from game.distant.updates import Phrase

PHRASES = {
    Phrase.HELLO: Message("Hello!"),
    Phrase.GOOD_LUCK: Message("Good luck!"),
    Phrase.WELL_PLAYED: Message("Well played!"),
    Phrase.OH_NO: Message("Oh no!"),
    Phrase.HOORAY: Message("Hooray!"),
    Phrase.BACK_SOON: Message("Back in a moment."),
    Phrase.THANK_YOU: Message("Thanks for the game!"),
}
FOULS = {
    Foul.BENT_SECRET: Message("{name}: that device sent a dice secret other than the one it had sealed."),
    Foul.EARLY_PEEK: Message("{name}: that device tried to see a throw before choosing to make it."),
    Foul.OUT_OF_TURN: Message("{name}: that device played out of turn."),
    Foul.ILLEGAL: Message("{name}: that device sent a play that the rules do not allow."),
    Foul.REWRITTEN_PAST: Message("{name}: that device has changed, or lost, something that it said before."),
    Foul.DISPUTED_PAST: Message("{name}: that device and another disagree about what has been played."),
}


def unreachable(relays: Sequence[str]) -> str:
    return say("No answer from the relay: {relays}.", relays=", ".join(map(name_of, relays)))


def other_version(version: int) -> str:
    if version > VERSION:
        return say("Your friend has a newer version of the game. Update this one, and try again.")
    return say("Your friend has an older version of the game, and must update it.")


def refusal(joining: Joining) -> str:
    """Why a guest cannot sit down, if it cannot."""
    if joining.other_version is not None and joining.stage is JoinStage.OTHER_VERSION:
        return other_version(joining.other_version)
    if joining.stage is JoinStage.FULL:
        return say("This code has been used: the table has too few seats left.")
    if joining.stage is JoinStage.NO_ANSWER:
        return say("Nobody answers this code. It may be an old one, or your friend’s game is not open.")
    return ""


def replaced() -> str:
    return say("The others have given your seat to the computer, and gone on without you.")
