from typing import Annotated, Literal

from pydantic import Field

from conclave_shared.runs.request import Budget
from conclave_shared.values import Frozen, Money, Submitted

MAX_QUOTA_MEGABYTES = 10_000_000
MAX_RETENTION_DAYS = 36_500

Megabytes = Annotated[int, Field(ge=0, le=MAX_QUOTA_MEGABYTES)]
Days = Annotated[int, Field(ge=1, le=MAX_RETENTION_DAYS)]


class InstanceLimits(Submitted):
    """Null is no limit. Days and months are those of UTC."""

    daily_usd: Budget | None = None
    monthly_usd: Budget | None = None
    account_daily_usd: Budget | None = None
    """This and the next two apply to each account that has none of its own."""
    account_monthly_usd: Budget | None = None
    account_storage_mb: Megabytes | None = None
    run_retention_days: Days | None = None
    document_retention_days: Days | None = None


class AccountLimits(Submitted):
    """Null is the instance's default."""

    daily_usd: Budget | None = None
    monthly_usd: Budget | None = None
    storage_mb: Megabytes | None = None


class PeriodUse(Frozen):
    period: Literal["day", "month"]
    spent_usd: Money
    """Deleting a run does not take its cost out."""
    limit_usd: Money | None


class AccountUse(Frozen):
    spend: tuple[PeriodUse, ...]
    stored_bytes: int
    quota_bytes: int | None
    run_retention_days: int | None
    document_retention_days: int | None
