import json

import pytest

from tests.support.annotation import annotate, finds, pipeline
from tests.support.api import ok


async def save(api, body=None):
    return ok(await api.post("/pipelines", json=body or pipeline()))


async def own_names(api):
    return [saved["pipeline"]["name"] for saved in await api.json("/pipelines") if not saved["ready"]]


async def test_a_pipeline_is_saved_edited_copied_and_deleted(api):
    path = f"/pipelines/{(await save(api))['id']}"
    ok(await api.put(path, json=pipeline(severity="strict") | {"name": "Baux"}))
    copy = ok(await api.post(f"{path}/copy"))
    assert copy["pipeline"]["supervisor"]["severity"] == "strict"
    assert await own_names(api) == ["Baux", "Copy of Baux"]
    ok(await api.delete(path))
    assert await own_names(api) == ["Copy of Baux"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_an_exported_pipeline_imports_unchanged(api, encoding):
    saved = await save(api)
    exported = await api.get(f"/pipelines/{saved['id']}/export")
    imported = ok(
        await api.post("/pipelines/import", files={"file": ("x.json", exported.text.encode(encoding))})
    )
    assert imported["pipeline"] == saved["pipeline"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"agents": [\n}', "line 2"),
        (b"[" * 100_000, "not valid JSON"),
        (b'{"agents": [], "agents": []}', "appears twice"),
        (b'{"agents": [{"name": "a"}]}', "agents.0.instructions"),
        (
            json.dumps({"agents": [{"name": name, "instructions": "x"} for name in "aA"]}).encode(),
            "two agents",
        ),
        (b" " * (2**20 + 1), "at most 1 MB"),
    ],
    ids=["syntax", "depth", "repeat", "field", "names", "size"],
)
async def test_a_bad_pipeline_file_is_refused_with_its_cause(api, content, cause):
    response = await api.post("/pipelines/import", files={"file": ("x.json", content)})
    assert response.status_code in (413, 422)
    assert cause in response.json()["detail"]
    assert await own_names(api) == []


@pytest.mark.parametrize(
    ("language", "ids"),
    [("en", ["contract-risks", "personal-data"]), ("fr", ["donnees-personnelles", "risques-contractuels"])],
)
async def test_the_ready_pipelines_run_and_cannot_be_changed(api, provider, language, ids):
    provider.script("annotator", finds())
    listed = ok(await api.get("/pipelines", headers={"Accept-Language": language}))
    assert [saved["id"] for saved in listed] == ids
    for saved in listed:
        run = await annotate(api, saved["id"])
        assert (run["status"], run["call_count"]) == ("completed", len(saved["pipeline"]["agents"]))
        assert (await api.delete(f"/pipelines/{saved['id']}")).json()["code"] == "pipeline_read_only"


async def test_nobody_reaches_the_pipeline_of_another(api, instance):
    path = f"/pipelines/{(await save(api))['id']}"
    async with await instance.user() as other:
        attempts = [
            *[await other.get(path + end) for end in ("", "/export", "/precision")],
            await other.put(path, json=pipeline()),
            await other.post(f"{path}/copy"),
            await other.delete(path),
        ]
        assert {response.status_code for response in attempts} == {404}
        assert await own_names(other) == []
