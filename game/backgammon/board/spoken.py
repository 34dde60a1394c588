"""The board for a screen reader: each point in its place, to be explored one by one."""

from collections.abc import Sequence

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.places import Place, Stacks
from game.backgammon.rules.board import BAR, OFF
from game.core.message import say
from game.ui.input.parts import Part


def board_part(g: Geometry, stacks: Stacks, side: int, owners: Sequence[str]) -> Part:
    """In the order in which `side` moves, and in its numbers. `owners` are by side."""

    def held(*places: Place) -> str:
        counts = [
            # Translators: how many checkers a player has in one place on the board.
            say("{name} has {checkers}", name=owners[place.side], checkers=stacks[place])
            for place in places
            if stacks[place] > 0
        ]
        return ", ".join(counts) or say("empty")

    def item(words: str, place: Place) -> Part:
        return Part("listitem", words, g.zone(place))

    bar = Place(side, BAR)
    items = [item(say("The bar: {checkers}", checkers=held(bar, Place(1 - side, BAR))), bar)]
    for point in range(BAR - 1, OFF, -1):
        checkers = held(Place(side, point), Place(1 - side, BAR - point))
        items.append(
            item(say("Point {point}: {checkers}", point=point, checkers=checkers), Place(side, point))
        )
    for owner in (side, 1 - side):
        tray = Place(owner, OFF)
        items.append(
            item(say("Borne off by {name}: {checkers}", name=owners[owner], checkers=stacks[tray]), tray)
        )
    return Part("list", say("The board, numbered for {name}", name=owners[side]), children=items)
