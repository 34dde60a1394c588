"""Advice in a beginner's words: what is best, why, and what a mistake gave away."""

from dataclasses import dataclass
from typing import NamedTuple

from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, Choice, Kind, action_name
from game.backgammon.tutor.cube_reasons import cube_mistake, cube_sentences
from game.backgammon.tutor.reasons import Reason, board_reasons
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.backgammon.tutor.words import LESSONS, deeds, in_third_person
from game.core.thinking import Thinking

MOST_REASONS = 3
SAME = 0.005
"""A cost below this is no more than the engine's own doubt."""


@dataclass(frozen=True)
class Explanation:
    sentences: tuple[str, ...]
    lesson: str = ""
    """What the weightiest reason's term means."""

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def about_them(self) -> "Explanation":
        """For a choice that was not the reader's. The lesson stays addressed to the reader."""
        return Explanation(tuple(map(in_third_person, self.sentences)), self.lesson)


class Caution(NamedTuple):
    """What the tutor says first. It points the way without giving the play away."""

    title: str
    clue: Explanation


def grade(cost: float) -> str:
    """A word for how much a choice gives away."""
    if cost >= ERROR:
        return "Blunder" if cost >= BLUNDER else "Error"
    return "Close" if cost >= SAME else "As good" if cost else "Best"


def explain(advice: Advice, other: Choice | None = None) -> Thinking[Explanation]:
    """Why the best choice beats `other`, or beats the second best if `other` is the best or left out."""
    if advice.kind is not Kind.PLAY:
        return _about_the_cube(advice)
    if len(advice.choices) < 2:
        return Explanation(("This is the only legal play." if advice.choices else "There is no legal move.",))
    position, best = advice.position, advice.best
    asked = other is not None and other.board != best.board
    rival = other if other and asked else advice.choices[1]
    best_name, rival_name = (action_name(position, choice.action) for choice in (best, rival))
    if advice.cost(rival) < SAME and not asked:
        rival = next((choice for choice in advice.choices if advice.cost(choice) >= SAME), rival)
        rival_name = action_name(position, rival.action)
    if advice.cost(rival) < SAME:
        return Explanation((f"There is nothing to choose between {best_name} and {rival_name}.",))
    reasons = yield from _reasons(advice, rival)
    if not reasons:
        return Explanation((f"{best_name} comes out {advice.cost(rival):.3f} ahead of {rival_name}.",))
    merits = deeds([reason.text for reason in reasons if not reason.fault])
    faults = deeds([reason.text for reason in reasons if reason.fault])
    sentences = []
    if merits:
        sentences.append(f"The best play {merits}." if asked else f"Compared with {rival_name}, it {merits}.")
    if faults:
        sentences.append(
            f"{rival_name} {faults}." if asked or merits else f"Another play, {rival_name}, {faults}."
        )
    return Explanation(tuple(sentences), LESSONS.get(reasons[0].kind, ""))


def caution(advice: Advice, chosen: Choice) -> Thinking[Caution]:
    if advice.kind is not Kind.PLAY:
        return Caution(cube_mistake(advice, chosen.action), _about_the_cube(advice))
    clue = Explanation((f"The best play comes out {advice.cost(chosen):.3f} ahead of yours.",))
    if reasons := (yield from _reasons(advice, chosen)):
        first = reasons[0]
        sentence = f"{'Your' if first.fault else 'The best'} play {first.text}."
        clue = Explanation((sentence,), LESSONS.get(first.kind, ""))
    return Caution("There is a better play", clue)


def _about_the_cube(advice: Advice) -> Explanation:
    return Explanation(cube_sentences(advice), LESSONS[advice.kind.value] * advice.position.may_double)


def _reasons(advice: Advice, rival: Choice) -> Thinking[list[Reason]]:
    position, best = advice.position, advice.best
    on_board = yield from board_reasons(position.board, best.board, rival.board)
    return _weightiest(on_board, chance_reasons(position, best, rival))


def chance_reasons(position: Position, better: Choice, worse: Choice) -> list[Reason]:
    """What the engine's chances say for the better play, in games out of a hundred, weightiest first."""
    good, bad = better.chances, worse.chances
    found = [("wins", 2, good.win, bad.win, "wins {}% more games", False)]
    if gammons_count(position, 0):
        found.append(("gammons", 1, good.win_gammon, bad.win_gammon, "wins {}% more gammons", False))
    if gammons_count(position, 1):
        found.append(("gammons", 1, bad.lose_gammon, good.lose_gammon, "loses {}% more gammons", True))
    # Each is rounded before they are compared, so that the sentence agrees with the figures beside it.
    reasons = (
        Reason(kind, worth * (more - less), text.format(round(100 * more) - round(100 * less)), fault)
        for kind, worth, more, less, text, fault in found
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
    if on_board[0].kind == "wins":
        return on_board
    clear = [reason for reason in on_board if reason.weight >= on_board[0].weight / 3]
    return [*clear[: MOST_REASONS - bool(in_chances)], *in_chances[:1]]
