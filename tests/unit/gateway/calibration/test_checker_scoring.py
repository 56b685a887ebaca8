import pytest

from conclave_gateway.calibration.checkers.scoring import conformity, score
from conclave_shared.calibration.claims import ClaimTrial


def trials(count, label, verdict, kind=""):
    trial = ClaimTrial(
        set="a", source="", claim="", label=label, kind=kind, proposed=verdict, verdict=verdict
    )
    return [trial] * count


@pytest.mark.parametrize(
    ("verdict", "balanced"), [("supported", 0.5), ("contradicted", 0.5), ("unchecked", 0), ("not_factual", 0)]
)
def test_a_constant_reply_scores_a_half_at_most_whatever_the_mix(verdict, balanced):
    measured = score(trials(9, "supported", verdict) + trials(1, "partial", verdict))
    assert (measured.balanced, conformity(measured, complete=True)) == (balanced, "not_conforming")


@pytest.mark.parametrize(
    ("alarms", "misses", "expected"),
    [(2, 2, "conforming"), (3, 0, "not_conforming"), (0, 3, "not_conforming")],
)
def test_each_side_must_be_right_four_times_in_five(alarms, misses, expected):
    measured = score(
        trials(10 - alarms, "supported", "supported")
        + trials(alarms, "supported", "doubtful")
        + trials(10 - misses, "contradicted", "absent")
        + trials(misses, "contradicted", "supported")
    )
    assert conformity(measured, complete=True) == expected
    assert conformity(measured, complete=False) == "incomplete"


def test_each_kind_has_its_rate_and_one_side_alone_has_no_balance():
    measured = score(
        trials(1, "partial", "partial", "scope")
        + trials(3, "partial", "supported", "scope")
        + trials(1, "absent", "unchecked")
    )
    assert [(each.kind, each.right.value) for each in measured.kinds] == [("scope", 0.25), ("", 0)]
    assert (measured.balanced, measured.skipped, conformity(measured, complete=True)) == (
        None,
        1,
        "incomplete",
    )
