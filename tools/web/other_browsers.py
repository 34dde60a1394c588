"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, through their own WebDriver servers.

Each is given a proxy for every other host: our own server, which refuses.
"""

import contextlib
import http.client
import json
import socket
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.virtual_screen import PATIENCE_SECONDS, VirtualScreen, until
from tools.web.stand_in import FRAME_AT

# Each command's name in Firefox's Marionette, and its path in WebDriver's HTTP.
_COMMANDS = {
    "url": "Navigate",
    "execute/sync": "ExecuteScript",
    "actions": "PerformActions",
    "frame": "SwitchToFrame",
}
_FIRST_TRY_SECONDS = 40


class Session:
    """A page of the stand-in for itch.io. Scripts and points are those of its frame."""

    def __init__(self, send: Callable[[str, dict[str, Any]], Any], origin: tuple[int, int] = (0, 0)) -> None:
        self._send, self._origin = send, origin

    def open(self, address: str) -> None:
        self._send("url", {"url": address})
        self._send("frame", {"id": 0})

    def evaluate(self, expression: str) -> Any:
        # window.eval sees the page's own globals, which Firefox hides from a driver's script.
        return self._send(
            "execute/sync", {"script": "return window.eval(arguments[0])", "args": [expression]}
        )

    def click(self, x: float, y: float) -> None:
        x, y = round(x + self._origin[0]), round(y + self._origin[1])
        steps: list[dict[str, object]] = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._send("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})


@contextlib.contextmanager
def firefox(screen: VirtualScreen, address: str) -> Iterator[Session]:
    profile = screen.home / "firefox"
    profile.mkdir()
    preferences: dict[str, object] = {"marionette.port": 0, "network.proxy.type": 1, "network.trr.mode": 5}
    preferences |= {"network.proxy.failover_direct": False, "network.proxy.allow_bypass": False}
    preferences |= {"network.dns.disabled": True, "network.connectivity-service.enabled": False}
    for kind in ("http", "ssl"):
        preferences[f"network.proxy.{kind}"] = "127.0.0.1"
        preferences[f"network.proxy.{kind}_port"] = urlsplit(address).port
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (profile / "user.js").write_text("".join(lines))
    screen.start("firefox-esr", "--marionette", "--no-remote", "--profile", profile, "about:blank")
    port_file = profile / "MarionetteActivePort"
    port = int(until(lambda: port_file.read_text() if port_file.exists() else "", "Firefox"))

    with (
        socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as line,
        line.makefile("rb") as heard,
    ):

        def receive() -> Any:
            length = b"".join(iter(lambda: heard.read(1).strip(b":"), b""))
            return json.loads(heard.read(int(length)))

        def send(command: str, arguments: dict[str, Any]) -> Any:
            message = json.dumps([0, 1, f"WebDriver:{_COMMANDS.get(command, command)}", arguments]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            _, _, error, answer = receive()
            if error:
                raise RuntimeError(error["message"])
            return answer.get("value")

        receive()
        send("NewSession", {})
        yield Session(send)


@contextlib.contextmanager
def webkit(screen: VirtualScreen, address: str) -> Iterator[Session]:
    try:
        session = _start_webkit(screen, address, _FIRST_TRY_SECONDS)
    except TimeoutError:
        # On a busy machine its driver now and then never answers, before any page has been opened.
        session = _start_webkit(screen, address, PATIENCE_SECONDS)
    yield session


def _start_webkit(screen: VirtualScreen, address: str, patience: float) -> Session:
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    # A virtual screen has no graphics card.
    screen.start("WebKitWebDriver", f"--port={port}", env={"WEBKIT_DISABLE_COMPOSITING_MODE": "1"})

    def ask(method: str, path: str, body: object = None, seconds: float = PATIENCE_SECONDS) -> Any:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, seconds)) as line:
            line.request(method, path, None if body is None else json.dumps(body))
            response = line.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value["message"])
        return value

    def is_up() -> object:
        with contextlib.suppress(ConnectionError):
            return ask("GET", "/status")
        return None

    until(is_up, "WebKit's driver")
    ours = urlsplit(address).netloc
    program = min(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    wanted = {
        "webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]},
        "proxy": {
            "proxyType": "manual",
            "httpProxy": ours,
            "sslProxy": ours,
            "noProxy": ["127.0.0.1", "localhost"],
        },
    }
    session = ask("POST", "/session", {"capabilities": {"alwaysMatch": wanted}}, patience)["sessionId"]
    # This driver measures a point from the outer page's corner, even inside a frame.
    return Session(
        lambda command, arguments: ask("POST", f"/session/{session}/{command}", arguments), FRAME_AT
    )
