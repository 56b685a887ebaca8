"""Reads runs. Every function takes the reader's account, and finds nothing that is not theirs."""

from datetime import datetime
from uuid import UUID

from conclave_gateway.problems import Refusal, not_found
from conclave_gateway.receipts.signing import signed
from conclave_gateway.runs.notices import NO_RECEIPT
from conclave_gateway.runs.schemas import Call, Run
from conclave_gateway.runs.stored import StoredRun
from conclave_gateway.runs.view import assemble
from conclave_shared.runs import json_paths
from conclave_shared.runs.conclusion import Receipt
from conclave_shared.store.database import Session

RUNS_AT_ONCE = 10

_RUNS = f"""
SELECT r.id, r.conversation_id, r.created_at, j.status, j.input, j.failure, j.cost_usd,
    j.unknown_cost_calls, j.duration_ms, j.finished_at, j.max_cost_usd,
    (SELECT to_jsonb(a) FROM approvals a WHERE run_id = r.id) AS approved,
    (SELECT jsonb_object_agg(correction_id, decision) FROM correction_decisions WHERE run_id = r.id)
        AS decisions,
    (SELECT is_admin FROM accounts WHERE id = r.account_id) AS by_admin,
    CASE WHEN j.status IN ('interrupted', 'failed') THEN (
        SELECT json_agg(json_build_object('step', key, 'role', role, 'model', {json_paths.REPLY_MODEL},
                                          'text', {json_paths.REPLY_TEXT}) ORDER BY c.started_at)
        FROM calls c
        JOIN steps ON steps.job_id = r.id AND steps.stage = c.stage AND key = c.step AND writer = c.id
        WHERE c.job_id = r.id AND role IN ('debater', 'arbiter', 'framer', 'adviser')
          AND {json_paths.REPLY_TEXT} <> ''
    ) END AS panel_replies,
    draft.id AS draft_call_id, draft.text AS draft,
    (SELECT json_agg(json_build_object('name', name, 'state', state, 'output', output,
                                       'diagnostics', diagnostics, 'waits_for', waits_for,
                                       'incomplete', missing IS NOT NULL)
                     ORDER BY array_position('{{router,scout,analyst,roles,consolidator}}', name))
     FROM stages WHERE job_id = r.id) AS stages,
    (SELECT coalesce(json_agg(json_build_object('role', role, 'model', coalesce(served_model, model),
                                                'answered', kind = 'chat' AND status = 'ok')
                              ORDER BY started_at), '[]')
     FROM calls WHERE job_id = r.id) AS calls
FROM runs r JOIN jobs j USING (id) LEFT JOIN LATERAL (
    SELECT c.id, (SELECT {json_paths.REPLY_TEXT} FROM steps
                  WHERE job_id = r.id AND stage = c.stage AND key = c.step AND writer = c.id) AS text
    FROM calls c WHERE job_id = r.id AND streamed ORDER BY started_at DESC LIMIT 1
) draft ON true
"""
# IS TRUE keeps the account's indexes out of the plan. On a young table they look as good as the key,
# and each read would then walk through all the account's runs.
_THEIRS = "(r.account_id = %(account)s) IS TRUE"
_ONE = f"{_RUNS} WHERE r.id = %(id)s AND {_THEIRS}"
_OF_CONVERSATION = f"""
SELECT id FROM runs r WHERE conversation_id = %(id)s AND {_THEIRS}
  AND created_at < coalesce(%(before)s::timestamptz, 'infinity')
ORDER BY created_at DESC LIMIT %(limit)s::integer + 1
"""
_SOME = f"{_RUNS} WHERE r.id = ANY(%(ids)s) ORDER BY r.created_at"
_OWNED = f"SELECT FROM runs r WHERE r.id = %(id)s AND {_THEIRS}"
_RUNNING = f"{_OWNED} AND (SELECT status FROM jobs WHERE id = r.id) = 'running'"
_CALLS = "SELECT * FROM calls WHERE job_id = %(id)s ORDER BY started_at"


async def is_owner(session: Session, account_id: UUID, run_id: UUID) -> bool:
    return bool(await session.rows(_OWNED, {"id": run_id, "account": account_id}))


async def is_running_for(session: Session, account_id: UUID, run_id: UUID) -> bool:
    return bool(await session.rows(_RUNNING, {"id": run_id, "account": account_id}))


async def check_owner(session: Session, account_id: UUID, run_id: UUID) -> None:
    if not await is_owner(session, account_id, run_id):
        raise not_found()


async def load_run(session: Session, account_id: UUID, run_id: UUID, *, on_screen: bool = False) -> Run:
    return assemble(await load_stored(session, account_id, run_id), on_screen=on_screen)


async def load_conversation_runs(
    session: Session, account_id: UUID, conversation_id: UUID, limit: int | None, before: datetime | None
) -> tuple[list[Run], bool]:
    """The latest, oldest first, and whether more come before. A few at a time, so that others get a turn."""
    params = {"id": conversation_id, "account": account_id, "limit": limit, "before": before}
    found = [row["id"] for row in await session.rows(_OF_CONVERSATION, params)]
    ids, runs = found[:limit][::-1], list[Run]()
    for start in range(0, len(ids), RUNS_AT_ONCE):
        rows = await session.rows(_SOME, {"ids": ids[start : start + RUNS_AT_ONCE]})
        runs += [assemble(StoredRun.model_validate(row), on_screen=True) for row in rows]
    return runs, bool(runs) and len(found) > len(ids)


async def load_calls(session: Session, account_id: UUID, run_id: UUID) -> list[Call]:
    await check_owner(session, account_id, run_id)
    return [Call.model_validate(row) for row in await session.rows(_CALLS, {"id": run_id})]


async def load_receipt(session: Session, account_id: UUID, run_id: UUID) -> Receipt:
    stored = await load_stored(session, account_id, run_id)
    if receipt := stored.record.receipt(run_id, stored.created_at):
        return await signed(session, receipt.model_copy(update={"approval": stored.approval}))
    raise Refusal(409, NO_RECEIPT())


async def load_stored(session: Session, account_id: UUID, run_id: UUID) -> StoredRun:
    if row := await session.first(_ONE, {"id": run_id, "account": account_id}):
        return StoredRun.model_validate(row)
    raise not_found()
