import asyncio
import json

import pytest

from tests.fakes.provider import DEFAULT_MODELS, EMBEDDING_MODEL, FakeModel
from tests.support.api import ok
from tests.support.command import conclave
from tests.support.instances import ADMIN_KEY, embedded

CONFIG = "/admin/config"


@pytest.fixture
def command(instance):
    settings = {"CONCLAVE_URL": instance.url, "CONCLAVE_API_KEY": ADMIN_KEY}
    return lambda *arguments: asyncio.to_thread(conclave, "config", *arguments, settings=settings)


async def test_configuration_moves_to_a_new_instance(admin, environment):
    changes = {
        "active_models": ["alpha/one", "gamma/three"],
        "model_settings": {"embedding_model": EMBEDDING_MODEL, "panel_size": 2},
        "roles": {"reviewer": {"model": "gamma/three", "fallbacks": ["beta/two"], "temperature": 0.1}},
        "search": await admin.json("/admin/search") | {"blocked_domains": ["spam.example"]},
        "packs": [{"id": "eau", "name": "Eau", "context": "Réseaux."}],
    }
    ok(await admin.put(CONFIG, json=changes))
    exported = await admin.json(CONFIG)
    assert set(exported["active_models"]) == {"alpha/one", "gamma/three", EMBEDDING_MODEL}
    async with embedded(environment(models=""), ["gateway"]) as fresh:
        assert ok(await fresh.admin.put(CONFIG, json=exported))["entries"]
        assert await fresh.admin.json(CONFIG) == exported
        assert ok(await fresh.admin.put(CONFIG, json=exported))["entries"] == []


@pytest.mark.parametrize(
    ("fault", "field"),
    [
        ({"roles": {"reviewer": {"model": "nobody/knows"}}}, "roles.reviewer.model"),
        ({"packs": [{"id": "general", "name": "Mine"}]}, "packs.0"),
        ({"packs": [{"id": "a", "name": "A"}] * 2}, "packs"),
        ({"serach": {}}, "serach"),
        ({"version": 2}, "version"),
    ],
)
async def test_one_fault_is_named_and_nothing_is_applied(admin, fault, field):
    before = await admin.json(CONFIG)
    refused = await admin.put(CONFIG, json={"active_models": ["alpha/one"], **fault})
    assert (refused.is_client_error, refused.json()["errors"][0]["field"]) == (True, field)
    assert await admin.json(CONFIG) == before


async def test_model_newer_than_the_registry_is_fetched(admin, provider):
    provider.script("catalogue", {"data": [m.entry() for m in (*DEFAULT_MODELS, FakeModel("omega/latest"))]})
    ok(await admin.put(CONFIG, json={"active_models": ["omega/latest"]}))
    assert (await admin.json(CONFIG))["active_models"] == ["omega/latest"]


async def test_command_exports_previews_and_applies_a_file_saved_on_windows(admin, command, tmp_path):
    file = tmp_path / "conclave.json"
    assert (await command("export", file)).returncode == 0
    edited = json.loads(file.read_bytes())
    edited["search"]["results_per_query"] = 5
    file.write_text(json.dumps(edited, ensure_ascii=False), encoding="utf-16")
    assert "results_per_query: 8 -> 5" in (await command("apply", file, "--dry-run")).stdout
    assert (await admin.json("/admin/search"))["results_per_query"] == 8
    assert (await command("apply", file)).returncode == 0
    assert await admin.json(CONFIG) == edited


async def test_command_names_the_line_of_a_broken_file(command, tmp_path):
    (tmp_path / "broken.json").write_text('{\n"roles": {,}}')
    result = await command("apply", tmp_path / "broken.json")
    assert result.returncode == 1 and "line 2" in result.stderr
