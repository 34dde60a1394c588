import numpy as np
import pygame
import pytest

from game.core.assets import ASSETS
from game.ui import sound
from game.ui.sound import TAKES, Sounds
from tools.sound.loudness import loudness, target
from tools.sound.physics import RATE, clock

FILES = [(name, f"{name}-{take}.ogg") for name, count in TAKES.items() for take in range(1, count + 1)]


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    yield
    pygame.mixer.quit()


@pytest.fixture
def heard(mixer, monkeypatch):
    """The file and volume of all that is played."""
    played = []

    class Overheard(pygame.mixer.Sound):
        def __init__(self, path):
            super().__init__(path)
            self.path = path

        def play(self):
            played.append((self.path, self.get_volume()))

    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    return played


def test_the_folder_holds_every_take_and_nothing_else():
    assert {path.name for path in (ASSETS / "sounds").iterdir()} == {file for _, file in FILES}


def test_the_meter_reads_a_full_scale_tone_as_the_standard_does():
    assert loudness(np.sin(2 * np.pi * 1000 * clock(1))) == pytest.approx(-2.3, abs=0.2)


@pytest.mark.parametrize(("name", "file"), FILES)
def test_each_sound_is_within_a_decibel_of_its_level_unclipped_and_prompt(mixer, name, file):
    wave = np.frombuffer(pygame.mixer.Sound(ASSETS / "sounds" / file).get_raw(), np.int16) / 32768
    assert loudness(wave) == pytest.approx(target(name), abs=1)
    assert np.abs(wave).max() < 0.95
    assert np.argmax(np.abs(wave) > 0.01) < 0.03 * RATE
    assert np.abs(wave[-20:]).max() < 0.005


def test_a_frequent_sound_varies_and_is_never_the_same_twice_running(heard):
    sounds = Sounds(lambda: 0.5)
    for _ in range(80):
        sounds.play("checker")
    files, volumes = zip(*heard, strict=True)
    assert len(set(files)) == TAKES["checker"]
    assert all(map(str.__ne__, files, files[1:]))
    assert 0.4 < min(volumes) < max(volumes) <= 0.5


def test_muted_plays_nothing(heard):
    Sounds(lambda: 0).play("six")
    assert heard == []


def test_a_damaged_or_missing_file_is_passed_over(heard, monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "six-1.ogg").write_bytes(b"OggS and then nonsense")
    monkeypatch.setattr(sound, "ASSETS", tmp_path)
    sounds = Sounds(lambda: 1)
    sounds.play("six")
    sounds.play("four")
    assert heard == []


def test_play_goes_on_without_a_sound_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    pygame.mixer.quit()
    Sounds(lambda: 1).play("six")
    assert pygame.mixer.get_init() is None
