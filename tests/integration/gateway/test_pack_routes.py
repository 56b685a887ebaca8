import json

import pytest

from conclave.hosting.installation import install
from conclave_gateway.packs import store
from conclave_gateway.packs.files import MAX_FILE_BYTES
from tests.support.api import ok
from tests.support.instances import embedded
from tests.support.visitors import refusal

PACK = {
    "id": "sante",
    "name": "Santé",
    "glossary": [{"term": "ALD", "definition": "Affection de longue durée"}],
}


@pytest.fixture(scope="module")
async def instance(environment):
    async with embedded(environment()) as running:
        yield running


@pytest.fixture
async def admin(instance):
    await instance.database.execute("DELETE FROM packs WHERE id NOT IN ('general', 'droit-public')")
    return instance.admin


async def upload(admin, content, **params):
    return await admin.post("/admin/packs/import", files={"file": ("pack.json", content)}, params=params)


async def test_members_read_packs_and_only_administrators_write_them(api, admin):
    assert [pack["id"] for pack in await api.json("/packs")] == ["general", "droit-public"]
    attempts = [
        await api.post("/admin/packs", json=PACK),
        await api.put("/admin/packs/sante", json=PACK),
        await api.delete("/admin/packs/droit-public"),
        await api.get("/admin/packs/droit-public/export"),
        await upload(api, json.dumps(PACK)),
    ]
    assert {response.status_code for response in attempts} == {403}


async def test_an_edit_reaches_the_next_run(api, admin, provider):
    ok(await admin.post("/admin/packs", json=PACK))
    ok(await admin.put("/admin/packs/sante", json=PACK | {"context": "Public hospitalier."}))
    await api.ask(mode="quick", pack="sante")
    assert "Public hospitalier." in provider.seen("text")[0].system


async def test_a_pack_is_never_overwritten_or_renamed_by_accident(admin):
    ok(await admin.post("/admin/packs", json=PACK))
    assert refusal(await admin.post("/admin/packs", json=PACK)) == (409, "pack_exists")
    assert refusal(await upload(admin, json.dumps(PACK))) == (409, "pack_exists")
    assert refusal(await admin.put("/admin/packs/droit-public", json=PACK)) == (422, "pack_id_is_fixed")


async def test_the_general_pack_stays_empty_and_stays(admin):
    general = {"id": "general", "name": "Généraliste", "context": "Soyez bref."}
    for response in (
        await admin.delete("/admin/packs/general"),
        await admin.put("/admin/packs/general", json=general),
        await upload(admin, json.dumps(general), replace=True),
    ):
        assert refusal(response) == (409, "general_pack_is_fixed")


async def test_deleting_an_accounts_default_pack_returns_it_to_the_general_one(api, admin, instance):
    ok(await admin.post("/admin/packs", json=PACK))
    await instance.database.execute(
        "UPDATE accounts SET default_pack = 'sante' WHERE id = %(id)s", {"id": api.account.id}
    )
    ok(await admin.delete("/admin/packs/sante"))
    assert (await api.ask(mode="quick"))["pack"] == "general"
    assert (await admin.delete("/admin/packs/sante")).status_code == 404


async def test_a_deleted_bundled_pack_comes_back_by_import_and_not_by_restart(admin, instance):
    exported = await admin.get("/admin/packs/droit-public/export")
    ok(await admin.delete("/admin/packs/droit-public"))
    await install(instance.runtime)
    assert (await admin.get("/packs/droit-public")).status_code == 404
    ok(await upload(admin, exported.content))
    assert await admin.json("/packs/droit-public") == exported.json()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_a_file_saved_on_windows_imports_unchanged(admin, encoding):
    content = json.dumps(PACK, ensure_ascii=False, indent=2).replace("\n", "\r\n").encode(encoding)
    assert ok(await upload(admin, content))["glossary"] == PACK["glossary"]


@pytest.mark.parametrize(
    ("content", "status", "named"),
    [
        ("", 422, "line 1"),
        ('{"id": "a",\n"name": "A",}', 422, "line 2"),
        ("[" * 100_000, 422, "JSON"),
        ("[]", 422, "dictionary"),
        ('{"id": "a", "name": "A", "name": "B"}', 422, "name appears twice"),
        ('{"id": "a", "name": "A", "glosary": []}', 422, "glosary"),
        ('{"id": "a", "name": "A", "sources": [{"type": "http", "name": "B"}]}', 422, "needs an address"),
        (" " * (MAX_FILE_BYTES + 1), 413, "2 MB"),
    ],
    ids=range(8),
)
async def test_a_bad_file_is_refused_with_its_cause(admin, content, status, named):
    response = await upload(admin, content)
    assert response.status_code == status
    assert named in response.json()["detail"]


async def test_the_number_of_packs_is_limited(admin, monkeypatch):
    monkeypatch.setattr(store, "MAX_PACKS", 2)
    assert refusal(await admin.post("/admin/packs", json=PACK)) == (409, "too_many_packs")
    assert len(await admin.json("/packs")) == 2
