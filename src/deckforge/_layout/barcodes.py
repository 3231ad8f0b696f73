"""QR codes and EAN-13 barcodes. ReportLab encodes them. Their frames are in modules: the width of the thinnest mark."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from .._model.diagnostic import Fault, Report, quote
from .._model.frame import Frame, Item, Shape
from .._model.geometry import Rect, bounds_of, rectangle
from .._model.paint import BLACK, WHITE, Color
from .._model.units import MM, Size
from .._model.walk import tags_in, walk
from .._text.block import TextBlock
from .._text.library import FontLibrary
from .._text.style import CODE_FONT, Piece, TextStyle

MAX_QR_BYTES = 1000
_QR_QUIET = 4
# GS1's sizes, in modules, with the quiet zones and the digits. It allows modules of 0.264 to 0.66 mm.
_EAN_LEFT, _EAN_BARS, _EAN_RIGHT = 11, 95, 7
_EAN_TOP, _EAN_HEIGHT, _EAN_GUARD, _EAN_DIGITS = 3, 69, 5, 13
_GUARDS = (0, 2, 46, 48, 92, 94)
# For each kind: its name, and its least, usual and greatest module.
_KINDS = {"qr": ("QR code", 0.3 * MM, 0.7 * MM, 1e9), "ean": ("barcode", 0.264 * MM, 0.33 * MM, 0.66 * MM)}
# The share of light that the ground must reflect more than the marks do.
_LEAST_CONTRAST = 0.5


class Barcode(NamedTuple):
    kind: str
    text: str
    # With its quiet zone.
    size: Size
    marks: Sequence[Rect]

    @property
    def name(self) -> str:
        return _KINDS[self.kind][0]

    @property
    def usual_width(self) -> float:
        return self.size.width * _KINDS[self.kind][2]

    def frame(self, fonts: FontLibrary, ink: Color = BLACK, ground: Color = WHITE) -> Frame:
        # One path, so that no viewer shows seams between the rows.
        marks = Shape(tuple(segment for mark in self.marks for segment in rectangle(mark)), ink)
        digits = _digits(self.text, ink, fonts) if self.kind == "ean" else ()
        return Frame(*self.size, [Shape(rectangle(Rect(0, 0, *self.size)), ground), marks, *digits])

    def check_size(self, module: float) -> None:
        """`module` is as it is printed."""
        name, least, _, most = _KINDS[self.kind]
        if not least - 1e-3 <= module <= most + 1e-3:
            is_small = module < least
            width, height = (side * (least if is_small else most) / MM for side in self.size)
            message = (
                f"this {name} is {module * self.size.width / MM:.1f} mm wide, too {'small' if is_small else 'large'}"
            )
            hint = f"give it at most {width - 0.05:.1f} by {height - 0.05:.1f} mm"
            if is_small:
                hint = f"give it at least {width + 0.05:.1f} by {height + 0.05:.1f} mm"
                hint += ", or shorten its text" * (self.kind == "qr")
            raise Fault("unscannable", f"{message} to scan", hint)

    def check_colors(self, ink: Color, ground: Color) -> None:
        if min(ink.alpha, ground.alpha) < 1:
            raise Fault("unscannable", f"things would show through this {self.name}", "give it solid colours")
        if ground.luminance - ink.luminance < _LEAST_CONTRAST:
            hint = "give it a dark color on a light background, or remove both for black on white"
            raise Fault("unscannable", f"this {self.name} has too little contrast to scan", hint)
        if self.kind == "ean" and _in_red_light(ground) - _in_red_light(ink) < _LEAST_CONTRAST:
            hint = "use black, dark blue or dark green bars, on white, yellow or orange"
            raise Fault("unscannable", "a till scans with red light, in which these bars do not show", hint)


def warn_of_shrunken_codes(sheets: Iterable[Frame], paper: str, report: Report) -> None:
    """In a booklet. No till reads one that was printed at home, and a card that a book shows is only a picture."""
    for sheet in sheets:
        has_codes = any(tags[-1].role == "barcode" for tags in tags_in(sheet))
        for visit in walk(sheet) if has_codes else ():
            tag = visit.tags[-1] if visit.tags else None
            if tag and tag.role == "barcode" and isinstance(visit.item, Shape) and not visit.is_in("card"):
                _, _, width, height = bounds_of(visit.item.path)
                span, least = tag.source or tag.element, _KINDS["qr"][1]
                if span and width == height and (module := visit.transform.zoom) < least - 1e-3:
                    message = f"the booklet shrinks to fit {paper}, and this QR code is then too small to scan"
                    hint = f"make it {math.ceil(100 * least / module - 100)}% larger"
                    report.warning("unscannable", message, span, hint)


def _in_red_light(color: Color) -> float:
    return Color(color.red, color.red, color.red).luminance


@lru_cache(maxsize=64)
def encode(kind: str, text: str) -> Barcode:
    return _qr(text) if kind == "qr" else _ean(text)


def _qr(text: str) -> Barcode:
    from reportlab.graphics.barcode import qrencoder

    if len(text.encode()) > MAX_QR_BYTES:
        raise Fault("limit", f"a QR code holds {MAX_QR_BYTES:,} bytes at most", "shorten its text")
    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    # Left to choose, it would write Greek or Russian as Shift JIS.
    code.addData(text if text.isascii() and text.isprintable() else qrencoder.QR8bitByte(text))
    code.make()
    marks = []
    for y, row in enumerate(code.modules, _QR_QUIET):
        x = _QR_QUIET
        for is_dark, run in groupby(row, bool):
            length = len(list(run))
            marks += [Rect(x, y, length, 1)] * is_dark
            x += length
    side = code.getModuleCount() + 2 * _QR_QUIET
    return Barcode("qr", text, Size(side, side), marks)


def _ean(text: str) -> Barcode:
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    digits = re.sub(r"[\s‐–-]", "", text)
    if not re.fullmatch("[0-9]{12,13}", digits):
        hint = "write the 13 digits that you were given; in a spreadsheet, format the cell as text"
        raise Fault("bad-barcode", f"{quote(text)} is not an EAN-13, which has 13 digits", hint)
    check = -sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits[:12])) % 10
    if len(digits) == 12:
        hint = f"if it is a UPC, put 0 before it; if it only lacks its check digit, put {check} after it"
        raise Fault("bad-barcode", f"{quote(text)} has 12 digits, and an EAN-13 has 13", hint)
    if int(digits[12]) != check:
        message = f"{quote(text)} has a wrong digit: after the first 12, the check digit would be {check}"
        raise Fault("bad-barcode", message, "compare it with the number that you were given")
    drawn = Ean13BarcodeWidget(digits[:12], barWidth=1, barHeight=1, quiet=0, humanReadable=0).draw().contents
    bars = [(round(bar.x), round(bar.width)) for bar in drawn if bar.fillColor]
    starts = [(x - bars[0][0], width) for x, width in bars]
    marks = [Rect(_EAN_LEFT + x, _EAN_TOP, width, _EAN_HEIGHT + _EAN_GUARD * (x in _GUARDS)) for x, width in starts]
    size = Size(_EAN_LEFT + _EAN_BARS + _EAN_RIGHT, _EAN_TOP + _EAN_HEIGHT + _EAN_DIGITS)
    return Barcode("ean", digits, size, marks)


def _digits(number: str, ink: Color, fonts: FontLibrary) -> Iterator[Item]:
    """The first stands before the bars, and the others under theirs."""
    style = TextStyle(font=CODE_FONT, size=10.5, color=ink, align="center", line_height=1, letter_spacing=0.05)
    for digits, left, width in (number[0], 2, 8), (number[1:7], _EAN_LEFT + 3, 43), (number[7:], _EAN_LEFT + 49, 43):
        block = TextBlock([Piece(digits)], style, fonts)
        yield from block.draw(block.set(width), style.size, left, _EAN_TOP + _EAN_HEIGHT - 0.3, width)
