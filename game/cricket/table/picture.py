"""One moment of a match, which may be behind the match itself, and how to paint it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from game.core.state import Phase
from game.cricket.board.coins import coin, colour_of
from game.cricket.board.field import (
    SHADOW,
    halo,
    hint_mark,
    paint_surround,
    pick_mark,
    reach,
    reach_mark,
    turf_of,
)
from game.cricket.board.geometry import SHAPE, Ground
from game.cricket.rules.state import CricketState
from game.cricket.table.scoreboard import Scores, paint_scoreboard
from game.cricket.table.status import Status, least_height
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layer import Layer
from game.ui.draw.sprites import sprite
from game.ui.layout import Box, table_layout
from game.ui.pieces.dice import die


@dataclass(frozen=True)
class MomentShown:
    state: CricketState
    line: str = ""
    """The commentary."""
    dice: tuple[int, ...] = ()
    """As they lie on the pitch."""
    played: int = 0
    """The face that was played, once one has been."""
    lifted: int | None = None
    """The seat whose coin is on the move."""
    umpire: str = "idle"

    @classmethod
    def played_from(cls, before: CricketState, after: CricketState, line: str) -> Self:
        """When the throw that lay waiting in `before` has been played."""
        return cls(after, line, before.dice, after.last.face if after.last else 0)

    @property
    def turn(self) -> int | None:
        state = self.state
        return None if state.toss_due or state.phase is Phase.OVER else state.turn


class Places(NamedTuple):
    ground: Ground
    status: Status


def places(window: Box, state: CricketState) -> Places:
    """Where things lie on the table, for the still picture, for what moves and for taps alike."""
    layout = table_layout(window, SHAPE, least_height(len(state.order), window))
    return Places(Ground(layout.board), Status(layout.status, state))


class Picture:
    """The ground, the scoreboard and the scorer's sheet, each kept until what it shows changes."""

    def __init__(self) -> None:
        self._board, self._scoreboard, self._sheet = Layer(), Layer(), Layer()

    def paint(self, c: Canvas, moment: MomentShown, chances: Sequence[str], hinted: int) -> None:
        """`hinted` is the face that a hint picks, or 0."""
        state = moment.state
        ground, status = places(c.box, state)
        pitch, pieces = (state.shuffle_due, state.pitch), _pieces(c, ground, moment, hinted)
        self._board.paint(c, ground.box, pitch, partial(_paint_ground, c, ground, state), pieces, SHADOW)
        shown = state.cards, state.crossed, state.toss_due, moment.turn, tuple(chances)
        scores = Scores(state, moment.turn, chances)
        self._scoreboard.paint(c, status.board, shown, partial(paint_scoreboard, c, status.board, scores))
        batter = state.last.seat if state.last and moment.lifted is None else state.turn
        sheet = state.cards, batter, moment.line
        self._sheet.paint(c, status.sheet, sheet, partial(status.paint, c, batter, moment.line))


def coin_sprite(c: Canvas, ground: Ground, state: CricketState, seat: int) -> Sprite:
    centre, size = ground.coin(state.coins, seat)
    return c.place(coin(colour_of(state.setup, seat), c.px(size)), centre)


def cross_sprites(c: Canvas, ground: Ground, state: CricketState, squares: Iterable[int]) -> list[Sprite]:
    tiles, (left, top) = map(turf_of(c, ground, state).crossed, squares), c.rect(ground.grid).topleft
    return [(tile, (left + x, top + y)) for tile, (x, y) in tiles]


def _paint_ground(c: Canvas, ground: Ground, state: CricketState) -> None:
    paint_surround(c, ground)
    c.surface.blit(turf_of(c, ground, state).fresh, c.rect(ground.grid))


def _pieces(c: Canvas, ground: Ground, moment: MomentShown, hinted: int) -> list[Sprite]:
    state, side = moment.state, c.px(ground.apron.h)
    pieces = cross_sprites(c, ground, state, state.crossed)
    pieces.append(c.place(sprite(f"cricket/umpire-{moment.umpire}", (side, side)), ground.umpire.centre))
    under, over = _marks(c, ground, moment, hinted)
    coins = [_coin_at_rest(c, ground, moment, seat) for seat in state.order if seat != moment.lifted]
    pieces += under + coins + over
    thrown = {}
    for face, centre in zip(moment.dice, ground.dice(len(moment.dice)), strict=True):
        passed_over = moment.played in moment.dice and moment.played != face
        pieces.append(c.place(die(face, c.px(ground.die_size), dim=passed_over), centre))
        thrown[face] = Box.around(centre, ground.die_size)
    if hinted:
        landing = ground.square(reach(state)[hinted])
        pieces += hint_mark(c, landing, None if state.free_hit else thrown[hinted])
    return pieces


def _coin_at_rest(c: Canvas, ground: Ground, moment: MomentShown, seat: int) -> Sprite:
    """A coin stands aside while it would hide the runs of a square that can be picked."""
    state, square = moment.state, moment.state.coins[seat]
    on_offer = len(state.choices()) > 1 and not moment.played and square in reach(state).values()
    if not on_offer or square in state.crossed:
        return coin_sprite(c, ground, state, seat)
    corner = ground.square(square).at(0.16 + 0.14 * state.coins[:seat].count(square), 0.84)
    return c.place(coin(colour_of(state.setup, seat), c.px(ground.unit * 0.4)), corner)


def _marks(c: Canvas, ground: Ground, moment: MomentShown, hinted: int) -> tuple[list[Sprite], list[Sprite]]:
    """What shows where the coin in turn can go: first what lies under the coins, then what lies over them."""
    state = moment.state
    if moment.turn is None or state.shuffle_due:
        return [], []
    if state.options.is_family and not state.dice:
        # Lit squares are kept for picking, so until the throw it is the coin that is marked.
        return [halo(c, *ground.coin(state.coins, state.turn))], []
    colour, chosen = colour_of(state.setup, state.turn), moment.played if state.dice else 0
    to_pick = len(state.choices()) > 1
    rings, pins = [], []
    for face, square in reach(state).items():
        if chosen in (0, face):
            box = ground.square(square)
            ring, pin = reach_mark(c, box, colour, face, crowded=state.coins.count(square) > 1)
            rings.append(pick_mark(c, box, colour) if to_pick and hinted in (0, face) else ring)
            if not state.free_hit:
                pins.append(pin)
    return rings, pins
