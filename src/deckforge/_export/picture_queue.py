"""Encodes a PDF's pictures on other threads while its pages are drawn."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Self

from .._model.processes import usable_cores
from .objects import PdfObjects, Reference, Value

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

# These bound the memory in use. They alone say when a picture is written, so the file is the same on any machine.
_MOST_WAITING = 8
_MOST_PIXELS = 30_000_000
_MOST_THREADS = 4


class Encoded(NamedTuple):
    """An image object."""

    entries: dict[str, Value]
    data: bytes
    mask: "Encoded | None" = None


class _Waiting(NamedTuple):
    reference: Reference
    pixels: int
    encoded: "Future[Encoded]"


class PictureQueue:
    """Pictures are added inside `with`. At its end all are written, and no thread is left."""

    def __init__(self, objects: PdfObjects) -> None:
        self._objects = objects
        self._threads: ThreadPoolExecutor | None = None
        self._waiting: deque[_Waiting] = deque()

    def add(self, encode: Callable[[], Encoded], pixels: int) -> Reference:
        from concurrent.futures import ThreadPoolExecutor

        while self._waiting and not self._has_room_for(pixels):
            self._write_next()
        self._threads = self._threads or ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS))
        self._waiting.append(_Waiting(self._objects.reserve(), pixels, self._threads.submit(encode)))
        return self._waiting[-1].reference

    def _has_room_for(self, pixels: int) -> bool:
        return len(self._waiting) < _MOST_WAITING and pixels + sum(one.pixels for one in self._waiting) <= _MOST_PIXELS

    def _write_next(self) -> None:
        reference, _, encoded = self._waiting.popleft()
        write_image(self._objects, encoded.result(), reference)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        try:
            while self._waiting and not error:
                self._write_next()
        finally:
            self._waiting.clear()
            if self._threads:
                self._threads.shutdown(cancel_futures=True)
                self._threads = None


def write_image(objects: PdfObjects, image: Encoded, reference: Reference | None = None) -> Reference:
    mask = {"SMask": write_image(objects, image.mask)} if image.mask else {}
    return objects.add_stream(image.entries | mask, image.data, reference)
