"""Entries come, go and move, and the text around them stays."""

import random
from pathlib import Path

import pytest

from deckforge._edit.text_file import TextFile
from deckforge._edit.yaml_editor import bare
from deckforge._edit.yaml_order import New
from deckforge._edit.yaml_patch import YamlPatch
from deckforge._edit.yaml_tree import TreePatch
from deckforge._edit.yaml_writer import Unquoted
from deckforge._model.diagnostic import Fault
from deckforge._model.source import Entries, Items
from support.games import REPOSITORY

DECK = """\
cards:
  # Pets
  - name: cat  # the best
    tags: [a, 'b', c]

  # Too strong?
  - name: "dog"
    text: |
      Woof.

  - name: owl
# The end
"""
CAT, DOG = "- name: cat  # the best\n    tags: [a, 'b', c]", '- name: "dog"\n    text: |\n      Woof.'


def patched(text, edit):
    patch = YamlPatch(TextFile(Path("deck.yaml"), text.encode()))
    edit(patch)
    return patch.change().after.decode()


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda patch: patch.remove(("cards", 2)), "\n\n  - name: owl", ""),
        (lambda patch: patch.remove(("cards", 1)), f"\n  {DOG}", ""),
        (lambda patch: patch.remove(("cards", 0)), f"{CAT}\n\n  ", ""),
        (lambda patch: patch.remove(("cards", 0, "name")), "name: cat  # the best\n    ", ""),
        (lambda patch: patch.remove(("cards", 1, "TEXT")), "\n    text: |\n      Woof.", ""),
        (lambda patch: patch.remove(("cards", 0, "tags", 0)), "[a, ", "["),
        (lambda patch: patch.remove(("cards", 0, "nothing")), "", ""),
        (lambda patch: patch.put(("cards", 0, "tags"), ["c", "a", "b"]), "a, 'b', c", "c, a, 'b'"),
        (lambda patch: patch.put(("cards", 0, "tags"), ["b", "x, y"]), "a, 'b', c", "'b', \"x, y\""),
        (lambda patch: patch.put(("cards", 0, "tags"), []), "a, 'b', c", ""),
        (lambda patch: patch.put(("cards", 2, "cost"), Unquoted("2.5")), "owl", "owl\n    cost: 2.5"),
        (lambda patch: patch.insert(("cards", 3), {"name": "no"}), "owl", 'owl\n\n  - name: "no"'),
        (lambda patch: patch.arrange(("cards",), [0, 1, 1, 2]), DOG, f"{DOG}\n\n  {DOG}"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_entry_changes(edit, old, new, line_end):
    assert patched(DECK.replace("\n", line_end), edit) == DECK.replace(old, new).replace("\n", line_end)


def test_a_comment_moves_with_its_entry():
    moved = patched(DECK, lambda patch: patch.arrange(("cards",), [1, 0, 2]))
    assert moved == f"cards:\n  # Too strong?\n  {DOG}\n\n  # Pets\n  {CAT}\n\n  - name: owl\n# The end\n"


def test_a_list_can_be_emptied_and_filled_again():
    empty = patched("a:\n- x\n- y\nb: 1\n", lambda patch: patch.put(("a",), []))
    assert empty == "a: []\nb: 1\n"
    assert patched(empty, lambda patch: patch.insert(("a", 0), "z")) == "a:\n  - z\nb: 1\n"


def test_what_an_alias_needs_is_not_removed():
    with pytest.raises(Fault, match="left alone"):
        patched("a:\n  - &x one\n  - *x\n", lambda patch: patch.remove(("a", 0)))


@pytest.mark.parametrize(
    ("before", "way", "value", "after"),
    [
        ("a: &x {b: c}  # kept\n", ("a", "d"), "e", "a: &x {b: c, d: e}  # kept\n"),
        ("a: &x [b, c]\n", ("a",), ["c", "b"], "a: &x [c, b]\n"),
        ("a: &x  # kept\n  - b\n  - c\n", ("a",), ["c", "d", "e"], "a: &x  # kept\n  - c\n  - d\n  - e\n"),
        ("a:\n  b: &x {}\n", ("a", "c"), "d", "a:\n  b: &x {}\n  c: d\n"),
    ],
)
def test_a_list_or_mapping_keeps_its_anchor(before, way, value, after):
    assert patched(before, lambda patch: patch.put(way, value)) == after


def test_an_entry_that_ends_with_a_merge_can_move():
    head, one, other = "a: &x {b: c}\nd:\n", "- e: f\n  <<: *x  # as *x\n", "- e: g\n"
    assert patched(head + one + other, lambda patch: patch.arrange(("d",), [1, 0])) == head + other + one


def test_a_key_whose_value_is_an_alias_can_go():
    assert patched("a: &x [b]\nc: *x\nd: e\n", lambda patch: patch.remove(("c",))) == "a: &x [b]\nd: e\n"


def test_a_file_with_an_ampersand_is_read_as_any_other():
    assert TreePatch(TextFile(Path("a.yaml"), b"a:\tR&D\n")).get(("a",)) == "R&D"
    with pytest.raises(Fault, match="backslash"):
        TreePatch(TextFile(Path("a.yaml"), b'a: "R&D \\9"\n')).get(("a",))


def holders(node, way=()):
    if node and isinstance(node, Items | Entries):
        yield way, node
        for step, inner in node.items() if isinstance(node, Entries) else enumerate(node):
            yield from holders(inner, (*way, str(step) if isinstance(node, Entries) else step))


def test_any_list_or_mapping_in_our_games_can_be_rearranged():
    chance = random.Random(0)
    for path in sorted([*REPOSITORY.glob("content/*/[el]*/*.yaml"), *REPOSITORY.glob("layouts/*.yaml")]):
        file = TextFile(path, path.read_bytes())
        if "&" in file.source.text and "*" in file.source.text:
            continue
        for _ in range(4):
            patch = YamlPatch(file)
            way, node = chance.choice(list(holders(patch.root)))
            order = chance.sample(range(len(node)), chance.randint(0 if way else 1, len(node)))
            if isinstance(node, Items):
                order.insert(chance.randint(0, len(order)), chance.choice([0, New({"a": "b: c", "d": ["e"]})]))
                wanted = [entry.value if isinstance(entry, New) else bare(node[entry]) for entry in order]
            else:
                wanted = dict(list(bare(node).items())[entry] for entry in order)
            patch.arrange(way, order)
            assert bare(YamlPatch(TextFile(path, patch.change().after)).get(way)) == wanted


@pytest.mark.parametrize("text", ["decks: [a]\n", "- decks\n"])
def test_a_key_is_refused_where_the_file_has_a_list(text):
    with pytest.raises(Fault, match="has a list where"):
        YamlPatch(TextFile(Path("game.yaml"), text.encode())).put(("decks", "a", "count"), "1")
