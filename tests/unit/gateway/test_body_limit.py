import json

import pytest

from conclave_gateway.body_limit import MAX_JSON_VALUES, check_values
from conclave_gateway.problems import Refusal

MANY = MAX_JSON_VALUES + 1


@pytest.mark.parametrize(
    "body", [{f"f{n}": 0 for n in range(MANY)}, [0] * MANY, [""] * 5 * MANY, {"a": "\\", "b": [[]] * MANY}]
)
def test_too_many_values_are_refused_unparsed(body):
    with pytest.raises(Refusal):
        check_values(json.dumps(body).encode())


def test_punctuation_inside_a_text_counts_for_nothing():
    assert check_values(json.dumps({"text": '"a", [{\\' * MANY}).encode()) is None
