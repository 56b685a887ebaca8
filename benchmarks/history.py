"""History and spend stay quick as runs pile up: `python -m benchmarks.history [--runs N]`.

A year of runs is written straight into a real PostgreSQL, four calls each in the spend ledger. One account
holds half of them and 49 share the rest. Each figure is the median of requests to the gateway over HTTP,
made as that one account, and is set beside the same request with a hundredth of the runs.
"""

import argparse
import asyncio
import statistics
import sys
import time
from datetime import UTC, datetime, timedelta
from uuid import UUID

from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from conclave_gateway.spend.ledger import fold
from conclave_shared.store.database import Database
from tests.fakes.provider import FakeProvider
from tests.support.api import Api
from tests.support.instances import embedded, environment
from tests.support.servers import temporary

MAX_MILLISECONDS = 100
REQUESTS = 15
OTHER_ACCOUNTS = 49

_ACCOUNTS = """
INSERT INTO accounts (email, status)
SELECT 'member' || n || '@example.org', 'approved' FROM generate_series(1, %(others)s) n
"""
_RUNS = """
WITH others AS (SELECT array_agg(id) AS ids FROM accounts WHERE email LIKE 'member%%'),
made AS MATERIALIZED (
    SELECT n, gen_random_uuid() AS id, now() - (%(runs)s - n) * interval '365 days' / %(runs)s AS at,
           CASE WHEN n %% 2 = 0 THEN %(reader)s::uuid ELSE ids[1 + n %% %(others)s] END AS account_id,
           'Quelles obligations pèsent sur une commune de ' || n || ' habitants qui délègue son service '
           'de l’eau, et quel en serait le coût sur dix ans ? ' || md5(n::text) AS question
    FROM others, generate_series(1, %(runs)s) n
), job AS (
    INSERT INTO jobs (id, kind, account_id, status, input, setup_revision, models_revision, created_at)
    SELECT id, 'run', account_id, CASE WHEN n %% 50 = 0 THEN 'failed' ELSE 'completed' END,
           jsonb_build_object('request', jsonb_build_object('question', question)), 1, 1, at FROM made
), conversation AS (
    INSERT INTO conversations (id, account_id, title, updated_at)
    SELECT id, account_id, left(question, 80), at FROM made
), run AS (
    INSERT INTO runs (id, account_id, conversation_id, question, mode, score, request_digest, created_at)
    SELECT id, account_id, id, question, (ARRAY['quick', 'verified', 'debate'])[1 + n %% 3], 80, '', at
    FROM made
)
INSERT INTO spend (day, account_id, role, model, cost_usd, calls, unknown_cost_calls)
SELECT at::date, account_id, role, 'vendor/' || role || n %% 3, 0.003, 1, 0
FROM made, unnest(ARRAY['router', 'builder', 'reviewer', 'revision']) role
"""


def requests() -> dict[str, tuple[str, dict[str, str]]]:
    now = datetime.now(UTC)
    return {
        "history, first page": ("/runs", {}),
        "history, ten months back": ("/runs", {"before": (now - timedelta(days=300)).isoformat()}),
        "history, failed runs": ("/runs", {"status": "failed"}),
        "history, a status never met": ("/runs", {"status": "interrupted"}),
        "history, a mode never used": ("/runs", {"mode": "council"}),
        "history, chosen by the router": ("/runs", {"mode": "auto"}),
        "history, a cost never reached": ("/runs", {"cost": "high"}),
        "history, costliest first": ("/runs", {"sort": "-cost"}),
        "history, three words": ("/runs", {"q": "eau commune delegue"}),
        "history, a common word": ("/runs", {"q": "delegue"}),
        "history, a word never used": ("/runs", {"q": "cimetière"}),
        "conversations, first page": ("/conversations", {}),
        "conversations, a word never used": ("/conversations", {"q": "cimetière"}),
        "spend, this month": ("/admin/spend", {}),
        "spend, the whole year": ("/admin/spend", {"since": str(now.date() - timedelta(days=366))}),
    }


async def fill(database: Database, reader: UUID, runs: int) -> None:
    params = {"runs": runs, "reader": reader, "others": OTHER_ACCOUNTS}
    await database.execute(_ACCOUNTS, params)
    await database.execute(_RUNS, params)
    await fold(database)
    await database.execute("VACUUM ANALYZE")


async def milliseconds(api: Api, path: str, params: dict[str, str]) -> float:
    durations = []
    for _ in range(REQUESTS):
        started = time.perf_counter()
        await api.json(path, **params)
        durations.append(1000 * (time.perf_counter() - started))
    return statistics.median(durations)


async def measure(variables: dict[str, str], runs: int) -> dict[str, float]:
    async with embedded(variables, ["gateway"]) as instance:
        reader = await instance.user(admin=True)
        await fill(instance.database, reader.account.id, runs)
        year = await reader.json("/admin/spend", since="2000-01-01")
        assert year["total"]["calls"] == 4 * runs and (await reader.json("/runs", q="delegue"))["items"]
        return {name: await milliseconds(reader, *request) for name, request in requests().items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100_000)
    runs = parser.parse_args().runs
    with temporary(Postgres) as postgres, temporary(Redis) as redis, FakeProvider() as provider:
        few, many = (
            asyncio.run(measure(environment(postgres, redis, provider), count))
            for count in (max(runs // 100, 2), runs)
        )
    print(f"{runs:,} runs")
    for name, taken in many.items():
        print(
            f"{name:<34}{taken:7.1f} ms, {taken / few[name]:4.1f} times as long as with a hundredth of them"
        )
    return 0 if max(many.values()) < MAX_MILLISECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
