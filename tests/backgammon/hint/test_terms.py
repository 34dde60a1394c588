"""A term in the tutor's words can be tapped for its meaning, wherever they are shown."""

import pytest

from game.backgammon.help.finding import with_terms
from game.backgammon.help.glossary import glossary
from game.backgammon.hint.tutor_dialog import TutorDialog
from game.backgammon.tutor.reasons.facts import Fault, Lure, Merit, Reason
from game.backgammon.tutor.reasons.words import sentence_for
from game.core.message import speaking
from game.host.desktop.languages import FolderLanguages
from tests.backgammon.hint.test_analysis import hinting
from tests.backgammon.table.test_coach import move, seated
from tests.backgammon.tutor.cases import CLEAR_TAKE, THREE_ONE
from tools.driver import SIZES


def words_marked(text):
    return {mark.term: text[mark.start : mark.end] for mark in with_terms(text).marks}


def explains(d, term):
    page = d.top
    d.tap(f"term:{term}")
    title = d.top.title
    d.tap("ok")
    return title == glossary()[term].name and d.top is page


def test_whole_words_are_marked_once_and_the_longer_term_wins():
    assert words_marked("bar/22 leaves blots, and 3 shots hit a blot. It makes the 5 point.") == {
        "blot": "blots",
        "shot": "shots",
        "hit": "hit",
        "made": "makes the 5 point",
    }
    assert words_marked("Take point; a backgammon; white") == {
        "take_point": "Take point",
        "backgammon": "backgammon",
    }


@pytest.mark.parametrize("code", ["ta", "tr"])
def test_each_reason_has_its_terms_in_every_language(code):
    reasons = [Reason(why, 1, 3, 2, (5,)) for why in (*Merit, *Fault, *Lure)]
    english = [set(with_terms(sentence_for(reason, "8/5")).terms) for reason in reasons]
    assert set().union(*english) <= glossary().keys() - {"cube", "take", "drop"}
    with speaking(FolderLanguages([code]).catalogue(code)):
        said = [sentence_for(reason, "8/5") for reason in reasons]
        # A shot is a way to hit, and some sentences say it with that word.
        lost = [
            (text, missing)
            for text, terms in zip(said, english, strict=True)
            if (missing := terms - {"shot", *with_terms(text).terms})
        ]
    assert lost == []


@pytest.mark.parametrize("size", ["phone", "phone-sideways", "laptop"])
def test_the_tutor_says_what_its_grade_and_its_terms_mean_and_still_waits(size):
    d = seated(THREE_ONE)
    d.resize(SIZES[size])
    move(d, 6, 6)
    assert isinstance(d.top, TutorDialog)
    assert explains(d, "blunder") and explains(d, "made")
    assert d.referee.record.actions == ()


def test_a_term_inside_a_card_takes_its_own_tap():
    d = hinting(THREE_ONE)
    assert explains(d, "made")


def test_the_cubes_figures_have_meanings():
    d = hinting(CLEAR_TAKE)
    assert explains(d, "take")
    d.tap("numbers")
    assert all(explains(d, term) for term in ("take_point", "gammon_value", "equity"))


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_a_term_never_takes_a_tap_on_its_neighbour(size):
    d = hinting(CLEAR_TAKE, size)
    terms = [name for name in d.controls if name.startswith("term:")]
    assert terms[2:]
    for name in terms:
        d.reveal(name)
        d.tap(d.controls[name].box.at(0.5, 0.85))
        assert d.top.title == glossary()[name.removeprefix("term:").split()[0]].name
        d.tap("ok")
