"""Manage accounts, straight in the database."""

import re
from typing import Annotated

import typer

from conclave.errors import ConclaveError
from conclave.instance.guest import database
from conclave.instance.serving import run
from conclave.terminal import show, show_json, tell
from conclave_gateway.accounts.store import Account, create_account, issue_key
from conclave_shared.store.database import open_database
from conclave_shared.store.migrate import apply_migrations

MAX_EMAIL_CHARACTERS = 254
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


def _checked(email: str) -> str:
    if len(email) > MAX_EMAIL_CHARACTERS or not _EMAIL.fullmatch(email) or not email.isprintable():
        raise typer.BadParameter("give an e-mail address, such as ada@example.org.", param_hint="EMAIL")
    return email


async def _create(url: str, email: str, *, admin: bool, pending: bool, events: bool) -> tuple[Account, str]:
    async with open_database(url, connections=1) as store:
        await apply_migrations(store)
        async with store.transaction() as transaction:
            account = await create_account(transaction, email, admin=admin, pending=pending, events=events)
            if account is None:
                raise ConclaveError(f"{email} already has an account.")
            return account, await issue_key(transaction, account.id, "conclave users add")
