"""The Design job's routes, and what they leave in the files."""

import random
import shutil

import pytest
import yaml

from deckforge._layout.card.keys import ELEMENT_KEYS
from deckforge._model.carton import CartonSize
from preview.visitor import RULES, TOO_LONG, deck, dot
from studio.designer import MM, REWRITTEN, Designer, random_layout_edit
from studio.maker import Maker, Refused, files_of, printed
from support.games import GAME, REPOSITORY, run, write_files

HEAD = """\
format: 1
size: 60 x 80 mm
fields:
  word: {}
  n: {type: number, default: 2}
  t: {default: "3"}
styles:
  tag: {width: 1in, background: accent}
"""
FLOW = """\
front:
  padding: 5mm
  gap: 1mm  # air
  column:
    # The heading.
    - {text: "{{ word }}", height: 10mm}  # short
    - size: 8pt
      row:
        - text: left  # stays
          width: 20mm
        - {style: tag}
"""


@pytest.fixture
def design(game, serve):
    """Gives a designer of this layout, and a function that reads it back."""

    def design(faces, files=None, **view):
        write_files(game, {"layouts/card.yaml": HEAD + faces, **(files or {})})
        return Designer(Maker(serve(game)), **view), lambda: (game / "layouts/card.yaml").read_text()[len(HEAD) :]

    return design


DRAGS = [
    ("x: 0.5in, y: 1cm, width: 9mm, height: 9mm", (2.54, 5, 0, 0), "x: 0.6in, y: 1.5cm, width: 9mm, height: 9mm"),
    ("x: 10%, width: 50%", (3, 0, 6, 0), "x: 15%, width: 60%"),
    ("x: end 2mm, width: 9 mm", (-3, 0, 0, 0), "x: end 5mm, width: 9 mm"),
    ("x: end, width: 9mm", (-3, 0, 3, 0), "x: end, width: 12mm"),
    ("x: start, width: 10mm", (50, 0, 0, 0), "x: end, width: 10mm"),
    ("width: 10mm", (-2, 0, 4, 0), "width: 14mm"),
    ("height: 10mm", (0, -4, 0, 0), "height: 10mm, y: middle -4mm"),
    ("y: 2mm", (0, 3, 0, -3), "y: 5mm"),
    ("y: 2mm", (0, 3, 0, 0), "y: 5mm, height: 78mm"),
    ("opacity: 1", (0, 0, -5, 0), "opacity: 1, x: end 5mm"),
    ("x: 0, style: tag", (0, 0, 25.4, 0), "x: 0, style: tag, width: 2in"),
    ('x: "{{ n * 5 }}mm", width: 9mm', (2, 0, 0, 0), 'x: "{{ n * 5 + 2 }}mm", width: 9mm'),
    ('x: "end {{ n + 2 }}mm", width: 9mm', (2, 0, 0, 0), 'x: "end {{ n }}mm", width: 9mm'),
    ('x: "{{ 1 if n else 2 + 1 }}mm", width: 9mm', (2, 0, 0, 0), 'x: "{{ (1 if n else 2 + 1) + 2 }}mm", width: 9mm'),
    ('x: "{{ t }}mm", width: 9mm', (-1, 0, 0, 0), 'x: "{{ t | float - 1 }}mm", width: 9mm'),
    ('x: 0, width: "{{ n * 10 }}%"', (0, 0, 6, 0), 'x: 0, width: "{{ n * 15 }}%"'),
    ('x: 0, width: "{{ n + 8 }}mm"', (0, 0, 5, 0), 'x: 0, width: "{{ (n + 8) * 1.5 }}mm"'),
]


def stack(elements):
    return "front:\n  stack:\n" + "".join(f"    - {{{element}}}\n" for element in elements)


def test_a_drag_lands_where_it_was_let_go_and_keeps_how_the_value_was_written(design):
    designer, layout = design(stack(before for before, _, _ in DRAGS))
    for index, (_, by, _) in enumerate(DRAGS):
        wanted = [length + more for length, more in zip(designer.rect(f"face.{index}"), by, strict=True)]
        designer.drag(f"face.{index}", *by)
        assert designer.rect(f"face.{index}") == pytest.approx(wanted, abs=0.01)
    assert layout() == stack(after for _, _, after in DRAGS)


def test_a_share_stays_a_share_and_a_whole_formula_is_not_dragged_away(design):
    faces = "front:\n  row:\n    - {width: 1fr}\n    - {height: \"{{ '3mm' if n else '1in' }}\"}\n"
    designer, layout = design(faces)
    designer.drag("face.0", 0, 0, 10, 0)
    with pytest.raises(Refused, match="a drag would lose that"):
        designer.drag("face.1", 0, 0, 0, 4)
    assert layout() == faces.replace("1fr", "2fr")


def test_a_drag_in_a_mirrored_edition_is_written_from_the_start(design):
    designer, layout = design(
        stack(["x: 5mm, width: 10mm"]), REWRITTEN | {"he/deck.yaml": deck("א", "ב", "ג")}, language="he"
    )
    assert designer.rect("face.0")[0] == pytest.approx(45)
    designer.drag("face.0", -3, 0, 0, 0)
    assert layout() == stack(["x: 8mm, width: 10mm"])


def test_a_trial_writes_nothing_and_the_tightest_card_is_found_in_any_language(design, game):
    words = [f"word{number}" for number in range(20)]
    files = REWRITTEN | {"en/deck.yaml": deck(*words), "de/deck.yaml": deck(*words[:16], TOO_LONG, *words[17:])}
    designer, _ = design(stack(['text: "{{ word }}", x: 3mm, width: 54mm, lines: 1, min_size: 8pt']), files)
    before = files_of(game)
    assert designer.drag("face.0", 0, 0, -9, 0, route="trial")["values"] == {"width": "45mm"}
    found = [designer.drag("face.0", 0, 0, -less, 0, route="tightest") for less in (0, 10, 25)]
    assert {(one["language"], one["card"], one["words"]) for one in found} == {("de", 16, TOO_LONG)}
    assert [(one["fits"], one["size"] < 10) for one in found] == [(True, False), (True, True), (False, True)]
    assert files_of(game) == before


def test_the_tightest_card_may_be_in_a_sheet_s_column(design, game):
    sheet = {"en/deck.csv": f"word,word (fr)\ncat,chat\ndog,{TOO_LONG}\n"}
    (game / "en/deck.yaml").unlink()
    designer, _ = design(stack(['text: "{{ word }}", width: 54mm, lines: 1, min_size: 8pt']), sheet)
    found = designer.drag("face.0", 0, 0, -10, 0, route="tightest")
    assert (found["language"], found["card"]) == ("fr", 1)


def test_elements_move_with_their_comments(design):
    designer, layout = design(FLOW)
    assert designer.do("move", "face.1.0", into="face", index=0)["selected"] == "face.0"
    assert designer.do("move", "face.1", into="face.2", index=1)["selected"] == "face.1.1"
    assert "    - text: left  # stays\n      width: 20mm\n" in layout()
    assert layout().endswith('        - {style: tag}\n        - {text: "{{ word }}", height: 10mm}  # short\n')
    with pytest.raises(Refused, match="cannot go there"):
        designer.do("move", "face.1", into="face.1", index=0)


def test_what_is_set_free_stays_where_it_was_and_looks_the_same(design):
    designer, layout = design(FLOW)
    rects = designer.rect("face.0"), designer.rect("face.1.0")
    assert designer.do("set_free", "face.1.0")["selected"] == "face.1"
    assert designer.rect("face.0.0") + designer.rect("face.1") == pytest.approx(rects[0] + rects[1])
    assert designer.face()["elements"][-1]["values"]["size"] == {"text": "8pt", "owner": "face.1", "style": ""}
    assert all(comment in layout() for comment in ("# The heading.", "# short", "# stays", "gap: 1mm  # air"))


def test_a_value_is_checked_gets_its_unit_and_can_go_into_the_style(design, game):
    designer, layout = design(FLOW.replace("size: 8pt", "Size: 8pt"))
    assert designer.face()["elements"][-1]["values"]["width"] == {"text": "1in", "owner": "face.1.1", "style": "tag"}
    for key, value in ("size", "huge"), ("text", "{{ wrod }}"), ("text", " "), ("y", "2mm"), ("when", "n +"):
        assert designer.do("set_value", "face.0", key=key, value=value)["problem"]["message"]
    assert designer.do("set_value", "face", key="size", value="", of_card=True)["problem"]
    designer.do("set_value", "face.1", key="size", value="9,5")
    designer.do("set_value", "face", key="padding", value="4 5")
    assert layout() == FLOW.replace("size: 8pt", "Size: 9.5pt").replace("5mm", "4mm 5mm")
    designer.do("set_value", "face.1.1", key="width", value="2in", style="tag")
    designer.do("set_value", "face", key="size", value="70x90", of_card=True)
    assert (game / "layouts/card.yaml").read_text().startswith(HEAD.replace("1in", "2in").replace("60 x 80 ", "70x90"))


def test_an_edit_to_a_tree_that_has_changed_since_is_a_conflict(design, game):
    designer, layout = design(FLOW)
    version = designer.face()["version"]
    write_files(game, {"layouts/card.yaml": HEAD + (changed := FLOW.replace("    # The heading.", "    - {}"))})
    with pytest.raises(Refused) as refused:
        designer.do("remove", "face.0", version=version)
    assert refused.value.is_conflict
    assert layout() == changed


def test_a_part_from_another_layout_is_edited_in_its_own_file(design, game):
    logo = "format: 1\nsize: 30 x 20 mm\nfront:\n  stack:\n    - {x: 1mm, width: 5mm}\n"
    designer, layout = design(faces := stack(["layout: logo"]), {"layouts/logo.yaml": logo})
    designer.drag("face.0.0.0", 2, 0, 0, 0)
    assert ((game / "layouts/logo.yaml").read_text(), layout()) == (logo.replace("1mm", "3mm"), faces)


def test_an_alias_changes_with_its_anchor_and_a_merge_takes_a_key_of_its_own(design):
    faces = (
        "front: &face\n  stack:\n    - &dot {x: 1mm, width: 5mm}\n    - *dot\n    - {<<: *dot, y: 1mm}\nback: *face\n"
    )
    designer, layout = design(faces, side="back")
    designer.drag("face.1", 2, 0, 0, 0)
    designer.do("set_value", "face.0", key="height", value="4")
    designer.drag("face.2", 0, 0, 1, 0)
    with pytest.raises(Refused, match="delete that copy first"):
        designer.do("remove", "face.0")
    wanted = faces.replace("x: 1mm, width: 5mm", "x: 3mm, width: 5mm, height: 4mm")
    assert layout() == wanted.replace("y: 1mm", "y: 1mm, width: 6mm")
    designer.drag("face.0", 2, 0, 0, 0, route="duplicate")
    assert [designer.rect(f"face.{index}")[0] for index in range(4)] == pytest.approx([3, 5, 3, 3])


def test_a_shipped_layout_is_copied_into_the_game_first(design, game):
    shipped = (REPOSITORY / "layouts/hint-card.yaml").read_text()
    files = {"game.yaml": GAME + "decks:\n  deck: {layout: hint-card}\n"}
    designer, _ = design(FLOW, files | {"en/deck.yaml": "cards:\n  - {title: Mime, text: Act it out}\n"})
    before = files_of(game)
    assert designer.drag("face.1", 0, 1, 0, 0)["copied"] == "layouts/hint-card.yaml"
    assert (game / "layouts/hint-card.yaml").read_text() == shipped.replace("y: top", "y: top 1mm")
    assert (REPOSITORY / "layouts/hint-card.yaml").read_text() == shipped
    assert "Act it out" in printed(game)
    designer.maker.ask("history/undo")
    assert files_of(game) == before


def test_a_back_and_a_colour_are_added(design, game):
    designer, layout = design(FLOW, side="back")
    designer.do("add_back", "face")
    assert designer.do("set_color", "face", name="sky", value="not a colour")["problem"]
    designer.do("set_color", "face", name="sky", value="88CCFF")
    designer.do("set_value", "face", key="background", value="sky")
    with pytest.raises(Refused, match="another program"):
        designer.do("set_color", "face", name="sky", value="red", was="blue")
    assert layout() == FLOW + "back:\n  background: sky\n"
    assert designer.face()["colors"]["sky"]["hex"] == "#88CCFF"
    assert run("check", game).exit_code == 0


def test_a_turn_keeps_its_unit_or_formula_and_goes_the_other_way_in_a_mirror(design):
    turns = {"width: 9mm": "width: 9mm, rotate: 30", "rotate: 170deg": "rotate: -160deg"}
    turns['rotate: "{{ n * 5 }}"'] = 'rotate: "{{ n * 5 + 30 }}"'
    designer, layout = design(stack(turns), REWRITTEN | {"he/deck.yaml": deck("א")})
    for index in range(3):
        designer.do("drag", f"face.{index}", by=[0, 0, 0, 0, 30])
    assert layout() == stack(turns.values())
    Designer(designer.maker, language="he").do("drag", "face.0", by=[0, 0, 0, 0, 20])
    assert "rotate: 10}" in layout()


def test_what_is_dragged_out_of_a_group_is_still_left_out_with_it(design):
    designer, _ = design(FLOW.replace("- size: 8pt", "- when: n > 1"))
    x, y, *size = designer.rect("face.1.0")
    designer.drag("face.1.0", 3, 4, 0, 0, route="set_free")
    assert designer.rect("face.1") == pytest.approx([x + 3, y + 4, *size])
    assert designer.face()["elements"][-1]["values"]["when"]["text"] == "n > 1"


def test_what_is_added_covers_nothing_and_shows_on_its_ground(design, game):
    faces = stack(['text: "{{ word }}", size: 30pt, color: white']) + '  background: "#102040"\n  padding: 5mm\n'
    designer, layout = design(faces + "back: {image: dot.svg, padding: 12mm}\n")
    designer.do("add", "face", kind="text", content="Mine")
    designer.do("add", "face", kind="qr", content="a.org")
    with pytest.raises(Refused, match="wrong digit"):
        designer.do("add", "face", kind="ean", content="4006381333932")
    back = Designer(designer.maker, side="back")
    back.do("add", "face", kind="qr", content="a.org")
    assert "color: white, align: center}" in layout()
    assert run("check", game, "--strict").exit_code == 0, run("check", game).output
    assert back.rect("face.1")[0] == pytest.approx(19.5, abs=0.6)


def test_typed_words_are_strings_that_a_translation_reaches(design, game):
    designer, layout = design(faces := stack(["height: 5mm"]), REWRITTEN)
    designer.do("add", "face", kind="text", content="Mine")
    designer.do("remove", "face.1")
    assert layout() == faces
    designer.do("add", "face", kind="text", content="Your words")
    designer.do("set_value", "face.1", key="text", value="Dig: now")
    designer.drag("face.1", 0, -20, 0, 0, route="duplicate")
    designer.do("set_value", "face.2", key="text", value="Rest")
    assert yaml.safe_load(layout())["strings"] == {"words_1": "Dig: now", "words_2": "Rest"}
    assert "Dig: now Rest" in printed(game)
    write_files(game, {"de/deck.yaml": deck("Katze"), "de/strings.yaml": "words_1: Grab\n"})
    texts = str(designer.maker.ask("translate/texts", language="de"))
    assert "strings/words_1" in texts and "strings/words_2" in texts
    assert Designer(designer.maker, language="de").face()["elements"][2]["values"]["text"]["text"] == "Dig: now"


@pytest.mark.parametrize("faces", [FLOW, stack(["text: tips, y: 5mm, height: 5mm"])], ids=["column", "stack"])
def test_a_field_of_any_printed_kind_is_given_a_place(design, game, faces):
    designer, _ = design(faces.replace("      row:", "      height: 9mm\n      row:"))
    for name, kind in ("tips", "list"), ("rare", "boolean"):
        designer.maker.ask("cards/add_field", deck="deck", name=name, kind=kind)
    write_files(game, {"en/deck.yaml": "cards:\n  - {word: cat, n: 0, tips: [Purr, Nap]}\n"})
    assert designer.face()["unplaced"][-3:] == ["n", "t", "tips"]
    for name in "n", "tips":
        designer.do("show_field", "face", field=name)
    assert designer.face()["unplaced"][-1] == "t"
    assert "0 Purr Nap" in printed(game)


def test_a_deck_that_cannot_be_read_does_not_bar_the_others(design):
    settings = GAME + "decks:\n  bad: {layout: nowhere}\n  deck: {layout: card}\n"
    designer, _ = design(FLOW + "back: {text: Hi}\n", {"game.yaml": settings})
    assert designer.face()["subjects"] == {"deck:bad": False, "deck:deck": True}
    with pytest.raises(Refused, match="cannot be read"):
        designer.maker.ask("design/add_back", subject="deck:bad")
    file, line = designer.face()["elements"][0]["file"], (HEAD + FLOW).count("\n") + 1
    assert designer.maker.ask("design/find", file=file, line=line, column=8) == {
        "subject": "deck:deck",
        "side": "back",
        "id": "face",
    }


def test_the_cover_is_designed_and_its_words_go_to_the_strings(design, game):
    designer, _ = design(FLOW, {"en/rules.md": RULES}, subject="cover:")
    designer.do("set_value", "face.2.0.2", key="text", value="Dig first")
    assert (game / "en/strings.yaml").read_text() == "tagline: Dig first\n"
    version = designer.face()["version"]
    write_files(game, {"en/strings.yaml": "tagline: Dig first!\n"})
    with pytest.raises(Refused, match="another program"):
        designer.do("set_value", "face.2.0.2", key="text", value="Mine", version=version)
    assert designer.do("set_value", "face.2.0.2", key="case", value="upper")["copied"] == "layouts/cover.yaml"
    assert "DIG FIRST" in printed(game, "rule")


@pytest.mark.parametrize("style", ["tuck", "lid-and-base"])
@pytest.mark.parametrize(
    "own", ["", "format: 1\nstyles:\n  title: {size: 5pt}  # mine\nflap: {style: title}\n"], ids=["", "own"]
)
def test_a_shipped_panel_of_the_box_looks_the_same_as_the_game_s_own(design, game, style, own):
    files = {"game.yaml": GAME + f"decks:\n  deck: {{layout: card}}\nbox: {{style: {style}}}\n"}
    designer, _ = design(FLOW, files | ({"layouts/box.yaml": own} if own else {}), subject="box:", pixels=200)
    before, picture = files_of(game), designer.face()["picture"]
    designer.do("set_value", "face", key="opacity", value="1")
    face = designer.face()
    assert (face["picture"], [file["owner"] for file in face["files"].values()]) == (picture, ["game"])
    assert not own or "title: {size: 5pt}  # mine" in (game / "layouts/box.yaml").read_text()
    if own:
        designer.do("add", "face", kind="text", content="Boxed")
        assert "Boxed" in printed(game, "box")
        designer.maker.ask("history/undo")
    designer.maker.ask("history/undo")
    assert files_of(game) == before


def test_a_picture_is_named_as_the_design_expects_it(design, game):
    designer, _ = design(stack(['image: "art_{{ pic }}"']), {"art/art_log.svg": dot("red")})
    designer.maker.ask("cards/add_field", deck="deck", name="pic", kind="image")
    designer.maker.ask("art/use_picture", deck="deck", row=0, name="art_log.svg")
    assert "cat\n    pic: log\n" in (game / "en/deck.yaml").read_text()
    with pytest.raises(Refused, match="only pictures that are called art_"):
        designer.maker.ask("art/use_picture", deck="deck", row=0, name="dot.svg")


@pytest.mark.parametrize(
    ("style", "side", "is_notched"), [("tuck", "back", 1), ("tuck", "front", 0), ("lid-and-base", "back", 0)]
)
def test_only_a_tuck_box_s_back_has_a_thumb_notch(design, style, side, is_notched):
    files = {"game.yaml": GAME + f"decks:\n  deck: {{layout: card}}\nbox: {{style: {style}}}\n"}
    face = design(FLOW, files, subject="box:", side=side)[0].face()
    assert bool(face["shape"]) == is_notched
    if is_notched:
        width, height = face["size"]
        notch = [(x, y) for x, y in face["shape"]["trim"][0] if 0.1 < y < height - 0.1]
        # 20 mm wide at most, and a third as deep as the lip.
        assert max(abs(x - width / 2) for x, _ in notch) == pytest.approx(10 * MM, abs=1)
        assert max(y for _, y in notch) == pytest.approx(CartonSize(width, height, 1).notch.bottom, abs=0.2)


def test_every_key_of_an_element_is_offered(maker):
    assert {*maker.ask("design/keys")["element"], "row", "column", "stack"} == set(ELEMENT_KEYS)


def test_random_layout_edits_are_undone_to_the_same_bytes(tmp_path, serve):
    game = shutil.copytree(REPOSITORY / "examples/pocket-planets", tmp_path / "game")
    write_files(game, {"game.yaml": (game / "game.yaml").read_text() + "box: {decks: [planets]}\n"})
    maker, chance, before = Maker(serve(game)), random.Random(3), files_of(game)
    for _ in range(30):
        random_layout_edit(chance, maker)
    assert files_of(game) != before
    while maker.ask("history/undo")["history"]["undo"]:
        pass
    assert files_of(game) == before
