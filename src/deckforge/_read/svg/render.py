"""Pixels from resvg. It is only ever given text that we wrote, which refers to no other file."""

import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path as FilePath
from typing import TYPE_CHECKING

from ..._model.frame import Bitmap, Frame, Group, Item, Picture, Shape, TextRun
from ..._model.geometry import Matrix, Path
from ..._model.paint import Color, Paint
from ..._model.processes import may_start_processes
from ..bitmap import decode, file_bytes, is_plain, png_bytes
from . import resvg_process
from .faults import too_complex
from .values import color_text

if TYPE_CHECKING:
    from PIL.Image import Image

XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
_LETTERS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
MAX_SECONDS = 120


def render(svg: str) -> "Image":
    """In mode RGBA. For text whose cost is known to be small."""
    import resvg_py

    with _failures_as_faults():
        return from_png(resvg_py.svg_to_bytes(svg, skip_system_fonts=True, dpi=96))


@contextmanager
def _failures_as_faults() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A panic in resvg is no Exception, and its class cannot be imported.
        if isinstance(error, ValueError) or type(error).__name__ == "PanicException":
            raise too_complex("this SVG has too many parts, or too large ones, to be drawn as pixels") from error
        raise


def render_apart(documents: Sequence[str], fonts: Sequence[bytes]) -> "Iterator[Image]":
    """In a process of its own if it may: a filter can take any time and memory, and resvg cannot be interrupted."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="deckforge-") as name:
        folder = FilePath(name)
        for index, text in enumerate(documents):
            (folder / f"{index}.svg").write_bytes(text.encode())
        for index, data in enumerate(fonts):
            (folder / f"{index:04}.ttf").write_bytes(data)
        if may_start_processes.is_set():
            _draw_in_a_process(folder)
        else:
            with _failures_as_faults():
                resvg_process.draw_all(folder)
        files = [(folder / f"{index}.png").read_bytes() for index in range(len(documents))]
    return map(from_png, files)


def _draw_in_a_process(folder: FilePath) -> None:
    import subprocess

    command = [sys.executable, "-P", resvg_process.__file__, str(folder)]
    try:
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise too_complex(f"this SVG's effects take more than {MAX_SECONDS} seconds to draw") from error
    except subprocess.CalledProcessError as error:
        raise too_complex("this SVG's effects cannot be drawn: they are too large, or refer to each other") from error


def from_png(data: bytes) -> "Image":
    from PIL.PngImagePlugin import PngImageFile

    return PngImageFile(BytesIO(data)).convert("RGBA")


def pixel_size(width: float, height: float, longest: int) -> tuple[int, int]:
    factor = longest / max(width, height)
    return max(round(width * factor), 1), max(round(height * factor), 1)


def render_frame(frame: Frame, longest: int, outline_of: Callable[[TextRun], Path] = lambda _: ()) -> "Image":
    writer = _Writer(outline_of)
    body = writer.items(frame)
    width, height = pixel_size(*frame.size, longest)
    view = f'viewBox="0 0 {frame.width} {frame.height}" preserveAspectRatio="none"'
    defs = "".join(writer.definitions)
    return render(f'<svg {XMLNS} width="{width}" height="{height}" {view}><defs>{defs}</defs>{body}</svg>')


def data_address(bitmap: Bitmap) -> str:
    """Upright and in sRGB, as resvg reads neither EXIF nor colour profiles."""
    data = file_bytes(bitmap)
    if data.startswith(b"\xff\xd8") and is_plain(data, bitmap.path):
        return "data:image/jpeg;base64," + b64encode(data).decode()
    return "data:image/png;base64," + b64encode(png_bytes(decode(bitmap))).decode()


def matrix_text(matrix: Matrix) -> str:
    return f"matrix({' '.join(map(str, matrix))})"


class _Writer:
    """Writes a frame as SVG."""

    def __init__(self, outline_of: Callable[[TextRun], Path]) -> None:
        self.definitions: list[str] = []
        self._outline_of = outline_of
        self._shared: dict[Frame, str] = {}

    def items(self, frame: Frame) -> str:
        if not frame.shared:
            return "".join(map(self._item, frame.items))
        if frame not in self._shared:
            self._shared[frame] = self._define("g", "", "".join(map(self._item, frame.items)))
        return f'<use href="{self._shared[frame]}"/>'

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self.definitions)}"
        self.definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"#{name}"

    def _item(self, item: Item) -> str:
        if isinstance(item, Group):
            keys = f'transform="{matrix_text(item.transform)}" opacity="{item.opacity}"'
            if item.clip:
                area = f'<path d="{_outline(item.clip)}" clip-rule="{_rule(item.clip_even_odd)}"/>'
                keys += f' clip-path="url({self._define("clipPath", "", area)})"'
            return f"<g {keys}>{self.items(item.frame)}</g>"
        if isinstance(item, Picture):
            x, y, width, height = item.rect
            place = f'x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
            return f'<image {place} href="{data_address(item.bitmap)}"/>'
        if isinstance(item, TextRun):
            item = Shape(self._outline_of(item), item.color)
        if not isinstance(item, Shape):
            return ""
        keys = f'fill="{self._paint(item.fill)}" fill-rule="{_rule(item.even_odd)}"'
        if pen := item.stroke:
            keys += (
                f' stroke="{self._paint(pen.paint)}" stroke-width="{pen.width}" stroke-linecap="{pen.cap}"'
                f' stroke-linejoin="{pen.join}" stroke-miterlimit="{pen.miter_limit}"'
                f' stroke-dasharray="{" ".join(map(str, pen.dash)) or "none"}" stroke-dashoffset="{pen.dash_offset}"'
            )
        return f'<path d="{_outline(item.path)}" {keys}/>'

    def _paint(self, paint: Paint | None) -> str:
        if paint is None or isinstance(paint, Color):
            return color_text(paint) if paint else "none"
        is_linear = len(paint.coordinates) == 4
        names = ("x1", "y1", "x2", "y2") if is_linear else ("fx", "fy", "fr", "cx", "cy", "r")
        keys = " ".join(f'{name}="{value}"' for name, value in zip(names, paint.coordinates, strict=True))
        keys += f' gradientUnits="userSpaceOnUse" gradientTransform="{matrix_text(paint.transform)}"'
        stops = "".join(f'<stop offset="{offset}" stop-color="{color_text(color)}"/>' for offset, color in paint.stops)
        return f"url({self._define('linearGradient' if is_linear else 'radialGradient', keys, stops)})"


def _outline(path: Path) -> str:
    return "".join(_LETTERS[operator] + " ".join(f"{value:.7g}" for value in at) for operator, at in path)


def _rule(even_odd: bool) -> str:
    return "evenodd" if even_odd else "nonzero"
