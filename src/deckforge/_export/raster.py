"""Frames to pixels. They go through the same PDF as every other output, so the two cannot differ."""

import ctypes
import weakref
from collections.abc import Mapping, Sequence
from threading import Lock, RLock
from typing import Self, TypeAlias

import pypdfium2
from PIL import Image, ImageChops

from .._model.document import Document, Sheet
from .._model.frame import Bitmap, Frame
from .._model.units import INCH, Size
from .fine_marks import FineMarks
from .images import encode_pixels, encode_premultiplied
from .inks import Inks
from .pdf import PdfWriter
from .picture_queue import Encoded

Pixels: TypeAlias = tuple[int, int]
# PDFium may serve only one thread at a time, even for different documents.
_PDFIUM = RLock()
# In levels of 255: the same drawing, written in another way, may round differently.
_ROUNDING = 3


def pixels_of(size: Size, dpi: float) -> Pixels:
    return max(round(size.width * dpi / INCH), 1), max(round(size.height * dpi / INCH), 1)


def rasterise(frame: Frame, dpi: float) -> Image.Image:
    """The frame on white, in RGB, without what reaches outside it. Any thread may call this."""
    return render(frame, pixels_of(frame.size, dpi))


def render(frame: Frame, pixels: Pixels) -> Image.Image:
    with Pages([frame]) as pages:
        return pages.render(0, pixels)


def look_alike(one: bytes, other: bytes) -> bool:
    """Whether two PDF files show the same pages."""

    def shown(page: pypdfium2.PdfPage) -> Image.Image:
        picture: Image.Image = page.render().to_pil().convert("RGB")
        return picture

    with _PDFIUM, pypdfium2.PdfDocument(one) as first, pypdfium2.PdfDocument(other) as second:
        return len(first) == len(second) and all(
            old.size == new.size
            and not ImageChops.difference(old, new).point(lambda level: level > _ROUNDING).getbbox()
            for old, new in zip(map(shown, first), map(shown, second), strict=True)
        )


class Pages:
    """Several frames made ready together, so that their fonts and pictures are prepared once."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self._frames = frames
        # By the width of a pixel in points, on which it depends how fine marks are written.
        self._documents: dict[float, pypdfium2.PdfDocument] = {}
        self._writing = Lock()
        # Left to the garbage collector, the documents would be closed without the lock.
        self.close = weakref.finalize(self, _close, self._documents)

    def render(self, index: int, pixels: Pixels) -> Image.Image:
        return Image.frombytes("RGB", pixels, self.samples(index, pixels))

    def samples(self, index: int, pixels: Pixels) -> memoryview:
        """Three bytes a pixel, row after row."""
        raw = pypdfium2.raw
        document = self._document(float(f"{self._frames[index].width / pixels[0]:.2g}"))
        # PDFium would paint it white a pixel at a time.
        paper = bytearray(b"\xff") * (3 * pixels[0] * pixels[1])
        buffer = (ctypes.c_ubyte * len(paper)).from_buffer(paper)
        with _PDFIUM:
            page = document[index]
            bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR, rev_byteorder=True, buffer=buffer)
            # The page's own render() rounds sizes up, and a shop refuses an image one pixel too large.
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            bitmap.close()
            page.close()
        return memoryview(paper)

    def _document(self, pixel: float) -> pypdfium2.PdfDocument:
        with self._writing:
            if pixel not in self._documents:
                marks = FineMarks()
                # The margin allows for the rounding of the pixel's width.
                sheets = [Sheet(marks.restated(frame, pixel * 1.06)) for frame in self._frames]
                data = PdfWriter(Document("", "und", sheets), _PixelInks()).write()
                with _PDFIUM:
                    self._documents[pixel] = pypdfium2.PdfDocument(data)
            return self._documents[pixel]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _PixelInks(Inks):
    def encode(self, bitmap: Bitmap) -> Encoded:
        # PDFium scales colour and alpha apart, which bleaches fine lines on a clear ground.
        return encode_premultiplied(bitmap) if bitmap.has_alpha else super().encode(bitmap)

    def encode_flattened(self, frame: Frame, pixels: Pixels) -> Encoded:
        return encode_pixels(render(frame, pixels))


def _close(documents: Mapping[float, pypdfium2.PdfDocument]) -> None:
    with _PDFIUM:
        for document in documents.values():
            document.close()
