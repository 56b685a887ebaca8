from decimal import Decimal

from conclave_gateway.modes.ranges import PastRun, mode_ranges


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
