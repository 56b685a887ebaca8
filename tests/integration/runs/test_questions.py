"""Questions in and answers out, on the in-process bus. `tests/e2e` repeats the essentials on Kafka."""

import base64
import json
from collections import defaultdict
from uuid import uuid4

import pytest

from conclave_shared.bus.interface import Record
from tests.fakes.provider import PLAIN_ANSWER, Held, HttpError
from tests.support.api import eventually, ok
from tests.support.claims import checker

CLOUD_EVENT = {"specversion": "1.0", "source": "urn:crm", "type": "question.asked"}


class Mailbox:
    def __init__(self, instance):
        self.bus, self.topics, self.received = (
            instance.runtime.bus,
            instance.runtime.topics,
            defaultdict(list),
        )

    async def listen(self, topic):
        async def keep(records):
            (record,) = records
            self.received[record.topic, record.key].append(record)

        await self.bus.subscribe(topic, "mailbox", keep)

    async def send(self, value, headers=None, key=None):
        value = value if isinstance(value, bytes) else json.dumps(value).encode()
        await self.bus.publish(Record(self.topics.questions, key, value, headers or {}))

    async def records(self, key, count=1, topic=None):
        found = self.received[topic or self.topics.answers, key.encode()]
        await eventually(lambda: len(found) >= count)
        return found

    async def ask(self, account, **fields):
        await self.send({"id": (key := uuid4().hex), **question(account), **fields})
        return json.loads((await self.records(key))[0].value)


def question(api):
    return {"account": api.account.email, "question": "Why?", "mode": "quick"}


@pytest.fixture(scope="module")
async def mailbox(instance):
    mailbox = Mailbox(instance)
    await mailbox.listen(mailbox.topics.answers)
    await mailbox.listen(mailbox.topics.dead_letters)
    return mailbox


@pytest.fixture
async def asker(instance, provider):
    return await instance.user(events=True)


@pytest.mark.parametrize("form", ["plain", "binary", "structured", "structured in base64"])
async def test_each_form_gives_one_run_however_often_it_is_delivered(mailbox, asker, provider, form):
    key, data = uuid4().hex, question(asker)
    structured = {"content-type": "application/cloudevents+json; charset=utf-8"}
    encoded = base64.b64encode(json.dumps(data).encode()).decode()
    value, headers = {
        "plain": ({"id": key, **data}, {}),
        "binary": (data, {f"ce_{name}": value for name, value in {"id": key, **CLOUD_EVENT}.items()}),
        "structured": ({"id": key, "data": data, **CLOUD_EVENT}, structured),
        "structured in base64": ({"id": key, "data_base64": encoded, **CLOUD_EVENT}, structured),
    }[form]
    for _ in range(3):
        await mailbox.send(value, headers)

    (record,) = await mailbox.records(key)
    answer = json.loads(record.value)
    assert (answer["status"], answer["answer"], answer["question_id"]) == ("completed", PLAIN_ANSWER, key)
    assert (record.headers["ce_type"], record.headers["ce_id"]) == ("run.finished", f"{answer['id']}/1")
    assert len((await asker.json("/runs"))["items"]) == len(provider.requests) == 1


async def test_a_question_is_validated_as_over_http(mailbox, asker):
    refusal = await mailbox.ask(asker, criteria=["c"] * 9)
    assert (refusal["status"], refusal["errors"][0]["field"]) == ("refused", "criteria")


@pytest.mark.parametrize("rights", [{}, {"events": True, "pending": True}])
async def test_only_approved_accounts_enabled_for_events_may_ask(mailbox, instance, rights):
    assert (await mailbox.ask(await instance.user(**rights)))["code"] == "events_not_enabled"


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        (b"", "empty"),
        (b"\xffnot json", "not JSON"),
        (b"[]", "not a JSON object"),
        (b" " * 900_001, "larger than"),
        ({"question": "No id?"}, "id must be"),
        ({"id": "a", "version": 2}, "question version"),
        ({"id": "a", **CLOUD_EVENT, "specversion": "0.3"}, "CloudEvents version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_an_unreadable_record_is_dead_lettered_and_blocks_nothing(mailbox, asker, value, reason):
    await mailbox.send(value, key=reason.encode())
    (letter,) = await mailbox.records(reason, topic=mailbox.topics.dead_letters)
    assert reason in letter.headers["dead_letter_reason"]
    assert (await mailbox.ask(asker))["status"] == "completed"


async def test_an_account_can_have_its_own_topic_and_a_daily_limit(mailbox, asker, instance):
    path = f"/admin/accounts/{asker.account.id}/events"
    assert (
        await instance.admin.put(path, json={"answer_topic": mailbox.topics.questions})
    ).status_code == 422
    ok(await instance.admin.put(path, json={"answer_topic": "crm.answers", "daily_limit_usd": "0.001"}))
    await mailbox.listen("crm.answers")
    answers = []
    for key in ("first", "second"):
        await mailbox.send({"id": key, **question(asker), "mode": "verified"})
        answers.append(json.loads((await mailbox.records(key, topic="crm.answers"))[0].value))
    assert (answers[0]["status"], answers[0]["cost_usd"]) == ("partial", "0.001")
    assert answers[1]["code"] == "daily_limit_reached"


async def test_each_ending_of_a_resumed_run_is_sent_under_its_own_id(mailbox, asker, provider):
    provider.script("text", HttpError(402), "Paid.")
    failed = await mailbox.ask(asker)
    ok(await asker.post(f"/runs/{failed['id']}/resume"))
    records = await mailbox.records(failed["question_id"], count=2)
    endings = [(record.headers["ce_id"][-2:], json.loads(record.value)["status"]) for record in records]
    assert endings == [("/1", "failed"), ("/2", "completed")]


async def test_a_run_deleted_under_way_is_reported(mailbox, asker, provider):
    provider.script("text", draft := Held())
    await mailbox.send({"id": "doomed", **question(asker)})
    await draft.wait()
    ok(await asker.delete(f"/runs/{(await asker.json('/runs'))['items'][0]['id']}"))
    assert json.loads((await mailbox.records("doomed"))[0].value)["code"] == "run_deleted"


async def test_an_answer_too_large_for_a_record_points_to_its_run(mailbox, asker, provider):
    provider.script("text", "é" * 500_000)
    pointer = await mailbox.ask(asker)
    assert (pointer["too_large"], pointer["status"]) == (True, "completed")
    assert len(ok(await asker.get(asker.url + pointer["url"]))["answer"]) == 500_000


async def test_small_documents_travel_inline(mailbox, asker, provider):
    rent = base64.b64encode("Le loyer est de 812 €.".encode("cp1252")).decode()
    documents = [
        {"name": "bail.txt", "content_base64": rent},
        {"name": "note.md", "text": "Préavis : 3 mois."},
    ]
    answer = await mailbox.ask(asker, documents=documents)
    assert (answer["mode"], [each["name"] for each in answer["documents"]]) == (
        "analysis",
        ["bail.txt", "note.md"],
    )
    assert "812 €" in provider.seen("analyst")[0].prompt


async def test_a_draft_is_checked_against_inline_documents(mailbox, asker, provider):
    provider.script("checker", checker({"900": ("contradicted", "812")}))
    documents = [{"name": "bail.txt", "text": "Le loyer est de 812 €."}]
    draft = "Le loyer est de 900 €."
    answer = await mailbox.ask(asker, mode="check", question="", draft=draft, documents=documents)
    assert (answer["answer"], answer["coverage"]["contradicted"]) == (draft, 1)
    assert f"{draft} [⚠" in answer["report"]


async def test_a_refused_question_leaves_no_document(mailbox, asker):
    refusal = await mailbox.ask(asker, pack="nope", documents=[{"name": "a.txt", "text": "a"}])
    assert (refusal["status"], await asker.json("/documents")) == ("refused", [])
