"""Libraries, versions, approvals and shares, in the export, the quota, retention and deletion."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from conclave_gateway.limits.retention import apply_retention
from tests.integration.accounts.test_erasure import tables_holding
from tests.support.api import ok
from tests.support.libraries import filled, found, send, share
from tests.support.visitors import refusal

FILE = "Le lavoir de Montfaucon ferme en hiver."


@pytest.fixture
async def owned(instance, api, provider):
    """A shared library, and an answer whose second version is approved and shared."""
    colleague = await instance.user()
    library_id = await filled(api, {"2021/lavoir.txt": FILE})
    await share(api, library_id, colleague, "editor")
    assert await found(colleague, library_id, "lavoir") == ["lavoir.txt"]
    provider.script("text", "Quasimodo rings the bells.")
    first = await api.ask("Who rings?", mode="quick")
    edit = {"text": "Quasimodo rings the bells at noon."}
    second = await api.finished(ok(await api.post(f"/runs/{first['id']}/versions", json=edit))["id"])
    path = f"/runs/{second['id']}"
    marks = [mark["id"] for mark in (await api.json(f"{path}/approval"))["open_marks"]]
    ok(await api.put(f"{path}/approval", json={"acknowledged": marks}))
    ok(await api.post(f"{path}/readers", json={"email": colleague.account.email}))
    yield colleague, library_id, second
    ok(await instance.admin.delete(f"/admin/accounts/{api.account.id}"))
    assert (
        await tables_holding(instance.database, "Montfaucon", "Quasimodo", library_id, second["id"]) == set()
    )


async def exported(api):
    archive = ZipFile(BytesIO((await api.get("/me/export")).content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


async def test_the_owner_exports_them_and_pays_for_their_room(api, owned, set_limits):
    colleague, library_id, second = owned
    mine, theirs = await exported(api), await exported(colleague)
    assert mine[f"libraries/{library_id}/2021/lavoir.txt"] == FILE
    assert [each["run_id"] for each in json.loads(mine["approvals.json"])] == [second["id"]]
    for shares in ("run_shares.json", "library_shares.json"):
        assert [each["shared_with"] for each in json.loads(mine[shares])] == [colleague.account.email]
        assert theirs[shares] == mine[shares]
    assert [text for text in ("Montfaucon", "Quasimodo") if text in "".join(theirs.values())] == []
    await set_limits(account_storage_mb=1)
    assert refusal(await send(colleague, library_id, "a.txt", b"a" * 999_999)) == (
        413,
        "storage_quota_reached",
    )
    assert [(await each.json("/me/usage"))["stored_bytes"] for each in (api, colleague)] == [len(FILE), 0]


async def test_retention_takes_versions_with_their_approvals_and_shares_and_leaves_libraries(
    instance, api, owned, set_limits
):
    colleague, library_id, second = owned
    aged = "UPDATE jobs SET created_at = now() - interval '2 days' WHERE account_id = %(id)s"
    await instance.database.execute(aged, {"id": api.account.id})
    await set_limits(run_retention_days=1, document_retention_days=1)
    await apply_retention(instance.runtime)
    assert await tables_holding(instance.database, "Quasimodo", second["id"]) == set()
    assert await found(colleague, library_id, "lavoir") == ["lavoir.txt"]
    ok(await api.delete(f"/libraries/{library_id}"))
    assert await tables_holding(instance.database, "Montfaucon", "lavoir", library_id) == set()
