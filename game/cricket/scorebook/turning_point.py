"""The ball that decided a match: the one after which the winner was never caught."""

from functools import partial

from game.core.message import say
from game.core.names import shown_name
from game.core.record import Match
from game.core.thinking import Thinking
from game.cricket.board.card import RED_PEN, paint_boxes
from game.cricket.definition import RULES, cricket
from game.cricket.rules.board import OVER, Card, runs_in
from game.cricket.rules.figures import Innings
from game.cricket.rules.words import runs_in_words
from game.pages.board_game import TurningPoint
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box


def turning_point(match: Match) -> Thinking[TurningPoint | None]:
    """Of its last game. Where nobody was overtaken, it is the best over."""
    leaders: tuple[int, ...] = ()
    took_the_lead, been_behind = 0, set[int]()
    for moment in match.records[-1].states(RULES):
        state = cricket(moment)
        if state.leaders != leaders:
            leaders = state.leaders
            took_the_lead = len(state.cards[leaders[0]])
            been_behind.update(seat for seat in state.order if seat not in leaders)
        yield
    seat = leaders[0]
    name, card = shown_name(state.setup.seats[seat]), state.cards[seat]
    if not runs_in(card) or seat not in (state.result().winners or leaders):
        return None
    if len(leaders) > 1 or seat not in been_behind:
        overs = Innings(card).by_over
        best = max(overs, key=runs_in)
        words = say(
            "{name} made {runs} in over {over}.",
            name=name,
            runs=runs_in_words(runs_in(best)),
            over=overs.index(best) + 1,
        )
        return TurningPoint(say("The over to remember"), words, partial(_paint_over, best, None), OVER)
    over, ball = divmod(took_the_lead - 1, OVER)
    runs = runs_in_words(card[took_the_lead - 1])
    if took_the_lead == len(card):
        words = say("With one ball left, {name} scored {runs} and went ahead for good.", name=name, runs=runs)
    else:
        words = say(
            "Over {over}, ball {ball}: {name} scored {runs}, went ahead, and was never caught.",
            over=over + 1,
            ball=ball + 1,
            name=name,
            runs=runs,
        )
    return TurningPoint(
        say("The deciding ball"), words, partial(_paint_over, Innings(card).by_over[over], ball), OVER
    )


def _paint_over(over: Card, ball: int | None, c: Canvas, box: Box) -> None:
    paint_boxes(c, box, over, range(OVER), OVER)
    if ball is not None:
        c.outline(box.columns(OVER)[ball].inset(-2), RED_PEN, 5, 2.5)
