import calendar
from datetime import datetime, timedelta
from decimal import Decimal

_SHOWN_PRECISION = Decimal("0.0001")


def month_end_usd(spent_usd: Decimal | None, now: datetime) -> Decimal | None:
    """The month's spend if its pace holds. The first hours count as a day, or one run would look ruinous."""
    if spent_usd is None:
        return None
    start = now.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    elapsed_days = Decimal(max(1.0, (now - start) / timedelta(days=1)))
    days = calendar.monthrange(now.year, now.month)[1]
    return max(spent_usd, (spent_usd * days / elapsed_days).quantize(_SHOWN_PRECISION))
