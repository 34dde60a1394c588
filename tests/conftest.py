"""Tests run with no screen, no sound card and no relay off loopback, and their property tests are seeded."""

import os
import socket

import pytest
from hypothesis import HealthCheck, settings

from game.core.message import ENGLISH, speak

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

# In the environment, so that commands and builds inherit them. The port is ours, and refuses every caller.
_NO_RELAY = socket.socket()
_NO_RELAY.bind(("127.0.0.1", 0))
os.environ["DICE_PAVILION_RELAYS"] = f"ws://127.0.0.1:{_NO_RELAY.getsockname()[1]}/mqtt"
os.environ["DICE_PAVILION_LOOPBACK_ONLY"] = "1"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    speak(ENGLISH)


def pytest_collection_modifyitems(items):
    """The tour of every screen is by far the longest, so it starts first and the other cores do the rest."""
    items.sort(key=lambda item: item.path.name != "test_every_screen.py")
