"""From a patch of a layout to the changes that are made: it is checked, and a shipped file is copied first."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...._edit.changes import Change
from ...._edit.text_file import TextFile
from ...._edit.yaml_editor import bare
from ...._edit.yaml_patch import YamlPatch, node_at
from ...._edit.yaml_tree import TreePatch
from ...._layout.card.trace import Tracer
from ...._model.diagnostic import Diagnostic, Report
from ...._model.source import Entries, Items, Node, Text
from ...._project.carton_file import SCALED_PANELS
from ...._project.layout_file import LayoutFile, find_layout, layout_from
from ...._read.yaml_file import parse_yaml
from ...refusal import Refusal
from ...routes import Edited
from .opened import OpenFace, is_shipped
from .outline import as_words
from .subjects import CARTON


class BadValue(Refusal):
    """The layout would not take it. What was typed can be mended where it stands."""


def finished(
    face: OpenFace, patch: TreePatch, label: str, selected: str | None = None, also: Sequence[Change] = (), **more: str
) -> Edited:
    """Refuses a change that would leave the face with nothing to show."""
    change = patch.change()
    if change.before != change.after:
        _refuse_new_fault(face, _root_of(change))
    kept = into_game(face, change)
    copied = f"layouts/{kept.path.name}" if kept is not change and kept.before is None else None
    changes = [one for one in (kept, *also) if one.before != one.after]
    version = face.version({change.path: _text_of(kept)} | {other.path: _text_of(other) for other in also})
    return Edited(label, changes, lambda: {"version": version, "selected": selected, "copied": copied} | more)


def into_game(face: OpenFace, change: Change) -> Change:
    """A layout that comes with deckforge is never changed: the game's copy is found before it."""
    if not is_shipped(change.path) or change.before == change.after:
        return change
    if not (_is_panel(face, change.path) and face.game.carton):
        return Change(face.game.folder / "layouts" / change.path.name, None, change.after)
    path = find_layout(face.game, face.game.carton.layout, "box")
    if is_shipped(path):
        return Change(face.game.folder / "layouts" / path.name, None, change.after)
    return _with_panel(TreePatch(face.request.file(path)), face.side, _root_of(change))


def _with_panel(own: YamlPatch, panel: str, shipped: Node) -> Change:
    """The game's own box lacks this panel, so it is brought in, with the styles and words that it uses."""
    if panel in SCALED_PANELS and (size := node_at(shipped, ("size",))) != own.get(("size",)):
        if size is None or any(own.get((other,)) is not None for other in SCALED_PANELS):
            message = "this panel is drawn for another size than the rest of the game's own box"
            raise Refusal(message, f"first give its layout a plain one, such as {panel}: {{background: primary}}")
        own.put(("size",), str(size))

    def brought(node: Node | None) -> object:
        if isinstance(node, Entries):
            return {str(key): styles(inner) if key == "style" else brought(inner) for key, inner in node.items()}
        return [brought(inner) for inner in node] if isinstance(node, Items) else bare(node)

    def styles(node: Node) -> str:
        names = []
        for name in as_words(node).split():
            style = bare(node_at(shipped, ("styles", name)))
            while (taken := own.get(("styles", name))) is not None and bare(taken) != style:
                name += "_"
            own.put(("styles", name), style)
            names.append(name)
        return " ".join(names)

    own.put((panel,), element := brought(node_at(shipped, (panel,))))
    for name, words in bare(node_at(shipped, ("strings",)) or {}).items():
        if isinstance(words, str) and f"strings.{name} " in str(element) and own.get(("strings", name)) is None:
            own.put(("strings", name), words)
    return own.change()


def _is_panel(face: OpenFace, path: Path) -> bool:
    return face.key == CARTON and path == face.face.path


def _text_of(change: Change) -> str:
    return TextFile(change.path, change.after).source.text


def _root_of(change: Change) -> Node:
    return parse_yaml(TextFile(change.path, change.after).source, Report())


def _refuse_new_fault(face: OpenFace, root: Node) -> None:
    path, report = root.span.source.path, Report()
    before, layout = face.layouts[path], None
    with report.catching(root.span):
        layout = (
            before._replace(styles=node_at(root, ("styles",))) if _is_panel(face, path) else layout_from(root, report)
        )
    if layout and before.size and not layout.size:
        raise BadValue("a card needs a size", "type one, such as poker or 63 x 88 mm")
    known = set()
    if layout:
        old = parse_yaml(before.span.source, Report())
        known = {(one.code, one.message) for one in _faults(face, before, old)}
        report.extend(_faults(face, layout, root))
    if found := next((one for one in report if one.severity == "error" and (one.code, one.message) not in known), None):
        raise BadValue(found.message, found.hint)


def _faults(face: OpenFace, layout: LayoutFile, root: Node) -> Iterator[Diagnostic]:
    """Of all faces in the file, for they share its styles."""
    deck, strings = face.deck, node_at(root, ("strings",))
    if deck and deck.design.front.span.source.path == layout.span.source.path:
        deck = replace(deck, design=deck.design._replace(front=layout))
    new = (
        {name: text for name, text in strings.items() if isinstance(text, Text)} if isinstance(strings, Entries) else {}
    )
    names = {**face.context.names, "strings": ChainMap(face.context.names["strings"], new)}
    for side in dict.fromkeys(["front", "back", *face.sides]):
        if (node := node_at(root, (side,))) is not None:
            yield from Tracer(layout, node, face.size, replace(face.context, names=names), deck, side == "back").faults
