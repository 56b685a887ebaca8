"""The journal's rows. Each write is one statement, and safe to repeat."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, Protocol
from uuid import UUID, uuid4

from conclave_shared.jobs.budgets import budget_cause
from conclave_shared.jobs.model import Claim, Halted
from conclave_shared.jobs.throttle import Throttle
from conclave_shared.store.database import Database, Row, despite_outage, jsonb
from conclave_shared.values import Frozen
from conclave_shared.values.calls import Bill
from conclave_shared.values.diagnostics import Diagnostic

_FENCE = "job_id = %(job)s AND name = %(stage)s AND token = %(token)s AND state = 'running'"
_OPEN_CALL = f"""
WITH job AS MATERIALIZED (
    SELECT max_cost_usd IS NOT NULL OR EXISTS (SELECT FROM budgets WHERE account_id = %(account)s) AS limited
    FROM jobs WHERE id = %(job)s AND status = 'running' FOR NO KEY UPDATE
), held AS MATERIALIZED (
    SELECT limited FROM job, stages WHERE {_FENCE} FOR NO KEY UPDATE OF stages
), stored AS (
    SELECT outcome FROM steps WHERE job_id = %(job)s AND stage = %(stage)s AND key = %(key)s
), asked AS MATERIALIZED (
    SELECT CASE WHEN limited THEN reserve_call(%(job)s, %(id)s, %(role)s, %(model)s, %(estimate_usd)s)
           ELSE '{{}}' END AS leave FROM held
), opened AS (
    INSERT INTO calls (id, job_id, stage, step, kind, role, model, streamed, request, reserved_usd)
    SELECT %(id)s, %(job)s, %(stage)s, %(key)s, %(kind)s, %(role)s, %(model)s, %(streamed)s, %(request)s,
           (leave->'reserved_usd')::numeric
    FROM asked WHERE NOT leave ?| '{{wait,exhausted}}' AND NOT EXISTS (SELECT FROM stored)
    ON CONFLICT DO NOTHING
)
SELECT leave, (SELECT outcome FROM stored) FROM asked
"""
_FIRST_OUTCOME_WINS = """
ON CONFLICT (job_id, stage, key) DO UPDATE SET key = steps.key
RETURNING CASE WHEN writer <> %(id)s THEN outcome END AS earlier
"""
# A paid reply is kept even after the lease is lost. A failure is not: it may only mean that we froze.
_CLOSE_CALL = f"""
WITH job AS MATERIALIZED (
    SELECT id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE
), closed AS (
    UPDATE calls SET status = %(status)s, reply = %(reply)s, error = %(error)s, cost_usd = %(cost_usd)s,
        served_model = %(served_model)s, generation_id = %(generation_id)s, finish_reason = %(finish_reason)s,
        input_tokens = %(input_tokens)s, output_tokens = %(output_tokens)s,
        reasoning_tokens = %(reasoning_tokens)s, cached_tokens = %(cached_tokens)s,
        duration_ms = %(duration_ms)s
    FROM job WHERE calls.id = %(id)s
)
INSERT INTO steps SELECT id, %(stage)s, %(key)s, %(id)s, %(outcome)s FROM job
WHERE %(final)s AND (%(status)s = 'ok' OR EXISTS (SELECT FROM stages WHERE {_FENCE}))
{_FIRST_OUTCOME_WINS}
"""
_STORE_STEP = f"""
WITH job AS MATERIALIZED (SELECT id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE)
INSERT INTO steps SELECT id, %(stage)s, %(key)s, %(id)s, %(outcome)s FROM job
WHERE EXISTS (SELECT FROM stages WHERE {_FENCE})
{_FIRST_OUTCOME_WINS}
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

    async def open(self, call_id: UUID, key: str, call: Call) -> Opening:
        row = await self._write(_OPEN_CALL, vars(call) | {"request": jsonb(call.request)}, call_id, key)
        if row is None:
            raise Halted
        if row["outcome"] is not None:
            return Outcome.model_validate(row["outcome"])
        if exhausted := row["leave"].get("exhausted"):
            return budget_cause(exhausted)
        return "wait" if "wait" in row["leave"] else "open"

    async def close(self, call_id: UUID, key: str, ending: Ending) -> Outcome | None:
        params = {
            **vars(ending.bill),
            **vars(ending.bill.usage),
            "status": "error" if ending.error else "ok",
            "reply": ending.reply,
            "error": jsonb(ending.error) if ending.error else None,
            "duration_ms": ending.duration_ms,
            "final": ending.outcome is not None,
            "outcome": jsonb(ending.outcome),
        }
        row = await self._write(_CLOSE_CALL, params, call_id, key)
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

    async def _write(self, sql: str, params: Row, writer: UUID, key: str) -> Row | None:
        params = params | self._claim | {"id": writer, "key": key}
        return await despite_outage(lambda: self._database.first(sql, params))


def _winner(row: Row | None, ours: Outcome) -> Outcome:
    if row is None:
        raise Halted
    return ours if row["earlier"] is None else Outcome.model_validate(row["earlier"])
