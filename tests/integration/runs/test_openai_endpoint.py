"""The official `openai` client, against `/v1`."""

import asyncio
import json

import openai
import pytest

from conclave_gateway.chat import replies
from tests.fakes.provider import PLAIN_ANSWER, Held, HttpError
from tests.support.api import ok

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


@pytest.mark.parametrize(("rules", "whole"), [("reference", False), ("reinforced", True)])
async def test_the_conversation_is_carried_or_said_to_be_left_out(instance, client, provider, rules, whole):
    earlier = [{"role": role, "content": f"{role} {n}"} for n in (1, 2) for role in ("user", "assistant")]
    parts = {"role": "user", "content": [{"type": "text", "text": "And at dusk?"}]}
    ok(await instance.admin.put("/admin/rules", json={"rules": rules}))
    try:
        reply = await client.chat.completions.create(model="conclave/quick", messages=[*earlier, parts])
    finally:
        ok(await instance.admin.put("/admin/rules", json={"rules": "reference"}))
    prompt = provider.seen("text")[0].user
    assert ("assistant 2" in prompt, "assistant 1" in prompt, "And at dusk?" in prompt) == (True, whole, True)
    assert ("earlier messages were left out" in reply.choices[0].message.content) != whole


async def test_system_messages_are_the_users_instructions(client, provider):
    given = [
        {"role": "system", "content": "I am a town clerk."},
        {"role": "developer", "content": "Be terse."},
    ]
    reply = await client.chat.completions.create(model="conclave/quick", messages=[*given, *WHY])
    (draft,) = provider.seen("text")
    assert ("I am a town clerk.\n\nBe terse." in draft.user, "town clerk" in draft.system) == (True, False)
    assert reply.choices[0].message.content == PLAIN_ANSWER


async def test_an_earlier_image_and_a_tools_result_are_said_to_be_left_out(client):
    earlier = [
        {"role": "user", "content": [{"type": "text", "text": "Look."}, {"type": "image_url"}]},
        {"role": "assistant", "content": None},
        {"role": "tool", "content": "A sky.", "tool_call_id": "1"},
    ]
    reply = await client.chat.completions.create(model="conclave/quick", messages=[*earlier, *WHY])
    assert "tool results in the earlier messages were left out (2)" in reply.choices[0].message.content


@pytest.mark.parametrize(
    ("task", "stream"),
    [
        ("Generate a concise, 3-5 word title with an emoji", False),
        ("Generate 1-3 broad tags", False),
        ("Suggest 3-5 relevant follow-up questions", True),
    ],
)
async def test_open_webuis_chores_get_one_plain_call(api, client, provider, task, stream):
    provider.script("text", written := '{ "title": "Blue sky" }')
    asked = [
        {"role": "user", "content": f"### Task:\n{task}.\n### Chat History:\n{'Why? ' * 20_000}The end."}
    ]
    reply = await client.chat.completions.create(model="conclave/council", messages=asked, stream=stream)
    pieces = [each.choices[0].delta async for each in reply] if stream else [reply.choices[0].message]
    assert "".join(piece.content or "" for piece in pieces) == written
    (call,) = provider.requests
    assert (task in call.user, call.user.endswith("The end."), len(call.user)) == (True, True, 9_000)
    assert (await api.json("/runs"))["items"] == []


async def test_open_webuis_question_on_attached_files_is_a_run(client):
    asked = [{"role": "user", "content": "### Task:\nRespond to the user query using the provided context."}]
    reply = await client.chat.completions.create(model="conclave/verified", messages=asked)
    assert reply.conclave["control_index"]["score"] == 80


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
