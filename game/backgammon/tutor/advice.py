"""What the engine makes of one decision, in one shape for plays, doubles and answers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from game.backgammon.engine import Chances, CubeVerdict, judge_cube, rank_plays
from game.backgammon.engine.chances import for_opponent
from game.backgammon.rules.board import Board
from game.backgammon.rules.notation import (
    BEAVER,
    DOUBLE,
    DROP,
    NO_MOVE,
    TAKE,
    action_play,
    describe,
    is_play,
    play_action,
)
from game.backgammon.rules.plays import Play, after_play
from game.backgammon.rules.position import Position
from game.backgammon.words import spoken_play
from game.core.message import say, say_as
from game.core.state import THROW, Action
from game.core.thinking import Thinking

TIE = 0.001
"""Plays that all lie this close together are no decision."""
OBVIOUS = 0.2
"""Not doubling is no decision when a double would lose this much."""
HOPELESS = -0.9

_CUBE_ACTIONS = (THROW, DOUBLE, TAKE, DROP, BEAVER)


class Kind(Enum):
    PLAY = "play"
    DOUBLE = "double"
    """Whether to double. THROW stands for not doing so."""
    ANSWER = "answer"


def kind_of(position: Position) -> Kind:
    return Kind.PLAY if position.dice else Kind.ANSWER if position.doubled else Kind.DOUBLE


def is_weighed(position: Position, action: Action) -> bool:
    """Whether advice on the position would weigh this legal action against another."""
    if position.dice:
        return is_play(action) and action != NO_MOVE
    return position.may_double and action in _CUBE_ACTIONS


def cube_actions(position: Position) -> tuple[Action, ...]:
    if not position.doubled:
        return (THROW, DOUBLE) if position.may_double else (THROW,)
    return (DROP, TAKE, BEAVER) if position.may_beaver else (DROP, TAKE)


def action_name(position: Position, action: Action) -> str:
    """ "8/5 6/5", "No double", "Take"."""
    if is_play(action):
        return describe(position.board, action_play(action))
    return {
        THROW: say("No double"),
        DOUBLE: say_as("turn the cube", "Double"),
        TAKE: say_as("accept a double", "Take"),
        DROP: say_as("refuse a double", "Drop"),
        BEAVER: say("Beaver"),
    }[action]


def spoken_choice(position: Position, action: Action) -> str:
    """For a screen reader, which would spell out slashes and stars."""
    moves = spoken_play(position.board, action_play(action)) if is_play(action) else ""
    return moves or action_name(position, action)


@dataclass(frozen=True)
class Choice:
    """One thing to do. Its equity and chances are those of the player who must choose."""

    action: Action
    equity: float
    chances: Chances
    board: Board
    """Where it leaves the checkers, seen by the player on roll."""
    depth: int

    @property
    def play(self) -> Play:
        """Empty for a cube action."""
        return action_play(self.action) if is_play(self.action) else ()


@dataclass(frozen=True)
class Advice:
    position: Position
    depth: int
    choices: tuple[Choice, ...]
    """Best first. Empty when no move is legal."""
    cube: CubeVerdict | None = None

    @property
    def kind(self) -> Kind:
        return kind_of(self.position)

    @property
    def best(self) -> Choice:
        return self.choices[0]

    def choice(self, action: Action) -> Choice:
        """The choice that a legal action amounts to, in whatever order its steps were taken."""
        if is_play(action):
            board = after_play(self.position.board, action_play(action))
            return next(choice for choice in self.choices if choice.board == board)
        return next(choice for choice in self.choices if choice.action == action)

    def cost(self, choice: Choice) -> float:
        """The equity that it gives away."""
        return max(0.0, self.best.equity - choice.equity)

    def is_decision(self, chosen: Choice) -> bool:
        """Whether it counts towards a rating. Forced plays, ties and obvious cubes do not."""
        if self.kind is Kind.PLAY:
            return self.cost(self.choices[-1]) >= TIE
        if self.kind is Kind.ANSWER or chosen.action == DOUBLE or self.cost(chosen) > 0:
            return True
        return self.cost(self.choice(DOUBLE)) < OBVIOUS and chosen.equity > HOPELESS

    def trimmed(self, chosen: Choice, keep: int) -> "Advice":
        """Only the best few, the chosen and the worst, for a long match to fit in memory."""
        rest = (choice for choice in self.choices[keep:] if choice is chosen or choice is self.choices[-1])
        return replace(self, choices=(*self.choices[:keep], *rest))


def advise(position: Position, depth: int, include: Iterable[Action] = ()) -> Thinking[Advice]:
    """The actions in `include` are judged as deeply as the best. Raises EngineUnavailable."""
    if position.dice:
        boards = tuple(after_play(position.board, action_play(action)) for action in include)
        ranked = yield from rank_plays(position, depth, boards)
        plays = (Choice(play_action(r.play), r.equity, r.chances, r.board, r.depth) for r in ranked if r.play)
        return Advice(position, depth, tuple(plays))
    return cube_advice(position, (yield from judge_cube(replace(position, doubled=False), depth)), depth)


def cube_advice(position: Position, cube: CubeVerdict, depth: int) -> Advice:
    """A verdict, which is the doubler's, as the choices of the player who must choose."""
    answers = {TAKE: -cube.take, DROP: -cube.drop}
    if cube.may_beaver:
        answers[BEAVER] = -2 * cube.take
    if position.doubled:
        equities, chances = answers, Chances(*for_opponent(cube.chances))
    else:
        doubling = {DOUBLE: -max(answers.values())} if position.may_double else {}
        equities, chances = {THROW: cube.no_double, **doubling}, cube.chances
    choices = (Choice(action, equity, chances, position.board, depth) for action, equity in equities.items())
    return Advice(position, depth, tuple(sorted(choices, key=lambda choice: -choice.equity)), cube)
