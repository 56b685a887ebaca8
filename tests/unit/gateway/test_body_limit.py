import asyncio
import json

import pytest
from pydantic import ValidationError

from conclave_gateway.body_limit import MAX_JSON_VALUES, check_values
from conclave_gateway.pacing import Pacing
from conclave_gateway.problems import Refusal
from conclave_shared.runs.request import RunRequest
from conclave_shared.values import NAMED_UNKNOWN_FIELDS

MANY = MAX_JSON_VALUES + 1


@pytest.mark.parametrize(
    "body", [{f"f{n}": 0 for n in range(MANY)}, [0] * MANY, [""] * 5 * MANY, {"a": "\\", "b": [[]] * MANY}]
)
def test_too_many_values_are_refused_unparsed(body):
    with pytest.raises(Refusal):
        check_values(json.dumps(body).encode())


def test_punctuation_inside_a_text_counts_for_nothing():
    assert check_values(json.dumps({"text": '"a", [{\\' * MANY}).encode()) is None


def test_thousands_of_unknown_fields_make_a_few_faults_and_hide_no_known_field():
    with pytest.raises(ValidationError) as refused:
        RunRequest.model_validate({f"f{n}": 0 for n in range(5_000)} | {"question": "Why?"})
    assert [error["type"] for error in refused.value.errors()] == ["extra_forbidden"] * NAMED_UNKNOWN_FIELDS


async def test_large_bodies_take_turns_by_sender_and_small_ones_do_not_wait():
    order = []

    async def app(scope, receive, _):
        await receive()
        order.append(dict(scope["headers"])[b"authorization"])

    pacing = Pacing(app)

    async def post(sender, size):
        async def receive():
            return {"type": "http.request", "body": bytes(size)}

        headers = [(b"content-type", b"application/json"), (b"authorization", sender)]
        await pacing({"type": "http", "headers": headers}, receive, None)

    await asyncio.gather(*(post(b"a", 500_000) for _ in range(4)), post(b"b", 500_000), post(b"c", 100))
    assert order == [b"c", b"a", b"a", b"b", b"a", b"a"]
