"""The Prometheus metrics of a process."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.01, 0.05, 0.25, 1, 2.5, 5, 10, 30, 60, 120, 300, 900)

BACKLOG = Gauge("conclave_backlog", "Stages pending or ready, over the whole instance", ["stage"])
STAGE_SECONDS = Histogram(
    "conclave_stage_seconds", "Time from claiming a stage to leaving it", ["stage", "kind"], buckets=_SECONDS
)
STAGE_FAILURES = Counter("conclave_stage_failures", "Stages that failed, by cause", ["stage", "code"])
CALL_SECONDS = Histogram(
    "conclave_call_seconds", "Duration of requests to providers", ["role", "status"], buckets=_SECONDS
)
COST_USD = Counter("conclave_cost_usd", "Cost that providers reported", ["model"])
DEAD_LETTERS = Counter("conclave_dead_letters", "Records refused as unreadable", ["topic"])
