import gzip

from tests.releases import RELEASES
from tests.releases.record import postgres_tool
from tests.support.api import ok
from tests.support.instances import embedded


async def test_a_new_instance_is_reinforced_until_an_administrator_or_a_request_says_otherwise(
    environment, provider
):
    variables = environment(rules="")
    async with embedded(variables) as instance:
        admin = instance.admin
        assert await admin.json("/admin/rules") == {"rules": "reinforced", "differences_seen": True}
        first = await admin.ask(mode="quick")
        assert (first["rules"], (await admin.ask(mode="quick", rules="reference"))["rules"]) == (
            "reinforced",
            "reference",
        )
        ok(await admin.put("/admin/rules", json={"rules": "reference"}))
    async with embedded(variables | {"CONCLAVE_RULES": "reinforced"}) as instance:
        assert (await instance.admin.ask(mode="quick"))["rules"] == "reference"
        assert (await instance.admin.json(f"/runs/{first['id']}"))["rules"] == "reinforced"
        assert (await instance.admin.json("/admin/config"))["rules"] == "reference"


async def test_an_upgraded_instance_stays_on_reference_and_says_so_once(environment, provider):
    variables = environment(rules="reinforced")
    dump = gzip.decompress((RELEASES[0] / "database.sql.gz").read_bytes())
    postgres_tool("psql", variables["CONCLAVE_DATABASE_URL"], "--set=ON_ERROR_STOP=1", stdin=dump)
    async with embedded(variables) as instance:
        admin = instance.admin
        assert await admin.json("/admin/rules") == {"rules": "reference", "differences_seen": False}
        assert (await admin.ask(mode="quick"))["rules"] == "reference"
        assert ok(await admin.put("/admin/rules", json={"rules": "reference"}))["differences_seen"]
