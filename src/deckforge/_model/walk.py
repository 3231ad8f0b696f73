"""Goes through a finished frame."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .frame import Frame, Group, Item, Tag, TextRun
from .geometry import IDENTITY, Matrix, Path, transformed


class Visit(NamedTuple):
    item: Item
    # From the item's coordinates to the frame's.
    transform: Matrix
    # Those of the groups around it, outermost first. A group's own comes last.
    tags: tuple[Tag, ...]
    # Those of the groups around it: their clips in the frame's coordinates, and their opacities multiplied.
    clips: tuple[Path, ...]
    opacity: float

    def is_in(self, *roles: str) -> bool:
        return any(tag.role in roles for tag in self.tags)


def walk(frame: Frame) -> Iterator[Visit]:
    """Every item from back to front. A group comes just before what it holds."""
    return _walk(frame, IDENTITY, (), (), 1)


def _walk(
    frame: Frame, transform: Matrix, tags: tuple[Tag, ...], clips: tuple[Path, ...], opacity: float
) -> Iterator[Visit]:
    for item in frame.items:
        if not isinstance(item, Group):
            yield Visit(item, transform, tags, clips, opacity)
            continue
        inside, place = (*tags, item.tag) if item.tag else tags, item.transform.then(transform)
        yield Visit(item, transform, inside, clips, opacity)
        own_clips = (*clips, transformed(item.clip, place)) if item.clip else clips
        yield from _walk(item.frame, place, inside, own_clips, opacity * item.opacity)


def tags_in(frame: Frame, around: tuple[Tag, ...] = ()) -> Iterator[tuple[Tag, ...]]:
    """Each tag, last after those around it."""
    for item in frame.items:
        if isinstance(item, Group):
            tags = (*around, item.tag) if item.tag else around
            if item.tag:
                yield tags
            yield from tags_in(item.frame, tags)


def runs_in(frame: Frame) -> Iterator[TextRun]:
    for item in frame.items:
        if isinstance(item, Group):
            yield from runs_in(item.frame)
        elif isinstance(item, TextRun):
            yield item


def untagged(items: Iterable[Item]) -> list[Item]:
    """With each group that only carries a tag replaced by its items."""
    bare = []
    for item in items:
        if type(item) is Group and item.is_only_a_tag:
            bare += untagged(item.frame.items)
        else:
            bare.append(item)
    return bare
