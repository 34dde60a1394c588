"""The study desk: a match's board, moves, candidates and graph on one screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

import pygame

from game.backgammon import routes
from game.backgammon.board.look import look_for
from game.backgammon.formats.xgid import xgid
from game.backgammon.hint.analysis import Analysis
from game.backgammon.hint.board import AnalysisBoard
from game.backgammon.hint.sheet import Sheet, numbers_offer
from game.backgammon.hint.study import paint_header, read_out
from game.backgammon.review import words
from game.backgammon.review.graph import Graph
from game.backgammon.review.layout import (
    DeskLayout,
    desk_layout,
    paint_kept_paper,
    paint_tabbed_paper,
    with_shadow,
)
from game.backgammon.review.move_list import MoveList, is_listed, places_in_game
from game.backgammon.review.summary import SummaryTab
from game.backgammon.review.work import ReviewWork
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.state import GameState
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.settings import NUMBERS
from game.backgammon.tutor.words import stakes_line
from game.backgammon.words import describe_options
from game.core.message import Message, say, say_as
from game.core.names import shown_name
from game.core.record import Match
from game.core.state import THROW
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layer import Layer
from game.ui.input.controls import Offer, Role, Scroll
from game.ui.layout import Box
from game.ui.screens.dialogs import Choices, nothing
from game.ui.screens.screen import Screen, Shell
from game.ui.theme import GAP, TOUCH
from game.ui.widgets.column import Column, scrolling

_TITLE_ROOM = 340
_REMEMBERED = 24
"""Analyses kept, so that a step back is instant. One with a rollout is always kept."""


class Tab(Enum):
    SUMMARY = "summary"
    MOVES = "moves"
    ANALYSIS = "analysis"


_TABS = {Tab.SUMMARY: Message("Summary"), Tab.MOVES: Message("Moves"), Tab.ANALYSIS: Message("Analysis")}


class ReviewPage(Screen):
    """It opens on the summary, with no move chosen."""

    def __init__(self, shell: Shell, library: Library, match: Match) -> None:
        super().__init__(shell)
        self.title = say("Review")
        self.work = work = ReviewWork(shell, library, match)
        self.jobs = work.jobs
        self.moment: Moment | None = None
        self.look = look_for(shell.settings, work.seats)
        self.board = AnalysisBoard(shell, GameState.start(match.setup).position, lambda: self.look)
        self._graph_layer = Layer()
        self._analyses: dict[Moment, Analysis] = {}
        self._moves = MoveList(work, self.look, self._tapped_move)
        self._summary = SummaryTab(shell, library, work, self.look, self.go)
        self._tab = Tab.SUMMARY
        self._scrolls = {Tab.SUMMARY: Scroll(), Tab.ANALYSIS: Scroll()}

    @property
    def analysis(self) -> Analysis | None:
        return self._analyses[self.moment] if self.moment else None

    @property
    def animating(self) -> bool:
        return self.board.animating

    def go(self, moment: Moment) -> None:
        """To any move of the match."""
        before = self.moment
        if self.analysis:
            self.analysis.pause()
        analysis = self._analyses.pop(moment, None) or self._analyse(moment)
        spare = [each for each, kept in self._analyses.items() if not kept.rolling]
        for each in spare[:-_REMEMBERED]:
            del self._analyses[each]
        self.moment, self._analyses[moment] = moment, analysis
        self._tab = Tab.MOVES if self._tab is Tab.MOVES else Tab.ANALYSIS
        self._scrolls[Tab.ANALYSIS] = Scroll()
        self._moves.reveal(moment)
        self.work.hurry_to(moment.game)
        self.board.study(analysis, travel=bool(before and before.game == moment.game))
        self.shell.announce(words.spoken(self.work, moment))
        analysis.think(moment.advice, whole=False)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.board.sprites(c) if self._layout(c).board.h else []

    def closed(self) -> None:
        self.work.end()

    def key(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            if moment := self._next_move(-1 if event.key == pygame.K_LEFT else 1):
                self.go(moment)
            return True
        if event.key == pygame.K_c and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._copy_id()
            return True
        return read_out(self.shell, event, self.board.position)

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        layout = self._layout(c)
        self._paint_header(c, layout.header)
        if layout.board.h:
            with c.clipped(with_shadow(layout.board)):
                self.board.paint(c, layout.board)
        if layout.moves:
            self._moves.paint_on_its_own(c, layout.moves, self._game, self.moment)
        if layout.graph:
            self._paint_graph_on_its_own(c, layout.graph)
        self._paint_tabs(c, layout)
        self._paint_steps(c, layout.steps)

    @property
    def _game(self) -> int:
        return self.moment.game if self.moment else 0

    def _layout(self, c: Canvas) -> DeskLayout:
        return desk_layout(c.box, reading=self._tab is Tab.SUMMARY)

    def _analyse(self, moment: Moment) -> Analysis:
        analysis = Analysis(
            self.shell, self.jobs, moment.position, moment.action, own=moment.seat in self.work.own
        )
        analysis.pick(moment.action)
        return analysis

    def _paint_header(self, c: Canvas, box: Box) -> None:
        work, moment = self.work, self.moment
        numbers, more = numbers_offer(self.shell), Offer(say("More"), self._more, "more", id="more")
        labelled, tools = [numbers, *self._position_offers()], []
        if sum(widgets.button_width(c, offer) + GAP for offer in labelled) > box.w - _TITLE_ROOM:
            labelled, tools = [], [numbers, more]
        for offer in reversed(labelled):
            place, box = box.cut_right(widgets.button_width(c, offer), GAP)
            widgets.button(c, place, offer)
        title = words.headline(work, moment) if moment else self.title
        subtitle = words.standing(work, moment) if moment else describe_options(work.match.setup.options)
        with c.naming(shown_name(seat) for seat in work.seats):
            paint_header(c, box, title, subtitle, Offer(say("Back"), self.back, "back", id="back"), tools)

    def _position_offers(self) -> Sequence[Offer]:
        shell, position = self.shell, self.board.position
        play_on = partial(shell.routes.play_on, setup_from(position, self.work.seats))
        edit = partial(routes.editor, shell, position, self.look)
        return (
            Offer(
                say("Play on"), play_on, "play", enabled=bool(self.moment), key="p", id="play-on-from-here"
            ),
            Offer(say("Edit"), edit, "edit", key="e", id="open-in-the-editor"),
            Offer(say("XGID"), self._copy_id, "copy", spoken=say("Copy the XGID"), id="copy-the-xgid"),
            Offer(
                say_as("see the board from the other side", "Flip"), self._flip, "swap", key="f", id="flip"
            ),
        )

    def _more(self) -> None:
        details = {
            "play-on-from-here": say("A new game from this position, with fresh dice."),
            "open-in-the-editor": say("Change the checkers, the cube or the score."),
            "copy-the-xgid": say("Copy this position’s ID, for another program."),
            "flip": say("See the board from the other side."),
        }
        self.shell.open(Choices(self.shell, say("This position"), self._position_offers(), details))

    def _flip(self) -> None:
        self.look = replace(self.look, near=1 - self.look.near)
        if self.analysis:
            self.board.study(self.analysis)
        else:
            self.board.show(self.board.position)

    def _copy_id(self) -> None:
        self.shell.host.copy(xgid(self.board.position))

    def _graph(self, c: Canvas, box: Box) -> Graph:
        report = self.work.report
        places = range(len(report.moments)) if report.of_match else places_in_game(report, self._game)
        c.pad(box, graph := Graph(self.work, self.look.near, places, box, self._tapped_graph))
        return graph

    def _paint_graph_on_its_own(self, c: Canvas, box: Box) -> None:
        graph = self._graph(c, box.inset(10, 6))
        key = self.work.report, self.work.whose, self.moment, self.look
        paint_kept_paper(c, self._graph_layer, box, key, partial(graph.paint, c, self.moment), controls=False)

    def _tapped_graph(self, moment: Moment) -> None:
        """A turn on which nobody thought of doubling stands for the play that follows."""
        moments, place = self.work.report.moments, self.work.report.places[moment]
        self.go(next(filter(is_listed, moments[place : place + 2]), moment))

    def _tapped_move(self, moment: Moment) -> None:
        if moment is self.moment:
            self._tab = Tab.ANALYSIS
        else:
            self.go(moment)

    def _paint_tabs(self, c: Canvas, layout: DeskLayout) -> None:
        tabs = [tab for tab in Tab if not (tab is Tab.MOVES and layout.moves)]
        shown = self._tab if self._tab in tabs else Tab.ANALYSIS
        offers = [
            Offer(
                _TABS[tab](),
                partial(self._turn_to, tab),
                enabled=tab is Tab.SUMMARY or bool(self.work.report.moments),
                id=f"tab:{tab.value}",
                role=Role.TAB,
                chosen=tab is shown,
            )
            for tab in tabs
        ]
        paint_tabbed_paper(c, layout.tabs, layout.sheet, offers)
        if shown is Tab.MOVES:
            self._moves.paint(c, layout.sheet, self._game, self.moment)
            return
        with c.on(c.theme.paper):
            content = partial(self._paint_summary, layout) if shown is Tab.SUMMARY else self._paint_analysis
            scrolling(c, layout.sheet.inset(0, 3), self._scrolls[shown], content, 11)

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        if tab is not Tab.SUMMARY and not self.moment and (first := self._next_move(1)):
            self.go(first)

    def _paint_summary(self, layout: DeskLayout, column: Column) -> None:
        work = self.work

        def graph(part: Column) -> None:
            self._graph(part.canvas, part.take(130)).paint(part.canvas, self.moment)

        if work.trouble:
            column.empty("warning", say("No review is possible"), work.trouble)
        elif work.done and not work.report.moments:
            column.empty("search", say("Nothing to review yet"), say("No move has been made in this game."))
        else:
            self._summary.paint(column, self._game, None if layout.graph else graph)

    def _paint_analysis(self, column: Column) -> None:
        moment, analysis = self.moment, self.analysis
        if not (moment and analysis):
            return
        if column.canvas.box.is_low and not moment.position.dice:
            # The header has no room for the score, on which a cube decision turns.
            column.note(stakes_line(moment.position))
        if moment.aid:
            column.note(words.help_taken(moment.aid))
        Sheet(analysis, self.look, self._scrolls[Tab.ANALYSIS]).paint(column)
        if luck := words.luck(moment, numbers=self.shell.settings[NUMBERS]):
            column.note(luck)
        report = self.work.report
        place = report.places[moment]
        if place and (before := report.moments[place - 1]).action == THROW:
            label = say("The cube before this throw")
            column.buttons(Offer(label, partial(self.go, before), "cube", key="d", id="cube-before"))

    def _paint_steps(self, c: Canvas, box: Box) -> None:
        def offer(name: str, label: str, icon: str, key: str, moment: Moment | None) -> Offer:
            return Offer(
                label,
                partial(self.go, moment) if moment else nothing,
                icon,
                enabled=bool(moment),
                key=key,
                id=name,
            )

        mistake, move = self._next_mistake(1), self._next_move(1)
        steps = (
            offer("previous-mistake", say("Previous mistake"), "first", "b", self._next_mistake(-1)),
            offer("previous-move", say("Previous move"), "previous", "", self._next_move(-1)),
            offer("next-move", say("Next move"), "next", "", move),
        )
        for step in steps:
            place, box = box.cut_left(max(TOUCH, min(84, box.w * 0.17)), 5)
            widgets.icon_button(c, place, step)
        widgets.button(
            c, box, replace(offer("next-mistake", say("Next mistake"), "last", "x", mistake), primary=True)
        )

    def _next_move(self, step: int) -> Moment | None:
        moments = self.work.report.moments
        later = range(self._place + step, len(moments) if step > 0 else -1, step)
        return self._unless_beyond_a_gap(moments[place] for place in later if is_listed(moments[place]))

    def _next_mistake(self, step: int) -> Moment | None:
        report, whose = self.work.report, self.work.whose
        mistakes, key = report.mistakes, report.places.__getitem__
        if step > 0:
            later = range(bisect_right(mistakes, self._place, key=key), len(mistakes))
        else:
            later = range(bisect_left(mistakes, self._place, key=key) - 1, -1, -1)
        return self._unless_beyond_a_gap(mistakes[n] for n in later if whose in (None, mistakes[n].seat))

    def _unless_beyond_a_gap(self, moments: Iterator[Moment]) -> Moment | None:
        """The first of them. A long match's games are read out of order, and no step may skip one."""
        first = next(moments, None)
        return first if first and self.work.report.adjoins(self._game, first.game) else None

    @property
    def _place(self) -> int:
        """Among the report's moments; before the first until a move is chosen."""
        return self.work.report.places[self.moment] if self.moment else -1
