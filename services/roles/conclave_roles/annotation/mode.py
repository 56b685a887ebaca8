"""The annotation mode: agents read side by side, code groups their marks, the supervisor rules."""

from collections.abc import Sequence
from functools import partial

from conclave_roles.annotation import notices
from conclave_roles.annotation.agents import Contribution, Reader
from conclave_roles.annotation.loading import load_document
from conclave_roles.annotation.markup import annotations_of, numbered_groups, with_earlier_ids
from conclave_roles.annotation.supervision import ask_supervisor, supervise
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.annotations import Markup
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together
from conclave_shared.values.diagnostics import Diagnostic


async def annotate(run: RunContext) -> Deliberation:
    pipeline, (attached,) = run.input.pipeline, run.input.documents
    assert pipeline, "admission gives an annotation run its pipeline"
    document = await load_document(run.work, attached)
    readers = [Reader(run, document, agent, position) for position, agent in enumerate(pipeline.agents, 1)]
    contributions = await _read_together(readers)
    groups = numbered_groups(mark for contribution in contributions for mark in contribution.marks)
    ask = partial(ask_supervisor, run, pipeline, document)
    supervision = await supervise(document, groups, pipeline.supervisor, ask)
    for notes in (*(contribution.notes for contribution in contributions), supervision.notes):
        for note in notes:
            run.work.note(note)
    annotations = await run.work.compute(annotations_of, attached.id, document, groups, supervision.settled)
    if run.work.claim.earlier_output and (before := Deliberation(**run.work.claim.earlier_output).markup):
        annotations = with_earlier_ids(annotations, [*before.annotations, *before.discarded])
    markup = Markup(
        document_id=attached.id,
        agents=tuple(contribution.report for contribution in contributions),
        annotations=tuple(item for item in annotations if item.outcome != "discarded"),
        discarded=tuple(item for item in annotations if item.outcome == "discarded"),
        dropped_quotes=sum(contribution.report.dropped_quotes for contribution in contributions),
        conflicts=supervision.conflicts,
        arbitrations=supervision.arbitrations,
    )
    return Deliberation(text=_summary(markup).text(run.case_file.language), markup=markup)


async def _read_together(readers: Sequence[Reader]) -> list[Contribution]:
    """The run fails only if no agent read anything; resuming it then asks them all again."""
    results = await together(reader.read() for reader in readers)
    contributions = [result for result in results if isinstance(result, Contribution)]
    if all(contribution.failed for contribution in contributions):
        failures = [failure for contribution in contributions for failure in contribution.failures]
        steps = [step for failure in failures for step in failure.steps]
        raise StepFailed(notices.ALL_AGENTS_FAILED(cause=failures[0].cause), steps)
    return contributions


def _summary(markup: Markup) -> Diagnostic:
    return notices.SUMMARY(
        kept=len(markup.annotations),
        discarded=len(markup.discarded),
        arbitrations=markup.arbitrations,
        conflicts=markup.conflicts,
    )
