"""A sound game that holds each of the files that make up a game, in its usual format."""

from datetime import datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from support.decks import as_xlsx
from support.fonts import bar_font, font_bytes
from support.games import run, write_files

TEXTS = {
    "game.yaml": """
        format: 1
        title: Trial
        language: en
        players: 2-6
        facts: {rounds: 6, suits: [sun, moon]}
        theme:
          colors: {primary: "#1F4E79", accent: "#F4B942"}
          fonts: {odd: Bars}
        symbols: {"{G}": ":dot:", VP: "**VP**"}
        quotes: curly
        languages: {de: {decimal: ","}}
        allow: [low-resolution]
        rulebook: {size: a5, cover: front, layout: book}
        books: {aid: {size: a6}}
        box: {card_thickness: 3mm, clearance: 2mm, layout: tuck, decks: [main, comma]}
        decks:
          main: {layout: card, count: 3}
          comma: {layout: row, columns: {Name: title}}
          tab: {layout: row, translation: keep, back: card}
          sheet: {layout: row, translation: keep, sheet: Cards}
          coins: {layout: coin, translation: keep}
    """,
    "print.yaml": "format: 1\npaper: a4\nduplex: long-edge\nbleed: 1mm\nback_offset: [1, -1]\ndpi: 72\n",
    "targets/shop.yaml": """
        format: 1
        title: Shop
        kind: images
        sizes: [poker]
        products: [{name: Disc, size: 25mm, cut: circle, pixels: 90 x 90}]
        boxes: [{name: Tuck box, cards: 54, pixels: 560 x 470, front: 182 x 254, depth: 58, corner: 67 x 103}]
        dpi: 72
        bleed: 3mm
        front_name: "{{ name }}-{{ copies }}"
        rulebook: {multiple_of: 4, max_pages: 40}
    """,
    "targets/press.yaml": "format: 1\nbleed: 2mm\npdf_x: true\nmax_ink: 280%\ncut_line: Cut\nleave_out: [comma, tab]\n",
    "layouts/card.yaml": """
        format: 1
        size: poker
        strings: {cost: Cost}
        fields:
          title: {unique: true}
          text: {type: markdown, optional: true}
          cost: {type: number}
          tint: {type: color, optional: true}
          picture: {type: image}
          items: {length: 1-2, parts: {term: {}, kind: {one_of: [a, b], translation: keep}}}
        styles:
          small: {size: 8pt, min_size: 5pt}
        front:
          padding: 5mm
          gap: 1mm
          column:
            - {text: "{{ title | upper }}", font: display, height: auto, lines: 1}
            - {text: "{{ strings.cost }} {{ cost * 2 + facts.rounds }}", when: cost > 0}
            - {text: "{{ text }}", style: small, align: justify, hyphenate: true}
            - {image: "{{ picture }}", fit: cover, height: 8mm, width: 8mm, radius: 1mm}
            - row:
                - {repeat: items, as: item, text: "{{ loop.index }} {{ item.term }}"}
            - stack:
                - {shape: star, width: 6mm, height: 6mm, x: end 1mm, rotate: 10, border: 1pt primary}
                - {text: abc, font: odd, width: 50%}
            - {layout: part}
        back: {background: "linear-gradient(90deg, primary, accent)", pattern: dots, pattern_size: 20mm}
    """,
    "layouts/part.yaml": "format: 1\nfront: {row: [{image: b.jpg, width: 4mm}, {image: c.webp, width: 4mm}]}\n",
    "layouts/row.yaml": """
        format: 1
        size: poker
        fields: {title: {}, words: {length: 1-2}, power: {type: number, optional: true}}
        front: {padding: 6mm, text: "{{ title }} {{ words | join(', ') }} {{ power }}"}
    """,
    "layouts/coin.yaml": """
        format: 1
        size: 25mm
        cut: circle
        safe_zone: 1mm
        fields: {title: {}}
        front: {border: 1mm accent, padding: 4mm, column: [{qr: "{{ title }}", width: 14mm, height: 14mm}]}
    """,
    "layouts/front.yaml": 'format: 1\nsize: a5\nfront: {padding: 9mm, text: "{{ game.title }}", size: 30pt}\n',
    "layouts/tuck.yaml": """
        format: 1
        front: {padding: 5mm, text: "{{ game.title }} {{ box.depth | round }}"}
        side: {background: primary}
    """,
    "layouts/book.yaml": """
        format: 1
        margins: 15mm 14mm
        styles:
          body: {size: 10pt, space_after: 2mm}
          heading2: {size: 14pt, line: 1pt accent}
          list: {indent: 5mm, gap: 1mm}
          table: {padding: 1mm}
          figure: {gap: 4mm}
          tip: {icon: dot.svg}
        page: {padding: 6mm, text: "{{ page.number }}", valign: bottom}
    """,
    "en/main.yaml": """
        cards:
          - &first
            id: one
            title: One
            text: "Take **two** :dot: cards"
            cost: 1
            tint: "#FF0000"
            picture: dot.svg
            items: [{term: cat, kind: a}]
          - <<: *first
            id: two
            title: Two
            picture: a.png
            copies: 2
    """,
    "en/comma.csv": 'id,Name,word1,word2,power,qty\nx,"Ash, tree",cat,dog,2.5,1\n',
    "en/coins.yaml": "cards:\n  - title: a  # The only one.\n",
    "en/aid.md": "# Aid\n\nPay {G} for 2 VP.\n",
    "en/tab.tsv": "title\twords\nElm\tfox\n",
    "en/ranks.yaml": "max: 3\nranks:\n  - {id: low, score: 0-1, name: Low}\n  - {id: top, score: 2-3, name: Top}\n",
    "en/strings.yaml": 'title: Trial\npoints:\n  one: "# point"\n  other: "# points"\n',
    "en/rules.md": """
        ## Setup {#setup}

        Deal {{ decks.main.count }} *cards* for {{ strings.points | plural(3) }}. See [play](#play).

        1. First `step`
           - inner

        | a | b |
        |---|--:|
        | 1 | 2 |

        ## Play {#play}

        > [!TIP]
        > Smile.

        ![A dot](dot.svg)

        ```deckforge
        show: card
        deck: main
        card: one
        ```

        ```deckforge
        show: ranks
        ```
    """,
    "art/dot.svg": """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" width="20" height="20">
        <style>.a { fill: url(#g); stroke: currentColor; stroke-width: 1 }</style>
        <linearGradient id="g" x2="1"><stop offset="0" stop-color="red"/><stop offset="1"/></linearGradient>
        <clipPath id="c"><rect width="18" height="18" rx="2"/></clipPath>
        <g clip-path="url(#c)" transform="rotate(5) scale(0.9)" opacity="0.8">
        <path id="p" class="a" d="M1 1L9 2C9 5 7 7 5 9A3 3 0 0 1 1 7Z" stroke-dasharray="2 1"/>
        <use href="#p" x="8"/>
        <circle cx="9" cy="14" r="3"/>
        </g>
        </svg>
    """,
}


def bitmap(mode, form, **options):
    Image.radial_gradient("L").resize((120, 120)).convert(mode).save(file := BytesIO(), form, **options)
    return file.getvalue()


# With the clock's time in a file, a case could not be replayed.
def undated_font(font):
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = 3_850_000_000
    return font


def undated_book(book, sheet):
    book.set_properties({"created": datetime(2020, 1, 1)})


def _succeed(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output


@cache
def seed_files():
    """By path from the game's folder. The translation, its exports and the manifest are deckforge's own work."""
    binaries = {
        "art/a.png": bitmap("RGBA", "PNG"),
        "art/b.jpg": bitmap("RGB", "JPEG"),
        "art/c.webp": bitmap("RGB", "WEBP"),
        "fonts/bars.ttf": font_bytes(undated_font(bar_font("Bars"))),
        "en/sheet.xlsx": as_xlsx([["title", "word1", "power"], ["Oak", "owl", 3]], undated_book),
    }
    with TemporaryDirectory() as scratch:
        game = write_files(Path(scratch) / "trial", TEXTS | binaries)
        _succeed("translate", "add", game, "de")
        _succeed("translate", "accept", game, "de", "--identical")
        for ending in "po", "csv", "xlsx":
            _succeed("translate", "export", game, "de", "--out", game / f"de.{ending}")
        _succeed("build", game, "--lang", "en", "--out", Path(scratch) / "out")
        (Path(scratch) / "out/trial/en/manifest.json").rename(game / "manifest.json")
        paths = sorted(path for path in game.rglob("*") if path.is_file())
        return {path.relative_to(game).as_posix(): path.read_bytes() for path in paths}
