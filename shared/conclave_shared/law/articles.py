"""Finds the code articles that a question cites, however they are spelt."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from conclave_shared.law.codes import UNLETTERED, Mention, mentions, plain

_LATIN = (
    r"(?i:bis|ter|quater|quinquies|sexies|septies|octies|nonies|novies"
    r"|(?:un|duo|ter|quater|quin|sex|sept|octo|novo)?(?:decies|vicies)|tricies)\b"
)
# A capital belongs to the number (`1609 nonies C`) unless it starts a sentence or numbers a paragraph.
_CAPITAL = (
    r"(?![IVX]+\b|D[EU]\b|ET\b|O[UF]\b)[A-Z]{1,2}\b"
    rf"(?=$|[,;:?)]|\.(?! ?[\d*]|O)| (?:[§?:;(]|{_LATIN}|(?i:du|de|et|ou|of|and)\b))"
)
_NUMBER = re.compile(
    r"(?:(?P<prefix>(?i:L\.? ?O|[LRDA]))(?P<marks>[. *]{0,5}))?"
    r"(?P<digits>\d{1,4}(?:-\d{1,3}| - \d{1,3}(?= (?:du\b|§)|$)){0,4})(?i:er)?"
    rf"(?![\w%]|[-.,/]\d)(?P<suffix>(?: (?:{_LATIN}|{_CAPITAL})){{0,3}})"
)
_START = re.compile(r"(?<![\w.])(?:(?P<word>(?i:articles?|arts?\.?)) ?(?:(?i:no?)° ?)?|(?=(?i:[LRD])))")
_DETAIL = (
    r"(?i:,? ?\(?(?:(?:al\.?|alinea|paragraphe?) ?\d+(?:er)?|\d+°|[IVX]+\b|et (?:suivants|s\.))\)?){0,3}"
)
_NEXT = re.compile(_DETAIL + r"(?i:,? (?:et|ou|a|and|or|to) |, ?| ?[;/] ?)(?P<word>(?i:(?:de )?l'article ))?")
_OWNER = re.compile(_DETAIL + r"(?i:,? ?\(?(?P<of>(?:du|de la|de l'|des|de|of the|of) ?)?(?:nouveau )?)")
_SAME_CODE = re.compile(r"(?i)meme code|ce code|same code|code precite")
_OTHER_CODE = re.compile(r"(?i)(?:\w+ ){0,3}code\b")
_DOTTED = re.compile(r"\b([LRD]\.? ?\d{3,4})\.(?=\d{1,3}\b)")
_BEFORE = re.compile(r"§[,:]? ?\(?$")


class ArticleReference(NamedTuple):
    number: str
    """Compact, as Légifrance writes it: `L2121-8`, `R*423-23`, `1609 nonies C`."""
    code: str
    """The code's title; empty when the question does not make it clear."""

    def __str__(self) -> str:
        return f"{self.number} ({self.code})" if self.code else self.number


def cited_articles(question: str, default_code: str = "") -> tuple[ArticleReference, ...]:
    """In order, each once. An article of a statute, a treaty or a contract is not a code article."""
    text = _DOTTED.sub(r"\1-", plain(question))
    codes = mentions(text)
    masked = _masked(text, codes)
    by_start, by_end = {code.start: code.title for code in codes}, {code.end: code.title for code in codes}
    clear = [code for code in codes if code.unambiguous]
    found: list[ArticleReference] = []
    for start, introduced, numbers in _lists(masked):
        beside = _code_beside(masked, by_start, by_end, start, numbers[-1])
        code = beside or ("" if beside is None else _code_elsewhere(clear, start) or default_code)
        found += [
            ArticleReference(_compact(number), code)
            for number in numbers
            if beside or _stands_alone(number, introduced, code)
        ]
    return tuple(dict.fromkeys(found))


def same_article(one: str, other: str) -> bool:
    return _key(one) == _key(other)


def spellings(number: str) -> tuple[str, ...]:
    """The forms to try in a search, the likeliest first."""
    bare = number.replace("*", "")
    starred = re.sub(r"^R(?=\d)", "R*", bare)
    dotted = re.sub(r"^([A-Z]+)(?=\d)", r"\1. ", bare)
    return tuple(dict.fromkeys([number, bare, starred, dotted, "1er" if bare == "1" else bare]))


def _key(number: str) -> str:
    return re.sub(r"[ .*]|(?<=\d)er$", "", plain(number).lower())


def _compact(number: re.Match[str]) -> str:
    prefix = re.sub(r"[. ]", "", number["prefix"] or "").upper() + "*" * (number["marks"] or "").count("*")
    suffix = "".join(f" {word.lower() if len(word) > 2 else word}" for word in number["suffix"].split())
    return prefix + number["digits"].replace(" ", "") + suffix


def _masked(text: str, codes: list[Mention]) -> str:
    """Blank out the codes' names, so that the C of `1240 C. civ.` is not read as part of the number."""
    characters = list(text.replace("§", " "))
    for code in codes:
        characters[code.start : code.end] = "§" * (code.end - code.start)
    return "".join(characters)


def _lists(text: str) -> Iterator[tuple[int, bool, list[re.Match[str]]]]:
    """Each run of numbers, with where it starts and whether the word "article" introduces it."""
    position = 0
    while start := _START.search(text, position):
        word = (start["word"] or "").lower()
        numbers = list(_numbers(text, start.end(), plural=word not in ("", "article")))
        if numbers:
            yield start.start(), bool(word), numbers
        position = numbers[-1].end() if numbers else start.start() + 1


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


def _code_beside(
    text: str, by_start: dict[int, str], by_end: dict[int, str], start: int, last: re.Match[str]
) -> str | None:
    """The code named right after or before a list: empty if none, None if it belongs to another text."""
    owner = _OWNER.match(text, last.end())
    assert owner, "every part of the pattern is optional"
    if after := by_start.get(owner.end()):
        return after
    if owner["of"] and owner["of"][-1] in " '":
        only_a_code_has_it = last["prefix"] and not _OTHER_CODE.match(text, owner.end())
        return "" if only_a_code_has_it or _SAME_CODE.match(text, owner.end()) else None
    before = _BEFORE.search(text, max(0, start - 4), start)
    return by_end.get(before.start() + 1, "") if before else ""


def _code_elsewhere(codes: list[Mention], start: int) -> str:
    """The last code named before this point, or else the first one after."""
    earlier = bisect_left(codes, start, key=lambda code: code.start)
    return codes[max(earlier - 1, 0)].title if codes else ""


def _stands_alone(number: re.Match[str], introduced: bool, code: str) -> bool:
    """Whether a number with no code beside it is an article, and not `L2` regularisation or a model name."""
    if not number["prefix"]:
        return introduced and code in UNLETTERED
    if introduced:
        return True
    first, hyphen, _ = number["digits"].partition("-")
    legal_look = bool(code) or "." in number["marks"] or number["prefix"].upper().startswith("L")
    return bool(hyphen) and len(first) >= 3 and legal_look
