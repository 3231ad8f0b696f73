"""Reads a list of words, each with a difficulty, in any language."""

import re
from collections.abc import Mapping
from pathlib import Path

from .._model.diagnostic import Fault, Report, closest, quote
from .._model.source import Text
from .._project.cards import comparable
from .._project.default_strings import shipped_languages, shipped_words
from .._project.folders import YAML_SUFFIXES, find_file
from .._project.strings import Name, Wording, flatten, load_strings
from .._project.table.columns import fold_header
from .._read.schema import as_text
from .._read.table.file import read_table
from .._read.table.grid import Row, Table
from .._read.yaml_file import read_yaml

# A word's place on its card is its difficulty. A named difficulty may go in either of its two places.
LEVELS = {"easy": ("1", "2"), "medium": ("3", "4"), "hard": ("5", "6")}
PLACES = tuple(place for places in LEVELS.values() for place in places)
_HEADERS = {"word": "word", "words": "word", "difficulty": "difficulty", "level": "difficulty"}


class _Difficulties:
    """A level may be called what a word card calls it: in any language that deckforge ships, or in the game."""

    def __init__(self, language: str, own: Mapping[Name, Wording]) -> None:
        local = [_level_names(shipped_words(language)), _level_names(own)]
        everywhere = [_level_names(shipped_words(other)) for other in shipped_languages()]
        # Later names win, so the game's own come last.
        self._levels = {comparable(name): level for names in everywhere + local for level, name in names.items()}
        usual = {level: level for level in LEVELS} | local[0] | local[1]
        self.hint = f"write {', '.join(usual.values())}, or a number from 1 to 6"

    def of(self, cell: str) -> str | None:
        """One of LEVELS or of PLACES."""
        # A spreadsheet may write 3 as 3.0.
        name = re.sub(r"[.,]0{0,2}$", "", comparable(cell))
        if len(name) == 1 and name.isdecimal():
            name = str(int(name))
        return name if name in PLACES else self._levels.get(name)


def _level_names(strings: Mapping[Name, Wording]) -> dict[str, str]:
    names = {level: strings.get(("difficulty", level)) for level in LEVELS}
    return {level: name for level, name in names.items() if isinstance(name, Text) and name.strip()}


def _own_strings(folder: Path, report: Report) -> dict[Name, Wording]:
    path = find_file(folder, "strings", YAML_SUFFIXES, folder)
    return flatten(load_strings(read_yaml(path, report), report) or {}) if path else {}


def read_word_list(path: Path, deck_folder: Path | None, report: Report) -> dict[Text, str]:
    """Each word's level or place. The folder that the deck is for, if any, names its language."""
    language = deck_folder.name if deck_folder else "en"
    table = read_table(path, report, lambda cell: fold_header(cell) in _HEADERS, language=language)
    if table is None:
        return {}
    difficulties = _Difficulties(language, _own_strings(deck_folder, report) if deck_folder else {})
    word_at, difficulty_at, rows = _columns(table, difficulties, report)
    words: dict[Text, str] = {}
    seen: dict[str, Text] = {}
    refused = set()
    for row in rows:
        with report.catching(row.span):
            word, cell = as_text(row.cells[word_at]), as_text(row.cells[difficulty_at])
            if not word and not cell:
                continue
            if not word:
                raise Fault("missing-value", "this row has no word", "fill it in, or delete the row", word.span)
            if (difficulty := difficulties.of(cell)) is None:
                # An unknown name for a level would otherwise be an error on every row.
                if cell and comparable(cell) in refused:
                    continue
                refused.add(comparable(cell))
                message = f"{quote(cell)} is not a difficulty" if cell else f"{quote(word)} has no difficulty"
                raise Fault("bad-value", message, difficulties.hint, cell.span)
            if (first := seen.setdefault(comparable(word), word)) is word:
                words[word] = difficulty
            else:
                message = f"{quote(word)} is already in this list, {first.span.where}, and is dealt only once"
                report.warning("repeated-value", message, word.span, "replace one of them")
    return words


def _columns(table: Table, difficulties: _Difficulties, report: Report) -> tuple[int, int, list[Row]]:
    """Two columns need no header, or may have one in any language: only one of them can be the difficulty."""
    names = [_HEADERS.get(fold_header(cell)) for cell in table.header.cells]
    if names.count("word") == names.count("difficulty") == 1:
        return names.index("word"), names.index("difficulty"), table.rows
    rows = [table.header, *table.rows]
    scores = [sum(bool(difficulties.of(row.cells[at])) for row in rows) for at in (0, 1)] if len(names) == 2 else [0]
    if 2 * max(scores) < len(rows):
        hint = f'keep just those two, or head them "word" and "difficulty"; as a difficulty, {difficulties.hint}'
        message = "this list needs one word column and one difficulty column"
        raise Fault("missing-column", message, hint, table.header.span)
    at = int(scores[1] >= scores[0])
    first = table.header.cells[at]
    if any(names):
        rows = table.rows
    elif any(map(str.isalpha, first)) and not (difficulties.of(first) or closest(first, LEVELS)):
        hint = "if it is a word, correct its difficulty; if it is a header, you may leave it or delete it"
        report.warning("skipped-rows", "this row is taken for a header", table.header.span, hint)
        rows = table.rows
    return 1 - at, at, rows
