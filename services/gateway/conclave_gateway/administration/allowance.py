"""How often paid connection tests may run. The count is in the database, so it spans all gateways."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from conclave_gateway.administration.notices import TOO_MANY_TESTS
from conclave_gateway.problems import Refusal
from conclave_shared.store.database import Database

_LOCK = "SELECT pg_advisory_xact_lock(hashtext('conclave.connection_tests'))"
_FORGET_OLD = "DELETE FROM connection_tests WHERE started_at < now() - interval '1 hour'"
_AGES = """
SELECT extract(epoch FROM clock_timestamp() - started_at)::float AS seconds FROM connection_tests
WHERE kind = %(kind)s ORDER BY started_at DESC
"""


@dataclass(frozen=True)
class Limit:
    kind: str
    per_minute: int
    per_hour: int

    def wait_seconds(self, ages_seconds: Sequence[float]) -> int:
        """How long until another test is allowed, given the ages of past ones, youngest first."""
        windows = ((self.per_minute, 60), (self.per_hour, 3_600))
        waits = [span - ages_seconds[count - 1] for count, span in windows if len(ages_seconds) >= count]
        return math.ceil(max([0, *waits]))


MODEL_TESTS = Limit("model", per_minute=10, per_hour=60)
SEARCH_TESTS = Limit("search", per_minute=5, per_hour=20)


async def count_test(database: Database, limit: Limit) -> None:
    """Raises Refusal, counting nothing, when the limit is reached."""
    async with database.transaction() as transaction:
        await transaction.execute(_LOCK)
        await transaction.execute(_FORGET_OLD)
        ages = [row["seconds"] for row in await transaction.rows(_AGES, vars(limit))]
        if seconds := limit.wait_seconds(ages):
            cause = TOO_MANY_TESTS(per_minute=limit.per_minute, per_hour=limit.per_hour, seconds=seconds)
            raise Refusal(429, cause, headers={"Retry-After": str(seconds)})
        await transaction.execute("INSERT INTO connection_tests (kind) VALUES (%(kind)s)", vars(limit))
