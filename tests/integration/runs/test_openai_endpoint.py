"""The official `openai` client, against `/v1`."""

import asyncio
import json

import openai
import pytest

from conclave_gateway.chat import replies
from tests.fakes.provider import Held, HttpError

WHY = [{"role": "user", "content": "Why is the sky blue?"}]


@pytest.fixture
async def client(api):
    async with openai.AsyncOpenAI(base_url=f"{api.url}/v1", api_key=api.key) as client:
        yield client


@pytest.fixture
def revised(provider):
    provider.script("text", "The sky is green.")
    provider.script("reviewer", {"problems": [{"severity": "major", "description": "Wrong."}]})
    provider.script("revision", {"answer": "It is blue.", "journal": [{"problem": "P1", "outcome": "fixed"}]})


async def test_modes_are_listed_as_models(client):
    assert "conclave/verified" in [model.id async for model in client.models.list()]


async def test_a_completion_is_the_checked_answer_with_its_index(client, revised):
    completion = await client.chat.completions.create(
        model="conclave/verified", messages=WHY, temperature=0.3
    )
    assert completion.choices[0].message.content.startswith("It is blue.")
    assert "80" in completion.choices[0].message.content
    assert completion.usage.total_tokens > completion.usage.completion_tokens > 0


async def test_a_stream_never_carries_the_draft(client, revised):
    options = {"stream": True, "stream_options": {"include_usage": True}}
    chunks = [
        c
        async for c in await client.chat.completions.create(
            model="conclave/verified", messages=WHY, **options
        )
    ]
    text = "".join(chunk.choices[0].delta.content or "" for chunk in chunks[:-1])
    assert (text.startswith("It is blue."), "green" in text) == (True, False)
    assert (chunks[-2].choices[0].finish_reason, chunks[-1].usage.total_tokens > 0) == ("stop", True)


async def test_the_last_exchange_is_the_memory(client, provider):
    earlier = [{"role": role, "content": f"{role} {n}"} for n in (1, 2) for role in ("user", "assistant")]
    parts = {"role": "user", "content": [{"type": "text", "text": "And at dusk?"}]}
    await client.chat.completions.create(model="conclave/quick", messages=[*earlier, parts])
    prompt = provider.requests[0].user
    assert ("assistant 2" in prompt, "assistant 1" in prompt, "And at dusk?" in prompt) == (True, False, True)


@pytest.mark.parametrize("stream", [False, True])
async def test_a_failed_run_is_an_error_that_names_the_cause_and_is_not_retried(client, provider, stream):
    provider.script("text", HttpError(402, "Insufficient credits"))
    with pytest.raises(openai.APIError, match="credit"):
        async for _ in await client.chat.completions.create(
            model="conclave/quick", messages=WHY, stream=stream
        ):
            pass
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    ("fields", "error", "cause"),
    [
        ({"model": "gpt"}, openai.NotFoundError, "conclave/auto"),
        ({"messages": []}, openai.BadRequestError, "last message"),
        (
            {"messages": [{"role": "user", "content": [{"type": "image_url"}]}]},
            openai.BadRequestError,
            "only text",
        ),
        ({"messages": [{"role": "user", "content": " "}]}, openai.UnprocessableEntityError, "question"),
    ],
)
async def test_a_bad_request_is_refused_in_openais_own_format(client, fields, error, cause):
    with pytest.raises(error) as raised:
        await client.chat.completions.create(**{"model": "conclave/quick", "messages": WHY} | fields)
    assert cause in raised.value.body["message"]


@pytest.mark.parametrize(("stream", "filler"), [(False, " "), (True, ": working")])
async def test_the_connection_is_kept_alive_meanwhile(api, provider, monkeypatch, stream, filler):
    monkeypatch.setattr(replies, "KEEP_ALIVE_SECONDS", 0.05)
    provider.script("text", draft := Held("Late."))
    body, received = {"model": "conclave/quick", "messages": WHY, "stream": stream}, ""
    async with (
        asyncio.timeout(60),
        api.stream("POST", f"{api.url}/v1/chat/completions", json=body) as response,
    ):
        async for text in response.aiter_text():
            received += text
            if received.count(filler) >= 3:
                draft.release()
    assert "Late." in (received if stream else json.loads(received)["choices"][0]["message"]["content"])
