"""Matches a spreadsheet's header row to a layout's fields, and reports the columns that are left over."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from ..._model.diagnostic import Fault, Report, closest, quote, suggest
from ..._model.source import Text
from ..._read.table.grid import Table
from ..fields import Field, card_keys, is_translated
from ..game import DeckSpec
from ..language import usual_spelling
from ..language_names import is_known_language
from .columns import Address, Headers, fold_header, header_for

_TAGGED = re.compile(r"(.{1,200}?)\s?[(\[]\s?([\w-]{2,20})\s?[)\]]")
_IGNORED = "none"
_MOST_SUGGESTIONS = 200


class HeaderRow:
    def __init__(
        self, deck: DeckSpec, fields: Mapping[str, Field], report: Report, language: str = "", is_shared: bool = False
    ) -> None:
        """Of columns such as "Name (fr)", only `language`'s are read. If `is_shared`, the rest are the source's."""
        self._language = language.casefold()
        self._is_shared = is_shared
        self.fields = {**fields, **{key: Field(Text(key), optional=True) for key in card_keys(fields)}}
        self._own_fields = fields
        self._deck = deck
        self._report = report
        self._headers = Headers(self.fields)
        # Each column that the layout could have, and whether it must.
        self._possible = dict(islice(_addresses(self.fields, (), True), _MOST_SUGGESTIONS))
        self._renamed: dict[str, Address | None] = {}
        for header, meant in (deck.columns or {}).items():
            address = self._renamed[fold_header(header) or header] = self._headers.address(meant)
            if address is None and meant.casefold() != _IGNORED:
                hint = suggest(meant, [*map(header_for, self._possible), _IGNORED])
                report.error("unknown-column", f"the layout has no column {quote(meant)}", meant.span, hint)

    def knows(self, header: str) -> bool:
        return self._address(header) is not None or self._tagged(header) is not None

    def language_of(self, header: str) -> str | None:
        tagged = self._tagged(header)
        return usual_spelling(tagged[1]) if tagged else None

    def addresses(self, headers: Sequence[str]) -> list[Address | None]:
        """What each column holds in this language."""
        tagged = list(map(self._tagged, headers))
        own = [found[0] if found and found[1].casefold() == self._language else None for found in tagged]
        plain = [self._address(header) for header in headers]
        theirs = {one for one in plain if one and (one in own or (self._is_shared and self._is_translated(one)))}
        return [mine or (None if other in theirs else other) for mine, other in zip(own, plain, strict=True)]

    def name_for(self, address: Address) -> str:
        """The header of a new column."""
        is_own = self._is_shared and self._is_translated(address)
        return header_for(address) + f" ({usual_spelling(self._language)})" * is_own

    def _tagged(self, header: str) -> tuple[Address, str] | None:
        """A layout's own name_fr comes first, and so does what game.yaml says of the header."""
        found = _TAGGED.fullmatch(header) if header.endswith((")", "]")) else None
        if not found or self._deck.translation != "translate" or fold_header(header) in self._renamed:
            return None
        address, tag = self._address(found[1]), found[2].replace("_", "-")
        is_tagged = address and is_known_language(tag) and self._is_translated(address) and not self._address(header)
        return (address, tag) if address and is_tagged else None

    def _is_translated(self, address: Address) -> bool:
        fields: Mapping[str, Field] = self._own_fields
        for name in (step for step in address if isinstance(step, str)):
            if name not in fields or not is_translated(fields[name]):
                return False
            fields = fields[name].parts or {}
        return True

    def place_columns(self, table: Table) -> dict[Address, int]:
        """Where in a row each value lies."""
        places: dict[Address, int] = {}
        unknown = []
        for index, (header, address) in enumerate(
            zip(table.header.cells, self.addresses(table.header.cells), strict=True)
        ):
            if address is None:
                if not (self._is_shared or self.knows(header) or (fold_header(header) or header) in self._renamed):
                    unknown.append(index)
            elif (other := _rival(address, places)) is not None:
                first = table.header.cells[other]
                message = f"{quote(header)} fills the same field as {quote(first)} {first.span.where}"
                self._report.error("repeated-column", message, header.span, self._rename_or_ignore(header))
            else:
                places[address] = index
        if not places and not any(self._meant(header, places) for header in table.header.cells):
            names = ", ".join(
                header_for(address) for address in list(self._possible)[: -len(card_keys(self._own_fields))][:12]
            )
            hint = f"add a first row that names them ({names or 'id'}), or map yours with columns in game.yaml"
            raise Fault("missing-column", "no row names the layout's columns", hint, table.header.span)
        for index in unknown:
            self._report_unknown(index, table, places)
        return places

    def _address(self, header: str) -> Address | None:
        address = self._headers.address(header)
        return self._renamed.get(fold_header(header) or header, address) if self._renamed else address

    def _meant(self, header: str, places: Mapping[Address, int]) -> tuple[str, Address] | None:
        """The missing column that a header may be a slip for, and its right spelling."""
        digits = _digits(header)
        lacking = {
            name: address
            for address in self._possible
            for name in _spellings(address)
            if _digits(name) == digits and _rival(address, places) is None
        }
        name = closest(header, lacking)
        return (name, lacking[name]) if name else None

    def _report_unknown(self, index: int, table: Table, places: dict[Address, int]) -> None:
        header = table.header.cells[index]
        if not header:
            if cell := next((row.cells[index] for row in table.rows if row.cells[index]), None):
                message = "this column has no header, so it is not used"
                self._report.warning("unused-column", message, cell.span, "give it a header, or empty it")
            return
        meant = self._meant(header, places)
        if meant and self._possible[meant[1]]:
            # Taken as meant, so that it is not also reported as missing.
            places[meant[1]] = index
            message = f"the layout has no column {quote(header)}"
            self._report.error("unknown-column", message, header.span, f'did you mean "{meant[0]}"?')
            return
        hint = f'did you mean "{meant[0]}"?' if meant else self._rename_or_ignore(header)
        self._report.warning("unused-column", f"the column {quote(header)} is not used", header.span, hint)

    def _rename_or_ignore(self, header: str) -> str:
        ignoring = f"columns: {{{quote(header)}: {_IGNORED}}}"
        return f"rename it; or, to ignore it, add {ignoring} to the deck {quote(self._deck.name)} in game.yaml"


def _rival(address: Address, places: Mapping[Address, int]) -> int | None:
    """The column that already fills this value, or the list that holds it."""
    return next(
        (index for other, index in places.items() if other[: len(address)] == address[: len(other)]),
        None,
    )


def _addresses(fields: Mapping[str, Field], above: Address, is_needed: bool) -> Iterator[tuple[Address, bool]]:
    for name, field in fields.items():
        least, most = field.length or (1, 1)
        for number in range(1, min(most, 20) + 1):
            address = (*above, name, number) if field.length else (*above, name)
            needed = is_needed and field.is_required and number <= least
            yield from _addresses(field.parts, address, needed) if field.parts else [(address, needed)]


def _spellings(address: Address) -> list[str]:
    is_part_of_entry = len(address) == 3 and isinstance(address[1], int)
    return [header_for(address), *([f"{address[2]} {address[1]}"] if is_part_of_entry else [])]


def _digits(text: str) -> list[str]:
    return [character for character in text if character.isdigit()]
