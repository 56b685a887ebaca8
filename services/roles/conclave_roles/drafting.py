"""The builder's draft, rewritten once if too many of its citations are wrong."""

from dataclasses import dataclass

from conclave_roles.controls import writer_brief
from conclave_roles.materials import documents_of, evidence_of, memory_of, question_of
from conclave_roles.notices import DRAFT_REWRITTEN, REWRITE_UNAVAILABLE
from conclave_shared.citations import Checked, Violation, check_citations
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.asking import Text, ask_text, material, sections
from conclave_shared.stages.run_context import RunContext

MAX_BAD_CITATIONS = 0.30
REPLY_TOKENS = 2_000
"""The room left for the reply when a model is chosen by its window."""


@dataclass(frozen=True)
class Draft:
    text: str
    model: str
    violations: tuple[Violation, ...] = ()


async def quick(run: RunContext) -> Deliberation:
    draft = await write_draft(run)
    return Deliberation(text=draft.text, draft_violations=draft.violations)


async def write_draft(run: RunContext) -> Draft:
    first = await _write(run, "draft")
    if not (run.case_file.grounding_tried or run.case_file.reading):
        return Draft(first.text, first.model)
    checked = check_citations(first.text, run.case_file.citable)
    if checked.bad_share <= MAX_BAD_CITATIONS:
        return Draft(first.text, first.model)
    second = await _rewrite(run, first, checked)
    return Draft(second.text, second.model, checked.violations)


def faults_of(checked: Checked) -> str:
    lines = (f"- {violation.kind.replace('_', ' ')}: {violation.found}" for violation in checked.violations)
    return material("citation faults", "\n".join(dict.fromkeys(lines)))


async def _rewrite(run: RunContext, first: Text, checked: Checked) -> Text:
    percent = round(checked.bad_share * 100)
    try:
        second = await _write(
            run, "rewrite", sections(material("first draft", first.text), faults_of(checked))
        )
    except StepFailed as failure:
        run.work.note(REWRITE_UNAVAILABLE(percent=percent, cause=failure.cause))
        return first
    run.work.note(DRAFT_REWRITTEN(percent=percent))
    return second


async def _write(run: RunContext, key: str, to_redo: str = "") -> Text:
    user = sections(
        memory_of(run.input),
        evidence_of(run.case_file),
        documents_of(run.case_file),
        to_redo,
        question_of(run.case_file),
    )
    brief = writer_brief(run, "builder", user, last=("builder.citations",) if to_redo else ())
    builder = cast(run.setup, "builder", tokens=brief.tokens + REPLY_TOKENS)
    return await ask_text(run.work, key, builder, brief, stream=True)
