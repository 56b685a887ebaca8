"""Stage events as CloudEvents in binary mode. They carry ids, never texts."""

from datetime import UTC, datetime
from typing import Literal
from uuid import UUID, uuid4

from pydantic import ValidationError

from conclave_shared.bus.interface import Record
from conclave_shared.bus.topics import StageName, Topics
from conclave_shared.values import Frozen

EventType = Literal[
    "run.requested",
    "run.routed",
    "run.grounded",
    "run.analysed",
    "run.deliberated",
    "document.uploaded",
    "campaign.requested",
    "request.submitted",
]
SOURCE = "urn:conclave"


class MalformedEvent(ValueError):
    """The record will never be readable, however often it is delivered."""


class StageEvent(Frozen):
    """Something happened to a job, and `stage` is next."""

    version: Literal[1] = 1
    type: EventType
    job_id: UUID
    stage: StageName
    traceparent: str | None = None

    def to_record(self, topics: Topics) -> Record:
        event_id = f"{self.job_id}/{self.stage}/{uuid4().hex[:8]}"
        headers = cloud_event_headers(event_id, self.type, str(self.job_id), self.traceparent)
        data = self.model_dump_json(exclude={"type", "traceparent"})
        return Record(topics.stage(self.stage), str(self.job_id).encode(), data.encode(), headers)

    @classmethod
    def from_record(cls, record: Record) -> "StageEvent":
        if record.headers.get("ce_specversion") != "1.0":
            raise MalformedEvent("ce_specversion is not 1.0")
        try:
            data = _Data.model_validate_json(record.value).model_dump()
            attributes = {name: record.headers.get(f"ce_{name}") for name in ("type", "traceparent")}
            return cls.model_validate(data | attributes)
        except ValidationError as error:
            first = error.errors()[0]
            raise MalformedEvent(f"{'.'.join(map(str, first['loc'])) or 'data'}: {first['msg']}") from None


class _Data(Frozen):
    version: Literal[1]
    job_id: UUID
    stage: StageName


def cloud_event_headers(event_id: str, kind: str, subject: str, traceparent: str | None) -> dict[str, str]:
    return {
        "ce_specversion": "1.0",
        "ce_id": event_id,
        "ce_source": SOURCE,
        "ce_type": kind,
        "ce_subject": subject,
        "ce_time": datetime.now(UTC).isoformat(),
        "content-type": "application/json",
    } | ({"ce_traceparent": traceparent} if traceparent else {})
