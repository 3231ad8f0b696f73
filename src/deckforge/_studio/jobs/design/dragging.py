"""Turns a drag into the fewest new values, each written as the old one was: its unit, its anchor, its expression."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...._layout.card.lengths import ANCHORS, Extent, Place, Share
from ...._layout.card.measure import PLACE_KEYS, SIZE_KEYS, sizing
from ...._layout.card.trace import Placed
from ...._model.units import INCH, MM
from ...refusal import Refusal

# Points in each, and the decimals that tell a hundredth of a millimetre apart.
_UNITS = {"mm": (MM, 2), "cm": (10 * MM, 3), "in": (INCH, 3), "pt": (1.0, 2)}
_LENGTH = re.compile(
    r"(?P<lead>[a-z]+\s+)?(?:(?P<number>[-+]?[\d.]+)|\{\{(?P<formula>((?!\}\}).)+)\}\})(?P<unit>\s*(?:mm|cm|in|pt|%))?",
    re.IGNORECASE | re.DOTALL,
)
_NUMBER = r"\d+(?:\.\d+)?"
_NOTHING = 0.005 * MM
_SMALLEST = 0.1 * MM


class _Span(NamedTuple):
    """Along one axis, from the side of the parent where the language starts."""

    start: float
    size: float

    def is_at(self, anchor: float, room: float) -> bool:
        return abs(self.start - (room - self.size) * anchor) < 0.05 * MM

    def offset(self, anchor: float, room: float) -> float:
        return (self.start - (room - self.size) * anchor) * (-1 if anchor == 1 else 1)


class Drag:
    def __init__(self, placed: Placed, others: Sequence[Placed], written: Mapping[str, str], texts: Collection[str]):
        """`written` has its values as the layout gives them, and `texts` the fields that are no numbers."""
        assert placed.parent
        self._placed = placed
        self._parent = placed.parent
        self._siblings = [one for one in others if one.parent is placed.parent and one is not placed]
        self._written = written
        self._texts = texts

    def values(self, by: Sequence[float]) -> dict[str, str]:
        """`by` is added to the left, top, width and height of its rectangle."""
        found: dict[str, str] = {}
        rect, inner = self._placed.rect, self._parent.inner
        for axis in 0, 1:
            room, size = inner[axis + 2], rect[axis + 2]
            old = _Span(rect[axis] - inner[axis], size)
            new = _Span(old.start + by[axis], max(size + by[axis + 2], _SMALLEST) if by[axis + 2] else size)
            if axis == 0 and self._parent.box.style.rtl:
                old, new = (_Span(room - span.start - span.size, span.size) for span in (old, new))
            if self._parent.box.kind == ("row", "column")[axis]:
                found |= self._flowing(axis, old.size, new.size, room)
            elif by[axis] or by[axis + 2]:
                found |= self._free(axis, old, new, room)
        return {key: text for key, text in found.items() if text != self._written.get(key)}

    def turned(self, degrees: float) -> dict[str, str]:
        """`degrees` are clockwise, as it is shown."""
        box, written = self._placed.box, self._written.get("rotate", "").strip()
        if box.is_sideways:
            raise Refusal("this lies on its side", "clear its Turn first")
        degrees = -degrees if box.style.rtl else degrees
        unit = "".join(re.findall(r"(?:deg|°)\Z", written))
        if "{{" not in written:
            angle = _figure((box.values.get("rotate", 0) + degrees + 180) % 360 - 180, 1)
            return {"rotate": angle + unit}
        length = _LENGTH.fullmatch(written.removesuffix(unit))
        if length is None or not length["formula"]:
            raise _worked_out("rotate")
        return {"rotate": f"{{{{ {_added(self._formula(length), degrees, 1)} }}}}{unit}"}

    def _flowing(self, axis: int, old: float, new: float, room: float) -> dict[str, str]:
        if abs(new - old) < _NOTHING:
            return {}
        key, trail = SIZE_KEYS[axis], self._placed.trail
        if re.fullmatch(rf"{_NUMBER}\s*fr", self._written.get(key, "")):
            shares = [(one, share) for one in self._siblings if isinstance(share := sizing(one.box, axis, True), Share)]
            left = sum(one.rect[axis + 2] for one, _ in shares) + old - new
            if shares and left > 0 and all(one.trail != trail for one, _ in shares):
                weight = sum(share.weight for _, share in shares) * new / left
                return {key: f"{_figure(min(max(weight, 0.01), 1000), 2)}fr"}
        return {key: self._size(key, old, new, room)}

    def _free(self, axis: int, old: _Span, new: _Span, room: float) -> dict[str, str]:
        size_key, key = SIZE_KEYS[axis], PLACE_KEYS[axis]
        place, written = self._placed.box.values.get(key, Place()), self._written.get(key, "")
        names = {anchor: name for name, anchor in ANCHORS[key].items()}
        is_bare = written.lower() in ("", *names.values())
        fills = isinstance(sizing(self._placed.box, axis, False), Share)
        edges = [anchor for anchor in (place.anchor, 0, 1, 0.5) if new.is_at(anchor, room)]
        # What has no size of its own reaches from its offset to the far side, and can go on doing so.
        far = next((1 - edge for edge in edges if edge != 0.5 and (is_bare or 1 - edge == place.anchor)), None)
        if fills and far is not None:
            if is_bare:
                return {key: f"{names[far]} {_millimetres(new.offset(far, room))}"}
            return {key: self._shifted(key, place.offset.within(room), new.offset(far, room), room)}
        found = {}
        if abs(new.size - old.size) > _NOTHING or (fills and place.anchor != 0.5) or (fills and edges):
            found[size_key] = self._size(size_key, old.size, new.size, room)
        was, now = place.offset.within(room), new.offset(place.anchor, room)
        if abs(now - was) < _NOTHING:
            return found
        if is_bare:
            return found | {key: names[edges[0]] if edges else f"{names[place.anchor]} {_millimetres(now)}"}
        return found | {key: self._shifted(key, was, now, room)}

    def _size(self, key: str, old: float, new: float, room: float) -> str:
        written, given = self._written.get(key, ""), self._placed.box.values.get(key)
        if "{{" not in written and not isinstance(given, Extent):
            return _millimetres(new)
        length = self._length(key)
        if not length["formula"]:
            return _in_its_unit(length, new, room)
        if old < _NOTHING:
            raise _worked_out(key)
        return f"{{{{ {_multiplied(self._formula(length), new / old)} }}}}{length['unit']}"

    def _shifted(self, key: str, old: float, new: float, room: float) -> str:
        length = self._length(key)
        if not length["formula"]:
            return _in_its_unit(length, new, room)
        points, decimals = _unit_of(length, room)
        formula = _added(self._formula(length), (new - old) / points, decimals)
        return f"{length['lead'] or ''}{{{{ {formula} }}}}{length['unit']}"

    def _length(self, key: str) -> re.Match[str]:
        length = _LENGTH.fullmatch(self._written[key].strip())
        if length is None or (length["formula"] and not length["unit"]):
            raise _worked_out(key)
        return length

    def _formula(self, length: re.Match[str]) -> str:
        formula = length["formula"].strip()
        return f"{formula} | float" if formula in self._texts else formula


def _worked_out(key: str) -> Refusal:
    what = {"x": "place", "y": "place", "rotate": "turn"}.get(key, key)
    return Refusal(f"each card works out this {what} for itself, and a drag would lose that", "change its formula")


def _unit_of(length: re.Match[str], room: float) -> tuple[float, int]:
    unit = (length["unit"] or "mm").strip().lower()
    return (max(room, _NOTHING) / 100, 2) if unit == "%" else _UNITS[unit]


def _in_its_unit(length: re.Match[str], value: float, room: float) -> str:
    points, decimals = _unit_of(length, room)
    return f"{length['lead'] or ''}{_figure(value / points, decimals)}{length['unit'] or 'mm'}"


def _millimetres(points: float) -> str:
    return f"{_figure(points / MM, 1)}mm"


def _figure(value: float, decimals: int) -> str:
    return f"{round(value, decimals) + 0:.{decimals}f}".rstrip("0").rstrip(".")


def _added(formula: str, amount: float, decimals: int) -> str:
    """A number that ends the formula takes the amount, so that many drags do not make it grow."""
    if not _has_only(formula, "-+*/%"):
        formula = f"({formula})"
    elif last := re.fullmatch(rf"(.*[\w)\]])\s*([-+])\s*({_NUMBER})", formula, re.DOTALL):
        formula, amount = last[1], amount + float(last[2] + last[3])
    figure = _figure(abs(amount), decimals)
    return formula if figure == "0" else f"{formula} {'-' if amount < 0 else '+'} {figure}"


def _multiplied(formula: str, factor: float) -> str:
    if not _has_only(formula, "*/%"):
        formula = f"({formula})"
    elif last := re.fullmatch(rf"(.*[\w)\]])\s*\*\s*({_NUMBER})", formula, re.DOTALL):
        formula, factor = last[1], factor * float(last[2])
    figure = _figure(factor, 3)
    return formula if figure == "1" else f"{formula} * {figure}"


def _has_only(formula: str, operators: str) -> bool:
    """Outside brackets, and besides filters, which bind closer than any."""
    flat, count = re.sub(r"'[^']*'|\"[^\"]*\"", "0", formula), 1
    while count:
        flat, count = re.subn(r"[(\[{][^()\[\]{}]*[)\]}]", "0", flat)
    has_words = re.search(r"\b(if|and|or|not|in|is)\b", flat)
    return not has_words and bool(re.fullmatch(rf"[\w.\s|{re.escape(operators)}]*", flat))
