"""The redline of what is no Word file, and the organisation's template."""

import io

import pytest
from pypdf import PdfReader

from tests.support import word
from tests.support.api import ok
from tests.support.claims import checker, repair
from tests.support.documents import FACT, upload
from tests.support.files import pdf

WRONG, RIGHT = (f"La caution du local commercial est de {sum_} euros." for sum_ in ("9 000", "4 200"))


@pytest.fixture
async def check(api, provider):
    provider.script("checker", checker({"9 000": ("contradicted", FACT), "4 200": ("supported", FACT)}))
    provider.script("repair", repair({"9 000": RIGHT}))
    lease = await upload(api, "bail.txt", FACT.encode())

    async def checked(**fields):
        asked = {"mode": "check", "document_ids": [lease], **fields}
        return await api.finished(ok(await api.post("/runs", json=asked))["id"])

    return checked


def export(api, run, format):
    return api.get(f"/runs/{run['id']}/export", params={"format": format})


async def test_a_pdf_comes_back_highlighted_and_as_a_word_file_once_it_is_deleted(instance, api, check):
    draft = await upload(api, "note.pdf", pdf("Note au maire.", WRONG))
    run = await check(draft_document_id=draft)
    response = await export(api, run, "redline")
    (highlight,) = (
        each.get_object() for each in PdfReader(io.BytesIO(response.content)).pages[1].annotations
    )
    assert (response.headers["content-type"], highlight["/Subtype"]) == ("application/pdf", "/Highlight")
    assert all(part in highlight["/Contents"] for part in (FACT, "bail.txt, p. 1", RIGHT))

    colleague = await instance.user()
    ok(await api.post(f"/runs/{run['id']}/readers", json={"email": colleague.account.email}))
    assert word.changes((await export(colleague, run, "redline")).content) == ["-9 000", "+4 200"]

    ok(await api.delete(f"/documents/{draft}"))
    remade = (await export(api, run, "redline")).content
    assert (word.changes(remade), "note.pdf" in word.comments(remade)[0][1]) == (["-9 000", "+4 200"], True)


async def test_a_pasted_text_has_a_redline_and_an_answer_has_none(api, check):
    marked = (await export(api, await check(draft=WRONG), "redline")).content
    assert (word.lines(marked, accept=False)[0], word.lines(marked)[0]) == (WRONG, RIGHT)
    assert (await export(api, await api.ask("Why?", mode="quick"), "redline")).json()["code"] == "no_redline"


async def test_every_account_exports_on_the_template_until_it_is_removed(instance, api):
    admin, run = instance.admin, await api.ask("Pourquoi ?", mode="quick")
    template = word.letterhead("Objet : {{titre}}")
    ok(await admin.post("/admin/template", files={"file": ("en-tête.dotx", template)}))
    refused = await admin.post("/admin/template", files={"file": ("autre.docx", word.letterhead("{{nom}}"))})
    assert (refused.status_code, "{{nom}}" in refused.json()["detail"]) == (422, True)
    assert (await admin.get("/admin/template/file")).content == template
    assert word.lines((await export(api, run, "docx")).content)[0] == "Objet : Pourquoi ?"

    ok(await admin.delete("/admin/template"))
    assert word.lines((await export(api, run, "docx")).content)[0] == "Pourquoi ?"
