"""Manage the local copy of codes, against which legal references are checked."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import typer

from conclave.errors import ConclaveError
from conclave.instance.guest import database
from conclave.instance.serving import run
from conclave.terminal import show, tell
from conclave_scout.law.copy import copied_codes
from conclave_scout.law.import_files import Code, UnusableFile, read_codes
from conclave_scout.law.import_store import store_codes
from conclave_shared.connection_tests.law import CopiedCode
from conclave_shared.law.codes import ALIASES, official_title
from conclave_shared.store.database import open_database
from conclave_shared.store.migrate import apply_migrations

app = typer.Typer()


@app.callback()
def _group() -> None:
    """Without a callback, Typer would make a lone subcommand the command itself."""


@app.command("import")
def import_codes(
    path: Annotated[Path, typer.Argument(help="An archive of @socialgouv/legi-data, or JSON lines.")],
    whole: Annotated[
        list[str] | None, typer.Option(help="A code that the JSON lines hold in full. May be repeated.")
    ] = None,
    day: Annotated[
        datetime | None,
        typer.Option(
            "--date", formats=["%Y-%m-%d"], help="The date of the copy, if not that of its last change."
        ),
    ] = None,
) -> None:
    """Load codes into the local copy. Each replaces its earlier copy, and other codes stay."""
    try:
        codes = _declared_whole(read_codes(path), whole or [])
        copy_date = day.date() if day else _last_change(codes)
    except UnusableFile as error:
        raise ConclaveError(f"{path} was not imported: {error}. The local copy is unchanged.") from None
    with database() as url:
        copied = run(_store(url, codes, copy_date))
    for code in (copied[each.title] for each in codes):
        extent = "the whole code" if code.whole else "in part, so a missing article proves nothing"
        show(f"{code.title}: {code.articles:,} articles as of {code.copy_date}, {extent}.")
        if code.title not in ALIASES:
            tell(f"{code.title} can be searched, but its name is not recognised in references.")


def _declared_whole(codes: list[Code], names: Sequence[str]) -> list[Code]:
    titles = set(map(official_title, names))
    if missing := titles - {code.title for code in codes}:
        raise UnusableFile(f"it does not hold {min(missing)}")
    return [replace(code, whole=code.whole or code.title in titles) for code in codes]


def _last_change(codes: Sequence[Code]) -> date:
    if not (changes := [code.latest_change for code in codes if code.latest_change]):
        raise UnusableFile("nothing in it is dated, so give its date with --date")
    return min(max(changes), datetime.now(UTC).date())


async def _store(url: str, codes: Sequence[Code], copy_date: date) -> dict[str, CopiedCode]:
    async with open_database(url, connections=1) as store:
        await apply_migrations(store)
        await store_codes(store, codes, copy_date)
        return await copied_codes(store)
