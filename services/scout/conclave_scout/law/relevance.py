"""Keeps a copy of four codes from answering a question that belongs to a fifth."""

from conclave_scout import notices, refusals
from conclave_scout.assessing import assess
from conclave_scout.findings import Findings
from conclave_scout.law.notices import OFF_TOPIC
from conclave_scout.results import Result
from conclave_scout.screening import Policy
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.run_context import RunContext

MIN_RELEVANCE = 2


async def only_relevant(run: RunContext, found: Findings) -> Findings:
    """Of the gate's three marks only relevance counts, since any article has full marks for the others.

    A demonstration-size model cannot judge, and its runs say so already.
    """
    if not found.kept or all(model.demo for model in run.setup.models):
        return found
    results = [Result.model_validate(source, from_attributes=True) for source in found.kept]
    try:
        marks = await assess(run, "gate/local-copy", results, Policy.of(run))
    except StepFailed as failure:
        return Findings(diagnostics=[notices.GATE_FAILED(cause=failure.cause)], incomplete=True)
    sifted = Findings()
    for source, result, mark in zip(found.kept, results, marks, strict=True):
        if mark is None:
            sifted.refuse(result, refusals.UNSCORED())
        elif mark.relevance < MIN_RELEVANCE:
            sifted.refuse(result, OFF_TOPIC(score=mark.relevance, needed=MIN_RELEVANCE), mark.scores)
        else:
            sifted.kept.append(source.model_copy(update={"scores": mark.scores}))
    titles = " ".join(source.title for source in sifted.kept)
    sifted.diagnostics = [note for note in found.diagnostics if note.params.get("code", "") in titles]
    return sifted
