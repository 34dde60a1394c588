"""The zip in the stand-in for itch.io: a frame from another site, on a host with rules of its own."""

import gzip
import http.client
import zipfile
from urllib.parse import urlsplit

from game.pages.backup import forgetful_browser
from tools.virtual_screen import until

KEPT = "async () => [...await caches.keys(), ...await navigator.serviceWorker.getRegistrations()].length"
# Safari's name, and a share sheet that the player dismisses.
SAFARI = """
Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
navigator.canShare = () => true;
navigator.share = async ({files}) => { [window.shared] = files; throw new DOMException("", "AbortError"); };
"""


def test_it_is_pygbags_archive_with_the_runtime_in_ten_megabytes(the_zip):
    assert the_zip.stat().st_size <= 10_000_000
    with zipfile.ZipFile(the_zip) as archive:
        (apk,) = [name for name in archive.namelist() if name.endswith(".apk")]
        assert sorted(zipfile.ZipFile(archive.open(apk)).namelist()) == ["assets/game.tar", "assets/main.py"]
        assert f'"game": "{apk}"' in archive.read("index.html").decode()


def test_the_stand_in_keeps_the_rules_of_itch_io(upload, site):
    def get(name):
        line = http.client.HTTPConnection(address.netloc)
        line.request("GET", address.path.replace("index.html", name))
        response = line.getresponse()
        return response.status, response.getheader("Content-Encoding"), response.read()

    address, (packed,) = urlsplit(upload.game), site.glob("*/pygame.tar.gz")
    assert [get(name)[0] for name in ("", "licences", "missing.js")] == [403] * 3
    assert gzip.decompress(get("index.html")[2]) == (site / "index.html").read_bytes()
    assert get(packed.relative_to(site).as_posix()) == (200, "gzip", packed.read_bytes())
    assert get("favicon.png")[:2] == (200, None)


def test_a_second_upload_finds_the_saves_after_a_restart_and_no_copy_is_left(
    framed_tab, itch, upload, the_zip
):
    tab = framed_tab()
    tab.open(upload.page)
    assert tab.frame.url == upload.game
    tab.tap("play:cricket")
    tab.play_until("game.referee.has_thrown")
    thrown = tab.run("game.referee.record.actions")
    assert tab.frame.evaluate(KEPT) == 0
    assert tab.page.evaluate("history.length") == 2
    # As a service worker that could not install leaves it.
    tab.frame.evaluate("() => caches.open(`dice-pavilion ${origin}/html/1/ 0a1b`).then(() => {})")
    tab.close()

    second = itch.upload(the_zip)
    assert second.game != upload.game
    tab = framed_tab()
    tab.open(second.page)
    tab.tap("continue:cricket")
    assert tab.run("game.referee.record.actions") == thrown
    until(lambda: tab.frame.evaluate(KEPT) == 0, "the orphaned cache to go")


def test_the_keyboard_goes_through_the_frame_and_a_private_window_says_that_it_cannot_save(new_tab, upload):
    def press(key):
        tab.page.keyboard.press(key)
        tab.frames(3)
        tab.settle()
        return tab.page.evaluate("document.activeElement.id") or tab.run("game.app.focused")

    tab = new_tab()
    tab.open(upload.page)
    tab.tap("play:cricket")
    tab.play_until("game.referee.has_thrown")
    # Chromium gives a private window's frame no storage, unless it is set to.
    saved = tab.frame.evaluate("() => { try { return localStorage.length > 0 } catch { return false } }")
    assert ("not letting the game store" in tab.words) != saved

    # A click on the outer page takes the keyboard away, and one on the game brings it back.
    tab.page.mouse.click(300, 5)
    tab.tap("more")
    tab.page.keyboard.press("Escape")
    tab.wait("not game.top.floats")

    controls = tab.run("[control.id for control in game.app.window.targets.enabled()]")
    tab.page.focus("#before")
    assert [press("Tab") for _ in range(len(controls) + 1)] == [*controls, "after"]
    assert [press("Shift+Tab") for _ in range(len(controls) + 1)] == [*reversed(controls), "before"]


def test_passing_for_safari_it_warns_offers_a_backup_and_takes_it_back_as_text(framed_tab, upload):
    tab = framed_tab((390, 700), has_touch=True)
    tab.context.add_init_script(SAFARI)
    tab.open(upload.page)
    assert forgetful_browser.WORDS() in tab.words
    tab.tap("ok")
    tab.run("game.hurry(); game.sit_down('backgammon', {'board': (0, 1, *[0] * 22, -1, 0)}, None)")
    tab.play_until()
    played = tab.run("game.referee.match.id")

    tab.tap("back-up", "share")
    name, shared = tab.frame.evaluate("async () => [shared.name, await shared.text()]")
    assert name.endswith(".txt")
    assert played in shared
    assert tab.run("game.top.floats"), "the sheet was dismissed, so there is no backup yet"
    tab.tap("copy-as-text")
    tab.wait("game.still and game.can('rematch') and not game.can('back-up')")

    tab.frame.evaluate("localStorage.clear()")
    tab.open(upload.page)
    tab.tap("restore-a-backup", "paste-a-backup")
    tab.page.keyboard.press("Control+v")
    tab.tap("done")
    assert "1 match added" in tab.words
    assert tab.run("game.app.library.match_ids()") == [played]
