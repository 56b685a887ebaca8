"""The published OpenAPI and AsyncAPI documents are current, and only grow."""

import copy
import json
from pathlib import Path

import pytest

from conclave_gateway import openapi
from conclave_gateway.questions import asyncapi
from tests.releases import RELEASES
from tests.releases.contracts import breaks

DOCS = Path(__file__).parents[2] / "docs"


def published(name):
    return json.loads((DOCS / name).read_text())


@pytest.mark.parametrize(("name", "module"), [("openapi.json", openapi), ("asyncapi.json", asyncapi)])
def test_the_document_is_current_and_keeps_every_released_promise(name, module):
    current = json.loads(module.document())
    is_current = published(name) == current
    assert is_current, f"Run: python -m {module.__name__} > docs/{name}"
    assert RELEASES
    for release in RELEASES:
        assert list(breaks(json.loads((release / name).read_text()), current)) == []


def schema(document, name):
    return document["components"]["schemas"][name]


def field(document, name, field_name):
    return schema(document, name)["properties"][field_name]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda d: d["paths"].pop("/api/v1/runs/{run_id}/stop"), "stop parameters is gone"),
        (lambda d: schema(d, "Run")["properties"].pop("answer"), ".answer is gone"),
        (lambda d: schema(d, "Run")["required"].remove("status"), ".status is no longer always there"),
        (lambda d: field(d, "Run", "call_count").update(type="string"), ".call_count has another type"),
        (lambda d: field(d, "ChatCompletionRequest", "model").update(maxLength=3), "has a tighter limit"),
        (lambda d: schema(d, "ChatCompletionRequest")["required"].append("n"), ".n is now required"),
        (lambda d: field(d, "NewFeedback", "rating")["enum"].remove("up"), ".rating has lost a value"),
        (lambda d: field(d, "Milestone", "name")["enum"].append("nap"), "older programs refuse"),
        (lambda d: schema(d, "RunRequest-Output")["required"].append("more"), ".more is always there"),
        (lambda d: schema(d, "Run")["properties"].update(more={"type": "string"}), None),
        (lambda d: field(d, "NewFeedback", "rating")["enum"].append("sideways"), None),
    ],
)
def test_the_check_tells_a_break_from_growth(change, expected):
    old = published("openapi.json")
    change(new := copy.deepcopy(old))
    found = list(breaks(old, new))
    assert any(expected in each for each in found) if expected else found == []
