"""One line for each throw. What happened is read from the state; only the wording is left to chance."""

import random
from collections import Counter
from collections.abc import Iterator

from game.core.message import say, say_count
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.commentary.phrases import PHRASES
from game.cricket.rules.board import OVER, WICKET, runs_in
from game.cricket.rules.certainties import no_runs_left, uncatchable
from game.cricket.rules.state import Ball, CricketState
from game.cricket.rules.words import match_line, names, plays_in_words, runs_in_words

_SCORES = {WICKET: "wicket", 0: "dot", 1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
LANDMARK = 50
BIG_OVER = 20


class Commentator:
    """Follows one match. Goes through all the ways of saying a thing before using one again."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._said: Counter[str] = Counter()
        self._missed: set[int] = set()
        """Seats that have thrown for a six and failed."""
        self._line = ""

    def describe(self, before: CricketState, after: CricketState) -> str:
        """The line that stands after the throw that was played between these two states.

        Throws for a six come too fast to read, so only each player's first has a line to itself.
        """
        ball = after.last
        assert ball is not None
        topic = next(topics(before, after))
        if topic != "miss" or ball.seat not in self._missed:
            self._line = self._phrase(topic, after, ball)
        elif not any(after.coins):
            self._line = say("Still no six, after {count} throws.", count=after.throws)
        if topic == "miss":
            self._missed.add(ball.seat)
        return self._line

    def _phrase(self, topic: str, after: CricketState, ball: Ball) -> str:
        ways = list(PHRASES[topic])
        random.Random(self._seed + topic).shuffle(ways)
        way = ways[self._said[topic] % len(ways)]
        self._said[topic] += 1
        card = after.cards[ball.seat]
        line = way(
            name=shown_name(after.setup.seats[ball.seat]),
            face=ball.face,
            square=ball.square,
            runs=runs_in_words(max(ball.score or 0, 0)),
            total=after.runs[ball.seat],
            plays=plays_in_words(len(card)),
            over=runs_in(card[-OVER:]),
        )
        if topic == "end":
            return f"{line} {match_line(after)}."
        if ball.skipped:
            who = names(after.setup, ball.skipped)
            missed = say_count("{names} misses a turn.", "{names} miss a turn.", len(ball.skipped), names=who)
            return f"{line} {missed}"
        return line


def topics(before: CricketState, after: CricketState) -> Iterator[str]:
    """All that is true of a throw, the most newsworthy first. Each is a key of PHRASES."""
    ball = after.last
    assert ball is not None
    if not ball.square:
        if after.phase is Phase.OVER:
            yield "end"
        yield "miss" if ball.score is None else "costly miss"
    elif ball.score is None:
        yield "start"
    else:
        yield from _match_news(before, after, ball)
        yield from _innings_news(before, after, ball, ball.score)
        if ball.stale:
            yield "old wicket" if after.pitch[ball.square - 1] == WICKET else "crossed"
        yield _SCORES[ball.score]


def _match_news(before: CricketState, after: CricketState, ball: Ball) -> Iterator[str]:
    if after.phase is Phase.OVER:
        if after.winners == (ball.seat,) != before.leaders:
            yield "last-ball win"
        if len(after.winners) > 1 and ball.seat in after.winners and ball.seat not in before.leaders:
            yield "last-ball tie"
        yield "end"
    if ball.wiped:
        yield "roller" if after.options.is_family else "wiped"
    if no_runs_left(after) and not no_runs_left(before):
        yield "no runs left"


def _innings_news(before: CricketState, after: CricketState, ball: Ball, score: int) -> Iterator[str]:
    seat, card = ball.seat, after.cards[ball.seat]
    fifties = after.runs[seat] // LANDMARK
    if fifties > before.runs[seat] // LANDMARK:
        yield {1: "fifty", 2: "hundred"}.get(fifties, "landmark")
    if card[-3:] == (WICKET,) * 3:
        yield "hat-trick"
    if card[-2:] == (WICKET,) * 2:
        yield "two wickets"
    if uncatchable(after) == seat and uncatchable(before) is None:
        yield "uncatchable"
    rival = max((after.runs[other] for other in after.order if other != seat), default=0)
    if rival and before.runs[seat] <= rival < after.runs[seat]:
        yield {4: "lead with four", 6: "lead with six"}.get(score, "lead")
    if rival and before.runs[seat] < rival == after.runs[seat]:
        yield "level"
    if len(card) % OVER == 0:
        if not runs_in(card[-OVER:]):
            yield "wicket maiden" if WICKET in card[-OVER:] else "maiden"
        if runs_in(card[-OVER:]) >= BIG_OVER:
            yield "big over"
    if card == (WICKET,):
        yield "first-ball wicket"
    if score == WICKET and ball.face == 6 and not after.options.is_family:
        yield "wicket on a six"
    if ball.free_hit and score > 0:
        yield "free hit"
    if len(card) > 1 and {*card[-2:]} <= {4, 6}:
        yield "two boundaries"
    if len(card) == after.plays and score not in (WICKET, 4, 6):
        yield "card full"
    if score in (1, 2, 3) and not before.runs[seat]:
        yield "off the mark"
    if ball.square < ball.origin and score not in (WICKET, 4, 6) and not after.options.is_family:
        yield "lap"
