"""A document's headings and its map: what each section is about, computed with no model."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from conclave_analyst.extraction.pages import Heading
from conclave_analyst.search.words import STOP_WORDS, fold
from conclave_shared.values import Frozen, Language, shorten

MAX_HEADINGS = 400
MAX_SECTIONS = 60
TERMS_PER_SECTION = 8
TITLE_CHARACTERS = 120
LEAD_CHARACTERS = 160

_ORDINAL = r"(?:[IVXLC]+(?:er|re|ère)?|\d+(?:er|re)?|(?i:premier|première|préliminaire|unique))\b"
_DIVISIONS = (
    "partie|part",
    "livre|book",
    "titre|title|annexe|annex|appendix|schedule",
    "chapitre|chapter",
    "section",
    "article",
)
_DIVISION_LINES = [
    re.compile(rf"(?=[A-Z])(?i:{names}) {_ORDINAL}(?! ?[,)]| (?!bis|ter)[a-zà-ÿ])") for names in _DIVISIONS
]
_MARKDOWN_LINE = re.compile(r"(#{1,4}) +(\S.*)")
_NUMBERED_LINE = re.compile(r"\d{1,2}((?:\.\d{1,2}){0,2})\.? +[A-ZÀ-Ý][^.;]{3,80}")
_WORD = re.compile(r"\b[^\W\d_]{4,30}\b")
_CONTENTS_LINE = re.compile(r"(\. ?){4,}")


class Section(Frozen):
    first_page: int
    last_page: int
    title: str
    lead: str
    terms: tuple[str, ...]


class Outline(Frozen):
    headings: tuple[Heading, ...] = ()
    sections: tuple[Section, ...] = ()


def outline(
    texts: Sequence[str], declared: Sequence[Heading], language: Language, *, markdown: bool
) -> Outline:
    """`declared` are the file's own bookmarks or heading styles; without them, headings are recognised."""
    pages = _without_running_lines(texts)
    found = declared if len(declared) > 1 else list(_recognised(pages, markdown))
    headings = [
        Heading(
            page=heading.page,
            level=heading.level,
            title=shorten(" ".join(heading.title.split()), TITLE_CHARACTERS),
        )
        for heading in sorted(highest(found, MAX_HEADINGS), key=lambda heading: heading.page)
    ]
    spans = _spans(headings, len(pages))
    lines = [[line for page in pages[first - 1 : last] for line in page] for first, last in spans]
    sections = [
        Section(first_page=first, last_page=last, title=_title(headings, first), lead=_lead(own), terms=terms)
        for (first, last), own, terms in zip(spans, lines, _distinctive(lines, language), strict=True)
    ]
    return Outline(headings=tuple(headings), sections=tuple(sections))


def highest(headings: Sequence[Heading], limit: int) -> Sequence[Heading]:
    """As many whole levels as fit; if even the first does not, an even sample of it."""
    levels = sorted({heading.level for heading in headings})
    kept = headings
    while len(kept) > limit and len(levels) > 1:
        deepest = levels.pop()
        kept = [heading for heading in kept if heading.level < deepest]
    return kept[:: math.ceil(len(kept) / limit) or 1]


def _without_running_lines(texts: Sequence[str]) -> list[list[str]]:
    """Each page's lines, less the headers and footers that most pages repeat."""
    pages = [[line.strip() for line in text.splitlines() if line.strip()] for text in texts]
    repeats = Counter(line for lines in pages for line in {*lines[:2], *lines[-2:]})
    running = {line for line, count in repeats.items() if count > max(2, len(pages) / 3)}
    return [[line for line in lines if line not in running] for lines in pages]


def _recognised(pages: list[list[str]], markdown: bool) -> Iterator[Heading]:
    for number, lines in enumerate(pages, 1):
        for line in lines:
            if markdown and (marked := _MARKDOWN_LINE.fullmatch(line)):
                yield Heading(page=number, level=len(marked[1]), title=marked[2])
            elif not markdown and (level := _level(line)):
                yield Heading(page=number, level=level, title=line)


def _level(line: str) -> int | None:
    if len(line) > TITLE_CHARACTERS or _CONTENTS_LINE.search(line):
        return None
    if numbered := _NUMBERED_LINE.fullmatch(line):
        return len(_DIVISIONS) + 1 + numbered[1].count(".")
    return next((level for level, division in enumerate(_DIVISION_LINES, 1) if division.match(line)), None)


def _spans(headings: Sequence[Heading], page_count: int) -> list[tuple[int, int]]:
    """Sections start at the main headings; a long stretch without one is cut evenly."""
    starts = sorted({1, *(heading.page for heading in highest(headings, MAX_SECTIONS * 3 // 4))})
    longest = max(2, math.ceil(page_count / (MAX_SECTIONS - len(starts))))
    cuts = [
        cut
        for start, end in pairwise([*starts, page_count + 1])
        for cut in range(start, end, math.ceil((end - start) / math.ceil((end - start) / longest)))
    ]
    return [(start, end - 1) for start, end in pairwise([*cuts, page_count + 1])]


def _title(headings: Sequence[Heading], page: int) -> str:
    if opening := [heading.title for heading in headings if heading.page == page]:
        return " / ".join(opening[:2])
    return next((heading.title for heading in reversed(headings) if heading.page < page), "")


def _lead(lines: list[str]) -> str:
    prose = " ".join(line for line in lines[:60] if not _level(line) and not line.startswith("#"))
    sentence = re.search(r"(?:^|(?<=[.!?] ))[A-ZÀ-Ý][^.!?]{40,}[.!?]?", prose[:3_000])
    return shorten(" ".join((sentence[0] if sentence else prose[:1_000]).split()), LEAD_CHARACTERS)


def _distinctive(sections: list[list[str]], language: Language) -> list[tuple[str, ...]]:
    """For each section, the words that are frequent in it and rare in the others."""
    counts = [Counter(_WORD.findall(" ".join(lines)[:200_000].lower())) for lines in sections]
    spread = Counter(word for counted in counts for word in counted)
    telling = {word for word in spread if fold(word) not in STOP_WORDS[language]}

    def best(counted: Counter[str]) -> tuple[str, ...]:
        weights = {
            word: math.log(1 + count) * math.log((len(counts) + 1) / spread[word])
            for word, count in counted.items()
            if word in telling
        }
        return tuple(sorted(weights, key=lambda word: -weights[word])[:TERMS_PER_SECTION])

    return [best(counted) for counted in counts]
