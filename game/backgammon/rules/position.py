"""All that bears on one decision: checkers, dice, cube and score."""

from dataclasses import dataclass, replace
from enum import IntEnum

from game.backgammon.rules.board import OPENING, Board, Dice, flip
from game.backgammon.rules.plays import Play, legal_plays
from game.backgammon.rules.tavla import without_hit_and_run

MAX_CUBE = 1024


class Owner(IntEnum):
    """Who holds the cube."""

    OPPONENT = -1
    CENTRE = 0
    MOVER = 1


@dataclass(frozen=True)
class Position:
    """Everything is seen by the mover, the player on roll."""

    board: Board = OPENING
    dice: Dice | None = None
    """None before the throw."""
    cube: int = 1
    owner: Owner = Owner.CENTRE
    score: tuple[int, int] = (0, 0)
    """The mover's points, then the opponent's."""
    length: int = 0
    """Points that win the match, or 0 for money. The classic game, with no cube, is 0 with `max_cube` 1."""
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False
    max_cube: int = MAX_CUBE
    mover: int = 0
    """The mover's seat. Seat 0 is the bottom player of an XGID, and GNU Backgammon's player 1."""
    doubled: bool = False
    """The mover has doubled, and waits for the answer; `cube` is still the old value."""
    tavla: bool = False
    """A match with `max_cube` 1, in which a backgammon is only a gammon."""
    no_hit_and_run: bool = False
    """Tavla's house rule."""

    @property
    def has_cube(self) -> bool:
        return self.max_cube > 1

    @property
    def cube_seat(self) -> int:
        """The seat that holds the cube, once it has left the centre."""
        return 1 - self.mover if self.owner is Owner.OPPONENT else self.mover

    @property
    def gammons_wait(self) -> bool:
        """The Jacoby rule: they count only once the cube has been turned."""
        return self.jacoby and self.owner is Owner.CENTRE and not self.length

    @property
    def decider(self) -> int:
        """The seat that must choose."""
        return 1 - self.mover if self.doubled else self.mover

    @property
    def for_decider(self) -> "Position":
        """The board, cube and score as the player who must choose sees them."""
        return self.passed(self.board) if self.doubled else self

    @property
    def for_seat_0(self) -> "Position":
        """The board, cube and score as seat 0 sees them."""
        return self.passed(self.board) if self.mover else self

    @property
    def may_double(self) -> bool:
        """Whether the cube is the mover's to turn, and alive."""
        dead = bool(self.length) and self.score[0] + self.cube >= self.length
        return self.owner is not Owner.OPPONENT and self.cube < self.max_cube and not (self.crawford or dead)

    @property
    def may_beaver(self) -> bool:
        """Whether a double could be beavered: for money, by agreement, and with room for two turns."""
        return self.beavers and not self.length and self.cube * 4 <= self.max_cube

    @property
    def biggest_win(self) -> int:
        """3 for a backgammon, or 2 where there is nothing above a gammon."""
        return 2 if self.tavla else 3

    def points_for(self, value: int) -> int:
        """What a single game (1), a gammon (2) or a backgammon (3) scores, with the cube as it stands."""
        return self.cube * (1 if self.gammons_wait else min(value, self.biggest_win))

    def plays(self) -> dict[Board, Play]:
        """One legal play for each result, under the house rule too. Empty with no dice, or no legal move."""
        plays = legal_plays(self.board, self.dice) if self.dice else {}
        return without_hit_and_run(self.board, plays) if self.no_hit_and_run else plays

    def passed(self, board: Board) -> "Position":
        """The opponent's position before their throw, once the mover has played to `board`."""
        return replace(
            self,
            board=flip(board),
            dice=None,
            owner=Owner(-self.owner),
            score=(self.score[1], self.score[0]),
            mover=1 - self.mover,
            doubled=False,
        )
