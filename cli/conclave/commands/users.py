"""Manage accounts, straight in the database."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import typer

from conclave.errors import ConclaveError
from conclave.instance.guest import database
from conclave.instance.home import Home
from conclave.instance.serving import run
from conclave.terminal import show, show_json, tell
from conclave_gateway.accounts.fields import MAX_EMAIL_CHARACTERS
from conclave_gateway.accounts.links import IssuedLink, Purpose, issue_link
from conclave_gateway.accounts.store import Account, account_by_email, create_account, issue_key
from conclave_gateway.audit.log import record
from conclave_shared.store.database import Session, open_database
from conclave_shared.store.migrate import apply_migrations

DEFAULT_URL = "http://127.0.0.1:8000"
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")

app = typer.Typer()


@app.command()
def add(
    email: str,
    admin: Annotated[bool, typer.Option("--admin", help="Make it an administrator.")] = False,
    pending: Annotated[bool, typer.Option("--pending", help="Leave it awaiting approval.")] = False,
    events: Annotated[bool, typer.Option("--events", help="Let Kafka questions use it.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the account and key as JSON.")] = False,
) -> None:
    """Create an account and print its API key, which cannot be shown again."""
    email = _checked(email.strip())
    with database() as url:
        account, key = run(_create(url, email, admin=admin, pending=pending, events=events))
    if as_json:
        show_json({"id": str(account.id), "email": account.email, "api_key": key})
    else:
        tell(f"Created {account.email}. Its API key is shown only this once:")
        show(key)


@app.command()
def link(
    email: str,
    reset: Annotated[bool, typer.Option("--reset", help="Have its owner choose a new password.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the link and its expiry as JSON.")] = False,
) -> None:
    """Print a one-time link that signs a browser in to an account."""
    email = _checked(email.strip())
    with database() as url:
        account, issued = run(_link(url, email, "reset" if reset else "sign_in"))
    if as_json:
        show_json(issued.model_dump(mode="json"))
    else:
        tell(f"This link works once for {account.email}, until {issued.expires_at:%Y-%m-%d %H:%M} UTC:")
        show(issued.url)
    if account.status != "approved":
        tell(f"The account is {account.status}: it can do nothing until an administrator approves it.")


def _public_url() -> str:
    if named := os.environ.get("CONCLAVE_PUBLIC_URL") or os.environ.get("CONCLAVE_URL"):
        return named
    if instance := Home().running_instance():
        return instance.url
    tell(f"Assuming that Conclave answers at {DEFAULT_URL}. If not, set CONCLAVE_PUBLIC_URL.")
    return DEFAULT_URL


def _checked(email: str) -> str:
    if len(email) > MAX_EMAIL_CHARACTERS or not _EMAIL.fullmatch(email) or not email.isprintable():
        raise typer.BadParameter("give an e-mail address, such as ada@example.org.", param_hint="EMAIL")
    return email


async def _create(url: str, email: str, *, admin: bool, pending: bool, events: bool) -> tuple[Account, str]:
    async with _transaction(url) as transaction:
        account = await create_account(transaction, email, admin=admin, pending=pending, events=events)
        if account is None:
            raise ConclaveError(f"{email} already has an account.")
        rights = account.model_dump(include={"status", "is_admin", "events_enabled"})
        await record(transaction, None, "account.invited", account.id, after=rights)
        return account, await issue_key(transaction, account.id, "conclave users add")


async def _link(url: str, email: str, purpose: Purpose) -> tuple[Account, IssuedLink]:
    async with _transaction(url) as transaction:
        account = await account_by_email(transaction, email)
        if account is None:
            raise ConclaveError(f"{email} has no account. Create it with `conclave users add`.")
        await record(transaction, None, "account.link_issued", account.id)
        return account, await issue_link(transaction, _public_url(), account.id, purpose)


@asynccontextmanager
async def _transaction(url: str) -> AsyncIterator[Session]:
    async with open_database(url, connections=1) as store:
        await apply_migrations(store)
        async with store.transaction() as transaction:
            yield transaction
