"""Reads the numbers of code articles, alone or in lists, in a text that went through `plain`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from conclave_shared.law.codes import Mention, plain

MASK = "§"
DETAIL = (
    r"(?i:,? ?\(?(?:(?:al\.?|alinea|paragraphe?) ?\d+(?:er)?|\d+(?:er|e|eme) alinea|\d+°|[IVX]+\b"
    r"|et (?:suivants|suiv\.|s\.)|(?:modifie|precite|nouveau|ancien)s?\b)\)?"
    r"| \([^()§]{1,60}\)(?= (?:et|du) )){0,3}"
)
"""What may stand between a number and the next one, or its code."""

_LATIN = (
    r"(?i:bis|ter|quater|quinquies|sexies|septies|octies|nonies|novies"
    r"|(?:un|duo|ter|quater|quin|sex|sept|octo|novo)?(?:decies|vicies)|tricies)\b(?:-\d{1,2}\b)?"
)
# A capital belongs to the number (`1609 nonies C`) unless it starts a sentence or numbers a paragraph.
_CAPITAL = (
    r"(?:(?![IVX]+\b|D[EU]\b|ET\b|O[UF]\b|C[CT]\b)[A-Z]{1,2}\b"
    rf"(?=$|[,;:?)]|\.(?! ?[\d*]|O)| (?:[§?:;(|]|{_LATIN}|(?i:du|de|et|ou|of|and)\b))"
    r"|(?<=(?:ies|bis|ter) )[A-H](?= [a-z])|(?<=-0 )[A-I](?= [a-z]))"
)
_NUMBER = re.compile(
    r"(?:(?P<prefix>(?i:L\.? ?O|[LRDA]))(?P<marks>[. *]{0,5}))?"
    r"(?P<digits>\d{1,4}(?:- ?\d{1,3}(?![\d°])|(?<=\d{3}) - ?\d{1,3}"
    r"| - \d{1,3}(?= (?:du\b|§)|$)){0,5})(?i:er)?"
    rf"(?:(?=(?:et|ou|du|a)\b|- ?\d\d?°)|(?![\w%]|[-.,/]\d))(?P<suffix>(?: (?:{_LATIN}|{_CAPITAL})){{0,3}})"
)
_START = re.compile(
    r"(?<![\w.])(?:(?P<word>(?i:articles?|arts?\.?)) ?(?:(?i:no?)° ?)?|(?=(?i:[LRD])[ .*\dOo])"
    r"|(?=\d)(?:(?<=§ et )|(?<=§, )))"
)
_DOTTED = re.compile(r"\b([LRD]\.? ?\d{3,4})\.(?=\d{1,3}\b)")
_NEXT = re.compile(
    DETAIL + r"(?i:,? ?(?:et|ou|a|and|or|to) |, ?| ?[;/] ?)(?P<word>(?i:(?:de |a )?l'article ))?"
)


class NumberList(NamedTuple):
    start: int
    introduced: bool
    """Whether the word "article" comes first."""
    numbers: list[re.Match[str]]


def number_lists(masked_text: str) -> Iterator[NumberList]:
    position = 0
    while start := _START.search(masked_text, position):
        word = (start["word"] or "").lower()
        numbers = list(_numbers(masked_text, start.end(), plural=word not in ("", "article")))
        if numbers:
            yield NumberList(start.start(), bool(word), numbers)
        position = numbers[-1].end() if numbers else start.start() + 1


def masked(text: str, codes: list[Mention]) -> str:
    """Blank out the codes' names, so that the C of `1240 C. civ.` is not read as part of the number."""
    characters = list(_DOTTED.sub(r"\1-", text).replace(MASK, " "))
    for code in codes:
        characters[code.start : code.end] = MASK * (code.end - code.start)
    return "".join(characters)


def compact(number: re.Match[str]) -> str:
    """As Légifrance writes it: `L2121-8`, `R*423-23`, `1609 nonies C`."""
    prefix = re.sub(r"[. ]", "", number["prefix"] or "").upper() + "*" * (number["marks"] or "").count("*")
    suffix = "".join(f" {word.lower() if len(word) > 2 else word}" for word in number["suffix"].split())
    return prefix + number["digits"].replace(" ", "") + suffix


def number_key(number: str) -> str:
    """The same for every spelling of a number."""
    return re.sub(r"[ .*]|(?<=\d)er$", "", plain(number).lower())


def _numbers(text: str, position: int, *, plural: bool) -> Iterator[re.Match[str]]:
    number = _NUMBER.match(text, position)
    while number:
        yield number
        link = _NEXT.match(text, number.end())
        following = link and _NUMBER.match(text, link.end())
        if not link or not following:
            return
        bare_is_plausible = link["word"] or (plural and not number["prefix"])
        lettered = following["prefix"] and following["prefix"] != "a"
        number = following if lettered or bare_is_plausible else None
