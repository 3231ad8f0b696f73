"""What a card must say for its design to print a given picture."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from .._model.source import Entries, Items, Node, Text
from .._project.layout_file import LayoutFile
from .refusal import Refusal


def affixes_of(field: str, layout: LayoutFile) -> tuple[str, str]:
    """What the design puts before and after the field's value to name a picture."""
    pattern = re.compile(rf"([^{{}}]*)\{{\{{\s*{re.escape(field)}\s*\}}\}}([^{{}}]*)")
    images = (image for face in layout.faces for image in _images(face))
    found = next(filter(None, map(pattern.fullmatch, images)), None)
    return (found[1], found[2]) if found else ("", "")


def value_for(picture: str, field: str, layout: LayoutFile) -> str:
    """Where the design has `image: art_{{ picture }}`, a card says `log` for art_log.svg."""
    before, after = affixes_of(field, layout)
    if not (before or after):
        return picture
    for name in str(PurePosixPath(picture).with_suffix("")), picture, PurePosixPath(picture).stem:
        if own := re.fullmatch(f"{re.escape(before)}(.+){re.escape(after)}", name, re.IGNORECASE):
            return own[1]
    message = f"this design shows only pictures that are called {before}…{after}"
    raise Refusal(message, f"rename the file; or choose the picture under Design, and let it show “{field}” alone")


def _images(node: Node) -> Iterator[Text]:
    for key, inner in node.items() if isinstance(node, Entries) else enumerate(node if isinstance(node, Items) else ()):
        if str(key).lower() == "image" and isinstance(inner, Text):
            yield inner
        yield from _images(inner)
