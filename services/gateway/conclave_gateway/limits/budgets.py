"""Refuses new work at once when a budget is spent. The journal is what stops work under way."""

from uuid import UUID

from conclave_gateway.problems import Refusal
from conclave_shared.jobs.budgets import budget_cause
from conclave_shared.store.database import Row, Session

EXHAUSTED = "exhausted_budget(%(account)s) AS exhausted"
"""A column for `refuse_if_exhausted`, to add to a statement that runs anyway."""


def refuse_if_exhausted(row: Row) -> None:
    if row["exhausted"]:
        raise Refusal(429, budget_cause(row["exhausted"]))


async def check_budgets(session: Session, account_id: UUID) -> None:
    refuse_if_exhausted(await session.one(f"SELECT {EXHAUSTED}", {"account": account_id}))
