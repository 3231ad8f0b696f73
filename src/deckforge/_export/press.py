"""A Document as a PDF for a press: in CMYK, with the printing condition named, and as PDF/X-1a:2003 if asked."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from .._model.document import Document
from .._model.frame import Frame, Group, Shape
from .._model.geometry import Rect
from .._model.paint import Color
from .black import BlackPlate
from .cmyk import PressInks
from .objects import String, Value
from .pdf import PdfWriter
from .profile import Profile
from .syntax import encodable


class Press(NamedTuple):
    profile: Profile
    # The most that the four inks may add up to, in per cent.
    max_ink: float = 400
    pdf_x: bool = False
    # The printing condition's name in the ICC's registry. Without one, the profile itself is embedded.
    condition: str | None = None


def write_press_pdf(
    document: Document, press: Press, credit: str = "", on_page: Callable[[], None] | None = None
) -> bytes:
    """For PDF/X, the document's transparency must be flattened already."""
    plate = BlackPlate()
    marked = {frame: plate.marked(frame) for frame in dict.fromkeys(sheet.frame for sheet in document.sheets)}
    sheets = [sheet._replace(frame=marked[sheet.frame]) for sheet in document.sheets]
    inks = PressInks(press.profile, press.max_ink)
    inks.prepare(_shape_colors(marked.values(), set()))
    # PDF/X-1a must say 1.4. All that is newer in it is the text that a viewer copies, which a press ignores.
    writer = _PressWriter(document._replace(sheets=sheets, bookmarks=()), inks, (1, 4) if press.pdf_x else (1, 7))
    intent: dict[str, Value] = {"Type": "/OutputIntent", "S": "/GTS_PDFX"}
    intent["OutputConditionIdentifier"] = String(encodable(press.condition or "Custom"))
    intent["Info"] = String(encodable(press.condition or press.profile.description))
    if press.condition:
        intent["RegistryName"] = String("http://www.color.org")
    else:
        intent["DestOutputProfile"] = writer.objects.add_stream({"N": 4}, press.profile.data)
        if press.profile.version > 2:
            writer.objects.need_version((1, 7))
    writer.objects.add_to_catalog("OutputIntents", [intent])
    writer.canvas.setSubject(encodable(credit))
    if press.pdf_x:
        writer.objects.add_to_info("GTS_PDFXVersion", String("PDF/X-1a:2003"))
    data = writer.write(on_page)
    if press.pdf_x and writer.resources.has_transparency:
        raise ValueError("transparency reached a PDF/X file")
    return data


def _shape_colors(frames: Iterable[Frame], seen: set[Frame]) -> Iterator[Color]:
    for frame in frames:
        if frame not in seen and not frame.pixels:
            seen.add(frame)
            shapes = [item for item in frame.items if isinstance(item, Shape)]
            paints = (paint for shape in shapes for paint in (shape.fill, shape.stroke and shape.stroke.paint))
            yield from (paint for paint in paints if type(paint) is Color)
            yield from _shape_colors((item.frame for item in frame.items if isinstance(item, Group)), seen)


class _PressWriter(PdfWriter):
    """PDF/X bans links, and the print dialogue's presets are newer than PDF 1.4."""

    def _link(self, rect: Rect, target: str, anchors: Collection[str]) -> None:
        return None

    def _preferences(self) -> dict[str, str]:
        return {"Direction": "R2L" if self._document.rtl else "L2R"}
