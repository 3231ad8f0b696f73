"""Colours and lengths that some programs know and others draw black or leave out. We draw what was meant, and warn."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ..._model.diagnostic import Fault, quote
from .file import File

# Each pattern starts with a fixed word, which makes it quick to look for in a whole file.
_DOUBTS = (
    (
        r"icc-color\(",
        "gives a press colour, but its RGB colour is printed",
        "remove the icc-color(…); in Inkscape, set the colour on the RGB tab",
    ),
    (
        r"rgba?\((?![\s.\d]+%(?:[\s,]+[.\d]+%){2}[\s,/.\d]*\))[^()%]{0,60}%",
        "is a colour that some programs show as black",
        "write it as #RRGGBB, with an opacity",
    ),
    (r"rem\b(?<=\drem)", "is printed at 16 pixels for each rem, which many programs do not know", "write it in px"),
)


def doubtful_values(file: File) -> Iterator[Fault]:
    """Among those of the elements that are drawn."""
    text = file.tree.root.span.source.text
    if not (doubts := [doubt for doubt in _DOUBTS if re.search(doubt[0], text)]):
        return
    from .reach import Reach

    elements = list(file.tree.elements())
    # Its limits are for resvg, which may never see this file.
    with suppress(Fault):
        elements = list(Reach(file, [file.tree.root]).costs)
    for element in elements:
        written = [(name, value, element) for name, value in element.attributes.items() if _is_measure(name)]
        written += [found[:3] for found in file.cascade.of(element).values()]
        for doubt in doubts:
            if found := next((one for one in written if re.search(doubt[0], one[1])), None):
                name, value, owner = found
                yield Fault("svg-detail", f"{quote(value)} {doubt[1]}", doubt[2], owner.locate(name, value))
                doubts = [other for other in doubts if other is not doubt]


def _is_measure(name: str) -> bool:
    return bool(re.fullmatch("[cdfr]?[xy][12]?|r|width|height", name))
