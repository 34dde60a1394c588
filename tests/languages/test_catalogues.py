"""Every catalogue that exists matches the code, and the check would notice if it did not."""

import pytest
from babel.messages.catalog import Catalog

from game.host.desktop.languages import FOLDER
from tools.languages import catalogues, extract
from tools.languages.extract import Found, NotAMessage
from tools.languages.made_up import LONG

RUNS = "{name}: {count} run", "{name}: {count} runs"
NUMBER = "how a number is written"


@pytest.fixture(scope="module")
def template():
    return extract.template()


def test_no_catalogue_has_a_message_that_is_missing_stale_or_has_other_blanks(template):
    assert len(template) > 1500 and template.get("Downloading…")
    found = {
        path.name: list(catalogues.faults(catalogues.read(path), template)) for path in FOLDER.glob("*.po")
    }
    assert {name: faults[:10] for name, faults in found.items() if faults} == {}, "./build.sh tool languages"


def test_the_long_language_is_at_least_two_fifths_longer(template):
    english = [message.id for message in template if isinstance(message.id, str)]
    assert sum(len(LONG.gettext(words)) for words in english) >= 1.4 * sum(map(len, english))


def test_messages_are_found_with_their_contexts_plurals_and_notes():
    source = """
# Translators: a verb,
# on a button.
label = say("{a} wins", a=say_as("the cube", "Double"))
line = f"{say_count('a six', '{count} sixes', n)}!"
"""
    assert list(extract.in_python(source)) == [
        Found(("{a} wins",), note="a verb, on a button."),
        Found(("Double",), "the cube"),
        Found(("a six", "{count} sixes")),
    ]


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ("say(words)", "literals"),
        ('say(f"{n}")', "literals"),
        ('say("{n:.1f}", n=1)', "one name"),
        ('say("{n}")', "fills"),
    ],
)
def test_a_call_that_cannot_be_translated_is_refused(call, fault):
    with pytest.raises(NotAMessage, match=f"line 1: .*{fault}"):
        list(extract.in_python(call))


def catalogue(*messages, **more):
    made = Catalog("ta")
    for english, translation in messages:
        made.add(english, translation, **more)
    return made


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{name} wins", "", "missing"),
        ("{name} wins", "kazandı", "{name} is left out"),
        ("{name} wins", "{name} {ad}", "{ad} is not one"),
        ("{name} wins", "{name.__class__}", "one name"),
        ("{name} wins", "{name} }", "Single '}'"),
        (RUNS, ("{name}: bir", ""), "missing"),
        (RUNS, ("{name}: bir", "{name}: çok"), "{count} is in none"),
        (RUNS, ("bir", "{name}: {count}"), "{name} is left out"),
        ("a,b,c,d,e,f,g", "a,b", "as many"),
    ],
)
def test_a_bad_translation_is_named(english, translation, fault):
    (found,) = catalogues.faults(catalogue((english, translation)), catalogue((english, None)))
    assert fault in found


def test_a_number_must_keep_its_digits():
    template = catalogue(("1,234,567.89", None), context=NUMBER)
    samples = "1.234.567,89", "12,34,567.89", "1234567,89"
    found = [
        catalogues.faults(catalogue(("1,234,567.89", each), context=NUMBER), template) for each in samples
    ]
    assert [len(list(faults)) for faults in found] == [0, 0, 1]


def test_an_update_keeps_translations_and_doubts_those_whose_english_changed(tmp_path):
    path = tmp_path / "tr.po"
    catalogues.update(path, catalogue(("Throw", None), (RUNS, None), ("You have won the match", None)))
    turkish = catalogues.read(path)
    turkish["Throw"].string, turkish[RUNS].string = "At", ("{name}: bir", "{name}: {count}")
    turkish["You have won the match"].string = "Maçı kazandın"
    catalogues.write(path, turkish)
    later = catalogue(("Throw", None), (RUNS, None), ("You have won this match", None))
    assert [fault.partition(":")[0] for fault in catalogues.faults(catalogues.read(path), later)] == [
        "missing",
        "stale, for the game does not say it",
    ]
    catalogues.update(path, later)
    assert list(catalogues.faults(catalogues.read(path), later)) == [
        "stale, for its English has changed: 'You have won this match'"
    ]
