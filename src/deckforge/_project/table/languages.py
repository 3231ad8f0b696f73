"""Finds the translations that a deck's own sheet holds, in columns such as "Name (fr)"."""

from contextlib import suppress

from ..._model.diagnostic import Fault, Report
from ..._read.table import TABLE_SUFFIXES
from ..deck_files import find_deck_file
from ..design import Design
from ..folders import language_path
from ..game import DeckSpec, Game


def languages_in_sheet(game: Game, design: Design, deck: DeckSpec) -> list[str]:
    """A fault in the file is left for whoever reads its cards."""
    with suppress(Fault):
        path = find_deck_file(game, deck, language_path(game.folder, game.language), is_source=True)
        if path and path.suffix.lower() in TABLE_SUFFIXES and deck.name in design.decks:
            from ..._read.table.file import read_header
            from .header_row import HeaderRow

            header = HeaderRow(deck, design.decks[deck.name].front.fields, Report())
            namesake = deck.name if deck.file else None
            cells = read_header(path, header.knows, game.language, deck.sheet, namesake, deck.encoding)
            tags = {tag.casefold(): tag for tag in map(header.language_of, cells) if tag}
            return [tag for folded, tag in tags.items() if folded != game.language.casefold()]
    return []
