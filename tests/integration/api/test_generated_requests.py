"""Schemathesis, seeded. For a longer search: `API_EXAMPLES=200 API_SEED=7 pytest --timeout=0 THIS_FILE`."""

import asyncio
import os

import hypothesis
import requests
import schemathesis
from hypothesis import strategies
from schemathesis import GenerationMode

from conclave_gateway.accounts.access import CSRF_HEADER
from tests.support.api import ok

EXAMPLES = int(os.environ.get("API_EXAMPLES", "5"))
SEED = int(os.environ.get("API_SEED", "1"))


def cases(operation, ids):
    """Valid and invalid ones. Most have real ids in their path, so as to get past the first look-up."""
    drawn = []

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.one_of(*map(operation.as_strategy, GenerationMode)))
    def draw(case):
        if case.path_parameters and len(drawn) % 3 != 1:
            case.path_parameters = {
                name: ids.get(name, value) for name, value in case.path_parameters.items()
            }
        drawn.append(case)

    draw()
    return drawn


async def restore(instance, configuration):
    """No run may use a generated pack, since the scout would fetch its addresses."""
    await instance.database.execute("DELETE FROM packs WHERE id <> 'general'")
    ok(await instance.admin.put("/admin/config", json=configuration))


async def test_no_generated_request_meets_a_server_error(instance, owner, provider):
    admin, other = instance.admin, await instance.user()
    ok(await admin.patch(f"/admin/accounts/{owner.me['id']}", json={"is_admin": True}))
    key = ok(await owner.post("/me/keys", json={"name": "generated"}))["key"]
    ids = owner.ids | {"account_id": str(other.account.id), "pack_id": "plain", "name": "reviewer"}
    configuration = await admin.json("/admin/config") | {"packs": [{"id": "plain", "name": "Plain"}]}
    schema = schemathesis.openapi.from_dict(ok(await admin.get(f"{instance.url}/openapi.json")))
    schema.config.generation.update(with_security_parameters=False)
    operations = [result.ok() for result in schema.get_all_operations()]
    errors, served = [], set()
    with requests.Session() as session:
        session.trust_env = False
        session.headers.update({"Authorization": f"Bearer {key}", CSRF_HEADER: "1"})
        for operation in sorted(operations, key=lambda each: (each.method == "delete", -len(each.path))):
            for case in cases(operation, ids):
                reply = await asyncio.to_thread(
                    case.call, instance.url, session, allow_redirects=False, timeout=90
                )
                if reply.status_code >= 500:
                    errors.append(f"{reply.status_code} {case.method} {reply.request.url} {case.body!r:.500}")
                elif reply.status_code < 300:
                    served.add(operation.label)
            if "/admin/" in operation.path and operation.method != "get":
                await restore(instance, configuration)
    assert errors == []
    assert len(served) > len(operations) / 2


async def test_zero_with_more_decimals_than_the_database_holds_is_zero(instance):
    ada, zero = await instance.user(admin=True), "0e-99999"
    ok(await ada.post("/runs", json={"question": "Why?", "max_cost_usd": zero}))
    saved = ok(await ada.put(f"/admin/accounts/{ada.account.id}/events", json={"daily_limit_usd": zero}))
    assert saved["daily_limit_usd"] == "0"
