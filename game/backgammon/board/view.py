"""The board that every backgammon screen uses: `paint_board` for a still one, `BoardView` for a live one."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.backgammon.board import marks, pieces
from game.backgammon.board.arrows import arrows_for
from game.backgammon.board.case import paint_case, shadow_reach
from game.backgammon.board.flights import Flight, Flights, Spot
from game.backgammon.board.geometry import Geometry, geometry
from game.backgammon.board.guide import guide
from game.backgammon.board.hand import Hand, control_id
from game.backgammon.board.look import Look, colour_name
from game.backgammon.board.places import FAR, NEAR, Place, Stacks, stacks_of
from game.backgammon.board.spoken import board_part
from game.backgammon.board.taps import Meaning
from game.backgammon.rules.board import OFF, Board
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.plays import Play, after_play
from game.backgammon.rules.position import Position
from game.backgammon.words import spoken_play
from game.core.message import say
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layer import Layer
from game.ui.draw.motion import between, ease, ease_out
from game.ui.input.controls import Offer, Pad
from game.ui.layout import Box, Point
from game.ui.screens.screen import Shell
from game.ui.theme import Colour

OWN_STEP = 0.2
"""Seconds that a checker takes to travel when a person has moved it."""


def paint_board(
    c: Canvas, box: Box, position: Position, look: Look, arrows: Play = (), ink: Colour = marks.GLOW
) -> Geometry:
    """Any position in any box, numbered for the player who must choose."""
    g, side = geometry(box, look.home_left), look.side(position.mover)
    if c.shows(box):
        stacks = stacks_of(position.board, side)
        sprites = _numbers_and_checkers(c, g, look, stacks, look.side(position.decider))
        sprites += _cube(c, g, look, position)
        sprites += _dice(c, g, look, position) + arrows_for(c, g, stacks, side, arrows, ink)
        paint_case(c, g)
        c.surface.blits(sprites, doreturn=False)
        owners = [colour_name(look.colour(each)) for each in (NEAR, FAR)]
        c.describe(g.case, partial(board_part, g, stacks, side, owners), last=True)
    return g


def _numbers_and_checkers(c: Canvas, g: Geometry, look: Look, stacks: Stacks, side: int) -> list[Sprite]:
    numbers = pieces.numbers(g, c.scale, side) if look.numbers else []
    return numbers + (guide(c, g) if look.guide else []) + pieces.checkers(c, g, look, stacks)


def _cube(c: Canvas, g: Geometry, look: Look, position: Position) -> list[Sprite]:
    cube = pieces.cube_of(g, look, position)
    return [pieces.cube_sprite(c, cube)] if cube else []


def _dice(c: Canvas, g: Geometry, look: Look, position: Position) -> list[Sprite]:
    if not (dice := position.dice):
        return []
    lying = pieces.lying_dice((max(dice), min(dice)), look.colours[position.mover])
    return pieces.dice(c, g, look.side(position.mover), lying)


class _Picture(NamedTuple):
    """What the still picture shows, which taps and sprites must line up with."""

    geometry: Geometry
    stacks: Stacks


class BoardView(Pad):
    """A board whose checkers travel, and on which a person can enter a play.

    Its screen passes on `paint`, `sprites`, `update` and `animating`, and shows its `offers`.
    `look` is asked each time, since a setting may change it. `tell` gets the reason why a tap or a drop has
    moved nothing, and `drafted` each change to the play being entered.
    """

    def __init__(
        self,
        shell: Shell,
        position: Position,
        look: Callable[[], Look],
        *,
        tell: Callable[[str], object] | None = None,
        drafted: Callable[[Draft], object] = lambda _: None,
    ) -> None:
        self._shell, self._position, self._look = shell, position, look
        self._tell, self._drafted = tell or shell.toast, drafted
        self._arrows: Play = ()
        self._hand: Hand | None = None
        self._flights = Flights()
        self._flights.jump(stacks_of(position.board, self.side))
        self._clock = 0.0
        self._layer = Layer()
        self._picture = _Picture(geometry(Box(0, 0, 400, 300), self.look.home_left), {})

    @property
    def position(self) -> Position:
        return self._position

    @property
    def look(self) -> Look:
        return self._look()

    @property
    def geometry(self) -> Geometry:
        return self._picture.geometry

    @property
    def arrows(self) -> Play:
        return self._arrows

    @property
    def hand(self) -> Hand | None:
        """While a play is being entered."""
        return self._hand

    @property
    def draft(self) -> Draft | None:
        return self._hand.draft if self._hand else None

    @property
    def numbered_for(self) -> int:
        """The seat whose numbers the points carry."""
        return self.position.decider

    @property
    def side(self) -> int:
        """Where the mover sits."""
        return self.look.side(self.position.mover)

    @property
    def animating(self) -> bool:
        return bool(self._flights)

    def show(self, position: Position, seconds: float = 0) -> None:
        """Show another position, and end any entry. The checkers that differ take that long to travel."""
        self._position, self._hand, self._arrows = position, None, ()
        self._send(position.board, seconds)

    def point_out(self, play: Play) -> None:
        """Draw its arrows, until a checker moves."""
        self._arrows = play

    def enter(self, done: Callable[[Play], object], draft: Draft | None = None) -> None:
        """Let a person play the position's dice, from the start or from a draft. `done` gets the play."""
        assert self.position.dice is not None
        house_rule = self.position.no_hit_and_run
        draft = draft or Draft.begin(self.position.board, self.position.dice, no_hit_and_run=house_rule)
        self._hand = Hand(
            self._shell,
            draft,
            self.side,
            self._redrafted,
            self._refuse,
            self._tell,
            done,
            guided=self.look.guide,
        )
        self._send(draft.board, OWN_STEP)

    def end_entry(self) -> None:
        """The checkers stay where they were put."""
        self._hand = None

    def offers(self) -> list[Offer]:
        """Undo and Done, while a play is being entered."""
        if not (hand := self.hand):
            return []
        undo = Offer(say("Undo"), hand.undo, "undo", enabled=hand.draft.may_undo, key="u", id="undo")
        done = Offer(say("Done"), hand.confirm, "check", primary=True, enabled=hand.draft.complete, id="done")
        return [done] if hand.draft.touch_move else [undo, done]

    def redraft(self, draft: Draft) -> None:
        """Put the play being entered into another state, such as its start or a hinted play."""
        if self.hand and draft != self.hand.draft:
            self.hand.change(draft)

    def settle(self) -> None:
        """Put down every checker that is on its way."""
        self._flights.jump(self._flights.stacks)

    def update(self, seconds: float) -> None:
        self._clock += seconds * self._shell.speed
        self._land()
        if self._lying() != self._picture.stacks:
            self._shell.refresh()

    def paint(self, c: Canvas, box: Box) -> None:
        look = self.look
        self._picture = g, stacks = _Picture(geometry(box, look.home_left), self._lying())
        sprites = _numbers_and_checkers(c, g, look, stacks, look.side(self.numbered_for))
        sprites += self._underneath(c, stacks) + self._dice(c)
        if not self.animating:
            sprites += arrows_for(c, g, stacks, self.side, self.arrows, self._arrow_ink())
        c.pad(g.case, self)
        owners = [self._owner(look.seat(side)) for side in (NEAR, FAR)]
        numbered = look.side(self.numbered_for)
        c.describe(g.case, partial(board_part, g, self._flights.stacks, numbered, owners), last=True)
        if self.hand:
            sprites += self._choices(c, self.hand, stacks)
            self._offer_keys(c, self.hand)
        self._layer.paint(c, g.case, g.home_left, lambda: paint_case(c, g), sprites, shadow_reach(g))

    def sprites(self, c: Canvas) -> list[Sprite]:
        g, hand = self.geometry, self.hand
        moving = [sprite for flight in self._flights.airborne(self._clock) for sprite in self._fly(c, flight)]
        if hand and hand.held:
            if (aimed := hand.aimed_at(g)).point in hand.ways:
                moving.append(marks.aim(c, g, self._picture.stacks, aimed))
            moving += pieces.lifted(c, g, self.look.colour(hand.side), g.case.at(*hand.pointer), 1)
        return moving

    def tap(self, point: Point) -> None:
        if self.hand:
            self.hand.tap(self.geometry, point)

    def aim(self, point: Point) -> Meaning | None:
        return self.hand.reader.meaning(self.geometry, point) if self.hand else None

    def grab(self, point: Point) -> bool:
        if not (self.hand and self.hand.grab(self.geometry, point)):
            return False
        self.settle()
        self._shell.refresh()
        return True

    def drag(self, point: Point) -> None:
        if self.hand:
            self.hand.carry(self.geometry, point)

    def drop(self, point: Point) -> None:
        if self.hand:
            self.drag(point)
            self.hand.drop(self.geometry)
            self._shell.refresh()

    def release(self) -> None:
        if self.hand:
            self.hand.put_back()

    def _land(self) -> None:
        for sound in {flight.sound for flight in self._flights.land(self._clock)} - {""}:
            self._shell.sounds.play(sound)

    def _lying(self) -> Stacks:
        stacks = self._flights.at_rest(self._clock)
        if self.hand and self.hand.held:
            stacks[self.hand.held] -= 1
        return stacks

    def _send(self, board: Board, seconds: float, let_go: Spot | None = None) -> None:
        stacks = stacks_of(board, self.side)
        if seconds:
            self._flights.travel(stacks, self._clock, 0 if self._shell.reduced_motion else seconds, let_go)
            self._land()
        elif stacks != self._flights.stacks:
            self._flights.jump(stacks)
        self._shell.refresh()

    def _redrafted(self, before: Draft, draft: Draft, let_go: Spot | None) -> None:
        self._arrows = ()
        moved = draft.steps != before.steps
        while before.steps != draft.steps[: len(before.steps)]:
            before = replace(before, steps=before.steps[:-1])
        added = draft.steps[len(before.steps) :]
        # A checker that hits on its way is seen to call there.
        if len(added) > 1 and (stop := after_play(before.board, added[:1]))[0] != before.board[0]:
            self._send(stop, OWN_STEP, let_go)
            let_go = None
        self._send(draft.board, OWN_STEP, let_go)
        if added:
            play = spoken_play(before.board, added)
            self._shell.announce(say("{play}. Done?", play=play) if draft.complete else play)
        elif moved:
            self._shell.sounds.play("undo")
            self._shell.announce(say("Taken back"))
        else:
            self._shell.sounds.play("tap")
            self._shell.announce(say("The {die} plays first", die=draft.dice[0]))
        if moved:
            self._move_focus(draft, added)
        self._drafted(draft)

    def _move_focus(self, draft: Draft, added: Play) -> None:
        """To Done, or to the movable checker nearest the one that has just moved."""
        last = added[-1].start if added else OFF
        nearest = min(draft.movable, key=lambda point: abs(point - last), default=None)
        self._shell.focus("done" if nearest is None else control_id(nearest))

    def _refuse(self, reason: str, dropped: tuple[Place, Spot] | None) -> None:
        if dropped and not self._shell.reduced_motion:
            self._flights.slide_back(*dropped, self._clock, OWN_STEP * 1.3)
        if reason:
            self._shell.sounds.play("illegal")
            self._tell(reason)

    def _arrow_ink(self) -> Colour:
        return marks.GLOW

    def _owner(self, seat: int) -> str:
        """What a screen reader calls that side."""
        return colour_name(self.look.colours[seat])

    def _underneath(self, c: Canvas, stacks: Stacks) -> list[Sprite]:
        """What arrows are drawn over."""
        return _cube(c, self.geometry, self.look, self.position)

    def _dice(self, c: Canvas) -> list[Sprite]:
        if not self.hand:
            return _dice(c, self.geometry, self.look, self.position)
        draft = self.hand.draft
        lying = pieces.lying_dice(draft.dice, self.look.colour(self.side), draft.usable)
        # Two of a double's four dice make way for the tick.
        return pieces.dice(c, self.geometry, self.side, lying[:2] if draft.complete else lying)

    def _choices(self, c: Canvas, hand: Hand, stacks: Stacks) -> list[Sprite]:
        g, draft = self.geometry, hand.draft
        if hand.held:
            return [marks.landing(c, g, stacks, Place(hand.side, end)) for end in hand.ways]
        if draft.complete:
            return [marks.tick(c, g, hand.side)] if draft.steps else []
        if self.arrows or not hand.shows_moves:
            return []
        starts = [Place(hand.side, start) for start in hand.reader.rings]
        ends = [Place(hand.side, end) for end in hand.reader.dots]
        rings = marks.rings(c, g, stacks, (place for place in starts if stacks[place] > 0))
        return rings + marks.dots(c, g, stacks, ends)

    def _offer_keys(self, c: Canvas, hand: Hand) -> None:
        g, draft = self.geometry, hand.draft
        for place, offer in hand.key_offers():
            top = Box.around(g.slot(place, draft.board[place.point] - 1), g.checker + 4)
            c.control(top, offer, keyboard_only=True, radius=top.w / 2)
        if len(set(draft.left)) > 1:
            swap = Offer(say("Swap the dice"), hand.tap_dice, key="s", id="swap-dice")
            c.control(
                Box.around(g.lawn(hand.side).centre, g.die * 2.4, g.die * 1.2), swap, keyboard_only=True
            )

    def _fly(self, c: Canvas, flight: Flight) -> list[Sprite]:
        g = self.geometry
        t = min(1, (self._clock - flight.leaves) / max(1e-6, flight.lands - flight.leaves))
        end = g.slot(flight.target, flight.target_index)
        if flight.let_go:
            centre, height = between(g.case.at(*flight.let_go), end, ease_out(t)), 1 - t
        else:
            centre, height = (
                between(g.slot(flight.source, flight.source_index), end, ease(t)),
                math.sin(math.pi * t),
            )
        return pieces.lifted(c, g, self.look.colour(flight.source.side), centre, height)
