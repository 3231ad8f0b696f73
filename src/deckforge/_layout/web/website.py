"""Gathers all that an edition's web page shows."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import regex

from ..._model import geometry
from ..._model.document import Book, PrintedCard
from ..._model.frame import Frame, Group, Shape
from ..._model.paint import WHITE, Color
from ..._model.spoken import row_words, rows_of
from ..._model.units import MM
from ..._model.website import Article, FontUse, ListedCard, ListedDeck, Look, Website, Words
from ..._text.font import Font
from ..._text.style import BOLD, REGULAR, TextStyle, primary_language
from ..book.generated import counted_decks
from ..book.page_numbers import PageNumbers, pages_of
from ..book.prose import ProseSetter
from ..book.strips import Column
from ..book.styles import read_styles
from ..book.text import prepare
from ..card.looks import Blend
from ..context import Context
from ..expression.names import edition_names
from ..typeset import Typeset
from .article import ArticleMaker
from .phrases import numerals
from .shown import text_of

# Pictures get the sizes, beside the text, that they would have on a page with this much room: about a screen's.
_WIDTH_EMS, _HEIGHT = 40, 180 * MM
# A text stands out if it is this much larger than a card's smallest, and within as much of its largest.
_STANDS_OUT = 1.2
_ALWAYS = "0123456789 ,./×#•–·"


def lay_out_website(context: Context, home: Typeset, leave_out: Sequence[str]) -> Website:
    context = replace(context, names=edition_names(context.edition, context.report))
    edition = context.edition
    decks = {name: [card for card in home.cards if card.deck == name] for name in edition.decks}
    articles = [_article("", home.rulebook, decks, context)]
    for name, book, *_ in home.other_books:
        if book and name not in leave_out:
            articles.append(_article(name, book, decks, replace(context, edition=edition.with_book(name))))
    listed = list(_listed_decks({name: own for name, own in decks.items() if name not in leave_out}, context))
    words = _words(context)
    return Website(articles, listed, list(_fonts(articles, listed, words, context)), words)


def _article(name: str, book: Book | None, decks: Mapping[str, Sequence[PrintedCard]], context: Context) -> Article:
    edition = context.edition
    rules, file = edition.rules, edition.design.book
    if not (book and rules and file):
        fonts, colors = context.theme.fonts, context.theme.colors
        looks = {"body": Look(fonts["body"]), "heading2": Look(fonts["display"], size=1.9, color=colors["primary"])}
        return Article(name, str(edition.title), None, (), (), looks, colors)
    context = context.with_layout_theme(file.page.theme)
    # A link that prints a page's number keeps that of the printed book.
    prose = ProseSetter(context, read_styles(file.styles, context), PageNumbers(pages_of(book)))
    style = prose.styles["body"].text(context.base_style())
    column = Column(0, _WIDTH_EMS * style.size, style)
    text = prepare(rules.blocks, prose)
    maker = ArticleMaker(prose, text, decks, _HEIGHT)
    looks = {key: _look(own.values, style.size) for key, own in prose.styles.items()}
    looks["body"] = looks["body"]._replace(font=style.font, color=style.color)
    own_title = next((one.title for one in text.sections.values() if one.depth is None), "")
    cover = book.pages[0] if edition.design.cover and edition.design.cover.front is not None else None
    title = own_title or (f"{edition.title}: {name}" if name else str(edition.title))
    return Article(name, title, cover, maker.parts(column), maker.contents(column), looks, context.theme.colors)


def _look(values: Mapping[str, Any], em: float) -> Look:
    own = {key: values[key] for key in Look._fields if key in values}
    if "size" in own:
        own["size"] /= em
    if isinstance(blend := own.get("background"), Blend):
        own["background"] = Color(*(sum(both) / 2 for both in zip(blend.stops[0][1], blend.stops[-1][1], strict=True)))
    return Look(**own)._replace(radius=[length / em for length in own.get("radius", ())])


def _listed_decks(decks: Mapping[str, Sequence[PrintedCard]], context: Context) -> Iterator[ListedDeck]:
    style = context.base_style()
    for name, title in counted_decks(context.edition.game.span, context).items():
        cards = [card for card in decks.get(name, ()) if card.copies]
        backs = Counter(card.back for card in cards)
        listed = []
        for card in cards:
            # A back that cards share says nothing about any of them.
            is_own = card.back is not None and backs[card.back] == 1 and bool(rows_of(card.back))
            sides = [(card.front, card.cut), *([(card.back, card.back_cut)] if card.back and is_own else [])]
            faces = [_cut(face, cut.path) if cut else face for face, cut in sides]
            rows = [row for face in faces for row in _rows(face, style)]
            listed.append(ListedCard(str(card.id), card.copies, faces, card.cut is None, rows))
        if listed:
            yield ListedDeck(numerals("".join(one.text for one in title), style), listed)


def _rows(face: Frame, style: TextStyle) -> Iterator[Words]:
    rows = rows_of(face)
    # A number is often large, and says little.
    sizes = [[one.size for one in row if not one.words.isdigit()] for row in rows]
    every = [size for own in sizes for size in own] or [0]
    large = max(max(every) / _STANDS_OUT, min(every) * _STANDS_OUT)
    for row, own in zip(rows, sizes, strict=True):
        yield Words(numerals(row_words(row), style), bold=bool(own) and min(own) >= large)


def _cut(face: Frame, outline: geometry.Path) -> Frame:
    return Frame(*face.size, [Shape(outline, WHITE, None, True), Group(face, clip=outline, clip_even_odd=True)])


def _words(context: Context) -> dict[str, str]:
    shipped = tomllib.loads((Path(__file__).parent / "words.toml").read_text("utf-8"))
    words = shipped["en"] | shipped.get(primary_language(context.language), {})
    own = {key: str(context.string("web", key) or word) for key, word in words.items()}
    return own | {"contents": str(context.string("contents")), "draft": str(context.string("sheet", "draft"))}


def _fonts(
    articles: Sequence[Article], decks: Sequence[ListedDeck], words: Mapping[str, str], context: Context
) -> Iterator[FontUse]:
    """Each family, in each weight and slant that the page may ask for, with the fonts that stand in for it in print."""
    texts = [_ALWAYS, context.base_style().digits, *words.values(), *(deck.title for deck in decks)]
    texts += [text for deck in decks for card in deck.cards for text in (card.id, text_of(card.rows))]
    texts += [text for article in articles for text in (article.title, text_of(article.parts))]
    # A style may change the case.
    whole = " ".join(dict.fromkeys(texts))
    graphemes = sorted({one for text in (whole, whole.upper(), whole.lower()) for one in regex.findall(r"\X", text)})
    asked: dict[tuple[str, int, bool], None] = {}
    for article in articles:
        body = article.looks["body"]
        for look in article.looks.values():
            if family := look.font or body.font:
                weights = look.weight or body.weight or REGULAR, BOLD
                slants = (False, True) if family == body.font or look.italic else (False,)
                asked |= {(family, weight, italic): None for weight in weights for italic in slants}
    for family, weight, italic in asked:
        chain = context.fonts.chain(family, weight, italic)
        supplied: dict[Font, set[str]] = {}
        for grapheme in graphemes:
            missing: list[str] = []
            runs = chain.runs(grapheme, 0, len(grapheme), None, missing)
            if runs and not missing and not grapheme.startswith(("\n", "\r", "\t")):
                supplied.setdefault(runs[0].font, set()).update(grapheme)
        # Where two fonts claim a character, a browser tries the later first.
        for font in sorted(supplied, key=lambda font: font is chain.first):
            yield FontUse(str(family), weight, italic, font, "".join(sorted(supplied[font])))
