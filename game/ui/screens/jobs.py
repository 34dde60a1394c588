"""The scheduler's jobs, for the screens that still import them from here."""

from game.core.scheduler import Job, Jobs

__all__ = ["Job", "Jobs"]
