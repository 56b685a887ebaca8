"""Prints the AsyncAPI document: `python -m conclave_gateway.questions.asyncapi > docs/asyncapi.json`."""

import json
from importlib import metadata
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from conclave_gateway.questions.messages import Answer, AnswerPointer, Question, Refused
from conclave_shared.bus.topics import Topics

_SCHEMAS = "#/components/schemas/{model}"
_CLOUD_EVENT_HEADERS = (
    "ce_specversion",
    "ce_id",
    "ce_source",
    "ce_type",
    "ce_time",
    "ce_subject",
    "ce_traceparent",
)
_ANSWERS = (Answer, AnswerPointer, Refused)


def document() -> str:
    topics = Topics("conclave")
    references, schemas = models_json_schema(
        [(Question, "validation"), *((shape, "serialization") for shape in _ANSWERS)], ref_template=_SCHEMAS
    )
    payloads = {shape: reference for (shape, _), reference in references.items()}
    asking = "A binary or structured CloudEvent, or plain JSON with an `id`."
    answering = "Binary CloudEvents keyed by the question's id, at least once: deduplicate on `ce_id`."
    described = {
        "asyncapi": "3.0.0",
        "info": {"title": "Conclave", "version": metadata.version("conclave")},
        "defaultContentType": "application/json",
        "channels": {
            "questions": _channel(topics.questions, asking, {Question: payloads[Question]}),
            "answers": _channel(topics.answers, answering, {shape: payloads[shape] for shape in _ANSWERS}),
        },
        "operations": {
            "takeQuestion": {"action": "receive", "channel": {"$ref": "#/channels/questions"}},
            "sendAnswer": {"action": "send", "channel": {"$ref": "#/channels/answers"}},
        },
        "components": {"schemas": schemas["$defs"]},
    }
    return json.dumps(described, indent=1, ensure_ascii=False)


def _channel(address: str, description: str, payloads: dict[type[BaseModel], Any]) -> dict[str, Any]:
    headers = {"type": "object", "properties": {name: {"type": "string"} for name in _CLOUD_EVENT_HEADERS}}
    messages = {
        shape.__name__: {"headers": headers, "payload": payload} for shape, payload in payloads.items()
    }
    return {"address": address, "description": description, "messages": messages}


if __name__ == "__main__":
    print(document())
