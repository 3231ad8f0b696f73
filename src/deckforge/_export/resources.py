"""What content streams refer to by name. Each thing is written once in a file, however often it is drawn."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, partial
from hashlib import sha256
from itertools import pairwise

from .._model.fingerprint import Fingerprints
from .._model.frame import Bitmap, Frame, Typeface
from .._model.paint import Color, Gradient
from .fonts import EmbeddedFont
from .inks import Inks
from .objects import PdfObjects, Reference, Value
from .picture_queue import PictureQueue
from .spot import Spot
from .syntax import number, precise

_CATEGORIES = {
    "F": "Font",
    "X": "XObject",
    "G": "ExtGState",
    "O": "ExtGState",
    "S": "Shading",
    "P": "Pattern",
    "C": "ColorSpace",
}


class Resources:
    def __init__(
        self, objects: PdfObjects, inks: Inks, reduced_sizes: Callable[[], Mapping[str, tuple[int, int]]] = dict
    ) -> None:
        self.objects = objects
        self.inks = inks
        self.pictures = PictureQueue(objects)
        # Asked for at the first bitmap, as most documents have none.
        self._reduced_sizes = cache(reduced_sizes)
        self._fonts: dict[Typeface, EmbeddedFont] = {}
        self._names: dict[tuple[str, Hashable], str] = {}
        self._references: dict[str, Reference] = {}
        self._dictionaries: dict[frozenset[str], Reference] = {}
        self._colors: dict[Color, str] = {}
        self._fingerprints = Fingerprints()
        # The name of each form, by what it was drawn from.
        self.forms: dict[Hashable, str] = {}
        self.text_pen = cache(self._text_pen)

    @property
    def has_transparency(self) -> bool:
        return any(category == "G" for category, _ in self._names)

    def named(self, category: str, key: Hashable, make: Callable[[], Reference]) -> str:
        name = self._names.get((category, key))
        if name is None:
            reference = make()
            name = self._names[category, key] = f"{category}{len(self._references)}"
            self._references[name] = reference
        return name

    def dictionary(self, names: Iterable[str]) -> Reference:
        used = frozenset(names)
        if used not in self._dictionaries:
            entries: dict[str, dict[str, Reference]] = {}
            for name in sorted(used):
                entries.setdefault(_CATEGORIES[name[0]], {})[name] = self._references[name]
            self._dictionaries[used] = self.objects.add(entries)
        return self._dictionaries[used]

    def form(self, data: bytes, names: Iterable[str], translucent: bool) -> str:
        """Equal drawings are one form. So the file is the same when each core has made a shared Frame of its own."""
        group = {"S": "/Transparency"} if translucent else None
        key = sha256(data).digest(), translucent
        return self.named("X", key, lambda: self.objects.add_form(data, self.dictionary(names), group)[1])

    def channels(self, color: Color) -> str:
        if color not in self._colors:
            self._colors[color] = " ".join(map(number, self.inks.channels(color)))
        return self._colors[color]

    def _text_pen(self, typeface: Typeface, size: float, color: Color | None) -> tuple[EmbeddedFont, str]:
        """The font, and the operators that choose it and the colour."""
        font = self._font(typeface)
        fill = f"{self.channels(color)} {self.inks.fill_operator}" if color else ""
        return font, f"/{font.name} {size:g} Tf {fill}"

    def _font(self, typeface: Typeface) -> EmbeddedFont:
        if typeface not in self._fonts:
            font = self._fonts[typeface] = EmbeddedFont(typeface, f"F{len(self._references)}", self.objects)
            self._references[font.name] = font.reference
        return self._fonts[typeface]

    def image(self, bitmap: Bitmap) -> str:
        def make() -> Reference:
            from .images import encode_bitmap

            size = self._reduced_sizes().get(bitmap.digest)
            encode = partial(encode_bitmap, bitmap, size) if size else partial(self.inks.encode, bitmap)
            return self.pictures.add(encode, bitmap.width * bitmap.height)

        return self.named("X", bitmap.digest, make)

    def flattened(self, frame: Frame, pixels: tuple[int, int]) -> str:
        key = self._fingerprints.of(frame), pixels
        encode = partial(self.inks.encode_flattened, frame, pixels)
        return self.named("X", key, lambda: self.pictures.add(encode, pixels[0] * pixels[1]))

    def overprint(self) -> str:
        # In mode 1, an ink that a colour has none of is left alone.
        return self.named("O", None, lambda: self.objects.add({"OP": True, "op": True, "OPM": 1}))

    def spot(self, color: Spot) -> str:
        return self.named("C", color.name, lambda: self.objects.add(color.space))

    def opacity(self, alpha: float) -> str:
        return self.named("G", alpha, lambda: self.objects.add({"ca": alpha, "CA": alpha}))

    def shading(self, gradient: Gradient) -> str:
        key = gradient.coordinates, gradient.stops
        inks = self.inks
        return self.named("S", key, lambda: self._shading(inks.gradient(gradient), inks.space, inks.channels))

    def fade(self, gradient: Gradient) -> str:
        """A graphics state whose soft mask holds the opacity of the gradient's stops."""

        def make() -> Reference:
            shading = self._shading(gradient, "/DeviceGray", lambda color: (color.alpha,))
            content = f"{' '.join(map(precise, gradient.transform))} cm /S sh".encode()
            group = {"S": "/Transparency", "CS": "/DeviceGray"}
            _, form = self.objects.add_form(content, {"Shading": {"S": shading}}, group)
            return self.objects.add({"SMask": {"S": "/Luminosity", "G": form}})

        return self.named("G", gradient, make)

    def stroke_pattern(self, gradient: Gradient) -> str:
        def make() -> Reference:
            shading = self._references[self.shading(gradient)]
            return self.objects.add({"PatternType": 2, "Shading": shading, "Matrix": gradient.transform})

        return self.named("P", gradient, make)

    def _shading(self, gradient: Gradient, space: str, channels: Callable[[Color], tuple[float, ...]]) -> Reference:
        stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
        steps = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
        functions: list[Value] = [
            {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": channels(start[1]), "C1": channels(end[1])}
            for start, end in steps
        ]
        function: dict[str, Value] = {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": functions,
            "Bounds": [start[0] for start, _ in steps[1:]],
            "Encode": [0, 1] * len(steps),
        }
        return self.objects.add(
            {
                "ShadingType": 2 if len(gradient.coordinates) == 4 else 3,
                "ColorSpace": space,
                "Coords": gradient.coordinates,
                "Function": function,
                "Extend": [True, True],
            }
        )
