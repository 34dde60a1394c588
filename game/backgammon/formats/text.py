"""From a file's bytes to its lines, without the codecs that the browser's Python lacks."""

import re
import struct
from collections.abc import Iterator

from game.core.errors import BadInput
from game.core.message import Message, say
from game.core.thinking import Thinking, drain

LARGEST_FILE = 2 * 1024 * 1024
LONGEST_TEXT = 50_000
"""Characters: room for a position's ID amid a diagram and its analysis."""
SGF_TREE = re.compile(rb"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
"""How each game of an `.sgf` file opens."""

_SGF_START = re.compile(rb"(?:\A[\s\xef\xbb\xbf\xfe\xff>]*+|[\r\n]|[\r\n]>[> ]*+)" + SGF_TREE.pattern)
_SLICE = 16_384
_OTHER_KINDS = (
    (
        rb"(?i)<(?:!doctype|!--|\?xml|html|head|body|meta|pre|div|table|script)",
        Message(
            "This is a web page. Download the match itself as .mat or .txt, or copy its text and paste that."
        ),
    ),
    (
        rb"PK\x03\x04|\x1f\x8b|Rar!|7z\xbc\xaf",
        Message("This is an archive. Unpack it, and open the match file inside."),
    ),
    (
        rb"%PDF-|\{\\rtf|\xd0\xcf\x11\xe0",
        Message("This is a formatted document. Save the match as plain text."),
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
        Message("This is a picture. A match must be a .mat, .sgf or .xg file."),
    ),
)
# Windows-1252 is Latin-1 but for these, from 0x80 on.
_WINDOWS = dict(enumerate("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ", 0x80))
_MOVES = re.compile(r"[0-9][).]\s+[1-6]{2} ?:|^[> \t]*game +[0-9]+\s*$", re.IGNORECASE | re.MULTILINE)
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")
_QUOTE_MARKS = re.compile(rb"\n(?:>(?: |\xc2\xa0)?)++")
_SPACES = dict.fromkeys((0x0B, 0x0C, 0xA0, 0x2002, 0x2003, 0x2007, 0x2009, 0x202F, 0x3000), " ")
_UNSEEN = dict.fromkeys((0x00, 0x1A, 0x200B, 0xFEFF))
_TIDY = {**_SPACES, **_UNSEEN}


def is_xg(data: bytes) -> bool:
    return data.startswith(b"RGMH")


def is_sgf(data: bytes) -> bool:
    """In any encoding, and after a mail's header; but not a `.mat` in which a name looks like a tree."""
    return _SGF_START.search(data[:4096].replace(b"\0", b"")) is not None


def plain_bytes(data: bytes) -> Thinking[bytes]:
    """The file, tidied. Raises BadInput, saying what to do instead, if it is too large or is not text."""
    if len(data) > LARGEST_FILE:
        raise BadInput(say("This file is over 2 MB, far more than one match. Export each match on its own."))
    data = yield from tidy_bytes(data)
    start = data.lstrip()[:4096]
    if not start:
        raise BadInput(say("This file is empty."))
    for signature, advice in _OTHER_KINDS:
        if re.match(signature, start):
            raise BadInput(advice())
    if len(_BINARY.findall(start)) > 2:
        raise BadInput(
            say(
                "This is not a text file. "
                "Open it in the program that made it, and export the match as .mat or text."
            )
        )
    return data


def tidy_bytes(data: bytes) -> Thinking[bytes]:
    """With any UTF-16 turned into UTF-8, plain line feeds, and no e-mail's quote marks."""
    if order := _utf16_order(data):
        data = yield from _from_utf16(data, order)
    data = b"\n" + data.removeprefix(b"\xef\xbb\xbf").rstrip(b"\0")
    # Two returns before a line feed are what converting a Windows file twice leaves.
    for ending in (b"\r\r\n", b"\r\n", b"\r"):
        data = data.replace(ending, b"\n")
        yield
    pieces, at = [], 0
    while at < len(data):
        end = data.find(b"\n", at + _SLICE)
        end = len(data) if end < 0 else end
        pieces.append(_QUOTE_MARKS.sub(b"\n", data[at:end]))
        at = end
        yield
    return b"".join(pieces)[1:]


def short_text(data: bytes) -> str:
    """A small text file, whole; empty for any other."""
    try:
        plain = drain(plain_bytes(data)) if len(data) <= LONGEST_TEXT and not is_xg(data) else b""
    except BadInput:
        return ""
    return decoded(plain)


def has_moves(text: str) -> bool:
    """Whether it starts like a match file, with a game's heading, a numbered row or an `.sgf` tree."""
    return _MOVES.search(text, 0, LONGEST_TEXT) is not None or is_sgf(text[:4096].encode(errors="replace"))


def numbered_lines(plain: bytes, longest: int) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, cut off after `longest` bytes, with its number from 1."""
    number, counted = 1, 0
    for found in re.finditer(rb"(?m)^[ \t]*+[^\n]+", plain):
        number += plain.count(b"\n", counted, found.start())
        counted = found.end()
        yield number, decoded(found[0][:longest]).translate(_TIDY).rstrip()


def decoded(line: bytes) -> str:
    """Line by line, because a title typed in one encoding may stand above a match in another."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return "".join(map(chr, line)).translate(_WINDOWS)


def _utf16_order(data: bytes) -> str:
    """The byte order, as `struct` writes it, or "" if this is not UTF-16."""
    if marked := {b"\xff\xfe": "<", b"\xfe\xff": ">"}.get(data[:2]):
        return marked
    even, odd = data[:400:2], data[1:400:2]
    for order, high, low in (("<", odd, even), (">", even, odd)):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return order
    return ""


def _from_utf16(data: bytes, order: str) -> Thinking[bytes]:
    pieces, at, end = [], 0, len(data) - len(data) % 2
    while at < end:
        units = struct.unpack_from(f"{order}{min(_SLICE // 2, (end - at) // 2)}H", data, at)
        if len(units) > 1 and 0xD800 <= units[-1] < 0xDC00:
            units = units[:-1]  # The other half of its pair is in the next slice.
        at += 2 * len(units)
        text = re.sub("[\ud800-\udbff][\udc00-\udfff]", _joined, "".join(map(chr, units)))
        pieces.append(text.encode(errors="replace"))
        yield
    return b"".join(pieces)


def _joined(pair: re.Match[str]) -> str:
    high, low = map(ord, pair[0])
    return chr(0x10000 + (high - 0xD800 << 10) + low - 0xDC00)
