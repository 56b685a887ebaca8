from datetime import date
from decimal import Decimal

from conclave_gateway.analytics.window import AnalyticsWindow
from conclave_shared.values import Frozen, Money


class RunFigures(Frozen):
    runs: int = 0
    failed: int = 0
    failure_rate: float | None = None
    """Among the runs that ended by themselves: neither running nor stopped by their user."""
    cost_usd: Money | None = Decimal(0)
    unknown_cost_calls: int = 0
    median_ms: int | None = None
    """This and the next are over the runs that delivered an answer."""
    p95_ms: int | None = None


class ModelFigures(Frozen):
    calls: int
    failed_calls: int
    cost_usd: Money | None
    unknown_cost_calls: int


class DeletedRuns(Frozen):
    runs: int = 0
    cost_usd: Money | None = Decimal(0)
    unknown_cost_calls: int = 0


class Analytics(Frozen):
    window: AnalyticsWindow
    total: RunFigures
    deleted: DeletedRuns
    """The window's runs that have since been deleted. They are in no other figure."""
    days: dict[date, RunFigures]
    """Every day of the window, in order."""
    modes: dict[str, RunFigures]
    models: dict[str, ModelFigures]
    """The calls of the window's runs, by the model or search provider that served them."""
    statuses: dict[str, int]
    verdicts: dict[str, int]
    ratings: dict[str, int]
    reasons: dict[str, int]
