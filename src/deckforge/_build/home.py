"""The files for a home printer: card sheets with their cut files, boards, the rulebook and its booklet, and the box."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product

from .._impose.booklet import impose_booklet, reading_order
from .._impose.caption import SheetLabel
from .._impose.cards import has_backs, impose_cards
from .._impose.settings import SheetSettings, booklet_duplex, viewer_duplex
from .._impose.sorting import cards_and_boards
from .._layout.credits import printed_faces
from .._layout.labels import Labels
from .._layout.typeset import Typeset
from .._model.artifact import CUTS, HOME, Artifact
from .._model.diagnostic import Fault, Report
from .._model.document import Document, PrintedCard, Sheet
from .._model.frame import Frame
from .._model.paper import paper_size
from .._model.units import Size
from .options import Options

# Finer pictures only make the files large, and slow to print.
_MAX_DPI = 600


def home_files(typeset: Typeset, options: Options, report: Report) -> list[Artifact]:
    cards, settings = typeset.cards, options.sheets
    labels = Labels(typeset.lettering, report)
    empty = Document(typeset.title, typeset.language, (), rtl=typeset.rtl, max_dpi=_MAX_DPI)
    files: list[Artifact] = []

    def add(kind: str, paper: str | None, document: Document, own: Sequence[PrintedCard] = (), book: str = "") -> None:
        if options.draft:
            document = document._replace(sheets=labels.watermarked(document.sheets))
        stem = "-".join(filter(None, [typeset.name, kind, book, paper])) + options.suffix

        def render() -> bytes:
            if document.is_tagged:
                from .._export.tagged_pdf import write_tagged_pdf as write
            else:
                from .._export.pdf import write_pdf as write

            return write(document, options.progress(f"{stem}.pdf", len(document.sheets)))

        files.append(Artifact(f"{stem}.pdf", render, HOME, paper, document, kind, own, book))

    credit = labels.credit(printed_faces(cards))
    for paper in options.papers:
        size = paper_size(paper)
        small, boards = cards_and_boards(cards, size, settings)
        with report.catching(typeset.span):
            if small:
                _check_cutter(small, settings)
                required = labels.caption([credit, typeset.version]) if credit or typeset.version else None
                sheets = impose_cards(small, size, settings, _captions(typeset, credit, labels), required)
                add(
                    "cards",
                    paper,
                    empty._replace(sheets=sheets, duplex=viewer_duplex(settings, has_backs(small))),
                    small,
                )
                files += _cut_files(sheets, typeset.name, paper, options)
        with report.catching(typeset.span):
            if boards:
                sheets = _board_sheets(boards, size, typeset, credit, labels, settings)
                duplex = viewer_duplex(settings, has_backs(boards))
                add("boards", paper, empty._replace(sheets=sheets, duplex=duplex), boards)
    for name, book in ((one.name, one.book) for one in typeset.books if one.book):
        from .._layout.barcodes import warn_of_shrunken_codes

        to_read = empty._replace(sheets=reading_order(book), bookmarks=book.bookmarks, is_tagged=True)
        add("rulebook", None, to_read, book=name)
        for paper in options.papers:
            sheets = impose_booklet(book, paper_size(paper), typeset.rtl, settings)
            warn_of_shrunken_codes((sheet.frame for sheet in sheets), paper, report)
            add("booklet", paper, empty._replace(sheets=sheets, duplex=booklet_duplex(settings)), book=name)
    if carton := typeset.carton:
        from .._impose.carton import impose_carton

        for paper in options.papers:
            try:
                add("box", paper, empty._replace(sheets=impose_carton(carton, paper_size(paper)), duplex="none"))
            except Fault as fault:
                # The game can be printed and played without its box.
                report.warning(fault.code, fault.message, carton.span, fault.hint)
    return files


def _captions(typeset: Typeset, credit: str, labels: Labels) -> Callable[[SheetLabel], Frame]:
    title, version, line = typeset.title, typeset.version, labels.caption
    last = credit or labels.word("actual_size")
    # All backs say the same, so that equal sheets of backs are stored once.
    backs = cache(lambda: line([title, labels.word("backs"), version]))
    return lambda label: (
        backs() if label.side == "back" else line([title, f"{label.number}/{label.total}", last, version])
    )


def _board_sheets(
    boards: Sequence[PrintedCard], paper: Size, typeset: Typeset, credit: str, labels: Labels, settings: SheetSettings
) -> list[Sheet]:
    from .._impose.boards import Words, impose_boards

    def caption(board: PrintedCard, sheet: str) -> Frame:
        name = board.deck if sum(other.deck == board.deck for other in boards) == 1 else f"{board.deck} {board.id}"
        return labels.caption([typeset.title, name, sheet, credit or labels.word("actual_size"), typeset.version])

    return impose_boards(boards, paper, settings, Words(cache(labels.label), caption))


def _check_cutter(cards: Sequence[PrintedCard], settings: SheetSettings) -> None:
    if settings.cutter != "none" and settings.duplex == "fold" and has_backs(cards):
        message = "a folded sheet does not lie where a cutting machine expects it"
        raise Fault("conflicting-keys", message, "choose another --duplex, or --cutter none")


def _cut_files(sheets: Sequence[Sheet], name: str, paper: str, options: Options) -> Iterator[Artifact]:
    """Each has the number that its sheet has in the margin."""
    if fronts := [sheet for sheet in sheets if sheet.cuts]:
        from .._export.cut_files import write_dxf, write_svg

        writers = {"dxf": write_dxf, "svg": write_svg} if options.sheets.has_registration else {"svg": write_svg}
        for (number, sheet), (ending, write) in product(enumerate(fronts, 1), writers.items()):
            stem = f"{name}-cuts-{paper}{options.suffix}"
            path = f"{stem}/{stem}-{number:0{len(str(len(fronts)))}}.{ending}"
            yield Artifact(path, partial(write, sheet.cuts, sheet.frame.size), HOME, paper, kind=CUTS)
