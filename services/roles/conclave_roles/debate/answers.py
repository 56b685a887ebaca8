"""Round one: each member answers alone."""

from conclave_roles.controls import writer_brief
from conclave_roles.drafting import MAX_BAD_CITATIONS, Draft, faults_of
from conclave_roles.materials import evidence_of, memory_of, question_of
from conclave_roles.notices import DRAFT_REWRITTEN, REWRITE_UNAVAILABLE
from conclave_shared.citations import check_citations
from conclave_shared.configuration.casting import Cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.stages.asking import Brief, ask_text, material, sections
from conclave_shared.stages.run_context import RunContext


def debater_brief(run: RunContext, to_redo: str = "") -> Brief:
    case = run.case_file
    user = sections(memory_of(run.input), evidence_of(case), to_redo, question_of(case))
    return writer_brief(run, "debater", user, last=("builder.citations",) if to_redo else ())


async def answer(run: RunContext, seat: int, member: ModelSpec) -> Draft:
    """A member has no fallback: another model in its seat could be a rival or the arbiter."""
    case = run.case_file
    debater = Cast("debater", member, temperature=run.setup.assignment("debater").temperature)
    first = await ask_text(run.work, f"answer/member-{seat}", debater, debater_brief(run))
    checked = check_citations(first.text, case.citable) if case.grounding_tried or case.reading else None
    if checked is None or checked.bad_share <= MAX_BAD_CITATIONS:
        return Draft(first.text, first.model)
    brief = debater_brief(run, sections(material("first draft", first.text), faults_of(checked)))
    percent = round(checked.bad_share * 100)
    try:
        second = await ask_text(run.work, f"rewrite/member-{seat}", debater, brief)
    except StepFailed as failure:
        run.work.note(REWRITE_UNAVAILABLE(percent=percent, cause=failure.cause))
        return Draft(first.text, first.model, checked.violations)
    run.work.note(DRAFT_REWRITTEN(percent=percent))
    return Draft(second.text, second.model, checked.violations)
