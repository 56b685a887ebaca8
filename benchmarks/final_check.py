"""What the final check adds to a run's critical path: `python -m benchmarks.final_check`.

Every call takes one second. A text of 5, 50 or 200 statements cites a lease of ten pages, and nothing
needs repair. Each run is timed with and without the final check, the other rules being the same.
"""

import asyncio
import statistics
import sys
import time
from contextlib import ExitStack
from itertools import product
from unittest.mock import patch

from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from conclave_shared.runs.rules import RULE_SETS, Rules
from tests.fakes.provider import FakeProvider, Request
from tests.support import instances
from tests.support.api import Api
from tests.support.claims import numbered
from tests.support.documents import finding, note, settled, text_file
from tests.support.servers import temporary

CALL_SECONDS = 1.0
MAX_ADDED_CALLS = {False: 0.5, True: 1.5}
"""By whether a revision follows: no whole call is added without one, and one at most with it."""
RUNS = 3
PAGES, CLAUSES_A_PAGE = 10, 20


def clause(number: int) -> str:
    return f"Le lot {number + 1} est loué {100 + number} euros par mois"


def answer(statements: int, opening: str) -> str:
    return "\n\n".join(f"{opening}{clause(n)} [D1 p. {n // CLAUSES_A_PAGE + 1}]." for n in range(statements))


def approves(request: Request) -> dict[str, object]:
    proofs = {text.rstrip("."): name for name, text in numbered(request, "E").items()}
    return {
        "claims": [
            {
                "id": name,
                "verdict": "supported",
                "proof": [proofs[text[text.index("Le lot") : text.index(" [")]]],
            }
            for name, text in numbered(request, "C").items()
        ]
    }


async def median_seconds(api: Api, document_id: str, rules: str, statements: int) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        run = await api.ask("Quels sont les loyers ?", document_ids=[document_id], rules=rules)
        times.append(time.perf_counter() - started)
        assert rules == "reference" or run["coverage"]["supported"] == statements, run["coverage"]
    return statistics.median(times)


async def measure(variables: dict[str, str], provider: FakeProvider) -> bool:
    pages = [
        "\n".join(f"{clause(page * CLAUSES_A_PAGE + n)}." for n in range(CLAUSES_A_PAGE))
        for page in range(PAGES)
    ]
    provider.script("analyst", note(*(finding(n + 1, clause(n * CLAUSES_A_PAGE)) for n in range(PAGES))))
    provider.script("checker", approves)
    within = True
    async with instances.embedded(variables) as instance:
        document_id = (await settled(instance.admin, "bail.txt", text_file(pages)))["id"]
        for revised, statements in product((False, True), (5, 50, 200)):
            provider.script("text", answer(statements, ""))
            provider.script(
                "reviewer", {"problems": [{"severity": "minor", "description": "Sec."}] * revised}
            )
            provider.script("revision", {"answer": answer(statements, "Ainsi : ")})
            without, with_it = [
                await median_seconds(instance.admin, document_id, rules, statements) for rules in RULE_SETS
            ]
            added = (with_it - without) / CALL_SECONDS
            within &= added <= MAX_ADDED_CALLS[revised]
            case = "every statement revised" if revised else "no revision"
            print(f"{statements:>3} statements, {case:<23}: {without:.2f} s, then {added:+.2f} calls")
    return within


def main() -> int:
    with ExitStack() as stack:
        postgres, redis = (stack.enter_context(temporary(server)) for server in (Postgres, Redis))
        provider = stack.enter_context(FakeProvider(delay_seconds=CALL_SECONDS))
        stack.enter_context(patch.dict(RULE_SETS, reinforced=Rules(name="reinforced", final_check=True)))
        return 0 if asyncio.run(measure(instances.environment(postgres, redis, provider), provider)) else 1


if __name__ == "__main__":
    sys.exit(main())
