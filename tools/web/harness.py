"""Opening the self-contained site in a Chromium that can reach nothing else, and running Python in it.

with python_tab() as tab:
    tab.run("import sys; sys.platform")
"""

import contextlib
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Frame, Request, sync_playwright

from tools.virtual_screen import PATIENCE_SECONDS
from tools.web import self_contained
from tools.web.server import serving

# pygame with a blank screen, and nothing else.
EMPTY_MAIN = """\
import asyncio, json, os
import js, pygame

async def main():
    os.environ["PYGAME_BLEND_ALPHA_SDL2"] = "1"
    pygame.init()
    pygame.display.set_mode(json.loads(js.gamePage.call("size", "[]"))[:2])
    pygame.display.flip()
    while True:
        await asyncio.sleep(0)

asyncio.run(main())
"""

_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    *("--no-first-run", "--no-proxy-server", "--mute-audio"),
    # No name resolves, which also holds for service workers. Tests use localhost as a second site.
    "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# SDL tries to cancel every touch event, and mixes sound in a way that Chromium would like to retire.
_HARMLESS = ("Ignored attempt to cancel", "The ScriptProcessorNode is deprecated")
_RELAY_DOWN = "WebSocket connection to 'ws://127.0.0.1:"
"""Chromium reports each try at a relay that a test has killed."""
# The guard for relays: it reports, and refuses before the browser has tried anything.
_LOOPBACK_SOCKETS = """
window.WebSocket = new Proxy(WebSocket, { construct(Real, [address, ...more]) {
    if (["127.0.0.1", "localhost"].includes(new URL(address).hostname)) return new Real(address, ...more);
    console.error(`A relay that is not on loopback: ${address}`);
    throw new Error("Not on loopback");
} });"""
_RUN = """async code => {
    window.scope ??= pyodide.toPy({});
    const value = await pyodide.runPythonAsync(code, {globals: scope});
    if (!value?.toJs) return value;
    const plain = value.toJs({dict_converter: Object.fromEntries, create_pyproxies: false});
    value.destroy();
    return plain;
}"""


def _program() -> str:
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise SystemExit("This needs Chromium: apt-get install chromium, or set CHROMIUM to its path.")
    return program


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=_program(), args=_FLAGS) as browser,
    ):
        yield browser


def _with_profile(browser: Browser, folder: Path, options: dict[str, Any]) -> BrowserContext:
    """Another Chromium, whose storage outlasts it. Debian's gives a frame none unless this is set."""
    preferences = folder / "Default/Preferences"
    if not preferences.exists():
        preferences.parent.mkdir(parents=True)
        preferences.write_text(json.dumps({"profile": {"cookie_controls_mode": 0}}))
    launch = browser.browser_type.launch_persistent_context
    return launch(folder, executable_path=_program(), args=_FLAGS, **options)


class Tab:
    """One page, with storage of its own unless it is opened `beside` another.

    It is a private window, unless it is given a folder to keep its `profile` in.
    `problems` collects errors, and requests that leave loopback.
    `options` are those of Playwright's `new_context`: viewport, has_touch, device_scale_factor and so on.
    """

    def __init__(
        self, browser: Browser, beside: "Tab | None" = None, profile: Path | None = None, **options: Any
    ) -> None:
        self.problems: list[str] = []
        options.setdefault("viewport", {"width": 1280, "height": 720})
        if beside:
            self.context: BrowserContext = beside.context
        elif profile:
            self.context = _with_profile(browser, profile, options)
        else:
            self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.add_init_script(_LOOPBACK_SOCKETS)
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or str(error)))
        self.page.on("console", self._note_message)

    @property
    def frame(self) -> Frame:
        """Where the game runs: the page, or the iframe in it."""
        return self.page.frames[-1]

    def open(self, address: str) -> None:
        self.page.goto(address)
        self.wait_for_start()

    def wait_for_start(self) -> None:
        """Return once the first frame is drawn; fail at once if the page says that it never will be."""
        self.frame.wait_for_function("cover.hidden || !more.hidden", polling=50)
        if not self.frame.evaluate("cover.hidden"):
            raise RuntimeError(self.frame.evaluate("more.textContent"))

    def run(self, code: str) -> Any:
        """Run Python in the page, between frames, and return its last expression as plain data.

        Names last from one call to the next.
        """
        return self.frame.evaluate(_RUN, code)

    def wait(self, expression: str) -> Any:
        """The Python expression's value, as soon as it is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.run(expression)):
            if self.problems or time.monotonic() > deadline:
                raise TimeoutError("\n".join([f"Gave up waiting for {expression}", *self.problems]))
            self.page.wait_for_timeout(15)
        return value

    def frames(self, count: int = 1) -> None:
        """Let that many animation frames pass."""
        self.frame.evaluate("async n => { while (n--) await new Promise(requestAnimationFrame); }", count)

    def close(self) -> None:
        self.context.close()

    def _note_message(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning") and not message.text.startswith((*_HARMLESS, _RELAY_DOWN)):
            self.problems.append(message.text)

    def _note_request(self, request: Request) -> None:
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:")):
            self.problems.append(f"A request for another host: {request.url}")


@contextlib.contextmanager
def python_tab(**options: Any) -> Iterator[Tab]:
    """A page with pygame started and today's `game` package ready to import, but no game running."""
    with tempfile.TemporaryDirectory() as name:
        site = Path(name) / "site"
        self_contained.build(site, main=EMPTY_MAIN)
        with serving(site) as address, chromium() as browser:
            tab = Tab(browser, **options)
            tab.open(address)
            yield tab
