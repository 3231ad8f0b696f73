"""What build and check promise: names, exit statuses, drafts, and the same bytes every time."""

import json
import os
import sys
from contextlib import suppress

import pytest

import deckforge
from builds.trial import (
    TOO_LONG,
    assert_manifest_is_true,
    build,
    cards,
    contents,
    edition,
    finish,
    fronts,
    game_files,
    numbered,
    start,
)
from support.games import GAME, run, write_files
from support.pdfs import page_texts

WHOLE_GAME = game_files("cat, id: c", "dog, id: d, copies: 2") | {
    "game.yaml": GAME + "box: true\ndecks:\n  deck: {layout: card}\n",
    "en/rules.md": "## Setup\n\nDeal **all** {{ decks.deck.count }} cards. 🎉\n",
}


def test_the_default_build_from_inside_a_game(make_game, monkeypatch):
    monkeypatch.chdir(game := make_game(WHOLE_GAME))
    results = run("build"), run("build"), run("check", "--strict")
    folder = game / "output/trial/en"
    names = [f"{kind}-{paper}" for kind in ("cards", "booklet", "box") for paper in ("a4", "letter")]
    manifest = json.loads((folder / "manifest.json").read_bytes())

    assert [result.exit_code for result in results] == [0, 0, 0]
    assert set(contents(folder)) == {"manifest.json", *(f"trial-en-{name}.pdf" for name in [*names, "rulebook"])}
    assert [(card["id"], card["copies"]) for card in manifest["cards"]] == [("c", 1), ("d", 2)]
    assert len({card["hash"] for card in manifest["cards"]}) == 2
    assert_manifest_is_true(folder)


def test_an_edition_with_faults_keeps_its_old_files_and_does_not_stop_the_others(tmp_path):
    for name in "first", "second":
        write_files(tmp_path / "content" / name, game_files("old"))
    run("build", tmp_path, "--out", tmp_path / "out")
    old = contents(tmp_path / "out/first")
    write_files(tmp_path / "content", {"first/en/deck.yaml": cards(TOO_LONG), "second/en/deck.yaml": cards("new")})

    result = run("build", tmp_path, "--out", tmp_path / "out")

    assert result.exit_code == 1
    assert "deck.yaml:2:" in result.stderr and "Not written: first-en." in result.stdout
    assert contents(tmp_path / "out/first") == old
    assert fronts(tmp_path / "out/second/en/second-en-cards-a4.pdf") == ["new"]


def test_check_finds_every_fault_that_build_does_and_writes_nothing(make_game, monkeypatch):
    game = make_game(game_files(TOO_LONG, "fine", "\ue123", "cat, colour: red"))
    monkeypatch.chdir(game)
    before = contents(game)
    checked = run("check", "--format", "json")
    found = json.loads(checked.stdout)["diagnostics"]

    assert checked.exit_code == 1
    assert {fault["line"] for fault in found} == {2, 4, 5}
    assert list(found[0]) == ["severity", "code", "message", "file", "line", "column", "hint"]
    assert deckforge.build().diagnostics == deckforge.check().diagnostics
    assert contents(game) == before


def test_warnings_fail_only_a_strict_check(make_game):
    game = make_game({"game.yaml": GAME, "en/strings.yaml": "title: Trial\n"})
    assert [run("check", game).exit_code, build(game).exit_code, run("check", game, "--strict").exit_code] == [0, 0, 1]


@pytest.mark.parametrize("command", ["build", "check"])
@pytest.mark.parametrize("wrong", [["nowhere"], ["--lang", "fr"], ["--paper", "a9"], ["--duplex", "both"], ["--nope"]])
def test_wrong_usage_is_status_2(make_game, monkeypatch, command, wrong):
    monkeypatch.chdir(game := make_game(game_files("cat")))
    result = run(command, *wrong)
    assert result.exit_code == 2 and wrong[-1] in result.stderr
    assert not (game / "output").exists()


@pytest.mark.parametrize(
    ("options", "ending", "word", "status"),
    [
        (["--draft"], "-draft", TOO_LONG, 1),
        (["--draft"], "-draft", "new", 0),
        (["--low-ink"], "-low-ink", "new", 0),
        (["--cards", "1"], "-reprint", "new", 0),
        (["--deck", "deck", "--low-ink", "--draft"], "-reprint-low-ink-draft", "new", 0),
    ],
)
def test_other_output_never_takes_the_products_name_or_changes_the_manifest(make_game, options, ending, word, status):
    game = make_game(game_files("old"))
    build(game)
    old = contents(edition(game))
    write_files(game, {"en/deck.yaml": cards(word)})

    assert build(game, "--paper", "a4", *options).exit_code == status

    extra = edition(game) / f"trial-en-cards-a4{ending}.pdf"
    assert contents(edition(game)) == old | {extra.name: extra.read_bytes()}
    assert all(("DRAFT" in text) == ("--draft" in options) for text in page_texts(extra))
    assert word[:3] in page_texts(extra)[0]


def test_the_bytes_are_the_same_from_any_folder_and_hash_seed(tmp_path):
    folders = [tmp_path / "one", tmp_path / "quite another" / "place"]
    for seed, folder in enumerate(folders, 1):
        game = write_files(folder / "trial", WHOLE_GAME)
        where = {"cwd": folder if seed == 1 else game, "env": {"PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}}
        assert finish(start("build", "trial" if seed == 1 else game, "--out", folder / "out", **where))[0] == 0
    assert len(contents(folders[0] / "out")) == 8
    assert contents(folders[0] / "out") == contents(folders[1] / "out")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_progress_bar_shows_in_a_terminal_only_and_is_wiped(make_game):
    game = make_game(game_files(*numbered(10)))
    impatient = "import deckforge._cli.progress as bar; bar._PATIENCE = bar._REDRAW = -1"
    screen, terminal = os.openpty()
    process = start("check", game, first=impatient, stderr=terminal, env={"COLUMNS": "80"})
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)

    assert finish(process) == finish(start("check", game, first=impatient)) == (0, ["OK: 1 edition checked."])
    assert b"\r[############------------]  50%  trial-en: laying out" in shown
    assert b"\n" not in shown and shown.endswith(b"\r" + b" " * 79 + b"\r")


def test_faults_are_followed_by_where_to_read_more(make_game):
    folder = make_game(game_files(TOO_LONG))
    for result in run("check", folder), build(folder):
        assert "deckforge explain text-overflow" in result.output
    assert "deckforge explain" not in run("check", folder, "--format", "json").output


@pytest.mark.parametrize("change", [{"en/deck.yaml": cards("new")}, {"en/rules.md": "## Setup\n\nShuffle.\n"}])
def test_files_that_a_change_leaves_behind_are_named(make_game, change):
    game = make_game(game_files("old") | {"en/rules.md": "## Setup\n\nDeal.\n"})
    build(game, "--target", "home", "--target", "png", "--dpi", "30")
    assert "warning" not in build(game, "--paper", "a4", "--marks", "lines").output
    result = build(write_files(game, change), "--paper", "a4")
    assert result.exit_code == 0
    assert "its files for --paper letter, --target png are from an earlier build" in result.stderr
