"""Legal references: `python -m benchmarks.law ARCHIVE [--cases FOLDER]`.

ARCHIVE is one of `@socialgouv/legi-data`. It is imported by the real command into a real PostgreSQL, and
texts are then checked over HTTP, on an instance with no key. FOLDER holds `paragraphs.jsonl`, whose rows
have `text` and `references[]` (`code`, `number`), and `other.jsonl` (`context`, `kind`, `number`, `date`).
"""

import argparse
import asyncio
import json
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider
from tests.support.api import Api
from tests.support.command import conclave
from tests.support.instances import embedded, environment
from tests.support.law import checked
from tests.support.servers import temporary

REQUESTS = 15
_FIFTY = "SELECT code, number FROM law_articles WHERE number ~ '^L[0-9]+-[0-9]+$' ORDER BY md5(key) LIMIT 50"

Figure = tuple[str, bool]
"""What was measured, and whether it meets its target."""


def time_import(archive: Path, variables: dict[str, str]) -> Figure:
    started = time.perf_counter()
    done = conclave("law", "import", archive, settings=variables)
    seconds = time.perf_counter() - started
    if done.returncode:
        sys.exit(done.stderr)
    print(done.stdout, end="")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return (
        f"import: {seconds:.1f} s (target 60), {megabytes:.0f} MB (target 1,000)",
        seconds < 60 and megabytes < 1e3,
    )


async def time_check(api: Api, articles: list[dict[str, str]]) -> Figure:
    text = " ".join(f"La règle figure à l'article {each['number']} du {each['code']}." for each in articles)
    timings = []
    for _ in range(REQUESTS):
        started = time.perf_counter()
        found = sum(each["status"] == "found" for each in await checked(api, text))
        timings.append(time.perf_counter() - started)
    seconds = statistics.median(timings)
    return f"{found} of 50 references found in {seconds:.3f} s (target 0.5)", found == 50 and seconds < 0.5


async def on_paragraphs(api: Api, rows: Iterator[Any]) -> Figure:
    named = found = denied = 0
    for row in rows:
        references = await checked(api, row["text"])
        held = {
            (each["code"], each["number"].replace("*", ""))
            for each in references
            if each["status"] == "found"
        }
        wanted = [
            (each["code"], each["number"].replace("*", "")) for each in row["references"] if each["code"]
        ]
        named, found = named + len(wanted), found + sum(each in held for each in wanted)
        denied += sum(each["status"] == "not_found" for each in references)
    figure = f"articles found: {found} of {named} (target 98%); not_found: {denied} (target 0)"
    return figure, found >= 0.98 * named and not denied


async def on_others(api: Api, rows: Iterator[Any]) -> Figure:
    right = [
        any(
            all(each[name] == row[name] for name in ("kind", "number", "date"))
            for each in await checked(api, row["context"])
        )
        for row in rows
    ]
    return f"other texts read right: {sum(right)} of {len(right)} (target 95%)", statistics.mean(
        right
    ) >= 0.95


def rows_of(file: Path) -> Iterator[Any]:
    return map(json.loads, file.read_bytes().splitlines())


async def measure(variables: dict[str, str], cases: Path | None) -> list[Figure]:
    async with embedded(variables) as instance:
        figures = [await time_check(instance.admin, await instance.database.rows(_FIFTY))]
        if cases:
            figures.append(await on_paragraphs(instance.admin, rows_of(cases / "paragraphs.jsonl")))
            figures.append(await on_others(instance.admin, rows_of(cases / "other.jsonl")))
        return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--cases", type=Path)
    asked = parser.parse_args()
    with temporary(Postgres) as postgres, temporary(Redis) as redis, FakeProvider() as provider:
        variables = environment(postgres, redis, provider)
        figures = [time_import(asked.archive, variables), *asyncio.run(measure(variables, asked.cases))]
    for figure, met in figures:
        print(f"{'met   ' if met else 'MISSED'} {figure}")
    return 0 if all(met for _, met in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
