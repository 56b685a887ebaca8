"""A run's analyst stage: choose the pages, have a note written on them, check it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from conclave_analyst.reading import briefing, notices
from conclave_analyst.reading.casting import capacity, cast_analyst, window
from conclave_analyst.reading.corpus import Corpus, describe
from conclave_analyst.reading.desk import Desk
from conclave_analyst.reading.excerpts import MAX_HANDOVER_TOKENS, excerpts
from conclave_analyst.reading.findings import AnalystNote, Shown
from conclave_analyst.reading.for_draft import pages_for_draft
from conclave_analyst.reading.gathering import gather
from conclave_analyst.reading.loop import Loop
from conclave_analyst.reading.note import MAX_REMARKS, Part, assemble, injections
from conclave_analyst.reading.segments import Segment, most_relevant, segments, size
from conclave_analyst.searching import Searcher
from conclave_shared.configuration.casting import Cast, cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.reading import Reading
from conclave_shared.stages.asking import Brief, ask_structured, sections
from conclave_shared.stages.asking.pages import pages_of
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work, together
from conclave_shared.values.material import PageText

EMBEDDING_PATIENCE_SECONDS = 60
SEGMENTS_AT_ONCE = 6
SMALLEST_SEGMENT_TOKENS = 500
PAGES_WHEN_NONE_CHOSEN = 12


async def analyse(work: Work) -> Reading:
    run = RunContext(work)
    corpus = await gather(work, run.input.documents)
    if run.input.draft is None:
        return await Analysis(work, run, corpus).read()
    reading, said = await work.compute(pages_for_draft, corpus, run.input.draft)
    for diagnostic in said:
        work.note(diagnostic)
    return reading


@dataclass(frozen=True)
class Analysis:
    work: Work
    run: RunContext
    corpus: Corpus

    async def read(self) -> Reading:
        pages = list(self.corpus.pages())
        try:
            analyst = cast_analyst(self.work.setup, self._brief([]).tokens + size(pages))
        except StepFailed as failure:
            self.work.note(failure.cause)
            return await self._without_note()
        missing: list[str] = []
        if size(pages) > self._room(analyst) and analyst.model.tools:
            pages, missing = await self._choose_pages(analyst)
        cut = await asyncio.to_thread(self._segments, analyst, pages)
        parts = await self._write(analyst, cut)
        shown = [page for segment in cut for page in segment]
        reading, said = await asyncio.to_thread(assemble, self.corpus, parts, missing, self._handover_tokens)
        for diagnostic in (*said, *await asyncio.to_thread(injections, self.corpus, shown, parts)):
            self.work.note(diagnostic)
        return reading or await self._without_note()

    async def _choose_pages(self, analyst: Cast) -> tuple[list[PageText], list[str]]:
        corpus, desk = self.corpus, Desk(self.corpus, self.work.setup.page_budget)
        documents = {document_id: corpus.documents[label] for document_id, label in corpus.labels.items()}
        searcher = Searcher(self.work, documents, patience_seconds=EMBEDDING_PATIENCE_SECONDS)
        cause = await Loop(self.run, analyst, desk, searcher).choose_pages(self._request)
        counts = {"read": len(desk.opened), "total": corpus.page_count}
        self.work.note(
            notices.PAGES_READ_CUT_SHORT(**counts, cause=cause) if cause else notices.PAGES_READ(**counts)
        )
        for gap in desk.missing[:MAX_REMARKS]:
            self.work.note(notices.MISSING(what=gap))
        # The last pages read may have filled a gap that an unfinished notebook still lists.
        missing = desk.missing if desk.finished else []
        if desk.opened:
            return corpus.in_order(desk.opened), missing
        pages = corpus.likeliest(self._subject, min(PAGES_WHEN_NONE_CHOSEN, desk.page_budget))
        self.work.note(notices.NO_PAGE_CHOSEN(count=len(pages)))
        return pages, missing

    def _segments(self, analyst: Cast, pages: Sequence[PageText]) -> list[Segment]:
        cut = segments(pages, self._room(analyst))
        if len(cut) == 1:
            return cut
        if not analyst.model.tools:
            self.work.note(notices.SEGMENTED(model=analyst.model.id, count=len(cut)))
        kept = most_relevant(cut, self.corpus.relevance(self._subject))
        if len(kept) < len(cut):
            self.work.note(notices.SEGMENTS_SKIPPED(read=len(kept), total=len(cut)))
        return kept

    async def _write(self, analyst: Cast, cut: Sequence[Segment]) -> list[Part]:
        turnstile = asyncio.Semaphore(SEGMENTS_AT_ONCE)

        async def write(number: int, segment: Segment) -> Part:
            key = "note" if len(cut) == 1 else f"note/segment-{number}"
            async with turnstile:
                reply = await ask_structured(self.work, key, analyst, self._brief(segment), AnalystNote)
            return Part(reply.value, Shown(self.corpus, segment))

        results = await together(write(number, segment) for number, segment in enumerate(cut, 1))
        failed = [
            (segment, result)
            for segment, result in zip(cut, results, strict=True)
            if isinstance(result, StepFailed)
        ]
        if failed:
            lost = [page for segment, _ in failed for page in segment]
            self.work.note(notices.SEGMENT_FAILED(pages=describe(lost), cause=failed[0][1].cause))
        return [result for result in results if isinstance(result, Part)]

    async def _without_note(self) -> Reading:
        handed = await asyncio.to_thread(excerpts, self.corpus, self._subject, self._handover_tokens)
        for diagnostic in (
            notices.NO_USABLE_NOTE(),
            *handed.diagnostics,
            *injections(self.corpus, handed.pages, ()),
        ):
            self.work.note(diagnostic)
        return Reading(note=handed.text, raw_corpus=True, pages=tuple(handed.pages))

    def _brief(self, pages: Sequence[PageText]) -> Brief:
        return self.run.brief("analyst", sections(pages_of(pages), self._request))

    def _room(self, analyst: Cast) -> int:
        return max(SMALLEST_SEGMENT_TOKENS, capacity(analyst.model) - self._brief([]).tokens)

    @cached_property
    def _previous_question(self) -> str:
        return self.run.input.memory.question if self.run.input.memory else ""

    @cached_property
    def _request(self) -> str:
        return sections(
            briefing.inventory(self.corpus),
            briefing.request(self.run.request, self._previous_question),
        )

    @cached_property
    def _subject(self) -> str:
        return f"{self.run.request.question} {self._previous_question}"

    @cached_property
    def _handover_tokens(self) -> int:
        """Never more than half the window of the model that will write."""
        builder = cast(self.work.setup, "builder", tokens=2 * MAX_HANDOVER_TOKENS)
        return min(MAX_HANDOVER_TOKENS, window(builder.model) // 2)
