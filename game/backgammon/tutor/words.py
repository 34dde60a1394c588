"""The tutor's small change of words and figures."""

from game.backgammon.rules.board import flip, pip_count
from game.backgammon.rules.position import Position
from game.core import message
from game.core.message import figure, say, say_count

_MINUS = "−"


def percent(chance: float) -> str:
    """A whole percentage, which is 0 or 100 only for a certainty."""
    whole = round(100 * chance)
    if whole in (0, 100) and 0.00005 < chance < 0.99995:
        return say("under 1%") if whole == 0 else say("over 99%")
    return message.percent(chance)


def signed(value: float, places: int = 3) -> str:
    """With a true minus sign, and no sign on a zero."""
    digits = figure(abs(value), places)
    if not round(value, places):
        return digits
    return f"+{digits}" if value > 0 else f"{_MINUS}{digits}"


def pips_in_words(pips: int) -> str:
    return say_count("{count} pip", "{count} pips", pips)


def dice_name(position: Position) -> str:
    """ "6-5", or nothing before the throw."""
    return f"{max(position.dice)}-{min(position.dice)}" if position.dice else ""


def question(position: Position) -> str:
    if position.dice:
        return say("How would you play {dice}?", dice=dice_name(position))
    if position.doubled:
        return say("You are doubled. Take or drop?")
    return say("Should you double?") if position.may_double else say("Who is ahead?")


def stakes_line(position: Position) -> str:
    """The score has the points of the player who must choose first."""
    if not position.length:
        if not position.has_cube:
            return say("Classic game")
        return say("Money game, Jacoby") if position.jacoby else say("Money game")
    own, other = position.for_decider.score
    if own == other:
        standing = say("Tied {own}–{other}", own=own, other=other)
    elif own > other:
        standing = say("Leading {own}–{other}", own=own, other=other)
    else:
        standing = say("Trailing {own}–{other}", own=own, other=other)
    if position.tavla:
        return say("{standing}, Tavla to {length}", standing=standing, length=position.length)
    if position.crawford:
        return say("{standing}, match to {length}, Crawford", standing=standing, length=position.length)
    if position.length - 1 in position.score and own != other:
        return say("{standing}, match to {length}, post-Crawford", standing=standing, length=position.length)
    return say("{standing}, match to {length}", standing=standing, length=position.length)


def in_time(seconds: float) -> str:
    """ "in 10 minutes", "tomorrow", "in 3 days"."""
    minutes = max(1, round(seconds / 60))
    if minutes < 60:
        return say_count("in {count} minute", "in {count} minutes", minutes)
    if minutes < 18 * 60:
        return say_count("in {count} hour", "in {count} hours", round(minutes / 60))
    days = round(minutes / (24 * 60))
    return say("tomorrow") if days == 1 else say_count("in {count} day", "in {count} days", days)


def pips_line(position: Position, *, own: bool = True) -> str:
    """For the player who must choose, who is the reader unless `own` is false."""
    board = position.for_decider.board
    pips, others = pip_count(board), pip_count(flip(board))
    if own:
        return say("Pips: you {pips}, your opponent {others}.", pips=pips, others=others)
    return say("Pips: they {pips}, their opponent {others}.", pips=pips, others=others)
