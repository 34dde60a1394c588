"""Small pieces of English."""

from collections.abc import Sequence


def counted(number: int, noun: str, *, commas: bool = False) -> str:
    """ "1 run", "12 runs", "2 sixes"; with `commas`, "1,200 games"."""
    figure = f"{number:,}" if commas else number
    return f"{figure} {noun}" + ("" if number == 1 else "es" if noun.endswith(("x", "ch")) else "s")


def listed(parts: Sequence[str]) -> str:
    """ "a", "a and b", "a, b and c"."""
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
