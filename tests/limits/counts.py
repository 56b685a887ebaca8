"""The limits on how many things an account holds, and on how often it tries."""

from contextlib import suppress
from uuid import uuid4

import pytest
from fastapi import Request

from conclave_gateway.accounts.throttle import count_sign_up, password_attempt
from conclave_gateway.administration.allowance import MODEL_TESTS, SEARCH_TESTS
from conclave_gateway.problems import Refusal
from conclave_gateway.references.routes import LAW_TESTS
from tests.limits.table import trial
from tests.support.annotation import pipeline
from tests.support.api import ok
from tests.support.visitors import refusal

_COPY_PIPELINE = """
INSERT INTO pipelines (account_id, body)
SELECT account_id, body FROM pipelines, generate_series(1, %(copies)s::int) WHERE account_id = %(account)s
"""


@trial("Account: API keys")
async def keys(instance, limit):
    ada = await instance.user()
    for _ in range(limit - 1):
        ok(await ada.post("/me/keys", json={"name": "script"}))
    assert refusal(await ada.post("/me/keys", json={"name": "script"})) == (409, "too_many_keys")
    assert len(await ada.json("/me/keys")) == limit


@trial("Annotation: saved pipelines of an account")
async def pipelines(instance, limit):
    ada = await instance.user()
    ok(await ada.post("/pipelines", json=pipeline()))
    await instance.database.execute(_COPY_PIPELINE, {"copies": limit - 2, "account": ada.account.id})
    ok(await ada.post("/pipelines", json=pipeline()))
    assert refusal(await ada.post("/pipelines", json=pipeline())) == (409, "too_many_pipelines")


def _from(client):
    return Request({"type": "http", "client": (client or uuid4().hex, 0)})


async def _guess(instance, client, email):
    """What a wrong password does, without the time that hashing it takes. None stands for a new one."""
    with suppress(LookupError):
        async with password_attempt(instance.runtime, _from(client), email or uuid4().hex):
            raise LookupError


async def _wait_after(allowed, attempt):
    for _ in range(allowed):
        await attempt()
    with pytest.raises(Refusal) as refused:
        await attempt()
    assert refused.value.status == 429
    return int(refused.value.headers["Retry-After"])


@trial("Sign-in: wrong passwords for one address from one client")
async def guesses(instance, limit):
    await _wait_after(limit, lambda: _guess(instance, "one", "ada"))


@trial("Sign-in: wrong passwords for one address")
async def guesses_from_everywhere(instance, limit):
    await _wait_after(limit, lambda: _guess(instance, None, "bob"))


@trial("Sign-in: wrong passwords from one client")
async def guesses_at_everyone(instance, limit):
    await _wait_after(limit, lambda: _guess(instance, "two", None))


@trial("Sign-in: sign-ups from one client")
async def sign_ups(instance, limit):
    await _wait_after(limit, lambda: count_sign_up(instance.runtime, _from("three")))


@trial("Sign-in: window in which attempts are counted")
async def window(instance, seconds):
    with pytest.raises(Refusal) as refused:
        for _ in range(1_000):
            await _guess(instance, "four", "eve")
    assert seconds - 30 < int(refused.value.headers["Retry-After"]) <= seconds


def _tests_allowed(row, allowance, age_seconds):
    @trial(row)
    def attempt(_, limit):
        assert allowance.wait_seconds([age_seconds] * (limit - 1)) == 0
        assert allowance.wait_seconds([age_seconds] * limit) == 1


for kind, allowance in (("model", MODEL_TESTS), ("search", SEARCH_TESTS)):
    _tests_allowed(f"Settings: {kind} tests a minute", allowance, 59)
    _tests_allowed(f"Settings: {kind} tests an hour", allowance, 3_599)
_tests_allowed("Settings: tests of a law service a minute", LAW_TESTS, 59)
