"""What users stored with a release still opens."""

import gzip
import json

import pytest

from conclave_consolidator.receipt import differences
from conclave_shared.runs.conclusion import Receipt
from tests.releases import RELEASES
from tests.releases.record import postgres_tool
from tests.support.api import codes, ok
from tests.support.instances import embedded

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def cut_to(then, now):
    """Today's reply without the fields that were added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: cut_to(then[name], value) for name, value in now.items() if name in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now


def test_its_receipt_verifies(release):
    assert differences(Receipt.model_validate_json((release / "receipt.json").read_bytes())) == []


async def test_its_database_opens_whole_and_its_stopped_run_goes_on(release, environment, provider):
    variables = environment()
    dump = gzip.decompress((release / "database.sql.gz").read_bytes())
    postgres_tool("psql", variables["CONCLAVE_DATABASE_URL"], "--set=ON_ERROR_STOP=1", stdin=dump)
    replies = json.loads(gzip.decompress((release / "replies.json.gz").read_bytes()))
    (stopped,) = (each for each in replies.values() if "status" in each and each["status"] == "interrupted")

    async with embedded(variables) as instance:
        for route, then in replies.items():
            if "/search?" in route:  # Its notes are worded afresh, and programs rely on their codes.
                then["diagnostics"] = [{"code": note["code"]} for note in then["diagnostics"]]
            assert cut_to(then, ok(await instance.admin.get(route))) == then, route
        ok(await instance.admin.post(f"/runs/{stopped['id']}/resume"))
        run = await instance.admin.finished(stopped["id"])

    assert run["answer"]
    assert "resumed" in codes(run)
    assert [request.role for request in provider.requests] == ["revision"]
