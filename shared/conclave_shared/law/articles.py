"""Finds the code articles that a text cites, however they are spelt, and the code of each."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

from conclave_shared.law.codes import UNLETTERED, Mention, mentions, plain
from conclave_shared.law.numbers import DETAIL, NumberList, compact, masked, number_key, number_lists

_OWNER = re.compile(
    DETAIL + r"(?i:,? ?\(?(?P<of>(?:dudit|du|de la|de l'|des|de|of the|of) ?)?(?:nouveau |l'actuel )?)"
)
_SAME_CODE = re.compile(r"(?i)(?:meme|ce(?: meme| dernier)?|same) code|code precite|(?<=dudit )code")
_OTHER_CODE = re.compile(r"(?i)(?:[\w']+ ){0,3}(?:code\b|§)")
_BEFORE = re.compile(r"§ ?[,:]? ?\(?$")


class ArticleReference(NamedTuple):
    number: str
    """Compact, as Légifrance writes it: `L2121-8`, `R*423-23`, `1609 nonies C`."""
    code: str
    """The code's title; empty when the question does not make it clear."""

    def __str__(self) -> str:
        return f"{self.number} ({self.code})" if self.code else self.number


Owner = Mention | Literal["same code", "unsaid", "another text"]


def cited_articles(question: str, default_code: str = "") -> tuple[ArticleReference, ...]:
    """In order, each once. An article of a statute, a treaty or a contract is not a code article."""
    text = plain(question)
    codes = mentions(text)
    clear = [code for code in codes if code.unambiguous]
    found: list[ArticleReference] = []
    for listed, owner in owned_lists(masked(text, codes), codes):
        if isinstance(owner, Mention):
            found += [ArticleReference(compact(number), owner.title) for number in listed.numbers]
            continue
        code = "" if owner == "another text" else _code_elsewhere(clear, listed.start) or default_code
        found += [
            ArticleReference(compact(number), code)
            for number in listed.numbers
            if stands_alone(number, listed.introduced, code)
        ]
    return tuple(dict.fromkeys(found))


def same_article(one: str, other: str) -> bool:
    return number_key(one) == number_key(other)


def spellings(number: str) -> tuple[str, ...]:
    """The forms to try in a search, the likeliest first."""
    bare = number.replace("*", "")
    starred = re.sub(r"^R(?=\d)", "R*", bare)
    dotted = re.sub(r"^([A-Z]+)(?=\d)", r"\1. ", bare)
    return tuple(dict.fromkeys([number, bare, starred, dotted, "1er" if bare == "1" else bare]))


def owned_lists(masked_text: str, codes: list[Mention]) -> Iterator[tuple[NumberList, Owner]]:
    """Each list of numbers, with what the words right after or before it say that it belongs to."""
    by_start, by_end = {code.start: code for code in codes}, {code.end: code for code in codes}
    for listed in number_lists(masked_text):
        owner = _owner(masked_text, by_start, by_end, listed)
        if isinstance(owner, Mention):
            by_end.pop(owner.end, None)  # A name that closes one list does not open the next.
        yield listed, owner


def stands_alone(number: re.Match[str], introduced: bool, code: str) -> bool:
    """Whether a number with no code beside it is an article, and not `L2` regularisation or a model name."""
    if not number["prefix"]:
        return introduced and code in UNLETTERED
    if introduced:
        return True
    first, hyphen, _ = number["digits"].partition("-")
    legal_look = bool(code) or "." in number["marks"] or number["prefix"].upper().startswith("L")
    return bool(hyphen) and len(first) >= 3 and legal_look


def _owner(text: str, by_start: dict[int, Mention], by_end: dict[int, Mention], listed: NumberList) -> Owner:
    last = listed.numbers[-1]
    link = _OWNER.match(text, last.end())
    assert link, "every part of the pattern is optional"
    gap = _BEFORE.search(text, max(0, listed.start - 5), listed.start)
    before = by_end.get(gap.start() + 1) if gap and (listed.introduced or last["prefix"]) else None
    if after := by_start.get(link.end()):
        return before if before and not link["of"] and link[0].endswith(", ") else after
    if link["of"] and link["of"][-1] in " '":
        if _SAME_CODE.match(text, link.end()):
            return "same code"
        return "unsaid" if last["prefix"] and not _other_code(text, link.end()) else "another text"
    return before or "unsaid"


def _other_code(text: str, position: int) -> bool:
    """A code that is not known here, or a former one. "La partie législative du CGCT" is neither."""
    named = _OTHER_CODE.match(text, position)
    return named is not None and (not named[0].endswith("§") or "ancien" in named[0].lower())


def _code_elsewhere(codes: list[Mention], start: int) -> str:
    """The last code named before this point, or else the first one after."""
    earlier = bisect_left(codes, start, key=lambda code: code.start)
    return codes[max(earlier - 1, 0)].title if codes else ""
