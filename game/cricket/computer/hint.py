"""The expert's pick in Captain's choice, with a reason that can be seen on the board."""

from game.core.english import counted
from game.core.state import Action
from game.core.thinking import Thinking
from game.cricket.computer.habits import nearest_rival
from game.cricket.computer.player import decide
from game.cricket.rules.board import SQUARES, WICKET
from game.cricket.rules.state import CricketState


def hint(state: CricketState) -> Thinking[tuple[Action, str]]:
    """For a state with two dice to pick from. The reason is short enough for a phone's strip."""
    action = yield from decide(state, "expert")
    choices = state.choices()
    face = choices.pop(action)
    (other,) = choices.values()
    return action, f"Take the {face}: {_reason(state, face, other)}."


def _reason(state: CricketState, face: int, other: int) -> str:
    seat, reach = state.turn, state.in_reach(state.turn)
    runs, rejected = max(reach[face - 1], 0), max(reach[other - 1], 0)
    if runs > rejected:
        return f"it scores {counted(runs, 'run')}, and the {other} scores {rejected or 'nothing'}"
    if state.plays_left(seat) == 1:
        return "it is as good as the other" if runs == rejected else "it leaves less for the others"
    cost = "fewer runs, but " if runs < rejected else ""
    if face == 6 and reach[face - 1] != WICKET:
        return f"{cost}you throw again for fresh squares"
    if reach[other - 1] == WICKET != reach[face - 1] and state.terms.wicket_costs_turn:
        return f"the {other} is a wicket, which costs a turn"
    rival = nearest_rival(state, seat)
    if rival != seat and other <= (state.coins[rival] - state.coins[seat]) % SQUARES < face:
        return f"{cost}it gets you past {state.setup.seats[rival].name}"
    if reach[face - 1] == WICKET and not (cost or state.terms.wicket_costs_turn):
        return "the wicket is free, and leaves you better placed"
    return f"{cost}it leaves you better placed"
