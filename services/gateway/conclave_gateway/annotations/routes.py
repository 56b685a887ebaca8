from pathlib import PurePath
from uuid import UUID

from fastapi import APIRouter, Response

from conclave_gateway.accounts.access import Member
from conclave_gateway.annotations import exports, notices, pipeline_routes, ratings
from conclave_gateway.annotations.schemas import (
    AnnotationRatings,
    AnnotationReview,
    ExportFormat,
    VerdictChange,
)
from conclave_gateway.context import Context, PreferredLanguage
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.store import load_stored
from conclave_gateway.short_requests import ask_service
from conclave_shared.documents.files import extension_of
from conclave_shared.documents.marking import MARKING_JOB, MARKING_SECONDS, MarkedFile, MarkingOrder
from conclave_shared.values import Language

_PAGE_COUNT = "SELECT count(*) FROM document_pages WHERE document_id = %(id)s"
_MARKED_COPIES: dict[str, tuple[ExportFormat, ...]] = {
    ".pdf": ("pdf",),
    **dict.fromkeys((".docx", ".doc", ".rtf"), ("docx",)),
}

of_run = APIRouter(prefix="/api/v1/runs/{run_id}/annotations", tags=["annotation"])


@of_run.get("")
async def read_annotations(gateway: Context, account: Member, run_id: UUID) -> AnnotationReview:
    record = (await load_stored(gateway.database, account.id, run_id)).record
    if (markup := record.deliberation.markup if record.deliberation else None) is None:
        raise Refusal(409, notices.NO_MARKUP())
    (document,) = record.input.documents
    pages = (await gateway.database.one(_PAGE_COUNT, {"id": document.id}))["count"]
    copies = _MARKED_COPIES.get(extension_of(document.name), ()) if pages else ()
    return AnnotationReview(
        document_name=document.name,
        page_count=pages,
        markup=markup,
        ratings=await ratings.of_run(gateway.database, run_id, [agent.name for agent in markup.agents]),
        formats=(*copies, "csv", "json"),
    )


@of_run.put("/{annotation_id}/verdict")
async def rate_annotation(
    gateway: Context, account: Member, run_id: UUID, annotation_id: str, change: VerdictChange
) -> AnnotationRatings:
    return await ratings.rate(gateway.database, account.id, run_id, annotation_id, change.verdict)


@of_run.get(
    "/export",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in exports.MEDIA_TYPES.values()}}},
)
async def export_annotations(
    gateway: Context,
    account: Member,
    language: PreferredLanguage,
    run_id: UUID,
    format: ExportFormat = "json",
    headings: Language = "en",
) -> Response:
    """JSON and CSV hold every annotation with its verdict; PDF and DOCX only those that stand."""
    review = await read_annotations(gateway, account, run_id)
    if format not in review.formats:
        cause = notices.FORMAT_UNAVAILABLE(name=review.document_name, formats=", ".join(review.formats))
        raise Refusal(422, cause, field="format")
    if format == "json":
        content = review.model_dump_json(indent=2, exclude={"formats"}).encode()
    elif format == "csv":
        content = exports.as_csv(review, headings)
    else:
        order = MarkingOrder(
            document_id=review.markup.document_id,
            format=format,
            annotations=exports.standing(review),
            agents=tuple(agent.name for agent in review.markup.agents),
            language=language,
        )
        marked = await ask_service(
            gateway,
            account.id,
            "analyst",
            MARKING_JOB,
            order,
            MarkedFile,
            timeout_seconds=MARKING_SECONDS + 10,
        )
        content = marked.content
    return exports.attachment(content, f"{PurePath(review.document_name).stem}-annotations", format)


router = APIRouter()
router.include_router(pipeline_routes.router)
router.include_router(of_run)
