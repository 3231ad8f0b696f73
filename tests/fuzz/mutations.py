"""Ways to spoil a file. Most keep its syntax, so that the case gets past the reader."""

import json
import re
from codecs import BOM_UTF16
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile
from zlib import crc32

import yaml

from deckforge._build.print_settings import PRINT_KEYS
from deckforge._layout.book.styles import STYLE_KEYS
from deckforge._layout.card.keys import CONTENT_KEYS, ELEMENT_KEYS, PROPERTIES
from deckforge._layout.expression.filters import FILTERS
from deckforge._model.diagnostic import Fault, Report
from deckforge._model.source import Source
from deckforge._project.carton_spec import CARTON_KEYS
from deckforge._project.game import DECK_KEYS, GAME_KEYS, RULEBOOK_KEYS
from deckforge._read.yaml_file import parse_yaml
from deckforge._targets.target import TARGET_KEYS
from support.decks import repacked

NUMBERS = [*"0 -1 1 2 0.0001 0.5 99 360 5000 1e9 1e308 1e-320 nan inf -0 ² ٣ 1,5 1_0".split(), "9" * 20, "9" * 5000]  # noqa: SIM905
UNITS = ["", "mm", "mm", "pt", "in", "%", "fr", "em", "deg"]
UNICODE = [*"\0\t\r\n\x1b\x85\xa0\xad\u200b\u200d\u2028\u202e\u2067\ufeff\ufe0f\u0301\U0010ffffßİﬃ"]
UNICODE += ["שלום (1)", "مرحبا", "क्षि", "ที่นี่", "日本", "👩‍👩‍👧", "🇩", "W" * 300, "a " * 400]
SYNTAX = [
    *"\"'\\:,;|#&*![]{}<>%-`",
    "{{",
    "}}",
    "{% x %}",
    "---\n",
    "```",
    "<<: ",
    "\\ud800",
    "&#0;",
    "%00",
    "> ",
    "\n# ",
]
WORDS = [
    "",
    " ",
    "none",
    "auto",
    "true",
    "false",
    "..",
    "../x",
    "CON",
    "a/b",
    "x" * 300,
    "1-0",
    "0 x 0 mm",
    "2 x 900 mm",
]
WORDS += [
    "card",
    "part",
    "main",
    "de",
    "ar",
    "dot.svg",
    "a.png",
    "primary 0%",
    "#0000",
    "polygon(0 0, 0 0, 0 0)",
    "pdf",
]
NAMES = ["title", "cost", "text", "items", "items[0]", "facts", "facts.suits", "game", "decks", "ranks", "card.id"]
NAMES += ["strings.points", "loop", "''", "[]", "{}", "none", "'a'", "0", "-1", "2.5", "1e308", "10 ** 14", "range(3)"]
OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "~", "<", "==", "in", "and", "if"]
CARD_KEYS = ["id", "copies", "note", "type", "length", "parts", "one_of", "optional", "translation", "fuzzy", "dropped"]
KEYS = {
    "print.yaml": [*PRINT_KEYS],
    "targets/shop.yaml": [*TARGET_KEYS],
    "targets/press.yaml": [*TARGET_KEYS],
    "game.yaml": [*CARTON_KEYS, *DECK_KEYS, *GAME_KEYS, "size", "cover"],
    "layouts/book.yaml": [*STYLE_KEYS],
}
LOOKS = [
    "#00000080",
    "{} dashed #FF0000",
    "{} dotted white",
    "{0} {0} black",
    "radial-gradient(white, #0000)",
    "end {}",
]
LOOKS += ["linear-gradient({}, black, white)", "polygon(0% 0%, 0% 0%, 100% 100%)", "{0} {0}"]
_THEME_ONLY = SimpleNamespace(theme=SimpleNamespace(colors={}))
_TOKEN = re.compile(r'(?<=")[^"<>=\n]*(?=")|\w+')
_TAG = re.compile(r"<[^<>]*>")
_ATTRIBUTE = re.compile(r' [\w:-]+="[^"]*"')
_DECLARATION = re.compile(r"[\w-]+: [^;{}\"]+")
_BINARY = (".png", ".jpg", ".webp", ".gif", ".tif", ".ttf", ".otf", ".ttc", ".woff", ".woff2", ".icc")


def expression(random, depth=2):
    if depth == 0:
        return random.choice(NAMES)
    left, right = expression(random, depth - 1), expression(random, random.randrange(depth))
    name = random.choice([*FILTERS])
    forms = [f"{left} | {name}", f"{left} | {name}({right})", f"({left} {random.choice(OPERATORS)} {right})"]
    return random.choice([*forms, f"({left})[{right}]", f"[{left}, {right}]", f"({left})[::{right}]"])


def scalar(random):
    length = random.choice(NUMBERS) + random.choice(UNITS)
    odd = "".join(random.choices([*UNICODE, "word", " "], k=random.randint(1, 3)))
    return random.choice([length, length, odd, random.choice(WORDS), f"{{{{ {expression(random)} }}}}"])


def value_for(random, key):
    known = PROPERTIES.get(key)
    if known and (offered := [*known.choices, *known.examples]) and random.random() < 0.7:
        return random.choice(offered)
    if key in ("when", "repeat"):
        return expression(random)
    return random.choice([*[scalar(random)] * 12, [], {}, [scalar(random)], {scalar(random): scalar(random)}])


def places_in(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield node, key
        yield from places_in(value)


def change_structure(random, name, data):
    """Replaces, adds, removes or moves one value of a YAML or JSON file."""
    with suppress(yaml.YAMLError, RecursionError, IndexError, ValueError):
        tree = json.loads(data) if name.endswith(".json") else yaml.load(data, yaml.BaseLoader)
        places = list(places_in(tree))
        parent, key = random.choice(places)
        chance = random.random()
        if chance < 0.4 and isinstance(parent, dict):
            key = random.choice(KEYS.get(name) or ([*ELEMENT_KEYS] if name.startswith("layouts") else CARD_KEYS))
            parent[key] = value_for(random, key)
        elif chance < 0.8:
            parent[key] = value_for(random, key)
        elif chance < 0.9:
            del parent[key]
        else:
            other, other_key = random.choice(places)
            parent[key] = yaml.safe_load(yaml.safe_dump(other[other_key]))
        if name.endswith(".json"):
            return json.dumps(tree).encode()
        return yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=10**6).encode()
    return data


def _accepted_value(random, key):
    for _ in range(50):
        length = random.choice(["0", "0.001", "0.3", "1", "7", "90", "1000", "-5"]) + random.choice(UNITS)
        value = random.choice([length, length, value_for(random, key), random.choice(LOOKS).format(length)])
        # A list is no text, and a font needs a game.
        with suppress(Fault, AttributeError, TypeError):
            PROPERTIES[key].parse(value, _THEME_ONLY)
            return {key: value}
    return {}


def restyle(random, name, data):
    """Gives elements extreme values that are each allowed, so that the case reaches arranging and export."""
    with suppress(yaml.YAMLError, RecursionError, IndexError, ValueError):
        tree = yaml.load(data, yaml.BaseLoader)
        elements = [parent for parent, key in places_in(tree) if key in CONTENT_KEYS and "title" not in parent]
        for key in random.choices([*PROPERTIES], k=random.randint(1, 12)):
            random.choice(elements).update(_accepted_value(random, key))
        return yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=10**6).encode()
    return data


def _accepted_setting(random, kind):
    for _ in range(50):
        size = random.choice(["0", "0.6", "1", "3", "12", "25", "70", "150", "400"])
        offered = [size, size + random.choice(UNITS), f"{size} x 120 mm", "true", "false", scalar(random), "main"]
        value = random.choice([*offered, *re.findall(r"'([\w-]+)'", str(kind.json_schema))])
        value = random.choice([value, value, [value], [size, size]])
        with suppress(Fault):
            kind.read(parse_yaml(Source(Path(), json.dumps(value)), report := Report()), report)
            if not report.errors:
                return value
    return ""


def resettle(random, name, data):
    """Gives settings values that are each allowed, so that the case reaches imposing and a shop's files."""
    with suppress(yaml.YAMLError, RecursionError, KeyError, TypeError):
        tree = yaml.load(data, yaml.BaseLoader)
        holder, table = tree, PRINT_KEYS if name == "print.yaml" else TARGET_KEYS
        if name == "game.yaml":
            tables = {"box": CARTON_KEYS, "rulebook": RULEBOOK_KEYS}
            holder, table = tree[part := random.choice([*tables])], tables[part]
        for key in random.choices([*table], k=random.randint(1, 3)):
            if value := _accepted_setting(random, table[key].kind):
                holder[key] = value
        return yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=10**6).encode()
    return data


def _replace(random, data, pattern, new):
    """`new` may be a function of the match, and of all the matches."""
    encoding, errors = ("utf-16", "replace") if data.startswith(BOM_UTF16) else ("utf-8", "surrogateescape")
    text = data.decode(encoding, errors)
    if not (found := list(re.finditer(pattern, text))):
        return data
    one = random.choice(found)
    new = new(one, found) if callable(new) else new
    return (text[: one.start()] + new + text[one.end() :]).encode(encoding, errors)


def move_markup(random, name, data):
    """Drops a tag, an attribute or a declaration of CSS, or puts another of the file's before it or in its place."""

    def moved(one, found):
        other = random.choice(found)[0]
        return random.choice(["", other, other + "; " * (pattern is _DECLARATION) + one[0]])

    return _replace(random, data, pattern := random.choice([_TAG, _ATTRIBUTE, _ATTRIBUTE, _DECLARATION]), moved)


def swap_tokens(random, name, data):
    """What means something in one place of a file often does in another."""
    return _replace(random, data, _TOKEN, lambda _, found: random.choice(found)[0])


def change_number(random, name, data):
    return _replace(random, data, r"\d+(\.\d+)?", random.choice(NUMBERS))


def change_token(random, name, data):
    return _replace(random, data, _TOKEN, random.choice([scalar(random), "null", "[]", random.choice(WORDS)]))


def insert_text(random, name, data):
    return _replace(random, data, r"\b|(?m:^)", random.choice(SYNTAX + UNICODE) * random.choice([1, 1, 1, 2, 200]))


def splice(random, name, data):
    """Repeats a few of the file's own characters elsewhere."""
    start = random.randint(0, len(data))
    return _replace(random, data, r"\b|\W", lambda one, _: one.string[start : start + random.randint(1, 40)] + one[0])


def change_lines(random, name, data):
    lines = data.splitlines(keepends=True) or [b""]
    at = random.randrange(len(lines))
    lines[at] = random.choice([b"", lines[at] * 2, b"  " + lines[at], random.choice(lines)])
    return b"".join(lines)


def change_bytes(random, name, data):
    # Headers lie at the start, and decide most.
    at = random.randint(0, random.choice([len(data), min(len(data), 300)]))
    new = random.choice([random.randbytes(1), random.randbytes(4), b"\0\0", b"\xff\xff", b"\x7f\xff\xff\xff"])
    return data[:at] if random.random() < 0.1 else data[:at] + new + data[at + len(new) :]


def with_true_checksums(png):
    """So that a spoilt chunk gets as far as the decoder."""
    mended, at = png[:8], 8
    while at + 12 <= len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        mended, at = mended + png[at:end] + crc32(png[at + 4 : end]).to_bytes(4), end + 4
    return mended


def change_part(random, name, data):
    """Spoils the XML inside a workbook, and leaves its archive sound."""
    with ZipFile(BytesIO(data)) as archive:
        parts = [part for part in archive.namelist() if re.search("sheet|book|String|styles|content", part)]
    way, part = random.choice([change_number, change_token, move_markup, swap_tokens]), random.choice(parts)
    return repacked(data, part, lambda xml: way(random, part, xml))


def mutate(random, name, data):
    if name.endswith(_BINARY):
        for _ in range(random.randint(1, 2)):
            data = change_bytes(random, name, data)
        return with_true_checksums(data) if name.endswith(".png") else data
    ways = [change_number, change_number, change_token, swap_tokens, insert_text, change_lines, change_bytes]
    if name.endswith((".xlsx", ".ods")):
        ways = random.choice([[change_part]] * 6 + [[change_bytes]])
    if name.endswith((".svg", ".md")):
        ways += [move_markup, swap_tokens] * 3
    if name.endswith((".md", ".csv", ".tsv", ".po")):
        ways += [splice] * 6
    if name.endswith((".yaml", ".lock", ".json")):
        ways += [change_structure] * 9
    if name.startswith(("print.", "game.", "targets/")):
        ways += [resettle] * 20
    if name.startswith("layouts/"):
        ways += [restyle] * 10
    for way in random.choices(ways, k=random.choice([1, 1, 1, 2, 3])):
        data = way(random, name, data)
    return data
