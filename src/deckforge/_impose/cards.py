"""Cards to sheets for a home printer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat
from typing import Literal, NamedTuple, Protocol

from .._model.diagnostic import Fault, quote
from .._model.document import PrintedCard, Sheet
from .._model.frame import Frame, Group
from .._model.geometry import Path, Rect, transformed
from .._model.units import Size, in_mm
from .caption import SheetLabel, place_caption, squeeze_in
from .duplex import in_printing_order
from .grid import Grid, best_grid, folds, orientations, room
from .marks import cut_lines
from .settings import TWO_PASSES, SheetSettings
from .sorting import gridded_and_packed
from .template import Sides, Template


class _Places(Protocol):
    """A grid's template, or that of a sheet of packed pieces."""

    sides: Sides

    def fronts(self, faces: Sequence[Frame]) -> list[Group]: ...

    def backs(self, faces: Sequence[Frame | None]) -> list[Group]: ...


class _Batch(NamedTuple):
    """Cards of one size, whichever way up, and the grid that they share."""

    cards: Sequence[PrintedCard]
    grid: Grid

    def sheets(self, settings: SheetSettings) -> Iterator[tuple[Template, list[PrintedCard]]]:
        copies = chain.from_iterable(repeat(card, card.copies) for card in self.cards)
        templates: dict[int, Template] = {}
        while cards := list(islice(copies, self.grid.capacity)):
            if len(cards) not in templates:
                templates[len(cards)] = Template(self.grid, len(cards), settings)
            yield templates[len(cards)], cards


def has_backs(cards: Sequence[PrintedCard]) -> bool:
    return any(card.back and card.copies for card in cards)


def impose_cards(
    cards: Sequence[PrintedCard],
    paper: Size,
    settings: SheetSettings,
    caption: Callable[[SheetLabel], Frame] | None = None,
    required: Frame | None = None,
) -> list[Sheet]:
    """The pages of a file, in printing order. Sizes come in the order of their first cards, and packed pieces last.

    `required` is printed on each front that has no room for its caption.
    """
    two_sided = settings.duplex in TWO_PASSES and has_backs(cards)
    if not two_sided:
        settings = replace(settings, back_offset=(0, 0))
    gridded, pieces = gridded_and_packed(cards, settings)
    batches = _batches(gridded, paper, settings)
    sheets: list[tuple[_Places, list[PrintedCard]]] = [sheet for batch in batches for sheet in batch.sheets(settings)]
    in_grids = len(sheets)
    sheets += _packed(pieces, batches[0].grid.page if batches else orientations(paper)[0], settings)
    total = len(sheets)

    def label(number: int, side: Literal["front", "back", "both"]) -> Frame | None:
        return caption(SheetLabel(number, total, side)) if caption else None

    fronts: list[Frame] = []
    backs: list[Frame] = []
    back_pages = _BackPages()
    cuts: dict[Frame, list[Path]] = {}
    for number, (template, on_sheet) in enumerate(sheets, 1):
        page, fold = template.sides.page, template.sides.fold
        faces = template.fronts([card.front for card in on_sheet])
        placed = list(zip(on_sheet, faces, strict=True))
        lines = cut_lines(_outlines([one for one in placed if one[0].cut or number > in_grids]), settings)
        back_faces = tuple(card.back for card in on_sheet)
        if fold:
            faces += template.backs(back_faces)
        line = _caption(label(number, "both" if fold else "front"), page, template.sides.front_ink)
        if required and not line:
            line = [squeeze_in(required, page, faces)]
        fronts.append(Frame(*page, [*faces, *template.sides.marks, *lines, *line]))
        if settings.cutter != "none":
            cuts[fronts[-1]] = _outlines(placed)
        if two_sided:
            backs.append(back_pages.get(template, back_faces, label(number, "back")))
    pages = in_printing_order(fronts, backs, settings) if two_sided else [Sheet(front) for front in fronts]
    return [sheet._replace(cuts=tuple(cuts.get(sheet.frame, ()))) for sheet in pages]


def _outlines(placed: Sequence[tuple[PrintedCard, Group]]) -> list[Path]:
    return [transformed(card.outline, face.transform) for card, face in placed]


def _packed(
    pieces: Sequence[PrintedCard], page: Size, settings: SheetSettings
) -> Iterator[tuple[_Places, list[PrintedCard]]]:
    """Only pieces with backs need a folded sheet."""
    for folded in True, False:
        if own := [card for card in pieces if (settings.duplex == "fold" and card.back is not None) == folded]:
            from .pieces import DoesNotFit, packed_sheets

            try:
                yield from packed_sheets(own, page, settings, folded)
            except DoesNotFit as error:
                raise _paper_too_small(error.card, orientations(page)[0], settings, folded) from None


class _BackPages:
    """Gives equal pages the same Frame, so that a file stores it once."""

    def __init__(self) -> None:
        self._bare: dict[tuple[_Places, tuple[Frame | None, ...]], Frame] = {}
        self._captioned: dict[tuple[Frame, Frame], Frame] = {}

    def get(self, template: _Places, faces: tuple[Frame | None, ...], caption: Frame | None) -> Frame:
        page = template.sides.page
        if (template, faces) not in self._bare:
            # Under captions that differ, the backs themselves are still stored once.
            self._bare[template, faces] = Frame(*page, template.backs(faces), shared=caption is not None)
        bare = self._bare[template, faces]
        if caption is None:
            return bare
        if (bare, caption) not in self._captioned:
            self._captioned[bare, caption] = Frame(
                *page, [Group(bare), *_caption(caption, page, template.sides.back_ink)]
            )
        return self._captioned[bare, caption]


def _caption(caption: Frame | None, page: Size, inked: Rect) -> list[Group]:
    placed = place_caption(caption, page, inked) if caption else None
    return [placed] if placed else []


def _batches(cards: Sequence[PrintedCard], paper: Size, settings: SheetSettings) -> list[_Batch]:
    by_size: dict[tuple[float, float], list[PrintedCard]] = {}
    for card in cards:
        if card.copies:
            width, height = round(card.front.width, 2), round(card.front.height, 2)
            by_size.setdefault((min(width, height), max(width, height)), []).append(card)
    portrait, landscape = orientations(paper)
    batches = []
    for alike in by_size.values():
        slot = next((card for card in alike if card.front.width <= card.front.height), alike[0]).front.size
        batches.append(_batch(alike, slot, (portrait, landscape), settings))
    # Drivers turn a landscape page either way to print it, so only on a portrait page has an offset a known direction.
    if all(batch.grid.page == landscape for batch in batches) and not any(settings.back_offset):
        return batches
    # One way of feeding the paper must suit the whole file. As many cards fit on their sides.
    return [
        batch if batch.grid.page == portrait else _batch(batch.cards, batch.grid.slot.turned(), [portrait], settings)
        for batch in batches
    ]


def _batch(cards: Sequence[PrintedCard], slot: Size, pages: Sequence[Size], settings: SheetSettings) -> _Batch:
    folded = settings.duplex == "fold" and has_backs(cards)
    if grid := best_grid(slot, pages, settings, folded):
        return _Batch(cards, grid)
    raise _paper_too_small(next(card for card in cards if card.back or not folded), pages[0], settings, folded)


def _paper_too_small(card: PrintedCard, paper: Size, settings: SheetSettings, folded: bool) -> Fault:
    size, pages = card.front.size, orientations(paper)
    if settings.has_registration:
        message = f"the cards of {quote(card.deck)} are {size}, and do not fit between the marks on {paper} paper"
        return Fault("paper-too-small", message, "use larger paper or less bleed, or --cutter svg", card.span)
    areas = (room(paper, settings, fold) for fold in folds(folded))
    limits = " or ".join(str(Size(max(0, area.width), max(0, area.height))) for area in areas)
    how = (", folded in half" if folded else "") + (
        f", with {in_mm(settings.bleed)} of bleed" if settings.bleed else ""
    )
    if best_grid(size, pages, replace(settings, back_offset=(0, 0)), folded):
        hint = "the back offset takes some of that room: print with --back-offset 0,0, or use larger paper"
    elif settings.bleed and best_grid(size, pages, SheetSettings(), folded):
        hint = "use less bleed, or larger paper"
    elif folded and best_grid(size, pages, settings, folded=False):
        hint = "print it on both sides of the paper with --duplex long-edge or manual, or use larger paper"
    else:
        hint = "make the size in its layout smaller, or use larger paper, or write format: 1 and"
        hint += f" leave_out: [{card.deck}] in targets/home.yaml"
    message = f"the cards of {quote(card.deck)} are {size}, but {paper} paper{how}{how and ','} has room for {limits}"
    return Fault("paper-too-small", message, hint, card.span)
