"""The game's fonts as web fonts, each cut down to the characters that the pages use."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO
from typing import cast

import uharfbuzz as hb

from .._model.artifact import Artifact
from .._model.frame import Typeface
from .._model.website import FontUse
from .._text.font import Font

# In a font's table of names: its copyright, its licence and the licence's address.
_LICENCE = (0, 13, 14)


class WebFonts:
    """Families and files are numbered, so that no name of the game's gets into a style sheet or a path."""

    def __init__(self, uses: Sequence[FontUse]) -> None:
        self._uses = uses
        self._families = list(dict.fromkeys(use.family for use in uses))
        fonts = dict.fromkeys(use.font for use in uses)
        self._paths = {font: f"fonts/{number}.woff" for number, font in enumerate(fonts, 1)}

    def family(self, name: str) -> str:
        return f"game-{self._families.index(name)}"

    def rules(self) -> str:
        return "\n".join(
            f"@font-face{{font-family:{self.family(use.family)};font-weight:{use.weight};font-display:swap;"
            f"font-style:{'italic' if use.italic else 'normal'};src:url({self._paths[use.font]});"
            f"unicode-range:{_ranges(use.characters)}}}"
            for use in self._uses
        )

    def files(self) -> list[Artifact]:
        return [Artifact(path, partial(self._woff, font)) for font, path in self._paths.items()]

    def _woff(self, font: Typeface) -> bytes:
        """WOFF2 would be an eighth smaller, and take ten times as long."""
        from fontTools.ttLib import TTFont

        characters = "".join(use.characters for use in self._uses if use.font is font)
        file = TTFont(BytesIO(_cut(cast(Font, font), characters)), recalcTimestamp=False)
        file.flavor = "woff"
        file.save(written := BytesIO())
        return written.getvalue()


def _cut(font: Font, characters: str) -> bytes:
    """Unlike a PDF's, it keeps the tables by which text is shaped."""
    request, face = hb.SubsetInput(), font.face
    request.unicode_set.update(set(map(ord, characters)))
    request.name_id_set.update(set(_LICENCE))
    request.layout_feature_tag_set.add(int.from_bytes(b"lnum"))
    if face.has_var_data:
        request.pin_all_axes_to_default(face)
        for axis, value in zip(face.axis_infos, font.shaper.get_var_coords_design(), strict=False):
            request.pin_axis_location(face, axis.tag, value)
    return bytes(hb.subset(face, request).blob.data)


def _ranges(characters: str) -> str:
    codes = set(map(ord, characters))
    starts, ends = (sorted(code for code in codes if code + step not in codes) for step in (-1, 1))
    return ",".join(f"U+{start:x}" + f"-{end:x}" * (end > start) for start, end in zip(starts, ends, strict=True))
