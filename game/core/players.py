"""Who sits in a seat. The referee asks them all alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.core.scheduler import Job, Jobs, Report
from game.core.state import THROW, Action, Rules
from game.core.thinking import drain
from game.core.turn import Answer, Turn


class Player(ABC):
    @property
    def is_here(self) -> bool:
        """Whether it is a person at this screen, whose turn takes taps."""
        return False

    @abstractmethod
    def answer(self, turn: Turn) -> Answer | None:
        """None until it has decided. It is asked again and again, and must never keep a frame waiting."""

    def choose(self, turn: Turn, action: Action) -> None:  # noqa: B027
        """Somebody at this screen has chosen. That is nothing to a player who is not here."""

    def withdraw(self) -> None:  # noqa: B027
        """What was chosen is taken back, before the referee has taken it."""


class Person(Player):
    """Answers with what was tapped."""

    def __init__(self) -> None:
        self._chosen: dict[Turn, Answer] = {}

    @property
    def is_here(self) -> bool:
        return True

    def answer(self, turn: Turn) -> Answer | None:
        return self._chosen.get(turn)

    def choose(self, turn: Turn, action: Action) -> None:
        self._chosen = {turn: Answer(action, tapped=True)}

    def withdraw(self) -> None:
        self._chosen = {}


class Assistant(Player):
    """A wrapper round a seat, such as the tutor. It may hold an answer back, or give one of its own."""

    def __init__(self, player: Player) -> None:
        self.player = player

    @property
    def is_here(self) -> bool:
        return self.player.is_here

    def answer(self, turn: Turn) -> Answer | None:
        return self.player.answer(turn)

    def choose(self, turn: Turn, action: Action) -> None:
        self.player.choose(turn, action)

    def withdraw(self) -> None:
        self.player.withdraw()


class ThrowOnTap(Assistant):
    """While a throw needs a tap, one that a player makes by itself is held back until somebody gives it."""

    def __init__(self, player: Player, needs_a_tap: Callable[[], bool]) -> None:
        super().__init__(player)
        self._needs_a_tap = needs_a_tap
        self._tapped_for: Turn | None = None

    def answer(self, turn: Turn) -> Answer | None:
        answer = self.player.answer(turn)
        if answer is None or answer.action != THROW or answer.tapped or not self._needs_a_tap():
            return answer
        return Answer(THROW, tapped=True) if turn is self._tapped_for else None

    def choose(self, turn: Turn, action: Action) -> None:
        self._tapped_for = turn if action == THROW else None
        self.player.choose(turn, action)

    def withdraw(self) -> None:
        self._tapped_for = None
        self.player.withdraw()


class Computer(Player):
    """Thinks straight through, for when nobody is watching. It sees the state, never the dice to come."""

    def __init__(self, rules: Rules, level: str) -> None:
        self.rules, self.level = rules, level

    def answer(self, turn: Turn) -> Answer | None:
        return Answer(drain(self.rules.decide(turn.state, self.level)))


class ComputerAtTable(Computer):
    """Thinks between frames. `failed` is told why, if it cannot."""

    def __init__(self, rules: Rules, level: str, jobs: Jobs, failed: Report) -> None:
        super().__init__(rules, level)
        self._jobs, self._failed = jobs, failed
        self._turn: Turn | None = None
        self._job: Job | None = None
        self._answer: Answer | None = None

    def answer(self, turn: Turn) -> Answer | None:
        if turn is not self._turn:
            if self._job:
                self._job.cancel()
            self._turn, self._answer = turn, None
            self._job = self._jobs.start(self.rules.decide(turn.state, self.level), self._found, self._failed)
            # One batch now, so that an easy decision does not cost a frame.
            self._jobs.advance(lambda: 0.0, 0, self._failed)
        return self._answer

    def _found(self, action: Action) -> None:
        self._answer = Answer(action)
