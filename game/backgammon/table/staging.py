"""How each action is shown: its beats, sounds and words. The picture catches up with the state here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from game.backgammon import words
from game.backgammon.board import pieces
from game.backgammon.board.pieces import Cube, Die
from game.backgammon.rules.board import Board, Dice
from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, REJECT, TAKE
from game.backgammon.rules.plays import after_play, after_step, dice_to_play, hits, without
from game.backgammon.rules.state import GameState
from game.backgammon.rules.transcript import Entry, entry_for
from game.backgammon.table.table_board import Notice, TableBoard
from game.core.state import Action, faces_of
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Box, Point
from game.ui.draw.motion import Beat, Timeline, between, ease
from game.ui.pieces.dice import Tumble, die
from game.ui.screens.screen import Shell

TUMBLE, STEP, SLIDE = 0.72, 0.36, 0.4
READING = 1.4
"""Seconds for which "No legal move" stays, whatever the animation speed."""
_GLANCE = 0.45

_tumble = lru_cache(maxsize=1)(Tumble)
Moving = Callable[[Canvas, float], Sequence[Sprite]]


class Staging:
    """`arrived` is called whenever the picture has reached another state."""

    def __init__(
        self,
        shell: Shell,
        board: TableBoard,
        timeline: Timeline,
        state: GameState,
        entries: list[Entry],
        arrived: Callable[[], object],
    ) -> None:
        self._shell, self._board, self._timeline, self._arrived = shell, board, timeline, arrived
        self.shown = state
        self.entries = entries
        """The record, as far as the picture has come."""
        self.doing = ""
        """What the seat in turn is seen doing."""
        self.must_be_read = False
        board.last_play = next((entry for entry in reversed(entries) if entry.dice), None)
        if state.position.dice:
            self._lay(state.position.mover, state.position.dice)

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
        self._then(partial(self._lay, seat, dice))
        self._say(f"{words.name_of(after, seat)} throws {dice[0]} and {dice[1]}.")

    def _opening(self, after: GameState, faces: Dice) -> None:
        board, winner = self._board, after.position.mover
        names = [words.name_of(after, seat) for seat in (0, 1)]
        outcome = "A tie: throw again" if after.opening else f"{names[winner]} starts"

        def lie_apart() -> None:
            board.thrown = {seat: [Die(faces[seat], board.look.colours[seat])] for seat in (0, 1)}
            self._do(f"{max(faces)} against {min(faces)}. {outcome}.")

        def gather(c: Canvas, t: float) -> list[Sprite]:
            g, look = board.geometry, board.look
            rests = g.dice(look.side(winner), 2)
            return [
                c.place(
                    die(faces[seat], c.px(g.die), look.colours[seat]),
                    between(g.dice(look.side(seat), 1)[0], rests[seat != winner], ease(t)),
                )
                for seat in (0, 1)
            ]

        self._tumble(faces, (0, 1))
        self._say(f"{names[0]} throws {faces[0]}, {names[1]} throws {faces[1]}. {outcome}.")
        self._timeline.add(Beat(0.9, start=lie_apart))
        if not after.opening:
            self._move(SLIDE, gather, self._clear)
            self._then(partial(self._lay, winner, (max(faces), min(faces))))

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
            self._clear()
            self._do("Throwing…")

        self._move(TUMBLE, flying, start, "throw")

    def _play(self, before: GameState, entry: Entry, dice: Dice) -> None:
        board, seat = self._board, entry.seat
        entered = board.hand and board.hand.draft.board == after_play(entry.board, entry.play)
        self._say(words.spoken_entry(before, entry))
        if not entry.play:
            self._no_move(seat, dice)
        elif not entered:
            self._then(partial(board.show, before.position, STEP))
            self._timeline.add(Beat(_GLANCE, start=partial(self._do, "Moving…")))
            now, left = entry.board, dice_to_play(dice)
            for step in entry.play:
                seconds = STEP * (1 + hits(now, step)) + 0.08
                now, left = after_step(now, step), without(left, step.die)
                self._timeline.add(Beat(seconds, start=partial(self._step, seat, dice, left, now)))
        self._then(self._clear)

    def _step(self, seat: int, dice: Dice, left: tuple[int, ...], board: Board) -> None:
        self._board.last_play = None
        self._lay(seat, dice, left)
        self._board.travel(board, STEP)

    def _no_move(self, seat: int, dice: Dice) -> None:
        def start() -> None:
            self._board.hand, self._board.notice = None, Notice(1 - seat, "No legal move")
            self.must_be_read = True
            self._lay(seat, dice, ())
            self._do("No legal move.")

        self._timeline.add(Beat(READING * self._shell.speed, start=start, sound="no-move"))

    def _decision(self, before: GameState, action: Action, after: GameState, entry: Entry) -> None:
        board = self._board
        self._then(partial(self._do, f"{entry.words.capitalize()}."))
        self._say(words.spoken_entry(before, entry))

        def carried(c: Canvas, t: float) -> list[Sprite]:
            start, end = (pieces.cube_of(board.geometry, board.look, s.position) for s in (before, after))
            assert start and end
            centre = between(start.box.centre, end.box.centre, ease(t))
            return [pieces.cube_sprite(c, Cube(end.number, Box.around(centre, max(start.box.w, end.box.w))))]

        def lift() -> None:
            self._clear()
            board.cube_in_flight = True

        if action in (DOUBLE, TAKE, BEAVER):
            self._move(SLIDE, carried, lift, "cube")
        if action in (TAKE, BEAVER, DROP, REJECT) and not before.setup.seats[entry.seat].is_person:
            # The computer's answer would otherwise pass unseen.
            notice = Notice(1 - entry.seat if action == DROP else entry.seat, entry.words.capitalize())
            if action == REJECT:
                notice = Notice(1 - before.resigner, "Refused: play on")
            self._timeline.add(Beat(0.9, start=partial(self._answer, after, notice), end=self._answered))

    def _answer(self, after: GameState, notice: Notice) -> None:
        board = self._board
        if not after.outcome:
            board.position = replace(after.position, dice=board.position.dice)
        board.cube_in_flight, board.notice = False, notice
        self._shell.refresh()

    def _answered(self) -> None:
        self._board.notice = None

    def _finish(self, after: GameState) -> None:
        assert after.outcome
        seats, winner = after.setup.seats, after.outcome.winner
        lost = seats[1 - winner].is_person and not seats[winner].is_person

        def start() -> None:
            self._board.notice = Notice(1 - after.position.mover, words.verdict(after))
            self._shell.announce(f"{words.verdict(after)}. {words.why_won(after)}")
            self._shell.refresh()

        self._timeline.add(Beat(1.3, start=start, sound="lose" if lost else "win"))

    def _arrive(self, state: GameState, entry: Entry | None) -> None:
        self.shown, self.doing, self.must_be_read = state, "", False
        board = self._board
        if entry:
            self.entries.append(entry)
            board.last_play = entry if entry.dice else board.last_play
        board.cube_in_flight, board.notice = False, None
        board.show(state.position, STEP)
        self._arrived()

    def _lay(self, seat: int, dice: Dice, left: tuple[int, ...] | None = None) -> None:
        lying = pieces.lying_dice((max(dice), min(dice)), self._board.look.colours[seat], left)
        self._board.thrown = {seat: lying}

    def _clear(self) -> None:
        self._board.thrown, self._board.notice = {}, None
        self._shell.refresh()

    def _do(self, doing: str) -> None:
        self.doing = doing
        self._shell.refresh()

    def _move(self, seconds: float, sprites: Moving, start: Callable[[], object], sound: str = "") -> None:
        calm = self._shell.reduced_motion
        self._timeline.add(Beat(0 if calm else seconds, sprites, start, sound=sound))

    def _say(self, sentence: str) -> None:
        self._then(partial(self._shell.announce, sentence))

    def _then(self, action: Callable[[], object]) -> None:
        self._timeline.add(Beat(0, start=action))
