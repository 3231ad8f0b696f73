"""A target's file: what one shop, press or virtual table asks for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._model.diagnostic import Fault, Report, quote, suggest
from .._model.source import NOWHERE, Node, Source, Span, Text
from .._model.units import CARD_SIZES, INCH, PAGE_SIZES, Size, parse_length
from .._project.folders import YAML_SUFFIXES, find_file, list_inside
from .._project.game import Game
from .._project.sizes import size_kind
from .._read.schema import (
    BOOLEAN,
    FORMAT_KEY,
    TEXT,
    Key,
    Kind,
    as_entries,
    choice,
    list_of,
    named,
    parse_whole,
    read_versioned,
    record,
    scalar,
)
from .._read.yaml_file import read_yaml
from .names import parse_pattern, safe_name
from .product_keys import BOOKLETS, CARTONS, PRODUCTS, carton_of, product_of
from .products import Product, ShopCarton
from .values import parse_dpi, profile_at

if TYPE_CHECKING:
    from .._export.profile import Profile

SHIPPED_TARGETS = Path(__file__).parent / "shipped"
TABLE_ROLES = ("cards", "tiles", "tokens", "boards")
_PROCESS_PLATES = ("all", "cyan", "magenta", "yellow", "black")


@dataclass(frozen=True, kw_only=True)
class BookRules:
    # Empty means any size.
    products: Sequence[Product] = ()
    multiple_of: int = 1
    max_pages: int | None = None


@dataclass(frozen=True, kw_only=True)
class Target:
    """After `name` and `span`, each field is a key of the file. Its `sizes` are among the products."""

    name: str
    span: Span
    title: str
    kind: str
    products: Sequence[Product] = ()
    use: Mapping[str, str] = field(default_factory=dict)
    leave_out: Sequence[Text] = ()
    bleed: float = 0
    safe_zone: float = 0
    min_dpi: int = 150
    blank_backs: bool = False
    rulebook: BookRules | None = None
    dpi: int | None = None
    front_name: str = "{{ name }}"
    back_name: str | None = None
    page_order: str = "front-first"
    pdf_x: bool = False
    overprint: bool = False
    max_ink: int | None = None
    profile: "Profile | None" = None
    condition: str | None = None
    cut_line: str = ""
    crease_line: str = "Crease"
    boxes: Sequence[ShopCarton] = ()
    # None takes the carton where that works, and says in the README where it does not.
    box: bool | None = None

    @property
    def takes_carton(self) -> bool:
        return self.box is not False and bool(self.boxes or self.cut_line)


def _margin(text: str) -> float:
    if not 0 <= (length := parse_length(text)) <= INCH:
        raise Fault("bad-value", f"{quote(text)} is not from 0 to 1in", "most shops ask for 3mm or 0.125in")
    return length


def _ink(text: str) -> int:
    match = re.fullmatch(r"([0-9]{3})\s*%?", text.strip())
    if not match or not 150 <= int(match[1]) <= 400:
        raise Fault("bad-value", f"{quote(text)} is not from 150% to 400%", "write the shop's limit, such as 300%")
    return int(match[1])


def _pages_multiple(text: str) -> int:
    if (pages := parse_whole(text, 1)) > 64:
        raise Fault("bad-value", f"no press folds {pages} pages from one sheet", "a stapled booklet needs 4")
    return pages


def _spot_name(text: str) -> str:
    name = text.strip()
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9 _-]{0,30}", name) or name.lower() in _PROCESS_PLATES:
        hint = "use up to 31 letters, digits, spaces and dashes, as in CutContour, and not the name of an ink"
        raise Fault("bad-value", f"{quote(text)} cannot name a spot colour", hint)
    return "" if name.lower() == "none" else name


def _sizes(names: Mapping[str, Size]) -> Kind:
    return list_of(size_kind(names))


_BOOK_KEYS = {
    "sizes": Key(_sizes(PAGE_SIZES), "the page sizes on offer; any size by default"),
    "products": Key(BOOKLETS, "the booklets on offer, each with its name, size and pixels"),
    "multiple_of": Key(scalar(_pages_multiple, type="integer"), "blank pages are added up to a multiple of this"),
    "max_pages": Key(scalar(lambda text: parse_whole(text, 1), type="integer"), "the most pages, covers included"),
}
_BOOK = record(_BOOK_KEYS, "rulebook")


def _book(node: Node, report: Report) -> dict[str, Any] | None:
    return None if node == "none" else dict(_BOOK.read(node, report))


_DPI = scalar(parse_dpi, type="integer")
_COMMON_KEYS = {
    "format": FORMAT_KEY,
    "title": Key(TEXT, "the shop's name, as messages should give it"),
    "kind": Key(choice(["images", "pdf", "tts", "web"]), "images, pdf, tts or web"),
    "sizes": Key(_sizes(CARD_SIZES | PAGE_SIZES), "the card sizes on offer, each the way up that the shop wants it"),
    "use": Key(named(TEXT), "for a deck, the name of its product; on a table, cards, tiles, tokens or boards"),
    "leave_out": Key(list_of(TEXT), "decks, and books other than the rules, that are not meant for this target"),
    "safe_zone": Key(scalar(_margin), "how far from the cut text must stay"),
    "min_dpi": Key(_DPI, "a picture with a lower resolution gets a warning"),
    "rulebook": Key(
        Kind(_book, {"anyOf": [_BOOK.json_schema, {"const": "none"}]}), "the rules for a booklet; none by default"
    ),
}
_PRINT_KEYS = {
    "products": Key(PRODUCTS, "the cards and pieces on offer, each with its name, size, cut and pixels"),
    "bleed": Key(scalar(_margin), "how far the art runs past the cut"),
    "blank_backs": Key(BOOLEAN, "whether a card with no back gets a white one"),
    "box": Key(BOOLEAN, "true makes a fault in the game's box fail the build; false leaves the box out"),
}
_IMAGE_KEYS = {
    "dpi": Key(_DPI, "the resolution that the shop insists on; without it, --dpi decides"),
    "front_name": Key(scalar(parse_pattern), "a front's file name, from {{ name }} and {{ copies }}"),
    "back_name": Key(scalar(parse_pattern), "likewise, for a shop that pairs each back with its front by name"),
    "boxes": Key(CARTONS, "the tuck boxes on offer, each with the places of its panels"),
}
_PDF_KEYS = {
    "page_order": Key(choice(["front-first", "back-first"]), "which face of each card comes first"),
    "pdf_x": Key(BOOLEAN, "whether the file is PDF/X-1a:2003"),
    "overprint": Key(BOOLEAN, "whether black text prints on top of the inks beneath it"),
    "max_ink": Key(scalar(_ink), "the most that the four inks may add up to, such as 240%"),
    "profile": Key(TEXT, "a CMYK ICC profile, as a path from this file's folder"),
    "condition": Key(TEXT, "the printing condition's name in the ICC's registry, stated when no profile is given"),
    "cut_line": Key(scalar(_spot_name), "the spot colour of the line round shaped pieces and the box, or none"),
    "crease_line": Key(scalar(_spot_name), "the spot colour of the box's folds, or none; Crease by default"),
}
TARGET_KEYS = _COMMON_KEYS | _PRINT_KEYS | _IMAGE_KEYS | _PDF_KEYS
_KEYS_OF_KIND = {"images": _PRINT_KEYS | _IMAGE_KEYS, "pdf": _PRINT_KEYS | _PDF_KEYS, "tts": {}, "web": {}}


def _folders(game: Game) -> list[tuple[Path, Path]]:
    """Nearest last, each with the root that its files must stay inside."""
    own = {folder.resolve(): folder / "targets" for folder in (game.project, game.folder)}
    return [(SHIPPED_TARGETS, SHIPPED_TARGETS), *((folder, game.project) for folder in own.values())]


def target_names(game: Game) -> list[str]:
    files = [
        path
        for folder, root in _folders(game)
        for path in list_inside(folder, root)
        if path.suffix.lower() in YAML_SUFFIXES
    ]
    return sorted({path.stem.lower() for path in files})


def load_target(game: Game, name: str, report: Report) -> Target | None:
    """A file holds only the keys that it changes in one of the same name further away. None after any fault."""
    errors = report.errors
    with report.catching(game.span):
        paths = [path for folder, root in _folders(game) if (path := find_file(folder, name, YAML_SUFFIXES, root))]
        if not paths:
            place = name.span if isinstance(name, Text) and name.source.path != NOWHERE.source.path else None
            raise Fault(
                "unknown-target", f"this game has no target {quote(name)}", suggest(name, target_names(game)), place
            )
        span = Source(paths[-1]).start
        if safe_name(name) != name or name.endswith(("-draft", "-reprint", "-low-ink")):
            hint = "rename the file, with letters, digits and - only, and not to end in -draft, -reprint or -low-ink"
            raise Fault("bad-name", f"a target cannot be called {quote(name)}", hint, span)
        values: dict[str, Any] = {"title": name}
        spans: dict[str, Span] = {}
        for node in [node for path in paths if (node := read_yaml(path, report)) is not None]:
            span = node.span.source.start
            layer = read_versioned(node, TARGET_KEYS, report, "a target")
            if report.errors == errors:
                values = _laid_over(values, layer)
            spans |= {key.strip().casefold().replace("-", "_").replace(" ", "_"): key.span for key in as_entries(node)}
        if report.errors == errors:
            target = _checked(name, span, values, spans, game, report)
            return target if report.errors == errors else None
    return None


def _laid_over(values: dict[str, Any], layer: dict[str, Any]) -> dict[str, Any]:
    dpi, old_book = layer.get("dpi", values.get("dpi")), values.get("rulebook") or {}

    def offer(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
        """Either of `products` and `sizes` takes the place of both, and a new bleed that of the old pixels."""
        if "products" in new or "sizes" in new:
            products = [product_of(listed, dpi) for listed in new.get("products", ())]
            products += map(Product, new.get("sizes", ()))
        else:
            products = [own._replace(canvas=None) if "bleed" in layer else own for own in old.get("products", ())]
        merged = {key: value for key, value in (old | new).items() if key not in ("sizes", "products")}
        return merged | {"products": products} if products else merged

    merged = offer(values, layer)
    if merged.get("rulebook") is not None:
        merged["rulebook"] = offer(old_book, layer.get("rulebook", {}))
    if "boxes" in layer:
        merged["boxes"] = [carton_of(listed, dpi) for listed in layer["boxes"]]
    return merged


def _checked(
    name: str, span: Span, values: dict[str, Any], spans: Mapping[str, Span], game: Game, report: Report
) -> Target:
    if "kind" not in values:
        raise Fault("missing-key", 'a target needs "kind"', "add kind: images, or kind: pdf", span)
    for key in [key for key in values if key not in _COMMON_KEYS and key not in _KEYS_OF_KIND[values["kind"]]]:
        if key in spans and spans[key].source.path.parent == SHIPPED_TARGETS:
            # The user has changed the kind, and cannot edit our file.
            del values[key]
        elif key in spans:
            message = f'"{key}" does nothing in a target of kind {values["kind"]}'
            report.error("conflicting-keys", message, spans[key], "remove it")
    for deck in [*values.get("leave_out", ()), *values.get("use", ())]:
        # A project's file speaks for all its games, and this one need not have every deck.
        if deck not in (*game.decks, *game.books) and deck.source.path.parent.parent.resolve() == game.folder.resolve():
            report.error(
                "unknown-deck", f"there is no deck {quote(deck)}", deck.span, suggest(deck, [*game.decks, *game.books])
            )
    if values.get("back_name") == values.get("front_name", Target.front_name):
        message = "a card's front and back would have the same file name"
        report.error("conflicting-keys", message, spans["back_name"], 'write back_name: "{{ name }}-back"')
    if file := values.pop("profile", None):
        with report.catching(file.span):
            values["profile"] = profile_at(file, game.project)
    if values.get("rulebook") is not None:
        values["rulebook"] = BookRules(**values["rulebook"])
    del values["format"]
    target = Target(name=str(name), span=span, **values)
    if target.box and not target.takes_carton and "box" in _KEYS_OF_KIND[target.kind]:
        hint = "list the shop's boxes, or in a target of kind pdf give a cut_line"
        report.error("conflicting-keys", "this target has no way to make a box", spans["box"], hint)
    if target.cut_line and target.cut_line.lower() == target.crease_line.lower():
        message = "the box would be cut where it is to be creased"
        place = spans.get("crease_line") or spans["cut_line"]
        report.error("conflicting-keys", message, place, "give cut_line and crease_line different names")
    if "crease_line" in values and not target.cut_line:
        message = '"crease_line" does nothing without a cut_line'
        report.error("conflicting-keys", message, spans["crease_line"], "add cut_line: CutContour, or remove it")
    return replace(target, use=_uses(values.get("use", {}), target, report))


def _uses(written: Mapping[Text, Text], target: Target, report: Report) -> dict[str, str]:
    """With each name as the target spells it."""
    offered = TABLE_ROLES if target.kind == "tts" else [product.name for product in target.products if product.name]
    names, uses = {tuple(name.casefold().split()): str(name) for name in offered}, {}
    for deck, name in written.items():
        if known := names.get(tuple(name.casefold().split())):
            uses[str(deck)] = known
        else:
            hint = suggest(name, offered) if offered else "list the shop's products, or remove this"
            report.error("bad-value", f"{target.title} has no {quote(name)}", name.span, hint)
    return uses
