"""Reading JSON that nobody vouches for: limits first, then the type of every field."""

import codecs
import json
import re
from collections.abc import Callable
from typing import TypeVar

from game.core.errors import BadInput
from game.core.message import Message, figure, say

T = TypeVar("T")
Json = dict[str, object]

FORMAT = "dice-pavilion"
VERSION = 1

MAX_DEPTH = 16
MAX_VALUES = 1_200_000
MAX_TEXT = 2_000
MAX_NUMBER = 2**53

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},:'))
_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_WRONG_KIND = {
    str: Message('"{name}" should be text'),
    int: Message('"{name}" should be a whole number'),
    bool: Message('"{name}" should be true or false'),
    list: Message('"{name}" should be a list'),
    dict: Message('"{name}" should be an object'),
}


class NewerVersion(BadInput):
    """Written by a later release, so it must be neither read nor changed."""


def dumps(value: object) -> str:
    """Compact ASCII JSON."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def loads(data: bytes) -> object:
    """Parse UTF-8 JSON within limits: deep nesting kills the browser's interpreter instead of raising."""
    if not data.strip():
        # Translators: messages that begin in lower case complete "This file cannot be used: {cause}."
        raise BadInput(say("it is empty"))
    try:
        codecs.utf_8_decode(data[:1000])
        _check_shape(data)
        return json.loads(data.decode(), parse_constant=int)
    except BadInput:
        raise
    except UnicodeDecodeError:
        raise BadInput(say("it is not text")) from None
    except json.JSONDecodeError as error:
        text = error.doc.rstrip()
        # A cut can fall inside "false", or an escape, and the error then points at its start.
        inside_a_word = error.pos >= len(text) - 6 and not text.endswith("}")
        if error.pos >= len(text) or inside_a_word or error.msg.startswith("Unterminated"):
            raise BadInput(say("it is cut off") if error.pos else say("it is not JSON")) from None
        words = say("it is not JSON at line {line}, column {column}", line=error.lineno, column=error.colno)
        raise BadInput(words) from None
    except ValueError:
        raise BadInput(say("it holds a number that cannot be read")) from None


def _check_shape(data: bytes) -> None:
    """Measure the nesting and the number of values from the punctuation alone, with the strings cut out."""
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACES_AS_BRACKETS, _NOT_STRUCTURE)
    if len(marks) > 4 * MAX_VALUES:
        raise BadInput(say("it is too large"))
    marks = re.sub(rb'"[^"]*"?', b"", marks.replace(b'""', b""))
    if len(marks) - marks.count(b"]") > MAX_VALUES:
        raise BadInput(say("it is too large"))
    brackets = marks.translate(None, b",:")
    # Each pass takes away the innermost pairs. What is left was too deep, or never closed.
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH:
        raise BadInput(say("it is nested too deeply"))


def typed(value: object, kind: type[T], name: str) -> T:
    """The value, if it is exactly of that type and of a sensible size."""
    if not isinstance(value, kind) or type(value) is not kind:
        raise BadInput(
            say('"{name}" is missing', name=name) if value is None else _WRONG_KIND[kind](name=name)
        )
    if isinstance(value, str) and len(value) > MAX_TEXT:
        raise BadInput(say('"{name}" is too long', name=name))
    if isinstance(value, int) and abs(value) > MAX_NUMBER:
        raise BadInput(say('"{name}" is too large', name=name))
    return value


def field(source: Json, name: str, kind: type[T], default: T | None = None) -> T:
    """A field of that type. Without a default, it must be there."""
    value = source.get(name)
    return default if value is None and default is not None else typed(value, kind, name)


def each(value: object, read: Callable[[object], T], name: str, most: int) -> tuple[T, ...]:
    """The items of a list, each through `read`."""
    items = typed(value, list, name)
    if len(items) > most:
        raise BadInput(say('"{name}" has more than {count} items', name=name, count=figure(most)))
    return tuple(map(read, items))


def numbers(value: object, name: str, most: int = 64) -> tuple[int, ...]:
    return each(value, lambda item: typed(item, int, name), name, most)


def heading(kind: str) -> Json:
    """The fields that every document and file begins with."""
    return {"format": FORMAT, "version": VERSION, "kind": kind}


def opened(value: object) -> Json:
    """The document, if its heading says that it is ours and that this release can read it."""
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise BadInput(say("it was not written by Dice Pavilion"))
    version = field(value, "version", int)
    if version > VERSION:
        raise NewerVersion(say("it is from a newer version of Dice Pavilion"))
    if version < 1:
        raise BadInput(say("there is no version {number}", number=version))
    return value
