"""The setting that speaks the game."""

import sys

import pytest

from game.core.state import Seat, Setup
from game.host.desktop import voice
from game.ui.preferences import MUTED, SPEAK
from tools.driver import SIZES, Driver

CRICKET = Setup("cricket", (Seat("Ann", "red"), Seat("Bot", "blue", "casual")), {"plays": 20})


@pytest.fixture
def d():
    d = Driver(SIZES["phone"], 0.5)
    d.tap("settings")
    d.tap("speak")
    d.play(CRICKET)
    return d


def test_it_says_each_throw_and_whose_turn_it_is_but_nothing_off_the_table(d):
    d.tap("throw")
    heard = " ".join(d.host.voice.spoken)
    assert all(words in heard for words in ("Ann threw", "Bot to throw.", "Bot threw", "Ann to throw."))
    assert "Settings" not in heard


@pytest.mark.parametrize(("setting", "value"), [(SPEAK, False), (MUTED, True)])
def test_it_can_be_silenced(d, setting, value):
    d.app.settings[setting] = value
    d.host.voice.spoken.clear()
    d.tap("throw")
    assert d.host.voice.spoken == []


def test_the_computer_waits_for_the_voice_but_not_for_ever(d):
    d.tap("throw", settle=False)
    d.until(lambda: "Bot to throw." in " ".join(d.host.voice.spoken))
    d.host.voice.holds, before = True, d.referee.record.actions
    d.wait(4, 0.1)
    assert d.referee.record.actions == before
    d.wait(40, 0.1)
    assert d.referee.record.actions != before


def test_it_is_not_offered_where_the_language_has_no_voice():
    d = Driver(SIZES["phone"], 0.5, language="long")
    d.tap("settings")
    assert d.can("sound") and not d.can("speak")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    ("program", "listing", "asked"),
    [
        ("espeak-ng", "Pty Language Age/Gender VoiceName File\n 5  ta  --/M  Tamil  dra/ta", "-v ta"),
        ("say", "Vani (Enhanced)     ta_IN    # Hello", "-v Vani (Enhanced)"),
    ],
)
def test_the_desktop_gives_its_program_the_words_as_text(tmp_path, monkeypatch, program, listing, asked):
    script = tmp_path / program
    script.write_text(
        f"#!/bin/sh\ncase $* in --voices|'-v ?') echo '{listing}';;\n"
        f'*) read -r words; echo "$* | $words" >"{tmp_path}/heard";; esac\n'
    )
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker = voice.ProgramVoice()
    assert speaker.knows("ta") and not speaker.knows("tr")
    speaker.speak("-o மீனா", "ta")
    while speaker.speaking:
        pass
    assert (tmp_path / "heard").read_text() == f"{asked} | -o மீனா\n"
