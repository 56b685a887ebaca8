"""Totals over a period of whole days, in UTC."""

from datetime import date, datetime
from typing import Self

from pydantic import model_validator

from conclave_gateway.costs import priced
from conclave_gateway.spend.projection import month_end_usd
from conclave_shared.store.database import Row, Session
from conclave_shared.values import FieldFault, Frozen, Money

_SUMS = """
coalesce(sum(cost_usd), 0) AS cost_usd, coalesce(sum(calls), 0) AS calls,
coalesce(sum(unknown_cost_calls), 0) AS unknown_cost_calls
"""
_PERIOD = """(
    SELECT day, {key}, cost_usd, calls, unknown_cost_calls FROM {table}
    UNION ALL SELECT day, {key}, cost_usd, calls, unknown_cost_calls FROM spend
) ledger WHERE day BETWEEN %(since)s AND %(until)s"""
_BY_MODEL = _PERIOD.format(table="spend_by_model", key="role, model")
_BY_ACCOUNT = _PERIOD.format(table="spend_by_account", key="account_id")
# One statement, so that the breakdowns add up to the total even while calls end.
_BREAKDOWN = f"""
SELECT CASE 0 WHEN grouping(day) THEN 'day' WHEN grouping(model) THEN 'model'
              WHEN grouping(role) THEN 'role' ELSE 'all' END AS by,
       day, coalesce(day::text, model, role) AS name, {_SUMS}
FROM {_BY_MODEL} GROUP BY GROUPING SETS (day, model, role, ())
UNION ALL
SELECT 'account', NULL, email, {_SUMS}
FROM (SELECT account_id, {_SUMS} FROM {_BY_ACCOUNT} GROUP BY account_id) s
LEFT JOIN accounts ON id = account_id GROUP BY email
ORDER BY day, cost_usd DESC, name
"""


class SpendPeriod(Frozen):
    """Both days are included. By default, this month so far."""

    since: date | None = None
    until: date | None = None

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise FieldFault("the period ends before it starts", fr="la période finit avant de commencer")
        return self


class Spent(Frozen):
    cost_usd: Money | None
    """Null when calls were made and none reported a cost."""
    calls: int
    unknown_cost_calls: int


class SpentOn(Spent):
    name: str | None
    """The day, model, role or address. Null for accounts since deleted."""


class SpendSummary(Frozen):
    since: date
    until: date
    total: Spent
    by_day: tuple[SpentOn, ...]
    by_model: tuple[SpentOn, ...]
    by_role: tuple[SpentOn, ...]
    by_account: tuple[SpentOn, ...]
    today: Spent
    this_month: Spent
    month_end_projection_usd: Money | None
    """An indication, which restricts nothing."""


async def summarise(session: Session, period: SpendPeriod, now: datetime) -> SpendSummary:
    today = now.date()
    until = period.until or max(today, period.since or today)
    since = period.since or until.replace(day=1)
    rows = await session.rows(_BREAKDOWN, {"since": since, "until": until})
    this_month = await _total(session, today.replace(day=1), today)
    return SpendSummary(
        since=since,
        until=until,
        total=next(Spent.model_validate(priced(row)) for row in rows if row["by"] == "all"),
        by_day=_by(rows, "day"),
        by_model=_by(rows, "model"),
        by_role=_by(rows, "role"),
        by_account=_by(rows, "account"),
        today=await _total(session, today, today),
        this_month=this_month,
        month_end_projection_usd=month_end_usd(this_month.cost_usd, now),
    )


async def _total(session: Session, since: date, until: date) -> Spent:
    return Spent.model_validate(
        priced(await session.one(f"SELECT {_SUMS} FROM {_BY_MODEL}", {"since": since, "until": until}))
    )


def _by(rows: list[Row], column: str) -> tuple[SpentOn, ...]:
    return tuple(SpentOn.model_validate(priced(row)) for row in rows if row["by"] == column)
