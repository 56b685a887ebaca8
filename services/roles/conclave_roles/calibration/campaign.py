"""A campaign: every case of its plan, reviewed three times as a run's draft would be."""

from uuid import UUID

from conclave_roles.calibration.grading import grade
from conclave_roles.calibration.notices import CASES_UNDECIDED, FAILURES_IN_A_ROW, TRIALS_FAILED
from conclave_roles.verified.review import ask_reviewer, review_brief
from conclave_shared.calibration.cases import Case
from conclave_shared.calibration.trials import TRIALS_PER_CASE, CampaignPlan, Trial, case_outcome
from conclave_shared.configuration.casting import Cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.grounding import Grounding, KeptSource
from conclave_shared.runs.routing import Routing
from conclave_shared.stages.work import Work, together
from conclave_shared.store.database import despite_outage, jsonb
from conclave_shared.values.diagnostics import Diagnostic

MAX_FAILURES_IN_A_ROW = 3

_CASES = "SELECT id, body FROM calibration_cases WHERE id = ANY(%(ids)s)"
# Needs no fence: whoever writes a trial got it from the journal, where the first outcome wins.
_RECORD = """
INSERT INTO trials (campaign_id, case_id, number, step, audit, grade, failure)
SELECT id, %(case)s, %(number)s, %(step)s, %(audit)s, %(grade)s, %(failure)s FROM campaigns WHERE id = %(job)s
ON CONFLICT DO NOTHING
"""


async def run_campaign(work: Work) -> None:
    """Fails, and so can be resumed, whenever technical failures leave a case undecided."""
    plan = CampaignPlan.model_validate(work.claim.input)
    rows = await work.runtime.database.rows(_CASES, {"ids": list(plan.case_ids)})
    bodies = {row["id"]: row["body"] for row in rows}
    reviewer = Cast("reviewer", plan.model, temperature=plan.temperature)  # no fallback may answer for it
    causes: list[Diagnostic] = []
    undecided = in_a_row = 0
    for case_id in plan.case_ids:
        trials = await _try_case(work, reviewer, case_id, Case.model_validate(bodies[case_id]))
        causes += [trial.failure for trial in trials if trial.failure]
        if case_outcome([trial.grade for trial in trials]) == "incomplete":
            undecided, in_a_row = undecided + 1, in_a_row + 1
        else:
            in_a_row = 0
        if in_a_row == MAX_FAILURES_IN_A_ROW:
            raise StepFailed(FAILURES_IN_A_ROW(count=in_a_row, cause=causes[-1]))
    if undecided:
        raise StepFailed(CASES_UNDECIDED(count=undecided, cause=causes[-1]))
    if causes:
        work.note(TRIALS_FAILED(count=len(causes), cause=causes[-1]))


async def _try_case(work: Work, reviewer: Cast, case_id: UUID, case: Case) -> list[Trial]:
    """A self-hosted server has few slots, which users' runs need too: it gets one call at a time."""
    trials = (_try(work, reviewer, case_id, case, number) for number in range(1, TRIALS_PER_CASE + 1))
    if reviewer.model.server != "openrouter":
        return [await trial for trial in trials]
    return [trial for trial in await together(trials) if isinstance(trial, Trial)]


async def _try(work: Work, reviewer: Cast, case_id: UUID, case: Case, number: int) -> Trial:
    step, file = f"review/{case_id}/{number}", _case_file(case)
    brief = review_brief(work, file, case.answer)
    try:
        audit = await ask_reviewer(work, step, reviewer, brief, file, case.answer)
        trial = Trial(number=number, audit=audit, grade=grade(case, audit))
    except StepFailed as failed:
        trial = Trial(number=number, failure=failed.cause)
    parts = {"audit": trial.audit, "grade": trial.grade, "failure": trial.failure}
    row = {name: part and jsonb(part) for name, part in parts.items()}
    key = {"job": work.claim.job_id, "case": case_id, "number": number, "step": step}
    await despite_outage(lambda: work.runtime.database.execute(_RECORD, key | row))
    return trial


def _case_file(case: Case) -> CaseFile:
    """What a verified run would hold, had the scout kept the case's sources."""
    sources = tuple(KeptSource(id=f"S{n}", **vars(source)) for n, source in enumerate(case.sources, 1))
    return CaseFile(
        question=case.question,
        language=case.language,
        routing=Routing(mode="verified", volatility="stable"),
        grounding=Grounding(status="partiel" if sources else "non_requis", sources=sources),
    )
