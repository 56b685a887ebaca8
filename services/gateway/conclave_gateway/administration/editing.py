"""One transaction over the instance's settings, with its entries in the audit log."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from uuid import UUID

from conclave_gateway.audit.log import Action, Entry, State, record
from conclave_shared.store.database import Database, Session


@dataclass(frozen=True)
class Edit:
    transaction: Session
    admin_id: UUID
    entries: list[Entry] = field(default_factory=list)

    async def log(self, action: Action, subject: str, before: State, after: State) -> None:
        if entry := await record(
            self.transaction, self.admin_id, action, subject, before=before, after=after
        ):
            self.entries.append(entry)


@asynccontextmanager
async def editing(database: Database, admin_id: UUID) -> AsyncIterator[Edit]:
    """Edits take turns, so what one has read still holds when it writes. Runs under way see none of it."""
    async with database.transaction() as transaction:
        await transaction.execute("SELECT FROM setup_revision FOR UPDATE")
        yield Edit(transaction, admin_id)
