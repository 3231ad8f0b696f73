"""Ordinary text, set by the game's own text path. Text that needs more than that goes to resvg.

A chunk is a stretch of characters that starts at a given x or y, and text-anchor moves each chunk as a whole.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from ..._model.diagnostic import Fault
from ..._model.frame import Group, Item
from ..._model.geometry import Matrix, Rect, scale, translate
from ..._model.paint import BLACK, Color
from ..._model.patterns import late_pattern
from . import values
from .canvas import Canvas, bounds, place
from .faults import BeyondVectors, Notes, unsupported
from .shapes import Painter
from .style import Style
from .surroundings import EM, FontChoice, Lettering, Words
from .tree import XML_SPACE, Element

TEXTS = ("text", "flowRoot")
_SPANS = ("tspan", "a", "flowSpan")
_ANCHORS = {"middle": 0.5, "end": 1}
_ALIGNMENTS = {**_ANCHORS, "center": 0.5, "right": 1}
_FAMILY = late_pattern(r"""\s*("[^"]*"|'[^']*'|[^,]+)""")
# The values at which each of these does nothing.
_PLAIN = {
    "baseline-shift": ("baseline", "0", "0px"),
    "alignment-baseline": ("auto",),
    "font-kerning": ("auto", "normal"),
    "font-size-adjust": ("none",),
    "font-variant": ("normal",),
    "font-variation-settings": ("normal",),
    "kerning": ("auto",),
    "text-decoration": ("none",),
    "word-spacing": ("normal", "0", "0px"),
    "writing-mode": ("lr", "lr-tb", "rl", "rl-tb", "horizontal-tb"),
}
# Neither we nor resvg apply these.
_IGNORED = {
    **dict.fromkeys(("text-transform", "text-shadow"), "none"),
    **dict.fromkeys(("font-feature-settings", "font-variant-caps"), "normal"),
    # A shorthand that could be read is there as its parts.
    "font": "",
}
_STRETCHED_FAMILY = "cond|narrow|compr|expand|extend|wide"
_TO_OUTLINES = "turn the text into outlines (in Inkscape, Path > Object to Path)"
# In units of work: for a stretch of text, and for each of its characters.
_COST, _CHARACTER_COST = 20, 2


class _Character(NamedTuple):
    text: str
    style: Style
    # Those of x, y, dx and dy that are given for it.
    position: dict[str, float]


class _Stretch(NamedTuple):
    text: str
    style: Style
    font: FontChoice
    words: Words
    size: float
    x: float
    y: float


def font_of(style: Style, lettering: Lettering) -> tuple[FontChoice, Fault | None]:
    """With a warning if it is not the font that the file names."""
    names = [name.strip("\"' ") for name in _FAMILY.findall(style.get("font-family", str, ""))]
    is_italic = style.word("font-style", "normal") != "normal"
    font, lack = lettering.choose(list(filter(None, names)), _weight(style), is_italic)
    if lack is None:
        return font, None
    hint = f"put the font's file in the game's fonts/, or {_TO_OUTLINES}"
    found = style.properties.get("font-family")
    return font, Fault("svg-font", lack, hint, found.span if found else style.element.span)


def _weight(style: Style) -> int:
    word = style.word("font-weight", "normal")
    if re.fullmatch("[1-9][0-9]{0,2}|1000", word):
        return int(word)
    return {"bold": 700, "bolder": 700, "lighter": 300}.get(word, 400)


def doubts_of(text: str, style: Style, shifts: Sequence[str]) -> Iterator[Fault]:
    """Warnings for what may not print as it was drawn. `shifts` are unsure in a right-to-left script."""

    def doubt(name: str, message: str, hint: str) -> Fault:
        return Fault("svg-detail", message, f"{hint}, or {_TO_OUTLINES}", style.properties[name].span)

    ignored = [name for name, default in _IGNORED.items() if style.word(name, default) != default]
    if style.word("font-stretch", "normal") not in ("normal", "100%") and not re.search(
        _STRETCHED_FAMILY, style.word("font-family")
    ):
        ignored.append("font-stretch")
    for name in ignored:
        yield doubt(name, f"this text is printed without its {name}", "remove it")
    if (weight := _weight(style)) % 100 or weight > 900:
        yield doubt("font-weight", f"programs differ on how heavy the weight {weight} is", "use a whole hundred")
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        for element, name in product(style.element.lineage(), shifts):
            if re.search("[1-9]", element.attributes.get(name, "")):
                message = f"programs differ on how {name} moves right-to-left text, so it may print unlike your drawing"
                yield Fault("svg-detail", message, f"place it with x and y, or {_TO_OUTLINES}", element.locate(name))


class TextSetter:
    def __init__(self, lettering: Lettering, canvas: Canvas, painter: Painter, notes: Notes) -> None:
        self._lettering = lettering
        self._canvas = canvas
        self._painter = painter
        self._notes = notes

    def draw(self, style: Style, matrix: Matrix, page: Rect | None) -> list[Item]:
        """Text that lies wholly off the page is left out, whatever its font or its letters."""
        is_flowed = style.element.tag == "flowRoot"
        stretches = self._flowed(style) if is_flowed else self._placed(style)
        stretches = [one for one in stretches if one.style.word("visibility") not in ("hidden", "collapse")]
        if page and not any(page.overlaps(_reach(one, matrix)) for one in stretches):
            return []
        if is_flowed:
            message = "this is flowed text, whose lines may break elsewhere than they did in Inkscape"
            self._notes.add(Fault("svg-detail", message, "in Inkscape, use Text > Convert to Text", style.element.span))
        for stretch in stretches:
            if stretch.words.fault:
                raise stretch.words.fault
            if stretch.text.strip():
                self._notes.add(font_of(stretch.style, self._lettering)[1])
                self._notes.extend(doubts_of(stretch.text, stretch.style, ("dx",)))
        is_framed = "shape-inside:url" in style.element.attributes.get("style", "")
        if is_framed and any(_ANCHORS.get(one.style.word("text-anchor")) for one in stretches):
            message = "this centred text lies in a frame, and may print further left than Inkscape shows it"
            self._notes.add(Fault("svg-detail", message, "in Inkscape, use Text > Convert to Text", style.element.span))
        if style.word("direction") == "rtl":
            message = (
                "this text is set from the right, as its direction says, though some programs start it at the left"
            )
            hint = f"check where it prints, and then {_TO_OUTLINES}"
            self._notes.add(Fault("svg-detail", message, hint, style.properties["direction"].span))
        return [item for stretch in stretches for item in self._paint(stretch, matrix)]

    def _placed(self, style: Style) -> list[_Stretch]:
        stretches: list[_Stretch] = []
        x = y = 0.0
        for chunk in _split(_characters(style), lambda _, one: "x" in one.position or "y" in one.position):
            x, y = chunk[0].position.get("x", x), chunk[0].position.get("y", y)
            line, end, y = self._line(chunk, x, y)
            share = _ANCHORS.get(chunk[0].style.word("text-anchor"), 0)
            width = end - x - sum(one.position.get("dx", 0) for one in chunk)
            shift = width * (1 - share if style.word("direction") == "rtl" else share)
            stretches += [stretch._replace(x=stretch.x - shift) for stretch in line]
            x = end - shift
        return stretches

    def _line(self, chunk: Sequence[_Character], x: float, y: float) -> tuple[list[_Stretch], float, float]:
        """Its stretches, and where it ends."""

        def parts(before: _Character, one: _Character) -> bool:
            return one.style is not before.style or bool(one.position.get("dx") or one.position.get("dy"))

        groups = list(_split(chunk, parts))
        if len(groups) > 1 and any(_needs_its_neighbours(one.text) for one in chunk):
            raise BeyondVectors
        line: list[_Stretch] = []
        for group, following in pairwise([*groups, []]):
            style, text = group[0].style, "".join(one.text for one in group)
            self._canvas.budget.spend(_COST + _CHARACTER_COST * len(text))
            size, font = _size(style), font_of(style, self._lettering)[0]
            spacing = 0 if style.word("letter-spacing", "normal") == "normal" else _length(style, "letter-spacing")
            if spacing < -size / 5:
                raise BeyondVectors
            is_rtl = style.word("direction") == "rtl"
            words = self._lettering.set(text, font, self._plain_fill(style) or BLACK, spacing / size, is_rtl)
            x, y = x + group[0].position.get("dx", 0), y + group[0].position.get("dy", 0)
            line.append(_Stretch(text, style, font, words, size, x, y + _baseline(style, words) * size))
            x += words.width * size
            if following:
                x += spacing + self._kerning(text[-1], following[0].text, font) * size
        return line, x, y

    def _kerning(self, first: str, second: str, font: FontChoice) -> float:
        pair, *alone = (self._lettering.set(text, font, BLACK).width for text in (first + second, first, second))
        return pair - sum(alone)

    def _flowed(self, style: Style) -> list[_Stretch]:
        """As Inkscape saved text in a frame before its version 1.0."""
        shapes = [shape for child in style.element.children if child.tag == "flowRegion" for shape in child.children]
        if [shape.tag for shape in shapes] != ["rect"] or "transform" in shapes[0].attributes:
            raise unsupported("flowed text")
        frame = Rect(*map(style.child(shapes[0]).length, Rect._fields))
        paragraphs = [one for one in style.element.children if one.tag in ("flowPara", "flowDiv")]
        stretches, top = [], frame.y
        for paragraph in map(style.child, paragraphs):
            share = _ALIGNMENTS.get(paragraph.word("text-align", paragraph.word("text-anchor")), 0)
            for line, width in self._wrapped(paragraph, frame.width):
                tallest = max(line, key=lambda stretch: stretch.size)
                height = _leading(paragraph.word("line-height", "normal"), tallest.size)
                rise = tallest.words.ascent / (tallest.words.ascent + tallest.words.descent)
                x, y = frame.x + (frame.width - width) * share, top + (height - tallest.size) / 2 + rise * tallest.size
                stretches += [one._replace(x=one.x + x, y=y) for one in line]
                top += height
        return stretches

    def _wrapped(self, paragraph: Style, width: float) -> Iterator[tuple[list[_Stretch], float]]:
        characters = _characters(paragraph) or [_Character(" ", paragraph, {})]
        line: list[_Stretch] = []
        x = end = 0.0
        for word in _split(characters, lambda before, one: before.text == " " or one.text == " "):
            stretches, advance, _ = self._line(word, 0, 0)
            if end and word[0].text != " " and x + advance > width:
                yield line, end
                line, x = [], 0
            line += [stretch._replace(x=stretch.x + x) for stretch in stretches]
            x += advance
            end = end if word[0].text == " " else x
        yield line, end

    def _plain_fill(self, style: Style) -> Color | None:
        fill, stroke = self._painter.sources(style)
        if stroke or not isinstance(fill, Color):
            return None
        return fill._replace(alpha=fill.alpha * style.get("fill-opacity", values.fraction, 1))

    def _paint(self, stretch: _Stretch, matrix: Matrix) -> list[Item]:
        style, words = stretch.style, stretch.words
        own = scale(stretch.size / EM).then(translate(stretch.x, stretch.y))
        if self._plain_fill(style):
            return [Group(self._canvas.frame(words.items), own.then(matrix))]
        # A paint that is measured by the text's box depends on how a program measures that.
        servers = [source for source in self._painter.sources(style) if isinstance(source, Element)]
        if any(isinstance(item, Group) for item in words.items) or not all(map(_is_in_user_space, servers)):
            raise BeyondVectors
        self._canvas.budget.spend(len(words.outline) / 2)
        letters = style.without("fill-rule")
        if not words.outline:
            return []
        return self._painter.paint(letters, self._painter.sources(letters), place(words.outline, own), matrix, 1)


def _characters(style: Style) -> list[_Character]:
    found: list[_Character] = []
    spans: list[tuple[Style, int, int]] = []

    # Whether the last character is a space that is not kept at the end.
    is_loose = False

    def add(text: str, style: Style) -> None:
        nonlocal is_loose
        keeps = next((e.attributes[XML_SPACE] for e in style.element.lineage() if XML_SPACE in e.attributes), "")
        style.cascade.budget.spend(len(text))
        for character in re.sub("[\n\t]", " ", text):
            if character != " " or keeps == "preserve" or (found and found[-1].text != " "):
                found.append(_Character(character, style, {}))
                is_loose = character == " " and keeps != "preserve"

    def walk(style: Style) -> None:
        element, start = style.element, len(found)
        is_plain = all(name not in style.properties or style.word(name) in idle for name, idle in _PLAIN.items())
        if not is_plain or element.attributes.keys() & {"rotate", "textLength"}:
            raise BeyondVectors
        add("".join(element.text), style)
        for child in element.children:
            if child.tag in _SPANS and (inner := style.child(child)).word("display", "inline") != "none":
                walk(inner)
            elif child.tag not in ("title", "desc", "metadata") and (child.has_words or child.tag not in _SPANS):
                raise BeyondVectors
            add("".join(child.tail), style)
        spans.append((style, start, len(found)))

    # A line through or under the text may be drawn by any element around it.
    around = (style.cascade.of(element).get("text-decoration") for element in style.element.lineage())
    if any(found and found.value != "none" for found in around):
        raise BeyondVectors
    walk(style)
    if is_loose:
        found.pop()
    for own, start, end in spans:
        for name in "x", "y", "dx", "dy":
            numbers = own.attribute(name, values.quantities, [])
            # An inner span comes first, and its figures win.
            for character, number in zip(found[start:end], numbers, strict=False):
                character.position.setdefault(name, own.pixels(number, name[-1]))
    return found


def _split(
    characters: Sequence[_Character], parts: Callable[[_Character, _Character], bool]
) -> Iterator[Sequence[_Character]]:
    starts = [at for at, one in enumerate(characters) if not at or parts(characters[at - 1], one)]
    return (characters[start:end] for start, end in pairwise([*starts, len(characters)]))


def _needs_its_neighbours(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL", "AN", "NSM", "BN")


def _length(style: Style, name: str) -> float:
    if style.word(name).endswith(("%", "ex")):
        raise BeyondVectors
    return style.get(name, style.pixels, 0)


def _size(style: Style) -> float:
    if style.font_size is None or style.font_size <= 0 or style.word("font-weight") in ("bolder", "lighter"):
        raise BeyondVectors
    return style.font_size


def _leading(text: str, size: float) -> float:
    if text == "normal":
        return 1.25 * size
    return values.length(text, size, size) * (size if text[-1].isdigit() else 1)


def _baseline(style: Style, words: Words) -> float:
    """How far below the given y the letters stand, in ems."""
    drops = {
        **dict.fromkeys(("auto", "alphabetic"), 0.0),
        "middle": words.x_height / 2,
        "central": (words.ascent - words.descent) / 2,
        "hanging": 0.8 * words.ascent,
        "text-before-edge": words.ascent,
        "text-after-edge": -words.descent,
    }
    word = style.word("dominant-baseline", "auto")
    # Programs disagree on how far it is inherited.
    if word not in drops or (drops[word] and style.properties["dominant-baseline"].owner is not style.element):
        raise BeyondVectors
    return drops[word]


def _is_in_user_space(server: Element) -> bool:
    return "userSpaceOnUse" in (server.attributes.get("gradientUnits"), server.attributes.get("patternUnits"))


def _reach(stretch: _Stretch, matrix: Matrix) -> Rect:
    ink, unit = bounds([stretch.words.outline]), stretch.size / EM
    box = Rect(min(ink.x, 0), min(ink.y, -EM), 0, 0)
    box = box._replace(width=max(ink.right, stretch.words.width * EM) - box.x, height=max(ink.bottom, EM / 3) - box.y)
    pen = stretch.style.get("stroke-width", stretch.style.pixels, 1.0)
    return matrix.bounds(scale(unit).then(translate(stretch.x, stretch.y)).bounds(box).grown(pen))
