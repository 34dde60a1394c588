"""Following one game's cells through the rules, as far as they can be followed."""

import re
from dataclasses import dataclass, field

from game.backgammon.formats.mat.cells import Cell, CellKind
from game.backgammon.formats.mat.sheet import Problem, quoted
from game.backgammon.formats.mat.written_play import after_dump, after_hops, is_begun, plays_meant, read_hops
from game.backgammon.formats.xgid import read_board
from game.backgammon.rules.board import Board, flip, is_shut_out
from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, RACCOON, TAKE, place, play_action
from game.backgammon.rules.plays import Play, after_play, legal_plays
from game.backgammon.rules.position import Owner
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput, IllegalAction
from game.core.message import say
from game.core.state import Action
from game.core.thinking import Thinking

PLAYING = (CellKind.ROLL, CellKind.DOUBLE, CellKind.TAKE, CellKind.DROP, CellKind.POSITION)
_UNKNOWN_MOVE = re.compile(r"\?+|illegal (?:play|move)", re.IGNORECASE)


class _Lost(Exception):
    """The position after this cell cannot be known. The message says why."""


@dataclass
class Course:
    """A game so far."""

    state: GameState
    actions: list[Action] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    marked: list[Problem] = field(default_factory=list)
    """Those of the problems that are moves which the file itself calls illegal."""
    lost: bool = False
    """The moves could not be followed to their end."""
    gave_up: int | None = None
    """The seat whose last move is `???` or half made, or who dropped a beaver."""

    def act(self, action: Action) -> None:
        self.state = self.state.after(action)
        self.actions.append(action)

    def report(self, line: int, message: str) -> None:
        self.problems.append(Problem(line, message))

    def name(self, seat: int) -> str:
        return self.state.setup.seats[seat].name


def follow(start: GameState, cells: list[Cell], *, has_lines: bool = True) -> Thinking[Course]:
    """An illegal move stands as it was written. Where nothing can stand, the course stops, and says so."""
    follower = _Follower(Course(start), _last_before_losing(cells))
    cells = [cell for cell in cells if cell.kind in PLAYING]
    last_played = len(cells) - 1
    while last_played >= 0 and _is_unplayed(cells[last_played]):
        last_played -= 1
    for index, cell in enumerate(cells):
        try:
            follower.take(cell, at_end=index > last_played)
        except _Lost as lost:
            follower.give_up(cell.line, str(lost), has_lines=has_lines)
            break
        yield
    return follower.course


def dice_of(cell: Cell) -> tuple[int, int]:
    digits = cell.text.replace("-", "", 1) if cell.text[1] == "-" else cell.text
    return int(digits[0]), int(digits[1])


def _move_of(cell: Cell) -> str:
    return cell.text.partition(":")[2].strip()


def _is_unplayed(cell: Cell) -> bool:
    return cell.kind is CellKind.ROLL and not _move_of(cell).strip("?")


def _last_before_losing(cells: list[Cell]) -> Cell | None:
    """The game's last move, if a result follows that does not give the game to its player."""
    for cell, result in zip(cells[-2::-1], cells[::-1], strict=False):
        if result.kind in PLAYING:
            break
        if cell.kind in PLAYING:
            own_column = result.seat == cell.seat
            lost = result.seat is None or own_column == (result.kind is CellKind.LOSES)
            return cell if lost else None
    return None


class _Follower:
    def __init__(self, course: Course, last_before_losing: Cell | None) -> None:
        self.course = course
        self._last_before_losing = last_before_losing
        self._before_move: GameState | None = None
        self._first_illegal: tuple[int, GameState, int] | None = None
        """Its line, the state before it, and how many actions led there."""

    def take(self, cell: Cell, *, at_end: bool) -> None:
        state = self.course.state
        if at_end and (state.outcome or state.position.dice or self.course.gave_up is not None):
            return  # Dice that were thrown after the game was decided.
        if state.outcome:
            raise _Lost(say("The game is already over before {text}.", text=quoted(cell.text)))
        if cell.kind is CellKind.POSITION:
            self._set_position(cell)
        elif cell.kind is CellKind.ROLL:
            self._roll(cell, at_end=at_end)
        else:
            self._cube(cell)

    def give_up(self, line: int, reason: str, *, has_lines: bool) -> None:
        course = self.course
        if course.state.outcome and not self._first_illegal:
            course.report(line, reason)
            return
        course.lost, kept = True, line
        if self._first_illegal:
            # That move was most likely a slip of the pen, so no position after it can be trusted.
            kept, course.state, count = self._first_illegal
            del course.actions[count:]
        if has_lines:
            extent = say("The moves of this game are kept as far as line {line}.", line=kept)
        else:
            extent = say("The moves of this game are kept as far as the first bad one.")
        course.report(line, f"{reason} {extent}")

    def _roll(self, cell: Cell, *, at_end: bool) -> None:
        course, dice, move = self.course, dice_of(cell), _move_of(cell)
        if course.state.position.doubled and not at_end:
            course.report(
                cell.line, say("The double before this roll has no answer, so it is read as taken.")
            )
            course.act(TAKE)
        skipped = dice == (0, 0) or cell.seat == 1 - course.state.turn
        if skipped and not at_end and is_shut_out(course.state.position.board):
            # At a real board, a player who cannot move does not throw. Any dice will stand for that.
            course.act("66")
            course.act(play_action(()))
            if dice == (0, 0):
                return
        if at_end and move:
            course.gave_up = course.state.turn if cell.seat is None else cell.seat
        if at_end and (dice == (0, 0) or course.state.position.doubled):
            return  # The player resigned instead of throwing.
        if not all(1 <= die <= 6 for die in dice):
            raise _Lost(say("No dice show {first} and {second}.", first=dice[0], second=dice[1]))
        if course.state.opening and course.state.position.tavla:
            # No file records the throw that chose who starts, so any that chooses this player will do.
            course.act("12" if cell.seat else "21")
        if course.state.opening:
            course.act("".join(map(str, sorted(dice, reverse=not cell.seat))))
        else:
            self._expect(cell, course.state.turn)
            course.act(f"{dice[0]}{dice[1]}")
        self._before_move = course.state
        if not at_end:
            self._move(cell, dice, move)
        elif not move and not legal_plays(course.state.position.board, dice):
            course.act(play_action(()))

    def _move(self, cell: Cell, dice: tuple[int, int], move: str) -> None:
        course, board = self.course, self.course.state.position.board
        name, text, thrown = course.name(course.state.turn), quoted(cell.text), f"{dice[0]}-{dice[1]}"
        if _UNKNOWN_MOVE.fullmatch(move):
            plays = list(legal_plays(board, dice).values()) or [()]
            if len(plays) > 1 or move[0] != "?":
                raise _Lost(say("The file does not give {name}'s move in {text}.", name=name, text=text))
            self._play(cell, plays[0])
            return
        if move.lower().startswith("illegal"):
            after, legal = after_dump(board, move), legal_plays(board, dice) or {board: ()}
            if after and after in legal:
                self._play(cell, legal[after])  # It was legal after all.
            else:
                illegal = say("{name} made an illegal move with {dice}.", name=name, dice=thrown)
                self._stand(cell.line, after, illegal)
                course.marked.append(course.problems[-1])
            return
        hops = read_hops(move)
        if hops is None:
            raise _Lost(say("{name}'s move cannot be read: {text}.", name=name, text=text))
        plays = plays_meant(board, dice, hops, move.count("*"))
        if len(plays) == 1:
            self._play(cell, plays[0])
            return
        if cell is self._last_before_losing and not plays and is_begun(board, dice, hops):
            course.gave_up = course.state.turn  # In the middle of the move.
            return
        self._first_illegal = self._first_illegal or (cell.line, course.state, len(course.actions))
        if plays:
            unclear = say("{name}'s {text} hits on the way, but does not say where.", name=name, text=text)
            course.report(cell.line, unclear)
            self._play(cell, plays[0])
        elif hops:
            illegal = say("{name}'s move {text} is illegal.", name=name, text=text)
            self._stand(cell.line, after_hops(board, hops), illegal)
        else:
            unplayed = say("{name} did not play {dice}, though a move was legal.", name=name, dice=thrown)
            self._stand(cell.line, board, unplayed)

    def _play(self, cell: Cell, play: Play) -> None:
        """One that is legal in backgammon, though a house rule may forbid it."""
        try:
            self.course.act(play_action(play))
        except IllegalAction as error:
            self._stand(cell.line, after_play(self.course.state.position.board, play), str(error))

    def _stand(self, line: int, board: Board | None, message: str) -> None:
        """Let an illegal move stand, as it did at the table."""
        try:
            self.course.act(place(board or ()))
        except IllegalAction:
            raise _Lost(message) from None
        self.course.report(line, message)

    def _set_position(self, cell: Cell) -> None:
        """Transcribers put the checkers right like this, after a move that they could not record."""
        course, position = self.course, self.course.state.position
        try:
            left = read_board(cell.text.partition("/")[0])
        except BadInput:
            raise _Lost(say("The position that is set here cannot be read.")) from None
        board = flip(left) if position.mover else left
        if board == position.board:
            return
        if self._before_move is None or self._before_move.position.mover == position.mover:
            raise _Lost(say("The checkers are set to a new position here."))
        course.state = self._before_move
        course.actions.pop()
        self._stand(
            cell.line, flip(board), say("The checkers are set to a position that the moves do not reach.")
        )
        self._before_move = self._first_illegal = None

    def _cube(self, cell: Cell) -> None:
        course, state = self.course, self.course.state
        position = state.position
        self._before_move = None
        if state.beavered and cell.kind is not CellKind.DOUBLE:
            if cell.kind is CellKind.DROP:
                course.gave_up = position.mover if cell.seat is None else cell.seat
            return  # The rules need no answer to a beaver, but some programs write one.
        if cell.kind is not CellKind.DOUBLE:
            if not position.doubled:
                raise _Lost(say("{text} does not follow a double.", text=quoted(cell.text)))
            self._expect(cell, state.turn)
            course.act(TAKE if cell.kind is CellKind.TAKE else DROP)
            return
        action = BEAVER if position.doubled else RACCOON if state.beavered else DOUBLE
        if action == DOUBLE and not cell.text.lower().startswith(("double", "redouble")):
            raise _Lost(say("{text} does not follow a double.", text=quoted(cell.text)))
        if action != RACCOON:
            self._expect(cell, state.turn)
        try:
            course.act(action)
        except IllegalAction:
            name = course.name(state.turn)
            if position.owner is Owner.OPPONENT:
                raise _Lost(say("{name} doubles, but the other player owns the cube.", name=name)) from None
            raise _Lost(say("{name} doubles, but the rules forbid it.", name=name)) from None
        value = course.state.position.cube * (2 if action == DOUBLE else 1)
        if cell.number not in (None, value):
            course.report(
                cell.line, say("The cube goes to {cube} here, not {given}.", cube=value, given=cell.number)
            )

    def _expect(self, cell: Cell, seat: int) -> None:
        if cell.seat not in (None, seat):
            raise _Lost(
                say(
                    "It is {name}'s turn, but {text} is the other player's.",
                    name=self.course.name(seat),
                    text=quoted(cell.text),
                )
            )
