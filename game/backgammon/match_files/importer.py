"""Bringing in another program's match: from a picked file, a dropped one or pasted text."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.backgammon.definition import RULES
from game.backgammon.editor.page import EditorPage, open_id
from game.backgammon.formats.files import Contents, reading_file
from game.backgammon.formats.ids import LONGEST_TEXT, holds_id
from game.backgammon.formats.mat import LARGEST_FILE, ImportedMatch
from game.backgammon.formats.summary import final_score, game_line, match_line, problem_line, terms_line
from game.backgammon.formats.text import has_moves, short_text
from game.backgammon.match_files.recognition import Recogniser
from game.backgammon.rules.position import Position
from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import Message, say, say_count
from game.core.names import shown_name
from game.core.record import Match
from game.core.thinking import Thinking
from game.host.base import FileOpened, HostEvent, Pasted
from game.store.format.backup_file import is_ours
from game.store.library import Library
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.theme import BODY, CAPTION, GAP, HEADING, SMALL, STRONG, TITLE, mix
from game.ui.widgets.column import Column, measure

# More than this is not read on a screen, and would be slow to paint. The `show` command lists all.
_MOST_GAMES, _MOST_PROBLEMS = 50, 20
_SOURCES = (
    (Message("GNU Backgammon"), Message("Save the match as .sgf.")),
    (Message("eXtreme Gammon"), Message("Save it as .xg, or a position as .xgp.")),
    (Message("Galaxy, Studio and others"), Message("Download the match as text.")),
)


def open_text(shell: Shell, library: Library, name: str, data: bytes) -> bool:
    """A position opens in the editor, and any other file here. False for a paste that is neither."""
    text = short_text(data)
    if holds_id(text):
        open_id(shell, text)
        return True
    if not name and not has_moves(data[:LONGEST_TEXT].decode(errors="replace")):
        return False
    shell.open(page := ImportPage(shell, library))
    page.read(name, data)
    return True


class _Kept(NamedTuple):
    match_id: str = ""
    """In History."""
    known: bool = False
    """Its play was there before."""
    replaces: bool = False
    """A file with only part of its play had been imported."""
    refusal: str = ""


class ImportPage(Page):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library
        self.title = say("Import a match")
        self.matches: list[ImportedMatch] = []
        self._shown = 0
        self._name = self._refusal = ""
        self._kept: list[_Kept] = []
        """For each match."""
        self._share: float | None = None
        """How much is read, while reading goes on."""

    def read(self, name: str, data: bytes) -> None:
        self._stop()
        self.matches, self._shown, self._name, self._refusal, self._share = [], 0, name, "", 0.0
        self.scroll.offset = 0
        self.jobs.start(self._reading(data), self._arrived, self._refused)

    def receive(self, event: HostEvent) -> bool:
        if isinstance(event, Pasted) and event.text.strip():
            event = FileOpened("", event.text.encode(errors="replace"))
        if not isinstance(event, FileOpened) or is_ours(event.data) or holds_id(short_text(event.data)):
            return False
        self.read(event.name, event.data)
        return True

    def content(self, column: Column) -> None:
        if self._share is not None:
            column.empty("upload", say("Reading…"), self._name or say("The pasted text"))
            bar = column.take(8)
            widgets.progress_bar(column.canvas, Box.around(bar.centre, min(bar.w, 360), 8), self._share)
        elif self.matches:
            self._paint_match(column, self.matches[self._shown])
        else:
            self._paint_welcome(column)

    def footer(self) -> Sequence[Offer]:
        if self._share is not None:
            return [Offer(say("Cancel"), self._stop, id="cancel")]
        if self.matches:
            match = self.matches[self._shown].match
            return (
                Offer(say("Scorecard"), partial(self.shell.routes.scorecard, match), "list", id="scorecard"),
                Offer(
                    say("Review"),
                    partial(self.shell.routes.review, match),
                    "search",
                    primary=True,
                    id="review",
                ),
            )
        return (
            Offer(say("Paste text"), self._ask_for_text, "paste", id="paste-text"),
            Offer(
                say("Choose a file"), self.shell.host.pick_file, "upload", primary=True, id="choose-a-file"
            ),
        )

    def tools(self) -> Sequence[Offer]:
        return (
            [Offer(say("Import another"), self._start_again, "plus", id="import-another")]
            if self.matches
            else ()
        )

    def _reading(self, data: bytes) -> Thinking[Contents]:
        matches = yield from reading_file(data, lambda share: self._advance(0.8 * share))
        if isinstance(matches, Position):
            return matches
        library, self._kept = self._library, []
        recogniser = Recogniser(library, (yield from library.history()))
        for index, imported in enumerate(matches):
            self._advance(0.8 + 0.2 * index / len(matches))
            library.retry()
            found = yield from recogniser.finding(imported.match)
            try:
                match_id = found.id if found else (yield from library.adding(imported.match))
                shorter = [] if found else (yield from self._replacing(recogniser, imported.match, match_id))
            except BadInput as error:
                self._kept.append(_Kept(refusal=str(error)))
                continue
            self._kept.append(_Kept(match_id, known=found is not None, replaces=bool(shorter)))
            # A review rates the stored match, which one game of it, or a copy without its hints, must not do.
            if not found or (
                RULES.scorer.is_imported(found.setup) and found.games == len(imported.match.records)
            ):
                matches[index] = replace(imported, match=replace(imported.match, id=match_id))
        return matches

    def _replacing(self, recogniser: Recogniser, match: Match, match_id: str) -> Thinking[list[str]]:
        """Delete the shorter copies, which would count its games twice, once it is safely stored."""
        shorter = [other for other in (yield from recogniser.outgrown(match)) if other != match_id]
        if shorter and not self._library.unsaved(match_id):
            with suppress(BadInput):
                yield from self._library.wastebasket.deleting(shorter)
                return shorter
        return []

    def _fate(self) -> tuple[bool, str]:
        """Whether the match that is shown has reached storage, and the words for that."""
        kept = self._kept[self._shown]
        if kept.refusal:
            return False, say("Not kept in History.") + " " + kept.refusal
        if cause := self._library.unsaved(kept.match_id):
            return False, say("Not saved, so keep the file.") + " " + cause
        if kept.replaces:
            return True, say("Kept in History, in place of a shorter copy.")
        return True, say("It is in History already.") if kept.known else say("Kept in History.")

    def _advance(self, share: float) -> None:
        if share - (self._share or 0) > 0.04:
            self._share = share
            self.shell.refresh()

    def _arrived(self, matches: Contents) -> None:
        if isinstance(matches, Position):
            self.close()
            self.shell.open(EditorPage(self.shell, matches))
            return
        self.matches, self._share = matches, None
        self.shell.announce(f"{match_line(matches[0])}. {_problem_count(matches[0])}. {self._fate()[1]}")

    def _refused(self, reason: str) -> None:
        self._refusal, self._share = reason, None
        self.shell.announce(reason)

    def _stop(self) -> None:
        self.jobs.cancel()
        self._share = None

    def _turn_to(self, index: int) -> None:
        self._shown = index

    def _start_again(self) -> None:
        self.matches = []

    def _ask_for_text(self) -> None:
        def take(text: str) -> None:
            if not text.strip():
                raise BadInput(say("Paste the text of a match first."))
            self.read("", text.encode(errors="replace"))

        detail = say("The whole text, from “7 point match” or its like down to the last move.")
        self.shell.open(
            TypingDialog(
                self.shell,
                say("Paste a match"),
                take,
                detail=detail,
                limit=LARGEST_FILE + 1,
                multiline=True,
                done=say("Import"),
            )
        )

    def _paint_welcome(self, column: Column) -> None:
        if self._refusal:
            if self._name:
                title = say("{file} cannot be imported", file=first_letters(self._name, 80))
            else:
                title = say("The pasted text cannot be imported")
            _paint_notice(column, title, [self._refusal])
            _paint_sources(column)
        elif column.room < 330:
            column.side_by_side(self._paint_tray, _paint_sources, least=230)
        else:
            self._paint_tray(column)
            _paint_sources(column)

    def _paint_tray(self, column: Column) -> None:
        """Where a file would be dropped. The whole window takes one, and a tap here picks one."""
        c = column.canvas
        box = column.take(column.room if column.room < 330 else min(280, max(170, column.room - 270)))
        widgets.card(c, box, 14)
        c.outline(box.inset(6), mix(c.inks.rule, c.inks.accent, 0.25), 10, 1.5)
        mark, words = Box.around(box.centre, box.w - 4 * GAP, min(box.h - 3 * GAP, 150)).cut_top(64, 4)
        c.disc(mark.centre, 30, mix(c.inks.raised, c.inks.rule, 0.5))
        c.icon("upload", mark.centre, 32, c.inks.accent)
        title, detail = words.cut_top(words.h * 0.7)
        c.paragraph(say("Review a match played elsewhere"), title, HEADING, align="centre")
        c.paragraph(say("Choose its file, or drop it here."), detail, SMALL, c.inks.soft, "centre")
        c.control(box, Offer(say("Choose a file"), self.shell.host.pick_file, id="file-tray"), radius=14)

    def _paint_match(self, column: Column, imported: ImportedMatch) -> None:
        c, count = column.canvas, len(self.matches)
        if count > 1:
            near = range(max(0, self._shown - 1), min(count, self._shown + 2))
            shown = say("{number} of {count}", number=self._shown + 1, count=count)
            column.stepper(say("Match"), self._shown, near, self._turn_to, shown, id="match")
            column.divider()
        _paint_scoreboard(column, imported)
        saved, fate = self._fate()
        if problems := imported.remarks:
            lines = [problem_line(imported, problem) for problem in problems[:_MOST_PROBLEMS]]
            if len(problems) > len(lines):
                lines.append(_and_more(len(problems) - len(lines)))
            _paint_notice(column, _problem_count(imported), lines)
            column.text(fate, SMALL, c.inks.soft if saved else c.inks.bad)
        else:
            column.text(say("Every move is legal.") + " " + fate, SMALL, c.inks.good if saved else c.inks.bad)
        column.heading(say("Games"))
        column.space(-GAP)
        games = len(imported.outcomes)
        for index in range(min(games, _MOST_GAMES)):
            _paint_game(column, index + 1, *game_line(imported, index))
        column.space()
        if games > _MOST_GAMES:
            column.note(_and_more(games - _MOST_GAMES))


def _paint_sources(column: Column) -> None:
    column.heading(say("Where to get the file"))
    for source, how in _SOURCES:
        column.text(source(), STRONG)
        column.space(-GAP)
        column.note(how())


def _and_more(count: int) -> str:
    return say_count("And {count} more.", "And {count} more.", count)


def _problem_count(imported: ImportedMatch) -> str:
    if not imported.remarks:
        return say("No problems in the file")
    return say_count("{count} problem in the file", "{count} problems in the file", len(imported.remarks))


def _paint_scoreboard(column: Column, imported: ImportedMatch) -> None:
    c, score = column.canvas, final_score(imported)
    row = max(34, min(48, column.room * 0.11))
    box = column.take(2 * row + c.line_height(CAPTION) + 2.5 * GAP, 1.5 * GAP)
    widgets.panel(c, box)
    terms, rows = box.inset(2 * GAP, GAP).cut_top(c.line_height(CAPTION) + GAP / 2)
    with c.on(c.theme.cloth):
        c.text(terms_line(imported), terms, CAPTION, c.inks.soft)
        for seat, points, line in zip(imported.match.setup.seats, score, rows.rows(2), strict=True):
            piece, line = line.cut_left(row * 0.7, 1.5 * GAP)
            figure, name = line.cut_right(64, GAP)
            ink = c.inks.accent if points > min(score) else c.inks.text
            c.disc(piece.centre, piece.w / 2 + 1, c.inks.rule)
            c.picture(checker(c.px(piece.w), seat.colour), piece.centre)
            with c.read_as(Part("paragraph", say("{name}: {number}", name=shown_name(seat), number=points))):
                c.text(shown_name(seat), name, HEADING, ink)
                c.text(str(points), figure, TITLE, ink, "right")


def _paint_game(column: Column, number: int, score: str, words: str) -> None:
    c = column.canvas
    style = BODY.sized(16)
    row = column.take(c.line_height(style) * len(c.wrap(words, column.width - 100, style)) + 12, 0)
    c.rule(row.at(0, 1), row.at(1, 1))
    first, row = row.cut_left(24, 4)
    last, row = row.cut_right(64, GAP)
    c.text(str(number), first, CAPTION, c.inks.soft)
    c.paragraph(words, row, style)
    c.text(score, last, STRONG, align="right")


def _paint_notice(column: Column, title: str, lines: Sequence[str]) -> None:
    c, inset = column.canvas, 1.5 * GAP

    def words(inner: Column) -> None:
        inner.text(title, STRONG, c.inks.bad)
        for line in lines:
            inner.space(-GAP / 2)
            inner.text(line, BODY.sized(15))

    box = column.take(measure(c, column.width - 2 * inset - 30, column.room, words) + 2 * inset)
    c.fill(box, mix(c.inks.raised, c.inks.bad, 0.06), 10)
    c.outline(box, mix(c.inks.rule, c.inks.bad, 0.5), 10)
    mark, rest = box.inset(inset).cut_left(22, GAP)
    c.icon("warning", mark.cut_top(c.line_height(STRONG))[0].centre, 20, c.inks.bad)
    words(Column(c, rest))
