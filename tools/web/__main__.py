"""Make a web build, or serve one. `./build.sh web` and `./build.sh serve` come here."""

import argparse
import contextlib
import tempfile
import threading
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

from tools.web import BUILD, ROOT, itch
from tools.web.server import serving

ZIP = BUILD / "web.zip"
SITE = BUILD / "self-contained"
UPLOAD = BUILD / "self-contained.zip"


def build(with_runtime: bool, own_site: str = "") -> Path:
    if not with_runtime:
        itch.build(ZIP, own_site)
        _report(ZIP)
        return ZIP
    from tools.web import self_contained  # Not at the top: its file lock does not exist on Windows.

    self_contained.build(SITE, own_site=own_site)
    self_contained.write_zip(SITE, UPLOAD)
    _report(UPLOAD)
    print(f"Made {SITE.relative_to(ROOT)}, which is that zip unpacked")
    return SITE


def _report(archive: Path) -> None:
    print(f"Made {archive.relative_to(ROOT)} ({archive.stat().st_size / 1e6:.1f} MB)")


def web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme != "https" or not parts.hostname or any(letter.isspace() for letter in text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole address that starts with https://")
    return text


def serve(port: int, chosen: Path | None) -> None:
    """Serve the chosen build, or else the newer one. A zip is made if there is neither."""
    builds = [path for path in ([chosen] if chosen else [SITE, ZIP]) if path.exists()]
    source = max(builds, key=lambda path: path.stat().st_mtime) if builds else build(chosen == SITE)
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        folder = source
        if source == ZIP:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            with zipfile.ZipFile(ZIP) as archive:
                archive.extractall(folder)
        try:
            address = stack.enter_context(serving(folder, port))
        except (OSError, OverflowError) as error:
            raise SystemExit(f"Port {port} cannot be used ({error}). Choose another with --port.") from None
        print(f"Serving {source.relative_to(ROOT)} at {address}  (Ctrl+C stops it)", flush=True)
        threading.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    web = jobs.add_parser("web", help="make build/web.zip, which needs pygbag's runtime")
    web.add_argument(
        "--self-contained", action="store_true", help="make the upload and the site that need no other host"
    )
    web.add_argument(
        "--own-site",
        type=web_address,
        metavar="URL",
        help="where you also host the game, for players whose browser forgets saves on itch.io",
    )
    server = jobs.add_parser("serve", help="serve the newer web build on loopback")
    server.add_argument("--port", type=int, default=7600, help="saves belong to the port (default 7600)")
    which = server.add_mutually_exclusive_group()
    which.add_argument("--self-contained", dest="chosen", action="store_const", const=SITE)
    which.add_argument("--zip", dest="chosen", action="store_const", const=ZIP)
    args = parser.parse_args()
    if args.job == "web":
        build(args.self_contained, args.own_site or "")
    else:
        serve(args.port, args.chosen)


if __name__ == "__main__":
    main()
