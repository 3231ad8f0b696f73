"""An input for each value of game.yaml that has none, so that a fault there can be mended. Only then is it shown."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from ...._edit.address import Exact
from ...._edit.yaml_patch import Way
from ...._model.source import Entries, Items, Node, Text
from ...._project.folders import YAML_SUFFIXES, list_inside
from ...._project.layout_file import layout_folders
from ...print_choice import carton_settings
from ...routes import Request
from ...settings import LINE, NUMBER, Group, Setting, choice
from ...stock import families_of
from .own_names import LONGEST_LIST


def spare_group(request: Request, root: Node, known: Iterable[Setting]) -> Group:
    game = request.game
    path = game.span.source.path
    in_print = carton_settings(game, game.carton) if game.carton else []
    # A fault of the whole game is reported at the file's start, where the format stands.
    taken = {("format",), *(_folded(one.way) for one in (*known, *in_print) if one.path == path)}
    families = choice({family: family for family in families_of(game, game.language)})
    files = (file for folder, top in layout_folders(game) for file in list_inside(folder, top))
    layouts = choice({file.stem: file.stem for file in files if file.suffix.lower() in YAML_SUFFIXES})

    def kind(way: Way, node: Node) -> dict[str, Any]:
        match _folded(way):
            case _ if isinstance(node, Items):
                return {"field": LINE._replace(length=(1, max(LONGEST_LIST, len(node))))}
            case ("theme", "colors", _):
                return {"field": LINE._replace(type="color")}
            case ("theme", "fonts", _):
                return families
            case ("decks" | "books", _, "layout") | ("rulebook" | "box", "layout"):
                return layouts
        return {"field": NUMBER}

    spares = [
        Setting(path, way, " › ".join(map(str, way)), **kind(way, node), is_removable=True, is_spare=True)
        for way, node in _values(root, (), taken)
        if not (game.carton and _folded(way) == ("box",))
    ]
    return Group("Other settings", spares, "Shown because of a fault")


def _values(node: Node, way: Way, taken: Collection[Way]) -> Iterator[tuple[Way, Node]]:
    """Texts, and lists of them."""
    if _folded(way) in taken:
        return
    if isinstance(node, Entries):
        for key, inner in node.items():
            yield from _values(inner, (*way, Exact(key)), taken)
    elif way and (isinstance(node, Text) or all(isinstance(entry, Text) for entry in node)):
        yield way, node


def _folded(way: Way) -> Way:
    return tuple(str(step).casefold() for step in way)
