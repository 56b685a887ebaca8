"""Aggregates a window's runs in the database."""

import asyncio

from conclave_gateway.analytics.schemas import Analytics, DeletedRuns, ModelFigures
from conclave_gateway.analytics.totals import add_up
from conclave_gateway.analytics.window import AnalyticsWindow
from conclave_gateway.costs import priced
from conclave_shared.compute.pools import in_thread
from conclave_shared.store.database import Database, Params, Row

IN_WINDOW = "j.kind = 'run' AND j.created_at >= %(start)s AND j.created_at < %(end)s"

# One pass gives small cells, which add up to every figure but those of models.
_CELLS = f"""
SELECT width_bucket(j.created_at, %(midnights)s::timestamptz[]) - 1 AS day, r.mode, j.status, r.verdict,
    f.rating, f.reason, array_agg(j.duration_ms) AS durations_ms,
    sum(j.cost_usd) AS cost_usd, sum(j.unknown_cost_calls) AS unknown_cost_calls
FROM jobs j JOIN runs r USING (id) LEFT JOIN feedback f ON f.run_id = j.id
WHERE {IN_WINDOW} GROUP BY 1, 2, 3, 4, 5, 6
"""
# No call is older than its run: saying so lets `calls_by_time` answer without reading prompts and replies.
_MODELS = f"""
SELECT coalesce(c.served_model, c.model) AS model, count(*) AS calls,
    count(*) FILTER (WHERE c.status IN ('error', 'lost')) AS failed_calls,
    coalesce(sum(c.cost_usd), 0) AS cost_usd,
    count(*) FILTER (WHERE c.cost_usd IS NULL AND c.status <> 'open') AS unknown_cost_calls
FROM jobs j JOIN calls c ON c.job_id = j.id WHERE {IN_WINDOW} AND c.started_at >= %(start)s GROUP BY 1
"""
_DELETED = """
SELECT count(*) AS runs, coalesce(sum(cost_usd), 0) AS cost_usd,
    coalesce(sum(unknown_cost_calls), 0) AS unknown_cost_calls
FROM deleted_runs WHERE created_at >= %(start)s AND created_at < %(end)s
"""
# A statement run often gets a generic plan, which takes any window for a narrow one and joins row by row.
# The two queries already run side by side: parallel workers would only take cores from users' runs.
# The planner expects a cell for each run, and would sort them all rather than hash.
_PLANNING = """
SET LOCAL plan_cache_mode = force_custom_plan;
SET LOCAL max_parallel_workers_per_gather = 0;
SET LOCAL enable_sort = off;
SET LOCAL work_mem = '16MB'
"""


async def analyse(database: Database, window: AnalyticsWindow) -> Analytics:
    params = {**window.bounds, "midnights": list(map(window.midnight, window.days))}

    async def of_runs() -> Analytics:
        return await in_thread(add_up, window, await _aggregate(database, _CELLS, params))

    analytics, rows = await asyncio.gather(of_runs(), _aggregate(database, _MODELS, params))
    models = {row["model"]: ModelFigures.model_validate(priced(row)) for row in rows}
    deleted = DeletedRuns.model_validate(priced(await database.one(_DELETED, window.bounds)))
    return analytics.model_copy(update={"models": models, "deleted": deleted})


async def _aggregate(database: Database, sql: str, params: Params) -> list[Row]:
    async with database.transaction() as transaction:
        await transaction.execute(_PLANNING)
        return await transaction.rows(sql, params)
