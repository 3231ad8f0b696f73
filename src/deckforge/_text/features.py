"""OpenType features, by a designer's name or by tag."""

import re

from .._model.diagnostic import Fault, closest, quote
from .._model.patterns import late_pattern
from .style import Features

FEATURE_TAGS = {
    "small-caps": "smcp",
    "caps-to-small-caps": "c2sc",
    "oldstyle-figures": "onum",
    "lining-figures": "lnum",
    "tabular-figures": "tnum",
    "proportional-figures": "pnum",
    "slashed-zero": "zero",
    "fractions": "frac",
    "ordinals": "ordn",
    "ligatures": "liga",
    "discretionary-ligatures": "dlig",
    "contextual-alternates": "calt",
    "stylistic-alternates": "salt",
    "swashes": "swsh",
    "titling": "titl",
    "case-sensitive-forms": "case",
    "kerning": "kern",
}
_MOST = 30
_SETTING = late_pattern(r"(?P<off>no-|-)?\+?(?P<name>[a-z0-9-]+)(?:=(?P<value>[0-9]{1,2}))?")
_NAMES = {tag: name for name, tag in FEATURE_TAGS.items()}


def parse_features(text: str) -> Features:
    """Reads "small-caps, ss01, salt=2, no-ligatures", or "none"."""
    words = re.findall(r"[^\s,]+", text.lower())
    if len(words) > _MOST:
        raise Fault("limit", f"a text may have {_MOST} features at most", "remove some")
    return () if words == ["none"] else tuple(dict(map(_setting, words)).items())


def feature_name(tag: str) -> str:
    return f"{_NAMES[tag]} ({tag})" if tag in _NAMES else tag


def _setting(word: str) -> tuple[str, int]:
    found = _SETTING.fullmatch(word.replace("_", "-"))
    tag = FEATURE_TAGS.get(found["name"], found["name"]) if found else ""
    if not found or len(tag) != 4 or not tag.isalnum():
        meant = closest(word, [*FEATURE_TAGS, *(f"no-{name}" for name in FEATURE_TAGS)])
        hint = f'did you mean "{meant}"?' if meant else "write a name such as small-caps, or a tag such as ss01"
        raise Fault("bad-value", f"{quote(word)} is not an OpenType feature", hint)
    return tag, 0 if found["off"] else int(found["value"] or 1)
