"""Log lines as JSON, each with the run and the trace that it belongs to."""

import json
import logging
from contextvars import ContextVar
from datetime import UTC, datetime
from uuid import UUID

from opentelemetry.trace import format_trace_id, get_current_span

CURRENT_JOB: ContextVar[UUID | None] = ContextVar("current_job", default=None)
REPEAT_SECONDS = 10
REMEMBERED_LINES = 100


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        trace = get_current_span().get_span_context()
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            "run_id": CURRENT_JOB.get(),
            "trace_id": format_trace_id(trace.trace_id) if trace.is_valid else None,
            "exception": self.formatException(record.exc_info) if record.exc_info else None,
        }
        return json.dumps({name: value for name, value in line.items() if value is not None}, default=str)


class KafkaRepeats(logging.Filter):
    """While a broker is away, the client logs the same few lines fifty times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith("aiokafka"):
            return True
        line = record.getMessage()
        if record.created - self._logged_at.get(line, 0) < REPEAT_SECONDS:
            return False
        if len(self._logged_at) >= REMEMBERED_LINES:
            self._logged_at.clear()
        self._logged_at[line] = record.created
        return True
