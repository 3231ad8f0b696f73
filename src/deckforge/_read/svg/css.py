"""Which properties each element is given, by its attributes, its style and the file's style sheets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..._model.diagnostic import quote
from ..._model.patterns import late_pattern
from ..._model.source import Span
from .faults import Budget, broken, outside, unsupported
from .tree import Element, Tree

INHERITED = frozenset(
    {"fill", "fill-opacity", "fill-rule", "clip-rule", "color", "visibility", "paint-order", "font-size"}
    | {"stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"}
    | {"stroke-dasharray", "stroke-dashoffset", "marker-start", "marker-mid", "marker-end"}
    | {"font-family", "font-weight", "font-style", "font-stretch", "font-variant", "font-size-adjust", "kerning"}
    | {"text-anchor", "text-decoration", "letter-spacing", "word-spacing", "writing-mode", "direction"}
    | {"dominant-baseline", "image-rendering", "shape-rendering", "color-interpolation-filters"}
    | {"font", "font-kerning", "font-variation-settings", "font-feature-settings", "font-variant-caps"}
    | {"text-transform", "text-shadow", "text-align", "line-height"}
)
# These are no attributes.
STYLE_ONLY = frozenset({"mix-blend-mode", "isolation", "font", "font-kerning", "font-variation-settings"})
ATTRIBUTES = (
    (INHERITED - STYLE_ONLY)
    | {"flood-color", "flood-opacity", "lighting-color", "baseline-shift", "alignment-baseline"}
    | {"opacity", "display", "overflow", "clip-path", "mask", "mask-type", "filter", "vector-effect"}
    | {"stop-color", "stop-opacity", "transform", "transform-origin"}
)
# CSS that browsers obey and drawing programs do not write.
REFUSED = frozenset({"animation", "animation-name", "mask-image", "offset-path", "rotate", "scale", "translate"})
GEOMETRY = frozenset({"d", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height"})
_PROPERTIES = ATTRIBUTES | STYLE_ONLY | REFUSED | GEOMETRY | {"transform-box", "background-color"}
# SVG-edit and Method Draw write "null" for what was never set.
_UNSET = ("", "null", "undefined")
_SHORTHANDS = {
    "marker": ("marker-start", "marker-mid", "marker-end"),
    "background": ("background-color",),
    "text-decoration-line": ("text-decoration",),
}

# The words that may come before the size in the shorthand `font`, by the property that each sets.
_FONT_WORDS = {
    "font-style": "italic|oblique",
    "font-variant": "small-caps",
    "font-weight": "bold|bolder|lighter|[1-9][0-9]{0,2}|1000",
    "font-stretch": "(?:ultra-|extra-|semi-)?(?:condensed|expanded)",
}
_FONT = late_pattern(
    rf"(?:(?:normal|{'|'.join(f'({words})' for words in _FONT_WORDS.values())})\s+){{0,4}}"
    r"([\d.]++[a-z%]*+|(?:xx?-)?(?:small|large)|medium|smaller|larger)(?:\s*+/\s*+\S++)?\s++(.+)",
    re.DOTALL | re.IGNORECASE,
)

_COMMENT = late_pattern(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_DECLARATION = late_pattern(r"""(?:[^;"'(]++|"[^"]*+"?|'[^']*+'?|\([^)]*+\)?)++""")
_PUNCTUATION = late_pattern(r"""[{};]|"[^"]*+"?|'[^']*+'?|\([^)]*+\)?""")
_SIMPLE = late_pattern(r"""([.#:]?)([\w-]++)|\*|\[([\w-]++)(?:=["']?([^\]"']*+)["']?)?\]""")
_NEVER_IN_PRINT = late_pattern(r":(?:hover|focus|active|visited|target|before|after|selection)\b")


class Declaration(NamedTuple):
    name: str
    value: str
    # The element in whose text it is written.
    owner: Element
    important: bool = False

    @property
    def span(self) -> Span:
        return self.owner.locate(self.name, self.value)


class _Test(NamedTuple):
    """One simple selector. Its kind is its sign: "" for a tag, or one of . # : [."""

    kind: str
    name: str
    value: str | None = None

    def passes(self, element: Element) -> bool:
        found = element.attributes
        match self.kind:
            case ".":
                return self.name in element.classes
            case "#":
                return found.get("id") == self.name
            case "[":
                return self.name in found and self.value in (None, found[self.name])
            case ":" if element.parent:
                return self.name != "root" and element.parent.children[-(self.name == "last-child")] is element
            case ":":
                return True
        return element.tag == self.name


class _Rule(NamedTuple):
    specificity: tuple[int, int, int]
    order: int
    # From the element outwards: the tests, and whether the next step must be the very parent.
    steps: list[tuple[list[_Test], bool]]
    declarations: list[Declaration]


class Cascade:
    def __init__(self, tree: Tree, budget: Budget) -> None:
        self.budget = budget
        self._known: dict[Element, dict[str, Declaration]] = {}
        # Filed under one of their tests, as Illustrator writes a rule for each of thousands of classes.
        self._rules: dict[_Test | None, list[_Rule]] = defaultdict(list)
        self._count = 0
        for sheet in tree.stylesheets:
            if _applies_to_print(sheet.attributes.get("media", "all"), sheet):
                self._read(self._without_comments("".join(sheet.text)), sheet)

    def of(self, element: Element) -> dict[str, Declaration]:
        if element not in self._known:
            attributes = element.attributes
            found = [Declaration(k, v.strip(), element) for k, v in attributes.items() if k in ATTRIBUTES]
            for rule in self._matching(element):
                self.budget.spend(len(rule.declarations) / 20)
                found += rule.declarations
            if "style" in attributes:
                found += self._declarations(self._without_comments(attributes["style"]), element)
            found.sort(key=lambda declaration: declaration.important)
            self._known[element] = {
                declaration.name: declaration for declaration in found if declaration.value not in _UNSET
            }
        return self._known[element]

    def _without_comments(self, text: str) -> str:
        self.budget.spend(sum(map(text.count, ("/*", "--", "{", "}", "(", '"', "'"))) / 10)
        return _COMMENT.sub(" ", text)

    def _matching(self, element: Element) -> list[_Rule]:
        if not self._rules:
            return []
        keys = [None, _Test("", element.tag), _Test("#", element.attributes.get("id", ""))]
        keys += [_Test(".", name) for name in element.classes]
        rules = [rule for key in keys for rule in self._rules.get(key, ()) if self._matches(rule, element)]
        return sorted(rules, key=lambda rule: (rule.specificity, rule.order))

    def _matches(self, rule: _Rule, element: Element) -> bool:
        candidates = {element}
        for tests, direct in rule.steps:
            self.budget.spend(len(candidates) * (1 + len(tests)) / 5)
            passed = [candidate for candidate in candidates if all(test.passes(candidate) for test in tests)]
            if not passed:
                return False
            candidates = set()
            for one in passed:
                while one.parent and one.parent not in candidates:
                    candidates.add(one := one.parent)
                    if direct:
                        break
        return True

    def _read(self, text: str, sheet: Element, nested: bool = False) -> None:
        for head, body in _statements(text):
            self.budget.spend(2)
            if head.lower().startswith("@import"):
                raise outside(quote(head), sheet.span)
            if head.lower().startswith("@media") and not nested:
                if _applies_to_print(head[len("@media") :], sheet):
                    self._read(body, sheet, nested=True)
            elif re.match(r"@(?:-\w+-)?(?:font-face|keyframes|charset|namespace|page)", head):
                continue
            elif head.startswith("@") or "{" in body:
                raise unsupported(f"the CSS rule {quote(head)}", sheet.span)
            elif declarations := list(self._declarations(body, sheet)):
                self.budget.spend(len(head) / 4)
                for selector in head.split(","):
                    if not _NEVER_IN_PRINT.search(selector):
                        self._add(_steps(selector, sheet), declarations)

    def _add(self, steps: list[tuple[list[_Test], bool]], declarations: list[Declaration]) -> None:
        kinds = [test.kind for tests, _ in steps for test in tests]
        ids, tags = kinds.count("#"), kinds.count("")
        key = next((test for test in reversed(steps[0][0]) if test.kind in ("", ".", "#")), None)
        self._count += 1
        self._rules[key].append(_Rule((ids, len(kinds) - ids - tags, tags), self._count, steps, declarations))

    def _declarations(self, text: str, owner: Element) -> Iterator[Declaration]:
        previous = ""
        for match in _DECLARATION.finditer(text):
            self.budget.spend(0.2)
            name, _, value = match[0].strip().partition(":")
            value, _, priority = value.partition("!")
            name = name.strip() if name.startswith("--") else name.strip().lower()
            # Figma follows each sRGB colour with a wide-gamut one, for the programs that know it.
            if name == previous and value.strip().startswith("color(display-p3"):
                continue
            previous = name
            if name == "font" and (font := _FONT.fullmatch(value.strip())):
                for part, own in zip((*_FONT_WORDS, "font-size", "font-family"), font.groups("normal"), strict=True):
                    yield Declaration(part, own, owner, bool(priority))
                continue
            for part in _SHORTHANDS.get(name, (name,)):
                if part in _PROPERTIES or part.startswith("--"):
                    yield Declaration(part, value.strip(), owner, bool(priority))


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """The head of each statement in a style sheet, and what is between its braces."""
    depth = start = opening = 0
    for mark in _PUNCTUATION.finditer(text + "}"):
        if mark[0] == "{":
            opening = opening if depth else mark.start()
            depth += 1
        elif mark[0] == "}" and depth:
            depth -= 1
            if not depth:
                yield text[start:opening].strip(), text[opening + 1 : mark.start()]
                start = mark.end()
        elif mark[0] in (";", "}") and not depth:
            yield text[start : mark.start()].strip(), ""
            start = mark.end()


def _applies_to_print(query: str, sheet: Element) -> bool:
    """A picture prints as its artist saw it on a light screen."""
    words = "".join(query.lower().split())
    if words in ("", "all", "print", "screen", "(prefers-color-scheme:light)"):
        return True
    if "prefers-color-scheme:dark" in words or "prefers-reduced-motion" in words:
        return False
    raise unsupported(f"styles for the medium {quote(query)}", sheet.span)


def _steps(selector: str, sheet: Element) -> list[tuple[list[_Test], bool]]:
    steps: list[tuple[list[_Test], bool]] = []
    direct = False
    for word in selector.replace(">", " > ").split():
        if word == ">":
            direct = True
            continue
        tests = [
            _Test("[", match[3], match[4]) if match[3] else _Test(match[1], match[2])
            for match in _SIMPLE.finditer(word)
            if match[0] != "*"
        ]
        states = {test.name for test in tests if test.kind == ":"}
        if _SIMPLE.sub("", word) or states - {"root", "first-child", "last-child"}:
            raise unsupported(f"the CSS selector {quote(selector)}", sheet.span)
        steps.append((tests, direct))
        direct = False
    if not steps:
        raise broken("a rule in this style sheet has no selector", sheet.span)
    return steps[::-1]
