"""What an SVG is refused for, and where."""

import random
import re

import pytest

from deckforge._export.pdf import write_pdf
from deckforge._model.diagnostic import Fault
from deckforge._model.document import Document, Sheet
from deckforge._model.paint import BLACK
from support.svgs import svg_frame

BOX = 'width="9" height="9"'
STOPS = '<stop/><stop offset="1" stop-color="red"/>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\r\n<title>Łódź 🎲</title>{body}</svg>'


@pytest.fixture
def refuse(tmp_path):
    def refuse(text):
        path = tmp_path / "art.svg"
        path.write_bytes(text.encode())
        with pytest.raises(Fault) as caught:
            svg_frame(path, {"accent": BLACK}, BLACK)
        assert caught.value.span.source.path == path
        assert caught.value.hint
        return caught.value

    return refuse


# The fault is expected just after the ^.
@pytest.mark.parametrize(
    ("code", "body"),
    [
        ("unsupported-svg", "^<flowRoot><flowPara>Hi</flowPara></flowRoot>"),
        ("unsupported-svg", f'<meshgradient id="m"/><rect {BOX} ^fill="url(#m)"/>'),
        ("unsupported-svg", f'<meshgradient id="m"/><g filter="blur(1px)"><rect {BOX} ^fill="url(#m)"/></g>'),
        ("unsupported-svg", f'<rect {BOX} ^clip-path="circle()"/>'),
        ("missing-glyph", '^<text y="5">\U0010fffd</text>'),
        ("missing-glyph", '^<text y="5" rotate="9">a\U0010fffd</text>'),
        ("unknown-picture", '^<image href="photo.png"/>'),
        ("bad-picture", '^<image href="data:image/png;base64,AAAA"/>'),
        ("bad-picture", '<g id="a" filter="blur(1px)">^<use href="#a"/></g>'),
        ("outside-project", '<g filter="blur(1px)"><use ^href="other.svg#a"/></g>'),
        ("limit", '^<image width="9" height="9" href="art.svg"/>'),
        ("unsupported-svg", "^<foreignObject/>"),
        ("unsupported-svg", f'<rect {BOX}>^<set attributeName="x" to="5"/></rect>'),
        ("unsupported-svg", "^<style>a + b { fill: red }</style>"),
        ("unsupported-svg", '<circle style="^r: 4px"/>'),
        ("outside-project", '^<image href="../photo.png"/>'),
        ("outside-project", '<use ^href="other.svg#a"/>'),
        ("outside-project", f'<rect {BOX} ^fill="url(other.svg#a) red"/>'),
        ("outside-project", f'<rect {BOX} ^clip-path="url(other.svg#a)"/>'),
        ("outside-project", f'<linearGradient id="g" ^href="other.svg#a"/><rect {BOX} fill="url(#g)"/>'),
        ("outside-project", '^<style>@import "other.css";</style>'),
        ("bad-picture", "<g></^rect>"),
        ("bad-picture", '<path ^d="M0 0 L5"/>'),
        ("bad-picture", '<path ^d="L5 5"/>'),
        ("bad-picture", '<rect height="9" ^width="wide"/>'),
        ("bad-picture", '<rect height="9" ^width="1e999"/>'),
        ("bad-picture", f'<g ^fill="reddish"><rect {BOX}/></g>'),
        ("bad-picture", f'<rect {BOX} ^transform="rotate(1 2)"/>'),
        ("bad-picture", f'<rect {BOX} style="--a:var(--a);^fill:var(--a)"/>'),
        ("bad-picture", '<g id="a">^<use href="#a"/></g>'),
        ("limit", '^<path d="M0 0H99999" stroke="red" stroke-dasharray=".001"/>'),
        ("limit", "<g>" * 50 + "^<g/>" + "</g>" * 50),
        ("limit", f'^<rect {BOX} transform="scale(1e12)"/>'),
        ("limit", f'<pattern id="p" width="1e-5" height="1e-5"><rect {BOX}/></pattern>^<rect {BOX} fill="url(#p)"/>'),
    ],
)
def test_fault_is_located(refuse, code, body):
    text = svg(body)
    fault = refuse(text.replace("^", ""))
    assert fault.code == code
    assert fault.span.source.position(fault.span.start) == (2, text.split("\n")[1].index("^") + 1)


def test_hints(refuse):
    assert "Text > Convert to Text" in refuse(svg("<flowRoot><flowPara>Hi</flowPara></flowRoot>")).hint
    assert refuse(svg(f'<rect {BOX} fill="var(--acent)"/>')).hint == 'did you mean "accent"?'


@pytest.mark.parametrize("text", ["", "hello", "<html/>", "<svg/>", '<svg viewBox="0 0 0 9"/>', svg("")[:-3]])
def test_not_a_picture(refuse, text):
    assert refuse(text).code == "bad-picture"


@pytest.mark.parametrize(
    ("code", "prolog"),
    [
        ("outside-project", '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'),
        ("outside-project", '<?xml-stylesheet href="other.css"?>'),
        ("limit", '<!DOCTYPE svg [<!ENTITY b "ha"><!ENTITY a "&b;&b;">]>'),
        pytest.param("limit", f'<!DOCTYPE svg [<!ENTITY a "{"x" * 100_000}">]>', id="long entity"),
    ],
)
def test_entities(refuse, code, prolog):
    assert refuse(prolog + svg(f"<desc>{'&a;' * 1000}</desc>")).code == code


@pytest.mark.parametrize("effect", ["", 'filter="blur(1px)"'])
@pytest.mark.parametrize(("levels", "copies"), [(10, 10), (200, 1)])
def test_copies_of_copies_are_bounded(refuse, levels, copies, effect):
    body = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * copies + "</g>" for n in range(levels))
    assert refuse(svg(f'<rect id="a0" {BOX}/><g {effect}>{body}</g>')).code == "limit"


def test_a_circle_of_references_that_resvg_cannot_end_is_refused(refuse):
    masks = "".join(f'<mask id="m{n}"><rect {BOX} mask="url(#m{(n + 1) % 3})"/></mask>' for n in range(3))
    assert refuse(svg(f'{masks}<rect {BOX} mask="url(#m0)"/>')).code == "bad-picture"


def test_odd_values_give_a_fault_or_a_sound_pdf(tmp_path):
    sample = svg(
        f"<style>.a{{stroke:red;stroke-width:2}}</style>"
        '<radialGradient id="g" r="1" fx="0" gradientTransform="scale(2)">'
        f'{STOPS}</radialGradient><pattern id="p" width=".5" height=".5" viewBox="0 0 2 2"><circle r="1"/></pattern>'
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><ellipse rx="1" ry="2"/></clipPath>'
        f'<symbol id="s" viewBox="0 0 4 4"><rect {BOX} rx="1" fill="url(#p)"/></symbol><use href="#s" {BOX}/>'
        '<g clip-path="url(#c)" transform="matrix(1 0 1 2 0 0)" opacity=".5">'
        '<use href="#s" x="1" width="9" height="9"/>'
        '<path class="a" d="M1 1a2 3 4 1 0 5 5q1 1 2 0z" fill="url(#g)" stroke-dasharray="1 2"/></g>'
    )
    # On a narrow page the same drawing is proved with a tenth of the pixels.
    sample = sample.replace("<svg ", "<svg width='90' height='9' preserveAspectRatio='none' ")
    odd = ["0", "-1", "1e-14", "1e-300", "1e14", "1e400", "", "nan", "5%", "1em", "none", "inherit", "#c", "url(#p)"]
    spots = [match.span() for match in re.finditer(r'(?<=[" (:])[\d.]+|(?<==")[^"]*', sample)]
    chance, path, drawn = random.Random(1), tmp_path / "art.svg", 0
    for _ in range(400):
        text = sample
        for start, end in sorted(chance.sample(spots, 2), reverse=True):
            text = text[:start] + chance.choice(odd) + text[end:]
        path.write_text(text, encoding="utf-8")
        try:
            frame = svg_frame(path, {}, BLACK)
        except Fault as fault:
            assert fault.span, text
            continue
        assert not re.search(r"\b(nan|inf)\b", repr(frame)), text
        write_pdf(Document("Test", "en", [Sheet(frame)]))
        drawn += 1
    assert drawn > 50
