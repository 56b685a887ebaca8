"""What is known so far of the legal references of a run, so that each is looked up once."""

import asyncio

from conclave_roles.legal_references.notices import NO_ROOM, named, notes_beside, notes_on
from conclave_roles.legal_references.sources import is_among, with_texts
from conclave_shared.jobs.model import StepFailed
from conclave_shared.law import reasons
from conclave_shared.law.finding import Citation, find_citations
from conclave_shared.law.lookups import LOOK_UP, Finding, Findings, LookUp, Target
from conclave_shared.law.model import LegalReference
from conclave_shared.law.statuses import references_of, wanted_by
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.stages.asking import material, sections
from conclave_shared.stages.errands import send_errand
from conclave_shared.stages.run_context import RunContext

ROOM_CHARACTERS = 48_000
"""For official texts in all, since the reviser reads every source whole."""
DOUBTS = (
    "These legal references of the answer were looked up in official sources, and do not stand as cited. "
    "Replace each by the right one if the sources give it. Otherwise remove it, or say that it could not be "
    "confirmed. Never guess another number or date."
)


class Register:
    """Asks nothing unless the run's rules look references up. Each `key` names one text of the run.

    A caller whose roles read only passages of the sources, as the checker does, can give more room.
    """

    def __init__(self, run: RunContext, room_characters: int = ROOM_CHARACTERS) -> None:
        self._run = run
        self._room_characters = room_characters
        self._findings: dict[Target, Finding] = {}
        self._texts: list[Finding] = []
        self._left_out: set[Target] = set()
        self._cited: dict[str, tuple[Citation, ...]] = {}
        self._turn = asyncio.Lock()

    async def case_with_texts(self, key: str, text: str, case: CaseFile) -> CaseFile:
        """Looks up what is new in `text`. Two steps side by side may ask: they get the same labels."""
        await self._look_up(key, text, case)
        grounding = with_texts(case.grounding, self._texts)
        return case if grounding == case.grounding else case.with_grounding(grounding)

    async def add_sources(self, key: str, text: str) -> None:
        """The same, for the run's own case file. Call it between steps."""
        if (case := await self.case_with_texts(key, text, self._run.case_file)) is not self._run.case_file:
            self._run.extend_grounding(case.grounding)

    async def doubts(self, text: str) -> str:
        """For a reviser: the references that were found wanting. Empty if there is none."""
        if not self._findings:
            return ""
        lines = "\n".join(dict.fromkeys(filter(None, map(_doubt, await self.listed(text)))))
        return sections(DOUBTS, material("doubtful references", lines)) if lines else ""

    async def closed(self, key: str, text: str) -> tuple[LegalReference, ...]:
        """The references of the text that is delivered, with what the run must say of them."""
        await self._look_up(key, text, self._run.case_file)
        references = await self.listed(text)
        for note in notes_on(references):
            self._run.work.note(note)
        pairs = zip(references, await self._citations(text), strict=True)
        if uncompared := [reference for reference, citation in pairs if citation.target in self._left_out]:
            self._run.work.note(NO_ROOM(references=named(uncompared)))
        return references

    async def report_beside(self, key: str, text: str) -> None:
        """For what is shown beside the answer, whose references are in no list."""
        await self._look_up(key, text, self._run.case_file)
        for note in notes_beside(await self.listed(text)):
            self._run.work.note(note)

    async def listed(self, text: str) -> tuple[LegalReference, ...]:
        """Asks nothing: what was never looked up is `not_checked`."""
        otherwise = Finding(reason=reasons.NOT_LOOKED_UP())
        return references_of(text, await self._citations(text), self._findings, otherwise)

    async def _citations(self, text: str) -> tuple[Citation, ...]:
        if text not in self._cited:
            self._cited[text] = await self._run.work.compute(find_citations, text, self._run.request.question)
        return self._cited[text]

    async def _look_up(self, key: str, text: str, case: CaseFile) -> None:
        if not self._run.rules.looks_up_references:
            return
        async with self._turn:
            new = [
                each
                for each in wanted_by(text, await self._citations(text))
                if each.target not in self._findings
            ]
            if not new:
                return
            asked = LookUp(wanted=tuple(new), may_leave=self._run.request.grounding != "never")
            for wanted, finding in zip(new, await self._answers(key, asked), strict=False):
                self._findings[wanted.target] = finding
                if finding.text and not is_among(finding, case.grounding.sources):
                    self._keep(wanted.target, finding)

    async def _answers(self, key: str, asked: LookUp) -> tuple[Finding, ...]:
        try:
            answer = await send_errand(self._run.work, f"references/{key}", "scout", LOOK_UP, asked, Findings)
        except StepFailed as failure:
            return (Finding(reason=reasons.UNANSWERED(cause=failure.cause)),) * len(asked.wanted)
        return answer.findings

    def _keep(self, target: Target, finding: Finding) -> None:
        if all(model.demo for model in self._run.setup.models):
            return
        if sum(len(each.text) for each in (*self._texts, finding)) <= self._room_characters:
            self._texts.append(finding)
        else:
            self._left_out.add(target)


def _doubt(reference: LegalReference) -> str:
    if reference.status == "repealed":
        return f"- {named([reference])}: It is no longer in force."
    reason = reference.reason
    if reason and (reference.status == "not_found" or reason.code == reasons.ANOTHER_TEXT.code):
        return f"- {named([reference])}: {reason.message}"
    return ""
