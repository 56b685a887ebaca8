"""Limits that are reached by ageing a row, copying one, or building a large input."""

import tempfile
from pathlib import Path

import httpx
import pytest

from conclave.workspace.scan import scan
from conclave_analyst.reading.segments import most_relevant, segments
from conclave_scout.clients.web import Web
from conclave_shared.values.calls import CallError
from tests.integration.accounts.test_links import redeem, reset_link
from tests.limits.requests import VALID
from tests.limits.table import trial
from tests.support.api import ok
from tests.support.documents import settled, text_file
from tests.support.files import archive, pdf
from tests.support.visitors import PASSWORD, refusal, signed_up, visitor
from tests.unit.analyst.corpora import corpus_of, filler

MARGIN_SECONDS = 300

_AGE = "UPDATE {} SET expires_at = expires_at - make_interval(secs => %(seconds)s) WHERE account_id = %(id)s"
_FILL_PACKS = """
INSERT INTO packs SELECT 'filler-' || n, body || jsonb_build_object('id', 'filler-' || n)
FROM packs, generate_series(1, %(count)s - (SELECT count(*) FROM packs)) n WHERE id = 'general'
"""
_FILL_CASES = """
INSERT INTO calibration_cases (name, built_in, body)
SELECT 'filler-' || n, false, (SELECT body FROM calibration_cases LIMIT 1)
FROM generate_series(1, %(count)s - (SELECT count(*) FROM calibration_cases WHERE NOT built_in)) n
"""


@trial("Sign-in: age of a browser's sign-in")
async def sign_in(instance, days):
    ada = await signed_up(instance, approved=True)
    for seconds, status in ((days * 86_400 - MARGIN_SECONDS, 200), (MARGIN_SECONDS, 401)):
        await instance.database.execute(_AGE.format("sign_ins"), ada.me | {"seconds": seconds})
        assert (await ada.get("/me")).status_code == status


@trial("Sign-in: age of a one-time link")
async def link(instance, limit):
    account_id = (await instance.user()).account.id
    for seconds, works in ((limit, False), (limit - MARGIN_SECONDS, True)):
        url = await reset_link(instance, account_id)
        await instance.database.execute(_AGE.format("links"), {"id": account_id, "seconds": seconds})
        assert (await redeem(visitor(instance), url, password=PASSWORD)).is_success == works


def _counted(row, path, fill, empty, code):
    @trial(row)
    async def attempt(instance, limit):
        await instance.database.execute(fill, {"count": limit - 1})
        try:
            ok(await instance.admin.post(path, json=VALID[path]()))
            assert refusal(await instance.admin.post(path, json=VALID[path]())) == (409, code)
        finally:
            await instance.database.execute(empty)


_counted(
    "Pack: packs of an instance",
    "/admin/packs",
    _FILL_PACKS,
    "DELETE FROM packs WHERE starts_with(id, 'filler-')",
    "too_many_packs",
)
_counted(
    "Calibration: your own cases",
    "/calibration/cases",
    _FILL_CASES,
    "DELETE FROM calibration_cases WHERE starts_with(name, 'filler-')",
    "too_many_cases",
)


@trial("Document: file")
async def file(instance, limit):
    refused = await instance.admin.post("/documents", files={"file": ("a.txt", b"a" * (limit + 1))})
    assert refusal(refused) == (413, "document_too_large")
    assert str(limit // 2**20) in refused.json()["detail"]


@trial("Document: pages of a PDF")
async def pdf_pages(instance, limit):
    reason = (await settled(instance.admin, "a.pdf", pdf(*[""] * (limit + 1))))["reason"]
    assert str(limit) in reason and str(limit + 1) in reason


@trial("Document: XML of a DOCX, decompressed")
async def docx_xml(instance, limit):
    document = await settled(instance.admin, "a.docx", archive({"word/document.xml": b" " * (limit + 1)}))
    assert document["reason_code"] == "document_expands"
    assert str(limit // 2**20) in document["reason"]


@trial("Document: segments read by a model without tools")
def read_segments(_, limit):
    corpus = corpus_of(("a.pdf", filler(150)))
    cut = segments(list(corpus.pages()), 600)[: limit + 1]
    assert (len(cut), len(most_relevant(cut, corpus.relevance("caution")))) == (limit + 1, limit)


async def _fetch(answer):
    """No connection is opened: the transport answers by itself."""
    async with httpx.AsyncClient(transport=httpx.MockTransport(answer)) as http:
        await Web(http, allow_private=True).read("http://127.0.0.1/0")


def _page(status, content=b"", **headers):
    return httpx.Response(status, headers=headers, stream=httpx.ByteStream(content))


@trial("Sources: reply of a source")
async def source_reply(_, limit):
    await _fetch(lambda _: _page(200, b"x" * limit))
    with pytest.raises(CallError) as refused:
        await _fetch(lambda _: _page(200, b"x" * (limit + 1)))
    assert refused.value.cause.code == "source_too_large"


@trial("Sources: redirects")
async def redirects(_, limit):
    def after(count):
        def answer(request):
            hop = int(request.url.path[1:])
            return _page(200, b"Here.") if hop == count else _page(302, location=f"/{hop + 1}")

        return answer

    await _fetch(after(limit))
    with pytest.raises(CallError):
        await _fetch(after(limit + 1))


@trial("Command: file offered to a council from a folder")
def offered_file(_, limit):
    with tempfile.TemporaryDirectory() as folder:
        for name, size in (("price.txt", limit), ("prices.txt", limit + 1)):
            Path(folder, name).write_text("The price of Atlas.".ljust(size))
        assert list(map(str, scan(Path(folder), "Should the price of Atlas rise?").unchecked)) == [
            "prices.txt"
        ]


@trial("HTTP: values in a JSON body")
async def json_values(instance, limit):
    for count, status in ((limit, 422), (limit + 1, 413)):
        assert (await instance.admin.post("/runs", json=[0] * count)).status_code == status


@trial("HTTP: body of a sign-in route")
async def sign_in_body(instance, limit):
    for size, status in ((limit, 422), (limit + 1, 413)):
        sent = {"content": b"{}".ljust(size), "headers": {"Content-Type": "application/json"}}
        assert (await visitor(instance).post("/auth/sign-in", **sent)).status_code == status


@trial("Check: pages of a file")
async def draft_pages(instance, limit):
    for pages, status in ((limit + 1, 422), (limit, 202)):
        draft = await settled(instance.admin, "note.txt", text_file(["Une page."] * pages))
        body = {"mode": "check", "draft_document_id": draft["id"], "grounding": "never"}
        assert (await instance.admin.post("/runs", json=body)).status_code == status
