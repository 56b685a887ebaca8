"""Adds up cells: the runs that share a day, a mode, a status, a verdict and feedback."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import Any

from conclave_gateway.analytics.schemas import Analytics, DeletedRuns, RunFigures
from conclave_gateway.analytics.window import AnalyticsWindow
from conclave_gateway.costs import priced
from conclave_shared.store.database import Row


def add_up(window: AnalyticsWindow, cells: Sequence[Row]) -> Analytics:
    """Leaves `models` and `deleted` empty."""
    days = _grouped(cells, "day")
    return Analytics(
        window=window,
        total=_figures(cells),
        days={day: _figures(days[number]) for number, day in enumerate(window.days)},
        modes={mode: _figures(group) for mode, group in sorted(_grouped(cells, "mode").items())},
        models={},
        deleted=DeletedRuns(),
        statuses=_tally(cells, "status"),
        verdicts=_tally(cells, "verdict"),
        ratings=_tally(cells, "rating"),
        reasons=_tally(cells, "reason"),
    )


def _figures(cells: Sequence[Row]) -> RunFigures:
    if not cells:
        return RunFigures()
    statuses = _tally(cells, "status")
    answered = (cell["durations_ms"] for cell in cells if cell["status"] in ("completed", "partial"))
    durations = sorted(chain.from_iterable(answered))
    judged = len(durations) + statuses["failed"]
    cost = {name: sum(cell[name] for cell in cells) for name in ("cost_usd", "unknown_cost_calls")}
    return RunFigures(
        **priced(cost),
        runs=statuses.total(),
        failed=statuses["failed"],
        failure_rate=statuses["failed"] / judged if judged else None,
        median_ms=_percentile(durations, 50),
        p95_ms=_percentile(durations, 95),
    )


def _percentile(ordered: Sequence[int], rank: int) -> int | None:
    return ordered[math.ceil(len(ordered) * rank / 100) - 1] if ordered else None


def _grouped(cells: Sequence[Row], column: str) -> defaultdict[Any, list[Row]]:
    groups: defaultdict[Any, list[Row]] = defaultdict(list)
    for cell in cells:
        groups[cell[column]].append(cell)
    return groups


def _tally(cells: Sequence[Row], column: str) -> Counter[str]:
    tally = Counter[str]()
    for cell in cells:
        if cell[column] is not None:
            tally[cell[column]] += len(cell["durations_ms"])
    return tally
