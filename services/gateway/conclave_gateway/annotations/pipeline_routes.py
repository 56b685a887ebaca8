from pathlib import PurePath

from fastapi import APIRouter, Response, UploadFile

from conclave_gateway.accounts.access import Member
from conclave_gateway.annotations import notices, pipelines, ratings
from conclave_gateway.annotations.admission import usable_models
from conclave_gateway.annotations.exports import attachment
from conclave_gateway.annotations.schemas import AgentPrecision, SavedPipeline
from conclave_gateway.context import Context, PreferredLanguage
from conclave_gateway.json_files import read_upload
from conclave_gateway.versions import ReadVersion, SavedVersion
from conclave_shared.runs.annotations import MAX_NAME_CHARACTERS, Pipeline
from conclave_shared.values import shorten

MAX_FILE_MEGABYTES = 1

router = APIRouter(prefix="/api/v1/pipelines", tags=["annotation"])


@router.get("")
async def list_pipelines(
    gateway: Context, account: Member, language: PreferredLanguage
) -> list[SavedPipeline]:
    """Your own, then the ready ones in your language."""
    return [*await pipelines.of_account(gateway.database, account.id), *pipelines.ready(language).values()]


@router.post("", status_code=201)
async def create_pipeline(gateway: Context, account: Member, pipeline: Pipeline) -> SavedPipeline:
    return await pipelines.create(gateway.database, account.id, pipeline)


@router.get("/models")
async def list_pipeline_models(gateway: Context, _: Member) -> list[str]:
    """The models that an agent or a supervisor may name."""
    return usable_models(await gateway.runtime.setups.current())


@router.post("/import", status_code=201)
async def import_pipeline(gateway: Context, account: Member, file: UploadFile) -> SavedPipeline:
    """A pipeline that has no name takes its file's."""
    too_large = notices.FILE_TOO_LARGE(megabytes=MAX_FILE_MEGABYTES)
    pipeline = await read_upload(file, Pipeline, MAX_FILE_MEGABYTES * 2**20, too_large)
    named = _renamed(pipeline, pipeline.name or PurePath(file.filename or "").stem)
    return await pipelines.create(gateway.database, account.id, named)


@router.get("/{pipeline_id}")
async def read_pipeline(
    gateway: Context, account: Member, pipeline_id: str, version: ReadVersion
) -> SavedPipeline:
    return version.shown(await pipelines.find(gateway.database, account.id, pipeline_id))


@router.put("/{pipeline_id}")
async def replace_pipeline(
    gateway: Context, account: Member, pipeline_id: str, pipeline: Pipeline, version: SavedVersion
) -> SavedPipeline:
    """Runs already started keep the pipeline that they started with."""
    async with gateway.database.transaction() as transaction:
        await pipelines.lock(transaction, account.id, pipeline_id)
        before = await pipelines.find(transaction, account.id, pipeline_id)
        version.check(before)
        after = await pipelines.replace(transaction, account.id, pipeline_id, pipeline)
        await ratings.follow_renamed(transaction, before, after)
        return version.shown(after)


@router.delete("/{pipeline_id}", status_code=204)
async def delete_pipeline(gateway: Context, account: Member, pipeline_id: str) -> None:
    await pipelines.delete(gateway.database, account.id, pipeline_id)


@router.post("/{pipeline_id}/copy", status_code=201)
async def copy_pipeline(
    gateway: Context, account: Member, language: PreferredLanguage, pipeline_id: str
) -> SavedPipeline:
    original = (await pipelines.find(gateway.database, account.id, pipeline_id)).pipeline
    name = f"Copie de {original.name}" if language == "fr" else f"Copy of {original.name}"
    return await pipelines.create(gateway.database, account.id, _renamed(original, name))


@router.get("/{pipeline_id}/export", response_model=Pipeline)
async def export_pipeline(gateway: Context, account: Member, pipeline_id: str) -> Response:
    pipeline = (await pipelines.find(gateway.database, account.id, pipeline_id)).pipeline
    content = pipeline.model_dump_json(indent=2, exclude_none=True) + "\n"
    return attachment(content.encode(), pipeline.name, "json")


@router.get("/{pipeline_id}/precision")
async def read_pipeline_precision(
    gateway: Context, account: Member, pipeline_id: str
) -> tuple[AgentPrecision, ...]:
    """Over all your runs of this pipeline. A renamed agent keeps its record."""
    saved = await pipelines.find(gateway.database, account.id, pipeline_id)
    return await ratings.of_pipeline(gateway.database, account.id, saved)


def _renamed(pipeline: Pipeline, name: str) -> Pipeline:
    return pipeline.model_copy(update={"name": shorten(name.strip(), MAX_NAME_CHARACTERS)})
