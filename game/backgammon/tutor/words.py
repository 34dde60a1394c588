"""The tutor's small change of words and figures."""

import re
from collections.abc import Sequence
from itertools import groupby

from game.backgammon.rules.board import flip, pip_count
from game.backgammon.rules.position import Position
from game.core.english import counted, listed

# One line for each kind of reason, which tells a beginner what the term means or why it matters.
LESSONS = {
    "shots": "A shot is one of the 36 rolls that can hit you.",
    "next turn": "A blot is a lone checker, which can be hit.",
    "blots": "A blot is a lone checker, which can be hit.",
    "hits": "A hit checker starts again, and must enter before any other checker moves.",
    "sends back": "A pip is one step of the race home.",
    "loose hit": "A lone checker in your home can be hit back from the bar.",
    "point": "Two checkers hold a point: it blocks your opponent and is safe for you.",
    "anchor": "An anchor is a point of yours on the far side: a safe place to wait and to land.",
    "prime": "Points in a row make a wall that is hard to jump.",
    "shuts out": "From the bar, nothing else can move until the checker is in.",
    "escapes": "Back checkers should leave before a wall is built in front of them.",
    "splits": "From two points, more rolls make an anchor or hit.",
    "steps up": "The further up it stands, the harder it is to trap.",
    "race": "Ahead in the race, you have nothing to gain from a fight.",
    "stays": "Behind in the race, your best hope is often a hit.",
    "buries": "Checkers never go backwards, so one that deep has little left to do.",
    "stacks": "Two checkers hold a point. The rest are more use elsewhere.",
    "slots": "One checker there now, and a second can make the point next turn.",
    "builders": "A builder is a spare checker, ready to make a point.",
    "clears": "The last point is the hardest to leave safely.",
    "bears off": "Each checker off is one fewer to roll for.",
    "comes home": "Bearing off starts only when every checker is home.",
    "wastes": "Pips spent inside your home bring the others no closer.",
    "gap": "A die that names an empty point may bear nothing off.",
    "gammons": "A gammon, when the loser has borne nothing off, counts double.",
    "double": "After a double, your opponent must play on for twice the stake, or give up the game.",
    "answer": "Take, and you play on for twice the stake, with the cube yours. Drop, and this game is lost.",
}


def point_name(point: int) -> str:
    return "your midpoint" if point == 13 else f"your {point} point"


def deeds(parts: Sequence[str]) -> str:
    """Like `listed`, but a verb is not said twice running: "wins 2% more games and 1% more gammons"."""
    merged = []
    for verb, group in groupby(parts, lambda part: part.partition(" ")[0]):
        merged.append(verb + " and".join(part.removeprefix(verb) for part in group))
    return listed(parts) if len(merged) == len(parts) else ", and ".join(merged)


def percent(chance: float) -> str:
    """A whole percentage, which is 0 or 100 only for a certainty."""
    whole = round(100 * chance)
    if whole in (0, 100) and 0.00005 < chance < 0.99995:
        return "under 1%" if whole == 0 else "over 99%"
    return f"{whole}%"


def signed(value: float, places: int = 3) -> str:
    """With a true minus sign, and no sign on a zero."""
    digits = f"{abs(value):.{places}f}"
    return digits if not float(digits) else ("+" if value > 0 else "−") + digits


def in_third_person(sentence: str) -> str:
    """The tutor's sentences use "you" as an object only after "cost" and "gives"."""
    sentence = re.sub(r"\b(cost|gives) you\b", r"\1 them", sentence)
    swaps = {"you": "they", "You": "They", "your": "their", "Your": "Their"}
    return re.sub(r"\b[Yy]our?\b", lambda found: swaps[found[0]], sentence)


def dice_name(position: Position) -> str:
    """ "6-5", or nothing before the throw."""
    return f"{max(position.dice)}-{min(position.dice)}" if position.dice else ""


def question(position: Position) -> str:
    if position.dice:
        return f"How would you play {dice_name(position)}?"
    if position.doubled:
        return "You are doubled. Take or drop?"
    return "Should you double?" if position.may_double else "Who is ahead?"


def stakes_line(position: Position) -> str:
    """The score has the points of the player who must choose first."""
    if not position.length:
        return "Classic game" if position.max_cube == 1 else "Money game" + ", Jacoby" * position.jacoby
    own, other = position.score[:: -1 if position.doubled else 1]
    standing = "Tied" if own == other else "Leading" if own > other else "Trailing"
    late = position.length - 1 in position.score and own != other
    note = ", Crawford" if position.crawford else ", post-Crawford" * late
    return f"{standing} {own}–{other}, match to {position.length}{note}"


def in_time(seconds: float) -> str:
    """ "in 10 minutes", "tomorrow", "in 3 days"."""
    minutes = max(1, round(seconds / 60))
    if minutes < 60:
        return f"in {counted(minutes, 'minute')}"
    if minutes < 18 * 60:
        return f"in {counted(round(minutes / 60), 'hour')}"
    days = round(minutes / (24 * 60))
    return "tomorrow" if days == 1 else f"in {days} days"


def pips_line(position: Position) -> str:
    """Spoken to the player who must choose."""
    own, other = (pip_count(position.board), pip_count(flip(position.board)))[
        :: -1 if position.doubled else 1
    ]
    return f"Pips: you {own}, your opponent {other}."
