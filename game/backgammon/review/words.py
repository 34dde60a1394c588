"""What the desk says about the move on show."""

from game.backgammon.review.work import ReviewWork
from game.backgammon.rules.board import flip, pip_count
from game.backgammon.tutor.advice import Kind, spoken_choice
from game.backgammon.tutor.explain import grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.rating import LUCKY
from game.backgammon.tutor.words import dice_name, signed, stakes_line
from game.core.aids import AidKind
from game.core.message import Message, say
from game.core.names import shown_name

_AIDS = {
    AidKind.HINT: Message("This came after a hint, so it is left out of the PR."),
    AidKind.RETRY: Message("This was the first try, which the tutor stopped. It is the one that counts."),
    AidKind.AUTO: Message("Auto made this play, so it is left out of the PR."),
}


def headline(work: ReviewWork, moment: Moment) -> str:
    name = shown_name(work.seats[moment.seat])
    if moment.kind is Kind.PLAY:
        return say("{name} threw {dice}", name=name, dice=dice_name(moment.position))
    return (
        say("{name} is doubled", name=name)
        if moment.kind is Kind.ANSWER
        else say("{name} may double", name=name)
    )


def standing(work: ReviewWork, moment: Moment) -> str:
    """The turn, the score and the pips, with those of the player who must choose first."""
    board = moment.position.for_decider.board
    pips = say("Pips {own}–{other}", own=pip_count(board), other=pip_count(flip(board)))
    return " · ".join([work.turn_of(moment), stakes_line(moment.position), pips])


def spoken(work: ReviewWork, moment: Moment) -> str:
    parts = [headline(work, moment), spoken_choice(moment.position, moment.action)]
    return " · ".join([*parts, grade(moment.cost)] if moment.is_graded else parts)


def help_taken(aid: AidKind) -> str:
    return _AIDS[aid]()


def luck(moment: Moment, *, numbers: bool) -> str:
    """In words, only of a throw that was worth remarking on."""
    if numbers and moment.kind is Kind.PLAY and moment.finding:
        return say("Luck of the throw: {equity}.", equity=signed(moment.luck, 2))
    if abs(moment.luck) < LUCKY:
        return ""
    return say("A lucky throw.") if moment.luck > 0 else say("An unlucky throw.")
