"""References get their one spelling, and those that point at nothing supplied are removed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conclave_shared.citations.findings import Citable, Violation
from conclave_shared.citations.lookalikes import Lookalikes
from conclave_shared.citations.prose import Edit, Prose, skip_back, skip_forward
from conclave_shared.citations.spellings import SOURCES, UNRESOLVED, Bracket, Cited, Speller

MAX_SPELT_FROM_RANGES = 10_000
"""Later ranges keep only their two ends: spelt out, `[S1-S100]` is fifty times as long."""

_SPACES = " \t\u00a0\u202f"
_INSIDE = r"(?:[^\n\0{0}]|\n(?![ \t]*\n)){{1,{1}}}+"
_SQUARE_INSIDE = _INSIDE.format(r"\[\]【】［］〔〕〖〗", 1200)
_SQUARE = re.compile(rf"\[\[({_SQUARE_INSIDE})\]\]|[\[【［〔〖]({_SQUARE_INSIDE})[\]】］〕〗]")
_ROUND = re.compile(r"[(（]({})[)）]".format(_INSIDE.format(r"()（）\[\]", 300)))
_MAY_CITE = re.compile(
    r"(?:\b|_)(?:s|d|p|pp|pg|src|doc|document|pages?|sources?)\b\W|[sdpe]\d|[s>][*_<]", re.I
)
_CUT_SHORT = re.compile(r"\[(?:S\d*(?:, ?S?\d*)*|D\d+(?: p\.? ?\d*)?)\Z")
_NAMED = re.compile(r"[Ss]ources? ?:? (?=S\d)")
_BARE = re.compile(r"S\d{1,3}\b(?:(?:, | et | and )S\d{1,3}\b){0,100}")
_WHOLE_DOCUMENT = re.compile(r"D\d+")
_SOURCE_BEFORE = re.compile(r"\[S\d+\] ?\Z")
_BETWEEN = re.compile(r"[ \t]*+(?:[,;]|et|and)?[ \t]*+")
_OPEN_REFERENCE = re.compile(r"[\[(【](?:[\d\s,.;*_-]|sources?|pages?|[sdp])*\Z", re.IGNORECASE)
_CLEAN_END = re.compile(r"[.,;:!?…)\]»”\"*_|]*(?:\s|\Z|<)")
_WRAPPERS = re.compile(r"(?:\((?:(?:voir|see|cf\.|sources? ?:?) ?)?|<sup>|\*\*|\*|_)\Z", re.IGNORECASE)
_CLOSERS = {"(": ")", "<": "</sup>"}


class _Found(NamedTuple):
    start: int
    end: int
    spelling: str
    """Empty when nothing is left of it."""
    violations: tuple[Violation, ...]


class ReferenceCheck:
    def __init__(self, citable: Citable) -> None:
        self._citable = citable
        self._speller = Speller(citable.documents)
        self._supplied: dict[str, set[int]] = defaultdict(set)
        self._supplied[SOURCES].update(range(1, len(citable.sources) + 1))
        for page in citable.pages:
            self._supplied[page.document].add(page.page)
        self._lookalikes = Lookalikes(citable)
        self._known = {_spell(holder, n) for holder, numbers in self._supplied.items() for n in numbers}
        self._known |= {f"[{document.label}]" for document in citable.documents}
        self._spelt_from_ranges = 0

    def __call__(self, prose: Prose) -> Iterator[Edit]:
        for run in _runs(prose.words, sorted(self._find(prose.words), key=lambda found: found[:2])):
            yield from _edits(prose, run)

    def _find(self, words: str) -> Iterator[_Found]:
        for match in _SQUARE.finditer(words):
            content = match[1] or match[2]
            if match[0] in self._known:
                yield _Found(*match.span(), match[0], ())
            elif self._citable.documents and _WHOLE_DOCUMENT.fullmatch(content):
                if f"[{content}]" not in self._known:
                    yield _Found(*match.span(), "", (_unknown(match[0]),))
            elif _MAY_CITE.search(content) and (bracket := self._speller.read(content, square=True)):
                yield self._resolve(match, bracket)
        for match in _ROUND.finditer(words):
            bracket = self._speller.read(match[1], square=False) if _MAY_CITE.search(match[1]) else None
            if bracket and not self._is_aside(match, bracket):
                yield self._resolve(match, bracket)
        for match in self._lookalikes.numbered_references(words):
            if bracket := self._speller.read(f"S{match[1]}", square=True):
                yield self._resolve(match, bracket)
        for named in _NAMED.finditer(words):
            bare = _BARE.match(words, named.end())
            bracket = self._speller.read(bare[0], square=True) if bare else None
            if bare and bracket and (found := self._resolve(bare, bracket)).violations:
                yield found
        end = len(words.rstrip())
        if stub := _CUT_SHORT.search(words, max(0, end - 40), end):
            yield _Found(*stub.span(), "", ())

    def _is_aside(self, match: re.Match[str], bracket: Bracket) -> bool:
        """`(S2)` may be a half-year or a product, and `(p. 4)` after `[S1]` is a page of that source."""
        window = match.string, max(0, match.start() - 40), match.start()
        if bracket.cited[0].holder != SOURCES:
            return match[1][0] in "pP" and bool(_SOURCE_BEFORE.search(*window))
        if "source" in match[1].lower():
            return False
        return not self._citable.grounded or self._lookalikes.is_name(match)

    def _resolve(self, match: re.Match[str], bracket: Bracket) -> _Found:
        kept: dict[str, None] = {}
        violations = []
        for cited in bracket.cited:
            supplied = self._supplied[cited.holder]
            asked = range(cited.first, cited.last + 1)
            width = cited.last - cited.first + 1
            numbers = [
                n
                for n in (asked if width < len(supplied) else sorted(supplied))
                if n in supplied and n in asked
            ]
            kept.update(dict.fromkeys(_spell(cited.holder, number) for number in self._spelt(numbers)))
            if len(numbers) < width:
                violations.append(_unknown(match[0] if cited.holder == UNRESOLVED else _spell_range(cited)))
        spelling = "".join(kept)
        if kept and bracket.remark:
            spelling += f" ({bracket.remark})"
        elif kept and match[0][-1] != "]" and match.string.startswith("(", match.end()):
            spelling += " "
        return _Found(*match.span(), spelling, tuple(violations))

    def _spelt(self, numbers: list[int]) -> list[int]:
        if len(numbers) <= 2:
            return numbers
        self._spelt_from_ranges += len(numbers)
        return numbers if self._spelt_from_ranges <= MAX_SPELT_FROM_RANGES else [numbers[0], numbers[-1]]


def _spell(holder: str, number: int | str) -> str:
    return f"[S{number}]" if holder == SOURCES else f"[{holder} p. {number}]"


def _spell_range(cited: Cited) -> str:
    prefix = "S" if cited.holder == SOURCES else ""
    return _spell(
        cited.holder, cited.first if cited.first == cited.last else f"{cited.first}-{prefix}{cited.last}"
    )


def _unknown(found: str) -> Violation:
    return Violation(kind="unknown_reference", found=found)


def _runs(words: str, found: list[_Found]) -> Iterator[list[_Found]]:
    """References that stand side by side, as in `[S1], [S2] et [S3]`."""
    run: list[_Found] = []
    for item in found:
        if run and item.start < run[-1].end:
            continue
        if run and not _BETWEEN.fullmatch(words, run[-1].end, item.start):
            yield run
            run = []
        run.append(item)
    if run:
        yield run


def _edits(prose: Prose, run: list[_Found]) -> Iterator[Edit]:
    """A reference that goes takes one of the separators with it."""
    first_kept = next((index for index, item in enumerate(run) if item.spelling), None)
    if first_kept is None:
        violations = [violation for item in run for violation in item.violations]
        yield prose.edit(*_gap(prose.words, run[0].start, run[-1].end), *violations)
        return
    for index, item in enumerate(run):
        if item.spelling:
            edit = prose.edit(item.start, item.end, item.spelling, *item.violations)
            if prose.markdown[edit.start : edit.end] != item.spelling:
                yield edit
        elif index < first_kept:
            yield prose.edit(item.start, run[index + 1].start, "", *item.violations)
        else:
            space = " " if prose.words.startswith("(", item.end) else ""
            yield prose.edit(run[index - 1].end, item.end, space, *item.violations)


def _gap(words: str, start: int, end: int) -> tuple[int, int, str]:
    """What to cut around a removed reference, and what to leave so that its neighbours do not join."""
    while wrapper := _WRAPPERS.search(words, max(0, start - 12), start):
        closer = _CLOSERS.get(wrapper[0][0], wrapper[0])
        if not words.startswith(closer, end):
            break
        start, end = wrapper.start(), end + len(closer)
    if _OPEN_REFERENCE.search(words, max(0, start - 40), start):
        return start, end, "…"
    before = skip_back(words, start, _SPACES)
    if before == 0 or words[before - 1] == "\n" or (before < start and words[before - 1] in "-*+>|#"):
        return start, skip_forward(words, end, _SPACES + ":"), ""
    return before, end, "" if _CLEAN_END.match(words, end, end + 20) else " "
