"""Finding every message in the game's code and in its web page."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.catalog import Catalog

from tools.web import ROOT

PAGE = ROOT / "tools/web/page"
# How many of each one's first arguments are a context, and how many after that are the message.
_SAYERS = {"say": (0, 1), "Message": (0, 1), "say_as": (1, 1), "say_count": (0, 2)}
_NOTE = re.compile(r"^ *# Translators: *(.*(?:\n *#.*)*)", re.MULTILINE)
_IN_PAGE = re.compile(r"""\bsay\("([^"]+)"|data-say[^>]*>([^<]+)<""")
_PAGE_NOTE = "In the web page round the game, such as while it loads."


class Found(NamedTuple):
    forms: tuple[str, ...]
    """The message, or its singular and its plural."""
    context: str | None = None
    note: str = ""


class NotAMessage(Exception):
    """A call that no translator could be given. The message says where."""


def blanks(message: str) -> set[str]:
    """Raises ValueError for a stray brace, or a blank that is more than a name."""
    names = set()
    for _, name, spec, conversion in Formatter().parse(message):
        if name is not None:
            if spec or conversion or not name.isidentifier():
                raise ValueError(f"a blank must be one name, as {{player}} is, but {{{name}}} is not")
            names.add(name)
    return names


def in_python(source: str) -> Iterator[Found]:
    """Babel's own reader goes by tokens, and misses a message that fills another's blank."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    calls = [call for call in calls if _called(call) in _SAYERS]
    notes = [
        (source.count("\n", 0, note.end()) + 1, re.sub(r"\n *# *", " ", note[1]))
        for note in _NOTE.finditer(source)
    ]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        above = []
        while notes and notes[0][0] < call.lineno:
            above.append(notes.pop(0)[1])
        yield _found(call)._replace(note=" ".join(above))


def _called(call: ast.Call) -> str:
    return ast.unparse(call.func).removeprefix("message.")


def _found(call: ast.Call) -> Found:
    sayer = _called(call)
    contexts, forms = _SAYERS[sayer]
    given = call.args[: contexts + forms]
    texts = [arg.value for arg in given if isinstance(arg, ast.Constant) and isinstance(arg.value, str)]
    if len(texts) < contexts + forms or not all(texts):
        raise NotAMessage(f"line {call.lineno}: {sayer} must be given plain literals")
    try:
        needed = set().union(*map(blanks, texts[contexts:]))
    except ValueError as error:
        raise NotAMessage(f"line {call.lineno}: {error}") from None
    filled = {keyword.arg for keyword in call.keywords} | ({"count"} if forms == 2 else set())
    if sayer != "Message" and None not in filled and (empty := needed - filled):
        raise NotAMessage(f"line {call.lineno}: nothing fills {{{min(empty)}}}")
    return Found(tuple(texts[contexts:]), texts[0] if contexts else None)


def in_page(source: str) -> Iterator[Found]:
    """What its scripts give to `say`, and the text of elements marked `data-say`."""
    for in_script, in_element in _IN_PAGE.findall(source):
        yield Found((in_script or in_element,), note=_PAGE_NOTE)


def page_messages() -> list[str]:
    return [found.forms[0] for path in _page_files() for found in in_page(path.read_text(encoding="utf-8"))]


def template() -> Catalog:
    """Places have no line numbers, which would change a catalogue with every edit of the code."""
    catalogue = Catalog(project="Dice Pavilion", header_comment="", charset="utf-8", fuzzy=False)
    for path in [*sorted((ROOT / "game").rglob("*.py")), *_page_files()]:
        place, read = path.relative_to(ROOT).as_posix(), in_python if path.suffix == ".py" else in_page
        try:
            for forms, context, note in read(path.read_text(encoding="utf-8")):
                key = forms if len(forms) > 1 else forms[0]
                notes = [note] if note else []
                added = catalogue.add(key, locations=[(place, 0)], auto_comments=notes, context=context)
                added.flags.discard("python-format")  # "{number}% of" is not one.
        except NotAMessage as error:
            raise NotAMessage(f"{place}, {error}") from None
    return catalogue


def _page_files() -> list[Path]:
    return sorted([*PAGE.glob("*.js"), *PAGE.glob("*.html")])
