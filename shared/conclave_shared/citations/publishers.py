"""The names that a source's publisher goes by, and the article that each takes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conclave_shared.citations.addresses import host_of
from conclave_shared.citations.language import fold
from conclave_shared.values import Language
from conclave_shared.values.material import Source

_MAX_NAME_CHARACTERS = 120
_WORD = re.compile(r"[^\W_]+")
_CREDITS = (
    r"(?<=selon )|(?<=selon l['’])|(?<=selon l[ae] )|(?<=après )|(?<=après l['’])|(?<=après l[ae] )"
    r"|(?<=according to )|(?<=according to the )|(?<=source : )|(?<=source: )|(?<=\()(?=[^(),]{2,60}, \d{4})"
)
_FIRST_WORD = re.compile(
    rf"(?<![^\W_])(?:[A-ZÀ-Ý][^\W_]*|[a-z\d]++(?=[\w-]{{0,63}}+\.[a-z])|(?P<lower>(?i:{_CREDITS})[^\W_]+))"
)
_NAME_ENDS = re.compile(r" *(?:[,.;:()\x02]|\Z)")
_ALSO_COMMON_WORDS = {"nature", "science", "monde", "point", "temps", "times", "who", "region", "ville"}
_NEXT_WORD = re.compile(r"(?:[ \u00a0.'’-]| & )([^\W_]+)")
_LONGER_NAME = re.compile(r"[ -][A-ZÀ-Ý]|-\w|@")
_DOMAIN = re.compile(r"(?:[\w-]+\.)+[a-z]{2,}")
_PARTICLES = {"de", "du", "des", "la", "le", "l", "d", "of", "the"}
_LEADING_ARTICLE = re.compile(r"(?:the |les? |la |l['’])", re.IGNORECASE)
_TRANSLATIONS = [
    {"ocde", "oecd"},
    {"fmi", "imf"},
    {"oms", "who"},
    {"bce", "ecb", "banquecentraleeuropeenne", "europeancentralbank"},
    {"omc", "wto"},
    {"oit", "ilo"},
    {"giec", "ipcc"},
    {"banquemondiale", "worldbank"},
    {"banquedefrance", "bankoffrance"},
    {"commissioneuropeenne", "europeancommission"},
]
_FEMININE = re.compile(
    r"(?:banque|caisse|chambre|commission|cour|direction|f[ée]d[ée]ration|fondation|haute"
    r"|mairie|pr[ée]fecture|r[ée]gion|ville|bce|cnil|dares|drees|dgfip)\b",
    re.IGNORECASE,
)
_MASCULINE = re.compile(
    r"(?:bureau|centre|comit[ée]|conseil|d[ée]fenseur|fonds|gouvernement|haut|journal"
    r"|minist[èe]re|parlement|s[ée]nat|tribunal|cnrs|fmi|giec)\b",
    re.IGNORECASE,
)
_ELIDED = re.compile(r"(?!euro|ouest|ipsos)[aeiouéè]", re.IGNORECASE)
_TAKES_THE = re.compile(
    r"^[A-Z]{2,5}$|\b(?:Bank|Banque|Office|Bureau|Department|Commission|Agency|Institute|of)\b"
)


class Mention(NamedTuple):
    start: int
    end: int
    references: frozenset[str]
    """The sources that this publisher issued."""


class Publishers:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._references: dict[str, set[str]] = defaultdict(set)
        for number, source in enumerate(sources, 1):
            for key in _keys(source):
                self._references[key].add(f"S{number}")
        self._prefixes = {key[:length] for key in self._references for length in range(1, len(key) + 1)}

    def mentions(self, text: str) -> Iterator[Mention]:
        cursor = 0
        for word in _FIRST_WORD.finditer(text):
            if word.start() >= cursor and (mention := self._longest(text, word)):
                cursor = mention.end
                written = text[mention.start : cursor]
                spelt_as_a_name = word[0][0].isupper() or "." in written
                if (spelt_as_a_name or _is_credited(word, written, cursor)) and not _LONGER_NAME.match(
                    text, cursor
                ):
                    yield mention

    def _longest(self, text: str, first: re.Match[str]) -> Mention | None:
        key, end, longest = fold(first[0]), first.end(), None
        grew = True
        while key in self._prefixes and end - first.start() <= _MAX_NAME_CHARACTERS:
            if grew and key in self._references:
                longest = Mention(first.start(), end, frozenset(self._references[key]))
            if not (following := _NEXT_WORD.match(text, end)):
                break
            word, end = fold(following[1]), following.end()
            grew = key + word in self._prefixes or word not in _PARTICLES
            key += word if grew else ""
        return longest


def _is_credited(word: re.Match[str], written: str, end: int) -> bool:
    """In lower case, a name is one only where it is all that follows "selon" or the like."""
    return (
        bool(word["lower"] and _NAME_ENDS.match(word.string, end))
        and name_key(written) not in _ALSO_COMMON_WORDS
    )


def name_key(name: str) -> str:
    return "".join(_WORD.findall(fold(name)))


def _keys(source: Source) -> set[str]:
    publisher = source.publisher.strip()[:_MAX_NAME_CHARACTERS]
    host = host_of(source.url)[:_MAX_NAME_CHARACTERS]
    names = {publisher, host, *re.split(r"[()]| [-–|] ", publisher)}
    if article := _LEADING_ARTICLE.match(publisher):
        names.add(publisher[article.end() :])
    if _DOMAIN.fullmatch(publisher):
        names |= {host_of(publisher), host_of(publisher).split(".")[0]}
    keys = {name_key(name) for name in names}
    keys.update(*(same for same in _TRANSLATIONS if same & keys))
    return {key for key in keys if len(key) > 2 or key == name_key(publisher) != ""}


def article_for(name: str, language: Language) -> str:
    """Empty when the name takes none, or when its gender is unknown."""
    if _DOMAIN.fullmatch(name) or _LEADING_ARTICLE.match(name):
        return ""
    if language == "en":
        return "the " if _TAKES_THE.search(name) else ""
    if _ELIDED.match(name):
        return "l'"
    return "la " if _FEMININE.match(name) else "le " if _MASCULINE.match(name) else ""
