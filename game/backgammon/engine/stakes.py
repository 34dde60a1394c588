"""What each ending is worth with the cube where it is, and what chances are worth with the cube still to use.

Worth is points for money, and twice the match winning chance less one in a match, so the opponent's
is always its negative. The cube is valued by Janowski's method: a blend of a dead cube and of a
perfectly live one, with which every double comes exactly at the opponent's take point.
"""

from dataclasses import replace
from functools import cached_property
from math import erf, sqrt

from game.backgammon.engine.chances import Odds
from game.backgammon.engine.match_equity import LONGEST, MatchEquity, tavla_table
from game.backgammon.rules.board import OPENING
from game.backgammon.rules.position import Owner, Position

_TINY = 1e-12
# Fitted to the far corner of the table: how a lead's worth shrinks with the root of the points still needed.
_SPREAD = 2.6
# A cube that can be used at least this efficiently has a next turn to be used on.
_USABLE = 0.6


def answered(take: float, drop: float, may_beaver: bool) -> float:
    """What a double is worth after the best answer. A beaver doubles a take that is the doubler's loss."""
    if may_beaver and take < 0:
        return 2 * take
    return take if take < drop else drop


class Stakes:
    """The cube and the score of a position, for its mover. The board and the dice play no part."""

    def __init__(self, position: Position, table: MatchEquity) -> None:
        self.terms = replace(position, board=OPENING, dice=None, mover=0, doubled=False)
        """The position with all but the cube and the score made alike, so equal stakes have equal terms."""
        self._table = table
        away = [position.length - points for points in position.score]
        # A match too long for the table is played as money until near its end, then as the table's longest.
        self.is_match = bool(position.length) and (max(away) <= LONGEST or min(away) <= LONGEST // 2)
        away = [min(needed, LONGEST - needed % 2) for needed in away]
        points = [position.points_for(value) for value in (1, 2, 3)]
        if self.is_match:
            late = 1 in away
            table = tavla_table() if position.tavla else table
            self.wins = [2 * table.chance(away[0] - n, away[1], late) - 1 for n in points]
            self.losses = [2 * table.chance(away[0], away[1] - n, late) - 1 for n in points]
        else:
            self.wins, self.losses = [float(n) for n in points], [float(-n) for n in points]
        self._mine = position.may_double
        self._theirs = position.passed(position.board).may_double
        # With nothing more to lose a side doubles at once, so its cube wastes nothing.
        self._mine_is_free = self.is_match and self._mine and away[1] <= position.cube
        self._theirs_is_free = self.is_match and self._theirs and away[0] <= position.cube
        self._gammons_wait = position.gammons_wait and self._mine
        self._may_beaver = position.may_beaver

    @cached_property
    def opposite(self) -> "Stakes":
        """The same stakes as the opponent sees them."""
        other = Stakes(self.terms.passed(OPENING), self._table)
        other.__dict__["opposite"] = self
        return other

    @cached_property
    def taken(self) -> "Stakes":
        """The stakes once the mover has doubled and the opponent has taken."""
        return self.on(replace(self.terms, cube=self.terms.cube * 2, owner=Owner.OPPONENT))

    def on(self, terms: Position) -> "Stakes":
        """Other stakes, on the same match equity table."""
        return Stakes(terms, self._table)

    @property
    def may_double(self) -> bool:
        return self._mine

    def normalised(self, worth: float) -> float:
        """Worth as equity: a single win at this cube is 1, and a single loss -1."""
        win, loss = self.wins[0], self.losses[0]
        return (2 * worth - win - loss) / max(win - loss, _TINY)

    def worth_of(self, equity: float) -> float:
        """The reverse of `normalised`."""
        win, loss = self.wins[0], self.losses[0]
        return (equity * (win - loss) + win + loss) / 2

    def match_chance(self, equity: float) -> float:
        """The chance of winning the match that a normalised equity comes to."""
        if self.is_match:
            return 0.5 + self.worth_of(equity) / 2
        (mine, theirs), cube = self.terms.score, self.terms.cube
        needed = max(2 * self.terms.length - mine - theirs, 1)
        return 0.5 + erf((mine - theirs + cube * equity) / (_SPREAD * sqrt(needed))) / 2

    def after_double(self, taken: float) -> float:
        """The worth of a double, from that of a take."""
        return answered(taken, self.wins[0], self._may_beaver)

    def with_choice(self, held: float, taken: float) -> float:
        """The worth of a turn on which the mover may double, from that of holding the cube and of a take."""
        doubled = self.after_double(taken)
        return held if held > doubled else doubled

    def worth(self, odds: Odds, efficiency: float) -> float:
        """The worth of these chances if the mover does not double now. `efficiency` is 0 for a dead cube."""
        chance, gammon, backgammon, lose_gammon, lose_backgammon = odds
        (win, win2, win3), (loss, loss2, loss3) = self.wins, self.losses
        wins, losses = chance + _TINY, 1 - chance + _TINY
        best = win + (gammon * (win2 - win) + backgammon * (win3 - win2)) / wins
        worst = loss + (lose_gammon * (loss2 - loss) + lose_backgammon * (loss3 - loss2)) / losses
        dead = worst + chance * (best - worst)
        if not (self._mine or self._theirs):
            return dead
        if self._gammons_wait:
            # A double makes gammons count, but nobody can play on for more than a drop.
            gammons = win * (gammon + backgammon - lose_gammon - lose_backgammon)
            dead = min(max(dead + gammons, loss), win)
        shares = gammon / wins, backgammon / wins, lose_gammon / losses, lose_backgammon / losses
        cash = self._cash_point(*shares) if self._mine else 1.0
        drop = 1 - self.opposite._cash_point(*shares[2:], *shares[:2]) if self._theirs else 0.0
        if chance > cash:
            live = win + (best - win) * (chance - cash) / (1 - cash)
        elif chance < drop:
            live = worst + (loss - worst) * chance / drop
        else:
            low, high = loss if self._theirs else worst, win if self._mine else best
            live = low + (high - low) * (chance - drop) / (cash - drop + _TINY)
        blend = dead + efficiency * (live - dead)
        if self._mine_is_free:
            at_once = live if chance <= cash else max(blend, win)
        elif self._theirs_is_free:
            at_once = live if chance >= drop else min(blend, loss)
        else:
            return blend
        # Even a free cube is worth nothing if the game will be over before it can be turned.
        return at_once if efficiency >= _USABLE else dead + efficiency / _USABLE * (at_once - dead)

    def _cash_point(
        self, gammon: float, backgammon: float, lose_gammon: float, lose_backgammon: float
    ) -> float:
        """The winning chance at which a double becomes a drop, given these shares of wins and losses."""
        taken = self.taken
        if taken._theirs and not self.is_match:
            losing = 1 + lose_gammon + lose_backgammon
            return (losing + 1) / (losing + gammon + backgammon + 1.5)
        (win, win2, win3), (loss, loss2, loss3) = taken.wins, taken.losses
        best = win + gammon * (win2 - win) + backgammon * (win3 - win2)
        if taken._theirs:
            drop = 1 - taken.opposite._cash_point(lose_gammon, lose_backgammon, gammon, backgammon)
        else:
            drop, loss = 0.0, loss + lose_gammon * (loss2 - loss) + lose_backgammon * (loss3 - loss2)
        return drop + (1 - drop) * (self.wins[0] - loss) / (best - loss + _TINY)
