"""Aggregates a window's runs in the database."""

import asyncio
from collections import Counter
from collections.abc import Iterable

from conclave_gateway.analytics.schemas import Analytics, ModelFigures, RunFigures
from conclave_gateway.analytics.window import AnalyticsWindow
from conclave_gateway.costs import priced
from conclave_shared.store.database import Database, Params, Row

IN_WINDOW = "j.kind = 'run' AND j.created_at >= %(start)s AND j.created_at < %(end)s"

_RUNS = f"""
SELECT day, mode, count(*) AS runs, count(*) FILTER (WHERE status = 'failed') AS failed,
    avg((status = 'failed')::integer) FILTER (WHERE status NOT IN ('running', 'interrupted')) AS failure_rate,
    sum(cost_usd) AS cost_usd, sum(unknown_cost_calls) AS unknown_cost_calls,
    percentile_disc('{{0.5,0.95}}'::float8[]) WITHIN GROUP (ORDER BY duration_ms)
        FILTER (WHERE status IN ('completed', 'partial')) AS percentiles
FROM (SELECT width_bucket(j.created_at, %(midnights)s::timestamptz[]) - 1 AS day, r.mode, j.status,
             j.cost_usd, j.unknown_cost_calls, j.duration_ms
      FROM jobs j JOIN runs r USING (id) WHERE {IN_WINDOW}) windowed
GROUP BY GROUPING SETS ((), (day), (mode)) HAVING count(*) > 0
"""
# No call is older than its run: saying so lets `calls_by_time` answer without reading prompts and replies.
_MODELS = f"""
SELECT coalesce(c.served_model, c.model) AS model, count(*) AS calls,
    count(*) FILTER (WHERE c.status IN ('error', 'lost')) AS failed_calls,
    coalesce(sum(c.cost_usd), 0) AS cost_usd,
    count(*) FILTER (WHERE c.status <> 'open' AND c.cost_usd IS NULL) AS unknown_cost_calls
FROM jobs j JOIN calls c ON c.job_id = j.id WHERE {IN_WINDOW} AND c.started_at >= %(start)s GROUP BY 1
"""
_COUNTS = f"""
SELECT j.status, r.verdict, f.rating, f.reason, count(*) AS runs
FROM jobs j JOIN runs r USING (id) LEFT JOIN feedback f ON f.run_id = j.id
WHERE {IN_WINDOW} GROUP BY 1, 2, 3, 4
"""
# A statement run often gets a generic plan, which takes any window for a narrow one and joins row by row.
# The three queries already run side by side: parallel workers would only take cores from users' runs.
_PLANNING = """
SET LOCAL plan_cache_mode = force_custom_plan;
SET LOCAL max_parallel_workers_per_gather = 0;
SET LOCAL work_mem = '16MB'
"""


async def analyse(database: Database, window: AnalyticsWindow) -> Analytics:
    params = {**window.bounds, "midnights": list(map(window.midnight, window.days))}
    runs, models, counts = await asyncio.gather(
        *(_aggregate(database, sql, params) for sql in (_RUNS, _MODELS, _COUNTS))
    )
    figures = {(row["day"], row["mode"]): _figures(row) for row in runs}
    return Analytics(
        window=window,
        total=figures.get((None, None), RunFigures()),
        days={day: figures.get((n, None), RunFigures()) for n, day in enumerate(window.days)},
        modes={mode: each for (_, mode), each in figures.items() if mode},
        models={row["model"]: ModelFigures.model_validate(priced(row)) for row in models},
        statuses=_tally(counts, "status"),
        verdicts=_tally(counts, "verdict"),
        ratings=_tally(counts, "rating"),
        reasons=_tally(counts, "reason"),
    )


async def _aggregate(database: Database, sql: str, params: Params) -> list[Row]:
    async with database.transaction() as transaction:
        await transaction.execute(_PLANNING)
        return await transaction.rows(sql, params)


def _figures(row: Row) -> RunFigures:
    median_ms, p95_ms = row["percentiles"] or (None, None)
    return RunFigures.model_validate(priced(row) | {"median_ms": median_ms, "p95_ms": p95_ms})


def _tally(rows: Iterable[Row], column: str) -> dict[str, int]:
    tally = Counter[str]()
    for row in rows:
        if row[column] is not None:
            tally[row[column]] += row["runs"]
    return tally
