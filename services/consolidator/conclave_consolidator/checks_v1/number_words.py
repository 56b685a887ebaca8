"""Numbers in words, such as `quatre-vingt-dix` or `two hundred`."""

import re
from collections.abc import Iterator

from conclave_shared.citations.language import fold

_COUNTS = [
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen",
    "zero premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme dixieme",
    "zero first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
]
_TENS = ["vingt trente quarante cinquante soixante", "twenty thirty forty fifty sixty seventy eighty ninety"]
_VALUES = {
    **{word: value for words in _COUNTS for value, word in enumerate(words.split())},
    **{word: 10 * value for words in _TENS for value, word in enumerate(words.split(), 2)},
    "une": 1,
    "premiere": 1,
    "vingts": 20,
    "dozen": 12,
}
_MULTIPLIERS = {
    **dict.fromkeys(["cent", "cents", "hundred"], 100),
    **dict.fromkeys(["mille", "thousand"], 10**3),
    **dict.fromkeys(["million", "millions"], 10**6),
    **dict.fromkeys(["milliard", "milliards", "billion"], 10**9),
}
_WORD = "|".join(sorted([*_VALUES, *_MULTIPLIERS], key=len, reverse=True)).replace("eme", "[eè]me")
_NUMBER = re.compile(
    rf"\b(?=[zudtqcsnhofevpmb])(?:{_WORD})\b"
    rf"(?:(?:[ -]|[ -]et[ -](?=une?\b|onze)|(?<=hundred) and )(?:{_WORD})\b){{0,11}}",
    re.IGNORECASE,
)
_ROUND_NUMBERS = ("cent", "mille", "hundred", "thousand")
_FIGURE_BEFORE = re.compile(r"(?:\d|pour|per)[\s-]\Z")


def spelt_numbers(text: str) -> Iterator[tuple[int, int, int]]:
    """Start, end and value. `millions` or `cent` alone belongs to digits, to `pour cent`, or to no number."""
    for match in _NUMBER.finditer(text):
        words = [word for word in re.split("[ -]", fold(match[0])) if word in _VALUES or word in _MULTIPLIERS]
        follows_figure = _FIGURE_BEFORE.search(text, max(0, match.start() - 6), match.start())
        if words and (words[0] in _VALUES or (words[0] in _ROUND_NUMBERS and not follows_figure)):
            yield match.start(), match.end(), _value(words)


def _value(words: list[str]) -> int:
    total = current = 0
    for word in words:
        if word.startswith("vingt") and current % 100 == 4:
            current += 76
        elif word in _VALUES:
            current += _VALUES[word]
        elif _MULTIPLIERS[word] == 100:
            current = (current or 1) * 100
        else:
            total, current = total + (current or 1) * _MULTIPLIERS[word], 0
    return total + current
