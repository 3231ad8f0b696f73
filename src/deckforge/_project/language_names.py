"""Tells a language's code from a country's, and from any other two letters."""

from .language import base_language, is_language

# ISO 639-1, and the longer codes that games are most likely to have.
_CODES = frozenset(
    """aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en eo
    es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg
    ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn
    no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta
    te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
    ast ceb chr ckb fil fur gsw haw hsb jam kab kok nds pap pcm sco tok tpi yue""".split()  # noqa: SIM905
)
# For a country's code: the tag that is likely to be meant, and its name.
_MEANT = """al sq Albanian, at de-AT German, au en-AU English, bd bn Bengali, br pt-BR Portuguese, by be Belarusian,
    cn zh Chinese, cz cs Czech, dk da Danish, ee et Estonian, eg ar Arabic, gb en-GB English, ge ka Georgian,
    gr el Greek, hk zh-HK Chinese, il he Hebrew, ir fa Persian, jp ja Japanese, kh km Khmer, kr ko Korean,
    kz kk Kazakh, lk si Sinhala, mm my Burmese, mx es-MX Spanish, np ne Nepali, nz en-NZ English, ph fil Filipino,
    pk ur Urdu, rs sr Serbian, se sv Swedish, sp es Spanish, tw zh-TW Chinese, ua uk Ukrainian, us en-US English,
    vn vi Vietnamese"""
_COUNTRIES = {code: (tag, name) for code, tag, name in map(str.split, _MEANT.split(","))}
# These are languages' codes too.
_ALSO = {"br": "Breton", "ee": "Ewe", "kr": "Kanuri", "se": "Northern Sami", "tw": "Twi"}


def is_known_language(tag: str) -> bool:
    return is_language(tag) and base_language(tag) in _CODES


def meant_language(tag: str) -> str | None:
    """For a tag that starts with a country's code, and no language's."""
    base, dash, rest = tag.partition("-")
    if base.lower() not in _COUNTRIES or base.lower() in _CODES:
        return None
    meant = _COUNTRIES[base.lower()][0]
    return meant if "-" in meant or not rest else meant + dash + rest


def doubt_about(tag: str) -> str | None:
    """For a language's code that is better known as a country's."""
    if tag.lower() not in _ALSO:
        return None
    meant, name = _COUNTRIES[tag.lower()]
    return f"{tag} is the code of {_ALSO[tag.lower()]}; {name} is {meant}"
