"""A run's analyst stage: choose the pages, have a note written on them, check it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from conclave_analyst.libraries import notices as library_notices
from conclave_analyst.reading import briefing, notices
from conclave_analyst.reading.casting import capacity, cast_analyst, window
from conclave_analyst.reading.corpus import Corpus, describe, place_of
from conclave_analyst.reading.desk import Desk
from conclave_analyst.reading.draft_libraries import with_library_pages
from conclave_analyst.reading.excerpts import MAX_HANDOVER_TOKENS, excerpts
from conclave_analyst.reading.findings import AnalystNote, Shown
from conclave_analyst.reading.for_draft import pages_for_draft
from conclave_analyst.reading.gathering import gather
from conclave_analyst.reading.loop import Loop
from conclave_analyst.reading.note import MAX_REMARKS, Part, assemble, injections
from conclave_analyst.reading.segments import Segment, most_relevant, segments, size
from conclave_analyst.reading.stacks import Stacks
from conclave_analyst.searching import Searcher
from conclave_shared.compute.pools import in_thread
from conclave_shared.configuration.casting import Cast, cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.modes import MODES
from conclave_shared.runs.reading import Reading
from conclave_shared.runs.thread import REFERENCE, Thread
from conclave_shared.stages.asking import Brief, ask_structured, sections
from conclave_shared.stages.asking.pages import pages_of
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work, together
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import PageText

EMBEDDING_PATIENCE_SECONDS = 60
SEGMENTS_AT_ONCE = 6
SMALLEST_SEGMENT_TOKENS = 500
PAGES_WHEN_NONE_CHOSEN = 12
LIBRARY_PAGES_TOKENS = 20_000
"""What a reading in libraries is expected to open, for the choice of its model."""
NOTHING_FOUND = "No page of the libraries matched the question. Say so: there is no document to cite."


async def analyse(work: Work) -> Reading:
    run = RunContext(work)
    corpus = await gather(work, run.input.documents)
    stacks, analysis = Stacks(run) if run.input.libraries else None, Analysis(work, run, corpus)
    if (draft := run.input.draft) is None:
        return await (analysis.read_libraries(stacks) if stacks else analysis.read())
    if stacks:
        corpus = await with_library_pages(run, stacks, corpus, draft)
    reading, said = await work.compute(pages_for_draft, corpus, draft)
    for diagnostic in said:
        work.note(diagnostic)
    return await stacks.report(reading, corpus) if stacks else reading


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
        if size(pages) <= self._room(analyst) or not analyst.model.tools:
            return await self._note_on(analyst, pages)
        desk = self._desk(self.corpus)
        return await self._note_on(analyst, await self._choose_pages(analyst, desk), desk)

    async def read_libraries(self, stacks: Stacks) -> Reading:
        """Attached documents that are short, or that the analyst cannot search, are read whole besides."""
        attached = list(self.corpus.pages())
        desk = self._desk(await stacks.add_recalled(self.corpus))
        first_hits = await stacks.search("libraries", self._subject)
        recalled, analyst = bool(desk.given), None
        try:
            tokens = self._brief([]).tokens + size(attached) + LIBRARY_PAGES_TOKENS
            analyst = cast_analyst(self.work.setup, tokens, to_search=True)
        except StepFailed as failure:
            self.work.note(failure.cause)
        searches = analyst is not None and analyst.model.tools
        if not (analyst and searches) or size(attached) <= self._room(analyst) // 2:
            desk.given.update(map(place_of, attached))
        if analyst and searches:
            found = briefing.libraries(stacks.names, stacks.searched, stacks.listing(first_hits))
            request = sections(found, replace(self, corpus=desk.corpus)._request)
            if cause := await self._loop(analyst, desk, request, stacks):
                self.work.note(library_notices.CUT_SHORT(read=len(desk.opened), cause=cause))
            desk.established = list(map(stacks.relabel, desk.established))
        if first_hits and not desk.opened and not (recalled and desk.finished):
            best = ((hit.document_id, hit.page) for hit in first_hits[: desk.page_budget])
            desk.corpus = await stacks.add_best(desk.corpus, best)
            self.work.note(library_notices.BEST_PAGES())
        fetched = (place_of(page) for page in desk.corpus.pages() if page.document in desk.corpus.in_part)
        pages = desk.corpus.in_order((*desk.given, *desk.opened, *fetched))
        pages = pages or (desk.corpus.likeliest(self._subject, PAGES_WHEN_NONE_CHOSEN) if attached else [])
        analysis = replace(self, corpus=desk.corpus)
        if not pages:
            self.work.note(library_notices.NOTHING_FOUND())
            return await stacks.report(Reading(note=NOTHING_FOUND), desk.corpus)
        reading = await (analysis._note_on(analyst, pages, desk) if analyst else analysis._without_note())
        return await stacks.report(reading, desk.corpus)

    async def _note_on(self, analyst: Cast, pages: Sequence[PageText], desk: Desk | None = None) -> Reading:
        # The last pages read may have filled a gap that an unfinished notebook still lists.
        missing = desk.missing if desk and desk.finished else []
        cut = await in_thread(self._segments, analyst, pages)
        parts = await self._write(analyst, cut)
        shown = [page for segment in cut for page in segment]
        reading, said = await in_thread(assemble, self.corpus, parts, missing, self._handover_tokens)
        for diagnostic in (*said, *await in_thread(injections, self.corpus, shown, parts)):
            self.work.note(diagnostic)
        if reading is None:
            return await self._without_note()
        if desk and self.run.rules.remembers_thread:
            reading = reading.model_copy(update={"notebook": tuple(desk.established)})
        return self._with_documents(reading)

    def _with_documents(self, reading: Reading) -> Reading:
        if not (pages := self._pages_for_builder):
            return reading
        for diagnostic in injections(self.corpus, pages, ()):
            self.work.note(diagnostic)
        return reading.model_copy(update={"pages": pages, "given_whole": True})

    def _desk(self, corpus: Corpus) -> Desk:
        """It starts from the conversation's notebook, and from the pages that earlier answers cited."""
        thread = self.run.input.thread or Thread()
        earlier = (page for page in thread.pages if page.document in corpus.documents)
        about_these = (
            entry
            for entry in thread.notebook
            if all(label in corpus.documents for _, label, _ in REFERENCE.findall(entry))
        )
        return Desk(
            corpus,
            self.work.setup.page_budget,
            given=set(map(place_of, earlier)),
            established=list(about_these),
        )

    async def _loop(
        self, analyst: Cast, desk: Desk, request: str, stacks: Stacks | None = None
    ) -> Diagnostic | None:
        documents = {id_: self.corpus.documents[label] for id_, label in self.corpus.labels.items()}
        searcher = Searcher(self.work, documents, patience_seconds=EMBEDDING_PATIENCE_SECONDS)
        return await Loop(self.run, analyst, desk, searcher, stacks).choose_pages(request)

    async def _choose_pages(self, analyst: Cast, desk: Desk) -> list[PageText]:
        corpus, cause = self.corpus, await self._loop(analyst, desk, self._request)
        counts = {"read": len(desk.opened | desk.given), "total": corpus.page_count}
        self.work.note(
            notices.PAGES_READ_CUT_SHORT(**counts, cause=cause) if cause else notices.PAGES_READ(**counts)
        )
        for gap in desk.missing[:MAX_REMARKS]:
            self.work.note(notices.MISSING(what=gap))
        if desk.opened or (desk.given and desk.finished):
            return corpus.in_order(desk.opened | desk.given)
        pages = corpus.likeliest(self._subject, min(PAGES_WHEN_NONE_CHOSEN, desk.page_budget))
        self.work.note(notices.NO_PAGE_CHOSEN(count=len(pages)))
        return pages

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
        budget = max(self._handover_tokens, size(self._pages_for_builder))
        handed = await in_thread(excerpts, self.corpus, self._subject, budget)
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
            briefing.request(self.run.request, self._previous_question, self.run.input.thread),
        )

    @cached_property
    def _subject(self) -> str:
        return f"{self.run.request.question} {self._previous_question}"

    @cached_property
    def _handover_tokens(self) -> int:
        """Never more than half the window of the model that will write."""
        builder = cast(self.work.setup, "builder", tokens=2 * MAX_HANDOVER_TOKENS)
        return min(MAX_HANDOVER_TOKENS, window(builder.model) // 2)

    @cached_property
    def _pages_for_builder(self) -> tuple[PageText, ...]:
        """All of them, where the rules ask and they fit in half its window; else none."""
        has_builder = "builder" in MODES[self.run.routing.mode].milestones
        if not (self.run.rules.builder_reads_documents and has_builder):
            return ()
        pages = tuple(self.corpus.pages())
        return pages if size(pages) <= window(cast(self.work.setup, "builder").model) // 2 else ()
