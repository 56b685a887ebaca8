"""Whatever a record holds, it is a question, a refusal that can be sent, or a dead letter."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from conclave_gateway.problems import invalid
from conclave_gateway.questions.envelope import open_envelope
from conclave_gateway.questions.messages import Question
from conclave_shared.bus.events import MalformedEvent
from conclave_shared.bus.interface import Record

JUNK = [None, True, -1, 10**400, float("nan"), "", "\x00", "\ud800", "é", [], [{}], {"\ud800": 1}]


def mostly(sound):
    """The value, with any of its parts replaced by junk now and then."""
    if isinstance(sound, dict):
        kept = st.fixed_dictionaries({name: mostly(part) for name, part in sound.items()})
    else:
        kept = st.tuples(*map(mostly, sound)) if isinstance(sound, list) else st.just(sound)
    return st.integers(0, 9).flatmap(lambda roll: st.sampled_from(JUNK) if roll == 9 else kept)


DOCUMENTS = [{"name": "a.txt", "text": "A"}, {"name": "b.txt", "content_base64": "Qg=="}]
ASKED = {"id": 1, "account": "a@example.org", "question": "Why?", "max_cost_usd": "1", "documents": DOCUMENTS}
EVENT = {"specversion": "1.0", "id": "1", "source": "crm", "traceparent": "00", "data": ASKED}
BINARY = {"ce_specversion": "1.0", "ce_id": "1", "ce_source": "crm"}


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(mostly(ASKED) | mostly(EVENT), st.sampled_from([{}, BINARY]))
def test_a_damaged_record_has_an_outcome_that_can_be_stored(body, headers):
    with suppress(MalformedEvent):
        envelope = open_envelope(Record("questions", None, json.dumps(body).encode(), headers))
        assert envelope.id.isprintable()
        try:
            outcome = Question.model_validate(envelope.data).run_request([])
        except ValidationError as error:
            outcome = invalid(error.errors(), "en")
        assert "\\u0000" not in outcome.model_dump_json()
