"""The self-contained site: loading, installing, playing offline and being replaced by a new version."""

import shutil
import threading

from tools.virtual_screen import until
from tools.web import ROOT, self_contained
from tools.web.server import Handler, serving

KEPT = "async () => navigator.serviceWorker.controller && await caches.keys()"


def test_it_carries_its_licences(site):
    texts = {path.stem: path.read_text(errors="replace") for path in (site / "licences").iterdir()}
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    assert "Mozilla Public License" in texts["pyodide"]
    assert {"dice-pavilion", "typeface", "python", "sdl", "freetype"} <= texts.keys()


def test_it_installs_plays_offline_and_is_replaced_without_touching_saves(new_tab, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "pavilion")
    tab = new_tab()
    with serving(tmp_path) as root:
        address, port = root + "pavilion/", int(root.rpartition(":")[2].strip("/"))
        tab.open(address)
        first_caches = until(lambda: tab.page.evaluate(KEPT), "the site to be kept")
        assert installing_errors(tab) <= {"in-incognito"}
        tab.tap("play:cricket")
        tab.play_until("game.referee.has_thrown")
        thrown = tab.run("game.referee.record.actions")

    tab.open(address)  # The server is gone.
    tab.tap("continue:cricket")
    assert tab.run("game.referee.record.actions") == thrown
    saves = tab.page.evaluate("({...localStorage})")

    self_contained.build(folder, main="EDITION = 2\n" + (ROOT / "main.py").read_text())
    with serving(tmp_path, port):
        tab.open(address)
        assert tab.run("import __main__; __main__.EDITION") == 2
        until(lambda: len(kept := tab.page.evaluate(KEPT)) == 1 and kept != first_caches, "the old one to go")

    tab.open(address)
    assert tab.run("import __main__; __main__.EDITION") == 2
    assert tab.page.evaluate("({...localStorage})") == saves
    assert tab.run("game.can('continue:cricket')")


def test_back_goes_back_one_page_and_leaves_only_from_the_menu(new_tab, address):
    def back():
        tab.page.evaluate("history.back()")

    def reaches(title, depth):
        tab.wait(f"game.still and game.top.title == {title!r}")
        tab.page.wait_for_function(f"(history.state?.depth ?? 0) === {depth}")

    tab = new_tab()
    tab.open(address)
    tab.tap("settings", "back-up-or-restore")
    back()
    reaches("Settings", 1)
    back()
    reaches("Dice Pavilion", 0)
    tab.page.evaluate("history.forward()")
    tab.tap("play:cricket")
    back()
    reaches("Leave this game?", 2)
    tab.tap("leave")
    reaches("Dice Pavilion", 0)

    tab.tap("settings")
    tab.page.reload()
    tab.wait_for_start()
    reaches("Dice Pavilion", 0)
    back()
    tab.page.wait_for_url("about:blank")


def installing_errors(tab):
    session = tab.context.new_cdp_session(tab.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        size = tab.page.evaluate(
            """async url => {
                const picture = await createImageBitmap(await (await fetch(url)).blob());
                return `${picture.width}x${picture.height}`;
            }""",
            icon["url"],
        )
        assert size == icon["sizes"]
    return {
        error["errorId"] for error in session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }


def test_the_bar_shows_how_much_has_arrived(new_tab, site):
    go_on = threading.Event()
    held_back = 6_000_000

    class Slow(Handler):
        def copyfile(self, source, output):
            data = source.read()
            cut = len(data) - held_back * self.path.endswith(".wasm")
            output.write(data[:cut])
            if data[cut:]:
                go_on.wait(120)
                output.write(data[cut:])

    total = sum(path.stat().st_size for path in [*site.glob("runtime-*/*"), *site.glob("game-*")])
    expected = round(85 * (total - held_back) / total)
    tab = new_tab()
    with serving(site, handler=Slow) as address:
        tab.page.goto(address, wait_until="commit")
        tab.page.wait_for_selector(f"[role=progressbar][aria-valuenow='{expected}']")
        go_on.set()
        tab.wait_for_start()


def test_a_failed_download_says_so_and_retry_mends_it(new_tab, site):
    broken = {}

    class Failing(Handler):
        def do_GET(self):
            del self.headers["If-Modified-Since"]  # Or the browser would use the copy from an earlier try.
            if self.path.endswith(broken.get("missing", "?")):
                self.send_error(503)
            else:
                super().do_GET()

        def copyfile(self, source, output):
            output.write(source.read(1000 if self.path.endswith(broken.get("cut", "?")) else -1))

    faults = [
        ("missing", ".wasm"),
        ("missing", "asm.js"),
        ("cut", ".zip"),
        ("cut", ".tar.gz"),
        ("cut", ".apk"),
    ]
    tab = new_tab()
    with serving(site, handler=Failing) as address:
        for how, ending in faults:
            broken = {how: ending}
            tab.page.goto(address)
            tab.page.get_by_text("could not be downloaded").wait_for()
            assert ending in tab.page.locator("#more pre").text_content()
        broken = {}
        with tab.page.expect_navigation():
            tab.page.get_by_role("button", name="Retry").click()
        tab.problems.clear()
        tab.wait_for_start()
    assert tab.run("game.can('play:backgammon')")
