"""Checks a draft in a scratch folder, and changes it until it has no error.

Each round makes the mildest change that may mend a deck's errors: a clean copy of its sheet, smaller text, a larger
card, plain text in place of Markdown. A row that no change helps is left out.
"""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import regex

from .._build.api import check
from .._model.diagnostic import Diagnostic, quote
from .._model.source import display_path
from .._text.installed import family_files, installed_family
from .deck import Deck
from .game_files import Draft, game_files

_ROOM = ("text-overflow", "element-overflow", "no-room", "off-card", "hidden-text")
# Warnings that a clean copy of the sheet would not have.
_UNTIDY = ("skipped-rows", "unused-column", "total-row", "split-value", "deck-count")
_MARKDOWN = ("unpaired-star", "unsupported-html", "lost-sign", "unknown-icon")
_MARKS = re.compile(r"\*\*\w|\*\w[^*]*\w\*|</?(b|i|u|br|sup|sub)\b|:[^\W\d][\w-]*:")
_SIZES = ("poker", "tarot", "a6", "a5")
_MOST_ROUNDS = 24


class UnreadableArt(Exception):
    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__()
        self.reasons = reasons


def settle(draft: Draft) -> list[Diagnostic]:
    """Gives what is still wrong. Each names its file by the path within the game."""
    found: list[Diagnostic] = []
    for _ in range(_MOST_ROUNDS):
        found = _check(draft)
        errors = [one for one in found if one.severity == "error"]
        if art := {
            one.file[4:]: one.message
            for one in errors
            if isinstance(draft.assets.get(one.file), Path) and one.file.startswith("art/")
        }:
            raise UnreadableArt(art)
        if _add_font(draft, errors) or _leave_out_rules(draft, errors):
            continue
        changes = [_improve(deck, _of_deck(found, deck, draft), draft) for deck in draft.decks]
        if not any(changes):
            break
    return found


def _check(draft: Draft) -> list[Diagnostic]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / "game"
        for name, content in game_files(draft, has_counts=True).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                shutil.copyfile(content, folder / name)
            else:
                (folder / name).write_bytes(content)
        prefix = f"{display_path(folder)}/"
        return [
            replace(one, file=one.file.removeprefix(prefix), message=one.message.replace(prefix, ""))
            for one in check(folder, papers="a4").diagnostics
        ]


def _of_deck(found: Sequence[Diagnostic], deck: Deck, draft: Draft) -> list[Diagnostic]:
    def is_own(one: Diagnostic) -> bool:
        if one.file == f"{draft.language}/{draft.file_of(deck)}":
            return not one.message.startswith('sheet "') or one.message.startswith(f"sheet {quote(deck.sheet.name)}")
        is_label = one.file.endswith("/strings.yaml") and bool(deck.numbers or deck.details or "kind" in deck.fields)
        return is_label or one.file == f"layouts/{deck.layout}.yaml"

    return list(filter(is_own, found))


def _improve(deck: Deck, found: Sequence[Diagnostic], draft: Draft) -> bool:
    errors = [one for one in found if one.severity == "error" and one.code != "missing-glyph"]
    crowded = [one for one in errors if one.code in _ROOM]
    in_cells = [one for one in found if one.file == f"{draft.language}/{draft.file_of(deck)}"]
    untidy = [one for one in found if one.code in _UNTIDY or (one in in_cells and one in errors and one not in crowded)]
    if _make_plain(deck, [one for one in in_cells if one.code in _MARKDOWN]):
        return True
    if untidy and draft.original and not deck.sheet.repairs:
        deck.sheet.repairs.append(f"check the copy, for the original has this fault: {untidy[0].message}")
    elif crowded and deck.design == "full-picture-card":
        deck.design = "picture-card"
    elif crowded and not deck.is_tight:
        deck.is_tight = True
    elif crowded and deck.size in _SIZES[:-1]:
        deck.size, deck.is_tight = _SIZES[_SIZES.index(deck.size) + 1], False
    elif not _leave_out_rows(deck, errors):
        return False
    elif crowded:
        # The rows that remain may not need the room.
        deck.size, deck.is_tight = _SIZES[0], False
    return True


def _make_plain(deck: Deck, found: Sequence[Diagnostic]) -> bool:
    """A column that trips over Markdown, and makes no use of it, was not written in it."""
    before = len(deck.plain)
    for name in deck.prose:
        column = deck.fields[name]
        place = deck.sheet.columns.index(column) if deck.sheet.repairs else column.place
        own = [one for one in found if one.column == place + 1]
        if any(one.severity == "error" for one in own) or (own and not any(map(_MARKS.search, column.distinct))):
            deck.plain.add(name)
    return len(deck.plain) > before


def _leave_out_rows(deck: Deck, errors: Sequence[Diagnostic]) -> bool:
    """Only as a last resort, and never all of them."""
    rows = set()
    for one in errors:
        if found := re.match(r'(?:sheet ".*?", )?(?:row |cell [A-Z]+)(\d+)', one.message):
            with suppress(ValueError):
                rows.add(int(found[1]) - 2 if deck.sheet.repairs else deck.sheet.numbers.index(int(found[1])))
    if not 0 < len(rows) < len(deck.sheet.numbers):
        return False
    deck.sheet.drop_rows(rows, errors[0].message.partition(": ")[2])
    return True


def _leave_out_rules(draft: Draft, errors: Sequence[Diagnostic]) -> bool:
    fault = next((one for one in errors if one.file == f"{draft.language}/rules.md"), None)
    if not (fault and draft.rules):
        return False
    draft.rules_fault = replace(fault, file=display_path(draft.rules))
    draft.rules = None
    return True


def _add_font(draft: Draft, errors: Sequence[Diagnostic]) -> bool:
    """From this computer, for letters that no shipped font has."""
    for one in errors:
        if one.code == "missing-glyph" and (found := re.search(r"U\+([0-9A-F]{4,6})", one.message)):
            texts = (value for deck in draft.decks for column in deck.fields.values() for value in column.distinct)
            others = dict.fromkeys(regex.findall(r"[\p{L}--\p{Latin}]", "".join(texts)[:20_000], regex.V1))
            family = installed_family([chr(int(found[1], 16)), *others], draft.language)
            files = {f"fonts/{path.name}": path for path in family_files(family)} if family else {}
            if files.keys() - draft.assets.keys():
                draft.assets |= files
                draft.notes.append(f"Copied the font {quote(family)} to fonts/; see that its licence lets you.")
                return True
    return False
