"""Random edits to a spoilt file. Each is refused with a reason, or changes only what was asked and can be undone.

Each function gives 0 if an edit was made and 1 if none was, as a command would, and fails by an assertion.
"""

import re
from copy import deepcopy

from deckforge._edit.changes import apply, inverse
from deckforge._edit.table_editor import TableEditor
from deckforge._edit.text_file import Edit, TextFile
from deckforge._edit.yaml_editor import bare
from deckforge._edit.yaml_patch import YamlPatch
from deckforge._edit.yaml_tree import TreePatch
from deckforge._model.diagnostic import Fault, Report
from deckforge._read.files import tidy
from deckforge._read.table.delimited import split_rows
from deckforge._read.yaml_file import parse_yaml
from deckforge._studio.server import serving
from fuzz.mutations import SYNTAX, scalar
from studio.maker import Maker, Refused, files_of

_IS_HEADER = {"id", "Title", "power"}.__contains__


def _words(random):
    return random.choice(["word", "two words", "one\ntwo", scalar(random), random.choice(SYNTAX) + " a"])


def _several(edit):
    def run(random, game, name):
        path, made = game / name, 0
        for _ in range(4):
            before = path.read_bytes()
            try:
                change = edit(random, file := TextFile(path, before, "cp1252" if name.endswith("sv") else None))
            except Fault as refusal:
                assert refusal.message and refusal.hint
                continue
            assert _line_ends(change.after, file.encoding) <= (_line_ends(before, file.encoding) or {"\n"}), change
            undo = inverse(apply([change], game))
            assert path.read_bytes() == change.after
            redo = inverse(apply(undo, game))
            assert files_of(game) == {name: before}
            made += len(apply(redo, game))
        return int(not made)

    return run


def _line_ends(data, encoding):
    return set(re.findall(r"\r\n|\r|\n", data.decode(encoding)))


def _holders(node, way=()):
    if isinstance(node, dict | list):
        yield way, node
        for step in node if isinstance(node, dict) else range(len(node)):
            yield from _holders(node[step], (*way, step))


@_several
def of_yaml(random, file):
    patch = random.choice([YamlPatch, TreePatch])(file)
    wanted = bare(patch.root)
    if not (holders := [(way, node) for way, node in _holders(wanted) if node]):
        raise Fault("cannot-edit", "there is nothing to edit", "none is needed")
    way, holder = random.choice(holders)
    step = random.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
    value = random.choice([_words(random)] * 4 + [[_words(random)], {"key": _words(random)}])
    node, kind = patch.get(way), random.choice(["put", "put", "add", "remove", "arrange"])
    if kind == "remove":
        patch.remove((*way, step))
        del holder[step]
    elif kind == "arrange" and isinstance(holder, list):
        patch.arrange(way, order := random.choices(range(len(holder)), k=len(holder)))
        holder[:] = [deepcopy(holder[at]) for at in order]
    elif kind == "add" and isinstance(holder, list):
        patch.insert((*way, step), value)
        holder.insert(step, value)
    else:
        step = "new" if kind == "add" else step
        patch.put((*way, step), value)
        holder[step] = value
    change = patch.change()
    after = file.read_back(change)
    parse_yaml(file.source, faults_before := Report())
    root = parse_yaml(after, faults_after := Report())
    assert {one.code for one in faults_after} <= {one.code for one in faults_before}
    # A TreePatch shows its aliases in disguise.
    assert bare(type(patch)(TextFile(file.path, change.after)).root if "&" in after.text else root) == wanted
    # No line above the list or mapping changes, but for its own key's and any comments that move with an entry.
    above = [line for line in file.source.text.split("\n")[: node.span.line - 1] if line.strip(" ")[:1] not in "#"]
    assert [line for line in above[:-1] if line not in after.text.split("\n")] == []
    if kind == "add":
        assert all(comment in after.text for comment in re.findall(r"(?m) # [a-z]+$", file.source.text))
    return change


@_several
def of_table(random, file):
    table = TableEditor(file, _IS_HEADER)
    rows = [table.header, *table.rows]
    wanted, row = [list(row.cells) for row in rows], random.choice(rows[1:] or [None])
    text, column = tidy(_words(random)).strip(), random.randrange(len(table.header.cells))
    kind = random.choice(["set", "set", "add", "copy", "remove", "column"]) if row else "add"
    if kind == "set":
        table.set(row, column, text)
        wanted[rows.index(row)] += [""] * column + [""]
        wanted[rows.index(row)][column] = row.cells[column] if text else ""
    elif kind == "add":
        wanted.append(table.add_row([text]).cells)
    elif kind == "copy":
        table.copy_row(row, after=row)
        wanted.insert(rows.index(row), row.cells)
    elif kind == "remove":
        table.remove_row(row)
        wanted.pop(rows.index(row))
    else:
        table.add_column("new", column)
        wanted = [[*cells[:column], "new" * (cells == wanted[0]), *cells[column:]] for cells in wanted]
    change = table.change()
    after = file.read_back(change)
    filled = [{at: cell for at, cell in enumerate(cells) if cell} for cells in wanted if any(cells)]
    assert [raw.cells for raw in split_rows(after, _IS_HEADER)[1].rows][-len(filled) :] == filled
    if kind in ("set", "add", "copy"):
        assert change.after.startswith(file.data.splitlines(keepends=True)[0])
    if kind != "column":
        assert all(file.source.text[slice(*other.extent)] in after.text for other in rows if other is not row)
    return change


@_several
def of_text(random, file):
    text, new = file.source.text, random.choice(["", "word", "é\n\n## New\n"])
    start = random.randint(0, len(text))
    end = min(start + random.choice([0, 1, 30]), len(text))
    change = file.edited([Edit(start, end, new)])
    assert tidy(file.read_back(change).text) == tidy(text[:start] + new + text[end:])
    return change


def in_the_studio(random, game, name):
    before = files_of(game)
    with serving(game, 0) as address:
        maker = Maker(address)
        for job in random.sample(jobs := [*JOBS[name], *random.choices(JOBS[name], k=3)], len(jobs)):
            files = files_of(game)
            try:
                job(random, maker)
            except Refused as refused:
                assert refused.status == 409, refused
                assert files_of(game) == files
        after = files_of(game)
        while maker.ask("history/undo")["history"]["undo"]:
            pass
    assert files_of(game) == before
    return int(after == before)


def _cards(random, maker):
    deck = random.choice(["main", "comma"])
    table = maker.ask("cards/table", deck=deck)
    keys, count = [column["key"] for column in table["columns"]], len(table["rows"])
    route, values = random.choice(
        [
            ("fill", {"rows": [[random.randint(0, count), {random.choice(keys): _words(random)}]]}),
            ("type_in", {"cells": {random.choice(keys): _words(random)}}),
            ("arrange", {"order": random.choices(range(count), k=random.randint(0, count * 2))}),
            ("add_field", {"name": _words(random), "kind": random.choice(["text", "list", "number"])}),
            ("add_deck", {"name": _words(random), "layout": "row"}),
            ("set_count", {"count": 4}),
        ]
    )
    maker.ask(f"cards/{route}", deck=deck, version=table["version"], **values)


def _design(random, maker):
    face = maker.ask("design/face", pixels=16)
    one, other = (random.choice(face["elements"])["id"] for _ in range(2))
    route = random.choice(["drag", "set_value", "add", "remove", "duplicate", "move", "set_free", "regroup"])
    values = {"id": one, "into": other, "index": random.randrange(3), "by": [random.uniform(-9, 9) for _ in range(4)]}
    values |= {"key": random.choice(["text", "padding", "color"]), "value": _words(random), "content": _words(random)}
    kind = random.choice(["row", "stack", *["text", "image", "box"] * (route == "add")])
    maker.ask(f"design/{route}", pixels=16, version=face["version"], kind=kind, **values)


def _translation(random, maker):
    if rows := maker.ask("translate/texts", language="de").get("rows"):
        row = random.choice(rows)
        values = {"key": row["key"], "version": row["version"], "seen": row["source"], "text": _words(random)}
        maker.ask(random.choice(["translate/type_in"] * 3 + ["translate/accept"]), language="de", **values)


def _rules(random, maker):
    rules = maker.ask("rules/text")
    maker.ask("rules/type_in", version=rules["version"], text=rules["text"].replace("Smile", _words(random)))


def _setting(random, maker):
    job, target = random.choice(["game", "game", "print"]), random.choice(["home", "game-crafter"])
    if settings := [one for group in maker.ask(f"{job}/groups", target=target) for one in group["settings"]]:
        setting = random.choice(settings)
        value = _as_the_page_sends(random, setting["field"])
        maker.ask(f"{job}/put", target=target, key=setting["key"], seen=setting["value"], value=value)


def _as_the_page_sends(random, field):
    if field["length"]:
        return [_as_the_page_sends(random, field | {"length": None}) for _ in range(random.randrange(3))]
    if field["parts"]:
        return {part["name"]: _as_the_page_sends(random, part) for part in field["parts"]}
    return random.choice([*(field["one_of"] or [_words(random)] * 3), ""])


def _command(random, maker):
    deck, is_wanted = random.choice(["main", "comma"]), random.random() < 0.5
    route, values = random.choice(
        [
            ("game/add_fact", {"name": _words(random), "is_list": is_wanted}),
            ("game/add_symbol", {"sign": _words(random), "meaning": _words(random)}),
            ("game/allow", {"code": "safe-zone"}),
            ("game/remove", {"name": random.choice([deck, "rules"])}),
            ("rules/add_book", {"title": _words(random)}),
            ("art/use_picture", {"name": "a.png", "deck": deck, "row": 0}),
            ("art/use_font", {"job": "body", "family": _words(random)}),
            ("art/remove", {"names": ["a.png"]}),
            ("print/save", {"changed": {random.choice(["paper", "bleed"]): random.choice(["a3", "3mm", ""])}}),
            ("print/set_deck", {"target": "home", "deck": deck, "is_wanted": is_wanted}),
            ("print/set_box", {"is_wanted": is_wanted}),
        ]
    )
    maker.ask(route, **values)


JOBS = {
    "en/main.yaml": [_cards, _cards, _translation],
    "en/comma.csv": [_cards, _cards, _rules, _command],
    "game.yaml": [_setting, _setting, _command],
    "layouts/card.yaml": [_design],
    "de/main.yaml": [_translation],
}
