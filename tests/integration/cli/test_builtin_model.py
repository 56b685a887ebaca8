import json

import httpx
import pytest

from conclave.errors import ConclaveError
from conclave.stack.model import BuiltinModel
from tests.support.servers import SMALLEST_MODEL

QUESTION = {
    "model": SMALLEST_MODEL,
    "messages": [{"role": "user", "content": "What is the capital of France?"}],
    "temperature": 0,
    "max_tokens": 24,
}


@pytest.fixture
def api(builtin_model):
    headers = {"Authorization": f"Bearer {builtin_model.key}"}
    with httpx.Client(base_url=builtin_model.url, headers=headers, timeout=120) as client:
        yield client


def test_the_converted_model_streams_a_sensible_answer(api):
    lines = api.post("/chat/completions", json=QUESTION | {"stream": True}).text.splitlines()
    chunks = [json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: {")]
    assert "Paris" in "".join(chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks)


def test_replies_keep_to_a_schema(api):
    schema = {
        "type": "object",
        "properties": {"sure": {"type": "boolean"}},
        "required": ["sure"],
        "additionalProperties": False,
    }
    shape = {"type": "json_schema", "json_schema": {"name": "reviewer", "strict": True, "schema": schema}}
    reply = api.post("/chat/completions", json=QUESTION | {"response_format": shape}).json()
    assert json.loads(reply["choices"][0]["message"]["content"]) in ({"sure": True}, {"sure": False})


def test_it_has_a_readable_id_and_admits_to_being_small(api, builtin_model):
    assert [model["id"] for model in api.get("/models").json()["data"]] == [SMALLEST_MODEL]
    assert builtin_model.environment()["CONCLAVE_LLM_DEMO"] == "true"
    assert builtin_model.environment()["CONCLAVE_LLM_CONTEXT_TOKENS"] == "8192"


def test_it_refuses_another_key(api):
    refused = api.post("/chat/completions", json=QUESTION, headers={"Authorization": "Bearer wrong"})
    assert refused.status_code == 401


def test_a_damaged_file_is_reported(tmp_path):
    (tmp_path / "cut.gguf").write_bytes(b"GGUF\x03\x00\x00\x00")
    with pytest.raises(ConclaveError, match="failed to load model"):
        BuiltinModel(tmp_path / "model", str(tmp_path / "cut.gguf")).start()
