import os

import pytest

from conclave_shared.documents.files import MAX_FILE_BYTES
from tests.support.api import ok
from tests.support.documents import settled, upload
from tests.support.files import docx, draw, paragraph, pdf, pdf_writer, saved


@pytest.fixture(scope="module")
async def owner(instance):
    return await instance.user()


@pytest.fixture(scope="module")
async def lease(owner):
    writer = pdf_writer("Entre les parties", "Article L. 2121-8 : les délibérations sont publiques")
    draw(writer, b"not deflated", Filter="/FlateDecode")
    writer.add_attachment("ballast", os.urandom(1_500_000))
    data = saved(writer)
    return await settled(owner, "dossier\\Bail d'été.PDF", data) | {"data": data}


async def test_a_ready_document_gives_its_count_and_its_unread_pages(owner, lease):
    assert (lease["name"], lease["status"], lease["reason"]) == ("Bail d'été.PDF", "ready", None)
    assert (lease["page_count"], lease["unread_pages"], lease["cost_usd"]) == (3, [3], "0")
    assert [each["id"] for each in await owner.json("/documents")] == [lease["id"]]


async def test_pages_count_from_one(owner, lease):
    assert (await owner.json(f"/documents/{lease['id']}/pages/1"))["text"] == "Entre les parties"
    for page in (0, 4, 10**30):
        response = await owner.get(f"/documents/{lease['id']}/pages/{page}")
        assert (response.status_code, response.json()["code"]) == (404, "document_no_such_page")


async def test_without_an_embedding_model_search_uses_words_and_says_so(owner, lease):
    found = await owner.json(f"/documents/{lease['id']}/search", q="L2121-8")
    assert [hit["page"] for hit in found["hits"]] == [2]
    assert "délibérations" in found["hits"][0]["snippet"]
    assert (found["hybrid"], found["diagnostics"][0]["code"]) == (False, "document_search_words_only")


@pytest.mark.parametrize("params", [{"q": " "}, {"q": "a" * 1_001}, {"q": "a", "limit": 0}])
async def test_a_bad_search_is_refused(owner, lease, params):
    assert (await owner.get(f"/documents/{lease['id']}/search", params=params)).status_code == 422


async def test_the_original_comes_back_whole(owner, lease):
    response = await owner.get(f"/documents/{lease['id']}/file")
    assert response.content == lease["data"]
    assert response.headers["content-disposition"] == "inline; filename*=UTF-8''Bail%20d%27%C3%A9t%C3%A9.PDF"


async def test_uploaded_html_is_never_served_as_a_page(api):
    response = await api.get(f"/documents/{await upload(api, 'a.html', b'<p>Bonjour</p>')}/file")
    assert response.headers["content-type"] == "application/octet-stream"
    assert response.headers["content-disposition"].startswith("attachment")


async def test_nobody_reaches_anothers_document(instance, api, lease):
    path = f"/documents/{lease['id']}"
    for stranger in (api, instance.admin):
        for suffix in ("", "/pages/1", "/search?q=bail", "/file"):
            assert (await stranger.get(path + suffix)).status_code == 404
        assert (await stranger.delete(path)).status_code == 404
    assert await api.json("/documents") == []


async def test_a_pending_account_cannot_upload(instance):
    pending = await instance.user(pending=True)
    assert (await pending.post("/documents", files={"file": ("a.txt", b"a")})).status_code == 403


async def test_a_refusal_names_its_cause_in_the_readers_language(api):
    document = await settled(api, "code.pdf", pdf(*[""] * 501))
    assert (document["status"], document["reason_code"]) == ("refused", "document_too_many_pages")
    assert "has 501 pages" in document["reason"]
    french = await api.get(f"/documents/{document['id']}/pages/1", headers={"Accept-Language": "fr"})
    assert (french.status_code, "compte 501 pages" in french.json()["detail"]) == (409, True)


async def test_an_oversized_file_is_refused_as_it_arrives(api):
    async def body():
        yield b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
        for _ in range(MAX_FILE_BYTES // 2**20 + 1):
            yield b"a" * 2**20

    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    response = await api.post("/documents", content=body(), headers=headers)
    assert (response.status_code, response.json()["code"]) == (413, "document_too_large")
    assert await api.json("/documents") == []


@pytest.mark.parametrize(
    "body",
    [
        {"json": {"file": "a"}},
        {"files": {"other": ("a.txt", b"a")}},
        {"files": [("file", ("a.txt", b"a")), ("file", ("b.txt", b"b"))]},
        {"content": b"garbage", "headers": {"Content-Type": "multipart/form-data; boundary=edge"}},
    ],
)
async def test_a_request_without_exactly_one_file_is_explained(api, body):
    response = await api.post("/documents", **body)
    assert (response.status_code, response.json()["code"]) == (422, "document_no_file")


async def test_deleting_leaves_nothing_of_the_document(instance, api):
    document = await settled(api, "note.docx", docx(paragraph("Confidentiel")))
    assert (await api.json(f"/documents/{document['id']}/search", q="confidentiel"))["hits"]
    ok(await api.delete(f"/documents/{document['id']}"))
    assert (await api.get(f"/documents/{document['id']}/search", params={"q": "a"})).status_code == 404
    for table in ("document_files", "document_pages", "document_indexes"):
        assert await instance.database.rows(f"SELECT FROM {table} WHERE document_id = %(id)s", document) == []
