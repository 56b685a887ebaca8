from decimal import Decimal

from conclave_gateway.modes.ranges import PastRun, mode_ranges
from conclave_shared.runs.rules import REINFORCED


def ranges(costs, asked="debate"):
    runs = [PastRun(asked=asked, mode="debate", cost_usd=cost, duration_ms=1_000) for cost in costs]
    return {each.mode: each for each in mode_ranges(runs)}


def test_a_mode_with_no_announced_range_has_none_rather_than_zero():
    assert (ranges([])["council"].cost_usd, ranges([])["auto"].cost_usd.high) == (None, Decimal("0.18"))


def test_a_measured_range_leaves_out_the_extremes_and_old_runs():
    cost = ranges([*range(1, 101), *[9_999] * 50])["debate"].cost_usd
    assert (cost.low, cost.high) == (11, 90)


def test_unknown_costs_are_not_counted_as_free():
    debate = ranges([None] * 20)["debate"]
    assert (debate.cost_usd.low, debate.cost_measured, debate.duration_measured) == (
        Decimal("0.13"),
        False,
        True,
    )


def test_a_routed_run_counts_for_auto_and_for_the_mode_that_ran():
    assert [mode for mode, each in ranges([1] * 10, "auto").items() if each.cost_measured] == [
        "auto",
        "debate",
    ]


def test_reinforced_announces_its_further_calls_in_the_modes_that_make_them():
    spans = {
        each.mode: (str(each.cost_usd.low), str(each.cost_usd.high), each.duration_ms.high // 1_000)
        for each in mode_ranges([], REINFORCED)
        if each.mode in ("auto", "quick", "verified", "check")
    }
    assert spans == {
        "auto": ("0.01", "0.32", 76),
        "quick": ("0.01", "0.01", 4),
        "verified": ("0.10", "0.20", 54),
        "check": ("0.04", "0.40", 45),
    }


def test_runs_measure_their_own_rules_only_unless_the_mode_ignores_rules():
    runs = [
        PastRun(asked=mode, mode=mode, cost_usd=1, duration_ms=1) for mode in ("debate", "annotation") * 10
    ]
    assert [each.mode for each in mode_ranges(runs, REINFORCED) if each.cost_measured] == ["annotation"]
