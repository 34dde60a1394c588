"""Random matches that use every action: doubles, beavers, and resignations made at any moment."""

from collections.abc import Iterator
from random import Random

from game.backgammon.rules import options
from game.backgammon.rules.notation import ACCEPT, BEAVER, DOUBLE, DROP, REJECT, TAKE, resign
from game.backgammon.rules.state import GameState, Outcome
from game.core.record import Match, Record
from game.core.state import Action, Options, Seat, Setup

TERMS: dict[str, Options] = {
    "classic": {"mode": options.CLASSIC},
    "one point": {"mode": options.MATCH, "length": 1},
    "match": {"mode": options.MATCH, "length": 5},
    "money": {"mode": options.MONEY, "jacoby": True, "beavers": True},
    "no Jacoby": {"mode": options.MONEY, "jacoby": False, "beavers": True},
    "Tavla": {"mode": options.TAVLA, "length": 3},
    "no hit-and-run": {"mode": options.TAVLA, "length": 2, "no_hit_and_run": True},
}


def random_match(
    rng: Random, terms: Options, names: tuple[str, str] = ("Ann", "Bob"), games: int = 3, haste: float = 0.02
) -> Match:
    """A session stops after `games`. `haste` is the chance of a resignation at each turn."""
    setup: Setup | None = Setup(options.NAME, (Seat(names[0], "ivory"), Seat(names[1], "ebony")), terms)
    records: list[Record] = []
    while setup and (terms["mode"] != options.MONEY or len(records) < games):
        record, state = random_game(rng, setup, haste)
        records.append(record)
        setup = state.next_setup()
    return Match(tuple(records), started=1_700_000_000)


def random_game(rng: Random, setup: Setup, haste: float) -> tuple[Record, GameState]:
    state, actions = GameState.start(setup), []
    while not state.outcome:
        actions.append(_action(rng, state, haste))
        state = state.after(actions[-1])
    return Record(setup, tuple(actions)), state


def states(record: Record) -> Iterator[GameState]:
    yield (state := GameState.start(record.setup))
    for action in record.actions:
        yield (state := state.after(action))


def outcomes(match: Match) -> list[Outcome | None]:
    return [[*states(record)][-1].outcome for record in match.records]


def _action(rng: Random, state: GameState, haste: float) -> Action:
    choices = state.actions()
    if state.resignation:
        return rng.choice((ACCEPT, ACCEPT, REJECT))
    if state.position.doubled:
        return rng.choice([action for action in (TAKE, TAKE, BEAVER, DROP) if action in choices])
    if state.may_resign and rng.random() < haste / 2:
        return resign(rng.randint(1, state.position.biggest_win))
    if state.position.dice:
        return rng.choice(choices)
    if DOUBLE in choices and rng.random() < 0.01 + haste:
        return DOUBLE
    return f"{rng.randint(1, 6)}{rng.randint(1, 6)}"
