"""Advice in a beginner's words: what is best, why, and what a mistake gave away."""

from dataclasses import dataclass
from typing import NamedTuple

from game.backgammon.rules.board import has_contact
from game.backgammon.tutor.advice import Advice, Choice, Kind, action_name
from game.backgammon.tutor.cube_reasons import cube_facts
from game.backgammon.tutor.cube_words import cube_lesson, cube_mistake, cube_sentences
from game.backgammon.tutor.reasons.chances import Edge, best_edge
from game.backgammon.tutor.reasons.compare import board_reasons, lure
from game.backgammon.tutor.reasons.facts import Fault, Lure, Merit, Reason
from game.backgammon.tutor.reasons.words import lesson_for, sentence_for
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.core.message import say, say_as
from game.core.thinking import Thinking

MOST_REASONS = 2
"""Of those seen on the board."""
MOST_SENTENCES = 3
SAME = 0.005
"""A cost below this is no more than the engine's own doubt."""


@dataclass(frozen=True)
class Explanation:
    sentences: tuple[str, ...]
    lesson: str = ""
    """What the weightiest reason's term means."""
    of_them: tuple[str, ...] = ()
    """Where the sentences say "you": the same, about another player."""

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def about_them(self) -> "Explanation":
        """For a choice that was not the reader's. The lesson stays addressed to the reader."""
        return Explanation(self.of_them or self.sentences, self.lesson)


class Caution(NamedTuple):
    """What the tutor says first. It points the way without giving the play away."""

    title: str
    clue: Explanation


def grade(cost: float) -> str:
    """A word for how much a choice gives away."""
    if cost >= BLUNDER:
        return say("Blunder")
    if cost >= ERROR:
        return say_as("a poor move", "Error")
    if cost >= SAME:
        return say_as("nearly the best move", "Close")
    return say("As good") if cost else say_as("the best move", "Best")


def explain(advice: Advice, other: Choice | None = None) -> Thinking[Explanation]:
    """Why the best choice beats `other`, or beats the second best if `other` is the best or left out."""
    if advice.kind is not Kind.PLAY:
        return (yield from _about_the_cube(advice))
    if not advice.choices:
        return Explanation((say("There is no legal move."),))
    if len(advice.choices) == 1:
        return Explanation((say("This is the only legal play."),))
    asked = other if other and other.board != advice.best.board else None
    rival = asked or _runner_up(advice)
    best_name, rival_name = (action_name(advice.position, each.action) for each in (advice.best, rival))
    if advice.cost(rival) < SAME:
        tie = say("There is nothing to choose between {best} and {other}.", best=best_name, other=rival_name)
        return Explanation((tie,))
    reasons, edge = (yield from _reasons(advice, rival)), _edge(advice, rival)
    merits: list[Reason | Edge] = [reason for reason in reasons if reason.is_merit]
    faults: list[Reason | Edge] = [reason for reason in reasons if not reason.is_merit]
    if tempting := (yield from _lure(advice, rival, reasons)):
        faults.append(tempting)
    if edge and (not reasons or (edge.weight >= ERROR and len(merits + faults) < MOST_SENTENCES)):
        merits.append(edge)
    sentences = [] if asked else [say("{best} beats {other}.", best=best_name, other=rival_name)]
    if reasons and not reasons[0].is_merit:
        sentences += _about_one_play(faults, rival_name) + _about_one_play(merits, say("The best play"))
    else:
        sentences += _about_one_play(merits, say("The best play") if asked else _it())
        sentences += _about_one_play(faults, rival_name)
    first = reasons[0] if reasons else edge
    if not first:
        sentences.append(_no_reason(advice, rival))
    return Explanation(tuple(sentences), lesson_for(first) if first else "")


def caution(advice: Advice, chosen: Choice) -> Thinking[Caution]:
    if advice.kind is not Kind.PLAY:
        return Caution(cube_mistake(advice, chosen.action), (yield from _about_the_cube(advice)))
    reasons = yield from _reasons(advice, chosen)
    if first := (reasons[0] if reasons else _edge(advice, chosen)):
        play = say("Your play") if reasons and not reasons[0].is_merit else say("The best play")
        clue = Explanation((sentence_for(first, play),), lesson_for(first))
    else:
        clue = Explanation((_no_reason(advice, chosen),))
    return Caution(say("There is a better play"), clue)


def _runner_up(advice: Advice) -> Choice:
    """The best play that is clearly worse, if there is one."""
    return next((choice for choice in advice.choices if advice.cost(choice) >= SAME), advice.choices[1])


def _it() -> str:
    # Translators: it stands for the play that the sentence before has named.
    return say_as("a play", "It")


def _about_one_play(reasons: list[Reason | Edge], play: str) -> list[str]:
    return [sentence_for(reason, _it() if place else play) for place, reason in enumerate(reasons)]


def _about_the_cube(advice: Advice) -> Thinking[Explanation]:
    facts = yield from cube_facts(advice)
    return Explanation(cube_sentences(facts), cube_lesson(advice), cube_sentences(facts, own=False))


def _reasons(advice: Advice, rival: Choice) -> Thinking[list[Reason]]:
    """The weightiest on the board, less any that is far lighter than the first."""
    found = yield from board_reasons(advice.position.board, advice.best.board, rival.board)
    return [reason for reason in found[:MOST_REASONS] if reason.weight >= found[0].weight / 3]


def _edge(advice: Advice, rival: Choice) -> Edge | None:
    """Chances from different depths differ by more than the plays do, unless the gap is wide."""
    if rival.depth != advice.best.depth and advice.cost(rival) < ERROR:
        return None
    return best_edge(advice.position, advice.best.chances, rival.chances)


def _lure(advice: Advice, rival: Choice, reasons: list[Reason]) -> Thinking[Reason | None]:
    whys = {reason.why for reason in reasons}
    if Merit.WINS_THE_GAME in whys:
        return None
    found = yield from lure(advice.position.board, advice.best.board, rival.board)
    return None if found and found.why is Lure.HITS and Fault.LOOSE_HIT in whys else found


def _no_reason(advice: Advice, rival: Choice) -> str:
    """An honest word for when neither the boards nor the chances show why."""
    position = advice.position
    if not has_contact(position.board):
        return say("The best play wastes less, so its checkers come off a little sooner on average.")
    cube_is_alive = position.may_double or position.passed(position.board).may_double
    if cube_is_alive and advice.best.chances.cubeless <= rival.chances.cubeless:
        return say("The chances are much the same. The difference lies in how the cube can be used later.")
    return say("No simple rule explains this one. Look at where the spare checkers stand after each play.")
