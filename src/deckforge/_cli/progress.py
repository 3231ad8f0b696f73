"""A progress bar that appears only in a terminal, and only once the work has taken a while."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from .._build.options import Progress, no_progress
from .terminal import printable

_PATIENCE = 0.4
_REDRAW = 0.1
_BAR = 24


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return
    width = shutil.get_terminal_size().columns - 1
    due = time.monotonic() + _PATIENCE

    def begin(label: str, steps: int) -> Callable[[], None]:
        done = 0

        def step() -> None:
            nonlocal done, due
            done += 1
            if time.monotonic() > due:
                due = time.monotonic() + _REDRAW
                line = f"[{'#' * (_BAR * done // steps):-<{_BAR}}] {100 * done // steps:3}%  {printable(label)}"
                click.echo(f"\r{line[:width]:<{width}}", nl=False, err=True)

        return step

    try:
        yield begin
    finally:
        click.echo(f"\r{'':<{width}}\r", nl=False, err=True)
