"""Who each of the regulars is, and what they say."""

from typing import NamedTuple

from game.core.message import Message
from game.core.regulars import BISCUIT, HUMBUG, PUDDLE, RUSSET, TAWNY


class Manner(NamedTuple):
    who: Message
    greeting: Message
    on_winning: tuple[Message, ...]
    on_losing: tuple[Message, ...]


# Translators: five animals who play for the computer. Keep each one's manner, and change a joke if need be.
MANNERS = {
    PUDDLE: Manner(
        Message("The youngest member. Keen, and usually out for a duck."),
        Message("Which way round do we go again?"),
        (
            Message("Did I win? I did! Somebody tell my mum!"),
            Message("I had my eyes shut for most of that."),
            Message("I was only moving the ones I liked."),
        ),
        (
            Message("That was brilliant. Again! Again!"),
            Message("I came second! That’s nearly first."),
            Message("When I grow up I want to throw like you."),
        ),
    ),
    BISCUIT: Manner(
        Message("Does the teas. Plays for the company."),
        Message("Sit down, there’s cake. Shall I fetch the dice?"),
        (
            Message("Oh! Was that me? Have the last scone."),
            Message("Pure luck. Please don’t look at my tail."),
            Message("Best game ever. So was the last one."),
        ),
        (
            Message("Well played! I’ll put the kettle on."),
            Message("I was doing so well until I saw that squirrel."),
            Message("You throw, I fetch. What a team!"),
        ),
    ),
    HUMBUG: Manner(
        Message("Keeps the ground. Slow, sound and hard to shift."),
        Message("Wipe your feet. I’ve just rolled that."),
        (
            Message("Nothing fancy. Never is."),
            Message("Forty years on this ground. I know every bump."),
            Message("There. Now I can get back to my moles."),
        ),
        (
            Message("Hmph. Not bad. Don’t let it get about."),
            Message("The pitch was damp. I did say."),
            Message("You may walk on the grass. Once."),
        ),
    ),
    RUSSET: Manner(
        Message("The club captain. All charm, and misses nothing."),
        Message("Just a friendly, of course. I hardly ever play."),
        (
            Message("Frightfully sorry. It keeps happening."),
            Message("You left the gate open, so I strolled in."),
            Message("So close! I almost had to try."),
        ),
        (
            Message("Outfoxed. Me! I shall need to sit down."),
            Message("Splendid. I never wanted that one anyway."),
            Message("Have you ever thought of playing on my side?"),
        ),
    ),
    TAWNY: Manner(
        Message("The scorer. Has seen every game, and forgotten none."),
        Message("Take your time. I have all night."),
        (
            Message("As I thought. I had it pencilled in."),
            Message("The dice were even-handed. I counted."),
            Message("There was a moment when it was yours. Look for it."),
        ),
        (
            Message("Well, well. I shall write this one in ink."),
            Message("A rare bird, a win like that."),
            Message("I blinked. I am told that it happens."),
        ),
    ),
}
