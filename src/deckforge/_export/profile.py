"""A press's ICC profile, and the conversion from sRGB to its four inks."""

from array import array
from functools import lru_cache
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms, ImageFilter

from .._model.diagnostic import Fault
from .._model.source import display_path
from .._read.files import read_bytes

DEFAULT_PROFILE = Path(__file__).parent / "profiles" / "ISOcoated_v2_300_bas.icc"
_MAX_BYTES = 50_000_000
_GRID = 33


class Profile(NamedTuple):
    data: bytes
    description: str
    version: int


def read_profile(path: Path) -> Profile:
    """Tries a conversion, so that a profile that passes here cannot fail a build."""
    data = read_bytes(path, _MAX_BYTES)
    hint = "ask the printer for the CMYK profile of their press, a file that ends in .icc or .icm"
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(data)).profile
        if profile.xcolor_space != "CMYK" or profile.device_class != "prtr":
            raise Fault("bad-profile", f"{display_path(path)} is not a profile for printing in CMYK", hint)
        _transform(data)
    except (OSError, ValueError, ImageCms.PyCMSError) as error:
        raise Fault("bad-profile", f"{display_path(path)} is not an ICC profile, or is damaged", hint) from error
    return Profile(data, profile.profile_description or path.stem, int(profile.version))


def _transform(profile: bytes) -> ImageCms.ImageCmsTransform:
    # Colours that the press can print stay as they are; black point compensation keeps the detail of shadows.
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), BytesIO(profile), "RGB", "CMYK", intent, flags)


def separated(image: Image.Image, profile: Profile, max_ink: float) -> Image.Image:
    """An opaque image in CMYK. `max_ink` bounds the sum of the inks, in per cent."""
    image = image if image.mode == "RGB" else image.convert("RGB")
    return image.filter(_table(profile.data, max_ink))


@lru_cache(maxsize=4)
def _table(profile: bytes, max_ink: float) -> ImageFilter.Color3DLUT:
    """Every entry is within the limit, and so is any colour interpolated between entries."""
    levels = [round(index * 255 / (_GRID - 1)) for index in range(_GRID)]
    grid = bytes(value for blue, green, red in product(levels, repeat=3) for value in (red, green, blue))
    inks = iter(_transform(profile).apply(Image.frombytes("RGB", (_GRID**3, 1), grid)).tobytes())
    # Rounding to a byte may add half a level to each ink, here and again wherever the file is rendered.
    limit = max_ink / 100 - 4 / 255
    table: list[float] = []
    for cyan, magenta, yellow, black in zip(inks, inks, inks, inks, strict=True):
        table.extend(_limited(cyan / 255, magenta / 255, yellow / 255, black / 255, limit))
    lookup = ImageFilter.Color3DLUT(_GRID, table, channels=4, target_mode="CMYK")
    # Pillow reads the table anew for each image, and a buffer far sooner than a list.
    lookup.table = array("f", table)
    return lookup


def _limited(cyan: float, magenta: float, yellow: float, black: float, limit: float) -> tuple[float, ...]:
    """Swaps the grey that the three colours make together for black, which gives as dark a shade with less ink."""
    excess = cyan + magenta + yellow + black - limit
    if excess <= 0:
        return cyan, magenta, yellow, black
    # The black that stands in for one unit of each: fitted to the least colour difference with the default profile.
    gain = 0.9 - 0.6 * black
    grey = min(excess / (3 - gain), (excess + 1 - black) / 3, cyan, magenta, yellow)
    black = min(black + grey * gain, 1)
    colors = cyan - grey, magenta - grey, yellow - grey
    share = min((limit - black) / (sum(colors) or 1), 1)
    return *(color * share for color in colors), black
