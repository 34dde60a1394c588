"""The syntax of SGF: each tree's main line, as nodes with the properties that bear on play."""

import re
from typing import NamedTuple

from game.backgammon.formats.text import SGF_TREE, decoded
from game.core.errors import BadInput
from game.core.message import say
from game.core.thinking import Thinking

# The rest is analysis and comment, which is most of a file.
_WANTED = re.compile(rb"GM|MI|DT|RU|RE|W|B|PW|PB|AE|AW|AB|PL|DI|CV|CP")
_LONGEST_PROPERTY = 2000
# Room for a session of 1,000 games. With more, a useless file would take long to be found so.
_MOST_PIECES, _MOST_TREES, _MOST_WANTED_BYTES = 150_000, 2000, 600_000
_PIECES_A_SLICE = 200

_INSIDE = rb"(?:[^\]\\]++|\\.)*+"
_PIECE = re.compile(rb"\s*+(?:([();])|([A-Za-z]{1,20})((?:\s*+\[%s\])++))" % _INSIDE, re.DOTALL)
_VALUE = re.compile(rb"\[(%s)\]" % _INSIDE, re.DOTALL)
_UNFINISHED = re.compile(rb"\s*+[A-Za-z]{0,20}\s*+(?:\[%s\\?)?\Z" % _INSIDE, re.DOTALL)
_ESCAPE = re.compile(r"\\\n|\\(.)")


class Node(NamedTuple):
    line: int
    properties: dict[str, list[str]]

    def value(self, name: str) -> str:
        """The property's first value; empty if the node lacks it."""
        return self.properties.get(name, [""])[0].strip()


def damaged(line: int) -> BadInput:
    return BadInput(say("This .sgf file is damaged on line {line}. Save or download it again.", line=line))


def read_trees(text: bytes) -> Thinking[list[list[Node]]]:
    """No tree is empty. It keeps count of the depth, since recursion could kill the browser's Python."""
    trees: list[list[Node]] = []
    at = counted = depth = wanted = 0
    line, on_main_line = 1, True
    for count in range(_MOST_PIECES):
        if not depth:
            # A mail's header or signature may stand outside the trees.
            if not (opening := SGF_TREE.search(text, at)):
                if text[-20:].rstrip(b"; \t\nABCDEFGHIJKLMNOPQRSTUVWXYZ").endswith(b"("):
                    raise _cut_off()
                return trees
            if len(trees) == _MOST_TREES:
                break
            at, on_main_line = opening.start(), True
            trees.append([])
        piece = _PIECE.match(text, at)
        if not piece:
            if _UNFINISHED.match(text, at):
                raise _cut_off()
            raise damaged(text.count(b"\n", 0, len(text) - len(text[at:].lstrip())) + 1)
        at, (mark, name) = piece.end(), piece.group(1, 2)
        if mark == b"(":
            depth += 1
        elif mark == b")":
            depth, on_main_line = depth - 1, False
        elif mark and on_main_line:
            line, counted = line + text.count(b"\n", counted, at), at
            trees[-1].append(Node(line, {}))
        elif on_main_line and _WANTED.fullmatch(name):
            if len(piece[3]) > _LONGEST_PROPERTY:
                raise damaged(line)
            if (wanted := wanted + len(piece[3])) > _MOST_WANTED_BYTES:
                break
            trees[-1][-1].properties[name.decode()] = _values(piece[3])
        if count % _PIECES_A_SLICE == 0:
            yield
    raise BadInput(say("This .sgf file holds far more than one match. Save each match on its own."))


def _values(brackets: bytes) -> list[str]:
    values = map(decoded, _VALUE.findall(brackets)[:40])
    return [_ESCAPE.sub(r"\1", value) if "\\" in value else value for value in values]


def _cut_off() -> BadInput:
    return BadInput(say("This .sgf file is cut off before its end. Save or download it again."))
