"""Redraws faces for a playtest: text turns dark, and all else turns pale or into outlines.

Nothing is left dark enough to hide text, so the text needs no knowledge of what lies behind it.
"""

from functools import lru_cache

from .._model.document import Book
from .._model.frame import Bitmap, Frame, Group, Item, Picture, Shape, TextRun
from .._model.geometry import Rect, bounds_of, rectangle
from .._model.paint import BLACK, WHITE, Color, Gradient, Paint, Stroke
from .._model.units import MM
from .._text.draw import with_letters_as_text
from .typeset import Typeset

# Relative luminance, as WCAG has it. Any text on any fill has a contrast above 4.5.
_TEXT = 0.06
_FILL = 0.62
_LINE = 0.3
_ORNAMENT = 0.85
# Up to this size a shape or picture is taken for a symbol, whose colour may matter in play.
_SYMBOL = 9 * MM
_OUTLINE, _WIDEST_LINE = 0.5, 0.9
_PICTURE_OPACITY, _SYMBOL_OPACITY = 0.15, 0.3
# A picture's outline is two pixels wide, and is traced at no more than so many points.
_PIXELS_A_POINT, _MOST_TRACED = 4, 600


def in_low_ink(typeset: Typeset) -> Typeset:
    face = LowInk().face
    cards = [card._replace(front=face(card.front), back=card.back and face(card.back)) for card in typeset.cards]

    def redrawn(_: str, book: Book) -> Book:
        return book._replace(pages=[face(page) for page in book.pages], filler=face(book.filler))

    if carton := typeset.carton:
        carton = carton._replace(panels={name: face(panel) for name, panel in carton.panels.items()})
    return typeset.with_books(redrawn)._replace(cards=cards, carton=carton)


class LowInk:
    """Remembers shared frames, so that they stay shared."""

    def __init__(self) -> None:
        self._faces: dict[Frame, Frame] = {}
        self._parts: dict[tuple[Frame, float], Frame] = {}

    def face(self, frame: Frame) -> Frame:
        if frame not in self._faces:
            self._faces[frame] = self._frame(frame, 1, frame.rect, False)
        return self._faces[frame]

    def _frame(self, frame: Frame, zoom: float, within: Rect, is_underlay: bool) -> Frame:
        key = frame, round(zoom, 4)
        if key in self._parts:
            return self._parts[key]
        items = [self._item(item, zoom, within, is_underlay) for item in with_letters_as_text(frame.items)]
        redrawn = Frame(frame.width, frame.height, items, frame.shared)
        if frame.shared:
            self._parts[key] = redrawn
        return redrawn

    def _item(self, item: Item, zoom: float, within: Rect, is_underlay: bool) -> Item:
        if isinstance(item, Group):
            role = item.tag and item.tag.role
            if role in ("fault", "blank", "barcode"):
                return item
            if role == "pattern":
                return item._replace(frame=Frame(*item.frame.size, ()))
            within = within if item.is_only_a_tag else item.frame.rect
            frame = self._frame(
                item.frame, zoom * (item.transform.zoom or 1), within, is_underlay or role == "underlay"
            )
            return item._replace(frame=frame)
        if isinstance(item, Shape):
            return _shape(item, within, zoom)
        if isinstance(item, Picture):
            return _picture(item, zoom)
        if isinstance(item, TextRun) and item.color:
            # Dark, it would hide the text that lies on it.
            if is_underlay:
                return item._replace(color=_lightened(_darkened(item.color, _LINE), _ORNAMENT))
            return item._replace(color=_darkened(item.color, _TEXT)._replace(alpha=float(item.color.alpha > 0)))
        return item


def _shape(shape: Shape, within: Rect, zoom: float) -> Shape:
    stroke = shape.stroke
    if not shape.path:
        return shape
    if stroke:
        stroke = stroke._replace(paint=_line_color(stroke.paint), width=min(stroke.width, _WIDEST_LINE / zoom))
    if shape.fill is None:
        return shape._replace(stroke=stroke)
    color, bounds = _flat(shape.fill), bounds_of(shape.path)
    is_background = bounds.contains(within.grown(1)) and len(shape.path) <= 5
    if stroke is None and color.alpha > 0.5 and not is_background:
        stroke = Stroke(_line_color(color), _OUTLINE / zoom, join="round")
    is_symbol = max(bounds.width, bounds.height) * zoom <= _SYMBOL
    # White, not nothing: the shape may be there to hide something.
    fill = _lightened(color, _FILL) if is_symbol else WHITE._replace(alpha=color.alpha)
    return shape._replace(fill=fill, stroke=stroke)


def _picture(picture: Picture, zoom: float) -> Group:
    rect, bitmap = picture.rect, picture.bitmap
    is_symbol = max(rect.width, rect.height) * zoom <= _SYMBOL
    faded = Group(Frame(rect.right, rect.bottom, [picture]), opacity=_SYMBOL_OPACITY if is_symbol else _PICTURE_OPACITY)
    if not bitmap.has_alpha:
        return Group(Frame(rect.right, rect.bottom, [Shape(rectangle(rect), WHITE), faded]))
    # A white picture was drawn for a dark background. Like a shape, it gets an outline.
    outline = _outline_if_white(bitmap, round(min(max(rect.width, rect.height) * zoom, _MOST_TRACED)))
    return Group(Frame(rect.right, rect.bottom, [faded, *([Picture(outline, rect)] if outline else [])]))


@lru_cache(maxsize=256)
def _outline_if_white(bitmap: Bitmap, points: int) -> Bitmap | None:
    """`points` is its longer side, as printed."""
    from PIL import Image, ImageChops, ImageFilter, ImageOps
    from PIL.ImageStat import Stat

    from .._read.bitmap import decode, made_bitmap

    image = decode(bitmap)
    image.thumbnail((longest := max(points, 8) * _PIXELS_A_POINT, longest))
    alpha = image.getchannel("A")
    seen = Stat(image.convert("L"), alpha.point(lambda level: 255 * (level > 127)))
    if not seen.count[0] or seen.mean[0] <= 225:
        return None
    inside = ImageOps.crop(ImageOps.expand(alpha, 2).filter(ImageFilter.MinFilter(5)), 2)
    outline = Image.new("L", image.size, round(255 * _line_color(WHITE).red)).convert("RGBA")
    outline.putalpha(ImageChops.subtract(alpha, inside))
    return made_bitmap(outline, bitmap.path, bitmap.digest, "outline", points)


def _flat(paint: Paint) -> Color:
    if isinstance(paint, Gradient):
        colors = [color for _, color in paint.stops]
        return Color(*(sum(channel) / len(colors) for channel in zip(*colors, strict=True)))
    return paint


def _line_color(paint: Paint) -> Color:
    return _lightened(_darkened(_flat(paint), _LINE + 0.1), _LINE)


@lru_cache(maxsize=1024)
def _darkened(color: Color, most: float) -> Color:
    """Keeps the hue, which may tell suits apart. White and its like turn black when they are text."""
    if most == _TEXT and min(color[:3]) > 0.75:
        return BLACK._replace(alpha=color.alpha)
    while color.luminance > most:
        color = Color(0.95 * color.red, 0.95 * color.green, 0.95 * color.blue, color.alpha)
    return color


@lru_cache(maxsize=1024)
def _lightened(color: Color, least: float) -> Color:
    # Yellow is light at full strength, but takes as much ink as any colour.
    while color.luminance < least or min(color[:3]) < least:
        color = color.tint(0.95)
    return color
