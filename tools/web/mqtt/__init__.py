"""MQTT.js, which a page loads when distant play is first used.

The script is `dist/mqtt.min.js` of npm's mqtt@5.17.0, unchanged. It is kept here so that `web.zip` builds
with no npm.
"""

import hashlib
from pathlib import Path

SCRIPT = "mqtt-5.17.0.min.js"
LICENCE = "mqtt-licence.txt"
_SHA256 = "75edc7f9be6a86d5ed6e6dcb76037df682b289fa5db2cd2d927a61608f95b546"


def files() -> dict[str, bytes]:
    """What goes beside the page, by name."""
    found = {name: (Path(__file__).parent / name).read_bytes() for name in (SCRIPT, LICENCE)}
    if hashlib.sha256(found[SCRIPT]).hexdigest() != _SHA256:
        raise SystemExit(f"{SCRIPT} does not match its pinned SHA-256.")
    return found
