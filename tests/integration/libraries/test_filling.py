import io
import zipfile

import pytest
from PIL import Image

from conclave.hosting.installation import SERVICES
from conclave_analyst import scanning
from conclave_analyst.libraries import stored_terms
from conclave_analyst.notices import TOO_HEAVY, TOO_SLOW
from conclave_analyst.sandbox import ChildStopped
from conclave_gateway.libraries import intake
from tests.support.api import ok
from tests.support.instances import embedded
from tests.support.libraries import DELIBERATIONS, DEPOSIT, filled, found, hits, send, settled, zipped


@pytest.fixture(scope="module")
async def member(instance):
    return await instance.user()


async def empty(member, name):
    return ok(await member.post("/libraries", json={"name": name}))["id"]


def counts(library, *names):
    return tuple(library[name] for name in names or ("ready", "processing", "refused"))


async def test_a_zip_becomes_searchable_and_one_bad_file_stops_no_other(member):
    extras = {"casse.pdf": b"%PDF-1.7 and nothing", "copie/salle.txt": DELIBERATIONS["2021/salle.txt"]}
    library = await filled(
        member, DELIBERATIONS | extras | {".DS_Store": "x", "Icon\r": "", "__MACOSX/a.txt": "x"}
    )

    assert counts(await settled(member, library)) == (3, 0, 1)
    (hit,) = await hits(member, library, "cautions des salles")
    assert (hit["name"], hit["page"], hit["snippet"]) == ("salle.txt", 2, DEPOSIT)
    assert (await member.json(f"/documents/{hit['document_id']}/pages/2"))["text"] == DEPOSIT
    assert (await member.json(f"/documents/{hit['document_id']}/search", q="caution"))["hits"][0]["page"] == 2
    (refused,) = (await member.json(f"/libraries/{library}/documents", status="refused"))["items"]
    assert (refused["name"], bool(refused["reason"])) == ("casse.pdf", True)
    (twice,) = (await member.json(f"/libraries/{library}/documents", q="copie"))["items"]
    assert twice["paths"] == ["2021/salle.txt", "copie/salle.txt"]
    assert await member.json("/documents") == []


async def test_the_same_file_is_stored_once_and_a_changed_one_replaces_its_older_self(member):
    library, outcome = await filled(member), ("added", "replaced", "unchanged")
    assert counts(ok(await send(member, library, "again.zip", zipped(DELIBERATIONS))), *outcome) == (0, 0, 3)

    sent = ok(await send(member, library, "2022/cantine.txt", b"La cantine devient gratuite."))

    assert counts(sent, *outcome) == (0, 1, 0)
    assert counts(await settled(member, library)) == (3, 0, 0)
    assert (await found(member, library, "gratuite"), await found(member, library, "repas")) == (
        ["cantine.txt"],
        [],
    )


async def test_a_damaged_new_version_leaves_the_older_one_searchable(member):
    library = await filled(member)
    ok(await send(member, library, "2022/cantine.txt", b"\x89PNG\x00\x00"))
    assert counts(await settled(member, library)) == (3, 0, 1)
    assert await found(member, library, "repas") == ["cantine.txt"]


@pytest.mark.parametrize("under", ["/libraries/{}", ""])
async def test_deleting_a_damaged_version_gives_its_path_back_to_the_older_one(member, under):
    library = await filled(member)
    ok(await send(member, library, "2022/cantine.txt", b""))
    await settled(member, library)
    (damaged,) = (await member.json(f"/libraries/{library}/documents", status="refused"))["items"]
    ok(await member.delete(f"{under.format(library)}/documents/{damaged['id']}"))
    assert await found(member, library, "repas") == ["cantine.txt"]

    ok(await send(member, library, "2022/cantine.txt", b"La cantine devient gratuite."))

    assert counts(await settled(member, library)) == (3, 0, 0)
    assert await found(member, library, "repas") == []


async def test_bytes_refused_under_one_name_are_read_under_the_right_one(member):
    library = await filled(
        member, {"a.bak": DEPOSIT, "a.txt": DEPOSIT, "a.md": DEPOSIT, "b.pdf": "Le piano."}
    )
    assert counts(await settled(member, library)) == (1, 0, 2)
    ok(await send(member, library, "b.txt", b"Le piano."))
    await settled(member, library)
    assert sorted(await found(member, library, "caution piano")) == ["a.txt", "b.txt"]


async def test_a_file_that_met_the_time_limit_can_be_sent_again(member, monkeypatch):
    async def too_slow(documents):
        raise ChildStopped(TOO_SLOW(seconds=1))

    with monkeypatch.context() as patch:
        patch.setattr(stored_terms, "find", too_slow)
        library = await filled(member, {"a.txt": DEPOSIT})
    assert counts(await settled(member, library)) == (0, 0, 1)
    ok(await send(member, library, "a.txt", DEPOSIT.encode()))
    assert counts(await settled(member, library)) == (1, 0, 0)


async def test_a_deletion_shows_in_the_next_search(member, instance):
    library = await filled(member, DELIBERATIONS | {"unique.txt": "Rien."})
    (hit,) = await hits(member, library, "caution")
    ok(await member.delete(f"/libraries/{library}/documents/{hit['document_id']}"))
    ok(await member.delete(f"/libraries/{library}/paths", params={"path": "2022/cantine.txt"}))
    result = await member.json(f"/libraries/{library}/search", q="caution cantine")
    assert (result["hits"], result["searched"]) == ([], 2)

    ok(await member.delete(f"/libraries/{library}"))
    left = "SELECT FROM jobs WHERE input::text LIKE %(id)s OR input ->> 'name' = 'unique.txt'"
    assert await instance.database.rows(left, {"id": f"%{library}%"}) == []


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (lambda: zipped({"a.txt": "Bien.", "../b.txt": "Mal."}), 422, "archive_path_outside"),
        (lambda: zipped({"C:\\b.txt": "Mal."}), 422, "archive_path_outside"),
        (lambda: zipped({f"{n}.txt": b"0" * 2**25 for n in range(4)}), 413, "archive_expands_too_much"),
        (lambda: zipped({".hidden": "x"}), 422, "archive_empty"),
        (lambda: zipped(DELIBERATIONS)[:-30], 422, "archive_damaged"),
    ],
)
async def test_a_bad_archive_is_refused_at_once_and_adds_nothing(member, content, status, code, request):
    library = await empty(member, request.node.name[-100:])
    response = await send(member, library, "a.zip", content())
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert counts(await member.json(f"/libraries/{library}")) == (0, 0, 0)


async def test_an_entry_that_cannot_be_expanded_within_bounds_is_refused_alone(member):
    library = await empty(member, "bzip2")
    sent = ok(await send(member, library, "a.zip", zipped({"a.txt": "Bien."}, zipfile.ZIP_BZIP2)))
    assert counts(sent) == (0, 0, 1)


async def test_a_file_that_cannot_be_indexed_or_has_no_text_is_refused_alone(member, monkeypatch):
    find = stored_terms.find

    async def failing(documents):
        if any(name == "cantine.txt" for name, _ in documents):
            raise ChildStopped(TOO_HEAVY(megabytes=1))
        return await find(documents)

    monkeypatch.setattr(stored_terms, "find", failing)
    monkeypatch.setattr(scanning, "awaiting_ocr", lambda extraction: False)
    Image.radial_gradient("L").save(photo := io.BytesIO(), "PNG")
    library = await filled(member, DELIBERATIONS | {"photo.png": photo.getvalue()})

    refused = (await member.json(f"/libraries/{library}/documents", status="refused"))["items"]
    assert sorted(each["name"] for each in refused) == ["cantine.txt", "photo.png"]
    assert await found(member, library, "caution") == ["salle.txt"]
    assert {"path": "photo.png", "sha256": None} in await member.json(f"/libraries/{library}/paths")


async def test_a_full_library_takes_a_new_version_and_no_new_file(member, monkeypatch):
    library = await filled(member)
    monkeypatch.setattr(intake, "MAX_LIBRARY_DOCUMENTS", 3)
    assert (await send(member, library, "autre.txt", b"Autre.")).json()["code"] == "library_full"
    assert ok(await send(member, library, "2022/cantine.txt", b"Autre."))["replaced"] == 1


async def test_files_sent_with_no_analyst_wait_in_one_batch_and_outlive_a_restart(environment):
    variables = environment()
    async with embedded(variables, [name for name in SERVICES if name != "analyst"]) as first:
        library = await empty(first.admin, "Délibérations")
        for path, text in DELIBERATIONS.items():
            sent = ok(await send(first.admin, library, path, text.encode()))
        assert counts(sent) == (0, 3, 0)
        assert len(await first.database.rows("SELECT FROM library_jobs")) == 1
    async with embedded(variables) as second:
        assert counts(await settled(second.admin, library)) == (3, 0, 0)
        assert await found(second.admin, library, "Lilas") == ["voirie.md"]
