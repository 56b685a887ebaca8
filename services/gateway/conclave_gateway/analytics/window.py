"""The period that the figures and their export both cover."""

from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AwareDatetime, Field

from conclave_gateway.analytics.notices import UNKNOWN_TIMEZONE, WINDOW_REVERSED, WINDOW_TOO_LONG
from conclave_gateway.problems import Refusal
from conclave_shared.values import Frozen, Submitted

DEFAULT_DAYS = 30
MAX_DAYS = 731

Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))]


class WindowRequest(Submitted):
    days: int = Field(DEFAULT_DAYS, ge=1, le=MAX_DAYS, description="Used when `first_day` is absent.")
    first_day: Day | None = None
    last_day: Day | None = Field(None, description="Included. Today by default.")
    timezone: str = Field("UTC", max_length=100, description="Where days begin.")
    until: AwareDatetime | None = Field(None, description="Leaves out the runs created since.")


class AnalyticsWindow(Frozen):
    """Sent back as a request's parameters, it selects the same runs."""

    first_day: date
    last_day: date
    timezone: str
    until: datetime

    @property
    def days(self) -> list[date]:
        return [self.first_day + timedelta(n) for n in range((self.last_day - self.first_day).days + 1)]

    @property
    def bounds(self) -> dict[str, datetime]:
        end = self.midnight(self.last_day + timedelta(1))
        return {"start": self.midnight(self.first_day), "end": min(end, self.until)}

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(self.timezone))


def resolve(request: WindowRequest, now: datetime) -> AnalyticsWindow:
    try:
        today = now.astimezone(ZoneInfo(request.timezone)).date()
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal(422, UNKNOWN_TIMEZONE(timezone=request.timezone), field="timezone") from None
    last = request.last_day or today
    first = request.first_day or last - timedelta(request.days - 1)
    if first > last:
        raise Refusal(422, WINDOW_REVERSED(), field="first_day")
    if (last - first).days >= MAX_DAYS:
        raise Refusal(422, WINDOW_TOO_LONG(limit=MAX_DAYS), field="first_day")
    until = min(request.until or now, now)
    return AnalyticsWindow(first_day=first, last_day=last, timezone=request.timezone, until=until)
