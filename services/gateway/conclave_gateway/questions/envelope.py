"""Opens a record in any of its three forms: a binary CloudEvent, a structured one, or plain JSON."""

import base64
import json
from dataclasses import dataclass
from typing import Any

from conclave_gateway.questions.messages import MAX_ID_CHARACTERS, MAX_RECORD_BYTES
from conclave_shared.bus.events import MalformedEvent
from conclave_shared.bus.interface import Record


@dataclass(frozen=True)
class Envelope:
    source: str
    """Empty for plain JSON."""
    id: str
    data: Any
    traceparent: str | None


def open_envelope(record: Record) -> Envelope:
    """Raises MalformedEvent when there is no telling whom to answer, or in which version."""
    if len(record.value) > MAX_RECORD_BYTES:
        raise MalformedEvent(f"the record is larger than {MAX_RECORD_BYTES} bytes")
    body = _json(record.value)
    headers = {name.lower(): value for name, value in record.headers.items()}
    structured = headers.get("content-type", "").lower().startswith("application/cloudevents")
    if "ce_specversion" in headers and not structured:
        attributes = {name.removeprefix("ce_"): value for name, value in headers.items()}
        return _cloud_event(attributes, body)
    if not isinstance(body, dict):
        raise MalformedEvent("the record is not a JSON object")
    if structured or "specversion" in body:
        return _cloud_event(body, _structured_data(body))
    return _envelope("", body.get("id"), body, headers.get("traceparent"))


def _cloud_event(attributes: dict[str, Any], data: Any) -> Envelope:
    if attributes.get("specversion") != "1.0":
        raise MalformedEvent("unknown CloudEvents version: specversion must be 1.0")
    source = _identifier("source", attributes.get("source"))
    return _envelope(source, attributes.get("id"), data, attributes.get("traceparent"))


def _envelope(source: str, question_id: object, data: Any, traceparent: object) -> Envelope:
    if isinstance(data, dict) and data.get("version", 1) != 1:
        raise MalformedEvent("unknown question version: version must be 1")
    return Envelope(
        source, _identifier("id", question_id), data, traceparent if isinstance(traceparent, str) else None
    )


def _identifier(name: str, value: object) -> str:
    text = str(value) if type(value) in (str, int) else ""
    if not 0 < len(text) <= MAX_ID_CHARACTERS or not text.isprintable():
        raise MalformedEvent(f"{name} must be 1 to {MAX_ID_CHARACTERS} printable characters")
    return text


def _structured_data(event: dict[str, Any]) -> Any:
    if "data_base64" not in event:
        return event.get("data")
    try:
        decoded = base64.b64decode(event["data_base64"], validate=True)
    except (ValueError, TypeError):
        raise MalformedEvent("data_base64 is not base64") from None
    return _json(decoded)


def _json(value: bytes) -> Any:
    if not value.strip():
        raise MalformedEvent("the record is empty")
    try:
        return json.loads(value)
    except (ValueError, RecursionError) as error:
        raise MalformedEvent(f"the record is not JSON: {error}") from None
