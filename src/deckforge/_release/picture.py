"""A picture of an edition, for a listing: its rulebook beside a fan of its cards."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from .._export.png import encode_png
from .._export.raster import Pages
from .._layout.credits import shows_emoji
from .._layout.labels import Labels
from .._layout.typeset import Typeset
from .._model.area import Area
from .._model.cut import Cut
from .._model.diagnostic import Report
from .._model.document import PrintedCard
from .._model.frame import Frame, Group, Item, Shape
from .._model.geometry import Rect, rectangle, rotate, scale, translate, union
from .._model.paint import WHITE, Color, Stroke
from .._model.units import MM, Size

_PIXELS = 1600, 1000
_DPI = 144
_CANVAS = Size(800, 500)
_BORDER = 36
_MOST_FRONTS = 3
_SMALLEST_CARD, _LARGEST_CARD = 35 * MM, 130 * MM
# Each card is drawn with a longer side of 1, and the rulebook with this.
_BOOK = 1.65
_DEGREES_APART = 11
_SHADOW = Color(0, 0, 0, 0.035)
_EDGE = Stroke(Color(0, 0, 0, 0.25), 0.5)


def picture(typeset: Typeset, credit: str) -> bytes:
    """As a PNG file. The emoji's credit goes with it only when it shows some."""
    pieces = _fan(_faces(typeset.cards), typeset.rtl)
    if book := typeset.rulebook:
        pieces = _beside(book.pages[0], pieces, typeset.rtl)
    ground = typeset.primary_color._replace(alpha=1).tint(0.16)
    items: list[Item] = [Shape(rectangle(Rect(0, 0, *_CANVAS)), ground), *_filling(pieces)]
    if not shows_emoji(piece.frame for piece in pieces):
        credit = ""
    if credit:
        line = Labels(typeset.lettering, Report()).caption([credit])
        place = translate(-line.width / 2, 0).then(scale(1.4)).then(translate(_CANVAS.width / 2, _CANVAS.height - 20))
        items.append(Group(line, place))
    with Pages([Frame(*_CANVAS, items)]) as pages:
        return encode_png(pages.samples(0, _PIXELS), _PIXELS, _DPI, credit)


class _Face(NamedTuple):
    frame: Frame
    cut: Cut | None = None


def _faces(cards: Sequence[PrintedCard]) -> list[_Face]:
    """A back, then fronts from each deck in turn. Only one size shows, so no score sheet or token hides the cards."""
    by_size: dict[Size, dict[str, list[PrintedCard]]] = {}
    for card in cards:
        if card.copies:
            by_size.setdefault(card.front.size, {}).setdefault(card.deck, []).append(card)
    if not by_size:
        return []
    decks = max((list(decks.values()) for decks in by_size.values()), key=_claim)
    spread = [deck[:: max(len(deck) // _MOST_FRONTS, 1)][:_MOST_FRONTS] for deck in decks]
    shown = [card for card in chain.from_iterable(zip_longest(*spread)) if card][:_MOST_FRONTS]
    # The first card lies on top, where all of it shows.
    backs = [_Face(card.back, card.back_cut) for card in shown if card.back]
    return [*backs[:1], *(_Face(card.front, card.cut) for card in reversed(shown))]


def _claim(decks: Sequence[Sequence[PrintedCard]]) -> tuple[bool, int]:
    size = decks[0][0].front.size
    return min(size) >= _SMALLEST_CARD and max(size) <= _LARGEST_CARD, sum(map(len, decks))


def _fan(faces: Sequence[_Face], rtl: bool) -> list[Group]:
    """As in a hand, each card shows the side where its lines begin."""
    pieces = []
    for index, (face, cut) in enumerate(faces):
        along = (index - (len(faces) - 1) / 2) * (-1 if rtl else 1)
        width = face.width / max(face.size)
        # On an arc, with about half of each card in sight.
        radius = width * (3.2 if len(faces) > 3 else 4.4)
        place = translate(0, -radius).then(rotate(along * _DEGREES_APART)).then(translate(0, radius))
        piece = _piece(face, 1, min(3 * MM, min(face.size) / 10), cut)
        pieces.append(piece._replace(transform=piece.transform.then(place)))
    return pieces


def _beside(cover: Frame, fan: Sequence[Group], rtl: bool) -> list[Group]:
    book = _piece(cover, _BOOK, 0)
    if not fan:
        return [book]
    side = 1 if rtl else -1
    x = side * (_bounds(fan).width / 2 + _bounds([book]).width * 0.42)
    return [book._replace(transform=book.transform.then(rotate(side * 4)).then(translate(x, -0.1))), *fan]


def _piece(face: Frame, longer_side: float, radius: float, cut: Cut | None = None) -> Group:
    """Cut out, with its shadow, and centred on the origin."""
    outline, unit = rectangle(face.rect, [radius] * 4), max(face.size) / longer_side / 250
    # Layers of faint shade make a soft edge.
    shadows = [
        Shape(rectangle(face.rect._replace(y=2 * unit).grown(step * unit), [radius + step * unit] * 4), _SHADOW)
        for step in range(6)
    ]
    if cut:
        outline, lowered = cut.path, Area.inside(cut.path).placed(translate(0, 2 * unit))
        shadows = [Shape(lowered.grown(step * unit).path, _SHADOW) for step in range(6)]
    edge = Shape(outline, None, _EDGE._replace(width=_EDGE.width * unit))
    frame = Frame(*face.size, [*shadows, Shape(outline, WHITE), Group(face, clip=outline), edge])
    return Group(frame, translate(-face.width / 2, -face.height / 2).then(scale(longer_side / max(face.size))))


def _bounds(pieces: Sequence[Group]) -> Rect:
    return union([piece.transform.bounds(piece.frame.rect) for piece in pieces])


def _filling(pieces: Sequence[Group]) -> list[Group]:
    bounds, room = _bounds(pieces), Rect(0, 0, *_CANVAS).grown(-_BORDER)
    x, y = bounds.center
    zoom = min(room.width / bounds.width, room.height / bounds.height)
    place = translate(-x, -y).then(scale(zoom)).then(translate(*room.center))
    return [piece._replace(transform=piece.transform.then(place)) for piece in pieces]
