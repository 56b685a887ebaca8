"""What goes into an account's export. A table that holds an account's data has a line in `LISTS`."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress

from pydantic_core import to_json

from conclave_gateway.account_export.archive import Member
from conclave_gateway.accounts.store import Account
from conclave_gateway.documents.store import file_parts
from conclave_gateway.limits.store import read_use
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.store import load_calls, load_run
from conclave_shared.store.database import Row, Session

_MINE = "WHERE account_id = %(id)s"
_OF_MY_RUNS = f"WHERE run_id IN (SELECT id FROM runs {_MINE})"
LISTS = {
    "conversations": f"SELECT id, title, created_at, updated_at FROM conversations {_MINE}",
    "documents": f"SELECT * FROM documents {_MINE}",
    "feedback": f"SELECT * FROM feedback {_OF_MY_RUNS}",
    "annotation_verdicts": f"SELECT * FROM annotation_verdicts {_OF_MY_RUNS}",
    "approvals": f"SELECT run_id, body FROM approvals {_OF_MY_RUNS}",
    "correction_decisions": f"SELECT * FROM correction_decisions {_OF_MY_RUNS}",
    "run_shares": f"""
        SELECT run_id, email AS shared_with, s.created_at FROM run_shares s JOIN accounts ON id = account_id
        {_OF_MY_RUNS} OR account_id = %(id)s""",
    "pipelines": f"SELECT id, body FROM pipelines {_MINE}",
    "libraries": f"SELECT id, name, everyone, created_at FROM libraries {_MINE}",
    "library_shares": f"""
        SELECT library_id, email AS shared_with, role FROM library_shares JOIN accounts ON id = account_id
        {_MINE} OR library_id IN (SELECT id FROM libraries {_MINE})""",
    "library_paths": f"SELECT * FROM library_paths WHERE library_id IN (SELECT id FROM libraries {_MINE})",
    "thread_summaries": f"SELECT run_id, summary FROM thread_summaries {_MINE}",
    "questions": f"SELECT source, id, run_id FROM questions {_MINE}",
    "event_settings": f"SELECT answer_topic FROM event_settings {_MINE}",
    "api_keys": f"SELECT name, hint, created_at, revoked_at FROM api_keys {_MINE}",
    "sign_ins": f"SELECT user_agent, created_at, expires_at FROM sign_ins {_MINE}",
    "identities": f"SELECT issuer, subject FROM identities {_MINE}",
    "audit_log": f"SELECT action, changes, created_at FROM audit_log {_MINE}",
    "spend": f"""
        SELECT day, sum(cost_usd) AS cost_usd, sum(calls) AS calls FROM (
            SELECT day, cost_usd, calls FROM spend {_MINE}
            UNION ALL SELECT day, cost_usd, calls FROM spend_by_account {_MINE}
        ) ledger GROUP BY day ORDER BY day""",
    "short_requests": """
        SELECT kind, input, created_at FROM jobs j JOIN stages s ON s.job_id = j.id
        WHERE j.account_id = %(id)s AND lane = 'requests'""",
}
_RUNS = f"SELECT id FROM runs {_MINE} ORDER BY created_at"
_FILES = f"""
SELECT id, name, p.library_id, path FROM documents d LEFT JOIN library_paths p ON p.document_id = d.id
{_MINE} AND EXISTS (SELECT FROM document_files WHERE document_id = d.id)
"""
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]|^\.+$')


async def contents(session: Session, account: Account) -> AsyncIterator[Member]:
    params = {"id": account.id}
    yield "account.json", _json(account)
    yield "usage.json", _json(await read_use(session, account.id))
    for name, sql in LISTS.items():
        yield f"{name}.json", _json(await session.rows(sql, params))
    for run in await session.rows(_RUNS, params):
        with suppress(Refusal):  # It was deleted meanwhile.
            yield f"runs/{run['id']}/run.json", _json(await load_run(session, account.id, run["id"]))
            yield f"runs/{run['id']}/calls.json", _json(await load_calls(session, account.id, run["id"]))
    for document in await session.rows(_FILES, params):
        yield _place_of(document), file_parts(session, document["id"])


def _place_of(document: Row) -> str:
    """A library keeps its folders, so that it can be sent again as it is."""
    parts = (
        ["libraries", document["library_id"], *document["path"].split("/")]
        if document["path"]
        else ["documents", document["id"], document["name"]]
    )
    return "/".join(_NOT_IN_A_FILE_NAME.sub("_", str(part)) for part in parts)


async def _json(value: object) -> AsyncIterator[bytes]:
    yield to_json(value, indent=1)
