from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.history import deletion, store
from conclave_gateway.history.schemas import (
    Conversation,
    ConversationSummary,
    Renaming,
    RunListing,
    RunSummary,
    RunsWanted,
)
from conclave_gateway.paging import Listing, Page
from conclave_gateway.runs.store import load_conversation_runs

WithDocuments = Annotated[
    bool, Query(description="Also delete the attached documents that no other run names. A library's stay.")
]

router = APIRouter(prefix="/api/v1", tags=["history"])


@router.get("/runs")
async def list_runs(
    gateway: Context, account: Member, listing: Annotated[RunListing, Query()]
) -> Page[RunSummary]:
    return await store.list_runs(gateway.database, account.id, listing)


@router.delete("/runs/{run_id}", status_code=204)
async def delete_run(
    gateway: Context, account: Member, run_id: UUID, with_documents: WithDocuments = False
) -> None:
    await deletion.delete_run(gateway.runtime, account.id, run_id, with_documents=with_documents)


@router.get("/conversations")
async def list_conversations(
    gateway: Context, account: Member, listing: Annotated[Listing, Query()]
) -> Page[ConversationSummary]:
    return await store.list_conversations(gateway.database, account.id, listing)


@router.get("/conversations/{conversation_id}")
async def read_conversation(
    gateway: Context, account: Member, conversation_id: UUID, wanted: Annotated[RunsWanted, Query()]
) -> Conversation:
    """Its runs, oldest first: all of them, or with `limit` the latest."""
    summary = await store.find_conversation(gateway.database, account.id, conversation_id)
    runs, more = await load_conversation_runs(
        gateway.database, account.id, conversation_id, wanted.limit, wanted.before
    )
    return Conversation(**vars(summary), runs=tuple(runs), earlier=runs[0].created_at if more else None)


@router.patch("/conversations/{conversation_id}")
async def rename_conversation(
    gateway: Context, account: Member, conversation_id: UUID, renaming: Renaming
) -> ConversationSummary:
    return await store.rename(gateway.database, account.id, conversation_id, renaming.title)


@router.delete("/conversations/{conversation_id}", status_code=204)
async def delete_conversation(
    gateway: Context, account: Member, conversation_id: UUID, with_documents: WithDocuments = False
) -> None:
    await deletion.delete_conversation(
        gateway.runtime, account.id, conversation_id, with_documents=with_documents
    )
