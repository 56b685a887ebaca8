"""Sums of costs, some of which the provider may not have reported."""

from decimal import Decimal

from conclave_shared.store.database import Row


def known_cost(row: Row) -> Decimal | None:
    """From `cost_usd` and `unknown_cost_calls`. A sum of nothing but unknowns is unknown, not zero."""
    cost_usd: Decimal = row["cost_usd"]
    return None if row["unknown_cost_calls"] and not cost_usd else cost_usd


def priced(row: Row) -> Row:
    return row | {"cost_usd": known_cost(row)}
