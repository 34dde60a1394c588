"""One decision under study: the engine's advice as it deepens, the choice picked out, and its reasons."""

from collections.abc import Callable

from game.backgammon.engine import DEEPEST
from game.backgammon.hint.rolling import Rolling
from game.backgammon.rules.notation import action_play, is_play
from game.backgammon.rules.plays import Play, after_play
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, Choice, Kind, advise, spoken_choice
from game.backgammon.tutor.cube_words import cube_verdict
from game.backgammon.tutor.explain import Explanation, explain
from game.backgammon.tutor.score import Prices, prices
from game.backgammon.tutor.settings import ERROR
from game.core.scheduler import Job, Jobs
from game.core.state import Action
from game.ui.screens.dialogs import nothing
from game.ui.screens.screen import Shell

FIRST_DEPTH = 1
"""Quick enough to wait for, and good enough to show while the deepest look goes on."""
_PLAYS_AT_ONCE = 4


class Analysis:
    """Call `think`, or `present` some advice. `played` is set beside the best.

    `own` is whether the choice is the reader's. `presented` is called before any advice is shown.
    """

    def __init__(
        self,
        shell: Shell,
        jobs: Jobs,
        position: Position,
        played: Action | None = None,
        *,
        own: bool = True,
        presented: Callable[[], object] = nothing,
    ) -> None:
        self.shell, self.position, self.played, self.own = shell, position, played, own
        self.advice: Advice | None = None
        self.whole = True
        """False while the advice holds only its best few choices, the one played and the worst."""
        self.explanation: Explanation | None = None
        """Of the choice that is shown."""
        self.prices: Prices | None = None
        """For a cube that can be turned."""
        self.trouble = ""
        self.rolling: Rolling | None = None
        self.picks = 0
        """How often the player has picked a choice."""
        self._jobs, self._presented = jobs, presented
        self._picked: Action | None = None
        """None follows the best."""
        self._compared = [played] if played else []
        """What is judged as deeply as the best, and always listed."""
        self._listed = _PLAYS_AT_ONCE
        self._thinking: Job | None = None
        self._explaining: Job | None = None
        self._settled = False

    @property
    def thinking(self) -> bool:
        return bool(self._thinking and self._thinking.running)

    @property
    def shown(self) -> Choice | None:
        """None until there is advice, and when no move is legal."""
        best = self.advice.best if self.advice and self.advice.choices else None
        return self._find(self._picked) or best

    @property
    def played_choice(self) -> Choice | None:
        return self._find(self.played)

    @property
    def arrows(self) -> Play:
        """The play that is picked out, even before it is judged."""
        action = self._picked or (self.shown.action if self.shown else None)
        return action_play(action) if action and is_play(action) else ()

    @property
    def listed(self) -> list[Choice]:
        """The best, those that are compared with it, and then the next best."""
        choices = self.advice.choices if self.advice else ()
        compared = [choice for choice in map(self._find, self._compared) if choice]
        later = [choice for choice in choices[self._listed :] if choice is self.shown]
        next_best = choices[1 : self._listed] if self.whole else choices[1:-1]
        return list(dict.fromkeys([*choices[:1], *compared, *next_best, *later]))

    def is_mistake(self, choice: Choice) -> bool:
        """Never before the last look, so that no colour says what the words may not."""
        advice = self.advice
        return bool(advice and advice.depth >= DEEPEST and advice.cost(choice) >= ERROR)

    def list_more(self) -> None:
        self._listed += 2 * _PLAYS_AT_ONCE

    def think(self, known: Advice | None = None, *, whole: bool = True) -> None:
        """`known` shows meanwhile. Unless it is `whole` it may lack choices, and is asked for again."""
        if self._settled or self.thinking:
            return
        if known and known.depth >= FIRST_DEPTH and whole:
            self._advised(known)
        elif known and known.depth >= FIRST_DEPTH:
            self.present(known)
            self.whole = known.kind is not Kind.PLAY
            self._ask(DEEPEST)
        else:
            self._ask(DEEPEST if self.advice else FIRST_DEPTH)

    def pause(self) -> None:
        """Until `think` is called again. A rollout goes on."""
        if self._thinking:
            self._thinking.cancel()

    def present(self, advice: Advice) -> None:
        """A choice that has been picked out stays picked."""
        self._presented()
        self.advice, self.whole = advice, True
        self._explain()
        if advice.cube and self.position.may_double:
            self._jobs.start(prices(self.position, advice.cube.chances), self._priced, self.fail, urgent=True)

    def pick(self, action: Action) -> None:
        if self._find(action) is not self.shown and is_play(action):
            self.explanation = None
        self._picked, self.picks = action, self.picks + 1
        self._explain()

    def compare(self, action: Action) -> None:
        """Pick a play of the player's own, and have it judged as deeply as the best."""
        choice = self._find(action)
        if choice not in self.listed:
            self._compared.append(action)
        self.pick(action)
        if choice is None or choice.depth < DEEPEST:
            self._settled = False
            self._ask(DEEPEST)

    def roll_out(self, trials: int | None = None) -> None:
        """The best few choices, with those that are compared or shown."""
        actions = [*self._compared, *([self._picked] if self._picked else [])]
        boards = [after_play(self.position.board, action_play(each)) for each in actions if is_play(each)]
        self.rolling = Rolling(self.shell, self._jobs, self.position, boards, trials)

    def fail(self, message: str) -> None:
        self.trouble = message
        self.shell.announce(message)

    def _find(self, action: Action | None) -> Choice | None:
        if not (action and self.advice):
            return None
        if not is_play(action):
            return next((choice for choice in self.advice.choices if choice.action == action), None)
        board = after_play(self.position.board, action_play(action))
        return next((choice for choice in self.advice.choices if choice.board == board), None)

    def _ask(self, depth: int) -> None:
        self.pause()
        self._thinking = self._jobs.start(
            advise(self.position, depth, self._compared), self._advised, self.fail, urgent=True
        )

    def _advised(self, advice: Advice) -> None:
        self.present(advice)
        self._settled = advice.depth >= DEEPEST or not advice.choices[1:]
        if not self._settled:
            self._ask(DEEPEST)

    def _priced(self, found: Prices) -> None:
        self.prices = found

    def _explain(self) -> None:
        advice, shown = self.advice, self.shown
        if self._explaining:
            self._explaining.cancel()
        if not (advice and shown):
            return

        def explained(said: Explanation) -> None:
            said = said if self.own else said.about_them()
            if said != self.explanation:
                name = spoken_choice(self.position, shown.action) if shown.play else cube_verdict(advice)
                self.shell.announce(f"{name}. {said.text}")
            self.explanation = said

        rival = self.played_choice if shown is advice.best else shown
        self._explaining = self._jobs.start(explain(advice, rival), explained, urgent=True)
