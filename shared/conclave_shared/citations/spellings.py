"""Reads what a model put between brackets: `S1, S3`, `Source 2`, `D1, pp. 3-4`, `contrat.pdf, page 3`."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from conclave_shared.citations.language import fold
from conclave_shared.values.material import AttachedDocument

SOURCES = "S"
UNRESOLVED = "?"

_DECORATION = re.compile(r"</?\w+>|[*~^]|(?<![^\W_])_+|_+(?![^\W_])|†.*")
_LEAD = re.compile(
    r"(?:(?:voir(?: aussi)?|see(?: also)?|cf\.?|selon|d['’]après|sources? ?:|r[ée]fs?\.? ?:?) ?)*", re.I
)
_RANGE = r"(?P<first>\d+)(?: ?(?:[-‐‑–—−]|\.{{2,3}}|…|à|to) ?(?:{})?(?P<last>\d+))?(?![^\W_]|[.]\d)"
_SOURCE_WORD = r"(?:(?:sources?|src\.?) ?(?:n[°o]\.? ?|#|s)?|s|(?-i:S)[ _:#])"
_PAGE_WORD = r"(?:pages?|pp?|pg)\.? ?"
_SOURCE = re.compile(_SOURCE_WORD + _RANGE.format(_SOURCE_WORD), re.IGNORECASE)
_PAGE = re.compile(
    _PAGE_WORD + _RANGE.format(_PAGE_WORD) + r"(?: (?:et )?(?:s|ss|sq|suiv|ff)\.)?", re.IGNORECASE
)
_NUMBER = re.compile(
    r"(?!(?:19|20)\d\d)" + _RANGE.format("s") + r"(?= ?(?:[,;&/]|et |and |$))", re.IGNORECASE
)
_BEFORE_PAGE = rf"(?=[ ,:;–—-]*{_PAGE_WORD}\d)"
_LABEL = re.compile(r"(?:d|doc\.? ?|document ?)(\d+)(?!\d)", re.IGNORECASE)
_FILE = re.compile(rf"[^,;]{{1,120}}?\.(?:pdf|docx?|txt|md|csv)[\"»” ]*?{_BEFORE_PAGE}", re.IGNORECASE)
_NAME = re.compile(rf".{{1,160}}?{_BEFORE_PAGE}", re.IGNORECASE)
_SEPARATOR = re.compile(r"(?:[ ,;:&/+|，、–—-]|\b(?:et|and)\b)*", re.IGNORECASE)
_PAGE_FIRST = re.compile(rf"({_PAGE_WORD}[\d –-]+)(?:,|du|de|of|in) ([^,;]+)", re.IGNORECASE)
_AUTHOR_AND_YEAR = re.compile(r"(.*?\b(?:19|20)\d\d) ?[,;] ?(?=(?:source ?|s)\d)", re.IGNORECASE)
_AUTHOR = re.compile(r"(.*?) ?[,;:–—] ?(?=(?:source ?|s)\d)", re.IGNORECASE)


class Cited(NamedTuple):
    """A range of sources, or of a document's pages."""

    holder: str
    """`SOURCES`, a document's label, or `UNRESOLVED`."""
    first: int
    last: int


class Bracket(NamedTuple):
    cited: list[Cited]
    remark: str
    """Whatever else the brackets held."""


class Speller:
    def __init__(self, documents: Sequence[AttachedDocument]) -> None:
        self._only = documents[0].label if len(documents) == 1 else UNRESOLVED
        self._has_documents = bool(documents)
        self._labels: dict[str, str] = {}
        for document in documents:
            for name in {_name_key(document.name), _name_key(PurePosixPath(document.name).stem)}:
                self._labels[name] = UNRESOLVED if name in self._labels else document.label

    def read(self, content: str, *, square: bool) -> Bracket | None:
        """Round brackets also hold ordinary asides, so they must hold little else than references."""
        content = " ".join(_DECORATION.sub("", content).split())
        if inverted := _PAGE_FIRST.fullmatch(content):
            named = self._read(f"{inverted[2]} {inverted[1]}", square)
            if named and named.cited[0].holder != SOURCES:
                return named
        if bracket := self._read(content, square):
            return bracket
        author = (_AUTHOR if square else _AUTHOR_AND_YEAR).match(content)
        if author and (bracket := self._read(content[author.end() :], square)):
            return Bracket(bracket.cited, ", ".join(filter(None, [author[1], bracket.remark])))
        return None

    def _read(self, content: str, square: bool) -> Bracket | None:
        cited: list[Cited] = []
        holder = ""
        cursor = end = _past(_LEAD, content, 0)
        while cursor < len(content):
            if document := self._document(content, cursor, square):
                holder, cursor = document[0], _past(_SEPARATOR, content, document[1])
            if match := _SOURCE.match(content, cursor):
                holder = SOURCES
            elif holder != SOURCES and (match := _PAGE.match(content, cursor)):
                holder = holder or (self._only if self._has_documents else "")
            elif cited:
                match = _NUMBER.match(content, cursor)
            if not match or not holder:
                break
            numbers = int(match["first"]), int(match["last"] or match["first"])
            cited.append(Cited(holder, min(numbers), max(numbers)))
            end = match.end()
            cursor = _past(_SEPARATOR, content, end)
        remark = content[_past(_SEPARATOR, content, end) :].rstrip(". ")
        if cited and (not remark or _allows_remark(content, cited[-1], content[end:], square)):
            return Bracket(cited, remark)
        return None

    def _document(self, content: str, cursor: int, square: bool) -> tuple[str, int] | None:
        if label := _LABEL.match(content, cursor):
            return (f"D{int(label[1])}", label.end()) if square or self._has_documents else None
        name = _NAME.match(content, cursor) if self._has_documents else None
        if name and (known := self._labels.get(_name_key(name[0]))):
            return known, name.end()
        if (
            self._has_documents
            and not _PAGE.match(content, cursor)
            and (file := _FILE.match(content, cursor))
        ):
            return UNRESOLVED, file.end()
        return None


def _allows_remark(content: str, last: Cited, rest: str, square: bool) -> bool:
    """`(S1 : 45 %)` and `[S1 2024]` speak of a half-year."""
    if last.holder != SOURCES:
        return rest[0] in ",;:" or square or bool(_LABEL.match(content))
    if square:
        return not re.match(r"[ /-]\d", rest)
    return bool(re.match(rf", ?(?:{_PAGE_WORD}\d|.*\b(?:19|20)\d\d$)", rest))


def _past(pattern: re.Pattern[str], text: str, cursor: int) -> int:
    match = pattern.match(text, cursor)
    return match.end() if match else cursor


def _name_key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
