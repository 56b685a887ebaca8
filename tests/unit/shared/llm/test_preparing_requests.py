import pytest
from pydantic import BaseModel, Field, create_model

from conclave_shared.llm.messages import ChatRequest, Message, OutputSchema, Tool
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.payloads import chat_payload
from conclave_shared.llm.schemas import NotPortable, portable
from tests.fakes.provider import Request


class Item(BaseModel):
    title: str
    minimum: int = Field(0, le=10, description="Score.")


class Sheet(BaseModel):
    items: list[Item]


OUTPUT = OutputSchema(name="sheet", json_schema=Sheet.model_json_schema())


def model(model_id, parameters=("structured_outputs", "tools", "max_tokens"), **fields):
    return ModelSpec(id=model_id, vendor=model_id.split("/")[0], parameters=parameters, **fields)


def test_a_portable_schema_is_inlined_closed_and_states_its_bounds():
    assert portable(OUTPUT.json_schema)["properties"]["items"]["items"] == {
        "type": "object",
        "properties": {
            "title": {"type": "string"},
            "minimum": {"type": "integer", "description": "Score. At most 10."},
        },
        "required": ["title", "minimum"],
        "additionalProperties": False,
    }


@pytest.mark.parametrize("kind", [int | None, int | str, dict[str, int], tuple[int, str]])
def test_a_field_that_cannot_be_portable_is_named(kind):
    with pytest.raises(NotPortable, match="odd"):
        portable(create_model("Shape", odd=(kind, ...)).model_json_schema())


def test_only_able_fallbacks_and_listed_parameters_are_sent():
    fallbacks = [model("c/plain", parameters=()), *map(model, ["d/1", "e/2", "f/3"])]
    request = ChatRequest(model=model("a/0"), fallbacks=fallbacks, messages=(), output=OUTPUT, temperature=0)
    payload = chat_payload(request, stream=False)
    assert payload["models"] == ["d/1", "e/2"]
    assert payload["provider"] == {"data_collection": "deny", "require_parameters": True}
    assert "temperature" not in payload


@pytest.mark.parametrize(
    "fields", [{"server": "compatible"}, {"max_output_tokens": 99}, {"efforts": ["low"]}]
)
def test_the_list_ends_at_a_fallback_that_needs_a_request_of_its_own(fields):
    fallbacks = [model("b/1"), model("c/2", **fields), model("d/3")]
    request = ChatRequest(model=model("a/0"), fallbacks=fallbacks, messages=(), max_tokens=100)
    assert chat_payload(request, stream=False)["models"] == ["b/1"]


@pytest.mark.parametrize(("characters", "limit"), [(0, 6_000), (9_000, 4_743), (18_000, None)])
def test_the_output_limit_leaves_room_for_the_prompt(characters, limit):
    messages = [Message(role="user", content="x" * characters)]
    request = ChatRequest(model=model("a/0", context_tokens=8_000), messages=messages, max_tokens=6_000)
    assert chat_payload(request, stream=False).get("max_tokens") == limit


def test_the_demo_model_is_bounded():
    request = ChatRequest(model=model("tiny", server="compatible", demo=True), messages=(), output=OUTPUT)
    payload = chat_payload(request, stream=False)
    items = payload["response_format"]["json_schema"]["schema"]["properties"]["items"]
    assert (payload["max_tokens"], items["maxItems"]) == (900, 2)
    assert items["items"]["properties"]["minimum"]["maximum"] == 10


@pytest.mark.parametrize(("model_id", "cached"), [("anthropic/reader", "Read."), ("openai/reader", "")])
def test_a_tool_loop_is_cached_for_the_vendor_that_caches_on_request(model_id, cached):
    tools = (Tool(name="read", description="Reads.", parameters={}),)
    request = ChatRequest(
        model=model(model_id), messages=(Message(role="user", content="Read."),), tools=tools
    )
    assert Request(chat_payload(request, stream=False)).cached == cached
