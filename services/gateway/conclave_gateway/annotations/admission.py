"""The pipeline that a run is frozen with."""

from uuid import UUID

from conclave_gateway.annotations import notices, pipelines
from conclave_gateway.problems import Refusal
from conclave_shared.configuration.casting import candidates
from conclave_shared.configuration.setup import Setup
from conclave_shared.runs.annotations import Pipeline
from conclave_shared.runs.request import RunRequest
from conclave_shared.store.database import Session


async def pipeline_for(
    session: Session, setup: Setup, account_id: UUID, request: RunRequest
) -> Pipeline | None:
    """None outside the annotation mode. Raises Refusal."""
    asked = request.pipeline
    if request.mode != "annotation":
        if asked:
            raise Refusal(422, notices.PIPELINE_OUT_OF_PLACE(), field="pipeline")
        return None
    if not asked:
        raise Refusal(422, notices.NEEDS_A_PIPELINE(), field="pipeline")
    if (count := len(set(request.document_ids))) != 1:
        raise Refusal(422, notices.NEEDS_ONE_DOCUMENT(count=count), field="document_ids")
    if isinstance(asked, str):
        asked = (await pipelines.find(session, account_id, asked, "pipeline")).pipeline
    _check_models(setup, asked)
    return asked


def usable_models(setup: Setup) -> list[str]:
    return sorted(model.id for model in candidates(setup, "annotator"))


def _check_models(setup: Setup, pipeline: Pipeline) -> None:
    usable = usable_models(setup)
    for model in (*(agent.model for agent in pipeline.agents), pipeline.supervisor.model):
        if model and model not in usable:
            cause = notices.MODEL_UNUSABLE(model=model, usable=", ".join(usable) or "—")
            raise Refusal(422, cause, field="pipeline")
