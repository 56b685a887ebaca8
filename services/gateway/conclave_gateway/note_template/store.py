from datetime import datetime

from conclave_gateway.administration.editing import Edit
from conclave_shared.store.database import Session
from conclave_shared.values import Frozen


class NoteTemplate(Frozen):
    name: str
    size_bytes: int
    uploaded_at: datetime


async def read_template(session: Session) -> NoteTemplate | None:
    row = await session.first("SELECT name, length(data) AS size_bytes, uploaded_at FROM note_template")
    return NoteTemplate(**row) if row else None


async def template_file(session: Session) -> bytes | None:
    """As it was uploaded. Only the analyst opens it."""
    row = await session.first("SELECT data FROM note_template")
    return row["data"] if row else None


async def save_template(edit: Edit, name: str, data: bytes | None) -> None:
    """With no `data`, there is no template any more."""
    before = await read_template(edit.transaction)
    await edit.transaction.execute("DELETE FROM note_template")
    if data is not None:
        insert = "INSERT INTO note_template (name, data) VALUES (%(name)s, %(data)s)"
        await edit.transaction.execute(insert, {"name": name, "data": data})
    await edit.log("template.changed", "", before or {}, await read_template(edit.transaction))
