"""The limits on bytes: requests, files and Kafka records."""

import asyncio
import json
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

import pytest
from pydantic import ValidationError

from conclave.commands import verify
from conclave.errors import ConclaveError
from conclave_gateway.questions.envelope import open_envelope
from conclave_gateway.questions.messages import Question
from conclave_shared.bus.events import MalformedEvent
from conclave_shared.bus.interface import Record
from tests.limits.requests import CASE, CLAIM, VALID
from tests.limits.table import trial
from tests.support.api import ok


@trial("HTTP: address and headers")
async def headers(instance, limit):
    async def answer(size):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(instance.url).port)
        writer.write(
            b"GET /healthz HTTP/1.1\r\nConnection: close\r\nCookie: ".ljust(size - 4, b"x") + b"\r\n\r\n"
        )
        reply = await reader.read()
        writer.close()
        await writer.wait_closed()
        return reply

    assert (await answer(limit)).startswith(b"HTTP/1.1 200")
    refused = await answer(limit + 1)
    assert refused.startswith(b"HTTP/1.1 400") and b"headers are larger" in refused


@trial("HTTP: body, except a document")
async def body(instance, limit):
    for size, status in ((limit, 200), (limit + 1, 413)):
        sent = {"content": b"{}".ljust(size), "headers": {"Content-Type": "application/json"}}
        assert (await instance.admin.patch("/me", **sent)).status_code == status


def _import(row, route, value, status):
    @trial(row)
    async def attempt(instance, limit):
        content = json.dumps(value).encode()
        refused = await instance.admin.post(route, files={"file": ("a.yaml", content.ljust(limit + 1))})
        assert refused.status_code == status and "B" in refused.json()["detail"]
        ok(await instance.admin.post(route, files={"file": ("a.yaml", content.ljust(limit))}))


_import("Annotation: pipeline file", "/pipelines/import", VALID["/pipelines"](), 413)
_import("Pack: file", "/admin/packs/import", VALID["/admin/packs"](), 413)
_import(
    "Calibration: case file", "/calibration/cases/import", CASE | {"pattern": "P7", "verdict": "approve"}, 422
)
CLAIM_SETS = "/calibration/checkers/sets"
_import("Calibration: file of claims", CLAIM_SETS, VALID["/calibration/checkers/estimate"](), 422)


def _claims(instance, name, count=1):
    lines = [json.dumps(CLAIM | {"source_text": "Six."})] * count
    return instance.admin.post(CLAIM_SETS, files={"file": (f"{name}.jsonl", "\n".join(lines))})


@trial("Calibration: claims in a file or a request")
async def claims_in_a_file(instance, limit):
    assert f"at most {limit} claims" in (await _claims(instance, "many", limit + 1)).json()["detail"]
    assert ok(await _claims(instance, "many", limit))["claims"] == limit


@trial("Calibration: your own files of claims")
async def files_of_claims(instance, limit):
    await instance.database.execute("DELETE FROM claim_sets WHERE NOT built_in")
    statuses = [(await _claims(instance, number)).status_code for number in range(limit + 1)]
    await instance.database.execute("DELETE FROM claim_sets WHERE NOT built_in")
    assert statuses == [201] * limit + [409]


def _open(size=0, **attributes):
    event = {"specversion": "1.0", "id": "1", "source": "crm"} | attributes
    return open_envelope(Record("questions", None, json.dumps(event).encode().ljust(size), {}))


@trial("Kafka: question record")
def record(_, limit):
    assert _open(limit).id == "1"
    with pytest.raises(MalformedEvent, match=str(limit)):
        _open(limit + 1)


@trial("Kafka: `id` or `source`")
def identifiers(_, limit):
    for name in ("id", "source"):
        assert getattr(_open(**{name: "x" * limit}), name) == "x" * limit
        with pytest.raises(MalformedEvent, match=f"{name} .* {limit} "):
            _open(**{name: "x" * (limit + 1)})


def _inline(row, documents):
    @trial(row)
    def attempt(_, limit):
        assert Question(question="Why?", account="a@b.c", documents=documents(limit)).documents
        with pytest.raises(ValidationError, match=f"at most {limit}"):
            Question(question="Why?", account="a@b.c", documents=documents(limit + 1))


_inline("Kafka: inline documents", lambda count: [{"name": "a.txt", "text": "A"}] * count)
_inline("Kafka: name of an inline document", lambda length: [{"name": "x" * length, "text": "A"}])


@trial("Command: receipt given to `verify`")
def receipt(_, limit):
    with NamedTemporaryFile() as file, pytest.raises(ConclaveError, match=f"larger than {limit // 10**6} MB"):
        file.truncate(limit + 1)
        verify.command(Path(file.name))
