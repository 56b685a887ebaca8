"""Reads the loose values that official services send."""

import html
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

from conclave_scout.clients.bounded_http import Received, RemoteService
from conclave_scout.results import iso_date
from conclave_shared.law.codes import plain
from conclave_shared.law.finding.dates import DATE, day_of
from conclave_shared.values import storable

_UNSEEN = re.compile(r"<(head|style|script)\b.*?</\1>", re.IGNORECASE | re.DOTALL)
_BREAK = re.compile(r"</(?:p|tr|div|li|h\d)>|<br\b[^<>]*>", re.IGNORECASE)
_CELL = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z!?][^<>]*>")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def object_of(reply: Received, service: RemoteService, needed: str) -> dict[str, Any]:
    """Raises CallError unless the reply is an object with the key `needed`: silence is not absence."""
    if reply.status != 200:
        raise service.refusal(reply.status, reply.headers)
    if needed not in (body := reply.json_object()):
        raise service.unreadable(f"no {needed}")
    return body


def text_of(value: object) -> str:
    """Markup is dropped, and each paragraph keeps its line."""
    if not isinstance(value, str):
        return ""
    bare = _TAG.sub("", _CELL.sub(" ", _BREAK.sub("\n", _UNSEEN.sub("", value))))
    lines = (" ".join(line.split()) for line in storable(html.unescape(bare)).split("\n"))
    return "\n".join(filter(None, lines))


def with_note(text: str, note: str) -> str:
    """The note usually says from when, and to what, a version applies."""
    return f"{text}\nNOTA : {' '.join(note.split())}" if note.strip() else text


def date_of(value: object) -> date | None:
    """From an ISO date, or from epoch milliseconds, which stand at midnight in Paris or in UTC."""
    if isinstance(value, int | Decimal):
        with suppress(OverflowError):
            return (_EPOCH + timedelta(milliseconds=int(value), hours=3)).date()
    return iso_date(value)


def dates_in(text: str) -> list[date]:
    return [day for found in re.findall(DATE, plain(text), re.IGNORECASE) if (day := day_of(found))]


def digits_of(value: object) -> str:
    return re.sub(r"\D", "", str(value))
