"""Each reason for a play as a sentence, and the line that teaches its term.

No sentence says "you", so each is as true of the opponent's move in a review as of the reader's own.
"""

from typing import NamedTuple

from game.backgammon.tutor.reasons import Fault, Merit, Reason
from game.core.message import Message


class _Said(NamedTuple):
    sentence: Message
    lesson: Message | None
    """Tells a beginner what the term means, or why it matters."""
    of_one: Message | None = None
    """In place of `sentence`, when the reason's number is 1."""
    of_none: Message | None = None
    """When its number is 0."""


_SHOT = Message("A shot is one of the 36 rolls that can hit you.")
_BLOT = Message("A blot is a lone checker, which can be hit.")
_HIT = Message("A hit checker starts again, and must enter before any other checker moves.")
_POINT = Message("Two checkers hold a point: it blocks your opponent and is safe for you.")
_ANCHOR = Message("An anchor is a point of yours on the far side: a safe place to wait and to land.")
_ESCAPE = Message("Back checkers should leave before a wall is built in front of them.")
_GAMMON = Message("A gammon, when the loser has borne nothing off, counts double.")

# Translators: `play` starts each of these. It is "The best play", "Your play", "It", or a play such as 13/7.
_SAID: dict[Merit | Fault, _Said] = {
    Merit.WINS_THE_GAME: _Said(Message("{play} wins the game."), None),
    Merit.FEWER_SHOTS: _Said(
        Message("{play} leaves {number} shots instead of {instead}."),
        _SHOT,
        Message("{play} leaves 1 shot instead of {instead}."),
        Message("{play} leaves no shots instead of {instead}."),
    ),
    Merit.FEWER_SHOTS_IN_FRONT: _Said(
        Message("{play} leaves {number} shots instead of {instead} (the far home board aside)."),
        _SHOT,
        Message("{play} leaves 1 shot instead of {instead} (the far home board aside)."),
        Message("{play} leaves no shots instead of {instead} (the far home board aside)."),
    ),
    Merit.SAFER_NEXT_TURN: _Said(
        Message("{play} leaves {number} rolls that would force a blot next turn instead of {instead}."),
        _BLOT,
        Message("{play} leaves 1 roll that would force a blot next turn instead of {instead}."),
        Message("{play} leaves no rolls that would force a blot next turn instead of {instead}."),
    ),
    Merit.FEWER_BLOTS: _Said(
        Message("{play} leaves {number} blots instead of {instead}."),
        _BLOT,
        Message("{play} leaves 1 blot instead of {instead}."),
    ),
    Merit.HITS: _Said(Message("{play} hits on the {point} point."), _HIT),
    Merit.HITS_MORE: _Said(Message("{play} hits {number} checkers instead of {instead}."), _HIT),
    Merit.SENDS_BACK: _Said(
        Message("{play} sends the opponent back {number} pips instead of {instead}."),
        Message("A pip is one step of the race home."),
    ),
    Merit.MAKES_POINT: _Said(Message("{play} makes the {point} point."), _POINT),
    Merit.MAKES_ANCHOR: _Said(Message("{play} makes an anchor on the {point} point."), _ANCHOR),
    Merit.LONGER_PRIME: _Said(
        Message("{play} holds {number} points in a row instead of {instead}."),
        Message("Points in a row make a wall that is hard to jump."),
    ),
    Merit.SHUTS_OUT: _Said(
        Message("{play} keeps the opponent on the bar with {number} rolls in 36 instead of {instead}."),
        Message("From the bar, nothing else can move until the checker is in."),
        Message("{play} keeps the opponent on the bar with 1 roll in 36 instead of {instead}."),
    ),
    Merit.RUNS: _Said(
        Message("{play} runs {number} back checkers."), _ESCAPE, Message("{play} runs a back checker.")
    ),
    Merit.ESCAPES: _Said(
        Message("{play} gets the last back checkers out."),
        _ESCAPE,
        Message("{play} gets the last back checker out."),
    ),
    Merit.SPLITS: _Said(
        Message("{play} splits the back checkers."),
        Message("From two points, more rolls make an anchor or hit."),
    ),
    Merit.STEPS_UP: _Said(
        Message("{play} moves the last checker up from the {point} point."),
        Message("The further up it stands, the harder it is to trap."),
    ),
    Merit.RACES_AHEAD: _Said(
        Message("{play} turns the game into a race, {number} pips ahead."),
        Message("Ahead in the race, you have nothing to gain from a fight."),
        Message("{play} turns the game into a race, 1 pip ahead."),
    ),
    Merit.SLOTS: _Said(
        Message("{play} starts the {point} point."),
        Message("One checker there now, and a second can make the point next turn."),
    ),
    Merit.BUILDERS: _Said(
        Message("{play} aims {number} builders at the {point} point instead of {instead}."),
        Message("A builder is a spare checker, ready to make a point."),
    ),
    Merit.CLEARS: _Said(
        Message("{play} clears the {point} point."), Message("The last point is the hardest to leave safely.")
    ),
    Merit.BEARS_OFF: _Said(
        Message("{play} bears off {number} checkers instead of {instead}."),
        Message("Each checker off is one fewer to roll for."),
        Message("{play} bears off a checker."),
    ),
    Merit.COMES_HOME: _Said(
        Message("{play} brings {number} checkers home instead of {instead}."),
        Message("Bearing off starts only when every checker is home."),
        Message("{play} brings a checker home."),
    ),
    Merit.WASTES_LESS: _Said(
        Message("{play} leaves {number} pips to get everybody home instead of {instead}."),
        Message("Pips spent inside your home bring the others no closer."),
        Message("{play} leaves 1 pip to get everybody home instead of {instead}."),
    ),
    Merit.FILLS_GAP: _Said(
        Message("{play} fills the gap on the {point} point."),
        Message("A die that names an empty point may bear nothing off."),
    ),
    Merit.MORE_WINS: _Said(Message("{play} wins {number}% more games."), None),
    Merit.MORE_GAMMONS: _Said(Message("{play} wins {number}% more gammons."), _GAMMON),
    Fault.LOOSE_HIT: _Said(
        Message("{play} hits on the {point} point and leaves that checker alone."),
        Message("A lone checker in your home can be hit back from the bar."),
    ),
    Fault.GIVES_UP_POINT: _Said(Message("{play} gives up the {point} point."), _POINT),
    Fault.GIVES_UP_ANCHOR: _Said(Message("{play} gives up the anchor on the {point} point."), _ANCHOR),
    Fault.RACES_BEHIND: _Said(
        Message("{play} turns the game into a race, {number} pips behind."),
        Message("Behind in the race, your best hope is often a hit."),
        Message("{play} turns the game into a race, 1 pip behind."),
    ),
    Fault.BURIES: _Said(
        Message("{play} buries {number} checkers on the {point} point."),
        Message("Checkers never go backwards, so one that deep has little left to do."),
        Message("{play} buries a checker on the {point} point."),
    ),
    Fault.STACKS: _Said(
        Message("{play} piles {number} checkers on the {point} point."),
        Message("Two checkers hold a point. The rest are more use elsewhere."),
    ),
    Fault.LOSES_GAMMONS: _Said(Message("{play} loses {number}% more gammons."), _GAMMON),
}


def sentence_for(reason: Reason, play: str) -> str:
    """`play` names the play that the reason speaks of."""
    said = _SAID[reason.why]
    sentence = {0: said.of_none, 1: said.of_one}.get(reason.number) or said.sentence
    return sentence(play=play, number=reason.number, instead=reason.instead, point=reason.point)


def lesson_for(reason: Reason) -> str:
    """Empty if it uses no term."""
    lesson = _SAID[reason.why].lesson
    return lesson() if lesson else ""
