"""Shares a long run's jobs between this process and workers on the other cores.

This process never waits for a worker to start, and does a job itself if a worker fails at it. So the outcome is that of
doing the jobs in turn, errors included. A machine on which no worker can run is only slower, and a note says why.

multiprocessing is not used: its children import from the current folder, which may be a stranger's game, and its pools
outlive a parent that is killed.
"""

import gc
import os
import pickle
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Event, Thread
from typing import Generic, NamedTuple, TypeVar

from .._model.processes import cores_are_busy, may_start_processes, workers_allowed
from .options import Progress

T = TypeVar("T")
# A run that is over sooner than this starts no worker.
_PATIENCE_SECONDS = 0.3
# A worker starts about a second behind, with no module or font loaded. The only other job must be long to repay that.
_PATIENCE_WITH_TWO_JOBS = 1.5
_PULSE_SECONDS = 0.1
# What a worker sends once it is ready, and then now and again while it works.
_PULSE = None


class _JobFailed(Exception):
    """Sent in place of an outcome."""


class Job(NamedTuple, Generic[T]):
    here: Callable[[], T]
    # The same work, from nothing but what can be pickled.
    elsewhere: Callable[[Progress], T]


def share_out(jobs: Sequence[Job[T]], progress: Progress, module: str, notes: list[str]) -> list[T]:
    """`module` is the one that the jobs need. A worker's failure is added to `notes`."""
    waiting = deque(range(len(jobs)))
    done: dict[int, T] = {}
    workers = [_Worker(jobs, waiting, done, module) for _ in range(min(workers_allowed(), len(jobs) - 1))]
    try:
        for worker in workers:
            worker.start()
        while (index := _take(waiting.popleft)) is not None:
            done[index] = jobs[index].here()
        busy = [worker for worker in workers if worker.is_busy]
        step = progress("the last editions, on other cores", len(busy) + 1)
        for worker in busy:
            step()
            worker.wait()
    finally:
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.wait()
    for failure in filter(None, (worker.failure for worker in workers)):
        notes.append(f"a worker on another core failed ({failure}), so its work was done here")
    return [done[index] if index in done else job.here() for index, job in enumerate(jobs)]


def _take(pop: Callable[[], int]) -> int | None:
    try:
        return pop()
    except IndexError:
        return None


class _Worker(Thread, Generic[T]):
    """Looks after one process. It takes jobs from the far end, so that each process meets few games."""

    def __init__(self, jobs: Sequence[Job[T]], waiting: deque[int], done: dict[int, T], module: str) -> None:
        super().__init__(daemon=True)
        self._jobs, self._waiting, self._done = jobs, waiting, done
        self._module = module
        self._process: subprocess.Popen[bytes] | None = None
        self._stopping, self._over = Event(), Event()
        self.is_busy = False
        self.failure = ""

    def run(self) -> None:
        patience = _PATIENCE_SECONDS if len(self._jobs) > 2 else _PATIENCE_WITH_TWO_JOBS
        try:
            if not self._stopping.wait(patience) and self._waiting:
                with _start_process(self._module) as self._process:
                    self._feed(self._process)
        except Exception as error:
            # One that is stopped before it has a job is killed, which is no failure.
            if self.is_busy or not self._stopping.is_set():
                self.failure = self._described(error)
        finally:
            self._over.set()

    def _described(self, error: Exception) -> str:
        if isinstance(error, EOFError | BrokenPipeError) and self._process:
            return f"it ended with status {self._process.returncode}"
        return str(error) if isinstance(error, _JobFailed) else f"{type(error).__name__}: {error}"

    def stop(self) -> None:
        """A process with a job is hung up on at its next pulse, and undoes what it had begun to write."""
        self._stopping.set()
        if self._process and not self.is_busy:
            self._process.kill()

    def wait(self) -> None:
        # Not join(): Ctrl-C does not end that on Windows, and elsewhere leaves the thread marked as finished.
        while self.ident and not self._over.wait(_PULSE_SECONDS):
            pass

    def _feed(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin is not None and process.stdout is not None
        pickle.load(process.stdout)
        self.is_busy = True
        while not self._stopping.is_set() and (index := _take(self._waiting.pop)) is not None:
            pickle.dump(self._jobs[index].elsewhere, process.stdin)
            process.stdin.flush()
            while (reply := pickle.load(process.stdout)) is _PULSE:
                if self._stopping.is_set():
                    return
            if isinstance(reply, _JobFailed):
                raise reply
            self._done[index] = reply


def _start_process(module: str) -> "subprocess.Popen[bytes]":
    """With -P and our own path, it imports just what this process would."""
    # The jobs' module is loaded before the worker says that it is ready, so that it holds no job back meanwhile.
    script = f"import {module}; from {__name__} import serve; serve({gc.get_threshold()})"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", script],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": str(sys.flags.utf8_mode)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def serve(gc_threshold: tuple[int, int, int]) -> None:
    """A worker's whole life. It ends when either of its pipes is closed."""
    gc.set_threshold(*gc_threshold)
    may_start_processes.set()
    cores_are_busy.set()
    due = 0.0

    def send(reply: object) -> None:
        try:
            sys.stdout.buffer.write(pickle.dumps(reply))
            sys.stdout.buffer.flush()
        except OSError:
            raise SystemExit from None

    def pulse() -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + _PULSE_SECONDS
            send(_PULSE)

    pulse()
    with suppress(EOFError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            try:
                send(job(lambda label, steps: pulse))
            except Exception as error:
                send(_JobFailed(f"{type(error).__name__}: {error}"))
    # Freeing every object one by one would keep the run waiting.
    os._exit(0)
