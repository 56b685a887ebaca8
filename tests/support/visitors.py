"""Talks to an instance as its web app does: with cookies and the CSRF header, and no API key."""

from itertools import count
from uuid import uuid4

from conclave_gateway.accounts.access import CSRF_HEADER
from tests.support.api import ok

PASSWORD = "correct horse battery"

_visitors = count(1)


def visitor(instance):
    """Each is a client of its own to the throttle, as if a proxy on this machine had forwarded it."""
    client = instance.client()
    client.headers[CSRF_HEADER] = "1"
    client.headers["X-Forwarded-For"] = f"2001:db8::{next(_visitors):x}"
    return client


def new_email():
    return f"{uuid4().hex[:12]}@example.org"


async def signed_up(instance, email=None, password=PASSWORD, *, approved=False):
    """A visitor who has signed up and in. Its `me` is the account, as the API shows it."""
    client, credentials = visitor(instance), {"email": email or new_email(), "password": password}
    ok(await client.post("/auth/sign-up", json=credentials))
    client.credentials, client.me = credentials, ok(await client.post("/auth/sign-in", json=credentials))
    if approved:
        ok(await instance.admin.patch(f"/admin/accounts/{client.me['id']}", json={"status": "approved"}))
    return client


def refusal(response):
    return response.status_code, response.json()["code"]
