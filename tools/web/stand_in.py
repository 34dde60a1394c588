"""A stand-in for itch.io on loopback, built from its documentation and from what its users report.

Each upload is unpacked into a new folder of one origin, 127.0.0.1, and shown in a frame on a page of another
site, localhost.
"""

import contextlib
import functools
import gzip
import itertools
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.web.server import Handler, serving

FRAME_AT = (0, 40)
"""The frame fills the rest of the page."""
_GZIPPED = {".html", ".js", ".css", ".svg", ".wasm", ".wav", ".glb", ".pck"}
_MOST_FILES, _LONGEST_PATH = 1000, 240
_PAGE = """\
<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0; overflow: hidden">
<a id="before" href="#">Before</a>
<iframe src="{game}" allow="autoplay; fullscreen *" scrolling="no"
        style="position: fixed; left: 0; top: {top}px; width: 100%; height: calc(100% - {top}px); border: 0">
</iframe>
<a id="after" href="#">After</a>
"""


@dataclass(frozen=True)
class Upload:
    page: str
    """The address that players open."""
    game: str
    """The address in its frame."""


class StandIn:
    def __init__(self, folder: Path, address: str) -> None:
        self._folder, self._address = folder, address
        self._numbers = itertools.count(1001)

    def upload(self, path: Path) -> Upload:
        number = next(self._numbers)
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
            if "index.html" not in names or len(names) > _MOST_FILES or max(map(len, names)) > _LONGEST_PATH:
                raise ValueError(f"itch.io would refuse {path.name}")
            archive.extractall(self._folder / f"html/{number}")
        game = f"{self._address}html/{number}/index.html"
        (self._folder / f"{number}.html").write_text(_PAGE.format(game=game, top=FRAME_AT[1]))
        return Upload(f"{self._address.replace('127.0.0.1', 'localhost')}{number}.html", game)


class _Rules(Handler):
    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            self.send_error(403)
            return
        body = _gzipped(path) if path.suffix in _GZIPPED else path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        # Also for a file that was uploaded as gzip, which the page then gets already unpacked.
        if body.startswith(b"\x1f\x8b"):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)


@functools.lru_cache(maxsize=16)
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 1)


@contextlib.contextmanager
def stand_in() -> Iterator[StandIn]:
    with tempfile.TemporaryDirectory() as name, serving(Path(name), handler=_Rules) as address:
        yield StandIn(Path(name), address)
