"""Turns each action into beats that bring the picture up to it. The table and the replay share it."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Surface

from game.core.english import counted
from game.core.state import Phase
from game.cricket.board import signs, stunts
from game.cricket.board.coins import colour_of
from game.cricket.board.signs import Sign, sign_sprite
from game.cricket.board.turf import turf
from game.cricket.commentary.commentator import topics
from game.cricket.rules.board import WICKET, Pitch, ahead
from game.cricket.rules.series import match_line
from game.cricket.rules.state import Ball, CricketState
from game.cricket.settings import CELEBRATIONS
from game.cricket.table.picture import Picture
from game.cricket.words import names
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
TOSS = 1.0
NOTICE = 1.0
ROLLER = 0.8
RESULT = 2.2

_TUMBLING = 0.82
"""The share of a throw before the dice lie still."""
_SIGNALS = {
    4: ("four", stunts.four, Sign("FOUR!", "Away to the rope", signs.BLUE, "four")),
    6: ("six", stunts.six, Sign("SIX!", "Out of the ground", signs.GOLD, "six")),
    WICKET: ("wicket", stunts.wicket, Sign("WICKET!", "No run, but still in", signs.RED, "out")),
}
_FEATS = {"fifty": "FIFTY!", "hundred": "HUNDRED!", "hat-trick": "HAT-TRICK!"}

Sprites = Callable[[Canvas, float], list[Sprite]]


class Staging:
    def __init__(self, shell: Shell, picture: Picture, timeline: Timeline) -> None:
        self._shell, self._picture, self._timeline = shell, picture, timeline

    def toss(self, after: CricketState, then: Callable[[], object]) -> None:
        colours = [colour_of(after.setup, seat) for seat in sorted(after.order)]
        name = after.setup.seats[after.turn].name
        sign = Sign(name, "wins the toss", signs.GREEN, coins=(colours[after.turn],))

        def spin(c: Canvas, t: float) -> list[Sprite]:
            return stunts.toss(c, self._picture.ground, colours, after.turn, min(1, t / 0.88))

        self._move(Beat(TOSS, spin, sound="toss"))
        self._timeline.add(Beat(NOTICE, self._sign(sign), then))

    def roll(self, pitch: Pitch | None, crossed: frozenset[int], start: Callable[[], object]) -> None:
        """The roller takes away the board as it was. `start` puts the new one beneath it."""
        picture = self._picture

        def sprites(c: Canvas, t: float) -> list[Sprite]:
            ground, state = picture.ground, picture.state
            old = _old_board(c.rect(ground.grid).size, c.scale, pitch, crossed)
            coins = [self._picture.coin(c, state, seat) for seat in state.order if state.coins[seat]]
            return [*stunts.roller(c, ground.grid, old, t), *coins]

        self._timeline.add(Beat(0, start=start))
        self._move(Beat(ROLLER, sprites, sound="chalk"))

    def throw(self, after: CricketState, *, run_up: bool, then: Callable[[], object] | None = None) -> None:
        picture = self._picture

        def tumble(c: Canvas, t: float) -> list[Sprite]:
            ground = picture.ground
            rests = [(x * c.scale, y * c.scale) for x, y in ground.dice(len(after.dice))]
            if self._shell.reduced_motion:
                places = zip(after.dice, ground.dice(len(after.dice)), strict=True)
                return [c.place(die(face, c.px(ground.die_size)), centre) for face, centre in places]
            back = ground.unit * c.scale
            starts = tuple((x + back * (1.5 - after.throws % 4), y - back * 4) for x, y in rests)
            return _tumble(after.dice, starts, tuple(rests), c.px(ground.die_size)).sprites(t / _TUMBLING)

        def landed() -> None:
            self._change(state=after, dice=after.dice)
            if then:
                then()

        pause = RUN_UP if after.coins[after.turn] else RUN_UP / 3
        self._timeline.add(
            Beat(pause * run_up, start=partial(self._change, dice=(), played=0)),
            Beat(THROW, tumble, end=landed, sound="throw"),
        )

    def ponder(self) -> None:
        """Time to see both dice and their squares, before a pick that nobody tapped for."""
        self._timeline.add(Beat(RUN_UP))

    def play(self, before: CricketState, after: CricketState, then: Callable[[], object]) -> None:
        """`then` is called as the score goes into the book."""
        ball = after.last
        assert ball is not None

        def scored() -> None:
            self._change(state=after, lifted=None, umpire="idle")
            then()

        self._timeline.add(Beat(0, start=partial(self._change, played=ball.face, lifted=ball.seat)))
        self._hops(before, after, ball)
        if ball.score in _SIGNALS and self._shell.settings[CELEBRATIONS]:
            self._signal(after, ball, ball.score)
        if ball.score is not None:
            self._ink(before, after, ball, ball.score)
        elif not ball.square:
            self._timeline.add(
                Beat(MISS, lambda c, _: [self._picture.coin(c, after, ball.seat)], sound="dot")
            )
        if ball.wiped:
            self.roll(after.pitch, before.crossed | {ball.square}, scored)
        else:
            self._timeline.add(Beat(0, start=scored))
        feat = next((topic for topic in topics(before, after) if topic in _FEATS), None)
        if feat and self._shell.settings[CELEBRATIONS]:
            name, colour = after.setup.seats[ball.seat].name, colour_of(after.setup, ball.seat)
            sign = Sign(_FEATS[feat], name, signs.GREEN, coins=(colour,))
            self._timeline.add(Beat(SIGNAL, self._sign(sign), sound="applause"))
        if after.phase is Phase.OVER:
            self.result(after)

    def result(self, state: CricketState) -> None:
        setup, winners = state.setup, state.winners
        title = "A tie!" if len(winners) > 1 else names(setup, winners)
        if len(state.order) == 1:
            title = counted(state.runs[0], "run")
        words = match_line(state).removeprefix(f"{title} ")
        if len(winners) > 1:
            words = f"{counted(max(state.runs), 'run')} each"
        sign = self._sign(Sign(title, words, signs.GREEN, coins=tuple(colour_of(setup, n) for n in winners)))
        people = [seat for seat in state.order if setup.seats[seat].is_person]
        happy = not people or any(seat in winners for seat in people)

        def sprites(c: Canvas, t: float) -> list[Sprite]:
            falling = happy and not self._shell.reduced_motion
            return [*sign(c, t * 2), *(stunts.confetti(c, self._picture.ground, t) if falling else ())]

        self._timeline.add(Beat(0.35), Beat(RESULT, sprites, sound="win" if happy else "lose"))
        outcome = state.result()
        if state.terms.series > 1 and outcome.finished and outcome.winners:
            coins = tuple(colour_of(setup, seat) for seat in outcome.winners)
            trophy = Sign("The series", outcome.line, signs.GOLD, coins=coins)
            self._timeline.add(Beat(RESULT, self._sign(trophy), sound="applause"))

    def _hops(self, before: CricketState, after: CricketState, ball: Ball) -> None:
        colour = colour_of(after.setup, ball.seat)

        def hop(origin: int, square: int, c: Canvas, t: float) -> list[Sprite]:
            ground = self._picture.ground
            start, end = ground.square(origin).at(0.5, 0.52), ground.square(square).at(0.5, 0.52)
            if origin == ball.origin:
                start = ground.coin(before.coins, ball.seat)[0]
            return stunts.hop(c, colour, start, end, ground.unit * 0.76, t)

        if ball.origin:
            for step in range(ball.face):
                leg = partial(hop, ahead(ball.origin, step), ahead(ball.origin, step + 1))
                self._move(Beat(HOP, leg, sound="hop"))
        elif ball.square:
            self._move(Beat(WALK_OUT, partial(hop, 0, 1), sound="applause"))

    def _signal(self, after: CricketState, ball: Ball, score: int) -> None:
        sound, stunt, sign = _SIGNALS[score]
        if score == WICKET and after.terms.wicket_costs_turn:
            sign = sign._replace(words="That ends the turn")
        # The sign keeps to the other half of the board.
        screen = self._sign(sign, 0.24 if ball.square <= 32 else 0.76)

        def sprites(c: Canvas, t: float) -> list[Sprite]:
            flying = [] if self._shell.reduced_motion else stunt(c, self._picture.ground, ball.square, t)
            return [*screen(c, t), self._picture.coin(c, after, ball.seat), *flying]

        self._timeline.add(Beat(SIGNAL, sprites, partial(self._change, umpire=sign.umpire), sound=sound))

    def _ink(self, before: CricketState, after: CricketState, ball: Ball, score: int) -> None:
        picture, play = self._picture, len(before.cards[ball.seat])

        def sprites(c: Canvas, t: float) -> list[Sprite]:
            ground = picture.ground
            start, _ = ground.coin(after.coins, ball.seat)
            box = picture.status.box_of(ball.seat, play)
            moment = 0.3 if self._shell.reduced_motion else t
            ticket = stunts.ink(c, score, start, box, max(26, ground.unit * 0.55), moment)
            chalk: list[Sprite] = []
            if ball.square and not ball.stale:
                tile, corner = picture.cross(c, ball.square)
                if t < 0.3 and not self._shell.reduced_motion:
                    tile = tile.subsurface(0, 0, tile.width, round(tile.height * t / 0.3))
                chalk = [(tile, corner)]
            here = [seat for seat in after.order if after.coins[seat] == ball.square]
            coins = [self._picture.coin(c, after, seat) for seat in (here if chalk else [ball.seat])]
            return [*chalk, *coins, ticket]

        signalled = score in _SIGNALS and self._shell.settings[CELEBRATIONS]
        sound = (
            "chalk" if signalled else _SIGNALS[score][0] if score in _SIGNALS else "run" if score else "dot"
        )
        self._timeline.add(Beat(INK, sprites, sound=sound), Beat(0, sound="ink"))

    def _sign(self, sign: Sign, down: float = 0.5) -> Sprites:
        def sprites(c: Canvas, t: float) -> list[Sprite]:
            return [sign_sprite(c, self._picture.ground, sign, 1 if self._shell.reduced_motion else t, down)]

        return sprites

    def _move(self, beat: Beat) -> None:
        """A beat that is only motion."""
        if not self._shell.reduced_motion:
            self._timeline.add(beat)

    def _change(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self._picture, name, value)
        self._shell.refresh()


_tumble = lru_cache(maxsize=1)(Tumble)


@lru_cache(maxsize=1)
def _old_board(size: tuple[int, int], scale: float, pitch: Pitch | None, crossed: frozenset[int]) -> Surface:
    return turf(size, scale, pitch).with_crosses(crossed)
