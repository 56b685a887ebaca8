import asyncio
import time
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Request

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context, PreferredLanguage, Wait
from conclave_gateway.documents.upload import BODY_SCHEMA, RECEIVING, received_file
from conclave_gateway.libraries import contents, embedding, searching, store
from conclave_gateway.libraries.archive import MAX_PATH_CHARACTERS
from conclave_gateway.libraries.intake import take_in
from conclave_gateway.libraries.schemas import (
    EmbeddingConsent,
    EmbeddingQuote,
    FilledLibrary,
    Library,
    LibraryChange,
    LibraryDocument,
    LibraryPath,
    LibrarySearch,
    LibraryShare,
    NewLibrary,
    NewLibraryShare,
)
from conclave_gateway.paging import Page
from conclave_shared.documents.libraries import MAX_ARCHIVE_MEGABYTES, LibraryHits
from conclave_shared.values import TIDY

POLL_SECONDS = 0.25

router = APIRouter(prefix="/api/v1/libraries", tags=["libraries"])


@router.post("", status_code=201)
async def create_library(gateway: Context, account: Member, given: NewLibrary) -> Library:
    return await store.create(gateway.database, account.id, given.name)


@router.get("")
async def list_libraries(gateway: Context, account: Member) -> list[Library]:
    """One's own, and those that others share."""
    return await store.listed(gateway.database, account.id)


@router.get("/{library_id}")
async def read_library(gateway: Context, account: Member, library_id: UUID, wait: Wait = 0) -> Library:
    """`wait` returns once no document is `processing`."""
    deadline = time.monotonic() + wait
    while True:
        library = await store.find(gateway.database, account.id, library_id)
        if not library.processing or (left := deadline - time.monotonic()) <= 0:
            return library
        await asyncio.sleep(min(left, POLL_SECONDS * (1 + library.processing // 1_000)))


@router.patch("/{library_id}")
async def change_library(
    gateway: Context, account: Member, library_id: UUID, given: LibraryChange
) -> Library:
    await store.require(gateway.database, account.id, library_id, "owner")
    await store.change(gateway.database, library_id, given)
    return await store.find(gateway.database, account.id, library_id)


@router.delete("/{library_id}", status_code=204)
async def delete_library(gateway: Context, account: Member, library_id: UUID) -> None:
    """With its documents. What past runs quoted stays with those runs."""
    await store.require(gateway.database, account.id, library_id, "owner")
    await store.delete(gateway.runtime, library_id)


@router.post("/{library_id}/documents", status_code=202, openapi_extra=BODY_SCHEMA)
async def fill_library(
    gateway: Context, account: Member, library_id: UUID, request: Request
) -> FilledLibrary:
    """Takes a file, whose name may start with its folders, or a zip. A known path gets the new version."""
    await store.require(gateway.database, account.id, library_id, "editor")
    async with RECEIVING.taken(account.id), received_file(request, MAX_ARCHIVE_MEGABYTES) as file:
        intake = await take_in(gateway.runtime, account.id, library_id, file)
    return FilledLibrary(**vars(intake), **vars(await store.find(gateway.database, account.id, library_id)))


@router.get("/{library_id}/documents")
async def list_library_documents(
    gateway: Context,
    account: Member,
    language: PreferredLanguage,
    library_id: UUID,
    listing: Annotated[contents.LibraryListing, Query()],
) -> Page[LibraryDocument]:
    """Newest first. Their pages and files are read under `/documents`."""
    await store.require(gateway.database, account.id, library_id, "reader")
    return await contents.listed(gateway.database, library_id, listing, language)


@router.delete("/{library_id}/documents/{document_id}", status_code=204)
async def delete_library_document(
    gateway: Context, account: Member, library_id: UUID, document_id: UUID
) -> None:
    await store.require(gateway.database, account.id, library_id, "editor")
    await contents.delete_document(gateway.database, library_id, document_id)


@router.get("/{library_id}/paths")
async def list_library_paths(gateway: Context, account: Member, library_id: UUID) -> list[LibraryPath]:
    """What a program needs to send only the files that have changed."""
    await store.require(gateway.database, account.id, library_id, "reader")
    return await contents.paths(gateway.database, library_id)


@router.delete("/{library_id}/paths", status_code=204)
async def delete_library_path(
    gateway: Context,
    account: Member,
    library_id: UUID,
    path: Annotated[str, Query(max_length=MAX_PATH_CHARACTERS), TIDY],
) -> None:
    await store.require(gateway.database, account.id, library_id, "editor")
    await contents.delete_path(gateway.database, library_id, path)


@router.get("/{library_id}/search")
async def search_library(
    gateway: Context, account: Member, library_id: UUID, search: Annotated[LibrarySearch, Query()]
) -> LibraryHits:
    """One hit a document, at its best page."""
    return await searching.search(gateway, account.id, library_id, search)


@router.get("/{library_id}/shares")
async def list_library_shares(gateway: Context, account: Member, library_id: UUID) -> list[LibraryShare]:
    await store.require(gateway.database, account.id, library_id, "owner")
    return await store.shares(gateway.database, library_id)


@router.put("/{library_id}/shares")
async def share_library(
    gateway: Context, account: Member, library_id: UUID, given: NewLibraryShare
) -> list[LibraryShare]:
    """Gives one account a role, or changes it."""
    await store.require(gateway.database, account.id, library_id, "owner")
    await store.share(gateway.database, library_id, given)
    return await store.shares(gateway.database, library_id)


@router.delete("/{library_id}/shares/{colleague_id}", status_code=204)
async def unshare_library(gateway: Context, account: Member, library_id: UUID, colleague_id: UUID) -> None:
    await store.require(gateway.database, account.id, library_id, "owner")
    await store.unshare(gateway.database, library_id, colleague_id)


@router.get("/{library_id}/embedding")
async def quote_library_embedding(
    gateway: Context, account: Member, language: PreferredLanguage, library_id: UUID
) -> EmbeddingQuote:
    await store.require(gateway.database, account.id, library_id, "owner")
    return await embedding.quote(gateway.runtime, library_id, language)


@router.post("/{library_id}/embedding", status_code=202)
async def embed_library(
    gateway: Context,
    account: Member,
    language: PreferredLanguage,
    library_id: UUID,
    consent: EmbeddingConsent,
) -> EmbeddingQuote:
    """Sends the documents that the quote counted. Those added later wait for a new agreement."""
    await store.require(gateway.database, account.id, library_id, "owner")
    await embedding.start(gateway.runtime, account.id, library_id, consent)
    return await embedding.quote(gateway.runtime, library_id, language)
