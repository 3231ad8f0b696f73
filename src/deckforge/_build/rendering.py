"""Renders an edition's files, on several cores if that pays."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

from .._model.artifact import Artifact
from .._model.forks import done_elsewhere

T = TypeVar("T")
# With fewer, drawing or hashing them is over before another core could help.
MANY_CARDS, _MANY_PICTURES = 200, 32


def render_all(files: Sequence[Artifact], use: Callable[[Artifact, bytes], T]) -> list[T]:
    """Each file is used in its turn, and only a few are in memory at once."""
    batches = [list(alike) for _, alike in groupby(files, lambda file: file.path if file.batch is None else file.batch)]
    is_long = sum(len(file.cards) >= MANY_CARDS for file in files) > 1
    is_long |= sum(file.batch is not None for file in files) >= _MANY_PICTURES
    used: list[T] = []
    with done_elsewhere(_render, batches, is_long=is_long) as results:
        for batch, result in zip(batches, results, strict=True):
            used += map(use, batch, result or _render(batch))
    return used


def _render(batch: Sequence[Artifact]) -> list[bytes]:
    return [file.render() for file in batch]
