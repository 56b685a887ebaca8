"""Pins all that each mode sends to the provider under the `reference` rules, and its journal's keys.

A changed key makes interrupted runs pay twice after an upgrade. Read a diff before accepting it.
"""

import json
from datetime import UTC, datetime
from uuid import NAMESPACE_URL, uuid5

import pytest

from conclave_gateway.runs import admission
from tests.fakes.provider import Calls
from tests.fakes.sources.search import page
from tests.support import annotation
from tests.support.documents import FACT, FINISH, finding, long_lease, note, settled, text_file
from tests.support.grounding import script_scout
from tests.support.panels import marked_answer, script_council

CITED = "Prices rose by 1.8 % over the year [S1]."
PROBLEM = {"severity": "major", "description": "The year is not named."}


@pytest.fixture
def pinned(instance, provider, snapshot, monkeypatch, request):
    """Panels are shuffled by the run's id, so each test's run gets a fixed one."""
    monkeypatch.setattr(admission, "uuid4", lambda: uuid5(NAMESPACE_URL, request.node.name))

    async def compare(run):
        assert run["answer"]
        rows = await instance.database.rows(
            "SELECT stage || ' ' || key AS key FROM steps WHERE job_id = %(id)s", {"id": run["id"]}
        )
        assert sorted(row["key"] for row in rows) == snapshot(name="journal")
        assert transcript(provider.requests) == snapshot(name="requests")

    return compare


def transcript(requests):
    """In a fixed order, with each message and schema written out the first time only."""
    numbers = {}

    def once(title, text):
        if text in numbers:
            return f"--- {title}: as text {numbers[text]}"
        numbers[text] = len(numbers) + 1
        return f"--- {title}: text {numbers[text]}\n{text}"

    lines = []
    for request in sorted(requests, key=lambda each: (each.role, each.model, each.prompt)):
        body = dict(request.body)
        messages = body.pop("messages", [])
        shapes = {name: body.pop(name) for name in ("response_format", "tools") if name in body}
        lines.append(f"=== {request.role} {json.dumps(body, sort_keys=True, ensure_ascii=False)}")
        lines += [once(name, json.dumps(shape, ensure_ascii=False)) for name, shape in shapes.items()]
        for message in messages:
            called = [json.dumps(call["function"]) for call in message.get("tool_calls", [])]
            lines.append(once(message["role"], "\n".join([message.get("content") or "", *called])))
    return "\n".join(lines).replace(datetime.now(UTC).date().isoformat(), "<today>")


async def test_auto(api, provider, pinned):
    provider.script("router", {"complexity": 1, "stakes": "low"})
    await pinned(await api.ask(mode="auto"))


async def test_quick(api, pinned):
    await pinned(await api.ask(mode="quick", plainness="general"))


async def test_verified_with_sources_and_a_criterion(api, provider, exa, pinned):
    published = datetime(2020, 3, 2, tzinfo=UTC).isoformat()
    exa.pages = [
        page(f"https://www.{host}/prix", publishedDate=published) for host in ("insee.fr", "who.int")
    ]
    script_scout(provider)
    provider.script("text", CITED)
    missed, met = ({"criteria": [{"criterion": "C1", "met": met}]} for met in (False, True))
    provider.script("reviewer", {"problems": [PROBLEM], **missed}, met)
    provider.script("revision", {"answer": f"In 2019: {CITED}", "journal": [{"problem": "P1"}]})
    await pinned(await api.ask("How did prices change?", grounding="always", criteria=["Name the year."]))


async def test_debate(api, provider, pinned):
    provider.script("text", marked_answer)
    await pinned(await api.ask(mode="debate"))


async def test_council(api, provider, pinned):
    script_council(provider)
    await pinned(await api.ask("Should we raise the price?", mode="council"))


async def test_analysis_of_a_short_document(api, provider, pinned):
    document = await settled(api, "bail.txt", text_file(["Le preneur aime les orchidées.", FACT]))
    provider.script("analyst", note(finding(2)))
    provider.script("text", "La caution est de 4 200 euros [D1 p. 2].")
    await pinned(await api.ask("Quelle est la caution ?", mode="analysis", document_ids=[document["id"]]))


async def test_analysis_through_the_reading_loop(api, provider, pinned):
    document = await settled(api, "recueil.txt", text_file(long_lease()))
    search, read = (
        ("search", {"query": "caution", "document": ""}),
        ("read", {"document": "D1", "pages": [454]}),
    )
    provider.script("tools", Calls(search), Calls(read), FINISH)
    provider.script("analyst", note(finding(454)))
    provider.script("text", "La caution est de 4 200 euros [D1 p. 454].")
    await pinned(await api.ask("Quelle est la caution ?", mode="analysis", document_ids=[document["id"]]))


async def test_annotation(api, provider, pinned):
    annotation.script_contract(provider)
    await pinned(await annotation.annotate(api, annotation.pipeline(severity="strict")))
