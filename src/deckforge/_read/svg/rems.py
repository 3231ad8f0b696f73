"""Lengths in rem. A browser takes them from the root's font size, and many drawing programs not at all."""

import re
from contextlib import suppress

from ..._model.diagnostic import Fault, quote
from .file import File

# It starts with a fixed word, which makes it quick to look for in a whole file.
_REM = r"rem\b(?<=\drem)"
_MEASURE = "[cdfr]?[xy][12]?|r|width|height"


def warning_of_rems(file: File) -> Fault | None:
    """At the first that an element which is drawn has."""
    if not re.search(_REM, file.tree.root.span.source.text):
        return None
    from .reach import Reach

    elements = list(file.tree.elements())
    # Its limits are for resvg, which may never see this file.
    with suppress(Fault):
        elements = list(Reach(file, [file.tree.root]).costs)
    for element in elements:
        written = [(name, value, element) for name, value in element.attributes.items() if re.fullmatch(_MEASURE, name)]
        for name, value, owner in [*written, *(found[:3] for found in file.cascade.of(element).values())]:
            if re.search(_REM, value):
                message = f"{quote(value)} is printed at 16 pixels for each rem, which many programs do not know"
                return Fault("svg-detail", message, "write it in px", owner.locate(name, value))
    return None
