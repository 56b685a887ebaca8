"""Looks in every table of the schema, so that one added later is covered too."""

import json

import pytest

from conclave_shared.bus.interface import Record
from tests.fakes.provider import Held
from tests.support.annotation import CONTRACT, annotate, pipeline, script_contract
from tests.support.api import eventually, ok
from tests.support.instances import embedded
from tests.support.visitors import signed_up

MARK = "Zéphyrine"
STORED_BY_USE = {
    "runs",
    "calls",
    "feedback",
    "documents",
    "document_files",
    "annotation_verdicts",
    "questions",
}


async def tables_holding(database, *texts):
    names = await database.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    sql = "SELECT FROM {tablename} t WHERE t::text LIKE ANY(%(patterns)s) LIMIT 1"
    patterns = {"patterns": [f"%{text}%" for text in texts]}
    return {name["tablename"] for name in names if await database.rows(sql.format(**name), patterns)}


async def use_everything(instance, provider):
    """Returns a member, and the ids of their jobs."""
    ada = await signed_up(instance, approved=True)
    account, runtime = f"/admin/accounts/{ada.me['id']}", instance.runtime
    ok(await instance.admin.patch(account, json={"events_enabled": True}))
    ok(await instance.admin.put(f"{account}/events", json={"daily_limit_usd": "5"}))
    ok(await instance.admin.post(f"{account}/reset-link"))
    ok(await ada.patch("/me", json={"name": MARK}))
    ok(await ada.post("/me/keys", json={"name": MARK}))
    script_contract(provider)
    saved = ok(await ada.post("/pipelines", json=pipeline() | {"name": MARK}))
    run = await annotate(ada, saved["id"], CONTRACT + MARK.encode())
    ok(await ada.put(f"/runs/{run['id']}/annotations/A1/verdict", json={"verdict": "accepted"}))
    ok(await ada.put(f"/runs/{run['id']}/feedback", json={"rating": "down", "comment": MARK}))
    ok(await ada.post("/routing/preview", json={"question": f"Qui est {MARK} ?"}))
    provider.script("text", draft := Held(f"{MARK} " * 50))
    question = {"id": "crm-1", "account": ada.me["email"], "question": f"Où est {MARK} ?", "mode": "quick"}
    await runtime.bus.publish(Record(runtime.topics.questions, None, json.dumps(question).encode(), {}))
    await draft.wait()
    jobs = await instance.database.rows("SELECT id::text FROM jobs WHERE account_id = %(id)s", ada.me)
    return ada, [job["id"] for job in jobs], draft


async def test_deleting_an_account_leaves_no_trace_even_mid_run(own_instance, provider):
    database, neighbour = own_instance.database, await own_instance.user()
    kept = await neighbour.ask(mode="quick")
    ada, jobs, draft = await use_everything(own_instance, provider)
    traces = MARK, ada.me["id"], ada.me["email"], *jobs
    assert await tables_holding(database, *traces) >= STORED_BY_USE | {"pipelines", "event_settings", "spend"}
    ok(await own_instance.admin.delete(f"/admin/accounts/{ada.me['id']}"))
    draft.release()

    async def refusal_sent():
        return not await database.rows("SELECT FROM answers_outbox")

    await eventually(refusal_sent)
    assert await tables_holding(database, *traces) == set()
    assert (await ada.get("/me")).status_code == 401
    assert await neighbour.finished(kept["id"]) == kept


async def test_deleting_history_keeps_the_account_its_keys_and_pipelines(own_instance, provider):
    ada, _, _ = await use_everything(own_instance, provider)
    ok(await ada.delete("/me/history"))
    assert await tables_holding(own_instance.database, MARK) == {"accounts", "api_keys", "pipelines"}
    assert (await ada.json("/conversations"))["items"] == []


@pytest.mark.parametrize("bench", ["/calibration", "/calibration/checkers"])
async def test_campaign_outlives_the_admin_who_started_it(environment, provider, bench):
    async with embedded(environment(), ["gateway", "roles"]) as instance:
        ada = await instance.user(admin=True)
        campaign = ok(await ada.post(f"{bench}/campaigns", json={}))
        ok(await instance.admin.delete(f"/admin/accounts/{ada.account.id}"))
        ok(await instance.admin.post(f"{bench}/campaigns/{campaign['id']}/stop"))
        assert await tables_holding(instance.database, ada.account.id) <= {"spend"}
