"""Random faces, through every output, against Poppler's drawing of the home PDF at a high resolution."""

import math
import random
import shutil
import subprocess
from io import BytesIO
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from deckforge._preview.serving import serving
from preview.visitor import Visitor
from support.games import one_deck
from support.scripts import need
from targets.shop import build, edition, opened

# In points. Whole numbers of pixels at each resolution here, as is the bleed.
WIDTH, HEIGHT, BLEED = 126, 180, 9
FINE_DPI = 1200
# No card has this colour elsewhere, and it shows where the card lies on its sheet.
EDGE = "#CCEEDD"
LAYOUT = f"""
format: 1
size: mini
fields:
  art: {{type: image}}
  photo: {{type: image}}
  words: {{}}
  ink: {{type: color}}
front:
  background: "{EDGE}"
  padding: 10pt
  column:
    - {{image: "{{{{ art }}}}", height: 106pt}}
    - {{image: "{{{{ photo }}}}", height: 24pt}}
    - {{text: "{{{{ words }}}}", size: 7pt, color: "{{{{ ink }}}}"}}
"""


def color(chance):
    """Dark, so that its weight shows, and dull enough for a press."""
    return "#000000" if chance.random() < 0.4 else "#" + "".join(f"{chance.randint(50, 120):02X}" for _ in "rgb")


def marks(chance, gradient):
    """SVG for a square of 100 units, full of marks of one kind, from far below a pixel to several wide."""
    width = math.exp(chance.uniform(math.log(0.25), math.log(6)))
    pitch = width * chance.uniform(2, 6)
    places = [pitch * index for index in range(int(100 / pitch))]
    paint = chance.choice([color(chance), color(chance), f"url(#{gradient})"])
    alpha = chance.choice([1, 1, chance.uniform(0.4, 0.9)])
    dash = chance.choice(["none", "none", f"{3 * width} {2 * width}"])
    pen = f'stroke="{paint}" stroke-width="{width}" stroke-opacity="{alpha}" stroke-dasharray="{dash}"'
    fill = f'fill="{paint}" fill-opacity="{alpha}"'
    coarse = places[:: math.ceil(len(places) / 25)]
    return chance.choice(
        [
            f'<path {pen} d="{"".join(f"M{at} 0V100" for at in places)}"/>',
            f'<path fill="none" {pen} d="{"".join(f"M0 {at}Q50 {at + 20} 100 {at}" for at in places)}"/>',
            "".join(f'<line {pen} x2="100" y1="{at}" y2="{at}"/>' for at in places),
            "".join(f'<circle fill="none" {pen} cx="50" cy="50" r="{at + pitch}"/>' for at in places if at < 45),
            "".join(f'<rect {fill} x="{at}" width="{width}" height="100"/>' for at in places),
            "".join(f'<rect {fill} x="{x}" y="{y}" width="{width}" height="{width}"/>' for x in coarse for y in coarse),
        ]
    )


def art(chance):
    stops = f'<stop stop-color="{color(chance)}"/><stop offset="1" stop-color="{color(chance)}"/>'
    parts = [f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="100">{stops}</linearGradient>']
    for cell in range(9):
        ground = chance.choice(["white", "#EEDDBB", "none"])
        turn, opacity = chance.choice([0, 0, 90, chance.uniform(0, 90)]), chance.choice([1, 1, 1, 0.7])
        parts.append(
            f'<g transform="translate({cell % 3 * 100} {cell // 3 * 100})"><rect width="100" height="100" '
            f'fill="{ground}"/><g opacity="{opacity}" transform="rotate({turn} 50 50) translate(10 10) scale(.8)">'
            f"{marks(chance, 'g')}</g></g>"
        )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300">{"".join(parts)}</svg>'


def photo(chance):
    image = Image.new("RGBA", (424, 96), chance.choice(["white", (255, 255, 255, 0)]))
    for x in range(10, 400, chance.randint(3, 8)):
        ImageDraw.Draw(image).line((x, 8, x + 8, 88), color(chance), chance.randint(1, 2))
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def poppler(file, dpi, *area):
    need(shutil.which("pdftocairo"), "Poppler's pdftocairo")
    crop = [text for flag, value in zip("xyWH", area, strict=False) for text in (f"-{flag}", str(round(value)))]
    command = ["pdftocairo", "-tiff", "-singlefile", "-r", str(dpi), *crop, file, file.with_suffix("")]
    subprocess.run(command, check=True)
    return opened(file.with_suffix(".tif")).convert("RGB")


def middle_of_card(image):
    others = ImageChops.difference(image, Image.new("RGB", image.size, EDGE)).convert("L")
    left, top, right, bottom = others.point(lambda level: 255 * (level < 2)).getbbox()
    return (left + right) / 2, (top + bottom) / 2


def on_home_sheet(file):
    """The card as Poppler draws it. Its background runs equally far past each cut."""
    zoom = FINE_DPI / 72
    x, y = middle_of_card(poppler(file, 72))
    # That is only right to a point. Without paper all round, the bleed would be cropped and its middle would shift.
    reach = BLEED + 2
    around = x - WIDTH / 2 - reach, y - HEIGHT / 2 - reach, WIDTH + 2 * reach, HEIGHT + 2 * reach
    near = poppler(file, FINE_DPI, *(length * zoom for length in around))
    x, y = middle_of_card(near)
    return near.crop((x - WIDTH * zoom / 2, y - HEIGHT * zoom / 2, x + WIDTH * zoom / 2, y + HEIGHT * zoom / 2))


def trimmed(image):
    bleed = round(image.width * BLEED / (WIDTH + 2 * BLEED))
    return image.crop((bleed, bleed, image.width - bleed, image.height - bleed))


def difference(first, second, cell):
    """The most that any channel differs, each picture being blurred to cells of so many points."""
    size = WIDTH // cell, HEIGHT // cell
    blurred = (image.resize(size, Image.Resampling.BILINEAR) for image in (first, second))
    # The home sheet's cutting marks reach into the outermost cells.
    inner = ImageChops.difference(*blurred).crop((1, 1, size[0] - 1, size[1] - 1))
    return max(high for _, high in ImageStat.Stat(inner).extrema)


class Gaps(NamedTuple):
    shape: int
    tone: int


def gaps_between(first, second):
    return Gaps(difference(first, second, 3), difference(first, second, 9))


@pytest.mark.parametrize("seed", range(3))
def test_every_output_agrees(make_game, seed):
    chance = random.Random(seed)
    words = " ".join("".join(chance.choices("aeilmnorstWH,", k=chance.randint(2, 7))) for _ in range(8))
    cards = f'cards:\n  - {{art: art.svg, photo: photo.png, words: "{words}", ink: "{color(chance)}"}}\n'
    game = make_game(one_deck(LAYOUT, cards) | {"art/art.svg": art(chance), "art/photo.png": photo(chance)})
    assert build(game, "home", "png", "game-crafter", "press", papers="a4").ok

    def only(pattern):
        [file] = edition(game).glob(pattern)
        return file

    with serving(game, 0) as address:
        visitor = Visitor(address)
        [look] = visitor.until().fronts()
        preview = visitor.picture(look, 2 * WIDTH)
    truth = on_home_sheet(only("*-cards-a4.pdf"))
    pictures = {
        "png": opened(only("png/deck/*.png")),
        "shop": trimmed(opened(only("game-crafter/deck/*face*.png"))),
        "preview": preview,
    }
    gaps = {name: gaps_between(picture, truth) for name, picture in pictures.items()}
    assert {name: gap for name, gap in gaps.items() if gap.shape > 16 or gap.tone > 9} == {}
    # Poppler shows inks as another press would print them, so only lightness is compared, and less closely.
    press = gaps_between(trimmed(poppler(only("press/*.pdf"), FINE_DPI)).convert("L"), truth.convert("L"))
    assert press.shape <= 26 and press.tone <= 18
