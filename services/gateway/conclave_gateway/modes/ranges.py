"""The ranges shown before launch: announced at first, then measured. They never block a run."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypeVar, get_args

from conclave_shared.runs.request import Mode
from conclave_shared.values import Frozen, Money

MIN_RUNS = 10
MAX_RUNS = 100

N = TypeVar("N", int, Decimal)


class CostRange(Frozen):
    low: Money
    high: Money


class DurationRange(Frozen):
    low: int
    high: int


class ModeRange(Frozen):
    mode: Mode
    cost_usd: CostRange | None
    duration_ms: DurationRange | None
    cost_measured: bool
    """Whether the range comes from this instance's recent runs rather than from the announced figures."""
    duration_measured: bool


class PastRun(Frozen):
    asked: Mode
    mode: Mode
    cost_usd: Decimal | None
    duration_ms: int


_ANNOUNCED: dict[Mode, tuple[str, str, int, int]] = {
    "auto": ("0.01", "0.18", 4_000, 40_000),
    "quick": ("0.01", "0.01", 4_000, 4_000),
    "verified": ("0.06", "0.06", 18_000, 18_000),
    "debate": ("0.13", "0.13", 32_000, 32_000),
    "analysis": ("0.18", "0.18", 45_000, 45_000),
}


def mode_ranges(newest_first: Sequence[PastRun]) -> list[ModeRange]:
    return [
        _range(mode, [run for run in newest_first if mode == (run.asked if mode == "auto" else run.mode)])
        for mode in get_args(Mode)
    ]


def _range(mode: Mode, runs: Sequence[PastRun]) -> ModeRange:
    costs = _usual([run.cost_usd for run in runs[:MAX_RUNS] if run.cost_usd is not None])
    durations = _usual([run.duration_ms for run in runs[:MAX_RUNS]])
    announced = _ANNOUNCED.get(mode)
    cost = costs or (announced and (Decimal(announced[0]), Decimal(announced[1])))
    duration = durations or (announced and announced[2:])
    return ModeRange(
        mode=mode,
        cost_usd=CostRange(low=cost[0], high=cost[1]) if cost else None,
        duration_ms=DurationRange(low=duration[0], high=duration[1]) if duration else None,
        cost_measured=costs is not None,
        duration_measured=durations is not None,
    )


def _usual(values: list[N]) -> tuple[N, N] | None:
    """The span that is left without the lowest and the highest tenth."""
    if len(values) < MIN_RUNS:
        return None
    ordered, tenth = sorted(values), len(values) // 10
    return ordered[tenth], ordered[-1 - tenth]
