"""What the table tells the player in turn, and what it tells a screen reader."""

from game.core.message import Message, say, say_as, say_count
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.rules import family
from game.cricket.rules.board import WICKET, ahead
from game.cricket.rules.certainties import no_runs_left, uncatchable
from game.cricket.rules.figures import Innings, situation
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import runs_in_words

_THREW = Message("{name} threw {face}, to square {square}: {outcome}.")
_PLAYED = Message("{name} played {face}, to square {square}: {outcome}.")


def welcome(state: CricketState) -> str:
    """The commentary before the first throw."""
    options = state.options
    if options.tied:
        return say("A super over: six plays each, and no six is needed to start.")
    if options.is_family:
        return say("Throw two dice, and pick one.")
    opening = say("A fine day for it.")
    if options.series > 1:
        opening = say("Match {number} of {matches}.", number=options.match, matches=options.series)
    return _in_turn(opening, say("A six brings you out of the pavilion."))


def foregone(state: CricketState) -> str:
    """Why the rest of the match cannot change who wins; empty while it can."""
    if state.phase is Phase.OVER:
        return ""
    if no_runs_left(state):
        return say("No runs are left on the board.")
    leader = uncatchable(state)
    return (
        "" if leader is None else say("Nobody can catch {name}.", name=shown_name(state.setup.seats[leader]))
    )


def picking(state: CricketState, *, here: bool) -> str:
    if state.free_hit:
        return say("Free hit! Tap any lit square") if here else say("A free hit…")
    return say("Tap a die, or its square") if here else say("Picking a die…")


def cue(state: CricketState) -> str:
    """For the seat in turn, when it has no die to pick."""
    seat, last = state.turn, state.last
    if state.dice:
        face = max(state.dice)
        if state.coins[seat]:
            return say_count("Moves {count} square", "Moves {count} squares", face)
        return say("A six: out to bat!") if face == 6 else say("No six this time")
    if not state.coins[seat]:
        return say("Needs a six to start")
    if state.options.is_family and family.is_last(state.runs, seat) and not foregone(state):
        return " · ".join([_what_is_left(state), say("A six is a free hit")])
    if last and last.again and last.score is None:
        return say("You are in! Throw again for runs")
    return foregone(state) or _in_turn(
        say("Throw again!") if last and last.again else "", _what_is_left(state)
    )


def option(state: CricketState, face: int) -> str:
    """What a die would do: "4, to square 9: 4 runs"."""
    square = ahead(state.coins[state.turn], face)
    outcome = say_as("a square", "crossed") if square in state.crossed else _score(state.worth(square))
    # Translators: `outcome` is "4 runs", "a wicket" or "crossed".
    return say("{face}, to square {square}: {outcome}", face=face, square=square, outcome=outcome)


def spoken_pick(state: CricketState) -> str:
    name, options = (
        shown_name(state.setup.seats[state.turn]),
        [option(state, face) for face in state.choices().values()],
    )
    if state.free_hit:
        return say(
            "A free hit. {name} can play any of these: {options}.", name=name, options="; ".join(options)
        )
    return say("{name} can play {first}; or {second}.", name=name, first=options[0], second=options[1])


def spoken_turn(state: CricketState) -> str:
    """Where a continued match stands."""
    if len(state.choices()) > 1:
        return _in_turn(f"{situation(state)}.", spoken_pick(state))
    return _in_turn(f"{situation(state)}.", _to_throw(state), cue(state))


def spoken_play(state: CricketState, line: str) -> str:
    """The throw just played, its commentary, the score, and whose turn it is."""
    ball = state.last
    assert ball is not None
    name = shown_name(state.setup.seats[ball.seat])
    if ball.square and ball.score is not None:
        innings = Innings(state.cards[ball.seat])
        throw = (_PLAYED if ball.free_hit else _THREW)(
            name=name,
            face=ball.face,
            square=ball.square,
            outcome=_score(ball.score),
        )
        # Translators: a cricket score: runs, for so many wickets.
        words = [throw, line, say("{runs} for {wickets}.", runs=innings.runs, wickets=innings.wickets)]
    else:
        words = [
            say("{name} threw {face}.", name=name, face=ball.face),
            line if ball.square else say("No six."),
        ]
    is_news = state.phase is Phase.OVER or (ball.score is not None and len(state.order) > 1)
    if is_news and situation(state) not in line:
        words.append(f"{situation(state)}.")
    if state.phase is not Phase.OVER:
        words += [foregone(state), _to_throw(state)]
    return _in_turn(*words)


def _what_is_left(state: CricketState) -> str:
    left = state.plays_left(state.turn)
    if left is None:
        return say_count("{count} run left to take", "{count} runs left to take", state.runs_on_board)
    return say("Last play") if left == 1 else say_count("{count} play left", "{count} plays left", left)


def _score(score: int) -> str:
    return say("a wicket") if score == WICKET else runs_in_words(score)


def _to_throw(state: CricketState) -> str:
    return say("{name} to throw.", name=shown_name(state.setup.seats[state.turn]))


def _in_turn(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
