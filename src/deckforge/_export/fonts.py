"""A font inside one PDF: the operators that show its glyphs, and its embedded subset.

A viewer copies text by a map from each glyph's code to characters. Where the map cannot tell a cluster's characters,
as in Devanagari, the cluster gets ActualText. That fails from right to left: viewers reverse the line's characters,
and disagree on whether that includes ActualText. So there one glyph stands for its whole cluster, reversed, under a
code of its own if it also stands for other text, and the cluster's marks are drawn as shapes.
"""

import re
import unicodedata
from collections.abc import Sequence
from hashlib import sha256

from .._model.frame import Glyph, Typeface
from .objects import PdfObjects, String, Value
from .syntax import number, text_string

# Not a byte, so it cannot occur in a real piece.
_IRREGULAR = "\uffff"
# PDFium drops the last adjustment of an array that holds one, and all that follows it on the line shifts.
_EMPTY_STRING = re.compile(r"(?<!\\)\(\)")
_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r", "\n": "\\n"})
_ACTUAL_TEXT_VERSION = 1, 5
_LAST_CODE = 0xFFFF
_WORD_JOINER = "\u2060"
_IDENTITY: Value = {"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0}
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering ({ordering}) /Supplement 0 >> def
/CMapName /{name} def
/CMapType {type} def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{blocks}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


class EmbeddedFont(dict[Glyph, str]):
    """Maps each glyph met so far to its piece of a TJ array."""

    def __init__(self, typeface: Typeface, name: str, objects: PdfObjects) -> None:
        self.name = name
        self.reference = objects.reserve()
        self._typeface = typeface
        # A glyph's code is its id, wherever that is free.
        self._ids: dict[int, int] = {}
        self._codes: dict[tuple[int, str], int] = {}
        self._characters: dict[int, str] = {}
        self._spare_code = _LAST_CODE
        self._objects = objects
        objects.before_saving(self._embed)

    def __missing__(self, glyph: Glyph) -> str:
        piece = _IRREGULAR
        if glyph.alone and not glyph.dy:
            code = self._code(glyph)
            if _is_right_to_left(glyph.text) or self._characters.setdefault(code, glyph.text) == glyph.text:
                piece = self._piece(glyph)
        self[glyph] = piece
        return piece

    def show(self, glyphs: Sequence[Glyph]) -> str | None:
        """None when the glyphs need show_by_cluster()."""
        pieces = "".join(map(self.__getitem__, glyphs))
        return None if _IRREGULAR in pieces else f"[({pieces})]TJ"

    def show_by_cluster(self, glyphs: Sequence[Glyph], size: float) -> tuple[str, set[int]]:
        """The operators, and the indexes of the glyphs that they leave to be drawn as shapes."""
        clusters: list[list[Glyph]] = []
        for glyph in glyphs:
            if glyph.text or not clusters:
                clusters.append([])
            clusters[-1].append(glyph)
        shown, start = [], 0
        left_out: set[int] = set()
        for cluster in clusters:
            text = cluster[0].text
            if _is_right_to_left(text):
                letter, whole = _as_one_glyph(cluster)
                left_out.update(start + index for index in range(len(cluster)) if index != letter)
                shown.append(self._show_one(whole, size))
            elif self[cluster[0]] == _IRREGULAR:
                self._objects.need_version(_ACTUAL_TEXT_VERSION)
                operators = "".join(self._show_one(glyph, size) for glyph in cluster)
                shown.append(f"/Span<</ActualText{text_string(text)}>>BDC {operators} EMC ")
            else:
                shown += [self._show_one(glyph, size) for glyph in cluster]
            start += len(cluster)
        # Viewers are quicker to see a space between two arrays than within one.
        return "".join(shown).replace(")]TJ [(", ""), left_out

    def _show_one(self, glyph: Glyph, size: float) -> str:
        shown = _EMPTY_STRING.sub(" ", f"[({self._piece(glyph)})]TJ ")
        return f"{number(glyph.dy * size / 1000)} Ts{shown}0 Ts " if glyph.dy else shown

    def _piece(self, glyph: Glyph) -> str:
        high, low = divmod(self._code(glyph), 256)
        code = (chr(high) + chr(low)).translate(_ESCAPES)
        back = self._typeface.natural_advance(glyph.id) - glyph.advance + glyph.dx
        return (f"){-glyph.dx}(" if glyph.dx else "") + code + (f"){back}(" if back else "")

    def _code(self, glyph: Glyph) -> int:
        key = glyph.id, glyph.text if _is_right_to_left(glyph.text) else ""
        if key not in self._codes:
            while self._spare_code in self._ids:
                self._spare_code -= 1
            code = self._codes[key] = self._spare_code if glyph.id in self._ids else glyph.id
            self._ids[code] = glyph.id
            if key[1]:
                self._characters[code] = glyph.text[::-1]
        return self._codes[key]

    def _embed(self) -> None:
        objects, used = self._objects, sorted(set(self._ids.values()))
        file = self._typeface.subset(used)
        tag = "".join(chr(65 + byte % 26) for byte in sha256(file.data).digest()[:6])
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', self._typeface.name)[:60] or 'Font'}"
        program: dict[str, Value] = {"Subtype": "/CIDFontType0C"} if file.is_cff else {"Length1": len(file.data)}
        descriptor: dict[str, Value] = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4 + 64 * file.italic,
            "FontBBox": [-1000, -1000, 3000, 2000],
            "ItalicAngle": -10 * file.italic,
            "Ascent": file.ascent,
            "Descent": -file.descent,
            "CapHeight": file.cap_height,
            "StemV": 80,
            "FontFile3" if file.is_cff else "FontFile2": objects.add_stream(program, file.data),
        }
        descendant: dict[str, Value] = {
            "Type": "/Font",
            "Subtype": "/CIDFontType0" if file.is_cff else "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": _IDENTITY,
            "FontDescriptor": objects.add(descriptor),
        }
        encoding: Value = "/Identity-H"
        renumbered = any(code != glyph for code, glyph in self._ids.items())
        # Widths go by CID. For TrueType the CID is the code; CFF has no map from CIDs, so there it is the glyph's id.
        ids = {glyph: glyph for glyph in used} if file.is_cff else self._ids
        descendant["W"] = [f"{cid}[{self._typeface.natural_advance(ids[cid])}]" for cid in sorted(ids)]
        if not file.is_cff:
            descendant["CIDToGIDMap"] = objects.add_stream({}, self._glyph_map()) if renumbered else "/Identity"
        elif renumbered:
            lines = [f"<{code:04x}> {glyph}\n" for code, glyph in sorted(self._ids.items())]
            entries: dict[str, Value] = {"Type": "/CMap", "CMapName": f"/{tag}-H", "CIDSystemInfo": _IDENTITY}
            encoding = objects.add_stream(entries, _cmap(f"{tag}-H", "Identity", 1, "cidchar", lines))
        font: dict[str, Value] = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": encoding,
            "DescendantFonts": [objects.add(descendant)],
            "ToUnicode": objects.add_stream({}, self._to_unicode()),
        }
        objects.add(font, self.reference)

    def _glyph_map(self) -> bytes:
        table = bytearray(2 * max(self._ids) + 2)
        for code, glyph in self._ids.items():
            table[2 * code : 2 * code + 2] = glyph.to_bytes(2)
        return bytes(table)

    def _to_unicode(self) -> bytes:
        # For readers that ignore ActualText, a cluster's first glyph stands for all of it.
        firsts = [(self._code(glyph), glyph.text) for glyph in self if glyph.text and not _is_right_to_left(glyph.text)]
        # Without repeats, as a glyph that was shaped on another core is here twice.
        characters = dict(list(dict.fromkeys(firsts))) | self._characters
        # PDF/UA wants a character for every glyph, so the rest of a cluster get one that is never seen.
        characters = dict.fromkeys(self._ids, _WORD_JOINER) | characters
        lines = [f"<{code:04x}><{text.encode('utf-16-be').hex()}>\n" for code, text in sorted(characters.items())]
        return _cmap("Adobe-Identity-UCS", "UCS", 2, "bfchar", lines)


def _is_right_to_left(text: str) -> bool:
    return bool(text) and unicodedata.bidirectional(text[0]) in ("R", "AL")


def _as_one_glyph(cluster: Sequence[Glyph]) -> tuple[int, Glyph]:
    """The index of the cluster's letter, and that letter with the text and the width of the whole cluster."""
    index = max(range(len(cluster)), key=lambda index: (cluster[index].advance, index))
    letter, advances = cluster[index], [glyph.advance for glyph in cluster]
    return index, Glyph(letter.id, sum(advances), sum(advances[:index]) + letter.dx, letter.dy, cluster[0].text, True)


def _cmap(name: str, ordering: str, kind: int, operator: str, lines: Sequence[str]) -> bytes:
    # A CMap allows 100 entries in a block.
    hundreds = [lines[start : start + 100] for start in range(0, len(lines), 100)]
    blocks = "".join(f"{len(block)} begin{operator}\n{''.join(block)}end{operator}\n" for block in hundreds)
    return _CMAP.format(name=name, ordering=ordering, type=kind, blocks=blocks).encode()
