"""Bringing a .po file up to date with the code, and saying what is wrong with one."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from tools.languages.extract import blanks

_NUMBER = "how a number is written"
_NUMBER_SAMPLE = re.compile(r"(1\D234|12\D34)\D567\D89")
_LIST_OF_NAMES = re.compile(r"(\w+,){6,}\w+")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True, include_previous=True)


def update(path: Path, template: Catalog) -> None:
    """Starts the file if need be. A message whose English has changed a little keeps its words, as fuzzy."""
    catalogue = read(path) if path.exists() else _new(path.stem)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
    write(path, catalogue)


def _new(code: str) -> Catalog:
    locale = Locale.parse(code)
    catalogue = Catalog(
        locale,
        project="Dice Pavilion",
        version="",
        header_comment=f"# Dice Pavilion in {locale.english_name}. See docs/languages.md.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        charset="utf-8",
        fuzzy=False,
    )
    # Babel gives Turkish one form, but "the one throw" and "all 12 throws" differ in more than an ending.
    if get_plural(locale).num_plurals == 1 and "one" in locale.plural_form.tags:
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    return catalogue


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in template:
        if not wanted.id:
            continue
        given = catalogue.get(_forms(wanted.id)[0], wanted.context)
        if given is None or not all(_forms(given.string)):
            yield f"missing: {_named(wanted)}"
        elif given.fuzzy or _forms(given.id) != _forms(wanted.id):
            yield f"stale, for its English has changed: {_named(wanted)}"
        else:
            yield from (f"{fault}: {_named(wanted)}" for fault in _differences(given, catalogue.num_plurals))
    for given in catalogue:
        if given.id and template.get(_forms(given.id)[0], given.context) is None:
            yield f"stale, for the game does not say it: {_named(given)}"


def _differences(message: Message, plurals: int) -> Iterator[str]:
    english, translations = _forms(message.id), _forms(message.string)
    if message.pluralizable and len(translations) != plurals:
        yield f"it needs {plurals} forms"
    allowed = set().union(*map(blanks, english))
    # A form for one thing need not give the count, nor what the English for one thing leaves out.
    needed = set.intersection(*map(blanks, english)) - {"count"} if message.pluralizable else allowed
    used: set[str] = set()
    for translation in translations:
        try:
            own = blanks(translation)
        except ValueError as error:
            yield str(error)
            return
        used |= own
        yield from (f"{{{name}}} is not one of its blanks" for name in sorted(own - allowed))
        yield from (f"{{{name}}} is left out" for name in sorted(needed - own))
    yield from (f"{{{name}}} is in none of its forms" for name in sorted(allowed - needed - used))
    if message.context == _NUMBER and not _NUMBER_SAMPLE.fullmatch(translations[0]):
        yield "it must be the same number, with the language's own marks"
    if _LIST_OF_NAMES.fullmatch(english[0]) and translations[0].count(",") != english[0].count(","):
        yield "the list must have as many names"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _named(message: Message) -> str:
    english = repr(_forms(message.id)[0])
    return f"{english} ({message.context})" if message.context else english
