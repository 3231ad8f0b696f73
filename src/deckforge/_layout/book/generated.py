"""```deckforge blocks: the parts of a rulebook that are made from the game, and so cannot drift from it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..._model.diagnostic import Fault, Report, quote, suggest
from ..._model.document import PrintedCard
from ..._model.frame import Frame
from ..._model.source import Entries, Items, Node, Span, Text
from ..._project.edition import Deck
from ..._project.layout_file import load_layout
from ..._read.markdown.inline import InlineReader
from ..._read.markdown.places import FLOATS, SIDES, SPANS
from ..._read.markdown.tree import Generated, Inline, ListBlock, Prose, Table
from ..._read.schema import (
    TEXT,
    Key,
    Kind,
    as_text,
    choice,
    named,
    parse_boolean,
    parse_choice,
    parse_whole,
    read_keys,
    scalar,
)
from ..._text.style import primary_language
from ..context import Context
from ..deck import lay_out_face
from .anatomy import Label
from .components import Component
from .figures import ShownFace
from .prose import plain

MAX_LABELS = 40
_OPTIONS = {
    "contents": ("depth",),
    "components": ("cards", "face", "width"),
    "ranks": (),
    "index": (),
    "symbols": ("labels",),
    "card": ("deck", "card", "face", "width", "caption", "alt", "labels"),
    "layout": ("layout", "width", "caption", "alt"),
    **dict.fromkeys(("qr", "ean"), ("text", "width", "caption")),
    "page-break": (),
}


def _cards(node: Node, _: Report) -> dict[Text, Text] | None:
    if isinstance(node, Entries):
        return {deck: as_text(card) for deck, card in node.items()}
    return {} if parse_boolean(as_text(node)) else None


GENERATED_KEYS = {
    "show": Key(choice(_OPTIONS), f"what to print: {', '.join(_OPTIONS)}", required=True),
    "depth": Key(
        scalar(lambda text: parse_whole(text, 1)), "how many levels of heading the contents list; 2 by default"
    ),
    "deck": Key(TEXT, "the deck that the card is from"),
    "card": Key(
        Kind(lambda node, _: list(map(as_text, node if isinstance(node, Items) and node else [node])), {}),
        "a card's id or number, or a list of them",
    ),
    "cards": Key(
        Kind(_cards, {}), "true to show a card of each deck among the components; or, for each deck, which card"
    ),
    "face": Key(choice(["front", "back", "both"]), "front by default"),
    "layout": Key(TEXT, "the layout whose front is drawn as a figure"),
    "text": Key(TEXT, "the web address or other text of a QR code, or the 13 digits of a barcode"),
    "width": Key(TEXT, "the width of each card, or of the figure: a length or a percentage"),
    "float": Key(
        scalar(lambda text: parse_choice(SIDES.get(text, text), FLOATS), enum=[*FLOATS, "left", "right"]),
        "start or end to stand beside the text; top, bottom or auto to move so that it leaves no hole",
    ),
    "span": Key(
        scalar(lambda text: SPANS[parse_choice(text, SPANS)], enum=list(SPANS)), "all to run across the page's columns"
    ),
    "caption": Key(TEXT, "a line underneath"),
    "alt": Key(TEXT, "what the figure shows, for a screen reader; the words within it by default"),
    "labels": Key(named(TEXT), "for each field of the card to point at, or each symbol, the words that explain it"),
}


def read_options(block: Generated, context: Context) -> dict[str, Any] | None:
    """None when the block has faults."""
    errors = context.report.errors
    options = read_keys(block.node, GENERATED_KEYS, context.report, "a deckforge block")
    if context.report.errors > errors:
        return None
    places: tuple[str, ...] = () if options["show"] == "page-break" else ("float", "span")
    places += ("width",) if places and options.get("float") in ("start", "end") else ()
    for key in options:
        if key not in ("show", *places, *_OPTIONS[options["show"]]):
            raise Fault(
                "misplaced-key", f"{key} does nothing with show: {options['show']}", "remove it", block.node.span
            )
    if options["show"] == "card" and not {"deck", "card"} <= options.keys():
        raise Fault("missing-key", "show: card needs deck and card", "add deck: its name, and card: its id or number")
    if (
        options["show"] == "components"
        and options.get("cards") is None
        and options.keys() & {"face", "width"} - {*places}
    ):
        raise Fault("misplaced-key", "face and width do nothing in a list with no cards", "add cards: true")
    if options["show"] in ("qr", "ean") and "text" not in options:
        raise Fault("missing-key", f"show: {options['show']} needs text", "add text: and what the code is to hold")
    if options["show"] == "layout" and "layout" not in options:
        raise Fault("missing-key", "show: layout needs layout", "add layout: the name of a file in layouts/")
    return options


def markdown(written: Text | None, context: Context) -> list[Inline]:
    """A caption or a label."""
    if not written:
        return []
    inlines = InlineReader(written.span, context.report, context.edition.game.symbols).read_text(written.strip())
    if stray := next((inline for inline in inlines if inline.kind == "note" or inline.term), None):
        message = "a deckforge block cannot hold a footnote or a term for the index"
        raise Fault("bad-value", message, "move it to the text beside the block", stray.span)
    return inlines


def labels(options: Mapping[str, Any], context: Context) -> list[Label]:
    given: Mapping[Text, Text] = options["labels"]
    if len(given) > MAX_LABELS:
        raise Fault("limit", f"this card has over {MAX_LABELS} labels", "show it twice, with some on each")
    return [Label(name, markdown(words, context), name.span._replace(end=words.end)) for name, words in given.items()]


def components(span: Span, context: Context) -> ListBlock:
    return ListBlock(None, [[Prose(words, span)] for words in counted_decks(span, context).values()], True, span)


def shown_components(
    chosen: Mapping[Text, Text], span: Span, decks: Mapping[str, Sequence[PrintedCard]], context: Context
) -> list[Component]:
    """Each deck shows the card chosen for it, or else its first. One with faults of its own is left out."""
    for deck in chosen:
        _check_deck(deck, context)
    wanted: dict[str, Text] = {str(name): card for name, card in chosen.items()}
    shown = []
    for name, words in counted_decks(span, context).items():
        if first := next((card for card in decks.get(name, ()) if card.copies), None):
            shown.append(Component(_find_card(wanted[name], decks[name]) if name in wanted else first, words))
    return shown


def counted_decks(span: Span, context: Context) -> dict[str, list[Inline]]:
    words = {}
    for key, deck in context.edition.decks.items():
        name, has_count = context.deck_name(deck) or (_stand_in_name(deck, context.language), False)
        number = [] if has_count else plain(f"{deck.count} ", span, bold=True)
        if deck.count:
            words[key] = [*number, *plain(name, span)]
    return words


def _check_deck(name: Text, context: Context) -> None:
    if name not in (known := context.edition.game.decks):
        raise Fault("unknown-deck", f"there is no deck {quote(name)}", suggest(name, known), name.span)


def _stand_in_name(deck: Deck, language: str) -> str:
    """Follows the count of a deck that the strings do not name."""
    name = deck.name.replace("_", " ")
    if primary_language(language) != "en":
        return f"× {name}"
    noun = "card" if deck.count == 1 else "cards"
    *kind, last = name.replace("-", " ").split() or [name]
    return " ".join([*kind, noun]) if last.lower() in ("card", "cards") else f"{noun}: {name}"


def rank_table(span: Span, context: Context) -> Table | None:
    ranks = context.edition.ranks
    if ranks is None:
        return None
    if not ranks:
        raise Fault("missing-file", "there are no ranks to show", "write ranks.yaml beside this file")
    header = [Prose(plain(context.string(name), span), span) for name in ("score", "rank")]
    rows = [[Prose(plain(rank.score, span, bold=True), span), Prose(plain(rank.name, span), span)] for rank in ranks]
    return Table([header, *rows], ["center", "start"], span)


def shown_cards(
    options: Mapping[str, Any], decks: Mapping[str, Sequence[PrintedCard]], context: Context
) -> list[ShownFace]:
    """Empty when the deck has faults of its own."""
    name: Text = options["deck"]
    _check_deck(name, context)
    faces = []
    for wanted in options["card"] if name in decks else ():
        card = _find_card(wanted, decks[name])
        face = options.get("face", "front")
        if face != "front" and card.back is None:
            raise Fault("bad-value", f"the cards of {quote(name)} have no back", "show face: front", name.span)
        values = next(one.values for one in context.edition.decks[name].cards if one.number == card.number) or {}
        if face != "back":
            faces.append(ShownFace(card.front, values, card.cut))
        if face != "front" and card.back:
            faces.append(ShownFace(card.back, values, card.back_cut))
    return faces


def shown_layout(name: Text, context: Context) -> Frame | None:
    """None when the layout has faults. A figure is never cut out, so it has no bleed and no safe zone."""
    layout = load_layout(context.edition.game, name, context.report)
    if layout is None:
        return None
    if layout.size is None or layout.front is None:
        wanted = [("size: 80 x 40 mm", layout.size), ("front: {text: Example}", layout.front)]
        hint = f"add {' and '.join(line for line, given in wanted if given is None)}, or the like"
        raise Fault("missing-key", "a figure's layout needs a size and a front", hint, layout.span)
    uncut = replace(context, rules=context.rules._replace(bleed=0, safe_zone=0))
    return lay_out_face(layout._replace(safe_zone=0), layout.front, layout.size, uncut)


def _find_card(wanted: Text, cards: Sequence[PrintedCard]) -> PrintedCard:
    found = [card for card in cards if card.id == wanted] or [card for card in cards if str(card.number) == wanted]
    if not found:
        hint = f"the deck has {len(cards)} cards" if wanted.isdigit() else suggest(wanted, [card.id for card in cards])
        raise Fault("unknown-name", f"there is no card {quote(wanted)} in this deck", hint, wanted.span)
    if not found[0].copies:
        message = f"the card {quote(wanted)} has 0 copies, so it is not in the game"
        raise Fault("bad-value", message, "show another card, or give this one a copy", wanted.span)
    return found[0]
