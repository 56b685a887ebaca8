"""A contradicted statement is marked for every program that gets the answer."""

import pytest

from tests.integration.runs.test_mcp import over_http
from tests.integration.runs.test_questions import Mailbox
from tests.support.api import ok
from tests.support.claims import checker
from tests.support.instances import embedded

QUESTION = "Our lease says that notice is fifteen days. How long is the notice?"
WRONG = "The notice is 45 days."
MARKED = f"{WRONG} [⚠ contradicted by the source]"


async def chat(api, model):
    body = {"model": model, "messages": [{"role": "user", "content": QUESTION}]}
    reply = ok(await api.post(f"{api.url}/v1/chat/completions", json=body))
    return reply["choices"][0]["message"]["content"], reply["conclave"]


@pytest.fixture
async def reinforced(environment, provider):
    provider.script("text", WRONG)
    provider.script("checker", checker({"45 days": ("contradicted", "fifteen days")}))
    provider.script("repair", {"replacements": []})
    async with embedded(environment(rules="reinforced")) as instance:
        yield instance


async def test_chat_mcp_events_and_the_copy_give_the_same_marked_text(reinforced):
    api = await reinforced.user(events=True)
    mailbox = Mailbox(reinforced)
    await mailbox.listen(mailbox.topics.answers)

    completion, beside = await chat(api, "conclave/verified")
    async with over_http(api) as client:
        tool = await client.call_tool("fetch_run", {"run_id": beside["id"]})
    event = await mailbox.ask(api, question=QUESTION, mode="verified")
    copy = await api.json(f"/runs/{beside['id']}/copy")

    assert completion.startswith(MARKED)
    assert "1 statement: 1 contradicted" in completion
    assert "Penalty of 25 points" in completion
    assert [tool.content[0].text, event["report"], copy["markdown"]] == [completion] * 3
    assert tool.structured_content == beside
    assert (beside["marked_answer"], beside["coverage"]["contradicted"]) == (MARKED, 1)


async def test_only_a_quick_answer_is_silent_on_its_missing_index(api, provider):
    provider.script("text", WRONG)
    provider.script("reviewer", "Not the review that was asked for.")
    assert (await chat(api, "conclave/quick"))[0] == WRONG
    assert "This answer has no control index." in (await chat(api, "conclave/verified"))[0]
