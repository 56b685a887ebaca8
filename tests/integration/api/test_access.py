"""Walks the served OpenAPI document. A route is for approved members unless it is declared here."""

import re
from uuid import uuid4

import pytest

from tests.support.annotation import pipeline
from tests.support.api import ok

PUBLIC = {
    *("sign_up", "sign_in", "sign_out", "preview_link", "redeem_link", "list_identity_providers"),
    *("go_to_provider", "return_from_provider", "return_from_provider_by_form"),
}
OPEN_TO_PENDING = {"read_me"}
ADMIN_PATHS = re.compile(r"/api/v1/(admin|analytics|calibration(?!/record))\b")
SHARED_PARAMETERS = {
    "pack_id": "general",
    "provider_id": "oidc",
    "page": 1,
    "annotation_id": "A1",
    "correction_id": "a1",
    "reader_id": uuid4(),
    "colleague_id": uuid4(),
}
"""Outside admin routes, any other path parameter names something that belongs to one account."""

# Valid enough to get past validation and reach the check of ownership.
BODIES = {"Renaming": {"title": "Mine"}, "NewFeedback": {"rating": "up"}, "Pipeline": pipeline()}
BODIES["VerdictChange"] = {"verdict": "accepted"}
BODIES |= {"NewApproval": {}, "NewVersion": {}, "NewReader": {"email": "nobody@example.org"}}
BODIES["CorrectionChoice"] = {"decision": "accepted"}
BODIES |= {"LibraryChange": {}, "NewLibraryShare": {"email": "nobody@example.org", "role": "reader"}}
BODIES["EmbeddingConsent"] = {"model": "none", "documents": 0}
QUERIES = {"search_document": {"q": "contrat"}, "search_library": {"q": "contrat"}}
QUERIES["delete_library_path"] = {"path": "2021/salle.txt"}
TRIED_ELSEWHERE = {"decide_correction", "draw_document_page", "fill_library", "share_library"}
"""They need more than this owner has: see check, analyst and libraries in tests/integration."""

REFUSALS = {
    "public": {},
    "signed in": {"anonymous": "not_signed_in"},
    "member": {"anonymous": "not_signed_in", "pending": "account_pending", "suspended": "account_suspended"},
}
REFUSALS["admin"] = REFUSALS["member"] | {"member": "admin_only"}


class Route:
    def __init__(self, method, path, operation):
        self.method, self.path, self.name = method.upper(), path, operation["operationId"]
        self.guarded, self.parameters = "security" in operation, re.findall(r"{(\w+)}", path)
        schema = re.search(r"schemas/(\w+)", str(operation.get("requestBody")))
        self.body = BODIES.get(schema and schema[1])

    @property
    def rule(self):
        if self.name in PUBLIC | OPEN_TO_PENDING:
            return "public" if self.name in PUBLIC else "signed in"
        return "admin" if ADMIN_PATHS.match(self.path) else "member"

    @property
    def owned(self):
        return set(self.parameters) - set(SHARED_PARAMETERS) if self.rule != "admin" else set()

    def call(self, client, ids):
        path = self.path.format_map({name: uuid4() for name in self.parameters} | SHARED_PARAMETERS | ids)
        return client.request(self.method, client.url + path, json=self.body, params=QUERIES.get(self.name))


@pytest.fixture(scope="module")
async def routes(instance):
    paths = ok(await instance.admin.get(f"{instance.url}/openapi.json"))["paths"]
    return [Route(method, path, each) for path, item in paths.items() for method, each in item.items()]


async def callers(instance):
    """New each time, since a route may delete its caller."""
    clients = {"anonymous": instance.client(), "pending": await instance.user(pending=True)}
    clients |= {
        name: await instance.user(admin=name != "member") for name in ("member", "admin", "suspended")
    }
    suspend = "UPDATE accounts SET status = 'suspended' WHERE id = %(id)s"
    await instance.database.execute(suspend, dict(clients["suspended"].account))
    for client in clients.values():
        client.headers["X-Conclave-CSRF"] = "1"
    return clients


async def test_every_route_has_a_rule_and_keeps_to_it(instance, routes, owner, provider):
    assert {route.name for route in routes if not route.guarded} == PUBLIC
    assert {name for route in routes for name in route.owned} == set(owner.ids)
    clients, faults = await callers(instance), []
    for route in routes:
        for who, client in clients.items():
            response = await route.call(client, owner.ids)
            refused = response.json()["code"] if response.status_code in (401, 403) else None
            hidden = refused or not route.owned or response.status_code == 404
            if refused != REFUSALS[route.rule].get(who) or not hidden or response.is_server_error:
                faults.append(f"{who}: {route.method} {route.path} gave {response.status_code} {refused}")
        if route.path == "/api/v1/me":
            clients = await callers(instance)
    assert faults == []


async def test_what_others_cannot_find_is_there_for_its_owner(routes, owner):
    for route in routes:
        if route.owned and route.method != "DELETE" and route.name not in TRIED_ELSEWHERE:
            assert (await route.call(owner, owner.ids)).status_code in (200, 201, 202, 204, 409), route.path


@pytest.mark.parametrize("admin", [False, True])
async def test_anothers_ids_are_unknown_in_a_new_run_and_absent_from_lists(instance, owner, provider, admin):
    stranger, ids = await instance.user(admin=admin), owner.ids
    for path in ("/runs", "/routing/preview", "/council/framing"):
        for field in ({"conversation_id": ids["conversation_id"]}, {"document_ids": [ids["document_id"]]}):
            assert (await stranger.post(path, json={"question": "Why?", **field})).status_code == 404
    mine = ok(await stranger.post("/documents", files={"file": ("a.txt", b"Mine.")}))["id"]
    annotation = {"question": "Why?", "mode": "annotation", "document_ids": [mine]}
    assert (
        await stranger.post("/runs", json=annotation | {"pipeline": ids["pipeline_id"]})
    ).status_code == 404
    for path in (
        "/runs",
        "/conversations",
        "/documents",
        "/libraries",
        "/pipelines",
        "/me/keys",
        "/me/security",
    ):
        listed = str(await stranger.json(path))
        assert [name for name, id_ in ids.items() if id_ in listed] == []
