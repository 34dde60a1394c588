"""Advice in a beginner's words: what is best, why, and what a mistake gave away."""

from dataclasses import dataclass
from typing import NamedTuple

from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, Choice, Kind, action_name
from game.backgammon.tutor.cube_words import cube_lesson, cube_mistake, cube_sentences
from game.backgammon.tutor.reason_words import lesson_for, sentence_for
from game.backgammon.tutor.reasons import Fault, Merit, Reason, board_reasons
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.core.message import figure, say, say_as
from game.core.thinking import Thinking

MOST_REASONS = 3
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
        return _about_the_cube(advice)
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
    reasons = yield from _reasons(advice, rival)
    if not reasons:
        gap = figure(advice.cost(rival), 3)
        ahead = say("{best} comes out {gap} ahead of {other}.", best=best_name, gap=gap, other=rival_name)
        return Explanation((ahead,))
    sentences = [
        *_about_one_play([reason for reason in reasons if not reason.is_fault], say("The best play")),
        *_about_one_play([reason for reason in reasons if reason.is_fault], rival_name),
    ]
    if not asked:
        sentences.insert(0, say("Compare it with {other}.", other=rival_name))
    return Explanation(tuple(sentences), lesson_for(reasons[0]))


def caution(advice: Advice, chosen: Choice) -> Thinking[Caution]:
    if advice.kind is not Kind.PLAY:
        return Caution(cube_mistake(advice, chosen.action), _about_the_cube(advice))
    if reasons := (yield from _reasons(advice, chosen)):
        first = reasons[0]
        play = say("Your play") if first.is_fault else say("The best play")
        clue = Explanation((sentence_for(first, play),), lesson_for(first))
    else:
        gap = figure(advice.cost(chosen), 3)
        clue = Explanation((say("The best play comes out {gap} ahead of yours.", gap=gap),))
    return Caution(say("There is a better play"), clue)


def _runner_up(advice: Advice) -> Choice:
    """The best play that is clearly worse, if there is one."""
    return next((choice for choice in advice.choices if advice.cost(choice) >= SAME), advice.choices[1])


def _about_one_play(reasons: list[Reason], play: str) -> list[str]:
    # Translators: it stands for the play that the sentence before has named.
    it = say_as("a play", "It")
    return [sentence_for(reason, it if place else play) for place, reason in enumerate(reasons)]


def _about_the_cube(advice: Advice) -> Explanation:
    return Explanation(cube_sentences(advice), cube_lesson(advice), cube_sentences(advice, own=False))


def _reasons(advice: Advice, rival: Choice) -> Thinking[list[Reason]]:
    position, best = advice.position, advice.best
    on_board = yield from board_reasons(position.board, best.board, rival.board)
    return _weightiest(on_board, chance_reasons(position, best, rival))


def chance_reasons(position: Position, better: Choice, worse: Choice) -> list[Reason]:
    """What the engine's chances say for the better play, in games out of a hundred, weightiest first."""
    good, bad = better.chances, worse.chances
    found: list[tuple[Merit | Fault, int, float, float]] = [(Merit.MORE_WINS, 2, good.win, bad.win)]
    if gammons_count(position, 0):
        found.append((Merit.MORE_GAMMONS, 1, good.win_gammon, bad.win_gammon))
    if gammons_count(position, 1):
        found.append((Fault.LOSES_GAMMONS, 1, bad.lose_gammon, good.lose_gammon))
    # Each is rounded before they are compared, so that the sentence agrees with the figures beside it.
    reasons = (
        Reason(why, worth * (more - less), round(100 * more) - round(100 * less))
        for why, worth, more, less in found
        if more - less > 0.01
    )
    return sorted(reasons, key=lambda reason: -reason.weight)


def gammons_count(position: Position, side: int) -> bool:
    """Whether a gammon could be worth more than a single win to the mover (0) or the opponent (1)."""
    return not position.length or position.score[side] + position.cube < position.length


def _weightiest(on_board: list[Reason], in_chances: list[Reason]) -> list[Reason]:
    """The board's reasons lead, less those far lighter than the first. The chances have the last word."""
    if not on_board:
        return in_chances[:2]
    if on_board[0].why is Merit.WINS_THE_GAME:
        return on_board
    clear = [reason for reason in on_board if reason.weight >= on_board[0].weight / 3]
    last = in_chances[:1]
    return clear[: MOST_REASONS - len(last)] + last
