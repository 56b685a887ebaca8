import asyncio

import pytest

from tests.fakes.provider import Held
from tests.support.api import ok
from tests.support.visitors import PASSWORD, refusal, signed_up, visitor


def change(admin, account_id, **rights):
    return admin.patch(f"/admin/accounts/{account_id}", json=rights)


async def test_approval_opens_the_app_without_signing_in_again(instance):
    ada = await signed_up(instance)
    waiting = await instance.admin.json("/admin/accounts", status="pending", q=ada.me["email"].upper())
    assert [(each["id"], each["email_verified"]) for each in waiting["items"]] == [(ada.me["id"], False)]
    ok(await change(instance.admin, ada.me["id"], status="approved"))
    ok(await ada.get("/runs"))


async def test_suspension_ends_runs_and_streams_at_once_and_loses_nothing(instance, api, provider):
    provider.script("text", draft := Held())
    run_id = await api.start()
    await draft.wait()
    async with api.events(run_id) as events:
        ok(await change(instance.admin, api.account.id, status="suspended"))
        assert [data["status"] async for name, data, _ in events if name == "end"] == ["interrupted"]
    assert refusal(await api.get("/runs")) == (403, "account_suspended")
    draft.release()
    ok(await change(instance.admin, api.account.id, status="approved"))
    assert (await api.finished(run_id))["failure"]["code"] == "stopped_by_suspension"
    ok(await api.post(f"/runs/{run_id}/resume"))
    resumed = await api.finished(run_id)
    assert (resumed["status"], resumed["failure"]) == ("completed", None)


@pytest.mark.parametrize("rights", [{"is_admin": False}, {"status": "suspended"}])
async def test_admin_cannot_change_their_own_rights(instance, rights):
    ada = await instance.user(admin=True)
    own = ada.account.id
    attempts = change(ada, own, **rights), ada.delete(f"/admin/accounts/{own}"), ada.delete("/me")
    assert [each.status_code for each in await asyncio.gather(*attempts)] == [409] * 3


async def test_two_admins_cannot_demote_each_other_at_once(instance):
    ada, bob = await instance.user(admin=True), await instance.user(admin=True)
    both = change(ada, bob.account.id, is_admin=False), change(bob, ada.account.id, is_admin=False)
    assert sorted(each.status_code for each in await asyncio.gather(*both)) == [200, 403]


async def test_key_is_shown_once_stored_hashed_and_revoked_at_once(instance, api):
    created = ok(await api.post("/me/keys", json={"name": "script"}))
    script = instance.client(created["key"])
    assert created["key"] not in (await script.get("/me/keys")).text
    row = await instance.database.one("SELECT * FROM api_keys WHERE id = %(id)s", created)
    assert created["key"] not in repr(row)
    ok(await api.delete(f"/me/keys/{created['id']}"))
    assert (await script.get("/me")).status_code == 401


async def test_new_password_needs_the_old_one_and_signs_other_browsers_out(instance):
    ada, laptop = await signed_up(instance, approved=True), visitor(instance)
    ok(await laptop.post("/auth/sign-in", json=ada.credentials))
    new = {"password": "a brand new password"}
    assert (await ada.put("/me/password", json=new)).status_code == 422
    ok(await ada.put("/me/password", json=new | {"current_password": PASSWORD}))
    assert [(await browser.get("/me")).status_code for browser in (ada, laptop)] == [200, 401]
    ok(await laptop.post("/auth/sign-in", json=ada.credentials | new))
    (other,) = (each for each in (await ada.json("/me/security"))["sign_ins"] if not each["current"])
    ok(await ada.delete(f"/me/sign-ins/{other['id']}"))
    assert (await laptop.get("/me")).status_code == 401
