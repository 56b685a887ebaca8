import csv
import io

import pytest

from conclave_gateway.analytics import export
from tests.fakes.provider import HttpError, Priced
from tests.support.instances import embedded
from tests.support.reviewers import run_campaign


@pytest.fixture(scope="module")
async def office(environment):
    async with embedded(environment()) as running:
        yield running


@pytest.fixture
async def admin(office, provider):
    await office.database.execute("DELETE FROM jobs; DELETE FROM deleted_runs")
    return office.admin


@pytest.fixture
def run_at(office, admin):
    async def ask(created_at, duration_ms=1000):
        run = await admin.ask(mode="quick")
        moved = "UPDATE jobs SET created_at = %(at)s, duration_ms = %(ms)s WHERE id = %(id)s"
        await office.database.execute(moved, {"at": created_at, "ms": duration_ms, "id": run["id"]})
        return run["id"]

    return ask


async def exported(admin, **params):
    response = await admin.get("/analytics/runs.csv", params=params)
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";"))


async def test_an_empty_window_has_no_rate_and_no_latency(admin):
    shown = await admin.json("/analytics")
    total = shown["total"]
    assert (total["runs"], total["failure_rate"], total["median_ms"]) == (0, None, None)
    assert (len(shown["days"]), shown["modes"], shown["models"]) == (30, {}, {})
    assert await exported(admin) == []


async def test_every_account_s_runs_are_counted_and_none_is_readable(office, admin, provider):
    member = await office.user()
    verified = await member.ask("A private question?")
    await member.ask(mode="quick")
    provider.script("text", HttpError(400))
    await member.ask(mode="quick")
    await run_campaign(admin, patterns=["P7"], domains=["science"])
    rated = "INSERT INTO feedback VALUES (%(id)s, 'down', 'too_long', 'A private comment')"
    await office.database.execute(rated, verified)

    shown = await admin.json("/analytics")
    assert (shown["total"]["runs"], shown["total"]["cost_usd"]) == (3, "0.003")
    assert {mode: (each["cost_usd"], each["failure_rate"]) for mode, each in shown["modes"].items()} == {
        "verified": ("0.002", 0),
        "quick": ("0.001", 0.5),
    }
    assert {model: (each["cost_usd"], each["failed_calls"]) for model, each in shown["models"].items()} == {
        "alpha/one": ("0.002", 1),
        "beta/two": ("0.001", 0),
    }
    assert (shown["statuses"], shown["verdicts"]) == ({"completed": 2, "failed": 1}, {"approve": 1})
    assert (shown["ratings"], shown["reasons"]) == ({"down": 1}, {"too_long": 1})
    lines = await exported(admin)
    assert (lines[0]["cost_usd"], lines[0]["models"]) == ("0,002", "alpha/one beta/two")
    assert "private" not in f"{shown}{lines}"


async def test_a_deleted_run_s_cost_is_set_apart_in_its_own_day(admin, run_at):
    gone, _ = await run_at("2025-03-29T18:20:00Z"), await run_at("2025-03-29T19:00:00Z")
    await admin.delete(f"/runs/{gone}")
    day = {"days": 1, "timezone": "Asia/Kathmandu"}
    shown = await admin.json("/analytics", last_day="2025-03-30", **day)
    assert shown["deleted"] == {"runs": 1, "cost_usd": "0.001", "unknown_cost_calls": 0}
    assert (shown["total"]["runs"], shown["total"]["cost_usd"]) == (1, "0.001")
    assert (await admin.json("/analytics", last_day="2025-03-29", **day))["deleted"]["runs"] == 0


async def test_french_headings_are_given_only_on_request(admin):
    await admin.ask(mode="quick")
    assert (await exported(admin, headings="fr"))[0]["Coût (USD)"] == "0,001"
    response = await admin.get("/analytics/runs.csv", headers={"Accept-Language": "fr"})
    assert response.content.decode("utf-8-sig").startswith("run_id;")


async def test_an_unreported_cost_is_unknown_and_not_zero(admin, provider):
    provider.script("text", Priced("Blue.", None))
    await admin.ask(mode="quick")
    shown = await admin.json("/analytics")
    for figures in (shown["total"], shown["models"]["alpha/one"]):
        assert (figures["cost_usd"], figures["unknown_cost_calls"]) == (None, 1)
    assert (await exported(admin))[0]["cost_usd"] == ""


async def test_days_begin_at_local_midnight_across_a_change_of_clock(admin, run_at):
    await run_at("2025-03-29T22:59:59Z")
    inside = [await run_at("2025-03-29T23:00:00Z", 1000), await run_at("2025-03-30T21:59:59Z", 9000)]
    await run_at("2025-03-30T22:00:00Z")
    shown = await admin.json("/analytics", days=1, last_day="2025-03-30", timezone="Europe/Paris")
    day = shown["days"]["2025-03-30"]
    assert (day["runs"], day["median_ms"], day["p95_ms"]) == (2, 1000, 9000)
    assert [line["run_id"] for line in await exported(admin, **shown["window"])] == inside


async def test_the_export_leaves_out_runs_made_since_the_figures_were_shown(admin):
    first = await admin.ask(mode="quick")
    shown = await admin.json("/analytics")
    await admin.ask(mode="quick")
    assert [line["run_id"] for line in await exported(admin, **shown["window"])] == [first["id"]]


async def test_runs_of_the_same_instant_survive_the_end_of_a_batch(admin, run_at, monkeypatch):
    monkeypatch.setattr(export, "BATCH_RUNS", 2)
    runs = [await run_at("2025-01-01T00:00:00Z") for _ in range(3)]
    assert [
        line["run_id"] for line in await exported(admin, first_day="2025-01-01", last_day="2025-01-01")
    ] == sorted(runs)


async def test_a_model_named_like_a_formula_stays_text(office, admin):
    await admin.ask(mode="quick")
    await office.database.execute("UPDATE calls SET served_model = '=1+1;é'")
    assert (await exported(admin))[0]["models"] == "'=1+1;é"


@pytest.mark.parametrize(
    ("params", "code"),
    [
        ({"timezone": "Europe"}, "unknown_timezone"),
        ({"timezone": "../Paris"}, "unknown_timezone"),
        ({"first_day": "2025-02-01", "last_day": "2025-01-01"}, "window_reversed"),
        ({"first_day": "2020-01-01", "last_day": "2025-01-01"}, "window_too_long"),
        ({"last_day": "9999-12-31"}, "invalid_request"),
    ],
)
async def test_a_window_that_makes_no_sense_is_refused(admin, params, code):
    for path in ("/analytics", "/analytics/runs.csv"):
        refused = await admin.get(path, params=params)
        assert (refused.status_code, refused.json()["code"]) == (422, code)
