"""Further processes, for the commands that take --jobs."""

import multiprocessing
import signal
from multiprocessing.pool import Pool


def workers(count: int) -> Pool:
    """They leave Ctrl+C to the command, which ends them."""
    # Not forked: a fork inherits its parent's signal handlers, and with SDL's it could never be ended.
    context, ignored = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    # Where that is inherited, it also covers the moments in which they start up.
    usual = signal.signal(*ignored)
    try:
        return context.Pool(count, signal.signal, ignored)
    finally:
        signal.signal(signal.SIGINT, usual)
