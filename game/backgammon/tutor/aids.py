"""The help that a record notes beside a decision. Cheap to import: it loads no engine."""

from game.core.state import Action

HINT = "hint"
RETRY = "retry"
AUTO = "auto"
"""The play was made for the person, to finish a race."""


def retry_aid(first_try: Action) -> str:
    """How a record notes that the tutor stopped this action."""
    return f"{RETRY} {first_try}"
