"""Analytics over 100,000 runs, and the memory of their export: `python -m benchmarks.analytics`.

A real PostgreSQL holds 30 days of runs in four modes. Each has one to seven calls, with a prompt and a reply
that take room in the table as real ones do.
"""

import asyncio
import statistics
import sys
import tempfile
import time
import tracemalloc
from datetime import UTC, datetime
from pathlib import Path

from conclave.stack.postgres import Postgres
from conclave_gateway.analytics.export import export_runs
from conclave_gateway.analytics.figures import analyse
from conclave_gateway.analytics.window import AnalyticsWindow, WindowRequest, resolve
from conclave_shared.store.database import Database, open_database
from conclave_shared.store.migrate import apply_migrations

RUNS = 100_000
REPEATS = 40  # enough for the driver to prepare the statements and the server to cache their plans
MAX_MILLISECONDS = 500
MAX_MEMORY_RATIO = 1.5

_FILL = f"""
INSERT INTO accounts (email, status) VALUES ('benchmark@example.org', 'approved');
INSERT INTO conversations (id, account_id, title) SELECT id, id, '' FROM accounts;
CREATE TEMPORARY TABLE made AS
SELECT gen_random_uuid() AS id, n, a.id AS account, now() - interval '29 days' * (1 - n / {RUNS}.0) AS at,
       (ARRAY['quick', 'verified', 'analysis', 'debate'])[1 + mod(n, 4)] AS mode,
       (ARRAY[1, 3, 4, 7])[1 + mod(n, 4)] AS calls
FROM generate_series(1, {RUNS}) n, accounts a;
INSERT INTO jobs (id, kind, account_id, status, input, setup_revision, models_revision, cost_usd, duration_ms,
                  created_at)
SELECT id, 'run', account, CASE WHEN mod(n, 37) = 0 THEN 'failed' ELSE 'completed' END,
       jsonb_build_object('request', repeat(md5(n::text), 18)), 1, 1, calls * 0.012345,
       2000 + random() * 40000, at
FROM made;
INSERT INTO runs (id, account_id, conversation_id, question, mode, verdict, score, request_digest, created_at)
SELECT id, account, account, repeat(md5(n::text), 6), mode,
       (ARRAY['approve', 'revise', 'reject'])[1 + mod(n, 3)], mod(n, 100), md5(n::text), at
FROM made;
INSERT INTO feedback SELECT id, 'down', 'incomplete' FROM made WHERE mod(n, 20) = 0;
INSERT INTO calls (id, job_id, stage, step, kind, role, model, served_model, streamed, request, status, reply,
                   cost_usd, started_at)
SELECT gen_random_uuid(), id, 'roles', step::text, 'chat', 'builder', model, model, false,
       jsonb_build_object('messages', repeat(md5(n::text), 12)), 'ok', repeat(md5(n::text), 24), 0.012345, at
FROM made, generate_series(1, calls) step, concat('vendor/model-', mod(n + step, 12)) model;
"""


def window(days: int) -> AnalyticsWindow:
    return resolve(WindowRequest(days=days, timezone="Europe/Paris"), datetime.now(UTC))


async def milliseconds(database: Database) -> float:
    started = time.perf_counter()
    analytics = await analyse(database, window(30))
    analytics.model_dump_json()
    assert analytics.total.runs == RUNS
    return 1000 * (time.perf_counter() - started)


async def peak_bytes(database: Database, days: int) -> int:
    tracemalloc.start()
    lines = size = 0
    async for chunk in await export_runs(database, window(days)):
        lines, size = lines + chunk.count("\n"), size + len(chunk)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"export of {lines - 1:>7,} runs: {size / 1e6:4.1f} MB written, {peak / 1e6:.2f} MB at the peak")
    return peak


async def measure(url: str) -> bool:
    async with open_database(url) as database:
        await apply_migrations(database)
        await database.execute(_FILL)
        await database.execute("VACUUM ANALYZE")
        calls = (await database.one("SELECT count(*) FROM calls"))["count"]
        times = [await milliseconds(database) for _ in range(REPEATS)]
        median = statistics.median(times)
        print(
            f"30 days, {RUNS:,} runs, {calls:,} calls: {median:.0f} ms (median), {max(times):.0f} ms at worst"
        )
        few, many = await peak_bytes(database, 3), await peak_bytes(database, 30)
    print(f"peak memory, 30 days against 3: {many / few:.2f} times")
    return median < MAX_MILLISECONDS and many / few < MAX_MEMORY_RATIO


def main() -> int:
    with (
        tempfile.TemporaryDirectory(prefix="conclave-") as folder,
        Postgres(Path(folder), durable=False) as server,
    ):
        return 0 if asyncio.run(measure(server.create_database())) else 1


if __name__ == "__main__":
    sys.exit(main())
