"""Has another service do a piece of a stage's work, as one step of its journal."""

from typing import TypeVar

from pydantic import BaseModel

from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.errands import Returned
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work

V = TypeVar("V", bound=BaseModel)


async def send_errand(
    work: Work, key: str, service: StageName, kind: str, given: BaseModel, shape: type[V]
) -> V:
    """Returns what the service's handler for `kind` returns. That handler finds `given` in `claim.input`.

    The errand has the job's setup, its date and what is left of its budget, and it stops with the job.
    Its calls and diagnostics become the job's. Neither a crash nor a resume pays for a call twice.
    Raises StepFailed if the handler fails or if the service is not running, and so do replays.
    """
    sent = False

    async def send() -> Returned:
        nonlocal sent
        sent = True
        return await work.errands.run(key, service, kind, given)

    returned = await work.journal.step(key, Returned, send, request=given)
    if sent:
        await work.errands.settle(key)
    for note in returned.notes:
        work.note(note)
    if returned.failure or returned.incomplete:
        work.journal.missing.add(key.partition("#")[0])
    if returned.failure:
        raise StepFailed(returned.failure, [key.partition("#")[0]])
    return shape.model_validate(returned.output)
