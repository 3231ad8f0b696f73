"""Has forks of this process do some of a series of jobs, on the other cores.

The caller goes through the jobs in order, and asks for each one's result. Where it gets none, it does the job itself.
Once the first jobs show that the rest will take a while, they are dealt out in turn, to this process and to each fork.
A fork has all that this process had, so only results travel. They go through a pipe, which holds a fork back when it
is far ahead. A fork that fails just gives no more results, so an error is met again here, and reported as it would be
on one core.
"""

import itertools
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn, TypeVar

from .processes import cores_are_busy, workers_allowed

J = TypeVar("J")
T = TypeVar("T")
# A fork copies each page of memory that either process touches, and must fill its own caches.
_WORTH_SECONDS = 0.2
# Jobs are timed for this long before they are judged.
_TRIAL_SECONDS = 0.01
_PULSE_SECONDS = 0.5
# The most that Linux usually allows.
_PIPE_BYTES = 1 << 20


@contextmanager
def done_elsewhere(
    work: Callable[[J], T], jobs: Sequence[J], *, least_seconds: float = 0, is_long: bool = False, alike: bool = False
) -> Iterator[Iterator[T | None]]:
    """For each job, what a fork made of it, or None.

    Jobs that take under `least_seconds` are not worth their result's journey. With `is_long` no job is timed first.
    With `alike`, an object in several results of one fork arrives once, and all results stay in memory.
    """

    def results() -> Iterator[T | None]:
        for index, each in zip(range(len(jobs)), _seconds_a_job(), strict=False):
            left = len(jobs) - index
            pays = is_long or (each > least_seconds and each * left > _WORTH_SECONDS)
            if pays and (count := min(_forks_allowed(), left - 1)):
                yield from in_turns(jobs[index:], 1 + count)
                return
            yield None

    def in_turns(rest: Sequence[J], cores: int) -> Iterator[T | None]:
        forks.callback(cores_are_busy.clear)
        cores_are_busy.set()
        turns = [iter(()), *(_fork(work, rest[turn::cores], alike, forks) for turn in range(1, cores))]
        return (next(turns[index % cores], None) for index in range(len(rest)))

    with ExitStack() as forks:
        yield results()


@contextmanager
def begun_elsewhere(work: Callable[[], T], is_long: bool) -> Iterator[Callable[[], T]]:
    """Gives a way to get the result. If the work is long, a fork does it while the caller does something else."""
    with ExitStack() as forks:
        results = _fork(lambda _: work(), [None], False, forks) if is_long and _forks_allowed() else iter(())
        yield lambda: next(results, None) or work()


def _seconds_a_job() -> Iterator[float]:
    """Asked before each job, it gives the mean so far, or 0 until that is known.

    The first job and the slowest other are left out: they pay for imports and fonts, and say nothing of the rest.
    """
    yield 0
    spent = slowest = 0.0
    for timed in itertools.count():
        started = time.process_time()
        yield (spent - slowest) / (timed - 1) if spent - slowest > _TRIAL_SECONDS else 0
        last = time.process_time() - started
        spent, slowest = spent + last, max(slowest, last)


def _forks_allowed() -> int:
    """Windows has no fork, macOS's libraries do not survive one, and another thread may hold a lock for ever after."""
    return workers_allowed() if sys.platform == "linux" and threading.active_count() == 1 else 0


def _fork(work: Callable[[J], T], jobs: Sequence[J], alike: bool, forks: ExitStack) -> Iterator[T]:
    """The fork is stopped when `forks` is closed."""
    from .parcels import Parcels

    parcels, parent = Parcels(alike), os.getpid()
    # Held back, or a fork would print a traceback for one that comes before it has begun to ignore them.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        reader, writer = os.pipe()
        with os.fdopen(writer, "wb") as sink:
            pipe = forks.enter_context(os.fdopen(reader, "rb"))
            if not (child := os.fork()):
                pipe.close()
                _serve(lambda: parcels.send(map(work, jobs), sink), writer, parent)
            forks.callback(_stop, child)
            return parcels.received(pipe)
    except OSError:
        return iter(())
    finally:
        # Whenever a signal comes, a fork must not go on into its parent's work, nor clear its parent's files away.
        if os.getpid() != parent:
            os._exit(1)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _serve(send: Callable[[], None], pipe: int, parent: int) -> NoReturn:
    """A fork's whole life."""
    try:
        import fcntl

        # Ctrl-C is for the parent to answer. Its signal unwinds the job, which ends any program that the job runs.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # A parent that is killed cannot send it.
        signal.signal(signal.SIGALRM, lambda *_: os.getppid() == parent or sys.exit())
        signal.setitimer(signal.ITIMER_REAL, _PULSE_SECONDS, _PULSE_SECONDS)
        cores_are_busy.set()
        for stream in 1, 2:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        send()
    finally:
        os._exit(0)


def _stop(child: int) -> None:
    # If the program that started us ignores SIGCHLD, a child that has ended is gone at once.
    with suppress(ProcessLookupError, ChildProcessError):
        os.kill(child, signal.SIGTERM)
        os.waitpid(child, 0)
