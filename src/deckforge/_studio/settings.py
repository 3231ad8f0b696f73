"""Single values of a game's YAML files, each with an input of its own. The live check finds their faults."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .._edit.changes import Change
from .._edit.text_file import TextFile
from .._edit.yaml_editor import bare
from .._edit.yaml_patch import Way, YamlPatch
from .._edit.yaml_places import end_of
from .._edit.yaml_writer import Unquoted
from .._model.source import Entries, Items, Node, Span, Text
from .._project.fields import Field
from .._read.schema import FORMAT, is_number
from .decks.sheet import Value, field_as_json, words_in
from .refusal import Conflict, Refusal
from .routes import Edited, Request, extent

LINE = Field(Text(""), optional=True)
NUMBER = LINE._replace(type="number")
_SWITCHES = ("true", "false")
_AS_THEY_ARE = ("key", "label", "about", "message", "is_removable", "is_quoted", "is_spare")


class Setting(NamedTuple):
    path: Path
    way: Way
    label: str
    # One that is not optional stays in its file when it is emptied.
    field: Field = LINE
    about: str = ""
    # What holds while the file says nothing.
    usual: Value = ""
    # For each of the field's choices, plain words.
    words: Mapping[str, str] = {}
    # Where `usual` is written, for a click on it.
    spans: Sequence[Span] = ()
    # Of a fault that is about it, but is not reported at its place.
    message: str = ""
    # What the key above it becomes when this is the last to go from it. With None, that goes too.
    bare_parent: Value = None
    # Other places whose faults it mends.
    also_at: Sequence[Span] = ()
    # It has an input only while the file has it, so the page removes it with a bin, and not when it is emptied.
    is_removable: bool = False
    # Its label is something that the maker typed, and is shown letter for letter.
    is_quoted: bool = False
    # It is shown only once it has a fault.
    is_spare: bool = False

    @property
    def key(self) -> str:
        return "/".join([self.path.stem, *map(str, self.way)])


class Group(NamedTuple):
    title: str
    settings: Sequence[Setting]
    about: str = ""
    # What the page may offer for it, such as {"removes": "hints"}.
    marks: Mapping[str, str] = {}
    # Where the faults lie that are about all of it; with `codes`, only such faults.
    spans: Sequence[Span] = ()
    codes: Sequence[str] = ()


def choice(words: Mapping[str, str]) -> dict[str, Any]:
    """Keywords for a Setting. The words for "" name what is usual."""
    field = LINE._replace(one_of=[Text(value) for value in words if value])
    return {"field": field, "words": words}


def as_json(groups: Iterable[Group], request: Request) -> list[dict[str, Any]]:
    patches: dict[Path, YamlPatch] = {}

    def described(setting: Setting) -> dict[str, Any]:
        if setting.path not in patches:
            patches[setting.path] = YamlPatch(request.file(setting.path))
        patch = patches[setting.path]
        node = patch.get(setting.way)
        spans = [*(setting.spans if node is None else [_own_span(node)]), *setting.also_at]
        if setting.is_removable and isinstance(holder := patch.get(setting.way[:-1]), Entries):
            spans += [key.span for key in holder if key == setting.way[-1]]
        return {
            **{name: getattr(setting, name) for name in _AS_THEY_ARE},
            "field": field_as_json(setting.field) | {"default": bare(setting.usual), "words": setting.words},
            "value": _shown(node, setting),
            "at": [*map(extent, spans)],
        }

    return [
        {**group._asdict(), "settings": [*map(described, group.settings)], "spans": [*map(extent, group.spans)]}
        for group in groups
        if group.settings or "adds" in group.marks
    ]


def _own_span(node: Node) -> Span:
    """That of a block runs on to the key after it."""
    return node.span._replace(end=end_of(node))


def edited(groups: Iterable[Group], request: Request) -> Edited:
    """Gives the setting `key` its `value`, if it still is what the page has `seen`."""
    key, value = request.get("key", str), request.values.get("value", "")
    setting = next((one for group in groups for one in group.settings if one.key == key), None)
    if setting is None:
        raise Refusal("the game no longer has this setting", "copy what you typed if you need it, and discard it")
    name = setting.label if setting.is_quoted else setting.label.lower()
    if isinstance(value, list) and len(value) > (most := (setting.field.length or (0, 0))[1]):
        raise Refusal(f"{name} may have {most} entries at most", "remove some")
    file = request.file(setting.path)
    if [*words_in(_shown(YamlPatch(file).get(setting.way), setting))] != [*words_in(request.values.get("seen", ""))]:
        raise Conflict(f"{name} in {setting.path.name}")
    # Each key is typed over what the file first held, so that no quotes are left from a half-typed word.
    so_far = request.history.before(request.get("gesture", str, ""), file.path, file.data)
    first = TextFile(file.path, so_far.before) if so_far else file
    after = _with_value(first, setting, value)
    saved = {"value": _shown(YamlPatch(TextFile(file.path, after)).get(setting.way), setting)}
    verb = "removing" if setting.is_removable and not any(words_in(value)) else "changing"
    return Edited(f"{verb} {name}", [Change(file.path, file.data, after)], lambda: saved)


def _with_value(file: TextFile, setting: Setting, value: Value) -> bytes | None:
    patch, way = YamlPatch(file), setting.way
    if any(words_in(value)) or not setting.field.optional:
        if not patch.root and file.path.parent.name == "targets":
            patch.put(("format",), Unquoted(FORMAT))
        if way[0] == "books" and isinstance(books := patch.get(way[:1]), Items):
            patch.put(way[:1], {str(name): {} for name in books})
        patch.put(way, _as_typed(value, setting.field, patch.get(way)))
    elif patch.get(way) is not None:
        while way[1:] and len(patch.get(way[:-1]) or ()) == 1:
            way = way[:-1]
        if setting.bare_parent is not None and way != setting.way:
            patch.put(setting.way[:-1], setting.bare_parent)
        elif len(way) == len(patch.root) == 1 and "#" not in file.source.text:
            return None
        else:
            patch.remove(way)
    return patch.change().after


def _shown(node: Any, setting: Setting) -> Value:
    if isinstance(node, Text) and setting.field.length:
        return node.replace(",", " ").split()
    # A symbol that stands for a new line, which may also be written so.
    if node == "\n":
        return "\\n"
    return "" if node is None else bare(node).strip() if isinstance(node, Text) else bare(node)


def _as_typed(value: Value, field: Field, old: Any) -> Value:
    if isinstance(value, list):
        return [_as_typed(entry, field, None) for entry in value if field.parts or entry]
    if isinstance(value, dict):
        parts = {name: _as_typed(part, (field.parts or {}).get(name, LINE), None) for name, part in value.items()}
        # Plural forms are known by this one.
        return (
            {**parts, "other": parts.get("other") or [*parts.values()][-1]} if "other" in (field.parts or ()) else parts
        )
    text = str(value).strip()
    if (field.one_of and text == "false") or (field.type == "number" and (is_number(text) or text in _SWITCHES)):
        return Unquoted(text)
    # A block of lines ends in a line feed, and keeps its style only if it still does.
    return text + "\n" * (bool(text) and isinstance(old, Text) and old.endswith("\n") and old != "\n")
