"""Facts and symbols: the parts of game.yaml whose keys are the maker's own."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ...._edit.address import Exact
from ...._edit.yaml_patch import Way, node_at
from ...._model.source import Entries, Items, Node, Text
from ...._project.fields import Field
from ...._project.game import Game
from ...settings import LINE, NUMBER, Group, Setting, choice

LONGEST_LIST = 200
_QUOTES = {"": "As they are typed", "curly": "Curly, as each language writes them"}


def facts_group(game: Game, root: Node) -> Group:
    facts = node_at(root, ("facts",))
    own = [*_facts(game.span.source.path, ("facts",), facts)] if isinstance(facts, Entries) else []
    return Group("Facts", own, "Numbers, words and lists that the rules and the cards quote", {"adds": "fact"})


def _facts(path: Path, way: Way, node: Node) -> Iterator[Setting]:
    if field := _field_for(node):
        label = " › ".join(step if isinstance(step, str) else str(step + 1) for step in way[1:])
        yield Setting(path, way, label, field, is_removable=True)
    elif isinstance(node, Entries):
        for name, inner in node.items():
            yield from _facts(path, (*way, Exact(name)), inner)
    elif isinstance(node, Items):
        for index, entry in enumerate(node):
            yield from _facts(path, (*way, index), entry)


def _field_for(node: Node) -> Field | None:
    """None for what takes an input for each of its parts."""
    if not isinstance(node, Items):
        return NUMBER if isinstance(node, Text) else None
    listed = NUMBER._replace(length=(1, max(LONGEST_LIST, len(node))))
    if all(isinstance(entry, Text) for entry in node):
        return listed
    first = node[0]
    if isinstance(first, Entries) and first and all(_is_row(entry, first) for entry in node):
        return listed._replace(parts={name: NUMBER._replace(name=name, optional=False) for name in first})
    return None


def _is_row(entry: Node, first: Entries) -> bool:
    is_alike = isinstance(entry, Entries) and entry.keys() == first.keys()
    return is_alike and all(isinstance(node_at(entry, (name,)), Text) for name in first)


def symbols_group(game: Game, root: Node) -> Group:
    in_game, signs = partial(Setting, game.span.source.path), node_at(root, ("symbols",))
    meaning = LINE._replace(type="markdown")
    own = [
        in_game(("symbols", Exact(sign)), sign, meaning, is_removable=True, is_quoted=True)
        for sign in (signs if isinstance(signs, Entries) else ())
    ]
    quotes = in_game(("quotes",), "Quotation marks", **choice(_QUOTES))
    return Group("Symbols", [*own, quotes], "What a typed sign prints", {"adds": "symbol"})
