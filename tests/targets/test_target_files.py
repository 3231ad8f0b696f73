"""Targets as data: a user's own file, and a target's rules."""

import pytest
from PIL import Image

import deckforge
from deckforge._export.profile import DEFAULT_PROFILE
from deckforge._targets.target import SHIPPED_TARGETS, TARGET_KEYS
from support.games import REPOSITORY, faults, run, write_files
from support.preflight import most_ink, pdf_x_faults, plates
from targets.shop import RULES, build, built, edition, game, image_faults, names, opened, with_second_deck

IMAGES, PDF = "format: 1\nkind: images\n", "format: 1\nkind: pdf\n"


def test_user_adds_a_shop_for_images(make_game):
    shop = IMAGES + 'sizes: [3.5 x 2.5 in]\ndpi: 100\nbleed: 0.25in\nfront_name: "{{copies}}x {{name}}.png"\n'
    folder = built(make_game(game("copies: 2") | {"targets/corner-shop.yaml": shop}), "corner-shop")
    assert image_faults(folder / "deck/2x deck-001.png", (400, 300), 100) == []
    with Image.open(folder / "deck/deck-back.png") as back:
        assert back.getpixel((0, 0)) == (255, 0, 0)


def test_user_adds_a_shop_for_pdf(make_game):
    shop = PDF + "bleed: 2mm\npdf_x: true\nmax_ink: 200%\nprofile: inks/theirs.icc\n"
    files = {"targets/local.yaml": shop, "targets/inks/theirs.icc": DEFAULT_PROFILE.read_bytes()}
    [file] = built(make_game(game(front="front: {background: black}\n") | files), "local").glob("*.pdf")
    assert pdf_x_faults(file) == []
    assert 195 < most_ink(plates(file)) <= 200


def test_games_file_changes_the_projects_which_changes_the_shipped_one(tmp_path):
    write_files(tmp_path, {"targets/mpc.yaml": "format: 1\ndpi: 100\nbleed: 0\nleave_out: [of-another-game]\n"})
    folder = write_files(tmp_path / "content/trial", game() | {"targets/mpc.yaml": "format: 1\ndpi: 50\n"})
    assert image_faults(built(folder, "mpc") / "deck/deck-001.png", (125, 175), 50) == []


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("format: 1\n", "missing-key", 1),
        ("kind: pdf\n", "missing-key", 1),
        ("format: 2\nkind: hologram\n", "newer-format", 1),
        ("format: 1\nkind: image\n", "bad-value", 2),
        ("- a list\n", "wrong-type", 1),
        (IMAGES + "blead: 3mm\n", "unknown-key", 3),
        (IMAGES + "bleed: 3\n", "bad-value", 3),
        (IMAGES + "bleed: -3mm\n", "bad-value", 3),
        (IMAGES + "dpi: 0\n", "bad-value", 3),
        (IMAGES + "sizes: [pocker]\n", "bad-value", 3),
        (IMAGES + "sizes: poker\n", "wrong-type", 3),
        (IMAGES + "max_ink: 240%\n", "conflicting-keys", 3),
        (IMAGES + "leave_out: [dekc]\n", "unknown-deck", 3),
        (IMAGES + "front_name: card\n", "bad-value", 3),
        (IMAGES + 'front_name: "../{{ name }}"\n', "bad-value", 3),
        (IMAGES + 'front_name: "{{ name }}{{ id }}"\n', "bad-value", 3),
        (IMAGES + 'back_name: "{{name}}"\n', "conflicting-keys", 3),
        (IMAGES + "rulebook: {multiple_of: 0}\n", "bad-value", 3),
        (PDF + "max_ink: 2.4\n", "bad-value", 3),
        (PDF + "profile: missing.icc\n", "unreadable-file", 3),
        (PDF + "profile: shop.yaml\n", "bad-profile", 3),
        (PDF + "profile: ../../theirs.icc\n", "outside-project", 3),
    ],
)
def test_fault_in_a_targets_file_is_one_located_error(make_game, text, code, line):
    result = build(make_game(game() | {"targets/shop.yaml": text}), "shop", "png")
    assert (faults(result), result.files) == ([(code, "shop.yaml", line)], ())


@pytest.mark.parametrize("name", ["my shop", "png-draft"])
def test_target_needs_a_name_that_can_be_its_own_folder(make_game, name):
    result = build(make_game(game() | {f"targets/{name}.yaml": IMAGES}), name)
    assert faults(result) == [("bad-name", f"{name}.yaml", 1)]


def test_deck_that_a_shop_lacks_is_an_error_until_the_hint_is_followed(make_game, monkeypatch):
    folder = make_game(with_second_deck(game(), size="90 x 140 mm"))
    monkeypatch.chdir(folder.parent)
    result = build(folder, "mpc")
    assert (result.ok, faults(result), result.files) == (False, [("target-size", "game.yaml", 6)], ())
    hint = 'make the file trial/targets/mpc.yaml with two lines: "format: 1" and "leave_out: [sheets]"'
    assert result.diagnostics[0].hint.endswith(hint)
    write_files(folder, {"targets/mpc.yml": "format: 1\n"})
    assert build(folder, "mpc").diagnostics[0].hint.endswith('write "leave_out: [sheets]" in trial/targets/mpc.yml')
    write_files(folder, {"targets/mpc.yml": "format: 1\nleave_out: [sheets]\n"})
    assert '"sheets" is not here' in (built(folder, "mpc") / "README.txt").read_text("utf-8")
    assert names(edition(folder), "*.png") == ["mpc/deck/deck-001.png", "mpc/deck/deck-back.png"]


@pytest.mark.parametrize("target", ["game-crafter", "mpc", "drivethru"])
def test_nothing_is_written_when_the_shop_has_none_of_the_sizes(make_game, target):
    folder = make_game(game(size="63 x 89.5 mm") | {"en/rules.md": RULES})
    result = build(folder, "home", target)
    assert (faults(result), result.ok, edition(folder).exists()) == ([("target-size", "game.yaml", 5)], False, False)
    assert "the nearest is poker" in result.diagnostics[0].hint
    assert run("check", folder, "--target", target).exit_code == 1


def test_game_with_nothing_for_a_target_says_so(make_game):
    result = build(make_game({"game.yaml": "format: 1\ntitle: T\nlanguage: en\n", "en/rules.md": RULES}), "png")
    assert faults(result) == [("nothing-to-print", "game.yaml", 1)]


def test_shops_safe_zone_is_checked_and_each_place_is_reported_once(make_game):
    folder = make_game(game(front="front: {padding: 2mm, text: Hello}\nsafe_zone: 1mm\n"))
    assert faults(deckforge.check(folder, targets="png")) == []
    result = deckforge.check(folder, targets=["game-crafter", "mpc"])
    assert faults(result) == [("safe-zone", "card.yaml", 6)]
    assert "The Game Crafter" in result.diagnostics[0].message
    assert run("check", folder, "--target", "mpc", "--strict").exit_code == 1


def test_shops_resolution_is_checked(make_game):
    folder = make_game(game(front="front: {stack: [{image: dot.png, width: 1in, height: 1in}]}\n"))
    Image.new("RGB", (200, 200)).save(folder / "dot.png")
    assert faults(deckforge.check(folder)) == []
    assert faults(deckforge.check(folder, targets="press")) == [("low-resolution", "card.yaml", 6)]


def test_docs_and_help_name_every_key_and_target():
    keys, shops = ((REPOSITORY / "docs" / page).read_text("utf-8") for page in ("targets.md", "shops.md"))
    assert [key for key in TARGET_KEYS if f"`{key}`" not in keys] == []
    shown = "".join(run("build", "--help").output.split())
    assert [
        path.stem for path in SHIPPED_TARGETS.iterdir() if f"`{path.stem}`" not in shops or path.stem not in shown
    ] == []


def test_a_shipped_target_can_be_made_another_kind(make_game):
    folder = make_game(game() | {"targets/press.yaml": "format: 1\nkind: images\ndpi: 40\n"})
    assert opened(built(folder, "press") / "deck/deck-001.png").size == (110, 150)
    write_files(folder, {"targets/press.yaml": "format: 1\nkind: images\noverprint: true\n"})
    assert faults(build(folder, "press")) == [("conflicting-keys", "press.yaml", 3)]
