"""Uploads, quotas, retention, deletion and the export."""

import asyncio
import json
from io import BytesIO
from zipfile import ZipFile

from conclave_gateway.account_export.contents import LISTS
from conclave_gateway.documents.store import STORING
from conclave_gateway.limits.retention import apply_retention
from tests.integration.accounts.test_erasure import tables_holding
from tests.support.api import eventually, ok
from tests.support.documents import upload
from tests.support.visitors import refusal

_AGE = "UPDATE jobs SET created_at = now() - interval '31 days' WHERE id = ANY(%(ids)s::uuid[])"


def send(api, content, name="a.txt"):
    return api.post("/documents", files={"file": (name, content)})


async def test_one_accounts_uploads_wait_without_holding_connections(instance, api):
    other = await instance.user()
    async with STORING.taken(api.account.id):  # As if a large file of theirs were being stored.
        uploads = [asyncio.create_task(send(api, b"\0", "a.pdf")) for _ in range(2)]
        await eventually(lambda: STORING.wanted()[api.account.id] == 3)
        assert (await send(other, b"Mine.")).status_code == 202
        assert await api.json("/documents") == []
    assert [response.status_code for response in await asyncio.gather(*uploads)] == [202, 202]


async def test_a_refused_file_keeps_no_bytes_and_takes_no_room(instance, api):
    document_id = ok(await send(api, b"%PDF-1.4 and nothing", "a.pdf"))["id"]
    assert (await api.json(f"/documents/{document_id}", wait=60))["status"] == "refused"
    assert "document_files" not in await tables_holding(instance.database, document_id)
    assert (await api.json("/me/usage"))["stored_bytes"] == 0
    assert refusal(await api.get(f"/documents/{document_id}/file")) == (410, "document_file_not_kept")


async def test_the_quota_refuses_a_file_until_room_is_made(api, set_limits):
    await set_limits(account_storage_mb=1)
    content = b"word " * 120_000
    first = ok(await send(api, content))
    assert refusal(await send(api, content)) == (413, "storage_quota_reached")
    ok(await api.delete(f"/documents/{first['id']}"))
    ok(await api.delete(f"/documents/{ok(await send(api, content))['id']}"))


async def test_retention_is_off_by_default_and_then_deletes_only_what_is_old(instance, api, set_limits):
    old, recent = [(await api.ask(mode="quick"))["id"] for _ in range(2)]
    document_id = await upload(api, "a.txt", b"Old.")
    await api.json(f"/documents/{document_id}", wait=60)
    await instance.database.execute(_AGE, {"ids": [old, document_id]})
    await apply_retention(instance.runtime)
    assert len((await api.json("/conversations"))["items"]) == 2
    await set_limits(run_retention_days=30, document_retention_days=30)
    await apply_retention(instance.runtime)
    assert await tables_holding(instance.database, old, document_id) == set()
    assert [run["id"] for run in (await api.json("/runs"))["items"]] == [recent]


async def test_deleting_a_conversation_deletes_its_previews_and_framings(instance, api):
    for path, question in (("/routing/preview", "Should Ozymandias"), ("/council/framing", "Ozymandias?")):
        ok(await api.post(path, json={"question": question}))
    run = await api.ask("Ozymandias?", mode="quick")
    ok(await api.delete(f"/conversations/{run['conversation_id']}"))
    assert await tables_holding(instance.database, "Ozymandias") == set()


async def test_deleting_a_first_question_takes_it_out_of_the_title(api):
    first = await api.ask("A secret?", mode="quick")
    await api.ask("And then?", mode="quick", conversation_id=first["conversation_id"])
    ok(await api.delete(f"/runs/{first['id']}"))
    assert (await api.json(f"/conversations/{first['conversation_id']}"))["title"] == "And then?"


async def test_a_conversation_is_read_in_pages(api):
    conversation_id = (await api.ask("0?", mode="quick"))["conversation_id"]
    for question in ("1?", "2?"):
        await api.ask(question, mode="quick", conversation_id=conversation_id)
    path = f"/conversations/{conversation_id}"
    latest = await api.json(path, limit=2)
    rest = await api.json(path, limit=2, before=latest["earlier"])
    assert [run["question"] for run in rest["runs"] + latest["runs"]] == ["0?", "1?", "2?"]
    assert (rest["earlier"], len((await api.json(path))["runs"])) == (None, 3)


async def test_the_export_holds_the_accounts_data_and_nobody_elses(instance, api):
    await (await instance.user()).ask("Somebody else?", mode="quick")
    run, document_id = await api.ask("Mine?", mode="quick"), await upload(api, "bail: été.txt", b"Le bail.")
    archive = ZipFile(BytesIO((await api.get("/me/export")).content))
    assert json.loads(archive.read(f"runs/{run['id']}/run.json")) == run
    assert archive.read(f"documents/{document_id}/bail_ été.txt") == b"Le bail."
    assert json.loads(archive.read("spend.json"))[0]["cost_usd"] == "0.001"
    everything = b"".join(map(archive.read, archive.namelist())).decode()
    assert [text for text in ("Somebody else", api.key) if text in everything] == []


async def test_every_table_of_an_account_or_a_run_is_exported_or_named_here(instance):
    sql = """SELECT DISTINCT table_name FROM information_schema.columns
             WHERE table_schema = 'public' AND column_name IN ('account_id', 'run_id')"""
    in_other_files = {"runs", "jobs", "stages", "spend_by_account", "budgets", "answers_outbox"}
    secret = {"passwords", "links", "join_attempts"}
    tables = {row["table_name"] for row in await instance.database.rows(sql)}
    assert tables - in_other_files - secret - set(LISTS) == set()
