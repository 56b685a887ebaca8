"""Numbers that a source spells out, such as `quatre-vingt-dix` or `two hundred`."""

import re
from collections.abc import Iterator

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
_TOKEN = re.compile(r"pour cent|per cent|[a-z]+|[^a-z\s-]")
_MAX_WORDS = 12


def spelt_numbers(folded: str) -> Iterator[int]:
    run: list[str] = []
    for word in [*_TOKEN.findall(folded), "."]:
        if word in _VALUES or word in _MULTIPLIERS:
            run.append(word)
        elif run and word in ("et", "and"):
            yield _value(run[:_MAX_WORDS])
        elif run:
            yield _value(run[:_MAX_WORDS])
            # "Between two and three" names two numbers, not five.
            yield _value(run[-1:])
            run = []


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
