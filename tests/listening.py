"""The top screen as a screen reader finds it."""

from game.ui.listeners.outline import outline


def walk(elements):
    for element in elements:
        yield element
        yield from walk(element.children)


def elements(d, *roles):
    """Those with these roles, in order."""
    whole = outline(d.app.window.canvas, d.top.title, dialog=d.top.floats)
    return [element for element in walk(whole) if element.role in roles]


def read(d, *roles):
    return [element.name for element in elements(d, *roles)]


def tables(d):
    """By name: the words of each row."""
    return {
        table.name: [[cell.name for cell in row.children] for row in table.children]
        for table in elements(d, "table")
    }
