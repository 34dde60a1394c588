"""Sitting whole games down at one distant table, without the lobby."""

from collections.abc import Sequence

from game.app import App
from game.core.state import Setup
from game.distant.kept import KeptTable
from game.distant.keys import Identity
from game.distant.plan import Plan
from game.distant.saved import Saved
from game.distant.table import first_moment


def seat(apps: Sequence[App], setup: Setup, relay: str) -> None:
    """Each takes the next seat. Any seats beyond them belong to devices that never come."""
    identities = [Identity.fresh() for _ in setup.seats]
    plan = Plan(identities[0].key, setup, tuple(identity.key for identity in identities))
    for app, identity in zip(apps, identities, strict=False):
        saved = Saved(identity.secret, plan)
        KeptTable(app.library.distant, saved, relay).keep(saved)
        app.play(first_moment(plan, plan.setup_at(identity.key)))
