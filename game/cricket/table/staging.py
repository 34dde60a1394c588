"""Turns each action into beats that bring the picture up to it. The table and the replay share it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from pygame import Surface

from game.core.message import say
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.board import stunts
from game.cricket.board.coins import colour_of
from game.cricket.board.geometry import Ground
from game.cricket.board.signs import Sign, sign_sprite
from game.cricket.board.turf import turf
from game.cricket.rules.board import SQUARES, WICKET, Pitch, ahead
from game.cricket.rules.state import Ball, CricketState
from game.cricket.settings import CELEBRATIONS
from game.cricket.table import notices
from game.cricket.table.picture import MomentShown, Picture, coin_sprite, cross_sprites, places
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.motion import Beat, Timeline
from game.ui.pieces.dice import Tumble, die
from game.ui.screens.screen import Shell

# Seconds, at normal speed.
RUN_UP = 0.45
"""Before a throw that nobody tapped for, so that the squares in reach can be seen."""
THROW = 0.85
HOP = 0.14
WALK_OUT = 0.4
MISS = 0.3
INK = 0.62
SIGNAL = 1.15
FAMILY_TEMPO = 0.72
"""Family has two taps a turn and many boundaries, so its hops, signals and ink take this share."""
FREE_HIT = 0.65
FIRST_TRY = 0.42
"""A throw for a six that nobody tapped for, from start to end."""
QUICKENING = 0.8
"""Each such try takes this share of the one before, so that any number in a row take about two seconds."""
MOST_TRIES_SHOWN = 10
TOSS = 1.0
NOTICE = 1.0
ROLLER = 0.8
RESULT = 1.4

_TUMBLING = 0.82
"""The share of a throw before the dice lie still."""
_STUNTS = {4: stunts.four, 6: stunts.six, WICKET: stunts.wicket}
_SOUNDS = {4: "four", 6: "six", WICKET: "wicket", 0: "dot"}

Sprites = Callable[[Canvas, float], list[Sprite]]
Then = Callable[[], object]


class Staging:
    """Keeps the moment that the picture has reached. Each `then` is called as its result shows."""

    def __init__(
        self, shell: Shell, timeline: Timeline, moment: MomentShown, people: Collection[int]
    ) -> None:
        """`people` are the seats for whom the result is a win or a loss."""
        self._shell, self._timeline, self._moment, self._people = shell, timeline, moment, people
        self._picture = Picture()
        self._tries = 0

    @property
    def moment(self) -> MomentShown:
        return self._moment

    @property
    def tries(self) -> int:
        """How many throws for a six have come in a row with no tap."""
        return self._tries

    def paint(self, c: Canvas, chances: Sequence[str], hinted: int = 0) -> None:
        self._picture.paint(c, self._moment, chances, hinted)

    def cut_to(self, moment: MomentShown) -> None:
        """At once, with no motion."""
        self._moment = moment
        self._shell.refresh()

    def comment(self, line: str) -> None:
        self.cut_to(replace(self._moment, line=line))

    def toss(self, after: CricketState, then: Then) -> None:
        colours = [colour_of(after.setup, seat) for seat in sorted(after.order)]
        line = say("{name} wins the toss, and throws first.", name=shown_name(after.setup.seats[after.turn]))

        def spin(c: Canvas, t: float) -> list[Sprite]:
            return stunts.toss(c, self._ground(c), colours, after.turn, min(1, t / 0.88))

        self._move(Beat(TOSS, spin, sound="toss"))
        self._timeline.add(
            Beat(NOTICE, self._sign(notices.toss(after)), partial(self._settle, after, line, then))
        )

    def shuffle(self, after: CricketState, then: Then) -> None:
        line = say("A fresh pitch: the 64 squares have been shuffled.")
        self._roll(None, frozenset(), partial(self._settle, after, line, then))

    def throw(self, after: CricketState, *, run_up: bool, then: Then | None = None) -> None:
        def tumble(c: Canvas, t: float) -> list[Sprite]:
            if self._shell.reduced_motion:
                return self._drop(after.dice, c, t)
            ground = self._ground(c)
            centres = ground.dice(len(after.dice))
            back, rests = ground.unit * c.scale, tuple((x * c.scale, y * c.scale) for x, y in centres)
            starts = tuple((x + back * (1.5 - after.throws % 4), y - back * 4) for x, y in rests)
            return _tumble(after.dice, starts, rests, c.px(ground.die_size)).sprites(t / _TUMBLING)

        def picked_up() -> None:
            self.cut_to(replace(self._moment, dice=(), played=0))

        def landed() -> None:
            self.cut_to(replace(self._moment, state=after, dice=after.dice))
            if then:
                then()

        self._tries = self._tries + 1 if run_up and not after.coins[after.turn] else 0
        if self._tries:
            drop = partial(self._drop, after.dice)
            self._timeline.add(Beat(self._try_seconds() / 2, drop, picked_up, landed, sound="hop"))
            return
        self._timeline.add(
            Beat(RUN_UP if run_up else 0, start=picked_up), Beat(THROW, tumble, end=landed, sound="throw")
        )
        if after.free_hit and self._shell.settings[CELEBRATIONS]:
            sign = self._sign_away_from(ahead(after.coins[after.turn], 3), notices.free_hit(after))
            self._timeline.add(Beat(FREE_HIT, sign, sound="toss"))

    def ponder(self) -> None:
        """Time to see both dice and their squares, before a pick that nobody tapped for."""
        self._timeline.add(Beat(RUN_UP))

    def play(self, before: CricketState, after: CricketState, line: str, then: Then) -> None:
        ball, celebrating = after.last, self._shell.settings[CELEBRATIONS]
        assert ball is not None
        scored = partial(self._settle, after, line, then)

        def lift() -> None:
            self.cut_to(replace(self._moment, played=ball.face, lifted=ball.seat))

        def fidget(c: Canvas, t: float) -> list[Sprite]:
            ground = self._ground(c)
            centre, size = ground.coin(after.coins, ball.seat)
            lift = 0 if self._shell.reduced_motion else t
            return stunts.hop(c, colour_of(after.setup, ball.seat), centre, centre, size, lift)

        self._timeline.add(Beat(0, start=lift))
        self._hops(before, after, ball)
        if ball.score in _STUNTS and celebrating:
            self._signal(after, ball, ball.score)
        if not ball.square and self._tries:
            self._timeline.add(Beat(self._try_seconds() / 2, fidget))
        elif ball.score is not None:
            self._ink(before, after, ball, ball.score)
        elif not ball.square:
            self._timeline.add(Beat(MISS, fidget, sound="dot"))
        if ball.wiped:
            self._roll(after.pitch, before.crossed | {ball.square}, scored)
        else:
            self._timeline.add(Beat(0, start=scored))
        if celebrating and (feat := notices.feat(before, after, ball.seat)):
            self._timeline.add(Beat(SIGNAL, self._sign(feat), sound="applause"))
        if after.phase is Phase.OVER:
            self.result(after)

    def result(self, state: CricketState) -> None:
        sign = self._sign(notices.result(state))
        playing = [seat for seat in state.order if seat in self._people]
        happy = not playing or any(seat in state.winners for seat in playing)
        self._timeline.add(Beat(0.35), Beat(RESULT, sign, sound="win" if happy else "lose"))
        if trophy := notices.series_won(state):
            self._timeline.add(Beat(RESULT, self._sign(trophy), sound="applause"))

    def _try_seconds(self) -> float:
        return FIRST_TRY * QUICKENING ** (self._tries - 1) if self._tries <= MOST_TRIES_SHOWN else 0

    def _drop(self, dice: tuple[int, ...], c: Canvas, t: float) -> list[Sprite]:
        """Dice that are put down, with no time to tumble."""
        ground = self._ground(c)
        height = 0 if self._shell.reduced_motion else ground.die_size * 0.6 * (1 - t * t)
        lying = zip(dice, ground.dice(len(dice)), strict=True)
        return [c.place(die(face, c.px(ground.die_size)), (x, y - height)) for face, (x, y) in lying]

    def _settle(self, state: CricketState, line: str, then: Then) -> None:
        self.cut_to(replace(self._moment, state=state, line=line, lifted=None, umpire="idle"))
        then()

    def _roll(self, pitch: Pitch | None, crossed: frozenset[int], start: Then) -> None:
        """The roller takes away the board as it was. `start` puts the new one beneath it."""

        def sprites(c: Canvas, t: float) -> list[Sprite]:
            ground, state = self._ground(c), self._moment.state
            old = _old_board(c.rect(ground.grid).size, c.scale, c.theme.key, pitch, crossed)
            coins = [coin_sprite(c, ground, state, seat) for seat in state.order if state.coins[seat]]
            return [*stunts.roller(c, ground.grid, old, t), *coins]

        self._timeline.add(Beat(0, start=start))
        self._move(Beat(ROLLER, sprites, sound="chalk"))

    def _hops(self, before: CricketState, after: CricketState, ball: Ball) -> None:
        colour = colour_of(after.setup, ball.seat)

        def hop(origin: int, square: int, c: Canvas, t: float) -> list[Sprite]:
            ground = self._ground(c)
            start, end = ground.square(origin).at(0.5, 0.52), ground.square(square).at(0.5, 0.52)
            if origin == ball.origin:
                start = ground.coin(before.coins, ball.seat)[0]
            return stunts.hop(c, colour, start, end, ground.unit * 0.76, t)

        if ball.origin:
            for step in range(ball.face):
                leg = partial(hop, ahead(ball.origin, step), ahead(ball.origin, step + 1))
                self._move(Beat(HOP * _tempo(after), leg, sound="hop"))
        elif ball.square:
            self._move(Beat(WALK_OUT, partial(hop, 0, 1), sound="applause"))

    def _signal(self, after: CricketState, ball: Ball, score: int) -> None:
        sign = notices.signal(after, score)
        screen = self._sign_away_from(ball.square, sign)

        def sprites(c: Canvas, t: float) -> list[Sprite]:
            ground = self._ground(c)
            flying = [] if self._shell.reduced_motion else _STUNTS[score](c, ground, ball.square, t)
            return [*screen(c, t), coin_sprite(c, ground, after, ball.seat), *flying]

        def signal() -> None:
            self.cut_to(replace(self._moment, umpire=sign.umpire))

        self._timeline.add(Beat(SIGNAL * _tempo(after), sprites, signal, sound=_SOUNDS[score]))

    def _ink(self, before: CricketState, after: CricketState, ball: Ball, score: int) -> None:
        def sprites(c: Canvas, t: float) -> list[Sprite]:
            ground, status = places(c.box, before)
            start, _ = ground.coin(after.coins, ball.seat)
            box = status.box_of(ball.seat, len(before.cards[ball.seat]))
            flown = 0.3 if self._shell.reduced_motion else t
            ticket = stunts.ink(c, score, start, box, max(26, ground.unit * 0.55), flown)
            chalk: list[Sprite] = []
            if ball.square and not ball.stale:
                ((tile, corner),) = cross_sprites(c, ground, before, [ball.square])
                if t < 0.3 and not self._shell.reduced_motion:
                    tile = tile.subsurface(0, 0, tile.width, round(tile.height * t / 0.3))
                chalk = [(tile, corner)]
            here = [seat for seat in after.order if after.coins[seat] == ball.square]
            coins = [coin_sprite(c, ground, after, seat) for seat in (here if chalk else [ball.seat])]
            return [*chalk, *coins, ticket]

        signalled = score in _STUNTS and self._shell.settings[CELEBRATIONS]
        sound = "chalk" if signalled else _SOUNDS.get(score, "run")
        self._timeline.add(Beat(INK * _tempo(after), sprites, sound=sound), Beat(0, sound="ink"))

    def _sign_away_from(self, square: int, sign: Sign) -> Sprites:
        """On the other half of the board."""
        return self._sign(sign, 0.24 if square <= SQUARES // 2 else 0.76)

    def _sign(self, sign: Sign, down: float = 0.5) -> Sprites:
        def sprites(c: Canvas, t: float) -> list[Sprite]:
            return [sign_sprite(c, self._ground(c), sign, 1 if self._shell.reduced_motion else t, down)]

        return sprites

    def _move(self, beat: Beat) -> None:
        """A beat that is only motion."""
        if not self._shell.reduced_motion:
            self._timeline.add(beat)

    def _ground(self, c: Canvas) -> Ground:
        return places(c.box, self._moment.state).ground


def _tempo(state: CricketState) -> float:
    return FAMILY_TEMPO if state.options.is_family else 1


_tumble = lru_cache(maxsize=1)(Tumble)


@lru_cache(maxsize=1)
def _old_board(
    size: tuple[int, int], scale: float, theme: str, pitch: Pitch | None, crossed: frozenset[int]
) -> Surface:
    return turf(size, scale, theme, pitch).with_crosses(crossed)
