import asyncio
import unicodedata

import pytest

from conclave_gateway.accounts.sign_ins import COOKIE
from conclave_gateway.accounts.throttle import MAX_FAILURES_PER_ACCOUNT_AND_CLIENT
from tests.support.api import ok
from tests.support.visitors import PASSWORD, new_email, refusal, signed_up, visitor


async def test_new_account_is_pending_and_sees_only_itself(instance):
    ada = await signed_up(instance)
    me = await ada.json("/me")
    assert (me["status"], me["is_admin"]) == ("pending", False)
    assert refusal(await ada.get("/runs")) == (403, "account_pending")


async def test_cookie_is_hidden_from_scripts_and_no_secret_is_stored(instance):
    ada = await signed_up(instance, approved=True)
    response = await ada.post("/auth/sign-in", json=ada.credentials)
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))
    sql = (
        "SELECT s::text, p.hash FROM sign_ins s JOIN passwords p USING (account_id) WHERE account_id = %(id)s"
    )
    stored = await instance.database.one(sql, ada.me)
    assert stored["hash"].startswith("$argon2id$")
    assert ada.cookies[COOKIE].encode().hex() not in stored["s"]


async def test_sign_out_revokes_the_cookie_on_the_server(instance):
    ada, copy = await signed_up(instance, approved=True), visitor(instance)
    copy.cookies.set(COOKIE, ada.cookies[COOKIE])
    ok(await copy.get("/me"))
    ok(await ada.post("/auth/sign-out"))
    assert (await copy.get("/me")).status_code == 401


async def test_expired_sign_in_is_refused(instance):
    ada = await signed_up(instance, approved=True)
    await instance.database.execute(
        "UPDATE sign_ins SET expires_at = now() WHERE account_id = %(id)s", ada.me
    )
    assert (await ada.get("/me")).status_code == 401


async def test_cookie_alone_changes_nothing(instance):
    ada = await signed_up(instance, approved=True)
    del ada.headers["X-Conclave-CSRF"]
    ok(await ada.get("/me"))
    for path in ("/runs", "/auth/sign-out", "/auth/sign-in"):
        assert refusal(await ada.post(path, json=ada.credentials)) == (403, "csrf_header_missing")


async def test_answers_do_not_tell_which_addresses_have_an_account(instance):
    ada, stranger = await signed_up(instance, approved=True), visitor(instance)

    bodies = [{"email": email, "password": "another password"} for email in (ada.me["email"], new_email())]

    async def answers(path):
        responses = [await stranger.post(path, json=body) for body in bodies]
        return {(each.status_code, each.text, each.headers.get("set-cookie")) for each in responses}

    assert [status for status, *_ in await answers("/auth/sign-in")] == [401]
    assert len(await answers("/auth/sign-up")) == 1
    assert [status for status, *_ in await answers("/auth/sign-in")] == [401]
    ok(await stranger.post("/auth/sign-in", json=ada.credentials))


async def test_only_the_password_of_an_open_request_is_told_to_wait(instance):
    ada = await signed_up(instance)
    mistyped = ada.credentials | {"password": f"{PASSWORD}!"}
    assert refusal(await ada.post("/auth/sign-in", json=ada.credentials)) == (401, "request_not_approved")
    ok(await instance.admin.patch(f"/admin/accounts/{ada.me['id']}", json={"status": "approved"}))
    refused = await ada.post("/auth/sign-in", json=mistyped)
    assert (refusal(refused), "approv" in refused.text) == ((401, "wrong_credentials"), False)

    ok(await ada.post("/auth/sign-in", json=ada.credentials))
    ok(await ada.put("/me/password", json={"current_password": PASSWORD, "password": mistyped["password"]}))
    assert refusal(await ada.post("/auth/sign-in", json=ada.credentials)) == (401, "wrong_credentials")


async def test_address_case_and_accent_encoding_do_not_matter(instance):
    email, password = new_email(), "été à la préfecture"
    await signed_up(instance, email, password, approved=True)
    typed = {"email": f" {email.upper()} ", "password": unicodedata.normalize("NFD", password)}
    assert ok(await visitor(instance).post("/auth/sign-in", json=typed))["email"] == email


async def test_parallel_wrong_passwords_stop_at_the_limit(instance):
    ada, limit = await signed_up(instance, approved=True), MAX_FAILURES_PER_ACCOUNT_AND_CLIENT
    wrong = ada.credentials | {"password": "wrong"}
    answers = await asyncio.gather(*(ada.post("/auth/sign-in", json=wrong) for _ in range(limit + 5)))
    assert sorted(answer.status_code for answer in answers) == [401] * limit + [429] * 5
    refused = await ada.post("/auth/sign-in", json=ada.credentials)
    assert refusal(refused) == (429, "too_many_attempts")
    assert 0 < int(refused.headers["retry-after"]) <= 900
    ok(await visitor(instance).post("/auth/sign-in", json=ada.credentials))


async def test_right_passwords_are_not_counted(instance):
    ada = await signed_up(instance, approved=True)
    attempts = range(MAX_FAILURES_PER_ACCOUNT_AND_CLIENT + 1)
    answers = [await ada.post("/auth/sign-in", json=ada.credentials) for _ in attempts]
    assert {answer.status_code for answer in answers} == {200}


@pytest.mark.parametrize(
    ("field", "value"),
    [("email", "admin@localhost"), ("email", "ada"), ("password", "too short"), ("password", "x" * 257)],
)
async def test_bad_sign_up_names_its_field_and_repeats_no_password(instance, field, value):
    body = {"email": new_email(), "password": PASSWORD, field: value}
    response = await visitor(instance).post("/auth/sign-up", json=body)
    assert (response.status_code, response.json()["errors"][0]["field"]) == (422, field)
    assert body["password"] not in response.text
