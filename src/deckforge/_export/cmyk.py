"""Colours as the four inks of a press."""

from collections.abc import Iterable

from PIL import Image

from .._model.frame import Bitmap, Frame, TextRun
from .._model.paint import Color, Gradient
from .black import BlackInk, Overprint, black_share
from .black_pictures import bitmap_in_inks, flattened_in_inks
from .gradients import with_close_stops
from .images import encode_pixels
from .inks import Inks
from .picture_queue import Encoded
from .profile import Profile, separated
from .raster import Pixels


class PressInks(Inks):
    """Flat colours and pictures go through one conversion, so that no seam shows where they meet."""

    space = "/DeviceCMYK"
    fill_operator = "k"
    stroke_operator = "K"

    def __init__(self, profile: Profile, max_ink: float) -> None:
        self._profile = profile
        self._max_ink = max_ink
        self._flat: dict[Color, bytes] = {}

    def prepare(self, colors: Iterable[Color]) -> None:
        """One picture of thousands of colours is separated as quickly as one of a single pixel."""
        if new := [color for color in dict.fromkeys(colors) if color not in self._flat]:
            samples = bytes([min(max(round(channel * 255), 0), 255) for color in new for channel in color[:3]])
            inks = self._separated(Image.frombytes("RGB", (len(new), 1), samples)).tobytes()
            self._flat |= {color: inks[4 * index : 4 * index + 4] for index, color in enumerate(new)}

    def channels(self, color: Color) -> tuple[float, ...]:
        if isinstance(color, BlackInk):
            return 0, 0, 0, black_share(color)
        self.prepare([color])
        return tuple(ink / 255 for ink in self._flat[color])

    def overprints(self, text: TextRun) -> bool:
        return isinstance(text.color, Overprint)

    def gradient(self, gradient: Gradient) -> Gradient:
        gradient = with_close_stops(gradient)
        self.prepare(color for _, color in gradient.stops)
        return gradient

    def encode(self, bitmap: Bitmap) -> Encoded:
        assert not bitmap.has_alpha, "a picture with transparency is flattened before it reaches a press"
        return encode_pixels(bitmap_in_inks(bitmap, self._separated))

    def encode_flattened(self, frame: Frame, pixels: Pixels) -> Encoded:
        return encode_pixels(flattened_in_inks(frame, pixels, self._separated))

    def _separated(self, image: Image.Image) -> Image.Image:
        return separated(image, self._profile, self._max_ink)
