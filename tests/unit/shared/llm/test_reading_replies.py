import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from conclave_shared.llm.completion import Completion
from conclave_shared.llm.messages import Reply
from conclave_shared.llm.parsing import InvalidOutput, parse_structured
from conclave_shared.llm.servers import Server
from conclave_shared.llm.sse import EventDecoder
from conclave_shared.llm.wire import Unreadable

SERVER = Server(kind="openrouter", url="http://127.0.0.1")
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
junk = st.sampled_from([None, True, -1, 10**30, 1.5, "", "a\x00\ud800", [], [None], {}, {"text": 1}])


class Note(BaseModel):
    text: str = ""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_stream_reads_the_same_wherever_it_is_split(newline):
    deltas = [
        {"reasoning_details": [{"type": "reasoning.text", "text": "One "}]},
        {"reasoning_details": [{"type": "reasoning.text", "text": "two", "signature": "s"}]},
        *({"content": piece} for piece in ("<thi", "nk>hidden</th", "ink>\nÉté", " ☀")),
    ]
    events = [json.dumps({"choices": [{"delta": delta}]}, ensure_ascii=False) for delta in deltas]
    stream = (newline * 2).join([": wait", *(f"data: {event}" for event in events)]).encode()
    for cut in range(len(stream)):
        shown, decoder = [], EventDecoder()
        completion = Completion(SERVER, shown.append, None)
        for event in decoder.feed(stream[:cut]) + decoder.feed(stream[cut:]) + decoder.close():
            completion.add_event(event)
        reply = completion.reply()
        assert reply.text == "".join(shown) == "Été ☀"
        assert reply.reasoning_details == ({"type": "reasoning.text", "text": "One two", "signature": "s"},)


@seeded
@given(st.lists(junk, min_size=8, max_size=8))
def test_fields_of_any_type_give_a_storable_reply(values):
    content, arguments, index, detail, reason, cost, tokens, model = values
    call = {"index": index, "function": {"name": "read", "arguments": arguments}}
    delta = {"content": content, "tool_calls": [call], "reasoning_details": [detail]}
    usage = {"cost": cost, "prompt_tokens": tokens}
    event = {"model": model, "choices": [{"delta": delta, "finish_reason": reason}], "usage": usage}
    completion = Completion(SERVER, None, None)
    with suppress(Unreadable):
        completion.add_event(json.dumps(event).encode())
    reply = completion.reply()
    assert Reply.model_validate_json(reply.model_dump_json()) == reply
    assert "\\u0000" not in reply.model_dump_json()


@seeded
@given(
    st.text('{}"\\`\né <think>'), st.sampled_from(["%s", "```json\n%s\n```", "<think>{}</think>So {x}: %s!"])
)
def test_an_object_is_found_in_its_wrapping(text, wrapping):
    assert parse_structured(wrapping % json.dumps({"text": text}), Note).text == text


@pytest.mark.parametrize(
    "text", ["No.", '{"a": {"text": "b"}, "c', '{"text": 1}', '{"text": "a"} {"text": "b"}']
)
def test_a_missing_cut_wrong_or_ambiguous_object_is_refused(text):
    with pytest.raises(InvalidOutput):
        parse_structured(text, Note)


@pytest.mark.parametrize("number", [b"1e999", b"NaN", b"-Infinity"])
def test_a_number_that_json_cannot_hold_is_never_sent_back(number):
    completion = Completion(SERVER, None, None)
    completion.add_event(b'{"choices": [{"delta": {"reasoning_details": [{"index": %s}]}}]}' % number)
    assert completion.reply().reasoning_details == ({"index": None},)
