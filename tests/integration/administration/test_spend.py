from datetime import UTC, datetime
from decimal import Decimal

import pytest

from conclave_gateway.spend.ledger import fold
from conclave_gateway.spend.projection import month_end_usd
from tests.fakes.provider import Priced
from tests.support.api import ok


@pytest.fixture(autouse=True)
async def empty_ledger(instance):
    await instance.database.execute("TRUNCATE spend, spend_by_model, spend_by_account")


async def spend(instance):
    """Over all time, so that midnight changes nothing."""
    summary = await instance.admin.json("/admin/spend", since="2000-01-01")
    return {key: summary[key] for key in ("total", "by_day", "by_model", "by_role", "by_account")}


def costs(rows):
    return {row["name"]: row["cost_usd"] for row in rows}


async def test_totals_are_exact_and_survive_folding_and_deletion(instance, api, provider):
    provider.script("text", Priced("Blue.", "0.1"))
    for _ in range(3):
        run = await api.ask(mode="quick", grounding="never")
        before = await spend(instance)
        await fold(instance.database)
        ok(await api.delete(f"/runs/{run['id']}"))
        assert await spend(instance) == before
    assert before["total"]["cost_usd"] == costs(before["by_role"])["builder"] == "0.3"
    assert costs(before["by_account"]) == {api.account.email: "0.3"}
    for rows in (before["by_day"], before["by_model"]):
        assert sum(map(Decimal, costs(rows).values())) == Decimal("0.3")
    ok(await api.delete("/me"))
    assert costs((await spend(instance))["by_account"]) == {None: "0.3"}


async def test_unreported_cost_is_unknown_and_not_zero(instance, api, provider):
    provider.script("text", Priced("Blue.", None))
    await api.ask(mode="quick", grounding="never")
    (builder,) = (row for row in (await spend(instance))["by_role"] if row["name"] == "builder")
    assert (builder["cost_usd"], builder["calls"], builder["unknown_cost_calls"]) == (None, 1, 1)


async def test_period_includes_both_its_days(instance):
    await instance.database.execute(
        "INSERT INTO spend SELECT date '2024-02-27' + n, NULL, 'builder', 'm', 1, 1, 0 "
        "FROM generate_series(0, 4) n"
    )
    summary = await instance.admin.json("/admin/spend", since="2024-02-28", until="2024-03-01")
    assert list(costs(summary["by_day"])) == ["2024-02-28", "2024-02-29", "2024-03-01"]
    assert (summary["total"]["cost_usd"], summary["this_month"]["cost_usd"]) == ("3", "0")
    assert (await instance.admin.get("/admin/spend?since=2024-03-01&until=2024-02-01")).status_code == 422


@pytest.mark.parametrize(("day", "hour", "expected"), [(11, 0, 29), (1, 1, 290), (29, 12, "10.1754")])
def test_projection_follows_the_months_pace(day, hour, expected):
    assert month_end_usd(Decimal(10), datetime(2024, 2, day, hour, tzinfo=UTC)) == Decimal(expected)
