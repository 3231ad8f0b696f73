"""Rulebooks built from a few lines of Markdown, and read back."""

import pdfplumber

import deckforge
from deckforge._build.games import open_games
from deckforge._build.options import Options
from deckforge._build.pipeline import typeset
from deckforge._model.diagnostic import Report

from .games import GAME, write_files

# No footer, so that a page holds the text and nothing else.
BARE = "format: 1\npage: {background: paper}\n"


def book_game(folder, rules, files=None, language="en", size="a5", game=""):
    """With no cover, so it opens with its title, Trial, unless the text has its own."""
    head = GAME.replace(": en", f": {language}") + f"rulebook: {{cover: none, size: {size}}}\n" + game
    own = {"game.yaml": head, f"{language}/rules.md": rules.encode(), "layouts/rulebook.yaml": BARE}
    return write_files(folder / "trial", own | (files or {}))


def build_book(folder, rules, *arguments, warnings=(), **options):
    game = book_game(folder, rules, *arguments, **options)
    result = deckforge.build(game, out=folder / "out", papers="a4")
    assert [found.code for found in result.diagnostics] == list(warnings), result.diagnostics
    return next(path for path in result.files if path.name.endswith("rulebook.pdf"))


def lay_out_book(folder, rules, *arguments, **options):
    """Its pages as frames, and the diagnostics."""
    report = Report()
    [game] = open_games([book_game(folder, rules, *arguments, **options)], report)
    return typeset(game.context(game.game.language, Options(), report), Options()).home.rulebook.pages, list(report)


def page_lines(path):
    """For each page, its lines from the top: text, x0, x1, top, bottom and chars."""
    with pdfplumber.open(path) as document:
        return [page.extract_text_lines(x_tolerance=1.5) for page in document.pages]


def block(**options):
    return "```deckforge\n" + "".join(f"{key}: {value}\n" for key, value in options.items()) + "```\n\n"
