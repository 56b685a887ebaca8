import pytest

from tests.support.annotation import pipeline
from tests.support.api import ok
from tests.support.visitors import refusal


async def search(admin):
    return "/admin/search", "/admin/search", lambda read, n: read | {"results_per_query": n}


async def limits(admin):
    return "/admin/limits", "/admin/limits", lambda read, n: read | {"account_storage_mb": n}


async def pack(admin):
    ok(await admin.post("/admin/packs", json={"id": "shared", "name": "Shared"}))
    return "/packs/shared", "/admin/packs/shared", lambda read, n: read | {"name": f"Name {n}"}


async def own_pipeline(admin):
    path = f"/pipelines/{ok(await admin.post('/pipelines', json=pipeline()))['id']}"
    return path, path, lambda read, n: read["pipeline"] | {"name": f"Name {n}"}


@pytest.mark.parametrize("subject", [search, limits, pack, own_pipeline])
async def test_a_save_from_a_stale_read_is_refused_unless_it_names_no_version(instance, subject):
    admin = instance.admin
    read_path, save_path, changed = await subject(admin)
    read = await admin.get(read_path)
    stale = {"If-Match": read.headers["ETag"]}
    first = await admin.put(save_path, json=changed(read.json(), 1), headers=stale)
    second = await admin.put(save_path, json=changed(read.json(), 2), headers=stale)
    assert refusal(second) == (412, "changed_meanwhile")
    now = await admin.get(read_path)
    assert (now.json(), now.headers["ETag"]) == (first.json(), first.headers["ETag"])
    ok(await admin.put(save_path, json=changed(read.json(), 3)))


async def test_a_role_is_saved_once_from_the_version_in_the_list(instance):
    for temperature in (0.2, 0.4):
        role = (await instance.admin.json("/admin/roles"))[0]
        path, read = f"/admin/roles/{role['role']}", {"If-Match": role["version"]}
        ok(await instance.admin.put(path, json={"temperature": temperature}, headers=read))
        assert (await instance.admin.put(path, json={}, headers=read)).status_code == 412


async def test_declining_a_request_that_was_approved_meanwhile_deletes_nothing(instance):
    approved, waiting = await instance.user(), await instance.user(pending=True)

    def decline(api):
        return instance.admin.delete(f"/admin/accounts/{api.account.id}", params={"status": "pending"})

    assert refusal(await decline(approved)) == (409, "already_decided")
    ok(await decline(waiting))
    assert [(await api.get("/me")).status_code for api in (approved, waiting)] == [200, 401]
