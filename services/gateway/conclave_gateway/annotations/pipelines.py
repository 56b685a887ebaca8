"""An account's saved pipelines, and the ready ones."""

from functools import cache
from pathlib import Path
from uuid import UUID

from conclave_gateway.annotations import notices
from conclave_gateway.annotations.schemas import SavedPipeline
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.runs.annotations import Pipeline
from conclave_shared.store.database import Row, Session, jsonb
from conclave_shared.values import Language

MAX_PIPELINES = 200

_LIST = "SELECT id, body FROM pipelines WHERE account_id = %(account)s ORDER BY lower(body->>'name'), id"
_OWNED = "account_id = %(account)s AND id::text = %(id)s"
_FIND = f"SELECT id, body FROM pipelines WHERE {_OWNED}"
_REPLACE = f"UPDATE pipelines SET body = %(body)s WHERE {_OWNED} RETURNING id, body"
_DELETE = f"DELETE FROM pipelines WHERE {_OWNED}"
_CREATE = """
INSERT INTO pipelines (account_id, body)
SELECT %(account)s, %(body)s WHERE (SELECT count(*) FROM pipelines WHERE account_id = %(account)s) < %(limit)s
RETURNING id, body
"""


@cache
def ready(language: Language) -> dict[str, SavedPipeline]:
    """Each language has its own ids, so that an id always means the same agents."""
    return {
        path.stem: SavedPipeline(
            id=path.stem, ready=True, pipeline=Pipeline.model_validate_json(path.read_bytes())
        )
        for path in sorted((Path(__file__).parent / "ready" / language).glob("*.json"))
    }


async def of_account(session: Session, account_id: UUID) -> list[SavedPipeline]:
    return [_saved(row) for row in await session.rows(_LIST, {"account": account_id})]


async def find(
    session: Session, account_id: UUID, pipeline_id: str, field: str | None = None
) -> SavedPipeline:
    if built_in := _ready_one(pipeline_id):
        return built_in
    if row := await session.first(_FIND, {"account": account_id, "id": pipeline_id}):
        return _saved(row)
    raise not_found(field)


async def create(session: Session, account_id: UUID, pipeline: Pipeline) -> SavedPipeline:
    _check_named(pipeline)
    params = {"account": account_id, "body": jsonb(pipeline), "limit": MAX_PIPELINES}
    if row := await session.first(_CREATE, params):
        return _saved(row)
    raise Refusal(409, notices.TOO_MANY_PIPELINES(limit=MAX_PIPELINES))


async def lock(transaction: Session, account_id: UUID, pipeline_id: str) -> None:
    await transaction.execute(f"{_FIND} FOR UPDATE", {"account": account_id, "id": pipeline_id})


async def replace(session: Session, account_id: UUID, pipeline_id: str, pipeline: Pipeline) -> SavedPipeline:
    _check_changeable(pipeline_id)
    _check_named(pipeline)
    if row := await session.first(
        _REPLACE, {"account": account_id, "id": pipeline_id, "body": jsonb(pipeline)}
    ):
        return _saved(row)
    raise not_found()


async def delete(session: Session, account_id: UUID, pipeline_id: str) -> None:
    _check_changeable(pipeline_id)
    if not await session.execute(_DELETE, {"account": account_id, "id": pipeline_id}):
        raise not_found()


def _ready_one(pipeline_id: str) -> SavedPipeline | None:
    return ready("fr").get(pipeline_id) or ready("en").get(pipeline_id)


def _check_changeable(pipeline_id: str) -> None:
    if _ready_one(pipeline_id):
        raise Refusal(409, notices.READY_PIPELINE())


def _check_named(pipeline: Pipeline) -> None:
    if not pipeline.name:
        raise Refusal(422, notices.NEEDS_A_NAME(), field="name")


def _saved(row: Row) -> SavedPipeline:
    return SavedPipeline(id=str(row["id"]), ready=False, pipeline=row["body"])
