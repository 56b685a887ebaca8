"""The ranges shown before launch: announced at first, then measured. They never block a run."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypeVar

from conclave_shared.runs.modes import (
    AUTO,
    MODES,
    DocumentPolicy,
    Interface,
    MilestoneName,
    Mode,
    Option,
    SearchPolicy,
)
from conclave_shared.runs.rules import REFERENCE, Rules
from conclave_shared.values import Frozen, Money
from conclave_shared.values.rule_sets import RuleSetName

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
    documents: DocumentPolicy
    search: SearchPolicy
    least_models: int
    milestones: tuple[MilestoneName, ...]
    interfaces: tuple[Interface, ...]
    options: tuple[Option, ...]
    """Those that have an effect. Any other gives the run the diagnostic `option_ignored`."""


class PastRun(Frozen):
    asked: Mode
    mode: Mode
    cost_usd: Decimal | None
    duration_ms: int
    rules: RuleSetName = REFERENCE.name


def mode_ranges(newest_first: Sequence[PastRun], rules: Rules = REFERENCE) -> list[ModeRange]:
    return [_range(mode, _runs_of(mode, newest_first, rules), rules) for mode in MODES]


def _runs_of(mode: Mode, runs: Sequence[PastRun], rules: Rules) -> list[PastRun]:
    """Runs under other rules made other calls, unless the mode takes no notice of rules."""
    alike = (run for run in runs if run.rules == rules.name or "rules" in MODES[mode].ignores)
    return [run for run in alike if mode == (run.asked if mode == AUTO else run.mode)]


def _range(mode: Mode, runs: Sequence[PastRun], rules: Rules) -> ModeRange:
    costs = _usual([run.cost_usd for run in runs[:MAX_RUNS] if run.cost_usd is not None])
    durations = _usual([run.duration_ms for run in runs[:MAX_RUNS]])
    declared = MODES[mode]
    announced = declared.announced_under(rules)
    cost = costs or (announced and announced.cost_usd)
    duration = durations or (announced and (1_000 * announced.seconds[0], 1_000 * announced.seconds[1]))
    return ModeRange(
        mode=mode,
        cost_usd=CostRange(low=cost[0], high=cost[1]) if cost else None,
        duration_ms=DurationRange(low=duration[0], high=duration[1]) if duration else None,
        cost_measured=costs is not None,
        duration_measured=durations is not None,
        documents=declared.documents,
        search=declared.search,
        least_models=declared.least_models,
        milestones=tuple(declared.milestones.values()),
        interfaces=declared.interfaces,
        options=declared.options,
    )


def _usual(values: list[N]) -> tuple[N, N] | None:
    """The span that is left without the lowest and the highest tenth."""
    if len(values) < MIN_RUNS:
        return None
    ordered, tenth = sorted(values), len(values) // 10
    return ordered[tenth], ordered[-1 - tenth]
