"""Every route that reaches a library, for its owner, an editor, a reader and a stranger."""

from uuid import uuid4

import pytest

from tests.support.api import ok
from tests.support.libraries import filled, found, hits, share

ROLES = ("stranger", "reader", "editor", "owner")
LIBRARY = "/libraries/{library_id}"
# Those that delete come last. Each route names the least role that may use it.
MATRIX = [
    ("GET", LIBRARY, "reader"),
    ("GET", f"{LIBRARY}/documents", "reader"),
    ("GET", f"{LIBRARY}/paths", "reader"),
    ("GET", f"{LIBRARY}/search", "reader"),
    ("GET", "/documents/{document_id}", "reader"),
    ("GET", "/documents/{document_id}/pages/1", "reader"),
    ("GET", "/documents/{document_id}/search", "reader"),
    ("GET", "/documents/{document_id}/file", "reader"),
    ("POST", f"{LIBRARY}/documents", "editor"),
    ("PATCH", LIBRARY, "owner"),
    ("GET", f"{LIBRARY}/shares", "owner"),
    ("PUT", f"{LIBRARY}/shares", "owner"),
    ("GET", f"{LIBRARY}/embedding", "owner"),
    ("POST", f"{LIBRARY}/embedding", "owner"),
    ("DELETE", f"{LIBRARY}/shares/{{colleague_id}}", "owner"),
    ("DELETE", f"{LIBRARY}/paths", "editor"),
    ("DELETE", f"{LIBRARY}/documents/{{document_id}}", "editor"),
    ("DELETE", LIBRARY, "owner"),
]


@pytest.fixture(scope="module")
async def people(instance):
    """The stranger is an administrator, which gives no right over a library."""
    return {role: await instance.user(admin=role == "stranger") for role in ROLES}


async def shared(people):
    library = await filled(people["owner"])
    for role in ("reader", "editor"):
        await share(people["owner"], library, people[role], role)
    return library, (await hits(people["owner"], library, "caution"))[0]["document_id"]


async def test_the_matrix_names_every_route(instance):
    paths = ok(await instance.admin.get(f"{instance.url}/openapi.json"))["paths"]
    served = {(method.upper(), path.removeprefix("/api/v1")) for path in paths for method in paths[path]}
    assert {route for route in served if "library_id" in route[1]} <= {row[:2] for row in MATRIX}


@pytest.mark.parametrize("role", ROLES)
async def test_each_role_can_do_what_it_may_and_no_more(people, role):
    library, document = await shared(people)
    requests = {
        ("POST", "documents"): {"files": {"file": ("note.txt", b"Une note.")}},
        ("PATCH", "{library_id}"): {"json": {"name": uuid4().hex}},
        ("PUT", "shares"): {"json": {"email": people["reader"].account.email, "role": "reader"}},
        ("POST", "embedding"): {"json": {"model": "none", "documents": 0}},
        ("GET", "search"): {"params": {"q": "caution"}},
        ("DELETE", "paths"): {"params": {"path": "2022/voirie.md"}},
    }
    for method, path, least in MATRIX:
        address = path.format(library_id=library, document_id=document, colleague_id=uuid4())
        response = await people[role].request(
            method, address, **requests.get((method, path.split("/")[-1]), {})
        )
        if ROLES.index(role) < ROLES.index(least):
            assert response.status_code == (404 if role == "stranger" else 403), (method, path)
        else:
            assert response.is_success or response.json()["code"] == "library_no_embedding_model", (
                method,
                path,
            )


async def test_only_its_owner_deletes_a_document_outside_the_librarys_routes(people):
    _, document = await shared(people)
    statuses = [(await people[role].delete(f"/documents/{document}")).status_code for role in ROLES]
    assert statuses == [404, 404, 404, 204]


async def test_a_withdrawn_right_ends_at_the_next_search_read_or_run(people):
    (library, document), owner, reader = await shared(people), people["owner"], people["reader"]
    assert await found(reader, library, "caution") == ["salle.txt"]

    ok(await owner.delete(f"/libraries/{library}/shares/{reader.account.id}"))

    assert (await reader.get(f"/libraries/{library}/search", params={"q": "caution"})).status_code == 404
    assert (await reader.get(f"/documents/{document}/pages/1")).status_code == 404
    assert (
        await reader.post("/runs", json={"question": "Combien ?", "library_ids": [library]})
    ).status_code == 404


async def test_sharing_with_everyone_can_be_given_and_taken_back(people):
    library, stranger = await filled(people["owner"]), people["stranger"]
    ok(await people["owner"].patch(f"/libraries/{library}", json={"everyone": "reader"}))
    ok(await people["owner"].patch(f"/libraries/{library}", json={"name": "Ouverte"}))
    assert [(each["name"], each["role"]) for each in await stranger.json("/libraries")] == [
        ("Ouverte", "reader")
    ]
    ok(await people["owner"].patch(f"/libraries/{library}", json={"everyone": None}))
    assert await stranger.json("/libraries") == []
