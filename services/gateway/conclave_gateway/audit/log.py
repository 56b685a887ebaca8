"""Write an entry in the transaction of the change itself, so that neither exists without the other."""

from collections.abc import Mapping
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, JsonValue
from pydantic_core import to_jsonable_python

from conclave_shared.store.database import Session, jsonb
from conclave_shared.values import Frozen

Action = Literal[
    "account.first_admin",
    "account.invited",
    "account.changed",
    "account.link_issued",
    "account.deleted",
    "models.synced",
    "model.changed",
    "model_settings.changed",
    "role.changed",
    "prompt.changed",
    "pack.saved",
    "pack.deleted",
    "search_settings.changed",
    "rules.changed",
    "template.changed",
    "limits.changed",
]
State = BaseModel | Mapping[str, object] | None

_RECORD = """
INSERT INTO audit_log (actor_id, action, subject, account_id, changes)
VALUES (%(actor)s, %(action)s, %(subject)s, %(account)s, %(changes)s)
"""


class FieldChange(Frozen):
    field: str
    before: JsonValue
    after: JsonValue


class Entry(Frozen):
    action: Action
    subject: str
    changes: tuple[FieldChange, ...]


async def record(
    session: Session,
    actor_id: UUID | None,
    action: Action,
    subject: str | UUID = "",
    *,
    before: State = None,
    after: State = None,
) -> Entry | None:
    """A UUID as `subject` is an account. Saving what was already there leaves no entry."""
    changes = differences(before, after)
    if before is not None and not changes:
        return None
    name, account = ("", subject) if isinstance(subject, UUID) else (subject, None)
    params = {"actor": actor_id, "action": action, "subject": name, "account": account}
    await session.execute(_RECORD, params | {"changes": jsonb(changes)})
    return Entry(action=action, subject=name, changes=tuple(changes))


def differences(before: State, after: State) -> list[FieldChange]:
    old, new = to_jsonable_python(before or {}), to_jsonable_python(after or {})
    return [
        FieldChange(field=field, before=old.get(field), after=new.get(field))
        for field in old | new
        if old.get(field) != new.get(field)
    ]
