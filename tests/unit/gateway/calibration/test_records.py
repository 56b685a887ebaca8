from datetime import UTC, datetime
from uuid import uuid4

from conclave_gateway.calibration.rates import rate
from conclave_gateway.calibration.records import best_reviewer
from conclave_gateway.calibration.schemas import Reviewer, ReviewerRecord


def reviewer(model, found, alarms, **changes):
    record = ReviewerRecord(
        campaign_id=uuid4(),
        measured_at=datetime.now(UTC),
        cases=60,
        conformity="not_conforming",
        complete=True,
        current=True,
        detection=rate([[n < found] for n in range(55)]),
        false_alarms=rate([[n < alarms] for n in range(10)]),
    )
    return Reviewer(id=model, record=record.model_copy(update=changes))


def test_false_alarms_count_against_detection():
    assert best_reviewer([reviewer("eager", 55, 5), reviewer("careful", 48, 0)]) == "careful"


def test_a_reviewer_that_conforms_comes_first():
    conforming = reviewer("conforming", 48, 2, conformity="conforming")
    assert best_reviewer([conforming, reviewer("blind on one pattern", 50, 0)]) == "conforming"


def test_nobody_is_best_without_a_complete_and_current_record_that_beats_chance():
    unfit = [
        Reviewer(id="unmeasured", record=None),
        reviewer("approves", 0, 0),
        reviewer("complains", 55, 10),
        reviewer("partly measured", 55, 0, complete=False),
        reviewer("old prompt", 55, 0, current=False),
    ]
    assert best_reviewer(unfit) is None
