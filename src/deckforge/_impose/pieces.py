"""Sheets of shaped and small pieces: where each lies, and how far its bleed may run."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from .._model.area import Area
from .._model.document import PrintedCard
from .._model.frame import Frame, Group
from .._model.geometry import Matrix, Path, Rect, polygon, transformed, translate, union
from .._model.units import MM, Size
from . import registration
from .duplex import mirror
from .grid import Fold, folds, room
from .nesting import Footprint, Pose, Spot
from .packing import LEAST_GAP, fits, pack
from .settings import SheetSettings
from .template import Place, Sides, sides_of

# These lie edge to edge, so that neighbours can share a cut.
_TILES = ("hexagon", "triangle", "diamond")
# A machine cuts all round each piece, and would tear what it went over twice.
_MACHINE_GAP = 3 * MM
# A sheet with room to spare keeps its pieces this much further from the top edge.
_HEADROOM = 6 * MM


class DoesNotFit(Exception):
    def __init__(self, card: PrintedCard) -> None:
        self.card = card


class PackedTemplate:
    """The places on one sheet, in the order of its pieces."""

    def __init__(self, places: Sequence[Place], sides: Sides) -> None:
        self.sides = sides
        self._places = places

    def fronts(self, faces: Sequence[Frame]) -> list[Group]:
        return [Group(face, *place) for face, place in zip(faces, self._places, strict=True)]

    def backs(self, faces: Sequence[Frame | None]) -> list[Group]:
        placed = []
        for face, (transform, clip) in zip(faces, self._places, strict=True):
            if face:
                over = mirror(face.size, sideways=True)
                placed.append(Group(face, over.then(transform).then(self.sides.to_back), transformed(clip, over)))
        return placed


def packed_sheets(
    cards: Sequence[PrintedCard], page: Size, settings: SheetSettings, folded: bool
) -> list[tuple[PackedTemplate, list[PrintedCard]]]:
    kinds = _by_footprint(cards, settings)
    counts = Counter({footprint: sum(card.copies for card in alike) for footprint, alike in kinds.items()})
    packings = []
    for fold in folds(folded):
        area, clear = _room(page, settings, fold)
        misfit = next((alike[0] for one, alike in kinds.items() if not fits(one, area, clear)), None)
        if misfit is None:
            packings.append((pack(counts, area, clear), fold))
    if not packings:
        assert misfit
        raise DoesNotFit(misfit)
    sheets, fold = min(packings, key=lambda packing: len(packing[0]))
    copies = {one: chain.from_iterable(repeat(card, card.copies) for card in alike) for one, alike in kinds.items()}
    bleeds = _Bleeds(_bleed(settings))
    templates = {spots: _template(spots, page, fold, settings, bleeds) for spots in dict.fromkeys(sheets)}
    return [(templates[spots], [next(copies[spot.pose.footprint]) for spot in spots]) for spots in sheets]


def fits_on(card: PrintedCard, page: Size, settings: SheetSettings) -> bool:
    return fits(Footprint(card.outline, _gap(card, settings)), *_room(page, settings, None))


def _by_footprint(cards: Sequence[PrintedCard], settings: SheetSettings) -> dict[Footprint, list[PrintedCard]]:
    alike: dict[tuple[object, Size], list[PrintedCard]] = {}
    for card in cards:
        alike.setdefault((card.cut, card.front.size), []).append(card)
    return {Footprint(own[0].outline, _gap(own[0], settings)): own for own in alike.values()}


def _gap(card: PrintedCard, settings: SheetSettings) -> float:
    if settings.has_registration:
        return max(2 * settings.bleed, _MACHINE_GAP)
    return max(2 * settings.bleed, 0 if card.cut is None or card.cut.shape in _TILES else LEAST_GAP)


def _bleed(settings: SheetSettings) -> float:
    """Between registration marks room is short, and the machine finds the print for itself."""
    return max(settings.bleed, _MACHINE_GAP / 2) if settings.has_registration else settings.outer_bleed


def _room(page: Size, settings: SheetSettings, fold: Fold | None) -> tuple[Rect, list[Rect]]:
    area = room(page, settings, fold)
    if not settings.has_registration:
        return area, []
    # Both are centred on the page. Packing adds half a gap, and so the bleed, to what it keeps clear of.
    within = registration.bounds(page)
    x, y = max(area.x, within.x), max(area.y, within.y)
    return Rect(0, 0, *page).inset(y, x, y, x), registration.clear_zones(page)


def _template(
    spots: Sequence[Spot], page: Size, fold: Fold | None, settings: SheetSettings, bleeds: "_Bleeds"
) -> PackedTemplate:
    used, area = union([Rect(*spot.corner_and_size) for spot in spots]), room(page, settings, fold)
    # Pieces keep close to a fold: a crooked one shifts them less there.
    x = area.right - used.right if fold == "vertical" else area.center[0] - used.center[0]
    y = area.bottom - used.bottom if fold == "horizontal" else min(area.center[1] - used.center[1], _HEADROOM)
    shift = translate(0, 0) if settings.has_registration else translate(x, y)
    places = [
        Place(spot.pose.transform.then(translate(spot.x, spot.y)).then(shift), clip)
        for spot, clip in zip(spots, bleeds.clips(spots), strict=True)
    ]
    inked = shift.bounds(used).grown(bleeds.width)
    if not settings.has_registration:
        return PackedTemplate(places, sides_of(page, fold, inked, [], settings))
    inked = union([inked, registration.bounds(page)])
    return PackedTemplate(places, sides_of(page, fold, inked, registration.marks(page), settings))


class _Bleeds:
    """A piece's background runs on halfway to each neighbour, and to its full width elsewhere."""

    def __init__(self, width: float) -> None:
        self.width = width
        self._grown: dict[Footprint, Area] = {}
        self._clips: dict[tuple[Pose, frozenset[Spot]], Path] = {}

    def clips(self, spots: Sequence[Spot]) -> Iterator[Path]:
        downwards = sorted(spots, key=lambda spot: spot.y)
        tops, tallest = [spot.y for spot in downwards], max(spot.pose.height for spot in spots)
        for spot in spots:
            near = Rect(*spot.corner_and_size).grown(2 * self.width)
            neighbours = frozenset(
                Spot(other.pose, round(other.x - spot.x, 3), round(other.y - spot.y, 3))
                for other in downwards[bisect_left(tops, near.y - tallest) : bisect_left(tops, near.bottom)]
                if other is not spot and near.overlaps(Rect(*other.corner_and_size))
            )
            if (spot.pose, neighbours) not in self._clips:
                self._clips[spot.pose, neighbours] = self._clip(spot.pose, neighbours)
            yield self._clips[spot.pose, neighbours]

    def _clip(self, pose: Pose, neighbours: frozenset[Spot]) -> Path:
        footprint = pose.footprint
        if footprint not in self._grown:
            self._grown[footprint] = Area.inside(footprint.path).grown(self.width)
        ordered = sorted(neighbours, key=lambda spot: (spot.y, spot.x, spot.pose.degrees))
        theirs = Area.covered_by(Area.inside(self._beyond_halfway(pose, other)) for other in ordered)
        return (self._grown[footprint] - theirs).smoothed().path

    def _beyond_halfway(self, pose: Pose, other: Spot) -> Path:
        """The other's side of the line that best parts the two."""
        towards = other.x + (other.pose.width - pose.width) / 2, other.y + (other.pose.height - pose.height) / 2
        # Pieces that meet at a corner are parted equally by many lines, and the one that faces the other is fairest.
        apart, _, x, y = max(
            (round(other.x * x + other.y * y - span, 2), towards[0] * x + towards[1] * y, x, y)
            for x, y, span in pose.spans(other.pose)
        )
        start, far = pose.reach(x, y) + max(apart, 0) / 2, 2 * (pose.width + pose.height + 2 * self.width)
        side = polygon(Rect(start, -far, far, 2 * far).corners)
        return transformed(side, Matrix(x, y, -y, x).then(pose.transform.inverse()))
