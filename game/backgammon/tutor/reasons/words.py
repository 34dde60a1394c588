"""Each reason for a play as a sentence, and the line that teaches its term.

No sentence says "you", so each is as true of the opponent's move in a review as of the reader's own.
"""

from typing import NamedTuple

from game.backgammon.tutor.reasons.chances import Edge, Gain
from game.backgammon.tutor.reasons.facts import Fault, Lure, Merit, Reason
from game.core.message import Message, listed, percent


class _Said(NamedTuple):
    sentence: Message
    lesson: Message | None = None
    """Tells a beginner what the term means, or why it matters."""
    of_one: Message | None = None
    """In place of `sentence`, when the reason's number is 1."""
    of_none: Message | None = None
    """When its number is 0."""
    alone: Message | None = None
    """When its number is above 1, and the other play's is 0."""
    of_several: Message | None = None
    """When it names more than one point."""


_SHOT = Message("A shot is one of the 36 rolls that can hit you.")
_BLOT = Message("A blot is a lone checker, which can be hit.")
_HIT = Message("A hit checker starts again, and must enter before any other checker moves.")
_POINT = Message("Two checkers hold a point: it blocks your opponent and is safe for you.")
_ANCHOR = Message("An anchor is a point of yours on the far side: a safe place to wait and to land.")
_ESCAPE = Message("Back checkers should leave before a wall is built in front of them.")
_BEHIND = Message("Behind in the race, your best hope is often a hit.")
_SPARE = Message("Two checkers hold a point. The rest are spares, free to make other points.")
_CLEAR = Message("The last point is the hardest to leave safely, and it often gets harder.")
_GAMMON = Message("A gammon, when the loser has borne nothing off, counts twice.")

# Translators: `play` starts each of these. It is "The best play", "Your play", "It", or a play such as 13/7.
_SAID: dict[Merit | Fault | Lure | Gain, _Said] = {
    Merit.WINS_THE_GAME: _Said(Message("{play} wins the game.")),
    Merit.HITS: _Said(Message("{play} hits on the {point} point."), _HIT),
    Merit.HITS_MORE: _Said(
        Message("{play} hits {number} checkers instead of {instead}."),
        _HIT,
        alone=Message("{play} hits {number} checkers."),
    ),
    Merit.SENDS_BACK: _Said(
        Message("{play} makes the bigger hit, which costs the opponent {number} pips instead of {instead}."),
        Message("A pip is one step of the race home."),
    ),
    Merit.SHUTS_OUT: _Said(
        Message("{play} is harder to enter against: {number} rolls in 36 fail, not {instead}."),
        Message("From the bar, nothing else can move until the checker is in."),
        Message("{play} is harder to enter against: 1 roll in 36 fails."),
    ),
    Merit.FEWER_SHOTS: _Said(
        Message("{play} leaves {number} shots instead of {instead}."),
        _SHOT,
        Message("{play} leaves 1 shot instead of {instead}."),
    ),
    Merit.FEWER_SHOTS_IN_FRONT: _Said(
        Message("{play} leaves {number} shots instead of {instead} at blots outside the opponent’s home."),
        _SHOT,
        Message("{play} leaves 1 shot instead of {instead} at blots outside the opponent’s home."),
    ),
    Merit.FEWER_BLOTS: _Said(
        Message("{play} leaves {number} blots instead of {instead}."),
        _BLOT,
        Message("{play} leaves 1 blot instead of {instead}."),
    ),
    Merit.SAFER_NEXT_TURN: _Said(
        Message("{play} is safer next turn: {number} rolls in 36 would force a blot, not {instead}."),
        _BLOT,
        Message("{play} is safer next turn: 1 roll in 36 would force a blot, not {instead}."),
        Message("{play} is safer next turn: no roll would force a blot, instead of {instead} in 36."),
    ),
    Merit.MAKES_POINT: _Said(
        Message("{play} makes the {point} point."),
        _POINT,
        of_several=Message("{play} makes the {point} points."),
    ),
    Merit.BUILDS_BOARD: _Said(
        Message("{play} makes the {point} point, to hold a checker that is hit later."),
        Message("A hit wins the game only if your home board can keep the checker in."),
    ),
    Merit.LONGER_WALL: _Said(
        Message("{play} holds {number} points in a row instead of {instead}."),
        Message("Points in a row make a wall, or prime, that is hard to jump."),
    ),
    Merit.SLOTS: _Said(
        Message("{play} starts the {point} point."),
        Message("One checker there now, and a second can make the point next turn."),
    ),
    Merit.BUILDERS: _Said(
        Message("{play} aims builders at the {point} point from {number} places instead of {instead}."),
        Message("A builder is a spare checker, ready to make a point."),
        alone=Message("{play} aims builders at the {point} point from {number} places."),
    ),
    Merit.UNSTACKS: _Said(Message("{play} moves a spare from the tall stack on the {point} point."), _SPARE),
    Merit.CLEARS: _Said(Message("{play} clears the {point} point."), _CLEAR),
    Merit.STARTS_TO_CLEAR: _Said(Message("{play} starts to clear the {point} point now."), _CLEAR),
    Merit.MAKES_ANCHOR: _Said(Message("{play} makes an anchor on the {point} point."), _ANCHOR),
    Merit.RUNS: _Said(
        Message("{play} gets {number} checkers out of the opponent’s home."),
        _ESCAPE,
        Message("{play} gets a checker out of the opponent’s home."),
    ),
    Merit.ESCAPES: _Said(
        Message("{play} gets the last {number} checkers out of the opponent’s home."),
        _ESCAPE,
        Message("{play} gets the last checker out of the opponent’s home."),
    ),
    Merit.SPLITS: _Said(
        Message("{play} splits the back checkers."),
        Message("From two points, more rolls make an anchor or hit."),
    ),
    Merit.STEPS_UP: _Said(
        Message("{play} has its last checker up on the {point} point, not back on the {instead}."),
        Message("The further up a back checker stands, the harder it is to trap."),
    ),
    Merit.REACHES_EDGE: _Said(
        Message("{play} steps up to the {point} point, at the edge of a wall of {number}."),
        Message("A checker right behind a wall has the most ways to jump it."),
    ),
    Merit.FIGHTS_FOR_BAR_POINT: _Said(
        Message("{play} comes up to the {point} point, to fight for it."),
        Message("From there a back checker can make an anchor or run, and a hit costs it little."),
    ),
    Merit.STAYS_BACK: _Said(
        Message("{play} stays back on the {point} point for a shot, being {number} pips behind."), _BEHIND
    ),
    Merit.RACES_AHEAD: _Said(
        Message("{play} turns the game into a race, {number} pips ahead."),
        Message("Ahead in the race, you have nothing to gain from a fight."),
        Message("{play} turns the game into a race, 1 pip ahead."),
    ),
    Merit.BEARS_OFF: _Said(
        Message("{play} bears off {number} checkers instead of {instead}."),
        Message("Each checker off is one fewer to roll for."),
        Message("{play} bears off a checker."),
        alone=Message("{play} bears off {number} checkers."),
    ),
    Merit.COMES_HOME: _Said(
        Message("{play} brings {number} checkers home instead of {instead}."),
        Message("Bearing off starts only when every checker is home."),
        Message("{play} brings a checker home."),
        alone=Message("{play} brings {number} checkers home."),
    ),
    Merit.CROSSES: _Said(
        Message("{play} makes {number} crossovers instead of {instead}."),
        Message("A crossover brings a checker into the next quarter of the board. Each costs a die."),
        Message("{play} makes a crossover."),
        alone=Message("{play} makes {number} crossovers."),
    ),
    Merit.WASTES_LESS: _Said(
        Message("{play} leaves {number} pips to bring every checker home, instead of {instead}."),
        Message("Pips spent inside your home bring the others no closer."),
        Message("{play} leaves 1 pip to bring every checker home, instead of {instead}."),
    ),
    Merit.FILLS_GAP: _Said(
        Message("{play} fills the gap on the {point} point."),
        Message("A die that names an empty point may bear nothing off."),
    ),
    Merit.THREATENS: _Said(
        Message("{play} aims {number} rolls in 36 at the opponent’s blots instead of {instead}."),
        Message("A player on the bar may get no chance to make other blots safe."),
        alone=Message("{play} aims {number} rolls in 36 at the opponent’s blots."),
    ),
    Merit.STARTS_ANCHOR: _Said(
        Message("{play} has a checker on the {point} point, where another can join it for an anchor."),
        _ANCHOR,
    ),
    Merit.COVERS: _Said(Message("{play} covers the blot on the {point} point."), _POINT),
    Merit.GUARDS: _Said(
        Message("{play} keeps a guard back on the {point} point."),
        Message("If your opponent runs from your home, a checker far back has the most chances to hit."),
    ),
    Fault.LEAVES_BLOT: _Said(
        Message("{play} leaves a blot on the {point} point, which {number} rolls in 36 hit."),
        _BLOT,
        Message("{play} leaves a blot on the {point} point, which 1 roll in 36 hits."),
    ),
    Fault.LEAVES_BLOTS: _Said(
        Message("{play} leaves blots on the {point} points, and {number} rolls in 36 hit one."),
        _BLOT,
        Message("{play} leaves blots on the {point} points, and 1 roll in 36 hits one."),
    ),
    Fault.LOOSE_HIT: _Said(
        Message("{play} hits on the {point} point, but leaves a blot there."),
        Message("A lone checker in your home can be hit back from the bar."),
    ),
    Fault.UNDER_ATTACK: _Said(
        Message("{play} puts a blot on the {point} point, where spares from {number} places can attack it."),
        Message("Your opponent wants that point, and will gladly hit you to get it."),
    ),
    Fault.GIVES_UP_POINT: _Said(
        Message("{play} gives up the {point} point."),
        _POINT,
        of_several=Message("{play} gives up the {point} points."),
    ),
    Fault.GIVES_UP_ANCHOR: _Said(Message("{play} gives up the anchor on the {point} point."), _ANCHOR),
    Fault.BURIES: _Said(
        Message("{play} buries {number} checkers on the {point} point."),
        Message("Checkers never go backwards, so one that deep has little left to do."),
        Message("{play} buries a checker on the {point} point."),
    ),
    Fault.STACKS: _Said(Message("{play} piles {number} checkers on the {point} point."), _SPARE),
    Fault.STRIPS: _Said(Message("{play} leaves no spare checker on the {point} point."), _SPARE),
    Fault.RACES_BEHIND: _Said(
        Message("{play} turns the game into a race, {number} pips behind."),
        _BEHIND,
        Message("{play} turns the game into a race, 1 pip behind."),
    ),
    Fault.LOW_SPARE: _Said(
        Message("{play} moves a spare down to the {point} point, where it has little left to do."), _SPARE
    ),
    Lure.HITS: _Said(Message("{play} does hit, but that matters less here.")),
    Lure.IS_SAFER: _Said(Message("{play} leaves fewer shots, but that matters less here.")),
    Lure.MAKES_POINT: _Said(Message("{play} does make the {point} point, but that matters less here.")),
    Gain.MORE_WINS: _Said(Message("{play} wins {chance} of games instead of {instead}.")),
    Gain.MORE_GAMMONS: _Said(
        Message("{play} wins a gammon in {chance} of games instead of {instead}."), _GAMMON
    ),
    Gain.FEWER_GAMMONS_LOST: _Said(
        Message("{play} loses a gammon in {chance} of games instead of {instead}."), _GAMMON
    ),
    Gain.FEWER_BACKGAMMONS_LOST: _Said(
        Message("{play} loses a backgammon in {chance} of games instead of {instead}."),
        Message("A backgammon is a gammon with a checker still right at the back. It counts triple."),
    ),
}


def sentence_for(reason: Reason | Edge, play: str) -> str:
    """`play` names the play that the reason speaks of."""
    if isinstance(reason, Edge):
        # Whole percentages would overstate a small difference, or hide it, or claim a certainty.
        low, high = sorted((reason.chance, reason.instead))
        places = 0 if high - low >= 0.02 and low > 0.01 and high < 0.99 else 1
        chance, instead = percent(reason.chance, places), percent(reason.instead, places)
        return _SAID[reason.gain].sentence(play=play, chance=chance, instead=instead)
    said = _SAID[reason.why]
    special = {0: said.of_none, 1: said.of_one}.get(reason.number, None if reason.instead else said.alone)
    if reason.points[1:] and said.of_several:
        special = said.of_several
    point = listed([str(point) for point in reason.points])
    return (special or said.sentence)(play=play, number=reason.number, instead=reason.instead, point=point)


def lesson_for(reason: Reason | Edge) -> str:
    """Empty if it uses no term."""
    lesson = _SAID[reason.gain if isinstance(reason, Edge) else reason.why].lesson
    return lesson() if lesson else ""
