"""The model client against each maker's own ways."""

import pytest

from conclave_gateway.models.aliases import without_aliases
from conclave_gateway.models.registry import propose
from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.messages import ChatRequest, Message, Tool
from conclave_shared.llm.servers import Server
from conclave_shared.network.http import create_http_client
from conclave_shared.values.calls import CallError
from tests.fakes.provider import PLAIN_ANSWER, Calls, FakeProvider, Raw
from tests.fakes.provider.makers import FakeAlbert, FakeAzure, FakeLmStudio, FakeMistral, FakeOllama

SENTENCE = "Le conseil municipal délibère valablement lorsque la majorité de ses membres est présente. "
READ = Tool(name="read", description="", parameters={})


@pytest.fixture(scope="module")
async def http():
    async with create_http_client() as client:
        yield client


async def connect(http, maker, **fields):
    client = ModelClient(http, [Server(kind="compatible", url=maker.url, **fields)])
    return client, {model.id: model for model in await client.catalogue("compatible")}


def facts(models):
    return {model.id: (model.kind, model.context_tokens) for model in models.values()}


def asking(model, text="Why?", **fields):
    return ChatRequest(model=model, messages=[Message(role="user", content=text)], **fields)


async def failure(call):
    with pytest.raises(CallError) as raised:
        await call
    return raised.value.cause


async def test_ollama_is_given_a_window_and_refuses_what_exceeds_it(http):
    with FakeOllama() as ollama:
        client, models = await connect(http, ollama)
        reply = await client.chat(asking(models["llama3:8b"], SENTENCE * 400))
        cause = await failure(client.chat(asking(models["llama3:8b"], SENTENCE * 800)))
    assert facts(models) == {"llama3:8b": ("chat", 16_384), "arctic:latest": ("embedding", 16_384)}
    assert (reply.text, reply.bill.usage.input_tokens, cause.code) == (PLAIN_ANSWER, 9_100, "prompt_too_long")


async def test_a_tool_loop_goes_round_on_ollamas_own_route(http):
    with FakeOllama() as ollama:
        ollama.script("tools", Calls(("read", {"page": 2}), ("read", {"page": 3})), "Done.")
        client, models = await connect(http, ollama)
        request = asking(models["llama3:8b"], tools=[READ])
        reply = await client.chat(request)
        results = (Message(role="tool", tool_call_id=call.id, content="Page") for call in reply.tool_calls)
        turns = (*request.messages, reply.as_message(), *results)
        last = await client.chat(request.model_copy(update={"messages": turns}))
    assert ([call.arguments for call in reply.tool_calls], last.text) == (
        ['{"page": 2}', '{"page": 3}'],
        "Done.",
    )
    assert ollama.requests[-1].messages[-1]["tool_name"] == "read"


@pytest.mark.parametrize(("routes", "window"), [(("ps", "show"), 4_096), ((), None)])
async def test_a_prompt_that_was_cut_fails_the_call(http, routes, window):
    with FakeOllama(routes) as ollama:
        client, models = await connect(http, ollama)
        whole = await client.chat(asking(models["llama3:8b"], SENTENCE * 175))
        cause = await failure(client.chat(asking(models["llama3:8b"], SENTENCE * 200)))
    assert (models["llama3:8b"].context_tokens, whole.text, cause.code) == (
        window,
        PLAIN_ANSWER,
        "prompt_cut",
    )


@pytest.mark.parametrize(
    "text", ["a b " * 4_000, "-" * 40_000, SENTENCE * 200], ids=["short", "rule", "prose"]
)
@pytest.mark.parametrize("count", [lambda _: "null", lambda _: 10, lambda text: max(300, len(text.split()))])
async def test_an_absent_or_rough_count_is_no_cut(http, text, count):
    body = (
        f'{{"choices": [{{"message": {{"content": "Yes"}}}}], "usage": {{"prompt_tokens": {count(text)}}}}}'
    )
    with FakeProvider(["one"], key=None) as server:
        server.script("text", Raw([body.encode()], "application/json"))
        client, models = await connect(http, server)
        assert (await client.chat(asking(models["one"], text))).text == "Yes"


async def test_lm_studios_window_is_that_of_the_loaded_model(http):
    with FakeLmStudio() as studio:
        _, models = await connect(http, studio)
    assert facts(models) == {"qwen/qwen3-8b": ("chat", 8_192), "nomic": ("embedding", None)}


async def test_alberts_types_are_read_and_a_declared_alias_gets_its_models_facts(http):
    with FakeAlbert() as albert:
        _, models = await connect(http, albert, declared=["medium"])
    chat = ("chat", 128_000)
    assert facts(models) == {"BAAI/m3": ("embedding", 8_192), "mistralai/Small": chat, "medium": chat}


async def test_mistrals_models_are_proposed_once_each(http):
    with FakeMistral() as mistral:
        _, models = await connect(http, mistral)
    proposed = propose(without_aliases(list(models.values()), in_use={"mistral-small-latest"}))
    assert [(model.id, model.context_tokens, model.tools) for model in proposed] == [
        ("mistral-large-2512", 131_072, True),
        ("mistral-small-latest", 131_072, False),
    ]
    assert ("mistral-ocr-2512" in models, models["mistral-embed"].kind) == (False, "embedding")


async def test_mistrals_refusal_names_its_field_and_is_mended(http):
    with FakeMistral() as mistral:
        client, models = await connect(http, mistral)
        request = asking(models["mistral-large-2512"])
        cause = await failure(client.chat(request, on_text=len))
        reply = await client.chat_adapting(request, on_text=len)
    assert (cause.params["detail"], reply.text) == (
        "stream_options: Extra inputs are not permitted",
        PLAIN_ANSWER,
    )


async def test_azure_takes_tools_only_without_reasoning(http):
    with FakeAzure() as azure:
        client, models = await connect(http, azure, declared=["my-deployment"])
        await client.chat_adapting(asking(models["my-deployment"], tools=[READ]))
        await client.chat_adapting(asking(models["my-deployment"]))
    assert [request.body.get("reasoning_effort") for request in azure.requests] == ["none", None]
    assert list(models) == ["gpt-5", "my-deployment"]
