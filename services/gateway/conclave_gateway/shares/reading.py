from uuid import UUID

from conclave_gateway.problems import Refusal
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import load_run
from conclave_shared.store.database import Session

_OWNER = """
SELECT r.account_id FROM run_shares s JOIN runs r ON r.id = s.run_id
WHERE s.run_id = %(run)s AND s.account_id = %(account)s
"""


async def load_readable_run(
    session: Session, account_id: UUID, run_id: UUID, *, on_screen: bool = False
) -> Run:
    """One's own run, or one that is shared with one at this moment. Raises Refusal."""
    try:
        return await load_run(session, account_id, run_id, on_screen=on_screen)
    except Refusal:
        if (shared := await session.first(_OWNER, {"run": run_id, "account": account_id})) is None:
            raise
    return (await load_run(session, shared["account_id"], run_id)).model_copy(update={"read_only": True})
