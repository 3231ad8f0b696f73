"""Walks an SVG's elements and gives the items that they draw.

Where vectors cannot carry an element, BeyondVectors rises to the nearest element that is drawn just once, where it is
written. That element becomes a part for resvg, and the walk goes on.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator
from enum import Enum, auto

from ..._model.diagnostic import Fault
from ..._model.frame import Bitmap, Frame, Group, Item, Picture, Shape
from ..._model.geometry import IDENTITY, Matrix, Path, Rect, polygon, scale, translate
from ..._model.paint import BLACK
from ..._model.units import Size
from . import values
from .canvas import SIDE, Canvas, bounds, from_unit_square, ink_bounds, is_flat, place
from .clips import clip_to, is_stencil
from .faults import MAX_DEPTH, BeyondVectors, Notes, broken, too_complex, unsupported
from .file import POINTS_PER_PIXEL, File
from .images import place_image
from .markers import MARKERS, marked, place_marker
from .paths import SHAPES, outline
from .refusals import is_wanted, refuse_unknown
from .servers import Servers
from .shapes import Painter, enclosing
from .style import Style
from .text import TEXTS, TextSetter
from .tree import NOT_DRAWN, Element, Scope, Tree

_PICTURE = Rect(0, 0, SIDE, SIDE)
# A form in a PDF shows only what lies within some distance of its origin.
_REUSABLE = _PICTURE.grown(14 * SIDE)
# Viewers show larger pixels than this as blocks, where an SVG has them smoothed.
_LARGEST_PIXEL = SIDE / 200
# A bitmap with no more pixels a side than this is a swatch or pixel art, and not meant to be sharp.
_SWATCH = 32
_SMOOTH = ("auto", "optimizequality", "smooth", "high-quality")


class _Purpose(Enum):
    PAINT = auto()
    CLIP = auto()
    MEASURE = auto()


class Drawing:
    """Of the window, which is in the file's own pixels."""

    def __init__(self, file: File, window: Rect, omitted: Collection[Element] = (), is_for_resvg: bool = False) -> None:
        self.window = window
        self.notes = Notes()
        # By the empty frame that stands in for each.
        self.parts: dict[Frame, Scope] = {}
        # Elements that resvg's picture is no measure of.
        self.unchecked: set[Element] = set()
        self.embedded: tuple[Bitmap, float] | None = None
        self._file, self._tree, self._omitted = file, file.tree, omitted
        self._canvas = canvas = Canvas()
        file.cascade.budget = canvas.budget
        self._open: list[Element] = []
        self._copies: dict[Hashable, tuple[Frame, Matrix]] = {}
        self._pixel = pixel = SIDE / max(window[2:])
        self._painter = Painter(file.tree, canvas, Servers(file.tree, canvas, self._children), pixel)
        self._text = TextSetter(file.surroundings.lettering, canvas, self._painter, self.notes)
        self._page = Rect(0, 0, window.width * pixel, window.height * pixel)
        self._matrix = translate(-window.x, -window.y).then(scale(pixel)) if file.picked else scale(pixel)
        edge = polygon(self._page.corners)
        self._items: list[Item] = [Shape(edge, file.background)] if file.background.alpha else []
        if is_for_resvg:
            self._items = self._part(file.tree.root)
        else:
            self._items += self._draw(file.tree.root, file.outside, self._matrix, _Purpose.PAINT)
        self.parts = {frame: self.parts[frame] for frame in _frames(self._items) if frame in self.parts}
        whole = Group(canvas.frame(self._items), scale(POINTS_PER_PIXEL / pixel), edge)
        self.frame = Frame(window.width * POINTS_PER_PIXEL, window.height * POINTS_PER_PIXEL, (whole,), shared=True)

    def ink(self) -> Rect | None:
        """Around all its vectors, in the file's pixels."""
        return ink_bounds(self._items, self._canvas.budget, self._matrix.inverse())

    def _children(self, style: Style, matrix: Matrix, purpose: _Purpose = _Purpose.PAINT) -> list[Item]:
        language = self._file.surroundings.language
        children = [one for one in style.element.children if one.tag not in NOT_DRAWN and is_wanted(one, language)]
        children = self._file.narrowed(style.element, children)
        return [item for child in children for item in self._draw(child, style, matrix, purpose)]

    def _draw(self, element: Element, parent: Style, matrix: Matrix, purpose: _Purpose) -> list[Item]:
        if element in self._open:
            if self._open[-1].tag != "use":
                raise BeyondVectors
            raise broken("this part of the SVG contains a copy of itself", self._open[-1].span)
        if len(self._open) > MAX_DEPTH:
            raise too_complex(f"this SVG is nested more than {MAX_DEPTH} deep", element.span)
        # A clip is made of shapes, text and copies of those, and of nothing else.
        if element in self._omitted or (purpose is _Purpose.CLIP and element.tag not in (*SHAPES, "text", "use")):
            return []
        self._open.append(element)
        try:
            return self._element(parent.child(element), parent, matrix, purpose)
        except BeyondVectors:
            if purpose is not _Purpose.PAINT or not self._is_in_place():
                raise
            return self._part(element)
        except Fault as fault:
            fault.span = fault.span or element.span
            raise
        finally:
            self._open.pop()

    def _is_in_place(self) -> bool:
        """Whether the open element is drawn where it is written, and not as a copy, a tile or a marker."""
        return self._open == [*self._open[-1].lineage()][::-1]

    def _part(self, element: Element) -> list[Item]:
        from .reach import blends

        backdrop = None
        if element.parent and blends(self._file, element):
            backdrop = next(one for one in element.parent.lineage() if _isolates(self._file.outside.of_definition(one)))
        stand_in = self._canvas.stand_in()
        self.parts[stand_in] = Scope(element, backdrop)
        self.unchecked.add(element)
        return [Group(stand_in)]

    def _element(self, style: Style, parent: Style, matrix: Matrix, purpose: _Purpose) -> list[Item]:
        self._canvas.budget.spend(6)
        element = style.element
        if element.tag != "symbol" and style.word("display", "inline") == "none":
            return []
        opacity = style.get("opacity", values.fraction, 1) if purpose is _Purpose.PAINT else 1
        matrix = style.transform(style.get("transform", values.transform, IDENTITY)).then(matrix)
        if not opacity or is_flat(matrix) or not is_wanted(element, self._file.surroundings.language):
            return []
        refuse_unknown(style, self._tree, self.notes)
        if purpose is _Purpose.PAINT and (
            self._link(style, "filter") or style.word("filter").partition("(")[0] not in ("none", "url")
        ):
            raise BeyondVectors
        if element.tag == "use":
            matrix = translate(style.length("x"), style.length("y")).then(matrix)
        if element.tag in SHAPES:
            items, opacity = self._shape(style, matrix, purpose, opacity), 1
        else:
            items = self._content(style, parent, matrix, purpose)
        if purpose is _Purpose.MEASURE or not items:
            return items
        if purpose is _Purpose.PAINT and style.word("mix-blend-mode", "normal") not in ("normal", "passthrough"):
            raise BeyondVectors
        if any(scope.backdrop is element for scope in self.parts.values()) and element.parent:
            items = [Group(self._canvas.frame(items))]
        items = self._clipped(items, style, parent, matrix)
        if items and purpose is _Purpose.PAINT and (mask := self._link(style, "mask")):
            items = self._masked(style.of_definition(mask), items, style, parent, matrix)
        return self._canvas.faded(items, opacity)

    def _link(self, style: Style, name: str) -> Element | None:
        """The definition that a property names, if the file has it."""

        def find(text: str) -> Element | None:
            link = values.url(text)
            if link is None or (link[0].startswith("#") and not self._tree.get(link[0])):
                return None
            target = self._tree.find(link[0])
            if target.tag != {"clip-path": "clipPath"}.get(name, name.partition("-")[0]):
                raise BeyondVectors
            return target

        return style.get(name, find, None)

    def _shape(self, style: Style, matrix: Matrix, purpose: _Purpose, opacity: float) -> list[Item]:
        if purpose is not _Purpose.MEASURE and style.word("visibility") in ("hidden", "collapse"):
            return []
        path = outline(style, self._canvas.budget)
        if not path:
            return []
        if purpose is not _Purpose.PAINT:
            path = enclosing(path) if purpose is _Purpose.CLIP else path
            return [Shape(place(path, matrix), BLACK, None, style.word("clip-rule") == "evenodd")] if path else []
        sources = self._painter.sources(style)
        is_tiled = any(isinstance(one, Element) and one.tag == "pattern" for one in sources)
        if is_tiled or style.word("vector-effect") != "none":
            self.unchecked.add(style.element)
        markers = {name: marker for name in MARKERS if name in style.properties and (marker := self._link(style, name))}
        if not markers:
            return self._painter.paint(style, sources, path, matrix, opacity)
        items = self._painter.paint(style, sources, path, matrix, 1) + self._markers(markers, style, path, matrix)
        return self._canvas.faded(items, opacity)

    def _markers(self, markers: dict[str, Element], style: Style, path: Path, matrix: Matrix) -> list[Item]:
        order = style.word("paint-order", "normal").split()
        is_last = "markers" not in order or order.index("markers") == 2
        if not is_last or style.element.tag in ("rect", "circle", "ellipse") or style.word("vector-effect") != "none":
            raise BeyondVectors
        inside = style._replace(theme=style.theme._replace(context=self._painter.sources(style)))
        styles = {name: inside.of_definition(marker) for name, marker in markers.items()}
        width = style.get("stroke-width", style.pixels, 1.0)
        items: list[Item] = []
        for name, vertex in marked(path):
            if name in styles and (found := place_marker(styles[name], vertex, name == MARKERS[0], width)):
                inner = found[0].then(matrix)
                drawn = [] if is_flat(inner) else self._children(styles[name], inner)
                if styles[name].word("overflow") not in ("visible", "auto"):
                    drawn = self._canvas.clipped(drawn, place(polygon(found[1].corners), inner))
                items += drawn
        return items

    def _content(self, style: Style, parent: Style, matrix: Matrix, purpose: _Purpose) -> list[Item]:
        element = style.element
        if element.tag in ("g", "a", "switch"):
            return self._children(style, matrix, purpose)
        if element.tag in ("svg", "symbol"):
            return self._viewport(style, parent, matrix, purpose)
        if element.tag == "use":
            address = element.attributes.get("href", "").strip()
            is_dangling = address.startswith("#") and not self._tree.get(address)
            target = None if is_dangling else style.attribute("href", self._tree.find, None)
            drawn = target and (target.tag == "symbol" or target.tag not in NOT_DRAWN)
            return self._copy(target, style, matrix, purpose) if target and drawn else []
        if element.tag in TEXTS:
            # Inkscape leaves an empty one wherever the text tool was clicked.
            if not element.has_words:
                return []
            if purpose is not _Purpose.PAINT:
                raise BeyondVectors
            self.unchecked.add(element)
            return self._text.draw(style, matrix, self._page if self._is_in_place() else None)
        if element.tag == "image":
            return [] if style.word("visibility") in ("hidden", "collapse") else self._image(style, matrix, purpose)
        # No program shows the inside of an element that it does not know.
        if element.tag == "foreignObject" or not (element.children or element.has_words):
            return []
        raise unsupported(f"a <{element.tag[:40]}>")

    def _image(self, style: Style, matrix: Matrix, purpose: _Purpose) -> list[Item]:
        self.unchecked.add(style.element)
        box = Rect(*map(style.length, Rect._fields))
        if min(box[2:]) > 0 and self._is_in_place() and not self._page.overlaps(matrix.bounds(box)):
            return []
        bitmap = self._file.images.of(style.element)
        if isinstance(bitmap, Tree):
            raise BeyondVectors
        if bitmap is None or not (found := place_image(style, bitmap)):
            return []
        inner, port = found[0].then(matrix), place(polygon(found[1].corners), matrix)
        is_smooth = style.word("image-rendering", "auto") in _SMOOTH
        size = inner.zoom * POINTS_PER_PIXEL / self._pixel
        if max(bitmap.width, bitmap.height) > _SWATCH and is_smooth and size > (self.embedded or (None, 0))[1]:
            self.embedded = bitmap, size
        if purpose is not _Purpose.PAINT or inner.zoom > (_LARGEST_PIXEL if is_smooth else 1):
            raise BeyondVectors
        unit = SIDE / max(bitmap.width, bitmap.height)
        picture = Picture(bitmap, Rect(0, 0, bitmap.width * unit, bitmap.height * unit))
        items: list[Item] = [Group(self._canvas.frame([picture]), scale(1 / unit).then(inner))]
        is_cropped = "slice" in style.element.attributes.get("preserveAspectRatio", "")
        return self._canvas.clipped(items, port) if is_cropped else items

    def _viewport(self, style: Style, parent: Style, matrix: Matrix, purpose: _Purpose) -> list[Item]:
        port, is_root = Rect(0, 0, *style.viewport), style.element is self._tree.root
        if not is_root:
            size = [style.length("width", port.width), style.length("height", port.height)]
            if parent.element.tag == "use":
                size = [parent.length("width", size[0]), parent.length("height", size[1])]
            port = Rect(style.length("x"), style.length("y"), *size)
        if min(port.width, port.height) < 1 / values.LARGEST:
            return []
        box = style.attribute("viewBox", values.view_box, Rect(0, 0, port.width, port.height))
        inner = values.fit(box, port, style.element.attributes.get("preserveAspectRatio", "")).then(matrix)
        items = self._children(style._replace(viewport=Size(box.width, box.height)), inner, purpose)
        if is_root or style.word("overflow") in ("visible", "auto"):
            return items
        return self._canvas.clipped(items, place(polygon(port.corners), matrix))

    def _copy(self, target: Element, use: Style, matrix: Matrix, purpose: _Purpose) -> list[Item]:
        """The first copy is drawn in its place, and later ones move that frame to theirs."""
        size = (use.length("width", -1), use.length("height", -1)) if target.tag in ("svg", "symbol") else None
        key = target, use.inheritance(), size, purpose
        if key in self._copies:
            frame, first = self._copies[key]
            move = first.inverse().then(matrix)
            if 0 < move.zoom < 100 and _REUSABLE.contains(move.inverse().bounds(_PICTURE)):
                return [Group(frame, move)] if frame.items else []
        fixed_strokes = self._painter.fixed_strokes
        frame = self._canvas.frame(self._draw(target, use, matrix, purpose), shared=True)
        if fixed_strokes == self._painter.fixed_strokes:
            self._copies[key] = frame, matrix
        return [Group(frame)] if frame.items else []

    def _clipped(self, items: list[Item], style: Style, parent: Style, matrix: Matrix) -> list[Item]:
        owner, seen = style, set()
        # A clipPath may itself be clipped.
        while clip := self._link(owner, "clip-path"):
            if clip in seen:
                raise BeyondVectors
            seen.add(clip)
            owner = style.of_definition(clip)
            inner = owner.transform(owner.get("transform", values.transform, IDENTITY)).then(matrix)
            if clip.attributes.get("clipPathUnits") == "objectBoundingBox":
                inner = from_unit_square(self._box(style, parent, matrix)).then(inner)
            items = clip_to(self._children(owner, inner, _Purpose.CLIP), items, self._canvas)
            if {child.tag for child in clip.children} == {"g"}:
                message = "this clip is a group, which only Inkscape allows, so nothing that it clips is printed"
                hint = "release the clip, join its shapes with Path > Union, and set it again"
                self.notes.add(Fault("svg-detail", message, hint, clip.span))
        return items

    def _masked(self, mask: Style, items: list[Item], style: Style, parent: Style, matrix: Matrix) -> list[Item]:
        """Figma writes a mask where other programs write a clip."""
        attributes = mask.element.attributes
        relative = attributes.get("maskContentUnits") == "objectBoundingBox"
        is_boxed = relative or attributes.get("maskUnits") != "userSpaceOnUse"
        box = from_unit_square(self._box(style, parent, matrix)) if is_boxed else IDENTITY
        shapes = self._children(mask, box.then(matrix) if relative else matrix)
        if mask.word("mask") != "none" or not is_stencil(shapes, mask.word("mask-type") == "alpha", self._canvas):
            raise BeyondVectors
        if attributes.get("maskUnits") != "userSpaceOnUse":
            mask, matrix = mask._replace(viewport=Size(1, 1)), box.then(matrix)
        defaults = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
        region = Rect(*(mask.length(name, mask.pixels(default, name)) for name, default in defaults.items()))
        return self._canvas.clipped(clip_to(shapes, items, self._canvas), place(polygon(region.corners), matrix))

    def _box(self, style: Style, parent: Style, matrix: Matrix) -> Rect:
        """An element's bounding box in its own coordinates: painted or not, and without strokes."""
        if style.element.tag in SHAPES:
            return bounds([outline(style, self._canvas.budget)])
        return bounds(self._canvas.outlines(self._content(style, parent, matrix, _Purpose.MEASURE), matrix.inverse()))


def _isolates(style: Style) -> bool:
    """Whether a blend inside it meets only what else is inside it."""
    return (
        style.element.parent is None
        or (style.element.tag == "svg" and style.word("overflow") not in ("visible", "auto"))
        or style.get("opacity", values.fraction, 1) < 1
        or style.word("isolation") == "isolate"
        or not style.word("clip-path") == style.word("mask") == "none"
    )


def _frames(items: Iterable[Item]) -> Iterator[Frame]:
    """Those that are drawn in one place only."""
    for item in items:
        if isinstance(item, Group) and not item.frame.shared:
            yield item.frame
            yield from _frames(item.frame.items)
