"""The scorecard: who won and how, every game of the match with the running score, and the moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.backgammon import routes, words
from game.backgammon.board.entry import paint_entry
from game.backgammon.board.look import look_for
from game.backgammon.rules.state import GameState
from game.backgammon.rules.transcript import Entry, rows, transcript
from game.backgammon.tutor.match_prs import MatchPRs
from game.backgammon.tutor.rating import class_of
from game.core.message import figure, say, say_as
from game.core.names import shown_name
from game.core.record import Match, Record
from game.store.library import Library
from game.ui.draw.canvas import Align, Canvas
from game.ui.input.controls import Offer
from game.ui.input.parts import Part, table
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, BRASS, CAPTION, GAP, SMALL, STRONG, TITLE, TOUCH, mix
from game.ui.widgets.column import Column
from game.ui.widgets.heads import column_heads

_GAMES_AT_A_TIME = 12
_ALIGNS: Sequence[Align] = "left", "left", "left", "centre", "centre", "centre"


class Scorecard(Page):
    width = 1040

    def __init__(self, shell: Shell, library: Library, match: Match) -> None:
        super().__init__(shell)
        self._ratings = MatchPRs(library, match, self.jobs)
        if match.closed and len(match.records) > 1 and not match.records[-1].actions:
            # The session was ended before its next game began.
            match = replace(match, records=match.records[:-1])
        self.title, self.match = say("Scorecard"), match
        self._colours = look_for(shell.settings, match.setup.seats).colours
        self._ends: dict[int, GameState] = {}
        self._listed = _GAMES_AT_A_TIME
        self._open(len(match.records) - 1)

    def update(self, seconds: float) -> None:
        self._ratings.update()

    def content(self, column: Column) -> None:
        column.canvas.names = tuple(shown_name(seat) for seat in self.match.setup.seats)
        column.side_by_side(self._result, self._moves, least=340, gap=4 * GAP)

    def _end_of(self, game: int) -> GameState:
        if game not in self._ends:
            self._ends[game] = _replayed(self.match.records[game])
        return self._ends[game]

    def _open(self, game: int) -> None:
        self._game, self._rows = game, rows(transcript(self.match.records[game]))

    def _result(self, column: Column) -> None:
        c, last = column.canvas, self._end_of(len(self.match.records) - 1)
        # An imported match is closed whether or not the rules had ended it.
        stopped = self.match.closed and not last.result().finished
        if stopped and last.position.length:
            headline = say("Not played out")
            line = say("It stops at {high}–{low}.", high=max(last.score), low=min(last.score))
        elif stopped:
            headline, line = say("Session over"), words.final_score(last)
        elif last.outcome:
            headline, line = words.verdict(last), words.why_won(last)
        else:
            headline, line = say("In play"), say("This game is not over yet.")
        column.text(words.terms(last), CAPTION, c.inks.soft, "centre")
        column.space(-GAP)
        c.text(headline, column.take(46, 2), TITLE.sized(36), c.inks.accent, "centre")
        column.text(line, BODY, align="centre")
        # The engine's opinion of a game against a friend elsewhere waits for its end.
        may_review = bool(last.outcome or stopped or not self.match.records[0].shares)
        self._score(column, last, rated=may_review)
        review = partial(self.shell.routes.review, self.match)
        column.buttons(
            Offer(say("Review"), review, "chart", enabled=may_review, key="r", id="review"),
            Offer(
                say("Export match"),
                partial(routes.export, self.shell, self.match),
                "download",
                id="export-match",
            ),
        )
        self._games(column)

    def _score(self, column: Column, state: GameState, *, rated: bool) -> None:
        c, score = column.canvas, state.score
        ahead = state.outcome.winner if state.outcome else None
        if self.match.closed and not state.result().finished:
            level = state.position.length or score[0] == score[1]
            ahead = None if level else score.index(max(score))
        for seat, box in enumerate(column.take(112 + c.line_height(SMALL), 2 * GAP).columns(2, GAP)):
            won = seat == ahead
            c.fill(box, mix(c.inks.raised, BRASS, 0.3 if won else 0), 12)
            c.outline(box, mix(BRASS, c.inks.text, 0.25) if won else c.inks.rule, 12, 2 if won else 1)
            rating, above = box.inset(10).cut_bottom(c.line_height(SMALL))
            name, above = above.cut_bottom(26)
            style = TITLE.sized(52 / c.text_scale)
            width = min(above.w, 62 + c.text_width(str(score[seat]), style))
            piece, points = Box.around(above.centre, width, above.h).cut_left(50, 12)
            c.picture(checker(c.px(piece.w), self._colours[seat]), piece.centre)
            who = words.name_of(state, seat)
            with c.read_as(Part("paragraph", say("{name}: {number}", name=who, number=score[seat]))):
                c.text(str(score[seat]), points, style)
                c.text(who, name, STRONG, align="centre")
            c.text(self._rating_of(seat) if rated else "", rating, SMALL, c.inks.soft, "centre")
            if won:
                c.icon("trophy", (box.right - 18, box.y + 18), 20, c.inks.accent)

    def _rating_of(self, seat: int) -> str:
        ratings = self._ratings
        if not ratings.prs:
            return say("Rating…") if self.jobs.busy else ""
        if (pr := ratings.prs[seat]) is None:
            return say("Not rated")
        if not ratings.is_final:
            return say("PR about {pr}", pr=figure(round(pr)))
        return " · ".join([say("PR {pr}", pr=figure(pr, 1)), class_of(pr)])

    def _games(self, column: Column) -> None:
        c, count = column.canvas, len(self.match.records)
        cube = self._end_of(count - 1).position.has_cube
        column.heading(say("Games") if cube else say("Result"))
        points = say("Points") if column.width > 380 else say_as("short for Points", "Pts")
        heads = "", say("Winner"), say("How"), say("Cube"), points, say("Score")
        lines: list[Sequence[str]] = []
        with c.read_as(partial(table, say("Games"), [say("Game"), *heads[1:]], lines)):
            top = column_heads(column, heads, _cells, _ALIGNS)
            c.rule(top.at(0, 1), top.at(1, 1))
            if count > self._listed:
                column.space()
                column.buttons(Offer(say("Earlier games"), self._list_more, "chevron-up", id="earlier-games"))
            for game in range(max(0, count - self._listed), count):
                state, box = self._end_of(game), column.take(TOUCH, 0)
                winner, how, points = "–", say("Not played out") if self.match.closed else say("In play"), "–"
                if state.outcome:
                    winner, how = words.name_of(state, state.outcome.winner), words.how_won(state)
                    points = str(state.outcome.points)
                if state.position.crawford:
                    how = say("{result} (Crawford)", result=how)
                score = "–".join(map(str, state.score))
                cells = str(game + 1), winner, how, str(state.position.cube) if cube else "–", points, score
                if count > 1:
                    if game == self._game:
                        c.fill(box, mix(c.inks.ground, BRASS, 0.25))
                    label = say(
                        "Game {number}: {winner}, {result}, score {score}. Show its moves",
                        number=game + 1,
                        winner=winner,
                        result=how,
                        score=score,
                    )
                    c.control(box, Offer(label, partial(self._open, game), id=f"game-{game + 1}"))
                _row(c, box, cells)
                lines.append(cells)
        column.space()

    def _list_more(self) -> None:
        self._listed += _GAMES_AT_A_TIME

    def _moves(self, column: Column) -> None:
        c = column.canvas
        column.heading(
            say("Moves of game {number}", number=self._game + 1) if self.match.records[1:] else say("Moves")
        )
        if not self._rows:
            column.note(say("Nothing has been played yet."))
            return
        with c.read_as(self._spoken_moves, Box(column.x, column.y, column.width, 24 + 30 * len(self._rows))):
            for seat, box in zip(self.match.setup.seats, _halves(column.take(24, 0)), strict=True):
                c.text(shown_name(seat), box, CAPTION, c.inks.soft)
            for number, row in enumerate(self._rows, 1):
                if c.shows(box := column.take(30, 0)):
                    self._move_row(column, box, number, row)
        column.space()

    def _spoken_moves(self) -> Part:
        def cell(entry: Entry | None) -> str:
            if entry and entry.dice:
                return f"{max(entry.dice)}-{min(entry.dice)}: {words.entry_line(entry)}"
            return words.entry_line(entry) if entry else ""

        heads = [say_as("of a game", "Turn"), *(shown_name(seat) for seat in self.match.setup.seats)]
        return table(
            say("Moves"), heads, ([number, *map(cell, row)] for number, row in enumerate(self._rows, 1))
        )

    def _move_row(self, column: Column, box: Box, number: int, row: Sequence[Entry | None]) -> None:
        c = column.canvas
        c.rule(box.at(0, 0), box.at(1, 0), mix(c.inks.ground, c.inks.rule, 0.6))
        c.text(str(number), box.cut_left(22)[0], SMALL.sized(12), c.inks.soft)
        for entry, place in zip(row, _halves(box), strict=True):
            if entry:
                paint_entry(c, place, entry, self._colours[entry.seat])


def _halves(box: Box) -> list[Box]:
    return box.cut_left(24)[1].columns(2, 4)


def _cells(row: Box) -> list[Box]:
    cells, rest = [], row.inset(4, 0)
    for share in (0.06, 0.25, 0.35, 0.1, 0.1, 0.14):
        cell, rest = rest.cut_left((row.w - 8) * share)
        cells.append(cell.inset(2, 0))
    return cells


def _row(c: Canvas, box: Box, cells: Sequence[str]) -> None:
    c.rule(box.at(0, 1), box.at(1, 1))
    for n, (cell, place) in enumerate(zip(cells, _cells(box), strict=True)):
        style = STRONG.sized(15) if n in (1, 5) else SMALL.sized(15)
        write = c.paragraph if n == 2 else c.text
        write(cell, place, style, None if n else c.inks.soft, _ALIGNS[n])


def _replayed(record: Record) -> GameState:
    state = GameState.start(record.setup)
    for action in record.actions:
        state = state.after(action)
    return state
