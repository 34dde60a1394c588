"""The expert's pick, with a reason that can be seen on the board."""

from game.core.message import Message, say
from game.core.names import shown_name
from game.core.state import Action
from game.core.thinking import Thinking
from game.cricket.computer.habits import nearest_rival
from game.cricket.computer.player import decide
from game.cricket.rules.board import SQUARES, WICKET, ahead
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import runs_in_words


def hint(state: CricketState) -> Thinking[tuple[Action, str]]:
    """For a state with a pick to make. The reason is short enough for a phone's strip."""
    action = yield from decide(state, "expert")
    choices = state.choices()
    face = choices.pop(action)
    if state.free_hit:
        return action, _free_hit_advice(state, face)
    (other,) = choices.values()
    return action, _advice(state, face, other)


def _free_hit_advice(state: CricketState, face: int) -> str:
    reach, square = state.in_reach(state.turn), ahead(state.coins[state.turn], face)
    if max(reach[face - 1], 0) < max(reach):
        return say("Go to square {square}: fewer runs, but it leaves you better placed.", square=square)
    if max(reach) > 0:
        return say("Go to square {square}: nothing in reach scores more.", square=square)
    return say("Go to square {square}: it leaves you best placed.", square=square)


def _advice(state: CricketState, face: int, other: int) -> str:
    reach = state.in_reach(state.turn)
    runs, rejected = max(reach[face - 1], 0), max(reach[other - 1], 0)
    if runs > rejected > 0:
        # Translators: `face` and `other` are numbers on the dice, and `fewer` is a number of runs.
        return say(
            "Take the {face}: it scores {runs}, and the {other} scores {fewer}.",
            face=face,
            runs=runs_in_words(runs),
            other=other,
            fewer=rejected,
        )
    if runs > rejected:
        return say(
            "Take the {face}: it scores {runs}, and the {other} scores nothing.",
            face=face,
            runs=runs_in_words(runs),
            other=other,
        )
    rival = nearest_rival(state, state.turn)
    reason = _reason(state, face, other, rival, costs_runs=runs < rejected)
    return reason(face=face, other=other, name=shown_name(state.setup.seats[rival]))


def _reason(state: CricketState, face: int, other: int, rival: int, *, costs_runs: bool) -> Message:
    """For a die that scores no more than the other."""
    seat, reach, wickets_cost = state.turn, state.in_reach(state.turn), state.options.wicket_costs_turn
    if state.plays_left(seat) == 1:
        if costs_runs:
            return Message("Take the {face}: it leaves less for the others.")
        return Message("Take the {face}: it is as good as the other.")
    if face == 6 and reach[face - 1] != WICKET and not state.options.is_family:
        if costs_runs:
            return Message("Take the {face}: fewer runs, but you throw again for fresh squares.")
        return Message("Take the {face}: you throw again for fresh squares.")
    if reach[other - 1] == WICKET != reach[face - 1] and wickets_cost:
        return Message("Take the {face}: the {other} is a wicket, which costs a turn.")
    if rival != seat and other <= (state.coins[rival] - state.coins[seat]) % SQUARES < face:
        if costs_runs:
            return Message("Take the {face}: fewer runs, but it gets you past {name}.")
        return Message("Take the {face}: it gets you past {name}.")
    if costs_runs:
        return Message("Take the {face}: fewer runs, but it leaves you better placed.")
    if reach[face - 1] == WICKET and not wickets_cost:
        return Message("Take the {face}: the wicket is free, and leaves you better placed.")
    return Message("Take the {face}: it leaves you better placed.")
