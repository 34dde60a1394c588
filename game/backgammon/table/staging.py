"""How each action is shown: its beats, sounds and words. The picture catches up with the state here."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial

from game.backgammon import words
from game.backgammon.board import pieces
from game.backgammon.board.pieces import Cube
from game.backgammon.rules.board import Board, Dice
from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, REJECT, TAKE
from game.backgammon.rules.plays import after_play, after_step, dice_to_play, hits, without
from game.backgammon.rules.state import GameState
from game.backgammon.rules.tavla import call_of
from game.backgammon.rules.transcript import Entry, entry_for
from game.backgammon.table.table_board import BoardNotice, TableBoard
from game.core.message import say
from game.core.state import Action, faces_of
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.motion import Beat, Timeline, between, ease
from game.ui.layout import Box, Point
from game.ui.pieces.dice import Tumble, die
from game.ui.screens.screen import Shell

TUMBLE, STEP, SLIDE = 0.72, 0.36, 0.4
READING = 1.4
"""Seconds for which "No legal move" stays, whatever the animation speed."""
_GLANCE, _CALL = 0.45, 0.7

_tumble = lru_cache(maxsize=1)(Tumble)
Moving = Callable[[Canvas, float], Sequence[Sprite]]


class Staging:
    """`arrived` is called whenever the picture has reached another state. `people` are the seats here."""

    def __init__(
        self,
        shell: Shell,
        board: TableBoard,
        timeline: Timeline,
        state: GameState,
        entries: list[Entry],
        arrived: Callable[[], object],
        people: Collection[int],
    ) -> None:
        self._people = people
        self._shell, self._board, self._timeline, self._arrived = shell, board, timeline, arrived
        self.shown = state
        self.entries = entries
        """The record, as far as the picture has come."""
        self.doing = ""
        """What the seat in turn is seen doing."""
        self.must_be_read = False
        board.mark(next((entry for entry in reversed(entries) if entry.dice), None))
        if state.position.dice:
            board.lay(state.position.mover, state.position.dice)

    def show(self, before: GameState, action: Action, after: GameState) -> None:
        entry = entry_for(before, action)
        if faces := faces_of(action):
            (self._opening if before.opening else self._throw)(after, (faces[0], faces[1]))
        elif entry and entry.dice:
            self._play(before, entry, entry.dice)
        elif entry:
            self._decision(before, action, after, entry)
        self._then(partial(self._arrive, after, entry))
        if after.outcome:
            self._finish(after)

    def _throw(self, after: GameState, faces: Dice) -> None:
        seat, dice = after.position.mover, (max(faces), min(faces))
        self._tumble(dice, (seat, seat))
        self._then(partial(self._board.lay, seat, dice))
        self._announce(
            say("{name} throws {high} and {low}.", name=words.name_of(after, seat), high=dice[0], low=dice[1])
        )
        if after.position.tavla:
            self._call(seat, f"{call_of(dice)}!")

    def _call(self, seat: int, call: str) -> None:
        """The throw's name, across the board from its dice."""
        post = self._board.post
        self._announce(call)
        self._then(partial(self._do, call))
        self._timeline.add(
            Beat(_CALL, start=partial(post, BoardNotice(1 - seat, call)), end=partial(post, None))
        )

    def _opening(self, after: GameState, faces: Dice) -> None:
        board, winner = self._board, after.position.mover
        names = [words.name_of(after, seat) for seat in (0, 1)]
        outcome = say("A tie: throw again.") if after.opening else say("{name} starts.", name=names[winner])

        def lie_apart() -> None:
            board.lay_apart(faces)
            self._do(say("{high} against {low}.", high=max(faces), low=min(faces)) + " " + outcome)

        def gather(c: Canvas, t: float) -> list[Sprite]:
            g, look = board.geometry, board.look
            rests = g.dice(look.side(winner), 2)
            return [
                c.place(
                    die(faces[seat], c.px(g.die), look.colours[seat]),
                    between(g.dice(look.side(seat), 1)[0], rests[0 if seat == winner else 1], ease(t)),
                )
                for seat in (0, 1)
            ]

        self._tumble(faces, (0, 1))
        throws = say(
            "{name} throws {die}, {other} throws {other_die}.",
            name=names[0],
            die=faces[0],
            other=names[1],
            other_die=faces[1],
        )
        self._announce(f"{throws} {outcome}")
        self._timeline.add(Beat(0.9, start=lie_apart))
        if after.position.tavla and not after.opening:
            self._then(board.clear)
        elif not after.opening:
            self._move(SLIDE, gather, self._board.clear)
            self._then(partial(self._board.lay, winner, (max(faces), min(faces))))

    def _tumble(self, faces: Dice, seats: tuple[int, int]) -> None:
        def flying(c: Canvas, t: float) -> list[Sprite]:
            g, look = self._board.geometry, self._board.look
            sides = [look.side(seat) for seat in seats]
            rests = g.dice(sides[0], 2) if sides[0] == sides[1] else [g.dice(side, 1)[0] for side in sides]
            starts = [g.thrown_from(side, rest) for side, rest in zip(sides, rests, strict=True)]

            def scaled(points: list[Point]) -> tuple[Point, ...]:
                return tuple((x * c.scale, y * c.scale) for x, y in points)

            colours = tuple(look.colours[seat] for seat in seats)
            return _tumble(faces, scaled(starts), scaled(rests), c.px(g.die), colours).sprites(t)

        def start() -> None:
            self._board.clear()
            self._do(say("Throwing…"))

        self._move(TUMBLE, flying, start, "throw")

    def _play(self, before: GameState, entry: Entry, dice: Dice) -> None:
        board, seat = self._board, entry.seat
        entered = board.draft and board.draft.board == after_play(entry.board, entry.play)
        self._announce(words.spoken_entry(before, entry))
        if not entry.play:
            self._no_move(seat, dice)
        elif not entered:
            self._then(partial(board.show, before.position, STEP))
            self._timeline.add(Beat(_GLANCE, start=partial(self._do, say("Moving…"))))
            now, left = entry.board, dice_to_play(dice)
            for step in entry.play:
                seconds = (2 * STEP if hits(now, step) else STEP) + 0.08
                now, left = after_step(now, step), without(left, step.die)
                self._timeline.add(Beat(seconds, start=partial(self._step, seat, dice, left, now)))
        self._then(self._board.clear)

    def _step(self, seat: int, dice: Dice, left: tuple[int, ...], board: Board) -> None:
        self._board.lay(seat, dice, left)
        self._board.travel(board, STEP)

    def _no_move(self, seat: int, dice: Dice) -> None:
        def start() -> None:
            self._board.end_entry()
            self._board.post(BoardNotice(1 - seat, say("No legal move")))
            self.must_be_read = True
            self._board.lay(seat, dice, ())
            self._do(say("No legal move."))

        self._timeline.add(Beat(READING * self._shell.speed, start=start, sound="no-move"))

    def _decision(self, before: GameState, action: Action, after: GameState, entry: Entry) -> None:
        board = self._board
        self._then(partial(self._do, f"{words.entry_line(entry)}."))
        self._announce(words.spoken_entry(before, entry))

        def carried(c: Canvas, t: float) -> list[Sprite]:
            start, end = (pieces.cube_of(board.geometry, board.look, s.position) for s in (before, after))
            assert start and end
            centre = between(start.box.centre, end.box.centre, ease(t))
            return [pieces.cube_sprite(c, Cube(end.number, Box.around(centre, max(start.box.w, end.box.w))))]

        if action in (DOUBLE, TAKE, BEAVER):
            self._move(SLIDE, carried, board.lift_cube, "cube")
        if action in (TAKE, BEAVER, DROP, REJECT) and entry.seat not in self._people:
            # An answer that nobody here gave would otherwise pass unseen.
            notice = BoardNotice(1 - entry.seat if action == DROP else entry.seat, words.entry_line(entry))
            if action == REJECT:
                notice = BoardNotice(1 - before.resigner, say("Refused: play on"))
            self._timeline.add(
                Beat(0.9, start=partial(self._answer, after, notice), end=partial(board.post, None))
            )

    def _answer(self, after: GameState, notice: BoardNotice) -> None:
        board = self._board
        board.put_cube_down(board.position if after.outcome else after.position)
        board.post(notice)

    def _finish(self, after: GameState) -> None:
        assert after.outcome
        lost = bool(self._people) and after.outcome.winner not in self._people

        def start() -> None:
            self._board.post(BoardNotice(1 - after.position.mover, words.verdict(after)))
            self._shell.announce(f"{words.verdict(after)}. {words.why_won(after)}")

        self._timeline.add(Beat(1.3, start=start, sound="lose" if lost else "win"))

    def _arrive(self, state: GameState, entry: Entry | None) -> None:
        self.shown, self.doing, self.must_be_read = state, "", False
        board = self._board
        if entry:
            self.entries.append(entry)
            if entry.dice:
                board.mark(entry)
        board.show(state.position, STEP)
        self._arrived()

    def _do(self, doing: str) -> None:
        self.doing = doing
        self._shell.refresh()

    def _move(self, seconds: float, sprites: Moving, start: Callable[[], object], sound: str = "") -> None:
        calm = self._shell.reduced_motion
        self._timeline.add(Beat(0 if calm else seconds, sprites, start, sound=sound))

    def _announce(self, sentence: str) -> None:
        self._then(partial(self._shell.announce, sentence))

    def _then(self, action: Callable[[], object]) -> None:
        self._timeline.add(Beat(0, start=action))
