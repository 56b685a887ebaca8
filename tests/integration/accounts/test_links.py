import asyncio
import json

from conclave_gateway.accounts import throttle
from conclave_gateway.accounts.links import first_admin_link
from tests.support.api import ok
from tests.support.command import conclave
from tests.support.instances import embedded
from tests.support.visitors import PASSWORD, new_email, signed_up, visitor

NEW = {"password": "a brand new password"}


def redeem(browser, url, **fields):
    return browser.post("/auth/link", json={"token": url.partition("#")[2], **fields})


async def reset_link(instance, account_id):
    return ok(await instance.admin.post(f"/admin/accounts/{account_id}/reset-link"))["url"]


async def test_first_admin_comes_from_the_link_and_not_from_signing_up_first(environment):
    async with embedded(environment(), ["gateway"]) as fresh:
        link = await first_admin_link(fresh.database, fresh.url)
        early = await signed_up(fresh)
        assert (early.me["status"], early.me["is_admin"]) == ("pending", False)
        owner = {"email": early.me["email"], **NEW}
        assert ok(await redeem(visitor(fresh), link.url, **owner))["is_admin"]
        assert (await early.get("/me")).status_code == 401
        assert (await fresh.admin.json("/me"))["email"] == owner["email"]
        assert (await redeem(visitor(fresh), link.url, **owner)).status_code == 410
        assert await first_admin_link(fresh.database, fresh.url) is None


async def test_reset_link_works_once_and_ends_old_sign_ins(instance):
    ada = await signed_up(instance, approved=True)
    url = await reset_link(instance, ada.me["id"])
    assert (await redeem(visitor(instance), url)).status_code == 422
    attempts = await asyncio.gather(*(redeem(visitor(instance), url, **NEW) for _ in range(3)))
    assert sorted(each.status_code for each in attempts) == [200, 410, 410]
    assert (await ada.get("/me")).status_code == 401
    assert (await ada.post("/auth/sign-in", json=ada.credentials)).status_code == 401
    ok(await ada.post("/auth/sign-in", json=ada.credentials | NEW))


async def test_a_reset_lifts_the_lock_out_of_that_account_alone_on_any_device(instance, monkeypatch):
    ada, bob = [await signed_up(instance, approved=True) for _ in range(2)]
    monkeypatch.setattr(throttle, "MAX_FAILURES_PER_ACCOUNT_AND_CLIENT", 1)
    monkeypatch.setattr(throttle, "MAX_FAILURES_PER_ACCOUNT", 1)
    for each in (ada, bob):
        answers = [await each.post("/auth/sign-in", json=each.credentials | NEW) for _ in range(2)]
        assert [answer.status_code for answer in answers] == [401, 429]
    ok(await redeem(visitor(instance), await reset_link(instance, ada.me["id"]), **NEW))
    ok(await ada.post("/auth/sign-in", json=ada.credentials | NEW))
    assert (await bob.post("/auth/sign-in", json=bob.credentials)).status_code == 429


async def test_link_is_void_once_replaced_or_expired(instance, api):
    first, second = [await reset_link(instance, api.account.id) for _ in range(2)]
    assert (await redeem(visitor(instance), first, **NEW)).status_code == 410
    await instance.database.execute(
        "UPDATE links SET expires_at = now() WHERE account_id = %(id)s", dict(api.account)
    )
    assert (await redeem(visitor(instance), second, **NEW)).status_code == 410


async def test_invited_person_chooses_a_password_and_is_approved(instance):
    invited = ok(await instance.admin.post("/admin/accounts", json={"email": new_email()}))
    assert (
        ok(await redeem(visitor(instance), invited["link"]["url"], password=PASSWORD))["status"] == "approved"
    )


async def test_command_prints_a_link_that_signs_in(environment):
    variables = environment(public_url="https://conclave.example.org/")

    def link(email):
        return asyncio.to_thread(conclave, "users", "link", email, "--json", settings=variables)

    async with embedded(variables, ["gateway"]) as running:
        ada = await running.user()
        printed, unknown = await asyncio.gather(link(ada.account.email.upper()), link("nobody@example.org"))
        url = json.loads(printed.stdout)["url"]
        assert url.startswith("https://conclave.example.org/link#")
        signed_in = await redeem(visitor(running), url)
        assert ok(signed_in)["id"] == str(ada.account.id) and "Secure" in signed_in.headers["set-cookie"]
        assert unknown.returncode == 1 and "conclave users add" in unknown.stderr
        entry = (await running.admin.json("/admin/audit"))["items"][0]
        assert (entry["actor"], entry["action"]) == (None, "account.link_issued")
