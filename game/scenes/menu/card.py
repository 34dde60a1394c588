"""A game's card: its picture, its format, who will play, and the button that starts it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core import dates
from game.core.message import say, say_as
from game.core.names import shown_name
from game.core.state import Options
from game.pages.board_game import BoardGame, Extra, MenuPlace
from game.pages.people.portraits import Portraits
from game.pages.setup import lineup
from game.scenes.menu.places import open_extras
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.pieces.faces import huddle_width, paint_huddle
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell
from game.ui.theme import BLACK, BODY, BRASS, GAP, SMALL, STRONG, TITLE, TOUCH, mix

_LISTED_UNFINISHED = 8
_TIGHT = 0.65
"""Words that would have to shrink below this share of their size are short of room."""
_ROOMY = 330


class Card:
    """`leads` is for the one whose button is the menu's obvious next action."""

    def __init__(
        self, shell: Shell, library: Library, board_game: BoardGame, portraits: Portraits, *, leads: bool
    ) -> None:
        self._shell, self._library, self._board_game = shell, library, board_game
        self._portraits, self._leads, self._game = portraits, leads, board_game.rules.name
        self._setup = lineup.next_setup(library.setups, board_game)
        self._unfinished = library.unfinished(self._game)

    @property
    def extra_height(self) -> float:
        """What its row of formats takes."""
        return TOUCH if self._board_game.formats(self._setup) else 0

    def paint(self, c: Canvas, box: Box) -> None:
        body = box.h - self.extra_height
        padding, gap, row = (2.0 * GAP, 1.5 * GAP, 56) if body > _ROOMY else (GAP, GAP - 2, TOUCH)
        if 220 < body <= _ROOMY:
            padding, gap, row = 1.5 * GAP, GAP, TOUCH + 4
        widgets.paper(c, box, 14)
        with c.on(c.theme.paper):
            inner, wide = box.inset(padding), box.w > 600 and box.w > 1.5 * box.h
            if wide:
                picture, inner = inner.cut_left(inner.w * 0.42, 2 * GAP)
            buttons, inner = inner.cut_bottom(row, gap)
            players, inner = inner.cut_bottom(row, 0 if self.extra_height else gap)
            formats, inner = inner.cut_bottom(self.extra_height)
            if wide:
                heading = inner
            elif box.h > 1.1 * _ROOMY:
                # The titles of two cards stay level, whichever has formats.
                picture, heading = inner.cut_top(inner.h - 80 - (TOUCH - gap if not formats.h else 0), gap)
            else:
                picture, heading = inner.cut_left(min(inner.w * 0.38, inner.h * 1.5), 1.5 * GAP)
            with c.clipped(picture):
                self._board_game.paint_picture(c, picture)
            c.outline(picture, mix(BRASS, BLACK, 0.45), 0, 1.5)
            self._heading(c, heading, at_top=heading.y > picture.y)
            self._formats(c, formats)
            self._players(c, players)
            widgets.button_row(c, buttons, self._offers())

    def _heading(self, c: Canvas, box: Box, *, at_top: bool) -> None:
        tagline, style = self._board_game.tagline, BODY.sized(16) if box.w > 380 else SMALL
        if c.text_height(tagline, box.w, style) > box.h - 34:
            style = SMALL
        below = c.text_height(tagline, box.w, style)
        if below * 0.8 > box.h - 34:
            below = 0
        height = min(box.h, 34 + below)
        name, rest = (box.cut_top(height)[0] if at_top else Box.around(box.centre, box.w, height)).cut_top(34)
        c.text(self._board_game.title, name, TITLE, c.inks.accent)
        if below:
            c.paragraph(tagline, rest, style, c.inks.soft)

    def _formats(self, c: Canvas, box: Box) -> None:
        formats = self._board_game.formats(self._setup)
        style = STRONG.sized(15)
        # Each has room by the length of its name, so that the words are of one size on both cards.
        wants = [c.text_width(each.name, style) + GAP for each in formats]
        if sum(wants) * _TIGHT > box.w:
            # A name of two words can take two lines, and one of a single word cannot.
            wants = [max(c.text_width(word, style) for word in each.name.split()) + GAP for each in formats]
        spare, rest = box.w - TOUCH * len(formats), box
        for each, want in zip(formats, wants, strict=True):
            share = max(1, want - TOUCH / 2) / sum(max(1, other - TOUCH / 2) for other in wants)
            place, rest = rest.cut_left(TOUCH + spare * share)
            if each.chosen:
                width = min(place.w, c.text_width(each.name, style) + GAP)
                c.fill(Box.around(place.at(0.5, 0.8), width, 3), c.inks.accent, 1.5)
            c.text(
                each.name,
                place.inset(4, 7),
                style if each.chosen else BODY.sized(style.size),
                c.inks.accent if each.chosen else c.inks.soft,
                "centre",
            )
            offer = Offer(
                each.name,
                partial(self._change_options, each.options),
                id=f"format-{self._game}:{each.key}",
                role=Role.RADIO,
                chosen=each.chosen,
                group=self._board_game.title,
            )
            c.control(place, offer)

    def _change_options(self, options: Options) -> None:
        self._setup = replace(self._setup, options=options)
        self._library.setups.remember(self._setup)

    def _players(self, c: Canvas, box: Box) -> None:
        """Who will play, and to what rules. A tap changes them."""
        setup = self._setup
        widgets.card(c, box)
        pencil, words = box.inset(6, 4).cut_right(26, 2)
        c.icon("edit", pencil.centre, 17, c.inks.accent)
        # Two always, and more only where the names have room too.
        shown = setup.seats[: max(2, int(words.w * 0.3 // (words.h * 0.8)))]
        faces = [self._portraits.of(seat) for seat in shown]
        huddle, words = words.cut_left(huddle_width(len(faces), words.h), GAP)
        paint_huddle(c, faces, huddle)
        names, rules = lineup.who_plays(setup), lineup.next_terms(self._shell, self._board_game, setup)
        first, second = words.rows(2)
        with c.naming(shown_name(seat) for seat in setup.seats):
            c.text(names, first, STRONG.sized(16))
        c.text(rules, second, SMALL, c.inks.soft)
        spoken = say(
            "Change {game}: {players}, {rules}", game=self._board_game.title, players=names, rules=rules
        )
        change = partial(self._shell.routes.setup, self._game)
        c.control(box, Offer(say("Change"), change, id=f"change:{self._game}", spoken=spoken))

    def _offers(self) -> list[Offer]:
        def offer(
            id: str, label: str, action: Callable[[], object], icon: str, *, main: bool = False
        ) -> Offer:
            spoken = f"{label} · {self._board_game.title}"
            return Offer(
                label, action, icon, primary=main and self._leads, id=f"{id}:{self._game}", spoken=spoken
            )

        start = partial(self._shell.routes.start, self._setup)
        learn = offer("learn", say("Learn"), self._learn, "book")
        if not self._unfinished:
            return [learn, offer("play", say_as("start a game", "Play"), start, "play", main=True)]
        go_on = offer("continue", say("Continue"), self._continue, "play", main=True)
        return [learn, offer("new", say("New"), start, "plus"), go_on]

    def _learn(self) -> None:
        shell, board_game = self._shell, self._board_game
        rules = Offer(
            say("How to play"),
            lambda: shell.open(board_game.help_page(shell, self._setup)),
            "help",
            id="how-to-play",
        )
        extras = [
            extra for extra in board_game.extras(shell, self._library) if extra.place is MenuPlace.LEARN
        ]
        open_extras(shell, board_game.title, extras or [Extra(rules, "", MenuPlace.LEARN)])

    def _continue(self) -> None:
        shell, unfinished = self._shell, self._unfinished
        if len(unfinished) == 1:
            shell.routes.resume(unfinished[0].id)
            return
        offers, details = [], {}
        for summary in unfinished[:_LISTED_UNFINISHED]:
            resume = partial(shell.routes.resume, summary.id)
            offers.append(Offer(lineup.names(summary.seats), resume, "play", id=summary.id))
            facts = [self._library.result_line(summary), dates.day_and_time(summary.date)]
            if summary.version:
                facts.append(say("Version {version}", version=summary.version))
            details[summary.id] = " · ".join(facts)
        if len(unfinished) > _LISTED_UNFINISHED:
            offers.append(Offer(say("Older games"), shell.routes.history, "history", id="older-games"))
        shell.open(Choices(shell, say("Continue: {game}", game=self._board_game.title), offers, details))
