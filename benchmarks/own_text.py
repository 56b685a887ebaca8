"""How the time to check a draft grows with its length: `python -m benchmarks.own_text`.

Every call takes one second. A page has 25 statements, each compared with an attached lease, and one
statement in 25 is wrong, so that corrections are proposed and checked too.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider, Request
from tests.support import instances
from tests.support.api import Api, ok
from tests.support.claims import numbered
from tests.support.documents import settled, text_file
from tests.support.servers import temporary

CALL_SECONDS = 1.0
MAX_RATIO = 2.0
RUNS = 3
SHORT_PAGES, LONG_PAGES, STATEMENTS_A_PAGE = 5, 50, 25
WRONG = "quinze"


def clause(number: int) -> str:
    return f"Le lot {number + 1} est loué {100 + number} euros par mois, payables sous dix jours."


def statement(number: int) -> str:
    days = "dix" if number % STATEMENTS_A_PAGE else WRONG
    return (
        f"Le lot {number + 1} est pris à bail pour {100 + number} euros mensuels, dus dans les {days} jours."
    )


def pages(count: int, sentence: Callable[[int], str]) -> list[str]:
    starts = range(0, count * STATEMENTS_A_PAGE, STATEMENTS_A_PAGE)
    return ["\n".join(map(sentence, range(start, start + STATEMENTS_A_PAGE))) for start in starts]


def judges(request: Request) -> dict[str, object]:
    proofs = {text.partition(" est ")[0]: name for name, text in numbered(request, "E").items()}
    return {
        "claims": [
            {
                "id": name,
                "verdict": "contradicted" if WRONG in text else "supported",
                "proof": [proofs.get(text.partition(" est ")[0], "")],
            }
            for name, text in numbered(request, "C").items()
        ]
    }


def mends(request: Request) -> dict[str, object]:
    faults = numbered(request, "C").items()
    return {"replacements": [{"id": name, "text": text.replace(WRONG, "dix")} for name, text in faults]}


async def median_seconds(api: Api, lease_id: str, count: int) -> float:
    body = {"mode": "check", "draft": "\n".join(pages(count, statement)), "document_ids": [lease_id]}
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        run = await api.finished(ok(await api.post("/runs", json=body))["id"])
        times.append(time.perf_counter() - started)
        found = (run["coverage"]["supported"], len(run["corrections"]))
        assert found == (count * (STATEMENTS_A_PAGE - 1), count), (run["coverage"], found)
    print(f"{count} pages: {statistics.median(times):.2f} s, {run['call_count']} calls")
    return statistics.median(times)


async def measure(variables: dict[str, str], provider: FakeProvider) -> float:
    provider.script("checker", judges)
    provider.script("repair", mends)
    async with instances.embedded(variables) as instance:
        lease = await settled(instance.admin, "bail.txt", text_file(pages(LONG_PAGES, clause)))
        short, long = [
            await median_seconds(instance.admin, lease["id"], n) for n in (SHORT_PAGES, LONG_PAGES)
        ]
    return long / short


def main() -> int:
    with ExitStack() as stack:
        postgres, redis = (stack.enter_context(temporary(server)) for server in (Postgres, Redis))
        provider = stack.enter_context(FakeProvider(delay_seconds=CALL_SECONDS))
        variables = instances.environment(postgres, redis, provider, rules="reinforced")
        ratio = asyncio.run(measure(variables, provider))
    print(f"{ratio:.2f} times as long; the target is {MAX_RATIO}")
    return 0 if ratio <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
