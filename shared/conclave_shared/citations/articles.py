"""The numbers of articles and acts, each read whole: `L. 600-1` is neither `R. 600-1` nor `L. 600-1-2`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conclave_shared.citations.language import fold

_NUMBER = r"\d{1,6}(?:[-–]\d{1,6}){0,6}(?!\d)"
_LETTER = r"(?:L\.?O|[LRDA])(?:\.?\s?\*{1,2}|\.)?\s?"
_SUFFIX = r"(?: (?P<suffix>bis|ter|quater|quinquies|sexies|septies|octies|nonies|decies)\b)?"
_ARTICLE = re.compile(
    rf"""(?=[LRDAan\d])(?<![\w-])(?:
        (?P<letter>{_LETTER})(?=\d+[-–]\d|(?<=[LRD]\.\s)\d|(?<=[LRD]\.)\d|(?<=[LRD])\d{{3}})
      | (?P<word>(?i:articles?|art\.?))\s(?=\d)
      | n[°º]\s?(?=\d+-\d)
      | (?=(?!1[5-9]\d\d|20\d\d)\d{{4}}-\d\d?(?!\d))
    )(?P<number>{_NUMBER}(?:(?<=\d)\.\d{{1,2}}(?!\d))*)(?:er\b)?"""
    + _SUFFIX.replace(" ", r"\s"),
    re.VERBOSE,
)
_NEXT = re.compile(
    rf"(?:,| et| and| à| to| ou| or) (?P<number>{_NUMBER}){_SUFFIX}(?=[,.;)]| (?:et|and|d[eu]|of)\b)"
)
_UNNAMED = re.compile(r"(?<![\d-])\d+(?:[-–]\d+)+|^[ #*]*\d+(?:\.\d+)*(?=[.) ])|(?<=§ )\d+", re.MULTILINE)
_OF = r"(?:de la |de l'|des |du |de |d')"
_CODE = (
    rf"code {_OF}?(?!(?:le|la|qui|en|et|est|précité|susvisé)\b)"
    rf"(?P<fr>(?:général {_OF}|procédure )?"
    r"(?:(?<=code )(?:civil|pénal|rural|électoral|forestier|monétaire)|(?<!code )\w+))"
    r"|(?P<en>(?-i:[A-Z])\w+) (?:code|act)\b"
)
_CODE_AFTER = re.compile(
    rf"(?:(?:,| et| à| and) (?:{_LETTER})?{_NUMBER}| et suivants|,? al(?:inéa|\.) \d+,?){{0,6}}"
    rf"\s(?:du|of the)\s(?:{_CODE})",
    re.IGNORECASE,
)
_CODE_BEFORE = re.compile(
    rf"(?:{_CODE})[\w ']{{0,40}}?(?:,| ?[-–—:]| son) (?:art(?:icle|\.) )?\Z", re.IGNORECASE
)


class Article(NamedTuple):
    start: int
    end: int
    letter: str
    number: str
    code: tuple[str, str]
    """The language and the first words of the code's name, or two empty strings."""


def find_articles(text: str) -> Iterator[Article]:
    for match in _ARTICLE.finditer(text):
        letter = re.sub(r"\W", "", match["letter"] or "")
        listed: re.Match[str] | None = match
        while listed:
            start = listed.start("letter" if listed is match and letter else "number")
            number = listed["number"].replace("–", "-") + (listed["suffix"] or "")
            yield Article(start, listed.end(), letter, number, _code(text, start, listed.end()))
            listed = _NEXT.match(text, listed.end()) if (match["word"] or "").endswith("s") else None


def _code(text: str, start: int, end: int) -> tuple[str, str]:
    named = _CODE_AFTER.match(text, end) or _CODE_BEFORE.search(text, max(0, start - 70), start)
    if not named:
        return "", ""
    return "fr" if named["fr"] else "en", fold(named["fr"] or named["en"]).replace("labour", "labor")


class Articles:
    """Those of a source."""

    def __init__(self, text: str) -> None:
        self._named: dict[str, set[tuple[str, tuple[str, str]]]] = defaultdict(set)
        for article in find_articles(text):
            self._named[article.number].add((article.letter, article.code))
        self._unnamed = {number.strip(" #*").replace("–", "-") for number in _UNNAMED.findall(text)}

    def holds(self, article: Article) -> bool:
        """A letter or a code tells two articles apart only when both sides give one."""
        if article.number not in self._named:
            return article.number in self._unnamed
        codes = [
            code
            for letter, code in self._named[article.number]
            if letter == article.letter or not (letter and article.letter)
        ]
        named = {name for language, name in codes if language and language == article.code[0]}
        return bool(codes) and (not named or article.code[1] in named)
