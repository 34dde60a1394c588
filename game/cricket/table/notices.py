"""What the big screen says: the toss, the umpire's signals, a feat and the result."""

from game.core.message import Message, say, say_count
from game.core.names import shown_name
from game.cricket.board.coins import colour_of
from game.cricket.board.signs import BLUE, GOLD, GREEN, RED, Sign
from game.cricket.commentary.commentator import topics
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import margin, match_line, names, runs_in_words

_FEATS = {"fifty": Message("FIFTY!"), "hundred": Message("HUNDRED!"), "hat-trick": Message("HAT-TRICK!")}


def toss(state: CricketState) -> Sign:
    # Translators: on a sign, below the player's name.
    words = say("wins the toss")
    return Sign(shown_name(state.setup.seats[state.turn]), words, GREEN, coins=_coins(state, state.turn))


def signal(state: CricketState, score: int) -> Sign:
    """For a four, a six or a wicket."""
    if score == 4:
        return Sign(say("FOUR!"), say("Away to the rope"), BLUE, "four")
    if score == 6:
        return Sign(say("SIX!"), say("Out of the ground"), GOLD, "six")
    words = say("That ends the turn") if state.options.wicket_costs_turn else say("No run, but still in")
    return Sign(say("WICKET!"), words, RED, "out")


def free_hit(state: CricketState) -> Sign:
    words = say("For a double. Pick any of six squares")
    if state.dice[0] != state.dice[1]:
        words = say("For a six when you are last")
    return Sign(say("FREE HIT!"), words, GREEN, coins=_coins(state, state.turn))


def feat(before: CricketState, after: CricketState, seat: int) -> Sign | None:
    for topic in topics(before, after):
        if topic in _FEATS:
            return Sign(
                _FEATS[topic](), shown_name(after.setup.seats[seat]), GREEN, coins=_coins(after, seat)
            )
    return None


def result(state: CricketState) -> Sign:
    title, top = names(state.setup, state.winners), max(state.runs)
    if len(state.order) == 1:
        title, words = runs_in_words(top), match_line(state)
    elif len(state.winners) > 1:
        title, words = say("A tie!"), say_count("{count} run each", "{count} runs each", top)
    elif state.options.tied:
        # Translators: on a sign, below the winner's name.
        words = say_count(
            "won the super over by {count} run", "won the super over by {count} runs", margin(state)
        )
    else:
        # Translators: on a sign, below the winner's name.
        words = say_count("won by {count} run", "won by {count} runs", margin(state))
    return Sign(title, words, GREEN, coins=_coins(state, *state.winners))


def series_won(state: CricketState) -> Sign | None:
    outcome = state.result()
    if state.options.series == 1 or not outcome.winners:
        return None
    return Sign(say("The series"), outcome.line, GOLD, coins=_coins(state, *outcome.winners))


def _coins(state: CricketState, *seats: int) -> tuple[str, ...]:
    return tuple(colour_of(state.setup, seat) for seat in seats)
