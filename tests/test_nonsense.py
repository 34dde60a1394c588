"""With every message replaced by nonsense the game still plays, and none of our English shows or is heard."""

import re

import pytest

from game.backgammon.rules.board import ROLLS
from game.backgammon.rules.tavla import call_of
from game.core.state import Phase, Seat, Setup
from game.scenes.scorecard import ScorecardScene
from tools.driver import SIZES, Driver
from tools.pictures.tour import tour
from tools.probe import Probe

NAMES = ("Анна", "Борис", "Вера", "Глеб", "Даша", "Егор")
# What is the same in every language: products and their licences, files, keys, notation and codes.
NOT_OURS = re.compile(
    r"""Dice\ Pavilion | Literata | Noto\ Serif\ Tamil | Python(\ Software\ Foundation\ License)? | pygame-ce
    | English | Türkçe | nonsense
    | paho-mqtt | cryptography(\.io)? | Babel | BSD\ License
    | FreeType | platformdirs | (MIT|zlib)\ License | GNU\ Lesser\ General\ Public\ License | SHA-256
    | \S+\.(org|me|com|io|example|json|mat|txt|png)\b\S* | \.(mat|sgf) | club\ night | ZeroDivisionError.*
    | \bEsc\b | Ctrl\+Z | \bF\d+\b | \b[A-Z]\b | \bbar/ | /off\b | XGID\S* | GNUBG\ ID
    | \b[0-9A-Z]{5}-[0-9A-Z]{5}-[0-9A-Z]{5}\b
    | \b[0-9a-f]{6,8}\b | 0:throw: | 4HPwATDgc/ABMA | cAkAAAAAAAAA | -b----E-C---eE---c-e----B-
    | \b[0-9A-Z]{5}\b""",
    re.VERBOSE,
)
TAVLA_CALLS = re.compile("|".join(call_of(dice) for dice, _ in ROLLS))


def english(d):
    offers = [control.offer for control in d.controls.values()]
    said = [*d.app.window.targets.words, *(offer.in_words() for offer in offers), *d.host.announced]
    d.host.announced.clear()
    return {words for words in said if re.search("[A-Za-z]", NOT_OURS.sub("", TAVLA_CALLS.sub("", words)))}


@pytest.fixture
def d():
    return Driver(SIZES["tablet"], 0.4, language="nonsense")


def test_every_screen_says_only_messages(d):
    found = {name: english(d) for name in tour(d, NAMES, brief=True)}
    assert len(found) > 40
    assert {name: words for name, words in found.items() if words} == {}


def test_english_that_is_not_a_message_is_found(d):
    d.app.toast("Howzat")
    assert english(d) == {"Howzat"}


@pytest.mark.parametrize(
    ("game", "colours", "options"),
    [
        ("cricket", ("red", "blue"), {"plays": 6, "toss": True, "captains_choice": True}),
        ("backgammon", ("ivory", "ebony"), {"mode": "match", "length": 1}),
    ],
)
def test_a_whole_match_is_played_by_taps(d, game, colours, options):
    player, found = Probe(d.app), set()
    player.hurry()
    d.play(Setup(game, (Seat(NAMES[0], colours[0]), Seat(NAMES[1], colours[1], "beginner")), options), "7")
    for _ in range(600):
        found |= english(d)
        if isinstance(d.top, ScorecardScene):
            break
        (point,) = player.gesture()
        d.tap(point)
    assert d.referee.state.phase is Phase.OVER
    assert found == set()
