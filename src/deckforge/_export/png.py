"""Frames as PNG files."""

import math
import struct
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageOps
from zlib_ng import zlib_ng

from .._model.frame import Frame, Shape
from .._model.geometry import Path
from .._model.paint import BLACK
from .._model.processes import cores_are_busy, usable_cores
from .images import lossless, png_rows
from .raster import Pages, Pixels, render

# PDFium draws on one thread at a time, and takes about as long as compressing: more threads would only wait.
_THREADS = 2
# These bound the memory in use, however large the deck.
_MOST_IN_A_BATCH, _PIXELS_IN_A_BATCH = 16, 20_000_000
# So few stay in the processor's cache, and need no fresh memory from the system.
_ROWS_AT_ONCE = 128
_INCHES_PER_METRE = 1 / 0.0254


class PngRequest(NamedTuple):
    frame: Frame
    pixels: Pixels
    dpi: float
    credit: str = ""
    # Outside it, the picture is clear.
    outline: Path | None = None


def batches(requests: Sequence[PngRequest]) -> Iterator[range]:
    """The requests that are best made together, as their fonts and pictures are then prepared once."""
    start, pixels = 0, 0
    for end, request in enumerate(requests, 1):
        pixels += math.prod(request.pixels)
        if end - start == _MOST_IN_A_BATCH or pixels > _PIXELS_IN_A_BATCH or end == len(requests):
            yield range(start, end)
            start, pixels = end, 0


def write_pngs(batch: Sequence[PngRequest]) -> list[bytes]:
    with Pages([request.frame for request in batch]) as pages:
        write = partial(_write_png, pages)
        if usable_cores() == 1 or cores_are_busy.is_set():
            return list(map(write, range(len(batch)), batch))
        with ThreadPoolExecutor(_THREADS) as threads:
            return list(threads.map(write, range(len(batch)), batch))


def _write_png(pages: Pages, index: int, request: PngRequest) -> bytes:
    frame, pixels, dpi, credit, outline = request
    if not outline:
        return encode_png(pages.samples(index, pixels), pixels, dpi, credit)
    image = pages.render(index, pixels)
    mask = render(Frame(*frame.size, [Shape(outline, BLACK, even_odd=True)]), pixels)
    image.putalpha(ImageOps.invert(mask.getchannel(0)))
    return encode_png(image.tobytes(), pixels, dpi, credit)


def encode_png(samples: bytes | memoryview, pixels: Pixels, dpi: float, credit: str = "") -> bytes:
    """From RGB samples, three bytes a pixel; or four, with alpha."""
    has_alpha = len(samples) == 4 * pixels[0] * pixels[1]
    per_metre = round(dpi * _INCHES_PER_METRE)
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", *pixels, 8, 6 if has_alpha else 2, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        *([(b"iTXt", b"Copyright\0\0\0\0\0" + credit.encode(errors="replace"))] if credit else []),
        (b"IDAT", _compressed(memoryview(samples), pixels)),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(data, zlib_ng.crc32(kind)))
        for kind, data in chunks
    )


def _compressed(samples: memoryview, pixels: Pixels) -> bytes:
    """A filter pays for a photograph, but only slows flat art."""
    stride = len(samples) // pixels[1]
    probe = b"".join(samples[start : start + stride] for start in range(0, len(samples), 32 * stride))
    if stride == 3 * pixels[0] and len(zlib_ng.compress(probe, 2)) > len(probe) / 5:
        return lossless(Image.frombytes("RGB", pixels, samples))[1]
    # On long runs of one colour zlib-ng takes a third of libdeflate's time, and on a photograph twice as much.
    stream, strip = zlib_ng.compressobj(2), _ROWS_AT_ONCE * stride
    strips = (png_rows(samples[start : start + strip], stride, b"\0") for start in range(0, len(samples), strip))
    return b"".join(map(stream.compress, strips)) + stream.flush()
