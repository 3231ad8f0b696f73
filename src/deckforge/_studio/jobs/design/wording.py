"""Words that are the same on every card. They are kept as strings, so that a translation can reach them."""

import re
from collections.abc import Mapping
from itertools import count

from ...._edit.changes import Change
from ...._edit.yaml_patch import YamlPatch
from ...._edit.yaml_tree import TreePatch
from ...._model.diagnostic import Report
from ...._model.source import Text
from ...._project.language_folder import find_languages
from .opened import OpenFace
from .outline import Part

_STRING = re.compile(r"\{\{\s*strings\.([\w.]+)\s*\}\}")
# Those that were typed here lie in their layout's own strings.
_TYPED_HERE = re.compile(r"words_\d+")


class Wording:
    def __init__(self, face: OpenFace) -> None:
        self._face = face
        self._source = YamlPatch(face.strings)

    def words_of(self, part: Part) -> str | None:
        """In the source language, if all that it prints is one plain string."""
        if not (name := _string_of(part)):
            return None
        edition = self._face.context.edition
        found: object = self._source.get(name)
        if found is None:
            found = edition.strings if edition.language == edition.game.language else edition.design.strings
            for step in name:
                found = found.get(step) if isinstance(found, Mapping) else None
        return str(found) if isinstance(found, Text) and "{{" not in found else None

    def add(self, patch: TreePatch, words: str) -> str:
        """Gives the text that prints them."""
        taken = self._face.context.edition.strings
        name = next(name for number in count(1) if (name := f"words_{number}") not in taken)
        patch.put(("strings", name), words)
        return f"{{{{ strings.{name} }}}}"

    def reword(self, patch: TreePatch, part: Part, words: str) -> list[Change]:
        """Gives any change to another file than the patch's. Words that stand in the layout's element stay there."""
        name, written = _string_of(part), str(part.values["text"])
        is_string = name and self.words_of(part) is not None
        if is_string and not self._is_typed_here(patch, name):
            self._source.put(name, words)
            return [self._source.change()]
        if is_string and _uses(part.layout.span.source.text, name) == 1:
            patch.put(("strings", *name), words)
        else:
            patch.put(part.way_to("text"), self.add(patch, words) if "{{" in written else words)
        return []

    def tidy(self, patch: TreePatch, gone: Part) -> None:
        """Takes away the words that nothing prints any more, unless a translation may have them."""
        if len(find_languages(self._face.game, Report())) > 1:
            return
        others = [text for text in self._texts() if text != gone.layout.span.source.text]
        for name in filter(None, map(_string_of, gone.walk())):
            texts = [patch.root.span.source.text, *others]
            if self._is_typed_here(patch, name) and not any(_uses(text, name) for text in texts):
                is_last = len(patch.get(("strings",)) or ()) == 1
                patch.remove(("strings",) if is_last else ("strings", *name))

    def _texts(self) -> set[str]:
        sides = (side for subject in self._face.subjects.values() for side in subject.sides.values())
        return {side.layout.span.source.text for side in sides}

    def _is_typed_here(self, patch: TreePatch, name: tuple[str, ...]) -> bool:
        is_own = patch.get(("strings", *name)) is not None and self._source.get(name) is None
        return is_own and bool(_TYPED_HERE.fullmatch(name[0]))


def _string_of(part: Part) -> tuple[str, ...]:
    found = _STRING.fullmatch(str(part.values.get("text", "")))
    return tuple(found[1].split(".")) if found else ()


def _uses(text: str, name: tuple[str, ...]) -> int:
    return len(re.findall(rf"\bstrings\.{name[0]}\b", text))
