"""Words what the database's `reserve_call` and `exhausted_budget` decide."""

from decimal import Decimal

from conclave_shared.jobs import notices
from conclave_shared.store.database import Row
from conclave_shared.values.diagnostics import Diagnostic

_NOTICES = {
    ("job", None): notices.BUDGET_REACHED,
    ("account", "day"): notices.DAILY_LIMIT_REACHED,
    ("account", "month"): notices.MONTHLY_LIMIT_REACHED,
    ("instance", "day"): notices.INSTANCE_DAILY_LIMIT_REACHED,
    ("instance", "month"): notices.INSTANCE_MONTHLY_LIMIT_REACHED,
}
OUT_OF_BUDGET = frozenset(notice.code for notice in _NOTICES.values())
"""The codes of the failures that another model would meet too."""


def budget_cause(exhausted: Row) -> Diagnostic:
    notice = _NOTICES[exhausted["scope"], exhausted["period"]]
    if exhausted["scope"] != "account":
        return notice()
    return notice(limit=f"{Decimal(exhausted['limit_usd']).normalize():f}")
