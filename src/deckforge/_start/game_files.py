"""The files of a new game, from what has been decided."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .._edit.yaml_writer import Writer, inline, quoted
from .._model.diagnostic import Diagnostic
from .._project.language import PLURAL_FORMS
from .._project.table.columns import fold_header
from .colors import BASE, colors_for, deck_color
from .deck import Deck
from .layout_text import layout_text
from .mending import add_ids, as_csv
from .words import label_for, slug

RESERVED_NAMES = ("ranks", "strings", "rules", "readme")
_MOST_KINDS = 200


class CopiedArt(NamedTuple):
    folder: Path
    pictures: int
    is_used: bool


@dataclass
class Draft:
    title: str
    language: str
    decks: list[Deck]
    # The maker's spreadsheet, which serves each deck that needed no repairs.
    original: Path | None = None
    # A rules.md that lay beside it.
    rules: Path | None = None
    symbols: dict[str, str] = field(default_factory=dict)
    # Pictures and fonts, by their paths in the game: a file to copy, or the bytes to write.
    assets: dict[str, Path | bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    is_language_guessed: bool = False
    copied_art: CopiedArt | None = None
    # Why the rules.md beside it was left out.
    rules_fault: Diagnostic | None = None

    def file_of(self, deck: Deck) -> str:
        if deck.sheet.repairs or self.original is None:
            return f"{deck.name}.csv"
        stem = self.original.stem
        is_safe = re.fullmatch(r"\w[\w ().-]*", stem) and stem.casefold() not in RESERVED_NAMES
        return f"{stem if is_safe else 'cards'}{self.original.suffix.lower()}"


def game_files(draft: Draft, has_counts: bool = False) -> dict[str, Path | bytes]:
    """`has_counts` makes it an error for a deck to be read with more or fewer cards than we found."""
    files = dict(draft.assets)
    if draft.rules:
        files[f"{draft.language}/rules.md"] = draft.rules
    kinds = _kind_names(draft)
    for turn, deck in enumerate(draft.decks):
        path = f"{draft.language}/{draft.file_of(deck)}"
        if deck.sheet.repairs or draft.original is None:
            add_ids(deck)
            files[path] = as_csv(deck)
        else:
            files[path] = draft.original
        files[f"layouts/{deck.layout}.yaml"] = layout_text(deck, deck_color(turn), bool(kinds)).encode()
    labels = {
        name: label_for(deck.fields[name].header) + ":" * (name in deck.details)
        for deck in draft.decks
        for name in (*deck.numbers, *deck.details)
        if deck.fields[name].is_named
    }
    labels |= {deck.entries[0][0]: label_for(deck.entry_label) for deck in draft.decks if deck.entry_label}
    if strings := {name: words for name, words in (("labels", labels), ("kinds", kinds)) if words}:
        heading = "Words that the layouts print. They are here so that you can reword or translate them."
        files[f"{draft.language}/strings.yaml"] = Writer(folds=False).document(strings, heading).encode()
    files["game.yaml"] = _game_text(draft, has_counts).encode()
    return files


def _values(draft: Draft, name: str) -> list[str]:
    values = (value for deck in draft.decks if name in deck.fields for value in deck.fields[name].values)
    return list(dict.fromkeys(map(str, filter(None, values))))[:_MOST_KINDS]


def _kind_names(draft: Draft) -> dict[str, str]:
    """What is printed for each kind. Strings may hold expressions and plural forms, which a kind must not turn into."""
    names = {}
    for kind in _values(draft, "kind"):
        if "{" not in kind and kind not in PLURAL_FORMS[:-1]:
            header = next(
                d.fields["kind"].header for d in draft.decks if "kind" in d.fields and kind in d.fields["kind"].values
            )
            names[kind] = (
                f"{label_for(re.sub(r'(?i)[ _]?id$', '', header))} {kind}" if kind.isdigit() else _unranked(kind)
            )
    return {} if list(names) == ["other"] else names


def _unranked(kind: str) -> str:
    """Without a zero that is there only to sort it first."""
    return re.sub(r"^0\d?[ ._-]+(?=\w)", "", kind)


def _game_text(draft: Draft, has_counts: bool) -> str:
    kinds = [value for deck in draft.decks if deck.colored_by == "kind" for value in deck.fields["kind"].distinct]
    palette, colors = colors_for(list(dict.fromkeys(kinds))[:_MOST_KINDS], _values(draft, "color"))
    lines = [
        '# Change anything in this folder, then run "deckforge build". A mistake is reported at its line.',
        "format: 1",
        f"title: {quoted(draft.title)}",
        f"# The language that you write in. The cards are in {draft.language}/, and rules.md may join them there.",
        f"language: {quoted(draft.language) if draft.language == 'no' else draft.language}",
        "",
        "# Cards and rulebook take their colours from here. Keep the quotes: without them, # starts a comment.",
        "theme:",
        "  colors:",
        *_entries(BASE | palette, 4),
    ]
    if colors:
        lines += ["", "# The colour of each kind of card.", "facts:", "  colors:", *_entries(colors, 4)]
    if draft.symbols:
        comment = '# What the signs in your text stand for. For a picture such as art/gold.svg, write ":gold:".'
        lines += ["", comment, "symbols:", *_entries(draft.symbols, 2)]
    lines += ["", "decks:"]
    for deck in draft.decks:
        keys: dict[str, Any] = {"layout": deck.layout, "file": draft.file_of(deck)}
        if deck.sheet.name is not None and not deck.sheet.repairs:
            keys["sheet"] = deck.sheet.name
        lines += [f"  {inline(deck.name)}:", *_entries(keys, 4), *([f"    count: {deck.count}"] if has_counts else [])]
        if columns := _columns(deck):
            comment = "    # The layout's field that each of your columns fills. A column with none is not printed."
            lines += [comment, "    columns:", *_entries(columns, 6)]
    return "\n".join(lines) + "\n"


def _columns(deck: Deck) -> dict[str, str]:
    names = {column: name for name, column in deck.fields.items()}
    meant = {column.header: names.get(column, "none") for column in deck.sheet.columns}
    return {
        header: name for header, name in meant.items() if name == "none" or fold_header(header) != fold_header(name)
    }


def _entries(entries: dict[str, str], indent: int) -> list[str]:
    return [f"{' ' * indent}{inline(key)}: {inline(value)}" for key, value in entries.items()]


def deck_name(text: str) -> str:
    """Not the name that an office program gives a new sheet."""
    name = slug(text)
    is_default = re.fullmatch(
        r"(sheet|tabelle|feuille?|hoja|planilha|foglio|blad|arkusz|лист|シート|工作表)?-?\d*", name
    )
    return "cards" if is_default else f"{name}-deck" if name in RESERVED_NAMES else name
