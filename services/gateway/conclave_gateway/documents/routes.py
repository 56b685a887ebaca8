from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context, PreferredLanguage, Wait
from conclave_gateway.documents import rereading, store
from conclave_gateway.documents.notices import FILE_NOT_KEPT
from conclave_gateway.documents.schemas import (
    Document,
    DocumentLimits,
    DocumentListing,
    DocumentPage,
    DocumentSearch,
)
from conclave_gateway.documents.upload import BODY_SCHEMA, RECEIVING, received_file, tidy_name
from conclave_gateway.downloads import disposition
from conclave_gateway.problems import Refusal
from conclave_gateway.short_requests import ask_service
from conclave_shared.documents.files import (
    EXTENSIONS,
    MAX_FILE_BYTES,
    MAX_PDF_PAGES,
    SEARCH_JOB,
    DocumentQuery,
    PageHits,
    extension_of,
)
from conclave_shared.documents.viewing import VIEW_JOB, PageImage, ViewOrder

router = APIRouter(prefix="/api/v1/documents", tags=["documents"])


@router.post("", status_code=202, openapi_extra=BODY_SCHEMA)
async def upload_document(
    gateway: Context, account: Member, language: PreferredLanguage, request: Request
) -> Document:
    """A run may name the document at once: it waits until the document is ready."""
    async with RECEIVING.taken(account.id), received_file(request) as file:
        document_id = await store.create(gateway.runtime, account.id, tidy_name(file.filename), file)
    return await store.find(gateway.database, account.id, document_id, language)


@router.get("")
async def list_documents(
    gateway: Context,
    account: Member,
    language: PreferredLanguage,
    listing: Annotated[DocumentListing, Query()],
) -> list[Document]:
    """Newest first."""
    return await store.listed(gateway.database, account.id, listing, language)


@router.get("/limits")
async def read_document_limits(_: Member) -> DocumentLimits:
    return DocumentLimits(extensions=EXTENSIONS, max_file_bytes=MAX_FILE_BYTES, max_pdf_pages=MAX_PDF_PAGES)


@router.get("/{document_id}")
async def read_document(
    gateway: Context, account: Member, language: PreferredLanguage, document_id: UUID, wait: Wait = 0
) -> Document:
    document = await store.find(gateway.database, account.id, document_id, language)
    if document.status != "processing" or not wait:
        return document
    await gateway.watchers.until_ended(document_id, wait)
    return await store.find(gateway.database, account.id, document_id, language)


@router.get("/{document_id}/pages/{page}")
async def read_document_page(gateway: Context, account: Member, document_id: UUID, page: int) -> DocumentPage:
    return await store.read_page(gateway.database, account.id, document_id, page)


@router.get("/{document_id}/pages/{page}/image")
async def draw_document_page(gateway: Context, account: Member, document_id: UUID, page: int) -> PageImage:
    """A page of a PDF or of an image file as it is printed, with the place of each word."""
    await store.read_page(gateway.database, account.id, document_id, page)
    order = ViewOrder(document_id=document_id, page=page)
    return await ask_service(gateway, account.id, "analyst", VIEW_JOB, order, PageImage)


@router.post("/{document_id}/reread", status_code=202)
async def reread_document(
    gateway: Context, account: Member, language: PreferredLanguage, document_id: UUID
) -> Document:
    """Reads the same file into a new document. The old one keeps its text, so that past citations hold."""
    new_id = await rereading.reread(gateway.runtime, account.id, document_id)
    return await store.find(gateway.database, account.id, new_id, language)


@router.get("/{document_id}/search")
async def search_document(
    gateway: Context, account: Member, document_id: UUID, search: Annotated[DocumentSearch, Query()]
) -> PageHits:
    await store.count_pages(gateway.database, account.id, document_id)
    query = DocumentQuery(document_id=document_id, query=search.q, limit=search.limit)
    return await ask_service(gateway, account.id, "analyst", SEARCH_JOB, query, PageHits)


@router.get(
    "/{document_id}/file",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/pdf": {}, "application/octet-stream": {}}}},
)
async def download_document(gateway: Context, account: Member, document_id: UUID) -> StreamingResponse:
    """The file as it was uploaded. A PDF opens in the browser, at `#page=N`; anything else is only saved."""
    document = await store.find(gateway.database, account.id, document_id, "en")
    if document.status == "refused":
        raise Refusal(410, FILE_NOT_KEPT())
    is_pdf = document.status == "ready" and extension_of(document.name) == ".pdf"
    return StreamingResponse(
        store.file_parts(gateway.database, document_id),
        media_type="application/pdf" if is_pdf else "application/octet-stream",
        headers={
            **disposition(document.name, inline=is_pdf),
            "Content-Length": str(document.size_bytes),
            "X-Content-Type-Options": "nosniff",
        },
    )


@router.delete("/{document_id}", status_code=204)
async def delete_document(gateway: Context, account: Member, document_id: UUID) -> None:
    """Removes the file, its pages, index and vectors. What past runs quoted stays with those runs."""
    await store.delete(gateway.runtime, account.id, document_id)
