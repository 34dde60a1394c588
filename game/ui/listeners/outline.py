"""A painted screen as a screen reader should find it. A screen gets this just by painting.

Words that lie on a control belong to it, and words side by side, or a figure and its caption, are one line.
Radios and tabs whose ids begin alike, or differ by a number, are a set. A run of links, or of other controls
that differ by a number, is a list.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from pygame import Rect

from game.host.listeners import Element
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Control, Role
from game.ui.input.parts import Part, Passage
from game.ui.layout import Box

_SETS = {Role.RADIO.value: "radiogroup", Role.TAB.value: "tablist"}
_WITH_A_NUMBER = re.compile(r"\w*\d\w*")
_LETTER = re.compile(r"[^\W\d]")
_DETAILS = " · "
_LEAST_LIST = 3
_SAME_LINE = 5
"""CSS pixels."""


def outline(c: Canvas, title: str, *, dialog: bool) -> tuple[Element, ...]:
    entries, details = _without_labels(c)
    entries.sort(key=lambda entry: isinstance(entry, Passage) and entry.last)
    title = title or _first_heading(entries)
    heading, elements, groups = Element("title", title), [], {}
    for entry in _in_lines(entries):
        if isinstance(entry, Control):
            elements.append(_control(c, entry, details.get(entry.id, [])))
            groups[entry.id] = entry.offer.group
            continue
        part = entry.part if isinstance(entry.part, Part) else entry.part()
        element = _part(c, part, entry.box, entry.clip)
        if entry.last:
            elements += [Element("heading", part.words), element]
        elif part.words == title and part.kind == "heading":
            heading = element._replace(role="title")
        else:
            elements.append(element)
    whole = (heading, *_gathered(elements, groups)) if title else tuple(_gathered(elements, groups))
    return (Element("dialog", title, children=whole),) if dialog else whole


def _first_heading(entries: list[Passage | Control]) -> str:
    parts = (entry.part for entry in entries if isinstance(entry, Passage))
    texts = [part for part in parts if isinstance(part, Part)]
    return next((part.words for part in sorted(texts, key=lambda part: part.kind != "heading")), "")


def _without_labels(c: Canvas) -> tuple[list[Passage | Control], dict[str, list[str]]]:
    """The rest, and for each control the words on it."""
    faces = [control for control in c.targets.controls.values() if control.reach.w or control.scroll]
    rects = [c.rect(control.box) for control in faces]
    rest: list[Passage | Control] = []
    details: dict[str, list[str]] = {}
    for entry in c.targets.outline:
        if isinstance(entry, Passage) and entry.last:
            if any(rect.contains(c.rect(entry.box)) for rect in rects):
                continue  # A board in miniature, which the control under it names.
        elif isinstance(entry, Passage) and isinstance(part := entry.part, Part) and not part.children:
            middle = Rect(c.rect(entry.box).center, (1, 1))
            under = (faces[n] for n in middle.collidelistall(rects))
            # What has scrolled beneath a button is not on it.
            if on := next((control for control in under if _scroll_together(control, entry)), None):
                details.setdefault(on.id, []).append(part.words)
                continue
        rest.append(entry)
    return rest, details


def _scroll_together(control: Control, passage: Passage) -> bool:
    if control.scroll:
        return control.scroll.box.contains(passage.clip.centre) and passage.clip.h <= control.scroll.box.h + 1
    return passage.clip.contains(passage.box.centre)


def _in_lines(entries: list[Passage | Control]) -> list[Passage | Control]:
    lines: list[Passage | Control] = []
    for entry in entries:
        last = lines[-1] if lines else None
        if isinstance(last, Passage) and isinstance(entry, Passage) and (line := _joined(last, entry)):
            lines[-1] = line
        else:
            lines.append(entry)
    return lines


def _joined(first: Passage, second: Passage) -> Passage | None:
    one, other = first.part, second.part
    if not (isinstance(one, Part) and isinstance(other, Part)) or one.children or other.children:
        return None
    side_by_side = abs(first.box.centre[1] - second.box.centre[1]) <= _SAME_LINE
    stacked = (
        abs(first.box.centre[0] - second.box.centre[0]) < 1
        and abs(first.box.bottom - second.box.y) <= _SAME_LINE
    )
    has_figure = not (_LETTER.search(one.words) and _LETTER.search(other.words))
    if not (side_by_side or (stacked and has_figure)):
        return None
    if one.words == other.words and first.box.x == second.box.x:
        return second  # The first was its shadow.
    if one.kind != "paragraph" or other.kind != "paragraph":
        return None
    if side_by_side and second.box.centre[0] < first.box.centre[0]:
        one, other = other, one  # What is on the right is often painted first, to see how much room is left.
    return Passage(Part("paragraph", f"{one.words}, {other.words}"), first.box.joined(second.box), first.clip)


def _control(c: Canvas, control: Control, details: list[str]) -> Element:
    offer = control.offer
    box = control.box.overlap(control.scroll.box) if control.scroll else control.box
    name = offer.name
    if offer.label not in name:
        # Voice control asks for what is written on it.
        name = f"{offer.label}: {name}"
    phrases = (" ".join(phrase.split()) for words in details for phrase in words.split(_DETAILS))
    named = " ".join(name.split())
    return Element(
        offer.role.value,
        name,
        _rect(c, box),
        id=control.id,
        detail=", ".join(phrase for phrase in phrases if phrase not in named),
        enabled=offer.enabled,
        chosen=offer.chosen,
        language=offer.language,
    )


def _part(c: Canvas, part: Part, room: Box, clip: Box) -> Element:
    box = part.box or room
    shares = (box.columns if part.kind == "row" else box.rows)(len(part.children))
    children = tuple(_part(c, child, share, clip) for child, share in zip(part.children, shares, strict=True))
    return Element(part.kind, part.words, _rect(c, box.overlap(clip)), children)


def _rect(c: Canvas, box: Box) -> tuple[int, int, int, int]:
    x, y, w, h = c.rect(box)
    return (x, y, w, h) if w and h else (0, 0, 0, 0)


def _gathered(elements: list[Element], groups: dict[str, str]) -> Iterator[Element]:
    for (role, _), run in groupby(_links_after_sets(elements), _family):
        members = tuple(run)
        if role in _SETS:
            yield Element(_SETS[role], groups[members[0].id], children=members)
        elif role and len(members) >= _LEAST_LIST:
            yield Element("list", children=tuple(Element("listitem", children=(one,)) for one in members))
        else:
            yield from members


def _links_after_sets(elements: list[Element]) -> Iterator[Element]:
    """A link on one of a set's cards, such as a term of the glossary, would cut the set in two."""
    links: list[Element] = []
    within = None
    for element in elements:
        if within and element.role == Role.LINK.value:
            links.append(element)
            continue
        if _family(element) != within:
            yield from links
            links, within = [], _family(element) if element.role in _SETS else None
        yield element
    yield from links


def _family(element: Element) -> tuple[str, str]:
    """Equal for neighbours that belong together."""
    if element.role in _SETS:
        return element.role, _WITH_A_NUMBER.sub("", element.id.partition(":")[0])
    if element.role == Role.LINK.value:
        return element.role, ""
    if _WITH_A_NUMBER.search(element.id):
        return element.role, _WITH_A_NUMBER.sub("", element.id)
    return "", ""
