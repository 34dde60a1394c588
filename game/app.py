"""The frame loop, and the shell that screens are given."""

from __future__ import annotations

import traceback
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import pygame

import game.host
from game import catalog
from game.core.message import say
from game.core.record import Match
from game.core.referee import Referee
from game.core.scheduler import Job, Jobs, Scheduler
from game.core.settings import Settings
from game.host.base import Host, HostEvent, Invited, LettersArrived, Notice, Pasted
from game.pages.apology import Apology
from game.pages.backup import forgetful_browser, unsaved
from game.pages.board_game import BoardGame
from game.pages.drop_and_paste import DropAndPaste
from game.pages.routes import PageRoutes
from game.pages.setup import lineup
from game.scenes.machine import SceneMachine
from game.scenes.menu.scene import MenuScene
from game.scenes.scene import Cue, SceneName
from game.store.library import Library
from game.ui import preferences
from game.ui.draw import text
from game.ui.input.controls import Offer
from game.ui.language import LanguageChoice
from game.ui.listeners.narrator import Narrator
from game.ui.screens import browsing
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Screen
from game.ui.screens.window import Window
from game.ui.sound import Sounds
from game.ui.widgets.overlays import Toast

if TYPE_CHECKING:
    from game.scenes.sitting import Sitting

THINKING_SECONDS = 0.008
"""Of each frame. One more batch may run over, and the slice must still end within 12 ms."""
_LONGEST_FRAME = 0.1
"""A hidden tab, or a sleep, must not make an animation jump."""
_REST = 0.5
"""Seconds with no input and no motion before background work goes on, so that it costs no frame."""


class App:
    """The Shell that screens are given."""

    def __init__(self, host: Host, board_games: Mapping[str, BoardGame] | None = None) -> None:
        self.host = host
        text.borrow_letters(host.letters, host.letters_width)
        self.board_games = catalog.board_games() if board_games is None else board_games
        self.library = Library(
            host.storage, {game: board_game.rules for game, board_game in self.board_games.items()}
        )
        self.language = LanguageChoice(host.languages, lambda: self.settings)
        self.language.follow()
        self._scene_is_in_old_words = False
        self.narrator = Narrator(host.voice, self.language, host.now, self._wants_speech)
        self.routes = PageRoutes(self, self.library, self.board_games)
        self._drop_and_paste = DropAndPaste(self, self.library, self.board_games)
        self.sounds = Sounds(self._volume)
        self.scheduler = Scheduler(host.now, self.toast, self._owners_of_jobs)
        self.scenes = SceneMachine(self, lambda: MenuScene(self, self.library, self.board_games))
        self.running = True
        self.window = Window(self, self.scenes.scene, self._notice)
        self._last_frame = self._stirred = host.now()
        self._rating: tuple[Referee, Match, Job] | None = None
        self._last_frame = host.now()
        self._trouble: str | None = None
        self._unsaved = unsaved.Watch(self, self.library)
        forgetful_browser.warn_once(self)
        self.routes.offer_the_lobby_again()

    @property
    def sitting(self) -> Sitting | None:
        return self.scenes.sitting

    @property
    def settings(self) -> Settings:
        return self.library.settings

    @property
    def speed(self) -> float:
        return self.settings[preferences.SPEED] / 100

    @property
    def reduced_motion(self) -> bool:
        chosen = preferences.REDUCED_MOTION in self.settings
        return self.settings[preferences.REDUCED_MOTION] if chosen else self.host.prefers_reduced_motion

    @property
    def focused(self) -> str:
        return self.window.focus.shown

    @property
    def idle(self) -> bool:
        return not (self.window.animating or self.window.toast or self.scheduler.busy or self.narrator.busy)

    def refresh(self) -> None:
        self.window.refresh()

    def open(self, screen: Screen) -> None:
        self.window.open(screen)

    def close(self, screen: Screen) -> None:
        self.window.close(screen)

    def toast(self, words: str) -> None:
        self.window.toast = Toast(words)
        self.announce(words)

    def announce(self, words: str) -> None:
        if words:
            self.host.announce(words)
            if self.sitting and self.window.top is self.scenes.scene:
                self.narrator.tell(words)

    def focus(self, control: str) -> None:
        self.window.focus.wanted = control

    def play(self, match: Match) -> None:
        lineup.note_game(self, self.board_games, match.setup.game)
        if sitting := self._sitting_for(match):
            self.scenes.sit_down(sitting)
            self.window.change_scene(self.scenes.scene, seamless=False)

    def leave_table(self) -> None:
        self.narrator.hush()
        self.scenes.leave_table()
        self.window.change_scene(self.scenes.scene, seamless=False)

    def frame(self) -> None:
        """Input, time, thought, picture."""
        now = self.host.now()
        seconds, self._last_frame = min(now - self._last_frame, _LONGEST_FRAME), now
        if self.idle:
            seconds = min(seconds, 1 / 60)
        self.window.fit()
        for event in self.host.events():
            self._stirred = now
            self._handle(event)
            # A second tap in the same frame must meet the state that the first one made.
            if not (isinstance(event, pygame.event.Event) and event.type == pygame.MOUSEMOTION):
                self._update(0)
        self._follow_language()
        if self.sitting:
            self.sitting.poll()
        self.narrator.update()
        self.window.update(seconds)
        self._update(seconds)
        self._rate_the_match()
        if self.window.animating:
            self._stirred = now
        if self.scheduler.advance(THINKING_SECONDS, at_rest=now - self._stirred >= _REST):
            self.refresh()
            self._update(0)
        if self.sitting:
            self.sitting.flush()
        self._report_storage()
        self.window.draw(seconds)
        self.host.follow(browsing.bearings(self.window, at_table=self.sitting is not None))

    def recover(self, error: Exception) -> None:
        """After an unexpected error: keep the game, say so, and go to the menu."""
        details = "".join(traceback.format_exception(error))
        if self.sitting:
            self.library.save(self.sitting.referee.match)
        saved = self.sitting is not None and self.library.trouble is None
        self.leave_table()
        self.open(Apology(self, details, saved))

    def _sitting_for(self, match: Match) -> Sitting | None:
        board_game = self.board_games[match.setup.game]
        if not match.records[0].shares:
            from game.scenes.sitting import Sitting

            return Sitting(self, self.library, board_game, match)
        from game.scenes.distant_seating import sit_down  # Only now, so that start-up stays short.

        return sit_down(self, self.library, board_game, match)

    def _handle(self, event: pygame.event.Event | HostEvent) -> None:
        if isinstance(event, Notice):
            self.toast(event.text)
        elif isinstance(event, Invited):
            self.routes.join(event.code)
        elif isinstance(event, LettersArrived):
            text.borrow_letters(self.host.letters, self.host.letters_width)
            self.refresh()
        elif isinstance(event, pygame.event.Event) and event.type == pygame.QUIT:
            self._unsaved.closing(self.window.top, self._quit)
        elif isinstance(event, pygame.event.Event) and event.type == pygame.WINDOWFOCUSGAINED:
            self._catch_up()
        elif isinstance(event, pygame.event.Event) and _is_paste(event):
            # A browser sends the text itself, and its clipboard reads as empty.
            if copied := self.host.clipboard():
                self._handle(Pasted(copied))
        elif not (browsing.take(self.window, event) or self.window.handle(event)):
            self._drop_and_paste.take(event)

    def _catch_up(self) -> None:
        if self.sitting and (match := self.library.renamed(self.sitting.referee.match)):
            self.play(match)
        for screen in self.window.stack:
            screen.catch_up()
        self.refresh()

    def _follow_language(self) -> None:
        if self.language.follow():
            self._scene_is_in_old_words = True
            self.refresh()
        # A fresh scene would close the pages over it.
        if self._scene_is_in_old_words and not self.window.stack[1:]:
            self._scene_is_in_old_words = False
            if not self.sitting:
                self.leave_table()
            elif not self.sitting.company():
                self.play(self.sitting.referee.match)
        if trouble := self.language.take_trouble():
            self.toast(trouble)

    def _quit(self) -> None:
        self.running = False

    def _update(self, seconds: float) -> None:
        self.window.top.update(seconds)
        before = self.scenes.scene
        if self.window.top is before:
            self.scenes.follow_the_match()
        elif self.sitting:
            self.sitting.go_on_unseen()
        if (scene := self.scenes.scene) is not before:
            same_picture = {before.name, scene.name} <= {SceneName.ROLL, SceneName.MOVE}
            self.window.change_scene(scene, seamless=same_picture)

    def _rate_the_match(self) -> None:
        """One job follows the match on the table until it has caught up, and outlives the sitting."""
        if not self.sitting:
            return
        referee = self.sitting.referee
        if self._rating:
            followed, match, job = self._rating
            if followed is referee and (job.running or match is referee.match):
                return
        rating = self.sitting.board_game.rating(self.library, lambda: referee.match)
        # Whoever opens the review is told what is wrong with the engine.
        self._rating = referee, referee.match, self.scheduler.background.start(rating, failed=lambda _: None)

    def _owners_of_jobs(self) -> Iterator[Jobs]:
        """The most urgent first."""
        scene, *pages = self.window.stack
        yield from (page.jobs for page in reversed(pages))
        if self.sitting:
            yield self.sitting.thinking
        yield scene.jobs

    def _report_storage(self) -> None:
        self._unsaved.update()
        if messages := self.library.take_messages():
            self.open(Question(self, say("About your saved games"), "\n".join(messages)))
        if self.library.trouble != self._trouble:
            self._trouble = self.library.trouble
            self.announce(self._trouble or "")
            self.refresh()

    def _notice(self) -> Offer | None:
        if trouble := self.library.trouble:
            return Offer(say("Export"), self.routes.backup, id="export", spoken=trouble)
        over = self.sitting and self.sitting.cue is Cue.GAME_OVER and self.sitting.referee.finished
        return forgetful_browser.reminder(self, self.library.room) if over else None

    def _wants_speech(self) -> bool:
        return self.settings[preferences.SPEAK] and not self.settings[preferences.MUTED]

    def _volume(self) -> float:
        return 0 if self.settings[preferences.MUTED] else self.settings[preferences.VOLUME] / 100


def _is_paste(event: pygame.event.Event) -> bool:
    command = pygame.KMOD_CTRL | pygame.KMOD_META
    return event.type == pygame.KEYDOWN and event.key == pygame.K_v and bool(event.mod & command)


async def run() -> None:
    app = App(game.host.start())
    while app.running:
        try:
            app.frame()
        except Exception as error:
            if isinstance(app.window.top, Apology):
                raise  # Even the apology cannot be shown, so trying again would loop.
            traceback.print_exception(error)
            app.recover(error)
        await app.host.next_frame(app.idle)
