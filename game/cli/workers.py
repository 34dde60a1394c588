"""Further processes, for the commands that take --jobs."""

import multiprocessing
import signal
from multiprocessing.pool import Pool


def workers(count: int) -> Pool:
    """They leave Ctrl+C to the command, which ends them."""
    # Not forked: a fork inherits its parent's signal handlers, and with SDL's it could never be ended.
    return multiprocessing.get_context("spawn").Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
