"""A game with books besides its rules."""

import zipfile

import pytest

import deckforge
from support.games import GAME, one_deck, run, write_files
from support.pdfs import page_texts

FILES = {
    "game.yaml": GAME + "rulebook: {cover: none}\nbooks:\n  quick-start: {size: a6}\n",
    "en/rules.md": "## Setup {#setup}\n\nShuffle all the cards.\n",
    "en/quick-start.md": "# Quick start {#title}\n\n## Setup {#setup}\n\nJust deal them out.\n",
}
GERMAN = {
    "de/rules.md": "## Aufbau {#setup}\n\nMischt alle Karten.\n",
    "de/quick-start.md": "# Schnellstart {#title}\n\n## Vorbereitung {#setup}\n\nTeilt sie einfach aus.\n",
}


def faults(folder, files):
    found = deckforge.check(write_files(folder / "trial", files)).diagnostics
    return [(fault.code, fault.file.rpartition("trial/")[2]) for fault in found]


def test_each_book_is_built_in_each_language(tmp_path):
    result = deckforge.build(write_files(tmp_path / "trial", FILES | GERMAN), out=tmp_path / "out", papers="a4")
    pdfs = {path.stem: " ".join(page_texts(path)) for path in result.files if path.suffix == ".pdf"}

    kinds = ["rulebook", "booklet-a4", "rulebook-quick-start", "booklet-quick-start-a4"]
    assert list(result.diagnostics) == []
    assert pdfs.keys() == {f"trial-{language}-{kind}" for language in ("en", "de") for kind in kinds}
    assert "einfach" in pdfs["trial-de-rulebook-quick-start"]
    assert "einfach" in pdfs["trial-de-booklet-quick-start-a4"]
    assert "einfach" not in pdfs["trial-de-rulebook"]


def test_another_papers_booklet_is_outdated_only_if_the_pages_differ(tmp_path, monkeypatch):
    def codes(*papers):
        return [found.code for found in deckforge.build(folder, out=tmp_path / "out", papers=papers).diagnostics]

    folder = write_files(tmp_path / "trial", FILES)
    assert codes("a4", "letter") == []
    before = (book := tmp_path / "out/trial/en/trial-en-rulebook.pdf").read_bytes()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert codes("a4") == []
    assert book.read_bytes() != before
    write_files(folder, {"en/quick-start.md": FILES["en/quick-start.md"].replace("out.", "out,")})
    assert codes("a4") == ["outdated-output"]


def test_a_reprint_has_no_book(tmp_path):
    files = FILES | one_deck(
        "format: 1\nsize: poker\nfields: {name: {}}\nfront: {text: '{{ name }}'}\n", "cards: [{name: A}]"
    )
    files["game.yaml"] += "books: [quick-start]\n"
    result = deckforge.build(write_files(tmp_path / "trial", files), out=tmp_path / "out", papers="a4", cards=1)

    assert [path.name for path in result.files] == ["trial-en-cards-a4-reprint.pdf"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"game.yaml": GAME}, [("unused-file", "en/quick-start.md")]),
        ({"game.yaml": GAME + "books: [quick-start]\n"}, []),
        ({"game.yaml": GAME + "books: [quick-start, more]\n"}, [("missing-file", "game.yaml")]),
        ({"game.yaml": GAME + "books: [quick-start, ../x, Rules]\n"}, [("bad-name", "game.yaml")] * 2),
        ({"en/quick-start.md": "{{ nope }}"}, [("unknown-name", "en/quick-start.md")]),
        ({"de/rules.md": GERMAN["de/rules.md"]}, [("missing-translation", "de/quick-start.md")]),
    ],
)
def test_a_book_is_one_only_if_it_is_listed_and_is_then_checked(tmp_path, files, expected):
    assert faults(tmp_path, FILES | files) == expected


def test_a_translator_gets_the_book_and_hears_when_it_changes(tmp_path):
    game = write_files(tmp_path / "trial", FILES | {"en/quick-start.md": "## Go\n\nJust deal them out.\n"})
    run("translate", "add", game, "de", "--add-ids")
    assert "## Go {#go}" in (game / "de/quick-start.md").read_text()

    write_files(game, GERMAN | {"de/quick-start.md": "## Los {#go}\n\nTeilt sie einfach aus.\n"})
    write_files(game, {"de/strings.yaml": "title: Probe\n", "en/quick-start.md": "## Go {#go}\n\nDeal none of them.\n"})
    [fault] = deckforge.check(game).diagnostics

    assert fault.code == "outdated-translation"
    assert "quick-start/go" in fault.message


@pytest.mark.parametrize(
    ("target", "part"), [("game-crafter", "rulebook-quick-start/page-01.png"), ("press", "quick-start.pdf")]
)
def test_a_shop_gets_the_book_unless_it_is_left_out(tmp_path, target, part):
    def paths(files):
        result = deckforge.build(write_files(tmp_path / "trial", files), out=tmp_path / "out", targets=target)
        assert list(result.diagnostics) == []
        return [path for path in result.files if path.as_posix().endswith(part)]

    assert len(paths(FILES)) == 1
    assert paths({f"targets/{target}.yaml": "format: 1\nleave_out: [quick-start]\n"}) == []


def test_a_release_holds_the_book_with_its_version(tmp_path):
    run("release", write_files(tmp_path / "trial", FILES), "--version", "1.2", "--out", tmp_path / "out")

    [book] = (tmp_path / "out").rglob("trial-en-rulebook-quick-start.pdf")
    assert "v1.2" in " ".join(page_texts(book))
    with zipfile.ZipFile(book.with_name("trial-en.zip")) as archive:
        assert book.name in archive.read("trial-en-v1.2/README.txt").decode()
