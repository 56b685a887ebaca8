"""One agent reads the whole document, a few windows at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from conclave_roles.annotation import notices
from conclave_roles.annotation.anchoring import Anchored, Mark, anchor
from conclave_roles.annotation.casting import cast_as_chosen
from conclave_roles.annotation.replies import AnnotatorReply
from conclave_roles.annotation.seams import join_windows
from conclave_roles.annotation.windows import (
    MIN_WINDOW_CHARACTERS,
    WINDOW_CHARACTERS,
    Document,
    Span,
    halves,
    page_ranges,
    window_size,
    windows,
)
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.notices import REPLY_CUT
from conclave_shared.runs.annotations import Agent, AgentReport
from conclave_shared.stages.asking import Brief, ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together
from conclave_shared.values.diagnostics import Diagnostic

WINDOWS_AT_ONCE = 6


@dataclass(frozen=True)
class Contribution:
    report: AgentReport
    marks: list[Mark]
    failures: list[StepFailed]
    notes: list[Diagnostic]

    @property
    def failed(self) -> bool:
        return self.report.failed_windows == self.report.windows


class Reader:
    def __init__(self, run: RunContext, document: Document, agent: Agent, position: int) -> None:
        self.run, self.document, self.agent, self.position = run, document, agent, position
        prompt_tokens = self._brief("").tokens
        wanted = prompt_tokens + min(len(document.text), WINDOW_CHARACTERS)
        self.cast = cast_as_chosen(run.setup, "annotator", agent.model, tokens=wanted)
        self.windows = windows(document.text, window_size(self.cast.model.context_tokens, prompt_tokens))

    async def read(self) -> Contribution:
        """Gives up once a whole batch fails, rather than pay for every window to fail in turn."""
        results: list[list[Anchored] | StepFailed] = []
        for first in range(0, len(self.windows), WINDOWS_AT_ONCE):
            batch = await together(map(self._read_window, self.windows[first : first + WINDOWS_AT_ONCE]))
            results += batch
            if all(isinstance(result, StepFailed) for result in batch):
                break
        return await self.run.work.compute(self._contribution, results)

    async def _read_window(self, window: Span) -> list[Anchored]:
        try:
            return [await self._ask(window)]
        except StepFailed as failure:
            if failure.cause.code != REPLY_CUT.code or window.length < 2 * MIN_WINDOW_CHARACTERS:
                raise
            self.run.work.journal.missing.difference_update(failure.steps)
        # There was more to mark than one reply can hold.
        return [await self._ask(half) for half in halves(window)]

    async def _ask(self, window: Span) -> Anchored:
        excerpt = "\n\n".join(f"[page {page}]\n{text}" for page, text in self.document.pages_in(window))
        key = f"annotation/agent-{self.position}/{window.start}-{window.end}"
        reply = await ask_structured(self.run.work, key, self.cast, self._brief(excerpt), AnnotatorReply)
        return await self.run.work.compute(
            anchor, self.document, window, self.agent.name, reply.value.annotations
        )

    def _brief(self, excerpt: str) -> Brief:
        user = sections(material("question", self.run.request.question), material("document", excerpt))
        values = {"name": self.agent.name, "instructions": self.agent.instructions}
        return self.run.brief("annotator", user, values=values)

    def _contribution(self, results: Sequence[list[Anchored] | StepFailed]) -> Contribution:
        read = {self.windows[rank]: result for rank, result in enumerate(results) if isinstance(result, list)}
        failures = [result for result in results if isinstance(result, StepFailed)]
        missed = [window for window in self.windows if window not in read]
        marks, missing = join_windows(self.document.text, [part for parts in read.values() for part in parts])
        name = self.agent.name
        notes = [notices.QUOTES_DROPPED(agent=name, count=len(missing))] if missing else []
        if not read:
            notes.append(notices.AGENT_FAILED(agent=name, cause=failures[0].cause))
        elif missed:
            pages = page_ranges(page for window in missed for page, _ in self.document.pages_in(window))
            notes.append(notices.AGENT_MISSED_PAGES(agent=name, pages=pages, cause=failures[-1].cause))
        report = AgentReport(
            name=name,
            model=self.cast.model.id,
            findings=len(marks),
            dropped_quotes=len(missing),
            windows=len(self.windows),
            failed_windows=len(missed),
        )
        return Contribution(report, marks, failures, notes)
