"""Targets among the rest of a build: options, saved settings, the manifest, drafts and reprints."""

import json

import pytest

import deckforge
from builds.trial import assert_manifest_is_true, contents, finish, start
from deckforge._export.profile import DEFAULT_PROFILE
from deckforge._layout.card.plan import FacePlanner
from support.games import faults, run, write_files
from targets.shop import RULES, build, built, edition, front_color, game, image_faults, names, opened

ALL = ["home", "png", "game-crafter", "mpc", "press", "drivethru", "tts"]


def hashes(folder):
    return [card["hash"] for card in json.loads((edition(folder) / "manifest.json").read_bytes())["cards"]]


def test_every_target_builds_the_same_bytes_together_or_alone(make_game):
    folder = make_game(game("", ""))
    assert run("build", folder, "--out", folder.parent / "out", *(f"--target={name}" for name in ALL)).exit_code == 0
    together = contents(edition(folder))
    assert {name.partition("/")[0] for name in together if "/" in name} == set(ALL[1:])
    for name in ALL:
        built(folder, name)
    assert contents(edition(folder)) == together
    assert_manifest_is_true(edition(folder))


def test_card_hashes_do_not_depend_on_the_target(make_game):
    folder = make_game(game() | {"targets/wide.yaml": "format: 1\nkind: images\nbleed: 9mm\ndpi: 30\n"})
    built(folder, "wide")
    wide = hashes(folder)
    built(folder, "home")
    assert hashes(folder) == wide


def test_cards_are_laid_out_once_for_all_shops_unless_one_finds_fault(make_game, monkeypatch):
    faces, real = [], FacePlanner.lay_out
    monkeypatch.setattr(FacePlanner, "lay_out", lambda planner, card: faces.append(card) or real(planner, card))
    folder = make_game(game("", "") | {"targets/wary.yaml": "format: 1\nkind: images\ndpi: 30\nsafe_zone: 9mm\n"})
    assert deckforge.check(folder, targets=["home", "mpc", "game-crafter"]).diagnostics == ()
    assert len(faces) == 4
    found = deckforge.check(folder, targets=["mpc", "wary"]).diagnostics
    assert [(one.code, one.message.endswith("(for wary)")) for one in found] == [("safe-zone", True)] * 2


def test_outdated_files_go_only_for_the_targets_built(make_game):
    folder = make_game(game("", ""))
    assert build(folder, "png", "mpc", dpi=30).ok
    write_files(folder, game(""))
    assert faults(build(folder, "png", dpi=30)) == [("outdated-output", "game.yaml", 1)]
    assert names(edition(folder), "*002*") == ["mpc/deck/deck-002.png"]
    assert_manifest_is_true(edition(folder))


def test_check_writes_nothing_and_still_checks_what_the_target_does_not_take(make_game):
    folder = make_game(game() | {"en/rules.md": RULES + "{{ nonsense }}\n"})
    before = contents(folder.parent)
    assert [file for _, file, _ in faults(deckforge.check(folder, targets=["png", "press"]))] == ["rules.md"]
    assert contents(folder.parent) == before


@pytest.mark.parametrize(
    ("options", "suffix"), [({"draft": True}, "-draft"), ({"low_ink": True}, "-low-ink"), ({"cards": "1"}, "-reprint")]
)
def test_what_is_not_final_has_names_of_its_own_and_leaves_the_rest_alone(make_game, options, suffix):
    folder = make_game(game("", ""))
    built(folder, "png", dpi=30)
    before = contents(edition(folder))
    result = build(folder, *ALL[1:], dpi=30, **options)
    assert result.ok and contents(edition(folder)).items() >= before.items()
    assert {path.relative_to(edition(folder)).parts[0] for path in result.files} == {name + suffix for name in ALL[1:]}
    assert all(suffix in path.name for path in result.files)
    is_same = (edition(folder) / f"png{suffix}/deck/deck-001{suffix}.png").read_bytes() == before[
        "png/deck/deck-001.png"
    ]
    assert is_same == (suffix == "-reprint")


def test_reprint_holds_only_its_own_cards_and_keeps_a_users_files(make_game):
    folder = make_game(game("", "", "") | {"en/rules.md": RULES})
    build(folder, "game-crafter", cards="1-2")
    reprint = edition(folder) / "game-crafter-reprint"
    (reprint / "deck/deck-002-reprint[face,1].png").write_bytes(b"retouched")
    build(folder, "game-crafter", cards="3")
    assert names(reprint, "*.png") == [
        "deck/deck-002-reprint[face,1].png",
        "deck/deck-003-reprint[face,1].png",
        "deck/deck-back-reprint.png",
    ]


def test_changed_since_sends_a_shop_only_the_changes(make_game):
    folder = make_game(game(""))
    built(folder, "home")
    assert build(folder, "mpc", changed_since=edition(folder)).files == ()
    write_files(folder, game("", ""))
    result = build(folder, "mpc", changed_since=edition(folder))
    [front] = [path for path in result.files if path.suffix == ".png" and "back" not in path.name]
    assert opened(front).getpixel((0, 0)) == front_color(2)


def test_saved_settings_choose_targets_and_options_win(make_game):
    settings = (
        "format: 1\ntarget: [PNG, tts, drivethru]\ndpi: 40\nbase_url: https://example.org/a\nicc_profile: p.icc\n"
    )
    folder = make_game(game() | {"print.yaml": settings, "p.icc": DEFAULT_PROFILE.read_bytes()})
    assert build(folder).ok
    assert image_faults(edition(folder) / "png/deck/deck-001.png", (100, 140), 40) == []
    assert "https://example.org/a/trial" in (edition(folder) / "tts/trial-en.json").read_text("utf-8")
    assert "approximate" not in (edition(folder) / "drivethru/README.txt").read_text("utf-8")
    assert image_faults(built(folder, "png", dpi=50) / "deck/deck-001.png", (125, 175), 50) == []
    assert build(folder, "home").ok


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("target: pgn", "unknown-target"),
        ("dpi: 5", "bad-value"),
        ("base_url: example.org", "bad-value"),
        ("icc_profile: game.yaml", "bad-profile"),
        ("icc_profile: ../theirs.icc", "outside-project"),
    ],
)
def test_fault_in_saved_settings_is_located(make_game, line, code):
    assert faults(build(make_game(game() | {"print.yaml": f"format: 1\n{line}\n"}))) == [(code, "print.yaml", 2)]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--target gamecrafter", 'did you mean "game-crafter"'),
        ("--target ../png", "there is no target"),
        ("--target png --dpi 0", "dpi"),
        ("--target mpc --dpi 600", "--target png"),
        ("--dpi 600", "--target png"),
        ("--target png --base-url https://example.org", "--target tts"),
        ("--target tts --base-url https://example.org/?dl=1", "web address"),
        ("--target press --icc-profile missing.icc", "missing.icc"),
        ("--target press --bleed 5mm", "targets/"),
    ],
)
def test_wrong_usage_is_refused_before_anything_is_written(make_game, options, words):
    folder = make_game(game())
    result = run("build", folder, "--out", folder.parent / "out", *options.split())
    assert (result.exit_code, edition(folder).exists()) == (2, False)
    assert words in result.output


def test_game_that_lacks_anothers_target_fails_alone(tmp_path):
    write_files(tmp_path / "one", game() | {"targets/own.yaml": "format: 1\nkind: images\ndpi: 30\n"})
    write_files(tmp_path / "two", game())
    result = deckforge.check(tmp_path, targets="own")
    assert (faults(result), result.failed) == ([("unknown-target", "game.yaml", 1)], ("two-en",))


def test_ids_in_any_script_build_where_file_names_are_taken_for_ascii(make_game):
    folder = make_game(game("id: 日本"))
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    status, lines = finish(start("build", folder, "--target", "png", "--out", folder.parent / "out", env=plain))
    assert status == 0, lines
    assert (edition(folder) / "png/deck/deck-001-日本.png").is_file()
    assert_manifest_is_true(edition(folder))
