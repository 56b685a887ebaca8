"""Taking, keeping and giving back stages."""

from collections.abc import Collection
from uuid import UUID

from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.model import Claim, Lane
from conclave_shared.store.database import Database, Session

# A mark that a crash loses costs one more event, so its commit does not wait for the disk.
_UNHURRIED = "set_config('synchronous_commit', 'off', true)"
_MARK_READY = f"""
WITH job AS (SELECT id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE)
UPDATE stages SET state = 'ready' FROM job WHERE job_id = job.id AND name = %(stage)s AND state = 'pending'
RETURNING lane, {_UNHURRIED}
"""
_MARK_UNLOCKED_READY = f"""
WITH unlocked AS MATERIALIZED (
    SELECT id FROM unnest(%(jobs)s::uuid[]) wanted,
    LATERAL (SELECT id FROM jobs WHERE id = wanted FOR NO KEY UPDATE SKIP LOCKED) job
), marked AS (
    UPDATE stages SET state = 'ready'
    WHERE job_id = ANY(ARRAY(SELECT id FROM unlocked)) AND name = %(stage)s AND state = 'pending'
    RETURNING lane
)
SELECT ARRAY(SELECT id FROM unlocked) AS jobs, ARRAY(SELECT DISTINCT lane FROM marked) AS lanes,
       {_UNHURRIED}
"""
_READY_LANES = """
SELECT DISTINCT lane FROM stages WHERE state = 'ready' AND name = %(stage)s AND holder IS NULL
"""
# `turn` is how many stages the account would have running: the lowest goes first.
_CLAIM = """
WITH busy AS MATERIALIZED (
    SELECT account_id, count(*) AS running FROM stages
    WHERE state = 'running' AND name = %(stage)s AND lane = %(lane)s GROUP BY account_id
), queue AS MATERIALIZED (
    SELECT job_id, queued_at,
           coalesce(running, 0) + row_number() OVER (PARTITION BY account_id ORDER BY queued_at) AS turn
    FROM stages LEFT JOIN busy USING (account_id)
    WHERE (state = 'ready' OR state = 'pending' AND job_id = %(announced)s)
      AND name = %(stage)s AND lane = %(lane)s AND holder IS NULL
    ORDER BY turn, queued_at
), chosen AS MATERIALIZED (
    SELECT j.* FROM queue,
    LATERAL (SELECT * FROM jobs WHERE id = queue.job_id FOR NO KEY UPDATE SKIP LOCKED) j
    LIMIT %(count)s
)
UPDATE stages s SET state = 'running', token = token + 1, holder = token + 1, waits_for = NULL,
                    lease_until = now() + make_interval(secs => %(lease_seconds)s)
FROM chosen j
WHERE s.job_id = ANY(ARRAY(SELECT id FROM chosen)) AND s.job_id = j.id AND s.name = %(stage)s
  AND (s.state = 'ready' OR s.state = 'pending' AND j.id = %(announced)s) AND s.holder IS NULL
RETURNING s.job_id, s.name AS stage, s.token, s.resumed, j.kind, j.account_id, j.input, j.setup_revision,
    j.models_revision, j.created_at, j.traceparent, j.earlier -> s.name -> 'output' AS earlier_output,
    (SELECT coalesce(jsonb_object_agg(name, output), '{}') FROM stages
     WHERE job_id = j.id AND state = 'done') AS outputs,
    (SELECT coalesce(jsonb_object_agg(key, outcome), '{}') FROM steps
     WHERE job_id = j.id AND stage = s.name) AS steps
"""
# Skipping a locked row costs nothing, since a lease outlasts several renewals, and rules out deadlocks.
_RENEW = """
WITH held AS (
    SELECT s.job_id FROM stages s JOIN unnest(%(jobs)s::uuid[], %(tokens)s::bigint[]) mine (job_id, token)
        ON s.job_id = mine.job_id AND s.holder = mine.token
    WHERE s.name = %(stage)s FOR NO KEY UPDATE OF s SKIP LOCKED
), renewed AS (
    UPDATE stages s SET lease_until = now() + make_interval(secs => %(lease_seconds)s)
    FROM held WHERE s.job_id = held.job_id AND s.name = %(stage)s
), seen AS (
    INSERT INTO heartbeats VALUES (%(stage)s, now()) ON CONFLICT (stage) DO UPDATE SET seen_at = now()
)
SELECT job_id, token FROM unnest(%(jobs)s::uuid[], %(tokens)s::bigint[]) mine (job_id, token)
WHERE token IS DISTINCT FROM (SELECT token FROM stages WHERE job_id = mine.job_id AND name = %(stage)s)
"""
_RELEASE = """
WITH job AS (
    SELECT id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE
), released AS (
    UPDATE stages SET holder = NULL, lease_until = NULL, token = token + 1, resumed = true,
                      crashes = crashes + (%(crashed)s AND state = 'running')::integer,
                      state = CASE WHEN state = 'running' THEN 'ready' ELSE state END
    FROM job WHERE job_id = job.id AND name = %(stage)s AND holder = %(token)s
    RETURNING job_id, crashes
), abandoned AS (
    UPDATE calls SET status = 'lost'
    WHERE job_id IN (SELECT job_id FROM released) AND stage = %(stage)s AND status = 'open'
)
SELECT crashes FROM released
"""
_LIVE_STAGES = "SELECT stage FROM heartbeats WHERE seen_at > now() - make_interval(secs => %(seconds)s)"


async def mark_ready(database: Database, stage: StageName, job_ids: set[UUID]) -> set[Lane]:
    """Returns the lanes that have new work. A duplicate changes nothing.

    Locked jobs are awaited one by one: waiting with other locks in hand could deadlock.
    """
    lanes: set[Lane] = set()
    if len(job_ids) > 1:
        done = await database.one(_MARK_UNLOCKED_READY, {"jobs": list(job_ids), "stage": stage})
        lanes, job_ids = set(done["lanes"]), job_ids.difference(done["jobs"])
    for job_id in job_ids:
        lanes.update(row["lane"] for row in await database.rows(_MARK_READY, {"job": job_id, "stage": stage}))
    return lanes


async def ready_lanes(session: Session, stage: StageName) -> set[Lane]:
    return {row["lane"] for row in await session.rows(_READY_LANES, {"stage": stage})}


async def claim(
    session: Session,
    stage: StageName,
    lane: Lane,
    count: int,
    lease_seconds: float,
    announced: UUID | None = None,
) -> list[Claim]:
    """`announced` is a job whose event has come. It competes as if it had been marked ready."""
    params = {"stage": stage, "lane": lane, "count": count, "lease_seconds": lease_seconds}
    rows = await session.rows(_CLAIM, params | {"announced": announced or UUID(int=0)})
    return [Claim.model_validate(row) for row in rows]


async def renew(
    session: Session, stage: StageName, claims: Collection[Claim], lease_seconds: float
) -> set[tuple[UUID, int]]:
    """Also says that a worker of this stage is alive. Returns the job and token of each stale claim."""
    held = {"jobs": [held.job_id for held in claims], "tokens": [held.token for held in claims]}
    stale = await session.rows(_RENEW, {**held, "stage": stage, "lease_seconds": lease_seconds})
    return {(row["job_id"], row["token"]) for row in stale}


async def release(session: Session, job_id: UUID, stage: StageName, token: int, *, crashed: bool) -> int:
    """Lets any worker take the stage, and marks its open calls as lost. Returns its count of crashes."""
    row = await session.first(_RELEASE, {"job": job_id, "stage": stage, "token": token, "crashed": crashed})
    return row["crashes"] if row else 0


async def live_stages(session: Session, lease_seconds: float) -> set[str]:
    return {row["stage"] for row in await session.rows(_LIVE_STAGES, {"seconds": lease_seconds})}
