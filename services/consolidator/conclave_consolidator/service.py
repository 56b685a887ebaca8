"""Wires the last stage of a run."""

from conclave_consolidator.conclude import conclude
from conclave_shared.runs.conclusion import Conclusion
from conclave_shared.runs.routing import RUN
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.service import Service
from conclave_shared.stages.work import Work

_SUMMARISE = "UPDATE runs SET score = %(score)s, verdict = %(verdict)s WHERE id = %(id)s"


async def consolidate(work: Work) -> Conclusion:
    record = RunContext(work).record
    deliberation = record.deliberation
    assert deliberation, "the consolidator follows the roles"
    conclusion, notes = await work.compute(conclude, record.case_file, deliberation)
    for note in notes:
        work.note(note)
    summary = {
        "score": conclusion.control_index.score if conclusion.control_index else None,
        "verdict": deliberation.rounds[-1].audit.verdict if deliberation.rounds else None,
    }
    if work.claim.earlier_output or any(value is not None for value in summary.values()):
        work.on_finish(_SUMMARISE, summary | {"id": work.claim.job_id})
    return conclusion


SERVICE = Service(stage="consolidator", handlers={RUN: consolidate}, slots={"runs": 32})
