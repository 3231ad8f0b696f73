"""Only the command line starts processes: in another program, sys.executable need not be a Python that we may run."""

import os
from threading import Event

# Set while a command runs, and in its workers.
may_start_processes = Event()
# Set in a worker, and while forks take turns with this process: the other cores have work already.
cores_are_busy = Event()
# Each may come to hold a whole edition in memory.
_MOST_WORKERS = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def workers_allowed() -> int:
    return min(usable_cores() - 1, _MOST_WORKERS) if may_start_processes.is_set() and not cores_are_busy.is_set() else 0
