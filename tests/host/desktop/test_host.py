import asyncio

import pygame
import pytest

from game.host.base import FileOpened, Notice
from game.host.desktop import host as desktop
from game.host.desktop import window
from game.host.desktop.host import DesktopHost


@pytest.fixture
def open_host(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("DICE_PAVILION_DATA", str(tmp_path))
    hosts = []

    def opened():
        hosts.append(DesktopHost())
        hosts[-1].events()
        return hosts[-1]

    yield opened
    for host in hosts:
        host._window._window.destroy()
    pygame.event.clear()


def test_the_window_opens_at_the_size_it_was_left(open_host):
    host = open_host()
    host._window._window.size = (700, 500)
    pygame.event.post(pygame.Event(pygame.QUIT))
    host.events()
    assert open_host().display()[0].get_size() == (700, 500)


@pytest.mark.parametrize("stored", [b"", b"0x0", b"99999x99999", b"\xff" * 99, b"-5x7"])
def test_an_unusable_size_still_gives_a_window_that_fits(open_host, tmp_path, stored):
    (tmp_path / "window-size.txt").write_bytes(stored)
    size = open_host().display()[0].get_size()
    for side, least, room in zip(size, window.SMALLEST, pygame.display.get_desktop_sizes()[0], strict=True):
        assert least <= side <= room


def test_on_a_dense_screen_the_pointer_is_in_device_pixels(open_host, monkeypatch):
    host = open_host()
    doubled = pygame.transform.scale_by(host.display()[0], 2)
    monkeypatch.setattr(window.DesktopWindow, "surface", doubled)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(10, 21), button=1))
    assert [event.pos for event in host.events() if event.type == pygame.MOUSEBUTTONDOWN] == [(20, 42)]
    assert host.display() == (doubled, 2)


@pytest.mark.parametrize(("chosen", "zoom"), [("2", 2), ("1.5", 1.5), ("big", 1), ("nan", 1), ("90", 1)])
def test_x11_is_zoomed_as_the_desktop_asks(monkeypatch, chosen, zoom):
    monkeypatch.setenv("GDK_SCALE", chosen)
    assert window.x11_zoom() == zoom


def test_a_dropped_file_is_opened(open_host, tmp_path):
    host = open_host()
    (tmp_path / "a.mat").write_bytes(b"match")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "a.mat")))
    assert FileOpened("a.mat", b"match") in host.events()


def test_copied_text_is_on_the_clipboard(open_host):
    host = open_host()
    host.copy("Größe கவிதா")
    assert host.clipboard() == "Größe கவிதா"
    assert Notice("Copied") in host.events()


def test_an_idle_host_sleeps_until_an_event_and_keeps_it(open_host, monkeypatch):
    monkeypatch.setattr(desktop, "IDLE_SECONDS", 600)
    host = open_host()

    async def doze():
        frame = asyncio.ensure_future(host.next_frame(idle=True))
        await asyncio.sleep(0.1)
        assert not frame.done()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a))
        await asyncio.wait_for(frame, 30)

    asyncio.run(doze())
    assert [event.key for event in host.events()] == [pygame.K_a]
