"""All the elements that drawing some of them touches, by what they hold and what they refer to."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile

from ..._model.diagnostic import quote
from .faults import MAX_DEPTH, MAX_STEPS, broken, outside, too_complex
from .file import File
from .markers import MARKERS
from .refusals import is_wanted
from .tree import NOT_DRAWN, Element

_LINK = re.compile(r"""url\(\s*+["']?([^"')]*+)""", re.IGNORECASE)


def blends(file: File, element: Element) -> bool:
    """Whether it, or anything that it holds or copies, has a blend mode."""
    return any(_value(file, one, "mix-blend-mode") not in ("", "normal") for one in Reach(file, [element]).costs)


def _value(file: File, element: Element, name: str) -> str:
    found = file.cascade.of(element).get(name)
    return found.value.lower() if found else ""


class Reach:
    """With what each costs, counting all its copies. It refuses what would hang or crash resvg."""

    def __init__(self, file: File, tops: list[Element], omitted: Collection[Element] = ()) -> None:
        self._file = file
        self._omitted = omitted
        self.costs: dict[Element, float] = {}
        self._heights: dict[Element, int] = {}
        self.total = sum(self._cost(top, ()) for top in tops)

    def children(self, element: Element) -> list[Element]:
        file = self._file
        shown = [one for one in element.children if one.tag not in NOT_DRAWN or one.tag == "stop"]
        shown = [one for one in shown if is_wanted(one, file.surroundings.language)]
        shown = file.narrowed(element, shown)
        return [one for one in shown if one.tag == "stop" or _value(file, one, "display") != "none"]

    def links(self, element: Element) -> Iterator[tuple[str, Element]]:
        texts = {name: found.value for name, found in self._file.cascade.of(element).items()}
        addresses = [(name, address) for name, text in texts.items() for address in _LINK.findall(text)]
        address = element.attributes.get("href", "").strip()
        if address and element.tag not in ("a", "image") and (element.tag != "feImage" or address.startswith("#")):
            addresses.append(("href", address))
        for name, address in addresses:
            if not address.strip().startswith("#"):
                raise outside(quote(address), element.locate(name))
            if target := self._file.tree.get(address):
                yield name, target

    def _cost(self, element: Element, way: Sequence[tuple[str, Element]]) -> float:
        """`way` leads to the element: each one before it, with the key that refers to the next, or "" for a child."""
        if element in self._omitted:
            return 0
        # resvg goes as deep as it is led, and would overflow its stack.
        if len(way) + self._heights.get(element, 0) > 2 * MAX_DEPTH:
            raise too_complex(f"this SVG is nested more than {MAX_DEPTH} deep", element.span)
        if element in self.costs:
            if element not in self._heights:
                _refuse_long_circle(element, way)
            return self.costs[element]
        # Meanwhile it costs nothing, which ends a circle of references as resvg ends it.
        self.costs[element] = 0
        outline = element.attributes.get("d") or element.attributes.get("points") or ""
        cost = 1 + len(outline) / 100 + sum(map(len, (*element.text, *element.tail))) / 100
        height = 0
        for name, target in [*(("", child) for child in self.children(element)), *self.links(element)]:
            if element.tag == "use" and name == "href" and target in element.lineage():
                raise broken("this part of the SVG contains a copy of itself", element.span)
            cost += self._cost(target, [*way, (name, element)]) * (1 + len(outline) / 10 * (name == MARKERS[1]))
            height = max(height, 1 + self._heights.get(target, 0))
        if cost > MAX_STEPS:
            raise too_complex("with all its copies, this part of the SVG is too detailed", element.span)
        self.costs[element], self._heights[element] = cost, height
        return cost


def _refuse_long_circle(element: Element, way: Sequence[tuple[str, Element]]) -> None:
    """resvg ends a circle of one reference, or of two of a kind. On any other it crashes."""
    names = [name for name, _ in dropwhile(lambda step: step[1] is not element, way) if name]
    if len(names) > 2 or len(set(names)) > 1:
        raise broken("this part of the SVG refers to others that refer back to it", element.span)
