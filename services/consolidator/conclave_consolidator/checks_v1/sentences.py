"""Sentences, and the references in them once these have their one spelling."""

import re
from collections.abc import Iterator

from conclave_shared.citations.markdown import Span
from conclave_shared.citations.prose import Prose
from conclave_shared.citations.sentences import REFERENCE, Group, Sentence, trimmed

_ONE = r"\[(?:S\d{1,9}|D\d{1,9} p\. \d{1,9})\]"
_GROUP = re.compile(rf"{_ONE}(?: ?(?:[,;]|et|and)? ?{_ONE})*+")
_END = re.compile(
    rf"""[.!?…\n] (?: (?<=\n) | [.!?…]*+ (?:[ \u00a0\u202f]?»|["”’)*_])*+
         (?: (?:[ ,]{{0,2}}{_ONE})++ \.? (?=\s*+(?![a-zà-ÿ])) )? )""",
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"(?:(?<![\w°'’])[A-Zc]|\b(?i:art|al|cf|pp?|mmes?|mr|mrs|ms|dr|pr|prof|st|ste|no|vol|fig|chap|env|ex|vs?"
    r"|e\.g|i\.e|approx|inc|jr|gov|réf|req|cass|civ|crim|soc|janv?|févr?|feb|avr|apr|juill?|aug|sept?|oct"
    r"|nov|déc|dec)|\bMM)\Z"
)
_ENTRY = re.compile(rf" *+{_ONE}:? +[A-ZÀ-Ý]")
_NEXT = re.compile(r"\s*+(.?)", re.DOTALL)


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
    return stop[0] != "." or not _ABBREVIATION.search(text, max(0, stop.start() - 6), stop.start())


def cited_sentences(prose: Prose) -> Iterator[Sentence]:
    for block in prose.blocks:
        if REFERENCE.search(prose.words, *block):
            for start, end in split_sentences(prose.words, *block):
                text = prose.words[start:end]
                groups = [Group(*g.span(), tuple(REFERENCE.findall(g[0]))) for g in _GROUP.finditer(text)]
                if groups:
                    yield Sentence(start, text, groups)
