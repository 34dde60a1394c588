"""A match as the review sees it: each play and cube action, and what the engine has made of it so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, NO_MOVE, TAKE, is_play
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.backgammon.rules.transcript import begins_a_row, entry_for
from game.backgammon.tutor.advice import Advice, Choice, Kind, kind_of
from game.backgammon.tutor.settings import ERROR
from game.core.aids import Aid, AidKind
from game.core.errors import IllegalAction
from game.core.record import Record
from game.core.state import THROW, Action, faces_of

COST_STEPS = 10_000
LUCK_STEPS = 1_000
"""Costs and luck are kept to one part in so many."""


@dataclass(frozen=True, slots=True)
class Finding:
    """All that a review keeps of one choice."""

    depth: int
    is_final: bool
    """It is the verdict. Until then the cost is an estimate."""
    is_decision: bool
    cost: float
    best: Action
    """Empty unless the choice was a mistake."""
    game_chance: float
    """Seat 0's chance of winning the game, once the decision is made."""
    match_chance: float | None
    luck: float
    luck_is_weighed: bool = False
    """With look-ahead."""
    is_outdated: bool = False
    """It is the verdict of another engine, and stands only until this one has given its own."""

    @property
    def fineness(self) -> tuple[bool, bool, int]:
        return self.is_final, not self.is_outdated, self.depth


@dataclass(eq=False)
class Moment:
    game: int
    """Counted from 0."""
    turn: int
    """Counted from 1, in its game, with each player's throw a turn."""
    position: Position
    action: Action
    """What is judged: the first try, where the tutor allowed another."""
    aid: AidKind | None = None
    opening: bool = False
    row: int = 0
    """Its number on the scorecard and in a .mat file, which is the one that players are shown."""
    finding: Finding | None = None
    advice: Advice | None = None
    """None unless it was judged since the game was started: advice is not stored."""
    chosen: Choice | None = None
    """Among the advice's choices."""

    def take(self, finding: Finding) -> bool:
        """A rougher finding never replaces a finer one. True if this one is the finer."""
        old = self.finding or finding
        finer = self.finding is None or finding.fineness > old.fineness
        kept, other = (finding, old) if finer else (old, finding)
        if other.luck_is_weighed and not kept.luck_is_weighed:
            kept = replace(kept, luck=other.luck, luck_is_weighed=True)
        self.finding = kept
        if finer:
            self.advice = self.chosen = None
        return finer

    @property
    def seat(self) -> int:
        return self.position.decider

    @property
    def kind(self) -> Kind:
        return kind_of(self.position)

    @property
    def cost(self) -> float:
        return self.finding.cost if self.finding else 0.0

    @property
    def luck(self) -> float:
        return self.finding.luck if self.finding else 0.0

    @property
    def best(self) -> Action:
        """Empty unless the choice was a mistake."""
        return self.finding.best if self.finding else ""

    @property
    def is_decision(self) -> bool:
        return bool(self.finding and self.finding.is_decision)

    @property
    def is_graded(self) -> bool:
        """Whether it is a decision that has had its verdict."""
        return bool(self.finding and self.finding.is_decision and self.finding.is_final)

    @property
    def is_rated(self) -> bool:
        """Whether it counts towards the PR."""
        return self.is_decision and self.aid not in (AidKind.HINT, AidKind.AUTO)

    @property
    def is_mistake(self) -> bool:
        return self.is_graded and self.cost >= ERROR and self.aid is not AidKind.AUTO


def moments_of(game: int, record: Record) -> Iterator[Moment | GameState]:
    """The game's moments in order, then its last state. Raises BadInput if the record is not legal."""
    state, turn = GameState.start(record.setup), 1
    first_aids = {aid.before: aid for aid in reversed(record.aids) if aid.kind is not AidKind.COACH}
    # In Tavla the opening throw is not played, so the first play's luck is that of any other throw.
    opening = state.opening and not state.position.tavla
    noted: Aid | None = None
    rows, last_seat = 0, 1
    for index, action in enumerate(record.actions):
        following, noted = state.after(action), noted or first_aids.get(index)
        if judged := _judged(state, action):
            rated, aid = _as_rated(state, judged, noted)
            row = rows + 1 if begins_a_row(state.turn, last_seat) else rows
            yield Moment(game, turn, state.position, rated, aid, opening, row)
        if entry := entry_for(state, action):
            rows, last_seat = rows + 1 if begins_a_row(entry.seat, last_seat) else rows, entry.seat
        if state.position.dice and not following.position.dice:
            turn, opening = turn + 1, False
        if following.position != state.position:
            noted = None  # Until then it holds, even across an offer to resign.
        state = following
    yield state


def _as_rated(state: GameState, played: Action, aid: Aid | None) -> tuple[Action, AidKind | None]:
    """The choice to judge, and the help that went into it. Help of no known kind counts as a hint."""
    if aid is None or (aid.kind is AidKind.RETRY and aid.detail == played):
        return played, None  # A first try that was kept is the player's own.
    if aid.kind is AidKind.RETRY and _is_choice(state, aid.detail):
        return aid.detail, AidKind.RETRY
    return played, AidKind.AUTO if aid.kind is AidKind.AUTO else AidKind.HINT


def _judged(state: GameState, action: Action) -> Action | None:
    """The action as a choice among those that advice weighs, or None if it is not one."""
    position = state.position
    if is_play(action):
        return action
    if state.opening or state.beavered or not position.may_double:
        return None
    if action == BEAVER and action not in state.actions():
        return TAKE  # An imported game may beaver where its terms say nothing of beavers.
    return THROW if faces_of(action) else action if action in (DOUBLE, TAKE, DROP, BEAVER) else None


def _is_choice(state: GameState, action: Action) -> bool:
    if action == THROW:
        return state.chance is not None
    try:
        state.after(action)
    except IllegalAction:
        return False
    return action != NO_MOVE and _judged(state, action) == action
