"""A window's runs as CSV, one batch in memory at a time."""

from collections.abc import AsyncIterator
from uuid import UUID

from conclave_gateway.analytics.figures import IN_WINDOW
from conclave_gateway.analytics.window import AnalyticsWindow
from conclave_gateway.costs import known_cost
from conclave_gateway.spreadsheet import csv_header, csv_row, headings_of
from conclave_shared.store.database import Row, Session
from conclave_shared.values import Language

BATCH_RUNS = 500

COLUMNS = {
    "run_id": "Identifiant",
    "created_at_utc": "Date (UTC)",
    "mode": "Mode",
    "status": "Statut",
    "duration_ms": "Durée (ms)",
    "cost_usd": "Coût (USD)",
    "unknown_cost_calls": "Appels au coût inconnu",
    "models": "Modèles",
    "verdict": "Verdict du relecteur",
    "control_index": "Indice de contrôle",
    "feedback": "Retour",
    "feedback_reason": "Motif du retour",
}

_BATCH = f"""
SELECT j.id::text AS run_id, j.created_at AS created_at_utc, r.mode, j.status, j.cost_usd,
    j.unknown_cost_calls, CASE WHEN j.status <> 'running' THEN j.duration_ms END AS duration_ms,
    (SELECT string_agg(DISTINCT coalesce(served_model, model), ' ') FROM calls WHERE job_id = j.id) AS models,
    r.verdict, r.score AS control_index, f.rating AS feedback, f.reason AS feedback_reason
FROM jobs j JOIN runs r USING (id) LEFT JOIN feedback f ON f.run_id = j.id
WHERE {IN_WINDOW} AND (j.created_at, j.id) > (%(start)s, %(after)s::uuid)
ORDER BY j.created_at, j.id LIMIT %(limit)s
"""


async def export_runs(
    session: Session, window: AnalyticsWindow, headings: Language = "en"
) -> AsyncIterator[str]:
    """Reads the first batch before it returns, so that a failed read is an error and not an empty file."""
    first = await session.rows(_BATCH, {**window.bounds, "after": UUID(int=0), "limit": BATCH_RUNS})
    return _lines(session, window, csv_header(headings_of(COLUMNS, headings)), first)


async def _lines(
    session: Session, window: AnalyticsWindow, header: str, batch: list[Row]
) -> AsyncIterator[str]:
    """Holds no connection between batches, however slowly the file is downloaded."""
    yield header
    while batch:
        yield "".join(map(_line, batch))
        position = {"start": batch[-1]["created_at_utc"], "after": batch[-1]["run_id"], "limit": BATCH_RUNS}
        batch = await session.rows(_BATCH, window.bounds | position)


def _line(run: Row) -> str:
    cost_usd = known_cost(run)
    return csv_row(cost_usd if column == "cost_usd" else run[column] for column in COLUMNS)
