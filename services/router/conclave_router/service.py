"""Wires the first stage of a run."""

from pathlib import Path

from conclave_router.modes import choose_mode
from conclave_shared.jobs.model import RUN
from conclave_shared.jobs.work import Work
from conclave_shared.runs.routing import Routing
from conclave_shared.runs.run import Run
from conclave_shared.service import Service

_SET_MODE = "UPDATE runs SET mode = %(mode)s WHERE id = %(id)s"


async def route(work: Work) -> Routing:
    run = Run(work)
    has_documents = bool(run.input.documents)
    mode, notes = choose_mode(
        run.request.mode, "verified", has_documents=has_documents, model_count=len(run.setup.models)
    )
    for note in notes:
        work.note(note)
    if mode != run.request.mode:
        work.on_finish(_SET_MODE, {"id": work.claim.job_id, "mode": mode})
    return Routing(
        mode=mode,
        volatility=run.pack.volatility,
        not_grounded="non_requis",
        reads_documents=has_documents and mode != "annotation",
    )


SERVICE = Service(
    stage="router",
    handlers={RUN: route},
    slots={"runs": 500, "requests": 64},
    prompts=Path(__file__).parent / "prompts",
)
