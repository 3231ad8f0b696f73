"""What each of a spreadsheet's own headers stands for: a deck's `columns`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from ...._edit.address import Exact
from ...._model.diagnostic import Fault, Report
from ...._model.source import Text
from ...._project.fields import Field
from ...._project.game import DeckSpec, Game
from ...._project.language_folder import LanguageFolder
from ...._project.table.cards import read_deck_table
from ...._project.table.columns import Address, fold_header, header_for
from ...._project.table.header_row import HeaderRow
from ...._read.table import TABLE_SUFFIXES
from ...._read.table.grid import Row
from ...decks.table_sheet import lacking
from ...routes import Request
from ...settings import Group, Setting, choice


def columns_groups(request: Request, deck: DeckSpec, fields: Mapping[str, Field]) -> Iterator[Group]:
    """For the headers of the source's sheet and of the one on screen, and for those that only game.yaml still has."""
    game, reader = request.game, HeaderRow(deck, fields, Report())
    languages = dict.fromkeys([game.language, request.language])
    rows = [row for language in languages if (row := _header_row(game, deck, language, reader))]
    cells: dict[str, list[Text]] = {}
    for cell in (cell for row in rows for cell in row.cells if cell):
        cells.setdefault(_folded(cell), []).append(cell)
    written = {_folded(header): header for header in deck.columns or {}}
    names = _names(reader, [cell for cell, *_ in cells.values()])
    # It reads the headers as if game.yaml said nothing of them.
    plain = HeaderRow(DeckSpec(deck.name, translation=deck.translation), fields, Report())

    def setting(folded: str) -> Setting:
        own = cells.get(folded, [])
        header = own[0] if own else written[folded]
        usual = "As its name says" if plain.knows(header) else "Not used"
        return Setting(
            game.span.source.path,
            ("decks", str(deck.name), "columns", Exact(written.get(folded, header))),
            header,
            **choice({"": usual, **names, "none": "Nothing: ignore it"}),
            also_at=[cell.span for cell in own],
            is_quoted=True,
        )

    if own := [*map(setting, cells | written)]:
        spans = [row.span for row in rows]
        yield Group(f"Columns of {deck.name}", own, "What each one fills", spans=spans, codes=["missing-column"])


def _header_row(game: Game, deck: DeckSpec, language: str, reader: HeaderRow) -> Row | None:
    with suppress(Fault):
        path = LanguageFolder(game, language, Report()).deck_file(deck)
        if path and path.suffix.lower() in TABLE_SUFFIXES:
            table = read_deck_table(path, deck, reader, language, Report())
            return table.header if table else None
    return None


def _names(reader: HeaderRow, headers: Sequence[str]) -> dict[str, str]:
    """What a column could fill, in the layout's order. Of a list: the entries that have a column, and the next."""
    fields = reader.fields
    places = {address: index for index, address in enumerate(reader.addresses(headers)) if address}
    whole: list[Address] = [(name,) for name, field in fields.items() if not field.parts]
    entries = [*places, *lacking(fields, (), {address: 0 for address in places if address[1:]})]
    order = [*fields]
    found = sorted({*whole, *entries}, key=lambda address: (order.index(str(address[0])), address))
    return {header_for(address): _in_words(address, fields) for address in found}


def _in_words(address: Address, fields: Mapping[str, Field]) -> str:
    words = " ".join(map(str, address)).replace("_", " ")
    is_whole_list = not address[1:] and fields[str(address[0])].length
    return words[0].upper() + words[1:] + ", one on each line" * bool(is_whole_list)


def _folded(header: str) -> str:
    return fold_header(header) or header
