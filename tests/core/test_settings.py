import pytest

from game.core.settings import Setting, Settings

SPEED = Setting("speed", 1, (1, 2, 3))


@pytest.mark.parametrize("stored", [True, "2", 9, None, [2], 2.0])
def test_an_unusable_value_reads_as_the_default(stored):
    value = Settings({"speed": stored})[SPEED]
    assert value == 1 and type(value) is int


def test_a_later_releases_settings_are_kept():
    kept = []
    Settings({"unknown": [1]}, kept.append)[SPEED] = 2
    assert kept == [{"unknown": [1], "speed": 2}]
