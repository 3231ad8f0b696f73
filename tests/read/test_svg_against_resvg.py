"""SVGs, generated and as drawing programs save them, look as resvg draws them."""

import base64
import io
import pickle
import random

import pytest
from PIL import Image

from deckforge._model.diagnostic import Fault
from deckforge._model.frame import Picture, Shape
from deckforge._model.paint import Color
from support.faces import flattened, printed
from support.svgs import SIDE, open_svg, pixels_unlike_resvg

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
COLORS = ["#c33", "teal", "rgb(250,200,0)", "#2040a0", "black"]


def embedded(size, kind="PNG", **options):
    image, data = Image.linear_gradient("L").resize(size).convert("RGB"), io.BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    image.save(data, kind, **options)
    return f"data:image/{kind.lower()};base64,{base64.encodebytes(data.getvalue()).decode()}"


TURNED = Image.Exif()
TURNED[0x0112] = 6
STOPS = '<stop stop-color="gold"/><stop offset="1" stop-color="navy" stop-opacity=".7"/>'
DEFINITIONS = f"""<defs>
<linearGradient id="line" x2=".8" y2=".4">{STOPS}</linearGradient>
<linearGradient id="waves" href="#line" x2=".3" spreadMethod="reflect"/>
<radialGradient id="round" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="45" fx="40">{STOPS}</radialGradient>
<pattern id="tiles" width="20" height="20" patternUnits="userSpaceOnUse"><circle cx="9" cy="9" r="7"/></pattern>
<clipPath id="clip"><circle cx="45" cy="50" r="38"/><rect x="60" width="30" height="70"/></clipPath>
<mask id="fade"><rect width="100" height="100" fill="url(#line)"/></mask>
<mask id="stencil" maskUnits="userSpaceOnUse" x="0" y="0" width="99" height="99">
<rect x="20" y="9" width="60" height="70" fill="#fff"/></mask>
<filter id="blur"><feGaussianBlur stdDeviation="2"/></filter>
<marker id="arrow" orient="auto" viewBox="0 0 8 8" refX="2" refY="4">
<path d="M0 0L8 4 0 8z" fill="context-stroke"/></marker>
<marker id="pin" orient="30" markerUnits="userSpaceOnUse" overflow="visible"><rect width="7" height="4"/></marker>
<symbol id="sign" viewBox="0 0 10 10"><path d="M1 9L5 -2 9 9z"/></symbol>
</defs>"""


def generated(chance, depth=0):
    def at():
        return chance.randint(5, 80)

    def maybe(share, *choices):
        return chance.choice(choices) if chance.random() < share else ""

    paints = [*COLORS, *COLORS, "url(#line)", "url(#round)"]
    keys = " ".join(
        [
            maybe(0.8, *(f'fill="{paint}"' for paint in (*paints, "none", "url(#waves)", "url(#tiles)"))),
            maybe(0.4, *(f'stroke="{paint}" stroke-width="{chance.randint(1, 4)}"' for paint in paints)),
            maybe(0.3, 'transform="rotate(20 50 50)"', 'transform="matrix(.8 .1 -.2 1.1 12 -5)"'),
            maybe(0.2, 'opacity=".6"', 'fill-opacity=".5"', 'stroke-linejoin="round"', 'paint-order="stroke"'),
            maybe(0.15, 'clip-path="url(#clip)"', 'mask="url(#stencil)"'),
            maybe(0.08, 'filter="url(#blur)"', 'style="mix-blend-mode:multiply"', 'style="isolation:isolate"'),
        ]
    )
    if depth < 2 and chance.random() < 0.3:
        return f"<g {keys}>{''.join(generated(chance, depth + 1) for _ in range(3))}</g>"
    span = maybe(
        1, 'font-weight="bold"', 'fill="red"', 'dy="4 -2"', 'dx="9"', 'font-size="70%"', f'x="{at()}" y="{at()}"'
    )
    look = maybe(0.7, 'text-anchor="middle"', 'text-anchor="end"', 'letter-spacing="2"', 'dominant-baseline="central"')
    size = chance.randint(9, 28)
    marks = maybe(0.7, 'marker-end="url(#arrow)" marker-mid="url(#pin)"', 'marker-start="url(#arrow)"')
    return chance.choice(
        [
            f'<rect x="{at()}" y="{at()}" width="{at()}" height="{at()}" rx="{at() // 9}" {keys}/>',
            f'<ellipse cx="{at()}" cy="{at()}" rx="{at() // 2}" ry="{at() // 2}" {keys}/>',
            f'<path d="M{at()} {at()}Q{at()} {at()} {at()} {at()}L{at()} {at()}{maybe(0.3, "z")}" {marks} {keys}/>',
            f'<use href="#sign" x="{at()}" y="{at()}" width="30" height="{at()}" {keys}/>',
            f'<text x="{at()}" y="{at()}" font-size="{size}" {look} {keys}> To <tspan {span}>AV</tspan>e</text>',
        ]
    )


@pytest.fixture
def save(tmp_path):
    def save(body, root='viewBox="0 0 100 100"', name="art.svg"):
        path = tmp_path / "game" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"<svg {NAMESPACES} {root}>{body}</svg>", encoding="utf-8")
        return path

    return save


def pictures(frame):
    return [(item, place) for item, place in flattened(frame) if isinstance(item, Picture)]


@pytest.mark.parametrize("seed", range(30))
def test_a_generated_picture(save, seed):
    chance = random.Random(seed)
    # PDFium cuts a mitre off a little sooner than resvg does, so none may come near the limit.
    root = 'viewBox="0 0 100 100" stroke-miterlimit="1.5"'
    path = save(DEFINITIONS + "".join(generated(chance) for _ in range(4)), root)
    assert pixels_unlike_resvg(path, open_svg(path).draw(2 * SIDE)) < 30


DISC = '<circle cx="50" cy="50" r="30" fill="teal"'
FIGMA_SHADOW = """<filter id="f" x="10" y="14" width="80" height="80" filterUnits="userSpaceOnUse"
color-interpolation-filters="sRGB"><feFlood flood-opacity="0" result="BackgroundImageFix"/>
<feColorMatrix in="SourceAlpha" type="matrix" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="hardAlpha"/>
<feOffset dy="4"/><feGaussianBlur stdDeviation="2"/><feComposite in2="hardAlpha" operator="out"/>
<feBlend mode="normal" in2="BackgroundImageFix" result="shadow"/><feBlend in="SourceGraphic" in2="shadow"/></filter>"""
# Each with the words that stay text, and how many pictures it takes.
SAVED = {
    "Inkscape's lines of text": (
        '<text xml:space="preserve" style="font-size:14px;line-height:1.25;font-family:\'Fira Sans\';'
        "-inkscape-font-specification:'Fira Sans Bold';font-weight:bold;text-anchor:middle;writing-mode:lr-tb;"
        'letter-spacing:0px;word-spacing:0px" x="50" y="30"><tspan x="50" y="30">Two  gaps</tspan>'
        '<tspan x="50" y="48">below</tspan></text>',
        ["Two  gaps", "below"],
        0,
    ),
    "Inkscape's arrow": (
        '<marker id="m" style="overflow:visible" orient="auto-start-reverse" viewBox="0 0 1 1" markerWidth="1" '
        'markerHeight="1"><path transform="scale(.5)" style="fill:context-stroke" d="M5 0-3 5V-5Z"/></marker>'
        '<path style="fill:none;stroke:red;stroke-width:3;marker-start:url(#m);marker-end:url(#m)" '
        'd="m20 80c0-40 30-60 60-60"/>',
        [],
        0,
    ),
    "Illustrator's classes and switch": (
        "<style>.st0{font-family:'FiraSans-Regular';}.st1{font-size:24px;fill:#C1272D}</style><switch>"
        '<foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/"/>'
        '<g><text transform="matrix(1 0 0 1 9 50)" class="st0 st1">Wolf</text></g></switch>',
        ["Wolf"],
        0,
    ),
    "Illustrator's blend": (
        f'<text y="14">Top</text><g style="isolation:isolate">{DISC}/>'
        '<rect x="40" y="40" width="55" height="30" fill="orange" style="mix-blend-mode:multiply"/></g>',
        ["Top"],
        1,
    ),
    "Figma's shadow": (f'<g filter="url(#f)">{DISC}/></g><text y="50">Over</text>{FIGMA_SHADOW}', ["Over"], 1),
    "Figma's picture fill": (
        '<rect width="90" height="60" fill="url(#p)"/><pattern id="p" patternContentUnits="objectBoundingBox" '
        'width="1" height="1"><use xlink:href="#i" transform="scale(.0025 .005)"/></pattern>'
        f'<defs><image id="i" width="400" height="200" xlink:href="{embedded((400, 200))}"/></defs>',
        [],
        1,
    ),
    "a cropped photo, whatever its EXIF says": (
        '<image x="9" y="9" width="60" height="80" preserveAspectRatio="xMinYMid slice" '
        f'href="{embedded((400, 300), "JPEG", exif=TURNED)}"/>',
        [],
        1,
    ),
    "text on a path": (
        '<path id="p" d="M9 60H95" stroke="red"/><text><textPath href="#p">Along it</textPath></text>',
        [],
        1,
    ),
    "a soft mask": (f'{DEFINITIONS}<g mask="url(#fade)" opacity=".8">{DISC}/></g>', [], 1),
    "a group in a clip": (
        f'<clipPath id="c"><rect width="40" height="99"/><g>{DISC}/></g></clipPath>{DISC} clip-path="url(#c)"/>',
        [],
        0,
    ),
    "a pattern's origin": (
        '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="scale(2)" '
        'transform-origin="15% 35%"><rect width="9" height="9"/></pattern><path d="M0 0H99V99H0" fill="url(#p)"/>',
        [],
        0,
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_as_drawing_programs_save_them(save, name):
    body, words, count = SAVED[name]
    path = save(body, 'viewBox="0 0 100 100" width="400" height="400"')
    svg = open_svg(path)
    frame = svg.draw(2 * SIDE)
    assert pixels_unlike_resvg(path, frame) < 10
    assert (printed(frame), len(pictures(frame)), list(svg.warnings)) == (words, count, [])


def test_where_our_vectors_differ_resvg_draws_it_with_a_warning(save):
    path = save('<symbol id="s" transform="translate(40)"><rect width="30" height="30"/></symbol><use href="#s"/>')
    svg = open_svg(path)
    assert pixels_unlike_resvg(path, svg.draw(2 * SIDE)) < 10
    assert [fault.code for fault in svg.warnings] == ["svg-detail"]


TEXT = '<text x="9" y="60" font-size="30" {}>{}</text>'


@pytest.mark.parametrize("effect", ["", 'filter="blur(0px)"'])
@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<circle r="2rem"/>', "16 pixels"),
        (TEXT.format('style="font-size: 2rem"', "Hi"), "16 pixels"),
        (TEXT.format('font-weight="650"', "Hi"), "weight 650"),
        (TEXT.format('style="font: bold 30px"', "Hi"), "without its font"),
        (TEXT.format('style="text-shadow: 1px 1px red"', "Hi"), "text-shadow"),
        (TEXT.format('font-stretch="condensed"', "Hi"), "font-stretch"),
        (TEXT.format('dx="9"', "شمس"), "right-to-left"),
    ],
)
def test_what_programs_differ_on_is_drawn_with_a_warning(save, body, named, effect):
    svg = open_svg(save(f"<g {effect}>\n{body}</g>"))
    assert list(flattened(svg.draw(SIDE)))
    [fault] = svg.warnings
    assert (fault.code, named in fault.message, fault.span.line) == ("svg-detail", True, 2)


@pytest.mark.parametrize(
    "body",
    [
        '<circle r="30" fill="red icc-color(press, 0, 1, 1, 0)" stroke="rgba(0, 50%, 0, 50%)" id="2rem"/>',
        '<g display="none"><circle r="2rem"/></g><style>.unused { font-size: 2rem }</style>',
        TEXT.format('dy="9" dx="0"', "شمس"),
    ],
)
def test_what_is_sure_or_not_drawn_gets_none(save, body):
    assert not list(open_svg(save(body)).warnings)


@pytest.mark.parametrize("font", ["bolder 40px", "bold 40", "condensed bold 40px", "small-caps 30pt", "normal 40px"])
def test_a_font_shorthand_sets_all_its_parts(save, font):
    text = f"""<text x="5" y="60" style='font: {font} "Fira Sans"'>Text</text>"""
    path = save(f'<g font-variant="small-caps" font-style="italic">{text}</g>')
    assert pixels_unlike_resvg(path, open_svg(path).draw(2 * SIDE)) < 10


def test_a_clip_that_only_inkscape_shows_is_reported(save):
    svg = open_svg(save(f'<clipPath id="c"><g>{DISC}/></g></clipPath>{DISC} clip-path="url(#c)"/>'))
    assert [fault.code for fault in svg.warnings] == ["svg-detail"]


def test_only_the_part_with_an_effect_is_pixels_and_its_digest_is_of_its_inputs(save):
    def drawn(color, pixels=600):
        blurred = '<circle cx="20" cy="20" r="9" fill="var(--ink)" filter="blur(1px)"/>'
        return open_svg(save(f"{DISC}/>{blurred}"), {"ink": color}).draw(pixels)

    red, blue = Color(1, 0, 0), Color(0, 0, 1)
    frame = pickle.loads(pickle.dumps(drawn(red)))
    [(picture, place)] = pictures(frame)
    assert sum(isinstance(item, Shape) for item, _ in flattened(frame)) == 1
    assert place.bounds(picture.rect).width < 0.4 * frame.width
    assert Image.open(io.BytesIO(picture.bitmap.data)).getpixel((90, 90)) == (255, 0, 0, 255)
    digests = [pictures(other)[0][0].bitmap.digest for other in (drawn(red), drawn(blue), drawn(red, 700))]
    assert [digest == picture.bitmap.digest for digest in digests] == [True, False, False]


@pytest.mark.parametrize("effect", ["", 'filter="blur(1px)"'])
@pytest.mark.parametrize(("x", "count"), [(5, 1), (-500, 0)])
def test_a_font_that_the_game_lacks_is_named_if_its_text_is_on_the_page(save, effect, x, count):
    svg = open_svg(save(f'<text x="{x}" y="50"\nfont-family="Comic Neue, sans-serif" {effect}>Hi</text>'))
    svg.draw(SIDE)
    found = [
        (fault.code, "Comic Neue" in fault.message, fault.span.source.position(fault.span.start))
        for fault in svg.warnings
    ]
    assert found == [("svg-font", True, (2, 1))] * count


@pytest.mark.parametrize(
    ("declared", "encoding", "word"),
    [("windows-1251", "cp1251", "Кошка"), ("ISO-8859-1", "cp1252", "L’œuf"), ("iso-8859-1", "utf-8", "Löwe")],
)
def test_text_is_read_in_the_encoding_that_the_file_declares(save, declared, encoding, word):
    path = save(f'<text y="50">{word}</text>')
    path.write_bytes(f'<?xml version="1.0" encoding="{declared}"?>{path.read_text("utf-8")}'.encode(encoding))
    assert printed(open_svg(path).draw(SIDE)) == [word]


def test_a_postscript_name_gives_the_style(save):
    svg = open_svg(save('<text y="50" font-family="FiraSans-BoldItalic">Hi</text>'))
    assert [run.font.name for run, _ in flattened(svg.draw(SIDE))] == ["FiraSans-BoldItalic"]
    assert not list(svg.warnings)


def test_flowed_text_is_wrapped_in_its_frame_with_a_warning(save):
    region = '<flowRegion><rect x="5" y="5" width="70" height="90"/></flowRegion>'
    svg = open_svg(save(f"<flowRoot>{region}<flowPara>one two three</flowPara><flowPara>four</flowPara></flowRoot>"))
    lines = {}
    for run, place in flattened(svg.draw(SIDE)):
        lines[place.f] = lines.get(place.f, "") + "".join(glyph.text for glyph in run.glyphs)
    assert [line.split() for line in lines.values()] == [["one", "two"], ["three"], ["four"]]
    assert [fault.code for fault in svg.warnings] == ["svg-detail"]


@pytest.mark.parametrize(("language", "word"), [("fr-CA", "Oui"), ("de", "Yes")])
def test_a_switch_follows_the_edition_s_language(save, language, word):
    path = save('<switch><text y="50" systemLanguage="fr">Oui</text><text y="50">Yes</text></switch>')
    assert printed(open_svg(path, language=language).draw(SIDE)) == [word]


@pytest.mark.parametrize("name", ["fill", "clip-path", "mask", "filter", "marker-end"])
def test_a_reference_to_nothing_is_a_warning(save, name):
    svg = open_svg(save(f'<path d="M9 9H90V90" stroke="red" {name}="url(#gone)"/>'))
    assert any(item.stroke for item, _ in flattened(svg.draw(SIDE)))
    assert ['"gone"' in fault.message for fault in svg.warnings] == [True]


LINKS = {
    "picture": '<image width="99" height="99" href="{}"/>',
    "picture with an effect": '<image width="99" height="99" filter="blur(1px)" xlink:href="{}"/>',
    "filter's picture": '<filter id="f"><feImage href="{}"/></filter><rect width="99" height="99" filter="url(#f)"/>',
}


@pytest.mark.parametrize("kind", LINKS)
@pytest.mark.parametrize("through_another", [False, True])
def test_a_link_is_followed_only_within_the_project(save, tmp_path, kind, through_another):
    def linked(address):
        path = save(LINKS[kind].format(address), name="inner.svg")
        return open_svg(save(LINKS["picture"].format("inner.svg")) if through_another else path).draw(SIDE)

    (tmp_path / "game").mkdir()
    for path in tmp_path / "beside.png", tmp_path / "game" / "own.png":
        Image.new("RGB", (300, 300), "red").save(path)
    [(picture, _)] = pictures(linked("own.png"))
    assert Image.open(io.BytesIO(picture.bitmap.data)).getpixel((99, 99))[:3] == (255, 0, 0)
    for address in "../beside.png", tmp_path / "beside.png", (tmp_path / "beside.png").as_uri():
        with pytest.raises(Fault) as caught:
            linked(address)
        assert (caught.value.code, caught.value.span.source.path.name) == ("outside-project", "inner.svg")


def test_a_picked_object_keeps_its_effect(save):
    path = save(f'<rect width="100" height="100"/><g id="orb" filter="blur(2px)">{DISC}/></g>')
    frame = open_svg(path, part="orb").draw(SIDE)
    [(picture, _)] = pictures(frame)
    assert frame.width / 0.75 == pytest.approx(68, abs=3)
    assert Image.open(io.BytesIO(picture.bitmap.data)).getpixel((2, 2))[3] == 0
