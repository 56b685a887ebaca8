"""A cited source gets back its own publisher and its own date."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from functools import cache, cached_property
from itertools import pairwise

from conclave_shared.citations import hearsay
from conclave_shared.citations.dates import YEARS, Day, WrittenDate, days_in, find_dates
from conclave_shared.citations.findings import Citable, Violation
from conclave_shared.citations.frames import CITATION, PUBLISHER, TITLE, credits_publisher, dates_source
from conclave_shared.citations.language import guess_language
from conclave_shared.citations.prose import Edit, Prose, cover
from conclave_shared.citations.publishers import Mention, Publishers, article_for
from conclave_shared.citations.sentences import Group, Sentence, cited_sentences
from conclave_shared.values import Language
from conclave_shared.values.material import Source

DATE_TOLERANCE_DAYS = 30

_NEARBY = 6
"""How many groups or names on each side are considered, which bounds the work in an endless sentence."""
_YEAR = re.compile(r"\d{4}")
_DATING = re.compile(
    rf"[({PUBLISHER}{TITLE}]|étude|rapport|note|article|enquête|communiqué|publi|source|document|bulletin"
    r"|analys|page|study|report|survey|paper|release|outlook|paru|mis|dat|diffus|issued|posted"
)
_ARTICLE = re.compile(r"(?:\b(?P<of>de |d['’]|du |des ))?(?:\b(?:l[ae] |les |l['’]|the ))?(?=[*_]*\Z)", re.I)
_NO_ARTICLE = re.compile(r"(?:[(:\]–—»”\"-]|\ban?|\d)[\s*_]*\Z")
_MARKUP = re.compile(r"[\\`*_\[\]<>|$&()]|://")
_POSTPOSED = re.compile(r"[\s,(]*(?:(?:selon|d['’]après|according to|source ?:)\s*)?(?:l[ae] |l['’]|the )?")


class AttributionCheck:
    def __init__(self, citable: Citable) -> None:
        self._language = citable.language
        self._sources = {f"S{number}": source for number, source in enumerate(citable.sources, 1)}
        self._faithful: set[str] = set()
        self._named_by = cache(self._find_names)
        self._alludes = cache(self._find_allusion)
        self._dated_by = cache(self._find_dates)

    @cached_property
    def _publishers(self) -> Publishers:
        return Publishers(list(self._sources.values()))

    def __call__(self, prose: Prose) -> Iterator[Edit]:
        for block in prose.blocks if self._sources else ():
            words = prose.words[block[0] : block[1]]
            if words not in self._faithful:
                edits = [edit for each in cited_sentences(prose, [block]) for edit in self._once(prose, each)]
                if not edits:
                    self._faithful.add(words)
                yield from edits

    def _once(self, prose: Prose, sentence: Sentence) -> list[Edit]:
        """Later rounds skip the sentences and the blocks that needed nothing."""
        edits = [] if sentence.text in self._faithful else list(self._in_sentence(prose, sentence))
        if not edits:
            self._faithful.add(sentence.text)
        return edits

    @cached_property
    def _hearsay_is_possible(self) -> bool:
        return any(
            hearsay.is_authority(f"{source.publisher} {source.url}") or hearsay.hosts_others(source)
            for source in self._sources.values()
        )

    def doubts(self, sentence: Sentence) -> list[str]:
        """The names that a checked sentence credits, and that the cited source does not account for."""
        if not self._hearsay_is_possible:
            return []
        outline, mentions = self._outline(sentence)
        return [sentence.text[each.start : each.end] for each, _ in self._swaps(sentence, outline, mentions)]

    def _outline(self, sentence: Sentence) -> tuple[str, list[Mention]]:
        outline = self._without_titles(sentence)
        mentions = list(self._publishers.mentions(outline))
        return cover(outline, [mention[:2] for mention in mentions], PUBLISHER), mentions

    def _in_sentence(self, prose: Prose, sentence: Sentence) -> Iterator[Edit]:
        outline, mentions = self._outline(sentence)
        yield from self._restore_publishers(prose, sentence, outline, mentions)
        if _YEAR.search(outline) and _may_date_a_source(outline):
            yield from self._restore_dates(prose, sentence, outline, mentions)

    def _without_titles(self, sentence: Sentence) -> str:
        outline = cover(sentence.text, [group[:2] for group in sentence.groups], CITATION)
        for reference in dict.fromkeys(name for group in sentence.groups for name in group.references):
            source = self._sources.get(reference)
            if source and " " in source.title.strip() and source.title != source.publisher:
                outline = outline.replace(source.title, TITLE * len(source.title))
        return outline.replace("*", " ").replace("_", " ")

    def _restore_publishers(
        self, prose: Prose, sentence: Sentence, outline: str, mentions: list[Mention]
    ) -> Iterator[Edit]:
        for mention, source in self._swaps(sentence, outline, mentions):
            name = " ".join(_MARKUP.sub(" ", source.publisher).split())
            written = sentence.text[mention.start : mention.end]
            before = outline[max(0, mention.start - 30) : mention.start]
            if name and not hearsay.may_be_reported(written, before, source):
                language = guess_language(_excerpt(sentence, mention.start), self._language)
                yield from _renaming(prose, sentence, mention, name, language)

    def _swaps(
        self, sentence: Sentence, outline: str, mentions: list[Mention]
    ) -> Iterator[tuple[Mention, Source]]:
        for index, mention in enumerate(mentions):
            nearby = mentions[max(0, index - _NEARBY) : index + _NEARBY]
            source = self._rightful_source(sentence, mention, nearby)
            if source and source.publisher and credits_publisher(outline, mention.start, mention.end):
                yield mention, source

    def _rightful_source(self, sentence: Sentence, mention: Mention, nearby: list[Mention]) -> Source | None:
        """The cited source, when nothing in the sentence or in that source accounts for the name."""
        groups = _governed(sentence, mention.start)
        index = bisect_left(sentence.groups, (groups[0].start,))
        floor = sentence.groups[index - 1].end if index else 0
        ceiling = next((other.start for other in nearby if other.start > groups[0].end), len(sentence.text))
        cited = [
            name for group in groups if group.start < max(ceiling, mention.end) for name in group.references
        ]
        limit = max(groups[0].end, mention.end)
        named = {name for other in nearby if floor <= other.start <= limit for name in other.references}
        if any(name not in self._sources or name in named | mention.references for name in cited):
            return None
        if any(mention.references & self._named_by(name) for name in cited):
            return None
        if any(self._alludes(name, sentence.text[mention.start : mention.end]) for name in cited):
            return None
        return self._sources[cited[0]]

    def _restore_dates(
        self, prose: Prose, sentence: Sentence, outline: str, mentions: list[Mention]
    ) -> Iterator[Edit]:
        for written in find_dates(outline):
            start, end = written.match.span()
            cited = _dated_references(sentence, start, mentions)
            actual = self._contradicting_date(written, cited)
            verdict = dates_source(outline, start, end) if actual else "no"
            if verdict != "no" and hearsay.may_date_another_work(
                outline, start, end, self._sources[cited[0]]
            ):
                continue
            # A source names many years, so finding one there proves little.
            overruled = verdict == "certainly" and not written.readings[0].month
            if actual and verdict != "no" and (overruled or not self._is_quoted(written, cited)):
                restored = written.rewritten(
                    actual, guess_language(_excerpt(sentence, start), self._language)
                )
                violation = Violation(kind="wrong_date", found=written.match[0], replacement=restored)
                yield prose.edit(sentence.start + start, sentence.start + end, restored, violation)

    def _contradicting_date(self, written: WrittenDate, cited: list[str]) -> date | None:
        """The first source's date, when all are dated and none is close to what was written."""
        dates = [self._sources[name].published if name in self._sources else None for name in cited]
        if not dates or not written.readings[0].year:
            return None
        for published in dates:
            if published is None or published.year not in YEARS:
                return None
            if any(reading.days_from(published) <= DATE_TOLERANCE_DAYS for reading in written.readings):
                return None
        return dates[0]

    def _is_quoted(self, written: WrittenDate, cited: list[str]) -> bool:
        return any(day in self._dated_by(name, day.year) for name in cited for day in written.readings)

    def _find_names(self, reference: str) -> set[str]:
        source = self._sources[reference]
        mentions = self._publishers.mentions(f"{source.title}\n{source.text}")
        return {name for mention in mentions for name in mention.references}

    def _find_allusion(self, reference: str, name: str) -> bool:
        source = self._sources[reference]
        return hearsay.alludes_to(name, f"{source.title}\n{source.text}")

    def _find_dates(self, reference: str, year: int) -> set[Day]:
        """Only the words around each mention of the year are read."""
        source = self._sources[reference]
        pieces = f"{source.title}\n{source.text}".split(str(year))
        around = (f"{before[-24:]}{year}{after[:8]}" for before, after in pairwise(pieces))
        return days_in(" | ".join(around))


def _may_date_a_source(outline: str) -> bool:
    """A quick test, which spares most sentences the search for dates."""
    return outline.lstrip().startswith(CITATION) or bool(_DATING.search(outline.lower()))


def _governed(sentence: Sentence, offset: int) -> list[Group]:
    """The groups that a name or date may speak of, likeliest first: those after it, else the one before."""
    index = bisect_left(sentence.groups, (offset,))
    before, after = sentence.groups[max(0, index - 1) : index], sentence.groups[index : index + _NEARBY]
    close = before and offset - before[0].end < 40
    if not after or (close and _POSTPOSED.fullmatch(sentence.text, before[0].end, offset)):
        return before + after[:1]
    return after


def _dated_references(sentence: Sentence, offset: int, mentions: list[Mention]) -> list[str]:
    """The sources of the publisher that was just named, else those of the groups on either side."""
    index = bisect_left(sentence.groups, (offset,))
    before = [group for group in sentence.groups[max(0, index - 1) : index] if offset - group.end < 30]
    after = sentence.groups[index : index + 1] or sentence.groups[-1:]
    cited = [name for group in before + after for name in group.references]
    last = bisect_left(mentions, (offset,))
    named = mentions[last - 1].references if last and offset - mentions[last - 1].end < 40 else frozenset()
    return [name for name in cited if name in named] if named else cited


def _excerpt(sentence: Sentence, offset: int) -> str:
    return sentence.text[max(0, offset - 100) : offset + 100]


def _renaming(
    prose: Prose, sentence: Sentence, mention: Mention, name: str, language: Language
) -> Iterator[Edit]:
    """The article and the name are two edits, since emphasis may open between them."""
    window = sentence.text, max(0, mention.start - 12), mention.start
    old = _ARTICLE.search(*window)
    found = sentence.text[mention.start : mention.end]
    if old and (old[0] or not _NO_ARTICLE.search(*window)):
        article = article_for(name, language)
        if old["of"]:
            article = "du " if article == "le " else f"de {article}"
        if old[0][:1].isupper() or old.start() == 0:
            article = article.capitalize()
        if old.end() == mention.start:
            name = article + name
            mention = mention._replace(start=old.start())
        else:
            yield prose.edit(sentence.start + old.start(), sentence.start + old.end(), article)
    violation = Violation(kind="wrong_publisher", found=found, replacement=name)
    yield prose.edit(sentence.start + mention.start, sentence.start + mention.end, name, violation)
