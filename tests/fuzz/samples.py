"""Sound files in each format that deckforge reads, with as many of the format's features as will fit."""

from datetime import date
from textwrap import dedent

from PIL import Image, ImageCms

from fuzz.seed_game import TEXTS, bitmap, undated_book, undated_font
from support.decks import as_csv, as_ods, as_xlsx, ods_row
from support.fonts import bar_font, collection, font_bytes, icon_font, packed, variable_font

ROWS = [
    ["id", "Title", "word 1", "word 2", "power", "Qty"],
    ["a", "Café, “noir”", "cat", 'a "dog"', "2", "1"],
    ["b", "Two\nlines", "owl", "", "", "2"],
]
DOT = dedent(TEXTS["art/dot.svg"]).encode()
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'
_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
_STYLED = """
<style>
:root { --ink: rgb(10 20 30 / 90%) }
@media print { g > rect:first-child, [id="c"] { fill: var(--ink, red); stroke: hsl(20, 50%, 50%) !important } }
.a.b { stroke-width: 0.1em; stroke-linejoin: round; stroke-miterlimit: 4; paint-order: stroke; opacity: 50% }
</style>
<defs>
<radialGradient id="r" fx="0.3" gradientTransform="skewX(5)">
<stop stop-color="#f008"/><stop offset="90%"/></radialGradient>
<pattern id="p" width="4" height="4" patternUnits="userSpaceOnUse"><circle r="1" fill="var(--primary)"/></pattern>
<marker id="m" orient="auto" markerWidth="3" refX="1" viewBox="0 0 4 4"><polygon points="0,0 4,2 0,4"/></marker>
<symbol id="s" viewBox="0 0 2 2" preserveAspectRatio="xMinYMid slice"><ellipse rx="1" ry="2"/></symbol>
</defs>
<g transform="matrix(1 0 0 1 2 2)"><rect width="10" height="30%" ry="1" class="a b"/></g>
<circle id="c" cx="30" cy="9" r="5" style="fill: url(#r) red; fill-rule: evenodd; stroke-dasharray: 1 2"/>
<polyline points="2 20 9 25 20 20" fill="url(#p)" stroke="black" marker-end="url(#m)"/>
<switch><path systemLanguage="fr" d="M0 0h5v5z"/><path d="m2 30q3 3 5 0t5 0s2 2 3 3z"/></switch>
<use xlink:href="#s" x="25" y="25" width="8" height="8"/>
<svg x="30" y="30" width="9" height="9" viewBox="0 0 1 1"><line x2="1" y2="1" stroke="red"/></svg>
"""
_LETTERED = """
<style>text { font: italic bold 6px/1.2 "Fira Sans", serif; letter-spacing: 0.1px }</style>
<text x="2 7" y="9" dx="0 1" text-anchor="middle" xml:space="preserve">One <tspan dy="2" font-size="80%"
 font-weight="lighter" baseline-shift="super" fill="red">two</tspan></text>
<text x="2" y="30" textLength="30" dominant-baseline="central" stroke="blue" word-spacing="1">a b &amp; c</text>
"""
_FILTERED = f"""
<filter id="f" x="-10%" width="120%"><feGaussianBlur stdDeviation="1"/><feOffset dx="1"/></filter>
<mask id="k"><circle cx="20" cy="20" r="15" fill="white" opacity="0.5"/></mask>
<path id="l" d="M2 35L38 30"/>
<rect width="20" height="20" filter="url(#f)" mask="url(#k)" style="mix-blend-mode: multiply"/>
<text font-size="5"><textPath href="#l" startOffset="10%">along</textPath></text>
<image x="25" width="9" height="9" href="data:image/png;base64,{_PIXEL}"/>
<image y="22" width="5" height="5" href="dot.svg"/>
"""
_CUT = '<path id="a" d="M2 2H38V30Q20 45 2 30Z M15 10h10v9h-10z" fill-rule="evenodd"/><circle cx="6" cy="6" r="5"/>'
_PAGE = 'viewBox="0 0 40 40" width="40mm" height="4cm"'
SVGS = {"plain": DOT} | {
    name: _SVG.format(_PAGE, inside).encode()
    for name, inside in {"CSS": _STYLED, "text": _LETTERED, "filters": _FILTERED}.items()
}
CUT = _SVG.format(_PAGE, _CUT).encode()

MARKDOWN = """\
---
layout: page
---
# Trial

[TOC]

##Setup

Pay {G} or 2 VP,[^a] "now".^[Or later.] See [page {{ page }}](#end), [trade]{index="Trade: by ship"} or [it][site].

[^a]: A *note*.

[site]: https://example.org "Title"

- [x] Shuffle ~~twice~~ :dot:
  1. Inner {#inner}

Trick {#trick}
: One card\\
  each &times; 2*3.

![A dot](dot.svg){float=end width=30%}

> [!TIP]{span=all}
> Smile.

| a | b |
|:-:|--:|
| 1 \\| 2 | `x` |
{: span=none}

![One](dot.svg){width=9mm} ![Two](dot.svg){.row}

\\newpage

End {#end}
---

```deckforge
show: card
deck: deck
card: 1
labels: {title: The **name**}
```

```deckforge
show: index
```
"""
HTML = """\
<div class="title">Trial</div>
<style>p { color: red }</style>
<h2 id="top" align="center">Setup</h2>
<!-- A note. -->
<p style="text-align: right">H<sub>2</sub>O <span style="color: primary; font-weight: bold">is</span><br>
<font color="red">wet</font>, <a href="#top"><u>see</u></a> <img src="dot.svg" width="12"> <dfn>term</dfn></p>
<ol start="3" type="a"><li>One<ul><li><kbd>Two</kbd></li></ul></li></ol>
<table>
<tr><th colspan="2">Head</th></tr>
<tr><td rowspan="2" align="right">1</td><td>**2**</td></tr>
<tr><td><small>3</small></td></tr>
</table>
<figure style="float: right"><img src="dot.svg" width="80" alt="Dot"><figcaption>A dot</figcaption></figure>
<div class="tip">

Some *Markdown*.

</div>
<dl><dt>Term</dt><dd>Meaning</dd></dl>
<details><summary>More</summary><blockquote>Said</blockquote><pre>  kept</pre></details>
<hr>
<div style="page-break-after: always"></div>
<center>End</center>
"""
CARD_MARKDOWN = """\
title
"**Pay** {G}, _3VP_ or 2<sup>3</sup> :dot:<br>'now' &nbsp;\\* [go](https://example.org)
- a <span style='color: primary'>stone</span> ![](dot.svg){width=4mm}
- <b>2</b> ~~wood~~ `x` <ol start='2'><li>one</li></ol>"
"""
# As people write it, where the seed game's files are as a program would.
TYPED_YAML = """\
# A heading.
format: 1  # first
base: &base {size: 8pt, color: "#123"}
cards:
  # About one.
  - id: one
    title: 'It''s one'   # aligned
    text: >-
      Folded over
      two lines.

  - {id: two, words: [a, "b, c"], 3: x}  # short
  - id: three
    look: *base
    back: *base
    text: |
      Kept
        as it is.
    words:
    - cat
    -   dog # pet
    empty:
    <<: *base
last: [
  1,  # one
  2,
]
"""


def _formatted(book, sheet):
    undated_book(book, sheet)
    sheet.write(3, 0, "c")
    sheet.write_rich_string(3, 1, "Rich ", book.add_format({"font_size": 9}), "text")
    sheet.merge_range(3, 2, 4, 2, "merged")
    sheet.write_formula(3, 4, "=1+2", book.add_format({"num_format": '#,##0.0" VP";[Red]-0%'}), 3)
    sheet.write_row(4, 0, ["d", True])
    sheet.set_row(5, options={"hidden": True})
    book.add_worksheet("Notes").write_datetime(0, 0, date(2020, 1, 2), book.add_format({"num_format": "d-mmm"}))


def _ods():
    cell = '<table:table-cell office:value-type="{}" {}><text:p>{}</text:p></table:table-cell>'
    spaced = 'A<text:s text:c="2"/><text:span text:style-name="T">b</text:span><text:line-break/>c'
    rows = [
        ods_row(*ROWS[0]),
        ods_row("a", spaced, cell.format("string", 'table:number-rows-spanned="2"', "cat"), "dog"),
        ods_row("b", "B", "<table:covered-table-cell/>", "", cell.format("percentage", 'office:value="0.5"', "50%")),
        ods_row('<table:table-cell table:number-columns-repeated="9"/>', attributes='table:number-rows-repeated="99"'),
    ]
    style = (
        '<style:style style:name="T" style:family="text"><style:text-properties fo:font-weight="normal"/></style:style>'
    )
    return as_ods({"Cards": rows, "Notes": [ods_row("note")]}, style)


def tables():
    """Each as its reader, its file's ending and its bytes."""
    return [
        ("CSV", "csv", as_csv(ROWS).encode()),
        ("CSV", "csv", ("sep=;\r\n" + as_csv([["My cards"], [], *ROWS], delimiter=";")).encode("cp1252")),
        ("CSV", "csv", as_csv(ROWS, delimiter="|", quoting=1, lineterminator="\r").encode("utf-8-sig")),
        ("CSV", "tsv", as_csv(ROWS, delimiter="\t").encode("utf-16")),
        ("xlsx", "xlsx", as_xlsx(ROWS, _formatted)),
        ("ods", "ods", _ods()),
    ]


def bitmaps():
    """Each as its file's ending and its bytes."""
    turned = Image.Exif()
    turned[0x112] = 6
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    # Its date.
    profile[24:36] = bytes(12)
    return [
        ("png", bitmap("RGBA", "PNG", icc_profile=bytes(profile))),
        ("png", bitmap("RGB", "PNG", dpi=(300, 300))),
        ("png", bitmap("P", "PNG", transparency=0)),
        ("png", bitmap("I;16", "PNG")),
        ("jpg", bitmap("RGB", "JPEG", exif=turned, icc_profile=bytes(profile))),
        ("jpg", bitmap("CMYK", "JPEG", progressive=True)),
        ("webp", bitmap("RGBA", "WEBP")),
        ("gif", bitmap("P", "GIF", transparency=0)),
        ("tif", bitmap("CMYK", "TIFF", compression="tiff_lzw")),
        ("tif", bitmap("LA", "TIFF")),
    ]


def fonts():
    """Each as its file's ending and its bytes. All are of the family Bars."""

    def bars(**options):
        return undated_font(bar_font("Bars", **options))

    return [
        ("ttf", font_bytes(bars())),
        ("otf", font_bytes(bars(cff=True))),
        ("ttc", font_bytes(collection(bars(), bars(weight=700)))),
        ("woff", packed(bars(), "woff")),
        ("woff2", packed(bars(), "woff2")),
        ("ttf", font_bytes(undated_font(variable_font("Bars")))),
        ("ttf", font_bytes(undated_font(icon_font("Bars", {"\ue000": "ab"}, colored=True)))),
    ]
