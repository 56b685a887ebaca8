"""Holds what the provider served against what Conclave stored."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal

from tests.fakes.provider import Garbage, HttpError
from tests.faults.workload import case_of

# The product keeps neither of these times, so the harness has the database note them.
WITNESS = """
CREATE TABLE witnessed_replies (generation_id text, at float8);
CREATE FUNCTION witness_reply() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO witnessed_replies VALUES (NEW.generation_id, extract(epoch FROM clock_timestamp()));
    RETURN NULL;
END $$;
CREATE TRIGGER witness AFTER UPDATE ON calls FOR EACH ROW WHEN (NEW.status = 'ok')
    EXECUTE FUNCTION witness_reply();

CREATE TABLE witnessed_takeovers (job_id uuid, name text, expired_at timestamptz, taken_at timestamptz);
CREATE FUNCTION witness_takeover() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF NEW.crashes > OLD.crashes THEN
        INSERT INTO witnessed_takeovers VALUES (NEW.job_id, NEW.name, OLD.lease_until);
    ELSIF NEW.state = 'running' AND OLD.state = 'ready' THEN
        UPDATE witnessed_takeovers SET taken_at = clock_timestamp()
        WHERE job_id = NEW.job_id AND name = NEW.name AND taken_at IS NULL;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER witness AFTER UPDATE ON stages FOR EACH ROW WHEN (NEW.crashes > 0)
    EXECUTE FUNCTION witness_takeover();
"""
# Searches are billed by another service than the one audited.
_JOBS = """
SELECT id::text, status, cost_usd - web.cost AS cost_usd,
       unknown_cost_calls - web.unknown AS unknown_cost_calls,
       ARRAY(SELECT generation_id FROM calls WHERE job_id = jobs.id AND cost_usd > 0
             AND kind NOT IN ('search', 'fetch')) AS billed,
       (SELECT count(*) FROM calls WHERE job_id = jobs.id AND status = 'open') AS open,
       (SELECT count(*) FROM calls WHERE job_id = jobs.id AND status = 'lost') AS lost
FROM jobs, LATERAL (
    SELECT coalesce(sum(c.cost_usd), 0) AS cost, count(*) FILTER (WHERE c.cost_usd IS NULL) AS unknown
    FROM calls c WHERE c.job_id = jobs.id AND c.kind IN ('search', 'fetch')
) web
WHERE id = ANY(%(ids)s::uuid[])
"""
_TAKEOVERS = """
SELECT extract(epoch FROM taken_at - expired_at)::float8 + %(lease)s AS seconds FROM witnessed_takeovers
WHERE job_id = ANY(%(ids)s::uuid[])
"""


@dataclass(frozen=True)
class Audit:
    runs: int
    requests: int
    lost_in_flight: int
    resumed_by_caller: int
    asked_again: int
    """Requests that the provider had already had, for whatever reason."""
    takeovers: list
    """Seconds from a dead worker's last renewal to the next claim."""
    breaches: dict
    """The numbers of the cases that break each promise."""


async def audit(site, cases, generations):
    ids = {"ids": [job_id for case in cases for job_id in case.job_ids]}
    jobs = {row["id"]: row for row in await site.ask(_JOBS, ids)}
    recorded_at = {row["generation_id"]: row["at"] for row in await site.ask("TABLE witnessed_replies")}
    served, breaches = defaultdict(list), defaultdict(list)
    for generation in generations:
        served[case_of(generation.request)].append(generation)
    for case in cases:
        own = [jobs.get(job_id) for job_id in case.job_ids]
        for promise in broken_promises(case, own, served[case.number], recorded_at):
            breaches[promise].append(case.number)
    takeovers = await site.ask(_TAKEOVERS, ids | {"lease": float(site.setting("lease_seconds"))})
    asked = Counter(generation.request.digest for generation in generations)
    return Audit(
        runs=len(cases),
        requests=len(generations),
        lost_in_flight=sum(job["lost"] for job in jobs.values()),
        resumed_by_caller=sum(case.resumes for case in cases),
        asked_again=asked.total() - len(asked),
        takeovers=[row["seconds"] for row in takeovers],
        breaches=dict(breaches),
    )


def broken_promises(case, jobs, served, recorded_at):
    if not jobs or None in jobs:
        yield "run lost"
        return
    if any(job["status"] not in ("completed", "partial") or job["open"] for job in jobs):
        yield "run or call left unfinished"
    if len(case.answers) != 1 or None in case.answers:
        yield "not exactly one final answer"
    if any(_repeats(later, first, recorded_at) for first in served for later in served):
        yield "recorded call repeated"
    prices = {each.id: Decimal(str(each.cost)) for each in served if _is_billed(each)}
    billed = [generation_id for job in jobs for generation_id in job["billed"]]
    if sum(job["cost_usd"] for job in jobs) != sum(prices.get(each, 0) for each in billed):
        yield "stored cost differs from the provider's"
    if len(prices.keys() - billed) > sum(job["unknown_cost_calls"] for job in jobs):
        yield "paid call neither recorded nor shown as lost"


def _repeats(later, first, recorded_at):
    same = later.request.body == first.request.body
    return same and later.asked_at > recorded_at.get(first.id, float("inf"))


def _is_billed(generation):
    return not isinstance(generation.reply, HttpError | Garbage)
