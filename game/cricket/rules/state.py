"""The rules of dice cricket, as a frozen state and the state after each action.

A throw is followed by PLAY, which plays it. In Family and Captain's choice a coin that has started is played
by `pick(face)` instead. The toss and Fresh pitch's shuffle are lots, drawn in that order before any throw.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from game.core.errors import IllegalAction
from game.core.message import say
from game.core.state import Action, Lots, Phase, Result, Setup, Throw, faces_of, lots_action, lots_of
from game.cricket.rules import family, series
from game.cricket.rules.board import (
    CLASSIC,
    FACES,
    OVER,
    SHUFFLE_LOTS,
    SQUARES,
    WICKET,
    Card,
    Pitch,
    ahead,
    runs_in,
    shuffled,
)
from game.cricket.rules.options import CricketOptions
from game.cricket.rules.words import result_line

PLAY: Action = "p"
T = TypeVar("T")


def pick(face: int) -> Action:
    return f"{PLAY}{face}"


@dataclass(frozen=True)
class Ball:
    """What came of one throw."""

    seat: int
    face: int
    origin: int
    """0 if the coin had not started."""
    square: int
    """0 if it still has not."""
    score: int | None
    """What went on the card; None if the throw was not a play."""
    stale: bool = False
    """The square was already crossed."""
    again: bool = False
    """It earned another throw."""
    wiped: bool = False
    """The crosses were then wiped: it ended an over of Family, or crossed half of a fresh pitch."""
    skipped: tuple[int, ...] = ()
    """Those who then missed a turn for a wicket."""
    free_hit: bool = False
    """The player could pick any face."""


@dataclass(frozen=True)
class CricketState:
    setup: Setup
    options: CricketOptions
    order: tuple[int, ...]
    """The seats in play, from the one that throws first."""
    turn: int
    coins: tuple[int, ...]
    """Each seat's square, or 0 before it has started."""
    cards: tuple[Card, ...]
    runs: tuple[int, ...]
    toss_due: bool
    shuffle_due: bool
    pitch: Pitch = CLASSIC
    crossed: frozenset[int] = frozenset()
    benched: frozenset[int] = frozenset()
    """Seats whose next turn a wicket has cost."""
    dice: tuple[int, ...] = ()
    """A throw that is waiting to be played."""
    throws: int = 0
    last: Ball | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """Raises BadInput unless the seats and options make a match."""
        options, players = CricketOptions.of(setup).in_force(), len(setup.seats)
        order = options.tied or _round_from(options.first, players)
        toss_due = options.toss and players > 1
        return cls(
            setup,
            options,
            order,
            turn=order[0],
            coins=(0,) * players if toss_due else _first_squares(options, order, players),
            cards=((),) * players,
            runs=(0,) * players,
            toss_due=toss_due,
            shuffle_due=options.fresh_pitch,
        )

    @property
    def plays(self) -> int | None:
        """The length of a full card, or None when playing the whole board."""
        if self.options.tied:
            return OVER
        return self.options.plays if isinstance(self.options.plays, int) else None

    @property
    def wipes(self) -> bool:
        """Whether the crosses may yet be wiped."""
        if self.options.is_family:
            return min(map(len, self.cards)) < family.PLAYS - OVER
        return self.options.fresh_pitch and self.plays is not None

    @property
    def free_hit(self) -> bool:
        """Whether the waiting throw may be played as any face."""
        return (
            self.options.is_family and bool(self.dice) and family.is_free_hit(self.dice, self.runs, self.turn)
        )

    def plays_left(self, seat: int) -> int | None:
        return None if self.plays is None else self.plays - len(self.cards[seat])

    def worth(self, square: int) -> int:
        """What landing there would score now."""
        return 0 if square in self.crossed else self.pitch[square - 1]

    def in_reach(self, seat: int) -> list[int]:
        """What each face, from 1 to 6, would score now for a coin that has started."""
        return [self.worth(ahead(self.coins[seat], face)) for face in FACES]

    @property
    def runs_on_board(self) -> int:
        return runs_in(map(self.worth, range(1, SQUARES + 1)))

    @property
    def phase(self) -> Phase:
        if self.dice:
            return Phase.MOVE
        over = len(self.crossed) == SQUARES or all(self.plays_left(seat) == 0 for seat in self.order)
        return Phase.OVER if over else Phase.ROLL

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats in play with the most runs, in seat order."""
        top = max(self.runs)
        return tuple(seat for seat in sorted(self.order) if self.runs[seat] == top)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.phase is Phase.OVER else ()

    @property
    def chance(self) -> Throw | Lots | None:
        if self.toss_due:
            return Lots((len(self.order),))
        if self.shuffle_due:
            return Lots(SHUFFLE_LOTS)
        return Throw(2 if self.options.picks_a_die else 1) if self.phase is Phase.ROLL else None

    def actions(self) -> Sequence[Action]:
        return tuple(self.choices())

    def choices(self) -> dict[Action, int]:
        """Each way to play the waiting throw, with the face that it plays."""
        if self.free_hit:
            return {pick(face): face for face in FACES}
        if len(self.dice) > 1 and self.coins[self.turn]:
            return {pick(face): face for face in self.dice}
        return {PLAY: max(self.dice)} if self.dice else {}

    def after(self, action: Action) -> Self:
        chance = self.chance
        if isinstance(chance, Lots):
            return self._draw(action, chance)
        if isinstance(chance, Throw):
            if len(faces_of(action)) != chance.dice:
                raise IllegalAction(
                    say("A throw of one die is due.")
                    if chance.dice == 1
                    else say("A throw of two dice is due.")
                )
            return replace(self, dice=faces_of(action), throws=self.throws + 1)
        choices = self.choices()
        if action not in choices:
            raise IllegalAction(
                say("That does not play the throw.") if self.dice else say("The match is over.")
            )
        play = self._play_family if self.options.is_family else self._play
        return play(choices[action])

    def next_setup(self) -> Setup | None:
        return series.next_setup(self)

    def result(self) -> Result:
        in_series, finished = self.options.series > 1, series.is_finished(self)
        scores = series.wins(self) if in_series else self.runs
        best = series.leaders(self) if in_series else self.winners
        # Practice is not a win.
        contested = finished and len(scores) > 1
        return Result(finished, best if contested else (), scores, result_line(self))

    def _draw(self, action: Action, due: Lots) -> Self:
        lots = lots_of(action)
        fits = len(lots) == len(due.sizes) and action == lots_action(lots)
        if not fits or not all(1 <= lot <= size for lot, size in zip(lots, due.sizes, strict=True)):
            raise IllegalAction(
                say("The toss is due.") if self.toss_due else say("The pitch must be shuffled first.")
            )
        if self.toss_due:
            order = _round_from(lots[0] - 1, len(self.order))
            coins = _first_squares(self.options, order, len(order))
            return replace(self, toss_due=False, order=order, turn=order[0], coins=coins)
        return replace(self, shuffle_due=False, pitch=shuffled(lots))

    def _play_family(self, face: int) -> Self:
        """Every turn is one play, so the turns simply go round."""
        seat, origin = self.turn, self.coins[self.turn]
        square = ahead(origin, face)
        score, stale = self.worth(square), square in self.crossed
        cards = _with(self.cards, seat, (*self.cards[seat], score))
        wiped = family.roller_is_due([len(card) for card in cards])
        return replace(
            self,
            turn=(seat + 1) % len(cards),
            coins=_with(self.coins, seat, square),
            cards=cards,
            runs=_with(self.runs, seat, self.runs[seat] + max(score, 0)),
            crossed=frozenset() if wiped else self.crossed | {square},
            dice=(),
            last=Ball(seat, face, origin, square, score, stale=stale, wiped=wiped, free_hit=self.free_hit),
        )

    def _play(self, face: int) -> Self:
        seat, origin = self.turn, self.coins[self.turn]
        score: int | None
        if origin or (face == 6 and self.options.starting_six_scores):
            square = ahead(origin, face) if origin else 1
            score, stale, crossed = self.worth(square), square in self.crossed, self.crossed | {square}
        else:
            square, stale, crossed = 1 if face == 6 else 0, False, self.crossed
            score = 0 if not square and self.options.failed_starts_count else None
        wiped = self.wipes and len(crossed) >= SQUARES // 2
        card = self.cards[seat] if score is None else (*self.cards[seat], score)
        again = face == 6 and score != WICKET and len(card) != self.plays and len(crossed) < SQUARES
        penalty = {seat} if score == WICKET and self.options.wicket_costs_turn else set()
        played = replace(
            self,
            coins=_with(self.coins, seat, square),
            cards=_with(self.cards, seat, card),
            runs=_with(self.runs, seat, self.runs[seat] + max(score or 0, 0)),
            crossed=frozenset() if wiped else crossed,
            benched=self.benched | penalty,
            dice=(),
        )
        turn, benched, skipped = (seat, played.benched, ()) if again else played._next_turn()
        ball = Ball(seat, face, origin, square, score, stale=stale, again=again, wiped=wiped, skipped=skipped)
        return replace(played, turn=turn, benched=benched, last=ball)

    def _next_turn(self) -> tuple[int, frozenset[int], tuple[int, ...]]:
        """Who throws next, who still owes a turn, and who has just missed one."""
        place = self.order.index(self.turn) + 1
        waiting = [seat for seat in self.order[place:] + self.order[:place] if self.plays_left(seat) != 0]
        if len(waiting) < 2 or self.phase is Phase.OVER:
            return (waiting or [self.turn])[0], frozenset(), ()
        free = next((index for index, seat in enumerate(waiting) if seat not in self.benched), len(waiting))
        skipped = tuple(waiting[:free])
        return waiting[free % len(waiting)], self.benched.intersection(waiting[free:]), skipped


def _first_squares(options: CricketOptions, order: tuple[int, ...], players: int) -> tuple[int, ...]:
    """For each seat; 0 for a coin that waits in the pavilion."""
    if options.is_family:
        return tuple(family.STARTS[players][order.index(seat)] for seat in range(players))
    return tuple(1 if seat in options.tied else 0 for seat in range(players))


def _round_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
