"""The least game that the shared scenes can play: throw one die and add it, first to ten."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from game.core.errors import IllegalAction
from game.core.players import Assistant
from game.core.scorer import Scorer
from game.core.state import THROW, Phase, Result, Seat, Setup, Throw, faces_of
from game.core.turn import Answer
from game.pages.board_game import BoardGame, LevelOffered
from game.ui.draw.motion import Beat
from game.ui.screens.page import Page
from game.ui.screens.table_view import Prompt, TableView

GOAL = 10
TUMBLE = 1.0
ANN, BOB, ROBOT = Seat("Ann", "red"), Seat("Bob", "blue"), Seat("Robot", "blue", "casual")


@dataclass(frozen=True)
class Race:
    setup: Setup
    totals: tuple
    turn: int = 0
    face: int = 0

    @property
    def phase(self):
        return Phase.OVER if max(self.totals) >= GOAL else Phase.MOVE if self.face else Phase.ROLL

    @property
    def chance(self):
        return Throw(1) if self.phase is Phase.ROLL else None

    def actions(self):
        return ("add",) if self.face else ()

    def after(self, action):
        if self.chance and len(faces_of(action)) == 1:
            return replace(self, face=int(action))
        if action not in self.actions():
            raise IllegalAction("Not now.")
        totals = tuple(total + self.face * (seat == self.turn) for seat, total in enumerate(self.totals))
        return Race(self.setup, totals, (self.turn + 1) % len(totals))

    def next_setup(self):
        return None

    def result(self):
        winners = tuple(seat for seat, total in enumerate(self.totals) if total >= GOAL)
        return Result(bool(winners), winners, self.totals, "A race")


class RaceRules:
    name = "race"
    scorer = Scorer()

    def start(self, setup):
        return Race(setup, (0,) * len(setup.seats))

    def decide(self, state, level):
        yield from ()
        return "add" if state.face else THROW


class Adding(Assistant):
    def answer(self, turn):
        return Answer("add") if turn.state.face else self.player.answer(turn)


class RaceView(TableView):
    def __init__(self, shell, referee):
        super().__init__(shell, referee)
        referee.assist(Adding)

    def paint(self, c, layout):
        c.text(str(self.referee.state.totals), layout.status)

    def show(self, before, answer):
        self.timeline.add(Beat(TUMBLE))

    def prompt(self):
        return Prompt(self.referee.state.turn, "to throw")


class Sheet(Page):
    def __init__(self, shell, title):
        super().__init__(shell)
        self.title = title

    def content(self, column):
        for line in range(60):
            column.text(f"Line {line}")


class RaceGame(BoardGame):
    rules = RaceRules()
    title = "Race"
    tagline = "First to ten"
    keys = MappingProxyType({})
    seat_counts = range(1, 4)

    def __init__(self):
        self.colours = {"red": (200, 0, 0), "blue": (0, 0, 200), "white": (250, 250, 250)}

    def default_setup(self):
        return race(ANN, BOB)

    def describe(self, setup):
        return "To ten"

    def levels(self, setup):
        return [
            LevelOffered("casual", "Casual", "For anyone"),
            LevelOffered("expert", "Expert", "For experts"),
        ]

    def paint_picture(self, c, box):
        c.fill(box, self.colours["red"])

    def paint_piece(self, c, colour, box):
        c.disc(box.centre, box.w / 2, self.colours[colour])

    def edit_options(self, shell, column, setup, change):
        column.note("No options")

    def edit_settings(self, shell, column):
        column.note("No settings")

    def table_view(self, shell, referee, notes):
        return RaceView(shell, referee)

    def scorecard(self, shell, library, match):
        return Sheet(shell, "Result")

    def help_page(self, shell, setup):
        return Sheet(shell, "How to race")


def race(*seats):
    return Setup("race", seats, {})


BOARD_GAMES = {"race": RaceGame()}
