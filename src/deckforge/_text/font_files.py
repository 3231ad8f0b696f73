"""Opens font files, each once."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from .._model.diagnostic import Fault
from .._read.files import read_bytes
from .faces import Face, describe, is_cut_short
from .font import Font
from .shipped import FOLDER

_MAX_FONT_BYTES = 200_000_000


def read_faces(path: Path) -> list[Face]:
    """The fonts in one of a game's files."""
    blob = _blob(path, _stamp(path))
    faces = [describe(hb.Face(blob, index), path, index) for index in range(hb.Face(blob).count)]
    if not faces:
        hint = "fetch the font again, as a TTF, OTF, TTC, WOFF or WOFF2 file"
        raise Fault("bad-font", f"{path.name} is not a font that can be read", hint)
    for face in faces:
        try:
            # HarfBuzz shapes with a font whose tables are broken, and objects only when it is embedded.
            Font(hb.Face(blob, face.number)).subset([0])
        except (Fault, RuntimeError) as error:
            raise Fault("bad-font", f"{path.name} is damaged: it cannot be embedded", "fetch the font again") from error
    return faces


def open_font(face: Face, weight: float, italic: bool) -> Font:
    """As near to that style as the face can go."""
    weight_there = min(max(weight, face.weights[0]), face.weights[1])
    italic_there = italic if italic in face.slants else face.slants[0]
    return _instance(face.path, _stamp(face.path), face.number, weight_there, italic_there)


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=128)
def _blob(path: Path, stamp: tuple[int, int]) -> Any:
    """The stamp is in the key so that a long-running preview notices a replaced file."""
    data = read_bytes(path, _MAX_FONT_BYTES)
    if data.startswith((b"wOFF", b"wOF2")):
        from .web_fonts import unpacked

        data = unpacked(data, path.name)
    if data.startswith((b"\0\1\0\0", b"OTTO", b"true", b"ttcf")) and is_cut_short(data):
        raise Fault("bad-font", f"{path.name} is damaged: its end is missing", "fetch the font again")
    return hb.Blob(data)


@lru_cache(maxsize=256)
def _instance(path: Path, stamp: tuple[int, int], index: int, weight: float, italic: bool) -> Font:
    face = hb.Face(_blob(path, stamp), index)
    axes = {}
    for axis in face.axis_infos:
        if axis.tag == "wght":
            axes["wght"] = weight
        elif axis.tag == "ital":
            axes["ital"] = float(italic)
        elif axis.tag == "slnt" and italic:
            axes["slnt"] = axis.min_value
    return Font(face, axes, path.parent == FOLDER, partial(_instance, path, stamp, index, weight, italic))
