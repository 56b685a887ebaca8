"""Sentences, and the references in them once these have their one spelling."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from conclave_shared.citations.markdown import Span
from conclave_shared.citations.prose import Prose

REFERENCE = re.compile(r"\[(S\d{1,9}|D\d{1,9} p\. \d{1,9})\]")
_ONE = r"\[(?:S\d{1,9}|D\d{1,9} p\. \d{1,9})\]"
_GROUP = re.compile(rf"{_ONE}(?: ?(?:[,;]|et|and)? ?{_ONE})*+")
_END = re.compile(
    rf"""[.!?…\n] (?: (?<=\n) | [.!?…]*+ (?:[ \u00a0\u202f]?»|["”’)*_])*+
         (?: (?:[ ,]{{0,2}}{_ONE})++ \.? (?=\s*+(?![a-zà-ÿ])) )? )""",
    re.VERBOSE,
)
_ABBREVIATIONS = frozenset(
    re.findall(
        r"\S+",
        "art arts al cf p pp mme mmes mr mrs ms dr pr prof st ste no vol fig chap env ex v vs approx inc jr "
        "gov réf req cass civ crim soc jan janv fév févr feb avr apr juil juill aug sep sept oct nov déc dec "
        "ass plén sect ch bull cons const trib adm corr trav pén proc urb consom circ ord décr préc obs "
        "concl rec aff para paras sec reg regs supp cir ct dept jud séc éduc envir ibid",
    )
)
_INITIAL = re.compile(r"(?:(?<![\w°'’])[A-Zc]|\b(?:[eE]\.g|[iI]\.e|MM|LO|App)|(?<![.\w])[Cc]om)\Z")
_LAST_WORD = re.compile(r"\w*")
_LEGAL_CONTEXT = re.compile(r"\b(?:Cass|C|Cons|Trib|T)\.(?: \w{1,6}\.){0,3} [a-zé]{1,6}\Z")
"""After the short name of a court or a code, any short word before a full stop is an abbreviation."""
_ASIDE_CLOSES = re.compile(r"[^()\n]{1,80}\)")
_ENTRY = re.compile(rf" *+{_ONE}:? +[A-ZÀ-Ý]")
_NEXT = re.compile(r"\s*+(.?)", re.DOTALL)


class Group(NamedTuple):
    """References that stand side by side."""

    start: int
    end: int
    references: tuple[str, ...]


class Sentence(NamedTuple):
    start: int
    text: str
    """A slice of `Prose.words`."""
    groups: list[Group]
    """With offsets in `text`."""


def split_sentences(text: str, start: int, end: int) -> Iterator[Span]:
    """A reference that follows the full stop belongs to the sentence before it."""
    for stop in _END.finditer(text, start, end):
        if _ends_sentence(text, stop, end):
            yield from trimmed(text, start, stop.end())
            start = stop.end()
    yield from trimmed(text, start, end)


def _ends_sentence(text: str, stop: re.Match[str], end: int) -> bool:
    if stop[0] == "\n":
        # A line break is only a wrap, except around the lines of a list that has no markers.
        line = text[max(0, stop.start() - 4) : stop.start()].rstrip(" ")
        if not line.endswith(("]", ":")) and not _ENTRY.match(text, stop.end(), end):
            return False
    elif stop.end() < end and not text[stop.end()].isspace():
        return False
    following = _NEXT.match(text, stop.end(), end)
    if following and following[1].islower():
        return False
    return stop[0] != "." or not _abbreviates(text, stop.start(), end)


def _abbreviates(text: str, stop: int, end: int) -> bool:
    before = text[max(0, stop - 40) : stop]
    word = last[0][::-1] if (last := _LAST_WORD.match(before[::-1])) else ""
    if word.lower() in _ABBREVIATIONS or (len(word) <= 3 and _INITIAL.search(text, max(0, stop - 3), stop)):
        return True
    if "." in before and len(word) <= 6 and word.isalpha() and _LEGAL_CONTEXT.search(before):
        return True
    # A full stop inside a short aside does not end the sentence around it.
    return before.rfind("(") > before.rfind(")") and bool(_ASIDE_CLOSES.match(text, stop, end))


def trimmed(text: str, start: int, end: int) -> Iterator[Span]:
    """The span without the spaces around it, unless it holds nothing else."""
    piece = text[start:end]
    if stripped := piece.strip():
        start += len(piece) - len(piece.lstrip())
        yield start, start + len(stripped)


def cited_sentences(prose: Prose, blocks: Iterable[Span] | None = None) -> Iterator[Sentence]:
    for block in prose.blocks if blocks is None else blocks:
        if REFERENCE.search(prose.words, *block):
            for start, end in split_sentences(prose.words, *block):
                if (sentence := sentence_at(prose, start, end)).groups:
                    yield sentence


def sentence_at(prose: Prose, start: int, end: int) -> Sentence:
    text = prose.words[start:end]
    groups = [Group(*group.span(), tuple(REFERENCE.findall(group[0]))) for group in _GROUP.finditer(text)]
    return Sentence(start, text, groups)


def cited_pages(text: str) -> set[tuple[str, int]]:
    """The (document label, page) of each page citation in a checked text, outside code and formulas."""
    pages = (reference.partition(" p. ") for reference in REFERENCE.findall(Prose(text).words))
    return {(label, int(page)) for label, _, page in pages if page}
