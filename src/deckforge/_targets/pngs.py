"""Frames as a target's PNG files."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial

from .._export.png import PngRequest, batches, write_pngs
from .._model.artifact import Artifact
from .._model.diagnostic import Fault
from .order import Order

_MOST_PIXELS = 100_000_000


def png_files(requests: Mapping[str, PngRequest], order: Order) -> list[Artifact]:
    """The requests are by path."""
    for path, request in requests.items():
        width, height = request.pixels
        if width * height > _MOST_PIXELS:
            message = f"{path} would be {width} x {height} pixels, more than {_MOST_PIXELS // 10**6} megapixels"
            raise Fault("limit", message, "choose a lower dpi")
    paths, wanted = list(requests), list(requests.values())
    progress = cache(lambda: order.progress(f"{order.name}: {order.target.name}", len(wanted)))
    counted = 0

    @lru_cache(maxsize=1)
    def made(batch: range) -> list[bytes]:
        nonlocal counted
        step, files = progress(), write_pngs([wanted[index] for index in batch])
        # With those that another core has made meanwhile.
        for _ in range(counted, batch.stop):
            step()
        counted = max(counted, batch.stop)
        return files

    def render(batch: range, index: int) -> bytes:
        return made(batch)[index - batch.start]

    return [
        Artifact(paths[index], partial(render, batch, index), batch=batch)
        for batch in batches(wanted)
        for index in batch
    ]
