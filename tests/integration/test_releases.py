"""What users stored with a release still opens."""

import gzip
import json

import pytest

from conclave_consolidator.receipt import differences
from conclave_shared.runs.conclusion import Receipt
from tests.releases import DATABASES, RELEASES, usage
from tests.releases.record import postgres_tool
from tests.support.api import codes, ok
from tests.support.instances import embedded
from tests.support.visitors import PASSWORD, visitor


def cut_to(then, now):
    """Today's reply without the fields that were added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: cut_to(then[name], value) for name, value in now.items() if name in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_its_receipt_verifies(release):
    assert differences(Receipt.model_validate_json((release / "receipt.json").read_bytes())) == []


@pytest.mark.parametrize("release", DATABASES, ids=lambda folder: folder.name)
async def test_its_database_opens_whole_and_its_halted_runs_go_on(release, environment, provider):
    variables = environment(rules="reinforced")
    dump = gzip.decompress((release / "database.sql.gz").read_bytes())
    postgres_tool("psql", variables["CONCLAVE_DATABASE_URL"], "--set=ON_ERROR_STOP=1", stdin=dump)
    replies = json.loads(gzip.decompress((release / "replies.json.gz").read_bytes()))
    halted = [each for each in replies.values() if "answer" in each and each["answer"] is None]
    usage.script(provider)

    async with embedded(variables) as instance:
        api = instance.admin
        for route, then in replies.items():
            now = ok(await api.get(route))
            if "/search?" in route:  # Its notes are worded afresh, and programs rely on their codes.
                then["diagnostics"] = [{"code": note["code"]} for note in then["diagnostics"]]
            if then in halted:  # A panel that stopped now shows what it had paid for.
                now |= {panel: None for panel in ("debate", "council") if then[panel] is None}
            if route.endswith("/receipt"):
                assert differences(Receipt.model_validate(now)) == [], route
            assert cut_to(then, now) == then, route
        asked = {
            each["id"]
            for each in replies.values()
            if "answer" in each and each.get("request", {}).get("mode") == "auto"
        }
        assert {run["id"] for run in (await api.json("/runs", mode="auto"))["items"]} == asked
        assert halted
        for run in halted:
            await assert_goes_on(api, provider, run["id"], replies[f"/runs/{run['id']}/calls"])
        assert (await api.ask(mode="quick"))["rules"] == "reference"
        if release.name != "0.1.0":
            member = visitor(instance)
            ok(await member.post("/auth/sign-in", json={"email": usage.MEMBER, "password": PASSWORD}))
            assert [key["name"] for key in await member.json("/me/keys")] == ["script"]


async def assert_goes_on(api, provider, run_id, earlier_calls):
    provider.requests.clear()
    ok(await api.post(f"/runs/{run_id}/resume"))
    run, calls = await api.finished(run_id), await api.calls(run_id)
    assert run["answer"], run["failure"]
    assert {"resumed", "replay_drift"} & set(codes(run)) == {"resumed"}
    paid = [call["step"] for call in calls if call["status"] == "ok"]
    assert len(paid) == len(set(paid))
    assert len(provider.requests) == len(calls) - len(earlier_calls)
    assert not paid_again(earlier_calls, calls[len(earlier_calls) :])


def paid_again(earlier, later):
    """The same words put to the same model, whatever the step is now called."""
    asked = [(call["model"], call["request"].get("messages")) for call in earlier if call["status"] == "ok"]
    return [call["step"] for call in later if (call["model"], call["request"].get("messages")) in asked]
