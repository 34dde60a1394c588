"""The stack of screens as the player meets it: painted on the display, and taking input."""

from collections.abc import Callable

import pygame

from game.host.base import Cancelled, HostEvent
from game.host.listeners import Reached, Taken
from game.ui import preferences, widgets
from game.ui.draw.canvas import Canvas, Kept
from game.ui.draw.stage import Stage, dim
from game.ui.input.controls import Control, Offer, Targets
from game.ui.input.focus import Focus
from game.ui.input.pointer import Pointer
from game.ui.input.sight import Glimpse, Sight
from game.ui.layout import Point, zoom_for
from game.ui.screens.mirror import Mirror
from game.ui.screens.screen import Screen, Shell
from game.ui.theme import BRASS, CAPTION, GAP, INK, THEMES, TOUCH
from game.ui.widgets import overlays

_WHEEL_STEP = 64
_LARGER_TEXT = 1.2
_TOAST_READ = 1.0
"""Seconds. A toast that is younger was raised by what turned the page."""
_POINTER_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)


class Window:
    """`stack` is the scene, then the pages above it. `notice` gives what a bar across the top should say."""

    def __init__(self, shell: Shell, scene: Screen, notice: Callable[[], Offer | None]) -> None:
        self.stack = [scene]
        self.focus = Focus(self._take, self._tell_focus)
        self.sight = Sight()
        self.toast: overlays.Toast | None = None
        self._shell, self._notice = shell, notice
        self.pointer = Pointer(self._take, self.refresh)
        self._mirror = Mirror(shell.host, self.focus)
        self._stage: Stage | None = None
        self._scale = 1.0
        self._canvas: Canvas | None = None
        self._behind: pygame.Surface | None = None
        self._focus_below: list[str | None] = []
        self._mouse = (0.0, 0.0)
        self._page = 0
        self._frame_began = 0.0
        self._layers: object = None
        self._theme: object = None
        self._kept: set[Kept] = set()
        """Those of the table, until it is left."""

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def targets(self) -> Targets:
        return self.canvas.targets

    @property
    def canvas(self) -> Canvas:
        """The top screen as it is now; painted again if need be, so that input never meets stale controls."""
        if self._canvas is None:
            self._canvas = self._paint()
        return self._canvas

    @property
    def animating(self) -> bool:
        fading = self._stage is not None and self._stage.fading
        return (
            fading or self._canvas is None or self.pointer.active or self.top.animating or self.top.jobs.busy
        )

    def heeds(self, point: Point) -> bool:
        """Whether a press there would act, or be taken for one that was aimed at an earlier picture."""
        return self.sight.has_seen(point, self._picture(), self._shell.host.now())

    def refresh(self) -> None:
        self._canvas = None

    def open(self, screen: Screen) -> None:
        self.pointer.cancel()
        self.top.covered()
        self._focus_below.append(self.focus.wanted)
        self.stack.append(screen)
        self._turn_page(None, fade=not screen.floats)
        self._shell.announce(screen.title)

    def close(self, screen: Screen) -> None:
        if screen not in self.stack[1:]:
            return
        index, was_top = self.stack.index(screen), screen is self.top
        del self.stack[index]
        # One that closes from under another leaves the way back to the screen below it.
        wanted = self._focus_below.pop(index - 1 if was_top else index)
        screen.closed()
        self._turn_page(wanted if was_top else self.focus.wanted, fade=was_top and not screen.floats)
        if was_top:
            self.pointer.cancel()
            self.top.resumed()

    def change_scene(self, scene: Screen, *, seamless: bool) -> None:
        """`seamless` is for scenes that share a picture: a press, the focus and any open page carry on."""
        if seamless:
            self.stack[0], self._behind = scene, None
            self.refresh()
            return
        self.pointer.cancel()
        for page in self.stack[:0:-1]:
            page.closed()
        self.stack, self._focus_below = [scene], []
        while self._kept:
            self._kept.pop().forget()
        self._turn_page(None, fade=True)
        self._shell.announce(scene.title)

    def fit(self) -> Stage:
        """Follow the display's size."""
        display, ratio = self._shell.host.display()
        width, height = display.get_size()
        scale = ratio * zoom_for(width / ratio, height / ratio)
        stage = self._stage
        if stage is None or (stage.display, stage.size, self._scale) != (display, (width, height), scale):
            self._stage = stage = Stage(display)
            self._scale, self._behind = scale, None
            self.refresh()
        return stage

    def handle(self, event: pygame.event.Event | HostEvent) -> bool:
        """False if nothing on the screen wanted it."""
        if isinstance(event, Cancelled):
            self.pointer.cancel()
            return True
        if isinstance(event, Reached | Taken):
            self._follow_reader(event)
            return True
        if not isinstance(event, pygame.event.Event):
            self.refresh()
            return self.top.receive(event)
        if event.type in _POINTER_EVENTS:
            self._point(event)
        elif event.type == pygame.MOUSEWHEEL:
            scroll = self.targets.scroll_at(self._mouse) or next(iter(self.targets.scrolls), None)
            if scroll and scroll.move(-getattr(event, "precise_y", event.y) * _WHEEL_STEP):
                self.refresh()
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return self._key(event)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED) and self._stage:
            self._stage.touch()
        return True

    def update(self, seconds: float) -> None:
        self._frame_began = self._shell.host.now()
        self.pointer.update(seconds)
        if self.toast:
            self.toast.age += seconds
            if self.toast.age >= self.toast.seconds:
                self.toast = None

    def draw(self, seconds: float) -> None:
        c = self.canvas
        sprites = list(self.top.sprites(c))
        if held := c.targets.controls.get(self.pointer.pressed or ""):
            sprites += overlays.pressed(c, held)
        if self.focus.visible and (focused := self.focus.control(c.targets)):
            sprites += overlays.focus_ring(c, focused)
        if self.toast:
            sprites.append(self.toast.sprite(c))
        self.focus.speak(c.targets)
        if changed := (self._stage or self.fit()).draw(sprites, seconds):
            self._shell.host.present(changed)
        now = self._shell.host.now()
        self.sight.show(Glimpse(self._page, c.targets), now, now - self._frame_began)
        if self._shell.host.is_browser and not self.pointer.active:
            self._mirror.follow(c, self.top, moving=self.animating)

    def _follow_reader(self, event: Reached | Taken) -> None:
        control = self.targets.controls.get(event.control) or self.targets.unseen.get(event.control)
        if control is None:
            return
        self.focus.go(control)
        self.refresh()
        if isinstance(event, Taken) and control.offer.enabled:
            self._take(control)

    def _tell_focus(self, words: str) -> None:
        # In a browser a real element takes the focus, and a screen reader names that by itself.
        if not self._shell.host.is_browser:
            self._shell.host.announce(words)

    def _picture(self) -> Glimpse:
        return Glimpse(self._page, self.targets)

    def _point(self, event: pygame.event.Event) -> None:
        self._mouse = point = event.pos[0] / self._scale, event.pos[1] / self._scale
        if event.type == pygame.MOUSEMOTION:
            self.pointer.move(point)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self.focus.visible = False
            seen = self.sight.press(point, self._picture(), self._shell.host.now())
            if self.toast and self.toast.box.contains(point):
                # The press clears it away, and is not for a control that it hid.
                self.toast, seen = None, seen and not isinstance(self.targets.at(point), Control)
            self.pointer.press(point, self.targets, seen=seen)
        elif event.button == pygame.BUTTON_LEFT:
            self.pointer.release(point, self.targets)
            self.sight.release(point, self._shell.host.now())

    def _key(self, event: pygame.event.Event) -> bool:
        used = self.top.key(event)
        if not used and event.type == pygame.KEYDOWN:
            if event.key == pygame.K_ESCAPE:
                self.pointer.cancel()
                self.top.back()
            elif not self.focus.key(event, self.targets):
                return False
        elif not used:
            return False
        self.refresh()
        return True

    def _take(self, control: Control) -> None:
        if not control.offer.quiet:
            self._shell.sounds.play("tap")
        control.offer.action()
        self.refresh()

    def _turn_page(self, focus: str | None, *, fade: bool) -> None:
        self.focus.wanted, self._behind = focus, None
        self._page += 1
        if self.toast and self.toast.age > _TOAST_READ:
            self.toast = None  # It was about the page that has gone.
        if fade and self._stage and not self._stage.fading and not self._shell.reduced_motion:
            self._stage.fade()
        self.refresh()

    def _paint(self) -> Canvas:
        stage = self._stage or self.fit()
        if self.top.floats and self._behind is None:
            self._paint_screen(stage, next(screen for screen in reversed(self.stack) if not screen.floats))
            self._behind = dim(stage.still, self.top.light)
        layered = self.top.layered and not self._notice()
        retouching = layered and bool(self._layers) and not stage.stale
        c = self._paint_screen(stage, self.top, retouching=retouching)
        rearranged = retouching and (c.layers != self._layers or c.theme is not self._theme)
        # A column that has become shorter may now be scrolled past its end.
        if [scroll for scroll in c.targets.scrolls if scroll.move(0)] or rearranged:
            c = self._paint_screen(stage, self.top)
        if c.retouching:
            stage.patch(c.changed)
        else:
            stage.touch()
        self._layers, self._theme = c.layers if layered else None, c.theme
        self._kept.update(layer for layer, _ in c.layers if self.top.layered)
        return c

    def _paint_screen(self, stage: Stage, screen: Screen, *, retouching: bool = False) -> Canvas:
        settings = self._shell.settings
        text_scale = _LARGER_TEXT if settings[preferences.LARGER_TEXT] else 1
        c = Canvas(stage.still, self._scale, THEMES[settings[preferences.THEME]], text_scale)
        c.retouching = retouching
        if screen.floats and self._behind:
            stage.still.blit(self._behind, (0, 0))
        notice = self._notice() if screen is self.stack[0] else None
        if notice:
            bar, c.box = c.box.cut_top(TOUCH + 4)
        screen.paint(c)
        if notice:
            c.fill(bar, BRASS)
            place, words = bar.inset(GAP, 2).cut_right(96, GAP)
            c.paragraph(notice.spoken, words, CAPTION, INK)
            with c.on(c.theme.paper):
                widgets.button(c, place, notice)
        return c
