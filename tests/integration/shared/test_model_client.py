import json
from decimal import Decimal

import pytest

from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.messages import ChatRequest, Message, Tool
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.servers import Server
from conclave_shared.network.http import create_http_client
from conclave_shared.values.calls import CallError
from tests.fakes.provider import (
    Calls,
    Cut,
    Empty,
    ErrorInBody,
    FakeProvider,
    Garbage,
    Held,
    HttpError,
    Priced,
    Raw,
)

ASK = ChatRequest(model=ModelSpec(id="alpha/one"), messages=[Message(role="user", content="Why?")])
HALF = b'data: {"choices": [{"delta": {"content": "Half"}}]}\n\n'
both_ways = pytest.mark.parametrize("on_text", [None, len], ids=["whole", "streamed"])


@pytest.fixture
def provider():
    with FakeProvider() as fake:
        yield fake


@pytest.fixture(scope="module")
async def http():
    async with create_http_client() as client:
        yield client


def client(http, provider, **changes):
    return ModelClient(
        http, [Server(**{"kind": "openrouter", "url": provider.url, "key": provider.key} | changes)]
    )


async def failure(call):
    with pytest.raises(CallError) as raised:
        await call
    return raised.value


@both_ways
@pytest.mark.parametrize(
    ("reply", "code", "retryable"),
    [
        (HttpError(401), "bad_key", False),
        (HttpError(402), "credit_spent", False),
        (HttpError(404), "model_unavailable", False),
        (HttpError(400, "Maximum context length exceeded"), "prompt_too_long", False),
        (HttpError(403, "Input was flagged"), "content_refused", False),
        (HttpError(400), "request_refused", False),
        (HttpError(429), "rate_limited", True),
        (ErrorInBody(partial="Half"), "provider_error", True),
        (Garbage(), "bad_reply", True),
        (Raw([HALF]), "bad_reply", True),
        ("x" * 1_000_001, "bad_reply", False),
        (Raw([HALF], hang_up=True), "provider_unreachable", True),
        (Empty(), "empty_reply", True),
        (Cut("<think>Well"), "reply_cut", False),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else None,
)
async def test_a_failure_is_named_after_one_request(http, provider, on_text, reply, code, retryable):
    provider.script("text", reply)
    error = await failure(client(http, provider).chat(ASK, on_text=on_text))
    assert (error.cause.code, error.retryable, len(provider.requests)) == (code, retryable, 1)


async def test_a_refusal_is_free_and_keeps_neither_key_nor_flagged_input(http, provider):
    provider.script("text", HttpError(429, f"{provider.key} sent my diary", 7, {"flagged_input": "my diary"}))
    error = await failure(client(http, provider).chat(ASK))
    assert error.cause.params["detail"] == "[removed] sent [removed]"
    assert (error.retry_after_seconds, error.bill.cost_usd) == (7, 0)


async def test_the_deadline_keeps_what_had_arrived(http, provider):
    provider.script("text", Held("one two three four"))
    error = await failure(client(http, provider, timeout_seconds=2).chat(ASK, on_text=len))
    assert (error.cause.code, error.retryable, error.partial_reply) == ("call_timeout", False, "one two ")
    assert (error.bill.cost_usd, error.bill.generation_id) == (None, "gen-1")


@both_ways
async def test_a_cut_reply_is_kept_and_an_unreported_cost_is_unknown(http, provider, on_text):
    provider.script("text", Priced(Cut("Be\x00cause"), None))
    reply = await client(http, provider).chat(ASK, on_text=on_text)
    assert (reply.text, reply.truncated, reply.bill.cost_usd) == ("Because", True, None)


@pytest.mark.parametrize(("byok", "cost"), [(True, "0.3"), (False, "0.1")])
async def test_upstream_cost_counts_only_with_the_accounts_own_key(http, provider, byok, cost):
    usage = {"cost": 0.1, "is_byok": byok, "cost_details": {"upstream_inference_cost": 0.2}}
    body = {"choices": [{"message": {"content": "Yes"}}], "usage": usage}
    provider.script("text", Raw([json.dumps(body).encode()], "application/json"))
    assert (await client(http, provider).chat(ASK, on_text=len)).bill.cost_usd == Decimal(cost)


@both_ways
async def test_a_tool_loop_goes_round(http, provider, on_text):
    provider.script("tools", Calls(("read", {"page": 2})), "Done.")
    request = ASK.model_copy(update={"tools": (Tool(name="read", description="", parameters={}),)})
    reply = await client(http, provider).chat(request, on_text=on_text)
    [call] = reply.tool_calls
    turns = (*ASK.messages, reply.as_message(), Message(role="tool", tool_call_id=call.id, content="Page"))
    last = await client(http, provider).chat(request.model_copy(update={"messages": turns}))
    assert (call.arguments, last.text) == ('{"page": 2}', "Done.")


async def test_the_catalogue_survives_the_loss_of_its_embedding_models(http, provider):
    *chat_models, embedder = await client(http, provider).catalogue("openrouter")
    vectors = (await client(http, provider).embed(embedder, ["a b", "b a", "c"])).vectors
    assert vectors[0] == vectors[1] != vectors[2]
    provider.script("catalogue", HttpError(500), when=lambda request: request.body)
    assert await client(http, provider).catalogue("openrouter") == chat_models
