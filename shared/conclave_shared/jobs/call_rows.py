"""The journal's rows. Each write is one statement, and safe to repeat."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, Protocol
from uuid import UUID, uuid4

from conclave_shared.jobs.batching import Batcher
from conclave_shared.jobs.budgets import budget_cause
from conclave_shared.jobs.model import Claim, Halted
from conclave_shared.jobs.throttle import Throttle
from conclave_shared.store.database import Database, Row, despite_outage, jsonb
from conclave_shared.values import Frozen
from conclave_shared.values.calls import Bill
from conclave_shared.values.diagnostics import Diagnostic

_FENCE = "job_id = %(job)s AND name = %(stage)s AND token = %(token)s AND state = 'running'"
# Under a budget only the first call is taken, since each must see what the one before has reserved.
_OPEN_CALLS = f"""
WITH job AS MATERIALIZED (
    SELECT max_cost_usd IS NOT NULL OR EXISTS (SELECT FROM budgets WHERE account_id = %(account)s) AS limited
    FROM jobs WHERE id = %(job)s AND status = 'running' FOR NO KEY UPDATE
), held AS MATERIALIZED (
    SELECT limited FROM job, stages WHERE {_FENCE} FOR NO KEY UPDATE OF stages
), asked AS MATERIALIZED (
    SELECT c.*, limited,
        CASE WHEN limited THEN reserve_call(%(job)s, id, role, model, estimate_usd) ELSE '{{}}' END AS leave,
        (SELECT outcome FROM steps WHERE job_id = %(job)s AND stage = %(stage)s AND key = c.key)
    FROM held, jsonb_to_recordset(%(calls)s) c (rank integer, id uuid, key text, kind text, role text,
        model text, streamed boolean, request jsonb, estimate_usd numeric)
    WHERE rank = 0 OR NOT limited
), opened AS (
    INSERT INTO calls (id, job_id, stage, step, kind, role, model, streamed, request, reserved_usd)
    SELECT id, %(job)s, %(stage)s, key, kind, role, model, streamed, coalesce(request, 'null'),
           (leave->'reserved_usd')::numeric
    FROM asked WHERE NOT leave ?| '{{wait,exhausted}}' AND outcome IS NULL
    ON CONFLICT DO NOTHING
)
SELECT limited, leave, outcome FROM asked ORDER BY rank
"""
# A paid reply is kept even after the lease is lost. A failure is not: it may only mean that we froze.
_CLOSE_CALLS = f"""
WITH job AS MATERIALIZED (
    SELECT id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE
), ended AS MATERIALIZED (
    SELECT e.* FROM job, jsonb_to_recordset(%(calls)s) e (id uuid, key text, status text, reply text,
        error jsonb, cost_usd numeric, served_model text, generation_id text, finish_reason text,
        input_tokens bigint, output_tokens bigint, reasoning_tokens bigint, cached_tokens bigint,
        duration_ms bigint, outcome jsonb)
), closed AS (
    UPDATE calls SET (status, reply, error, cost_usd, served_model, generation_id, finish_reason,
                      input_tokens, output_tokens, reasoning_tokens, cached_tokens, duration_ms) = (
        SELECT status, reply, error, cost_usd, served_model, generation_id, finish_reason,
               input_tokens, output_tokens, reasoning_tokens, cached_tokens, duration_ms
        FROM ended WHERE id = calls.id)
    WHERE id = ANY(ARRAY(SELECT id FROM ended))
)
INSERT INTO steps SELECT %(job)s, %(stage)s, key, id, outcome FROM ended
WHERE outcome IS NOT NULL AND (status = 'ok' OR EXISTS (SELECT FROM stages WHERE {_FENCE}))
ON CONFLICT (job_id, stage, key) DO UPDATE SET key = steps.key
RETURNING key, CASE WHEN writer NOT IN (SELECT id FROM ended) THEN outcome END AS earlier
"""
_STORE_STEP = f"""
WITH job AS MATERIALIZED (SELECT id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE)
INSERT INTO steps SELECT id, %(stage)s, %(key)s, %(id)s, %(outcome)s FROM job
WHERE EXISTS (SELECT FROM stages WHERE {_FENCE})
ON CONFLICT (job_id, stage, key) DO UPDATE SET key = steps.key
RETURNING CASE WHEN writer <> %(id)s THEN outcome END AS earlier
"""
_FORGET_STEP = f"""
DELETE FROM steps WHERE job_id = %(job)s AND stage = %(stage)s AND key = %(key)s
  AND outcome @> '{{"provisional": true}}' AND EXISTS (SELECT FROM stages WHERE {_FENCE})
"""
_SHOW_WAIT = f"UPDATE stages SET waits_for = %(reason)s WHERE {_FENCE} RETURNING name"
# Deleting a job entered its calls in flight as of unknown cost and nobody's. This puts one of them right.
_CHARGE_DELETED = """
INSERT INTO spend SELECT (now() AT TIME ZONE 'UTC')::date, payer, %(role)s, %(model)s, cost, calls, unknown
FROM (VALUES (NULL, 0, -1, -1), ((SELECT id FROM accounts WHERE id = %(account)s), %(cost_usd)s, 1, 0))
    correction (payer, cost, calls, unknown)
WHERE NOT EXISTS (SELECT FROM calls WHERE id = %(id)s)
"""

_OPENED_WITH = ("kind", "role", "model", "streamed", "request", "estimate_usd")

WaitReason = Literal["provider", "budget"]


@dataclass(frozen=True)
class Call:
    """A request about to be sent, as the cockpit will show it. `request` must hold no secret."""

    kind: Literal["chat", "embedding", "search", "fetch"]
    role: str
    model: str
    request: object
    streamed: bool = False
    notes: tuple[Diagnostic, ...] = ()
    """Stored with the outcome, so that a replay reports what was true when the call was made."""
    asked: object = None
    """The part of `request` that a replay must find unchanged, where it is not the whole."""
    estimate_usd: Decimal | None = None
    """The most that it should cost, which is reserved while a budget applies."""
    throttle: Throttle | None = None
    """Of the provider, if its calls share a limit."""
    patience_seconds: float = 0
    """How long it outlasts an outage, the time spent queueing apart."""


class Outcome(Frozen):
    value: Any = None
    failure: Diagnostic | None = None
    notes: tuple[Diagnostic, ...] = ()
    request_digest: str | None = None
    """Of what the step asked. Steps that ask nothing, and those recorded by 0.1.0, have none."""
    outage: bool = False
    """Whether waiting might have mended the failure."""
    provisional: bool = False
    """Recorded before the job was reopened to be completed: it holds only if its request is unchanged."""


Opening = Outcome | Diagnostic | Literal["open", "wait"]


@dataclass(frozen=True)
class Ending:
    """How one request ended. `outcome` is None when another attempt follows."""

    call: Call
    bill: Bill
    reply: str
    error: Diagnostic | None
    duration_ms: int
    outcome: Outcome | None


class JournalRows(Protocol):
    """All methods raise Halted once the claim is no longer current."""

    async def open(self, call_id: UUID, key: str, call: Call) -> Opening:
        """An outcome means that an earlier holder of the stage has recorded this step meanwhile.

        A diagnostic names a budget that is spent; `wait` means that calls in flight might spend one.
        """

    async def close(self, call_id: UUID, key: str, ending: Ending) -> Outcome | None:
        """Returns the step's outcome, which is the first one stored, or None if another attempt follows."""

    async def store(self, key: str, outcome: Outcome) -> Outcome:
        """Returns the first outcome stored for the step."""

    async def forget(self, key: str) -> None:
        """Drops a provisional outcome."""

    async def show_wait(self, reason: WaitReason | None) -> None: ...


class CallRows:
    """The rows in PostgreSQL."""

    def __init__(self, database: Database, claim: Claim) -> None:
        self._database = database
        self._claim = {"job": claim.job_id, "stage": claim.stage, "token": claim.token}
        self._claim["account"] = claim.account_id
        self._openings, self._endings = Batcher(self._open_some), Batcher(self._close_all)
        self._limited = False

    async def open(self, call_id: UUID, key: str, call: Call) -> Opening:
        shown = {name: getattr(call, name) for name in _OPENED_WITH}
        row = await self._openings.submit(shown | {"id": call_id, "key": key})
        if row is None:
            raise Halted
        if row["outcome"] is not None:
            return Outcome.model_validate(row["outcome"])
        if exhausted := row["leave"].get("exhausted"):
            return budget_cause(exhausted)
        return "wait" if "wait" in row["leave"] else "open"

    async def close(self, call_id: UUID, key: str, ending: Ending) -> Outcome | None:
        ended = {
            "id": call_id,
            "key": key,
            **vars(ending.bill),
            **vars(ending.bill.usage),
            "status": "error" if ending.error else "ok",
            "reply": ending.reply,
            "error": ending.error,
            "duration_ms": ending.duration_ms,
            "outcome": ending.outcome,
        }
        row = await self._endings.submit(ended)
        if row is None and ending.bill.cost_usd:
            charge = {"role": ending.call.role, "model": ending.call.model, "cost_usd": ending.bill.cost_usd}
            await self._database.execute(_CHARGE_DELETED, charge | self._claim | {"id": call_id})
        return _winner(row, ending.outcome) if ending.outcome else None

    async def store(self, key: str, outcome: Outcome) -> Outcome:
        return _winner(await self._write(_STORE_STEP, {"outcome": jsonb(outcome)}, uuid4(), key), outcome)

    async def forget(self, key: str) -> None:
        await despite_outage(lambda: self._database.execute(_FORGET_STEP, self._claim | {"key": key}))

    async def show_wait(self, reason: WaitReason | None) -> None:
        if not await self._write(_SHOW_WAIT, {"reason": reason}, uuid4(), ""):
            raise Halted

    async def _open_some(self, calls: Sequence[Row]) -> Sequence[Row | None]:
        offered = [call | {"rank": rank} for rank, call in enumerate(calls[:1] if self._limited else calls)]
        if not (rows := await self._write_calls(_OPEN_CALLS, offered)):
            return [None] * len(calls)
        self._limited = rows[0]["limited"]
        return rows

    async def _close_all(self, calls: Sequence[Row]) -> Sequence[Row | None]:
        steps = {row["key"]: row for row in await self._write_calls(_CLOSE_CALLS, calls)}
        return [steps.get(call["key"]) for call in calls]

    async def _write_calls(self, sql: str, calls: Sequence[Row]) -> list[Row]:
        params = self._claim | {"calls": jsonb(calls)}
        return await despite_outage(lambda: self._database.rows(sql, params))

    async def _write(self, sql: str, params: Row, writer: UUID, key: str) -> Row | None:
        params = params | self._claim | {"id": writer, "key": key}
        return await despite_outage(lambda: self._database.first(sql, params))


def _winner(row: Row | None, ours: Outcome) -> Outcome:
    if row is None:
        raise Halted
    return ours if row["earlier"] is None else Outcome.model_validate(row["earlier"])
