"""A shaped line as frame items."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise
from typing import cast

from .._model.frame import Group, Item, Link, Shape, TextRun
from .._model.geometry import Matrix, Path, Rect, rectangle, scale, transformed, translate
from .._model.paint import Color
from .font import EM, Font
from .line import ICON_HEIGHT, ICON_MARGIN, UNDERLINE_DROP, UNDERLINE_WIDTH, Line, ShapedRun, icon_top
from .outlines import color_glyph, glyph_path, silhouette
from .style import TextStyle

# Spaces, and the letters of scripts that have none: Thai, Lao, kana and Han.
_STRETCHY = "[ \u0e00-\u0eff\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]"


def share_before(align: str, rtl: bool) -> float:
    """How much of a line's spare width lies to its left."""
    return 0.5 if align == "center" else float((align == "end") != rtl)


def align_line(line: Line, style: TextStyle, size: float, left: float, width: float) -> tuple[Line, float]:
    """The line, stretched if it is justified, and its left edge."""
    if style.align == "justify" and not line.ends_paragraph:
        line = _justified(line, width / size)
    return line, left + (width - line.width * size) * share_before(style.align, style.rtl)


def _justified(line: Line, width: float) -> Line:
    glyphs = [glyph for run in line.runs for glyph in run.glyphs]
    # A gap opens after a cluster's last glyph, which keeps marks over their letter.
    gaps, cluster = set(), ""
    for index, (glyph, following) in enumerate(pairwise(glyphs)):
        cluster = glyph.text or cluster
        if following.text and _is_stretchy(cluster):
            gaps.add(index)
    if not gaps or width <= line.width:
        return line
    runs, first = [], 0
    for piece, font, own, natural in line.runs:
        extra = int((width - line.width) * EM / len(gaps) / piece.scale)
        wider = [font.widened(glyph, extra) if index in gaps else glyph for index, glyph in enumerate(own, first)]
        added = extra * len(gaps.intersection(range(first, first + len(own))))
        runs.append(ShapedRun(piece, font, wider, natural + added / EM * piece.scale))
        first += len(own)
    return replace(line, runs=runs, width=sum(run.width for run in runs))


@lru_cache(maxsize=4096)
def _is_stretchy(cluster: str) -> bool:
    return bool(re.match(_STRETCHY, cluster))


def draw_line(line: Line, style: TextStyle, size: float, x: float, baseline: float) -> list[Item]:
    behind: list[Item] = []
    items: list[Item] = []
    for run in line.runs:
        piece, width = run.piece, run.width * size
        color = piece.color or style.color
        text = TextRun(x, baseline - piece.rise * size, size * piece.scale, color, run.font, run.glyphs)
        if piece.highlight:
            area = _area(x, baseline, width, size).inset(0, -0.1 * size, 0, -0.1 * size)
            behind.append(Shape(rectangle(area, [0.2 * size] * 4), piece.highlight))
        if piece.icon:
            top = baseline - icon_top(piece, run.font) * size
            place = scale(ICON_HEIGHT * text.size / piece.icon.height).then(translate(x + ICON_MARGIN * size, top))
            items.append(Group(piece.icon, place))
        elif run.font.has_color:
            items += _color_glyphs(run.font, text, color)
        elif run.glyphs:
            items.append(text)
        if style.outline and run.glyphs and not run.font.is_emoji:
            # Twice as wide and behind the letters, so that it takes nothing from their shapes.
            stroke = style.outline._replace(width=2 * style.outline.width, join="round")
            behind.append(Shape(text_outline(text), None, stroke))
        if piece.struck:
            own = text.size if piece.rise else size
            items.append(Shape(rectangle(Rect(x, text.y - 0.32 * own, width, 0.06 * own)), color))
        if piece.underlined:
            # At one height whatever the font, so that it runs on unbroken under a fallback or a superscript.
            rule = Rect(x, baseline + UNDERLINE_DROP * size, width, UNDERLINE_WIDTH * size)
            items.append(Shape(rectangle(rule), color))
        if piece.link:
            items.append(Link(_area(x, baseline, width, size), piece.link))
        x += width
    return behind + items


def _area(x: float, baseline: float, width: float, size: float) -> Rect:
    return Rect(x, baseline - 0.87 * size, width, 1.12 * size)


def glyph_places(text: TextRun) -> Iterator[tuple[int, Matrix]]:
    """Each glyph's id, with the transform that puts its outline where the run prints it."""
    x, unit = text.x, text.size / EM
    for glyph in text.glyphs:
        yield glyph.id, scale(unit).then(translate(x + glyph.dx * unit, text.y - glyph.dy * unit))
        x += glyph.advance * unit


def glyph_outlines(text: TextRun) -> Iterator[tuple[Path, Matrix]]:
    """Like glyph_places(), with each glyph's outline for its id."""
    font = cast(Font, text.font)
    return ((path, place) for glyph, place in glyph_places(text) for path in silhouette(font, glyph))


def text_outline(text: TextRun) -> Path:
    return tuple(segment for path, place in glyph_outlines(text) for segment in transformed(path, place))


def _color_glyphs(font: Font, text: TextRun, color: Color) -> list[Item]:
    items: list[Item] = []
    for glyph, place in glyph_places(text):
        layers = color_glyph(font, glyph, color)
        items.append(Group(layers, place) if layers else Shape(transformed(glyph_path(font, glyph), place), color))
    return [*items, text._replace(color=None)]


def with_letters_as_text(items: Sequence[Item]) -> list[Item]:
    """Turns a colour font's uncoloured letters back from shapes into text, for whatever judges or recolours text."""
    result: list[Item] = []
    for item in items:
        if isinstance(item, TextRun) and item.color is None and is_color_text(item):
            count = len(item.glyphs)
            drawn, x = result[len(result) - count :], item.x
            del result[len(result) - count :]
            for color, group in groupby(zip(drawn, item.glyphs, strict=True), lambda pair: _plain_fill(pair[0])):
                pictures, glyphs = zip(*group, strict=True)
                result += [*(() if color else pictures), item._replace(x=x, color=color, glyphs=glyphs)]
                x += sum(glyph.advance for glyph in glyphs) * item.size / EM
        else:
            result.append(item)
    return result


def is_color_text(text: TextRun) -> bool:
    return isinstance(text.font, Font) and text.font.has_color and not text.font.is_emoji


def _plain_fill(item: Item) -> Color | None:
    return item.fill if isinstance(item, Shape) and isinstance(item.fill, Color) else None
