"""The menu scene: each game is one tap from its table."""

from collections.abc import Mapping, Sequence

from game.core.message import say
from game.core.today import today
from game.pages.board_game import BoardGame
from game.pages.people.portraits import Portraits
from game.pages.setup import lineup
from game.scenes import unseen_result
from game.scenes.menu import notices, places
from game.scenes.menu.card import Card
from game.scenes.menu.layout import MenuLayout, menu_layout
from game.scenes.menu.masthead import TITLE_TEXT, Masthead
from game.scenes.scene import Scene, SceneName
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import TOUCH


class MenuScene(Scene):
    name = SceneName.MENU
    title = TITLE_TEXT

    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        super().__init__(shell)
        self._library, self._board_games = library, board_games
        self._masthead = Masthead(shell)
        self._has_today = any(board_game.daily_options(0) for board_game in board_games.values())
        self._updates = 0
        self._honours_of_revision: int | None = None
        self.resumed()

    def resumed(self) -> None:
        shell, library = self.shell, self._library
        self._portraits = Portraits(library.notes)
        lead = lineup.last_game(shell, self._board_games)
        self._cards = [
            Card(shell, library, board_game, self._portraits, leads=game == lead)
            for game, board_game in self._board_games.items()
        ]
        self._backup_due = library.room.backup_due

    def catch_up(self) -> None:
        self.resumed()
        self.jobs.cancel()
        self._honours_of_revision = None

    def covered(self) -> None:
        """The page on top may change history, or need the time itself."""
        if self.jobs.busy:
            self.jobs.cancel()
            self._honours_of_revision = None

    @property
    def animating(self) -> bool:
        return self._masthead.animating or self._honours_of_revision is None

    def update(self, seconds: float) -> None:
        if not self._updates and (match := unseen_result.waiting(self._library)):
            self.shell.play(match)
            return
        self._masthead.update(seconds)
        self._updates += seconds > 0
        # History is not read until the first frame is on the display.
        if self._updates > 1 and self._honours_of_revision != self._library.revision and not self.jobs.busy:
            self._honours_of_revision = self._library.revision
            self.jobs.start(self._library.honours.reading())

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        layout = menu_layout(c.box)
        for card, box in zip(self._cards, self._card_boxes(layout), strict=True):
            card.paint(c, box)
        honours = Offer(say("Honours"), self.shell.routes.honours, "trophy", id="honours", role=Role.LINK)
        if self._has_today:
            day = today()
            offer = Offer(
                say("Today"), lambda: self.shell.routes.today(today()), "calendar", id="today", role=Role.LINK
            )
            notices.paint_today(c, layout.today, offer, day)
        notices.paint_honours(
            c, layout.honours, honours, self._library.honours.last, self._portraits, self._board_games
        )
        if layout.bar:
            widgets.panel(c, layout.bar)
            widgets.button_bar(c, layout.bar, self._bar())
        left, right = self._icons(layout)
        _paint_icons(c, left, layout.masthead.x, layout.masthead.y)
        _paint_icons(c, right, layout.masthead.right - len(right) * TOUCH, layout.masthead.y)
        self._masthead.paint(c, self._between_icons(layout))

    def sprites(self, c: Canvas) -> list[Sprite]:
        if not self._masthead.animating:
            return []
        return self._masthead.sprites(c, self._between_icons(menu_layout(c.box)))

    def _card_boxes(self, layout: MenuLayout) -> list[Box]:
        cards, room = self._cards, layout.cards
        if not layout.upright:
            return room.columns(len(cards), layout.gap)
        share = (room.h - layout.gap * (len(cards) - 1) - sum(card.extra_height for card in cards)) / len(
            cards
        )
        boxes = []
        for card in cards:
            box, room = room.cut_top(share + card.extra_height, layout.gap)
            boxes.append(box)
        return boxes

    def _bar(self) -> list[Offer]:
        offers = places.bar(self.shell, self._library, self._board_games.values())
        return [*offers, places.back_up(self.shell)] if self._backup_due else offers

    def _icons(self, layout: MenuLayout) -> tuple[list[Offer], list[Offer]]:
        left, right = places.corners(self.shell)
        return (left, right) if layout.bar else ([], [*self._bar(), *right, *left])

    def _between_icons(self, layout: MenuLayout) -> Box:
        left, right = self._icons(layout)
        if layout.bar:
            return layout.masthead.inset(max(len(left), len(right)) * TOUCH, 0)
        return layout.masthead.cut_right(len(right) * TOUCH)[1]


def _paint_icons(c: Canvas, offers: Sequence[Offer], x: float, y: float) -> None:
    for number, offer in enumerate(offers):
        widgets.bare_button(c, Box(x + number * TOUCH, y, TOUCH, TOUCH), offer)
