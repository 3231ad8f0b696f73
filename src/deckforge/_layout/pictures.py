"""The pictures that Markdown names: where their files are, and how large they print."""

import re
from collections.abc import Callable

from .._model.diagnostic import Fault, faults_at, quote
from .._model.patterns import late_pattern
from .._model.source import Text, display_path
from .._model.units import INCH, parse_length
from .._read.markdown.tree import PictureSize
from .._read.schema import parse_number
from .art import Artwork
from .context import Context

# Not the printer's own limit, or each way of printing would give other pages.
_SHARP_DPI = 150
# A web page's pixel.
_PIXEL = INCH / 96
_PIXELS = late_pattern(r"(\d{1,6}(?:\.\d+)?) ?(?:px)?")
_EMS = re.compile(r"(\d{1,6}(?:\.\d+)?|\.\d+) ?r?em")
_WEB = re.compile(r"(?:https?:)?//", re.IGNORECASE)
_DEEPEST = 6
_LARGEST = 14400


def find_picture(path: str, load: Callable[[str], Artwork], context: Context) -> Artwork:
    """Rules come from a repository or a website whose folders the game lacks, so ../img/x.png may be art/x.png."""
    art = display_path(context.edition.game.folder / "art")
    if path.startswith("data:"):
        raise Fault("unknown-picture", "this picture is written out within the text", f"save it as a file in {art}")
    try:
        return load(path)
    except Fault as fault:
        if fault.code not in ("unknown-picture", "outside-project") or fault.span:
            raise
        first = fault
    address = re.sub(r"\?.*|#gh-.*", "", path) if _WEB.match(path) or "." in path else path
    parts = [part for part in re.split(r"[/\\]", address) if part.strip(".")][-_DEEPEST:]
    for start in range(len(parts)):
        try:
            return load("/".join(parts[start:]))
        except Fault as fault:
            if fault.code not in ("unknown-picture", "outside-project") or fault.span:
                raise
            hint = fault.hint
    if not parts:
        raise first
    if _WEB.match(path):
        message = f"{quote(path)} is on the web, and a build downloads nothing"
        raise Fault("outside-project", message, f"save the picture, and {hint}" if hint.startswith("put") else hint)
    raise Fault(first.code, first.message, hint) if first.code == "unknown-picture" else first


def picture_scale(artwork: Artwork, size: PictureSize, room: float | None, em: float) -> float:
    """`room` is the width of the text, which a card's does not know."""
    frame = artwork.frame
    # A percentage of the height means nothing on a web page either.
    height = None if size.height and size.height.endswith("%") else size.height
    wanted = [
        picture_length(written, room, em) / whole
        for written, whole in ((size.width, frame.width), (height, frame.height))
        if written is not None
    ]
    # Left to itself, a bitmap is as large as it can be and still print sharp.
    factor = (
        min(wanted) if wanted else (frame.width * INCH / _SHARP_DPI if artwork.bitmap else frame.width) / frame.width
    )
    return factor if room is None else min(factor, room / frame.width)


def picture_length(written: Text, room: float | None, em: float) -> float:
    with faults_at(written.span):
        if found := _PIXELS.fullmatch(written):
            points = float(found[1]) * _PIXEL
        elif found := _EMS.fullmatch(written):
            points = float(found[1]) * em
        elif not written.endswith("%"):
            points = parse_length(written)
        elif room is None:
            raise Fault("bad-value", "a picture within a card's text has no percentage", "write a length, such as 8mm")
        else:
            points = parse_number(written[:-1]) / 100 * room
        if not 1 <= points <= _LARGEST:
            raise Fault("bad-value", f"{quote(written)} is out of range", f"write a value from 1pt to {_LARGEST}pt")
        return points
