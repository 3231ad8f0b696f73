"""Finds the keys of a layout that do nothing where they stand.

A key in a style, or under a YAML anchor, is written once and has many users. It is idle only if it can act on none of
them, on any face of its file and whatever the cards say; that is decided from the compiled elements. It is reported
when a card really gets it, unless its value asks for what is printed anyhow.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from ..._model.diagnostic import Fault
from ..._model.frame import Frame, Group, Shape
from ..._model.paint import Color
from ..._model.source import Span
from ..art import Artwork
from .box import Box
from .element import PLACING_KEYS, Element, Setting
from .keys import CODE_KINDS, TEXT_KEYS
from .lengths import ANCHORS, Extent, Place
from .looks import BUILT_IN_PATTERNS
from .notices import Notices

# A key, and where its value is written.
Written: TypeAlias = tuple[str, Span]

_NEEDS_KIND = {
    **dict.fromkeys(("fit", "focus", "flip"), ("image",)),
    **dict.fromkeys(("gap", "pack"), ("row", "column")),
    "clip": ("row", "column", "stack"),
}
_PATTERN_KEYS = ("pattern_size", "pattern_color", "pattern_angle")
_PAINTS = {"background", "border", "pattern"}
# They turn a mirror or a check off, and so are never missed in the print.
_SWITCHES = ("direction", "decorative")
# What a maker may have meant by a text's key, where there is no text.
_FOR_PICTURES = {
    "size": "to size a picture or a box, give it width and height",
    "align": "use x to place an element, focus to place a picture in its box, or pack in a row",
    "valign": "use y to place an element, focus to place a picture in its box, or pack in a column",
    "color": "to colour a box, use background",
    "outline": "for a line around a box, use border",
    "shadow": "for a shadow under a box, put a darker one before it in a stack",
}
_SIZE_OF = {"x": "width", "y": "height"}


class _Use(NamedTuple):
    element: Element
    # None for a face.
    parent: Element | None
    # All that it may be given, by itself or by a style.
    settings: list[tuple[str, Setting]]
    has_text: bool
    # A picture or a pattern, in itself or inside.
    has_pictures: bool
    has_plain_pattern: bool


class IdleKeys:
    def __init__(self, face: Element | None, is_cut: bool) -> None:
        # The knife gives the face its shape.
        self._cut_keys = ("shape", "radius") if is_cut else ()
        self._idle: dict[Written, Fault] = {}
        self._acting: set[Written] = set()
        # Colours that only a picture can take. Until one is drawn, there is no telling.
        self._for_pictures: set[Written] = set()
        self._met: dict[Written, None] = {}
        for use in _uses(face, None) if face else ():
            self._note(use)
        for written in self._acting | self._for_pictures:
            self._idle.pop(written, None)

    def _note(self, use: _Use) -> None:
        for key, setting in use.settings:
            written = key, setting.span
            if reason := _why_idle(key, setting, use):
                self._idle.setdefault(written, Fault("misplaced-key", *reason, setting.span))
            elif _is_for_pictures(key, use):
                self._for_pictures.add(written)
            else:
                self._acting.add(written)

    @property
    def met(self) -> int:
        return len(self._met)

    def see(self, face: Box) -> None:
        if self._idle:
            self._see(face, None)

    def _see(self, box: Box, parent: Box | None) -> None:
        for key, span in box.spans.items():
            is_own = parent.spans.get(key) != span if parent else key not in self._cut_keys
            if (key, span) in self._idle and is_own and not _is_harmless(key, box, parent is None):
                self._met[key, span] = None
        for child in box.children:
            self._see(child, box)

    def faults(self, colors: Mapping[Written, bool], other_faces: Iterable[Element]) -> list[Fault]:
        """For when every card has been laid out. `colors` says of each whether any picture took it."""
        found = {written: self._idle[written] for written in self._met}
        for written, is_taken in colors.items():
            if not is_taken and written in self._for_pictures and written not in self._acting:
                found[written] = _untaken(*written)
        for face in other_faces if found else ():
            for use in _uses(face, None):
                for key, setting in use.settings:
                    if not _why_idle(key, setting, use):
                        found.pop((key, setting.span), None)
        return list(found.values())


def note_colors(box: Box, key: str, artwork: Artwork, notices: Notices) -> None:
    """`key` is the one that gave the picture its currentColor."""
    if key in box.spans and not notices.colors.get(written := (key, box.spans[key])):
        notices.colors[written] = artwork.takes_color or _is_all(artwork.frame, box.values[key])
    if box.style.recolor and not notices.colors.get(written := ("recolor", box.spans["recolor"])):
        notices.colors[written] = artwork.is_recolored


def _is_all(frame: Frame, color: Color) -> bool:
    return all(
        _is_all(item.frame, color)
        if isinstance(item, Group)
        else isinstance(item, Shape) and {item.fill, item.stroke and item.stroke.paint} <= {color, None}
        for item in frame.items
    )


def _uses(element: Element, parent: Element | None) -> Iterator[_Use]:
    """Each element after those inside it."""
    inside = []
    for child in element.children:
        for use in _uses(child, element):
            yield use
        inside.append(use)
    names = () if not element.style else element.styles if element.style.expressions else element.style.text.split()
    settings = [item for group in (*map(element.styles.__getitem__, names), element.settings) for item in group.items()]
    patterns = [setting.value for key, setting in settings if key == "pattern"]
    yield _Use(
        element,
        parent,
        settings,
        has_text=element.kind == "text" or any(use.has_text for use in inside),
        has_pictures=element.kind == "image" or bool(patterns) or any(use.has_pictures for use in inside),
        has_plain_pattern=any(name is None or name in BUILT_IN_PATTERNS for name in patterns)
        or any(use.has_plain_pattern for use in inside),
    )


def _why_idle(key: str, setting: Setting, use: _Use) -> tuple[str, str] | None:
    """A message and a hint."""
    kind, given = use.element.kind, {name for name, _ in use.settings}
    if key in TEXT_KEYS:
        if key == "color" and kind in CODE_KINDS:
            return None
        if key in _SWITCHES or use.has_text or (key in ("color", "recolor") and use.has_pictures):
            return None
        if key not in _FOR_PICTURES and (use.element.children or (use.parent is None and kind == "box")):
            # A default for texts that are not there can have been meant for nothing else.
            return None
        hint = _FOR_PICTURES.get(key, "move it to a text, or to an element around one")
        return f"{key} does nothing here, since this element holds no text", hint
    if key in _NEEDS_KIND and kind not in _NEEDS_KIND[key]:
        hint = "move it to the row or column around this element" if "row" in _NEEDS_KIND[key] else "remove it"
        return f"{key} does nothing without {' or '.join(_NEEDS_KIND[key])}", hint
    if key == "padding" and kind == "box" and use.parent is None:
        return "padding does nothing, since this face holds nothing", "for a margin, use border"
    if key in _PATTERN_KEYS and "pattern" not in given:
        return f"{key} does nothing without pattern", "remove it"
    if key in ("shape", "radius"):
        return _why_shapeless(key, use, given)
    return _why_unplaced(key, setting, use, given) if key in PLACING_KEYS else None


def _why_shapeless(key: str, use: _Use, given: set[str]) -> tuple[str, str] | None:
    element = use.element
    if key == "radius" and "shape" in element.settings and not isinstance(element.settings["shape"].value, str | None):
        return "radius rounds only a rectangle's corners", "remove it, or remove shape"
    fit = next((setting.value for name, setting in reversed(use.settings) if name == "fit"), None)
    cuts_picture = element.kind == "image" and (fit not in ("cover", "card") or "padding" in given)
    if use.parent is None and "border" not in given and not cuts_picture:
        hint = f"to shape the card itself, give the layout a cut; to draw a shape, put {key} on an element in a stack"
        return f"a face fills the whole card and its bleed, so {key} does nothing here", hint
    if given.isdisjoint({*_PAINTS, "clip"}) and element.kind != "image":
        remedy = "a background or a border" + (", or clip: true" if element.children else "")
        return f"{key} does nothing, since this element draws no box", f"give it {remedy}"
    return None


def _why_unplaced(key: str, setting: Setting, use: _Use, given: set[str]) -> tuple[str, str] | None:
    hint = "put this element in a stack, or use gap and padding"
    if use.parent is None:
        return f"a face fills the card, so {key} does nothing here", hint
    if (use.parent.kind, key) in (("row", "x"), ("column", "y")):
        return f"a {use.parent.kind} places its elements itself, so {key} does nothing here", hint
    is_anchor = isinstance(setting.value, Place) and setting.value.offset == Extent()
    if is_anchor and (use.parent.kind, use.element.kind) == ("stack", "text") and _SIZE_OF[key] not in given:
        message = f"this text's box fills the stack, so {key} cannot move it"
        return message, f"give it a {_SIZE_OF[key]}, such as auto"
    return None


def _is_harmless(key: str, box: Box, is_face: bool) -> bool:
    value = box.values[key]
    if key == "color":
        return "background" in box.values and (is_face or bool(box.children))
    if key in ("align", "valign"):
        kind, size = ("row", "width") if key == "align" else ("column", "height")
        if box.kind != kind:
            # Elements and pictures are centred already.
            return value in ("center", "middle")
        is_filled = not all(size in child.values for child in box.children)
        return is_filled or "pack" in box.values or value in ("start", "top")
    if key in _SIZE_OF and box.kind == "text" and value.offset == Extent():
        aligned = box.style.align if key == "x" else box.style.valign
        return box.hugs[key == "y"] or box.is_sideways or ANCHORS[key].get(aligned, 0) == value.anchor
    if key in ("radius", "padding"):
        return not any(value)
    return value is False or value in (None, (), "none", "rectangle")


def _is_for_pictures(key: str, use: _Use) -> bool:
    if key == "pattern_color":
        return not use.has_plain_pattern
    return key in ("color", "recolor") and not use.has_text and not (key == "color" and use.has_plain_pattern)


def _untaken(key: str, span: Span) -> Fault:
    if key == "recolor":
        hint = "name a colour that the picture has, or give just one colour for all of it"
        return Fault("misplaced-key", "recolor changes nothing in this picture", hint, span)
    message = f"{key} does nothing here, since the picture has colours of its own"
    return Fault("misplaced-key", message, f"to paint it in this colour, write recolor in place of {key}", span)
