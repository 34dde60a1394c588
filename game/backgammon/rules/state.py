"""One game of backgammon, with the cube and the score of its match or session."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple, Self

from game.backgammon.rules import result_lines
from game.backgammon.rules.board import Board, flip, rear_checker, win_value
from game.backgammon.rules.notation import (
    ACCEPT,
    BEAVER,
    DECLARE,
    DOUBLE,
    DROP,
    NO_MOVE,
    PLACE,
    RACCOON,
    REJECT,
    RESIGN,
    TAKE,
    action_play,
    is_play,
    play_action,
    split_action,
)
from game.backgammon.rules.options import (
    CLASSIC,
    IMPORTED_MAX_CUBE,
    BackgammonOptions,
    has_own_start,
    next_options,
    starting_position,
)
from game.backgammon.rules.plays import after_play, is_legal
from game.backgammon.rules.position import Owner, Position
from game.backgammon.rules.possible import why_board_impossible
from game.core.errors import BadInput, IllegalAction
from game.core.message import say
from game.core.names import shown_name
from game.core.state import Action, Phase, Result, Setup, Throw, faces_of


class How(Enum):
    SINGLE = "single"
    GAMMON = "gammon"
    BACKGAMMON = "backgammon"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    DECLARED = "declared"
    """An imported file said so."""


class Outcome(NamedTuple):
    winner: int
    points: int
    """With the cube and the Jacoby rule applied; not capped at the length of the match."""
    how: How


@dataclass(frozen=True)
class GameState:
    setup: Setup
    position: Position
    """Seen by the player on roll. After the winning play it stays the winner's, with no dice."""
    opening: bool = False
    """The opening throw is still to come."""
    resignation: int = 0
    """What is on offer, or was accepted: 1, 2 for a gammon, 3 for a backgammon, or 0 for nothing."""
    resigner: int = 0
    turned_down: frozenset[int] = field(default=frozenset(), compare=False)
    """The seats that have had an offer to resign refused. It bears on manners, not on the rules."""
    beavered: bool = False
    """The mover's double has just been beavered."""
    outcome: Outcome | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """Raises BadInput unless the seats and options make a game."""
        if len(setup.seats) != 2:
            raise BadInput(say("Backgammon is for two players."))
        return cls(setup, starting_position(setup.options), opening=not has_own_start(setup.options))

    @property
    def options(self) -> BackgammonOptions:
        return BackgammonOptions.of(self.setup.options)

    @property
    def imported(self) -> bool:
        return self.options.imported

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        return Phase.MOVE if self.position.dice and not self.resignation else Phase.ROLL

    @property
    def turn(self) -> int:
        """The seat that must act. Both throw the opening dice, so a person starts that if there is one."""
        if self.opening:
            return int(not self.setup.seats[0].is_person and self.setup.seats[1].is_person)
        if self.resignation:
            return 1 - self.resigner
        return self.position.decider

    @property
    def chance(self) -> Throw | None:
        waiting = self.outcome or self.resignation or self.position.doubled or self.position.dice
        return None if waiting else Throw(2, one_each=self.opening)

    @property
    def score(self) -> tuple[int, int]:
        """Seat 0's points, then seat 1's; this game's count once it is over."""
        score = list(reversed(self.position.score) if self.position.mover else self.position.score)
        if self.outcome:
            score[self.outcome.winner] += self.outcome.points
        return score[0], score[1]

    @property
    def may_resign(self) -> bool:
        """Whether the player on roll may offer to resign now."""
        return not (self.outcome or self.opening or self.resignation or self.position.doubled)

    @property
    def refused(self) -> bool:
        """Whether the player on roll has already had an offer to resign refused in this game."""
        return self.position.mover in self.turned_down

    def worth(self, value: int) -> int:
        """The points for a single game (1), a gammon (2) or a backgammon (3), with the cube as it stands."""
        return self.position.points_for(value)

    def actions(self) -> list[Action]:
        """Offers to resign are left out, and so is all that only an imported game allows."""
        position = self.position
        if self.outcome or self.opening:
            return []
        if self.resignation:
            return [ACCEPT, REJECT]
        if position.doubled:
            return [TAKE, DROP, BEAVER] if position.may_beaver else [TAKE, DROP]
        if position.dice:
            return [*map(play_action, position.plays().values())] or [NO_MOVE]
        return [DOUBLE] if position.may_double else []

    def after(self, action: Action) -> Self:
        """The next state. Raises IllegalAction, whatever the text, unless the rules allow it."""
        word, numbers = split_action(action)
        if word == DECLARE and self.imported:
            return self._declared(numbers)
        if self.outcome:
            raise IllegalAction(say("The game is over."))
        if faces := faces_of(action):
            return self._thrown(faces)
        if is_play(action):
            return self._played(action)
        if word == PLACE and self.imported:
            return self._placed(numbers)
        if word == RESIGN:
            return self._resigning(numbers)
        if self.phase is Phase.ROLL and (action in self.actions() or self._overlooks(action)):
            return self._decided(action)
        raise IllegalAction(say("{action} is not allowed now.", action=repr(action[:20])))

    def next_setup(self) -> Setup | None:
        if not self.outcome or self._match_is_over:
            return None
        match_point = self.position.length - 1
        reached = match_point in self.score and match_point not in self.position.score
        crawford = reached and not self.position.tavla
        return replace(self.setup, options=next_options(self.setup.options, self.score, crawford=crawford))

    def result(self) -> Result:
        """A money session is never finished by the rules: its players close it."""
        if self.outcome and self._match_is_over:
            return Result(
                finished=True, winners=(self.outcome.winner,), scores=self.score, line=self._won(self.outcome)
            )
        return Result(finished=False, winners=(), scores=self.score, line=self._standing())

    def _won(self, outcome: Outcome) -> str:
        name = shown_name(self.setup.seats[outcome.winner])
        if self.position.length:
            return result_lines.won_the_match(name, self.score)
        if outcome.how is How.GAMMON:
            return result_lines.WON_A_GAMMON(name=name)
        if outcome.how is How.BACKGAMMON:
            return result_lines.WON_A_BACKGAMMON(name=name)
        return result_lines.won_points(name, outcome.points)

    def _standing(self) -> str:
        if self.options.mode == CLASSIC:
            return result_lines.IN_PLAY()
        return result_lines.score_so_far(self.setup.seats, self.score)

    @property
    def _match_is_over(self) -> bool:
        if self.position.length:
            return max(self.score) >= self.position.length
        return self.options.mode == CLASSIC

    def _thrown(self, faces: tuple[int, ...]) -> Self:
        if self.chance is None or len(faces) != 2:
            raise IllegalAction(say("Two dice are thrown, at the start of a turn."))
        position = self.position
        if self.opening and faces[0] == faces[1]:
            return self
        if self.opening and faces[1] > faces[0]:
            position = position.passed(position.board)
        if self.opening and position.tavla:  # Its winner throws both dice afresh.
            return replace(self, position=position, opening=False)
        return replace(
            self, position=replace(position, dice=(faces[0], faces[1])), opening=False, beavered=False
        )

    def _played(self, action: Action) -> Self:
        board, dice, play = self.position.board, self.position.dice, action_play(action)
        if dice is None or self.resignation:
            raise IllegalAction(say("There are no dice to play."))
        if not is_legal(board, dice, play):
            raise IllegalAction(
                say("That is not a legal way to play {high}-{low}.", high=max(dice), low=min(dice))
            )
        result = after_play(board, play)
        if play and self.position.no_hit_and_run and result not in self.position.plays():
            raise IllegalAction(say("Hit-and-run is not allowed in this match."))
        return self._moved_to(result)

    def _placed(self, board: Board) -> Self:
        if self.phase is not Phase.MOVE:
            raise IllegalAction(say("There are no dice to play."))
        if reason := why_board_impossible(board):
            raise IllegalAction(reason)
        if not rear_checker(flip(board)):
            raise IllegalAction(say("A move cannot bear off the other side's checkers."))
        return self._moved_to(board)

    def _moved_to(self, board: Board) -> Self:
        value = min(win_value(board), self.position.biggest_win)
        if not value:
            return replace(self, position=self.position.passed(board))
        how = (How.SINGLE, How.GAMMON, How.BACKGAMMON)[value - 1]
        outcome = Outcome(self.position.mover, self.worth(value), how)
        return replace(self, position=replace(self.position, board=board, dice=None), outcome=outcome)

    def _resigning(self, numbers: tuple[int, ...]) -> Self:
        if numbers[:1] > (self.position.biggest_win,):
            raise IllegalAction(say("No game can be lost by so much."))
        match numbers:
            case (1 | 2 | 3 as value,) if self.may_resign:
                return replace(self, resignation=value, resigner=self.position.mover)
            case (1 | 2 | 3 as value, 0 | 1 as seat) if self.may_resign and self.imported:
                return replace(self, resignation=value, resigner=seat)
        raise IllegalAction(say("That resignation cannot be offered now."))

    def _declared(self, numbers: tuple[int, ...]) -> Self:
        if len(numbers) != 2 or numbers[0] not in (0, 1) or numbers[1] < 1:
            raise IllegalAction(say("A result needs a winner and at least 1 point."))
        return replace(self, outcome=Outcome(numbers[0], numbers[1], How.DECLARED))

    def _overlooks(self, action: Action) -> bool:
        """Other programs turn dead cubes, go past 1024, and raccoon."""
        position = self.position
        if not self.imported or position.tavla or self.opening or self.resignation:
            return False
        if position.cube * 4 > IMPORTED_MAX_CUBE:
            return False
        if position.doubled:
            return action == BEAVER
        if self.beavered:
            return action == RACCOON
        return action == DOUBLE and position.owner is not Owner.OPPONENT and not position.crawford

    def _decided(self, action: Action) -> Self:
        position = self.position
        if action == ACCEPT:
            return replace(self, outcome=Outcome(self.turn, self.worth(self.resignation), How.RESIGNED))
        if action == REJECT:
            return replace(self, resignation=0, resigner=0, turned_down=self.turned_down | {self.resigner})
        if action == DOUBLE:
            return replace(self, position=replace(position, doubled=True))
        if action == DROP:
            outcome = Outcome(position.mover, position.cube, How.DROPPED)
            return replace(self, position=replace(position, doubled=False), outcome=outcome)
        # After a take, a beaver and a raccoon alike, the cube is with the player who was doubled.
        cube = position.cube * (4 if action == BEAVER else 2)
        position = replace(position, cube=cube, owner=Owner.OPPONENT, doubled=False)
        return replace(self, position=position, beavered=action != TAKE)
