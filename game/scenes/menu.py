"""The menu scene: a card for each game, one tap from its table."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core import dates
from game.core.message import say, say_as
from game.core.state import Setup
from game.pages.board_game import BoardGame
from game.pages.setup import lineup
from game.scenes.scene import Scene, SceneName
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import BLACK, BODY, BRASS, GAP, SMALL, STRONG, TITLE, TOUCH, mix
from game.ui.input.controls import Offer
from game.ui.mute import mute_offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell

_LISTED_UNFINISHED = 8


class MenuScene(Scene):
    name = SceneName.MENU
    title = "Dice Pavilion"

    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        super().__init__(shell)
        self._library, self._board_games = library, board_games
        self.resumed()

    def catch_up(self) -> None:
        self.resumed()

    def resumed(self) -> None:
        board_games = self._board_games
        self._setups = {
            game: lineup.next_setup(self._library.setups, board_game)
            for game, board_game in board_games.items()
        }
        self._unfinished = {game: self._library.unfinished(game) for game in board_games}
        self._backup_due = self._library.room.backup_due

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        small = c.box.is_small
        gap = GAP if small else 2.5 * GAP
        room = c.box.inset(gap)
        upright = room.w < room.h
        room = Box.around(
            room.centre, min(room.w, 720 if upright else 1120), min(room.h, 1100 if upright else 760)
        )
        if room.is_low:
            masthead, room = room.cut_top(TOUCH, gap)
            foot, masthead = masthead.cut_right(5 * (TOUCH + GAP) - GAP, GAP)
        else:
            masthead, room = room.cut_top(max(48, room.h * 0.14 - (36 if small else 0)), gap)
            foot, room = room.cut_bottom(TOUCH + 4, gap)
        self._masthead(c, masthead)
        board_games = list(self._board_games.values())
        boxes = room.rows(len(board_games), gap) if upright else room.columns(len(board_games), gap)
        for board_game, box in zip(board_games, boxes, strict=True):
            self._card(c, box, board_game)
        self._foot(c, foot)

    def _masthead(self, c: Canvas, box: Box) -> None:
        size = min(52, box.h * 0.62, box.w / 11)
        style = TITLE.sized(size / c.text_scale)
        line = say("Free to play, with dice you can check") if box.h > 80 else ""
        width = max(c.text_width(self.title, style), c.text_width(line, BODY))
        crest_width = min(box.h * 3, box.w - width - 2 * GAP)
        crest, words = Box.around(box.centre, crest_width + 2 * GAP + width, box.h).cut_left(
            crest_width, 2 * GAP
        )
        c.sprite("pavilion", crest)
        if line:
            below, words = Box.around(words.centre, words.w, size * 1.15 + 26).cut_bottom(26)
            c.text(line, below, BODY, c.inks.soft)
        c.text(self.title, words.moved(0, 2), style, mix(c.inks.ground, BLACK, 0.6))
        c.text(self.title, words, style, c.inks.accent)

    def _card(self, c: Canvas, box: Box, board_game: BoardGame) -> None:
        game, roomy = board_game.rules.name, box.h > 330
        setup, unfinished = self._setups[game], self._unfinished[game]
        gap = 1.5 * GAP if roomy else GAP - 2
        widgets.paper(c, box, 14)
        with c.on(c.theme.paper):
            inner, wide = box.inset(2 * GAP if roomy else GAP), box.w > 600 and box.w > 1.5 * box.h
            if wide:
                picture, inner = inner.cut_left(inner.w * 0.44, 2 * GAP)
            buttons, inner = inner.cut_bottom(56 if roomy else TOUCH + 2, gap)
            players, inner = inner.cut_bottom(56 if roomy else TOUCH + 2, gap)
            if wide:
                heading = inner
            elif inner.h > 190:
                heading, picture = inner.cut_bottom(60, gap)
            else:
                heading, picture = inner.cut_right(inner.w * 0.56, 1.5 * GAP)
            with c.clipped(picture):
                board_game.paint_picture(c, picture)
            c.outline(picture, mix(BRASS, BLACK, 0.45), 0, 1.5)
            self._heading(c, heading, board_game)
            self._players(c, players, board_game, setup)
            widgets.button_row(c, buttons, self._offers(board_game, setup, unfinished))

    def _heading(self, c: Canvas, box: Box, board_game: BoardGame) -> None:
        style = BODY.sized(16) if box.w > 300 else SMALL
        below = min(box.h - 34, len(c.wrap(board_game.tagline, box.w, style)) * c.line_height(style))
        name, rest = Box.around(box.centre, box.w, 36 + below).cut_top(36)
        c.text(board_game.title, name, TITLE.sized(30), c.inks.accent)
        c.paragraph(board_game.tagline, rest, style, c.inks.soft)

    def _players(self, c: Canvas, box: Box, board_game: BoardGame, setup: Setup) -> None:
        """Who will play, and to what rules. A tap changes them."""
        widgets.card(c, box)
        label = say("Change")
        change, words = box.inset(12, 4).cut_right(c.text_width(label, SMALL) + 22, GAP)
        c.text(label, change, SMALL, c.inks.accent)
        c.icon("edit", (change.right - 8, change.centre[1]), 17, c.inks.accent)
        names, rules = lineup.who_plays(setup), lineup.next_terms(self.shell, board_game, setup)
        first, second = words.rows(2)
        with c.naming(seat.name for seat in setup.seats):
            c.text(names, first, STRONG.sized(16))
        c.text(rules, second, SMALL, c.inks.soft)
        spoken = say("Change {game}: {players}, {rules}", game=board_game.title, players=names, rules=rules)
        game = board_game.rules.name
        c.control(
            box, Offer(label, partial(self.shell.routes.setup, game), id=f"change:{game}", spoken=spoken)
        )

    def _offers(self, board_game: BoardGame, setup: Setup, unfinished: Sequence[Summary]) -> list[Offer]:
        shell, title = self.shell, board_game.title

        def offer(id: str, label: str, action: partial[None], icon: str, *, primary: bool = False) -> Offer:
            name = f"{id}:{board_game.rules.name}"
            return Offer(label, action, icon, primary=primary, id=name, spoken=f"{label}: {title}")

        start = partial(shell.routes.start, setup)
        learn = offer("learn", say("Learn"), partial(self._learn, board_game), "book")
        if not unfinished:
            return [learn, offer("play", say_as("start a game", "Play"), start, "play", primary=True)]
        go_on = partial(self._continue, board_game, unfinished)
        return [
            learn,
            offer("new", say("New"), start, "plus"),
            offer("continue", say("Continue"), go_on, "play", primary=True),
        ]

    def _learn(self, board_game: BoardGame) -> None:
        shell = self.shell
        rules = Offer(
            say("How to play"), lambda: shell.open(board_game.help_page(shell)), "help", id="how-to-play"
        )
        if extras := board_game.extras(shell, self._library):
            details = {
                rules.id: say("The rules, in pictures"),
                **{offer.id: words for offer, words in extras},
            }
            shell.open(Choices(shell, board_game.title, [rules, *(offer for offer, _ in extras)], details))
        else:
            rules.action()

    def _continue(self, board_game: BoardGame, unfinished: Sequence[Summary]) -> None:
        if len(unfinished) == 1:
            self._resume(unfinished[0])
            return
        offers, details = [], {}
        for summary in unfinished[:_LISTED_UNFINISHED]:
            names = lineup.names(summary.seats)
            offers.append(Offer(names, partial(self._resume, summary), "play", id=summary.id))
            facts = [self._library.result_line(summary), dates.day_and_time(summary.date)]
            if summary.version:
                facts.append(say("Version {version}", version=summary.version))
            details[summary.id] = " · ".join(facts)
        if len(unfinished) > _LISTED_UNFINISHED:
            offers.append(Offer(say("Older games"), self.shell.routes.history, "history", id="older-games"))
        self.shell.open(Choices(self.shell, say("Continue: {game}", game=board_game.title), offers, details))

    def _resume(self, summary: Summary) -> None:
        self.shell.routes.resume(summary.id)

    def _foot(self, c: Canvas, box: Box) -> None:
        shell = self.shell
        offers = [
            Offer(say("History"), shell.routes.history, "history", id="history"),
            Offer(say("Fair dice"), shell.routes.dice, "shield", id="fair-dice"),
            Offer(say("Settings"), shell.routes.settings, "settings", id="settings"),
        ]
        last = Offer(say("About"), shell.routes.about, "info", id="about")
        if self._backup_due:
            last = Offer(say("Back up"), shell.routes.backup, "download", id="back-up")
        box = Box.around(box.centre, min(box.w, 680), box.h)
        mute, rest = box.cut_right(box.h, GAP if box.w > 400 else 6)
        for offer, place in zip([*offers, last], rest.columns(4, GAP if box.w > 400 else 6), strict=True):
            narrow = widgets.tab_button if place.w > 60 else widgets.icon_button
            (widgets.button if place.w > 110 else narrow)(c, place, offer)
        widgets.icon_button(c, mute, mute_offer(shell))
