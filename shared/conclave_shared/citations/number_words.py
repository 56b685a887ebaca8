"""Numbers in words, such as `quatre-vingt-dix` or `two hundred`."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from conclave_shared.citations.language import fold


def _numbered(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * index for index, word in enumerate(words.split())}


_ORDINALS = {
    **_numbered("premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme", 1),
    **_numbered("dixieme onzieme douzieme treizieme quatorzieme quinzieme seizieme", 10),
    **_numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1),
    **_numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 13),
    "premiere": 1,
    "vingtieme": 20,
    "trentieme": 30,
    "thirtieth": 30,
}
_VALUES = {
    **_numbered("zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze", 0),
    **_numbered("one two three four five six seven eight nine ten eleven twelve thirteen fourteen", 1),
    **_numbered("fifteen sixteen seventeen eighteen nineteen", 15),
    **_numbered("vingt trente quarante cinquante soixante septante huitante nonante", 20, 10),
    **_numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    "une": 1,
    "quinze": 15,
    "seize": 16,
    "vingts": 20,
    "dozen": 12,
    **_ORDINALS,
}
_MULTIPLIERS = {
    **dict.fromkeys(["cent", "cents", "hundred"], 100),
    **dict.fromkeys(["mille", "mil", "thousand"], 10**3),
    **dict.fromkeys(["million", "millions"], 10**6),
    **dict.fromkeys(["milliard", "milliards", "billion"], 10**9),
}
_WORDS = _VALUES.keys() | _MULTIPLIERS.keys()
_JOINT = re.compile(r"[ \n-]\w+|[ -]et[ -](?:une?|onze)|(?:(?<=hundred)|(?<=thousand)) and \w+")
_SPELLINGS = _WORDS | {word.replace("ieme", "ième").replace("iere", "ière") for word in _ORDINALS} | {"zéro"}
_BY_INITIAL = groupby(sorted(_SPELLINGS), key=lambda word: word[0])
_WORD = re.compile(
    r"\b(?:{})\b".format(
        "|".join(f"{first}(?:{'|'.join(w[1:] for w in words)})" for first, words in _BY_INITIAL)
    )
)
"""Grouped by initial and read in lower case, which makes it several times faster."""
_ROUND_NUMBERS = ("cent", "mille", "mil", "hundred", "thousand")
_FIGURE_BEFORE = re.compile(r"(?:\d|pour|per)[\s-]\Z")
_ONE_BEFORE = re.compile(r"\b(?:a|demi)[ -]\Z", re.IGNORECASE)
_MAX_WORDS = 16


class Spelt(NamedTuple):
    start: int
    end: int
    value: int
    ordinal: bool


def spelt_numbers(text: str) -> Iterator[Spelt]:
    """`millions` or `cent` alone belongs to digits, to `pour cent`, or to no number."""
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text.replace("İ", "i").lower()):
        if run and not (len(run) < _MAX_WORDS and _continues(run[-1], word)):
            yield from _read(text, run)
            run = []
        run.append(word)
    if run:
        yield from _read(text, run)


def _continues(last: re.Match[str], word: re.Match[str]) -> bool:
    """`vingt-deux` is one number, whereas `two five-year terms` holds two."""
    if not _JOINT.fullmatch(word.string, last.end(), word.end()) or fold(last[0]) in _ORDINALS:
        return False
    before, after = _VALUES.get(fold(last[0])), _VALUES.get(fold(word[0]))
    if before is None or after is None:
        return True
    return (before, after) == (4, 20) or (before % 10 == 0 and after < min(before, 20))


def _read(text: str, run: list[re.Match[str]]) -> Iterator[Spelt]:
    words, start = [fold(word[0]) for word in run], run[0].start()
    window = text, max(0, start - 6), start
    if words[0] in _VALUES or (
        not _FIGURE_BEFORE.search(*window) and (words[0] in _ROUND_NUMBERS or _ONE_BEFORE.search(*window))
    ):
        yield Spelt(start, run[-1].end(), _value(words), words[-1] in _ORDINALS)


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
