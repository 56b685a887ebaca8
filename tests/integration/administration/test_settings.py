import pytest
from psycopg.errors import CheckViolation

from tests.fakes.provider import Held
from tests.support.api import ok

PROMPT = "/admin/prompts/reviewer"


def domains(count):
    return [f"site{number}.example" for number in range(count)]


@pytest.mark.parametrize(
    ("path", "table", "field", "accepted", "refused"),
    [
        ("/admin/search", "search_settings", "results_per_query", [1, 15], [0, 16]),
        ("/admin/search", "search_settings", "characters_per_source", [500, 8000], [499, 8001]),
        ("/admin/search", "search_settings", "primary_publishers", [domains(200)], [domains(201)]),
        ("/admin/search", "search_settings", "blocked_domains", [domains(1000)], [domains(1001)]),
        ("/admin/models/settings", "model_settings", "panel_size", [2, 5], [1, 6]),
        ("/admin/models/settings", "model_settings", "page_budget", [6, 500], [5, 501]),
        ("/admin/models/settings", "model_settings", "data_collection", ["allow"], ["perhaps"]),
        ("/admin/roles/builder", "role_assignments", "temperature", [0, 2], [-0.1, 2.1]),
    ],
)
async def test_api_and_database_refuse_the_same_values(
    instance, admin, path, table, field, accepted, refused
):
    others = await admin.json(path) if table == "search_settings" else {}
    for value in accepted:
        assert ok(await admin.put(path, json=others | {field: value}))[field] == value
    for value in refused:
        response = await admin.put(path, json=others | {field: value})
        assert (response.status_code, response.json()["errors"][0]["field"]) == (422, field)
        with pytest.raises(CheckViolation):
            await instance.database.execute(f"UPDATE {table} SET {field} = %(value)s", {"value": value})


async def test_search_status_says_that_a_key_is_set_and_not_what_it_is(admin, variables):
    response = await admin.get("/admin/search/status")
    assert ok(response)["exa_key_set"] and variables["EXA_API_KEY"] not in response.text


async def test_override_serves_until_the_reference_is_restored_and_history_stays(admin, api, provider):
    reference = (await admin.json(PROMPT))["versions"][-1]
    saved = ok(await admin.put(PROMPT, json={"body": f"Be severe.\n{reference['body']}"}))["versions"]
    assert (saved[0]["origin"], saved[0]["active"]) == ("override", True)
    assert saved[0]["fingerprint"] != reference["fingerprint"]
    await api.ask(grounding="never")
    restored = ok(await admin.post(f"{PROMPT}/restore"))["versions"]
    await api.ask(grounding="never")
    assert ["Be severe." in request.system for request in provider.seen("reviewer")] == [True, False]
    assert len(restored) == len(saved) and restored[-1]["active"]


@pytest.mark.parametrize("placeholder", ["{{nonsense}}", "{{ user.name }}"])
async def test_override_with_an_unknown_placeholder_is_refused(admin, placeholder):
    before = await admin.json(PROMPT)
    refused = await admin.put(PROMPT, json={"body": f"Review {placeholder}."})
    assert refused.status_code == 422 and placeholder.strip("{ }") in refused.json()["detail"]
    assert await admin.json(PROMPT) == before


async def test_run_under_way_keeps_its_models_prompts_and_pack(admin, api, provider):
    ok(await admin.put("/admin/roles/reviewer", json={"model": "beta/two"}))
    ok(await admin.post("/admin/packs", json={"id": "tides", "name": "Tides", "context": "Mind the moon."}))
    provider.script("text", draft := Held())
    run_id = await api.start(pack="tides", grounding="never")
    await draft.wait()
    ok(await admin.put("/admin/roles/reviewer", json={"model": "gamma/three"}))
    ok(await admin.patch("/admin/models", json={"ids": ["beta/two"], "active": False}))
    ok(await admin.put(PROMPT, json={"body": "Be severe."}))
    ok(await admin.delete("/admin/packs/tides"))
    draft.release()
    assert (await api.finished(run_id))["status"] == "completed"
    ok(await admin.post(f"{PROMPT}/restore"))
    (review,) = provider.seen("reviewer")
    assert review.body["model"] == "beta/two"
    assert "Mind the moon." in review.system and "Be severe." not in review.system


async def test_audit_log_says_who_changed_what(instance, admin, api):
    ada, search = await instance.user(admin=True), await admin.json("/admin/search")
    for _ in range(2):
        ok(await ada.put("/admin/search", json=search | {"results_per_query": 3}))
    ok(await ada.put(f"/admin/accounts/{api.account.id}/events", json={"daily_limit_usd": "2.50"}))
    ok(await ada.post("/admin/packs", json={"id": "ports", "name": "Ports"}))
    assert (await ada.post("/admin/packs", json={"id": "ports", "name": "Docks"})).status_code == 409
    ok(await ada.delete("/admin/packs/ports"))
    first = await admin.json("/admin/audit", limit=3)
    entries = first["items"] + (await admin.json("/admin/audit", limit=1, before=first["next"]))["items"]
    assert {entry["actor"] for entry in entries} == {ada.account.email}
    assert [(entry["action"], entry["subject"]) for entry in entries] == [
        ("pack.deleted", "ports"),
        ("pack.saved", "ports"),
        ("account.changed", api.account.email),
        ("search_settings.changed", ""),
    ]
    assert entries[2]["changes"] == [{"field": "daily_limit_usd", "before": None, "after": "2.5"}]
    assert entries[3]["changes"] == [{"field": "results_per_query", "before": 8, "after": 3}]


async def test_personal_pack_and_blocked_domains_shape_that_accounts_runs(instance, admin, api, provider):
    ok(await admin.post("/admin/packs", json={"id": "bees", "name": "Bees", "context": "Think of hives."}))
    ok(await api.patch("/me", json={"default_pack": "bees", "blocked_domains": ["https://Spam.example/a"]}))
    run = await api.ask(mode="quick", grounding="never")
    await admin.ask(mode="quick", grounding="never")
    assert ["Think of hives." in request.system for request in provider.seen("text")] == [True, False]
    job = await instance.database.one("SELECT input FROM jobs WHERE id = %(id)s", {"id": run["id"]})
    assert job["input"]["blocked_domains"] == ["spam.example"]
    ok(await admin.delete("/admin/packs/bees"))
    assert (await api.json("/me"))["default_pack"] == "general"
    assert (await api.patch("/me", json={"default_pack": "bees"})).status_code == 422
