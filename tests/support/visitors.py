"""Talks to an instance as its web app does: with cookies and the CSRF header, and no API key."""

from itertools import count
from uuid import uuid4

from conclave_gateway.accounts.access import CSRF_HEADER
from conclave_gateway.accounts.links import issue_link
from conclave_gateway.accounts.store import account_by_email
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
    """A visitor who has signed up and is signed in. Its `me` is the account, as the API shows it."""
    client, credentials = visitor(instance), {"email": email or new_email(), "password": password}
    ok(await client.post("/auth/sign-up", json=credentials))
    account = await account_by_email(instance.database, credentials["email"])
    if approved:
        ok(await instance.admin.patch(f"/admin/accounts/{account.id}", json={"status": "approved"}))
        ok(await client.post("/auth/sign-in", json=credentials))
    else:  # A password opens no pending account, but a link or an identity provider does.
        link = await issue_link(instance.database, instance.url, account.id, "sign_in")
        ok(await client.post("/auth/link", json={"token": link.url.partition("#")[2]}))
    client.credentials, client.me = credentials, await client.json("/me")
    return client


def refusal(response):
    return response.status_code, response.json()["code"]
