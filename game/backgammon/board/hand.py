"""A person's hand on the board: it turns taps, drags and keys into changes to the draft of a turn."""

import math
from collections.abc import Callable
from functools import partial

from game.backgammon.board.flights import Spot
from game.backgammon.board.geometry import Geometry
from game.backgammon.board.places import Place
from game.backgammon.board.tap_question import TapQuestion
from game.backgammon.board.taps import NEAR_MISS, Intent, Tapped, TapReader
from game.backgammon.rules.board import BAR, OFF, Board
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import journeys
from game.backgammon.rules.plays import Play, Step
from game.backgammon.rules.refusals import why_not, why_stuck
from game.backgammon.settings import DESTINATION, SECOND_TAP, SHOW_MOVES
from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.layout import Point
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Shell

_UNSTEADY = 16
"""How far a finger may slip on a checker and still have tapped it."""


class Hand:
    """`changed` gets the draft before and after each change, and where a dragged checker was let go.

    `refused` gets the reason, and the place and spot of a checker that must slide back. `said` gets any
    other line for the player, and `done` the play.
    """

    def __init__(
        self,
        shell: Shell,
        draft: Draft,
        side: int,
        changed: Callable[[Draft, Draft, Spot | None], None],
        refused: Callable[[str, tuple[Place, Spot] | None], None],
        said: Callable[[str], object],
        done: Callable[[Play], object],
        *,
        guided: bool,
    ) -> None:
        self._shell, self._changed, self._refused, self._done = shell, changed, refused, done
        self._said, self._guided = said, guided
        self.draft = draft
        self.side = side
        self.held: Place | None = None
        self.pointer: Spot = (0, 0)
        self._picked_up: Point = (0, 0)
        self._strayed = False
        self.ways: dict[int, list[Play]] = {}
        """Where the held checker may go."""
        self._tapped: Tapped | None = None

    @property
    def shows_moves(self) -> bool:
        """A newcomer is told to look for the rings, whatever somebody else has set."""
        return self._guided or self._shell.settings[SHOW_MOVES]

    @property
    def reader(self) -> TapReader:
        settings = self._shell.settings
        tapped = self._tapped if self._tapped and self._tapped.after is self.draft else None
        return TapReader(self.draft, self.side, tapped, settings[SECOND_TAP], self.shows_moves)

    def tap(self, g: Geometry, point: Point) -> None:
        reader = self.reader
        intent, place = reader.meaning(g, point)
        self._tapped = None
        if intent in (Intent.SWAP, Intent.FINISH):
            self.tap_dice()
        elif intent is Intent.TO_OR_FROM and reader.tapped:
            there = partial(self._send_tapped, reader.tapped, place)
            self._shell.open(TapQuestion(self._shell, place, there, partial(self._tap_checker, place)))
        elif intent is Intent.TO and reader.tapped and reader.names_destination(place):
            self._send_tapped(reader.tapped, place)
        elif intent is Intent.TO:
            self.change(self.draft.moved(self.draft.to(place)))
        elif place in self.draft.movable:
            self._tap_checker(place)
        elif self.draft.board[place] and place != OFF:
            self._refused(why_stuck(self.draft, place), None)
        elif not self.draft.complete:
            self._refused(say("Tap or drag one of your own checkers."), None)

    def would_move(self, g: Geometry, point: Point) -> bool:
        """Whether a tap there is on a checker that can move."""
        intent, place = self.reader.meaning(g, point)
        return intent is Intent.FROM and place in self.draft.movable

    def tap_dice(self) -> None:
        if self.draft.complete:
            self.confirm()
        elif len(set(self.draft.left)) > 1:
            self.change(self.draft.swapped())

    def move(self, start: int) -> None:
        """Play the left die from that point if it can be, else the other."""
        if step := self.draft.tap(start):
            self.change(self.draft.moved((step,)))

    def undo(self) -> None:
        if self.draft.may_undo:
            self.change(self.draft.undone())

    def confirm(self) -> None:
        if self.draft.complete:
            self._done(self.draft.steps)

    def grab(self, g: Geometry, point: Point) -> bool:
        place = self.reader.checker(g, point)
        own = self.draft.board[place.point] > 0
        if not own or self.reader.means_dice(g, point):
            return False
        self.held, self.pointer, self.ways = place, g.spot(point), self.draft.ways(place.point)
        self._picked_up, self._strayed = point, False
        return True

    def carry(self, g: Geometry, point: Point) -> None:
        self.pointer = g.spot(point)
        self._strayed |= math.dist(point, self._picked_up) > _UNSTEADY

    def aimed_at(self, g: Geometry) -> Place:
        """Where the held checker would be put down: the place under it, or a legal one very near."""
        point = g.case.at(*self.pointer)
        under = g.place_at(point, self.side)
        if self.ways and under != self.held and under.point not in self.ways:
            legal, distance = g.nearest(point, (Place(self.side, end) for end in self.ways))
            if distance <= min(NEAR_MISS, g.column * 0.4):
                return legal
        return under

    def drop(self, g: Geometry) -> None:
        if self.held is None:
            return
        start, end, spot = self.held, self.aimed_at(g).point, self.pointer
        self.held = None
        ways = self.ways.get(end, [])
        if len(ways) == 1:
            self.change(self.draft.moved(ways[0]), spot)
        elif ways:
            self._ask_which(self.draft, ways, spot)
        elif earlier := self.draft.dragged_back(start.point, end):
            self.change(earlier, spot)
        elif end == start.point and self.ways and not self._strayed:
            self.tap(g, self._picked_up)  # An unsteady tap.
        else:
            self._refused("" if end == start.point else why_not(self.draft, start.point, end), (start, spot))

    def put_back(self) -> None:
        if held := self.held:
            self.held = None
            self._refused("", (held, self.pointer))

    def key_offers(self) -> list[tuple[Place, Offer]]:
        """Each movable checker as a control for the keyboard and screen readers."""
        offers = []
        for start in self.draft.movable:
            step = self.draft.tap(start)
            assert step is not None
            move = Offer(
                _spoken_step(self.draft.board, step), partial(self.move, start), id=control_id(start)
            )
            offers.append((Place(self.side, start), move))
        return offers

    def change(self, draft: Draft, let_go: Spot | None = None) -> None:
        before, self.draft, self.held = self.draft, draft, None
        self._changed(before, draft, let_go)

    def _tap_checker(self, start: int) -> None:
        before = self.draft
        names_destinations = self._shell.settings[SECOND_TAP] == DESTINATION
        if before.touch_move and names_destinations and len(before.ways(start)) > 1:
            # It could not be taken back, so it waits to be told where.
            self._said(say("Now tap where it should go."))
            self._shell.refresh()
        else:
            self.move(start)
        self._tapped = Tapped(start, before, self.draft)

    def _send_tapped(self, tapped: Tapped, end: int) -> None:
        """The tap has named the destination of the checker that the last one moved."""
        if end == tapped.landed:
            return
        # Under touch-move it can only go on from where it was put down.
        draft = self.draft if self.draft.touch_move else tapped.before
        ways = draft.ways(tapped.landed).get(end, []) if draft.touch_move else tapped.ways[end]
        if len(ways) == 1:
            self.change(draft.moved(ways[0]))
        elif ways:
            self._ask_which(draft, ways, None)
        else:
            self._refused(say("Touch-move: it stays put. Drag a checker to choose its die."), None)

    def _ask_which(self, draft: Draft, ways: list[Play], let_go: Spot | None) -> None:
        offers = []
        for way in ways:
            hit = [point for point, hits in journeys(draft.board, way)[0][:-1] if hits]
            move = partial(self.change, draft.moved(way), let_go)
            if hit:
                offers.append(Offer(say("Hit on {point}", point=hit[0]), move, id=f"hit-on-{hit[0]}"))
            else:
                offers.append(Offer(say("Don’t hit"), move, id="dont-hit"))
        if (end := ways[0][-1].end) == OFF:
            words = say("This checker has two ways off.")
        else:
            words = say("This checker has two ways to the {point} point.", point=end)
        self._shell.open(Question(self._shell, say("Which way?"), words, *offers))


def control_id(point: int) -> str:
    return "bar" if point == BAR else f"point-{point}"


def _spoken_step(board: Board, step: Step) -> str:
    start, end = step.start, step.end
    if end == OFF:
        return say("Move {start} to off", start=start)
    hits = board[end] == -1
    if start == BAR:
        return say("Move bar to {end}, hitting", end=end) if hits else say("Move bar to {end}", end=end)
    if hits:
        return say("Move {start} to {end}, hitting", start=start, end=end)
    return say("Move {start} to {end}", start=start, end=end)
