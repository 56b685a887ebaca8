import csv
import io
import zipfile

import pytest
from pypdf import PdfReader

from tests.support import files
from tests.support.annotation import PAGES, annotate, finds, pipeline, script_agents, script_contract
from tests.support.api import ok

STRICT = pipeline(severity="strict")


@pytest.fixture(autouse=True)
def scripted(provider):
    script_contract(provider)


async def rate(api, run, annotation_id, verdict):
    return await api.put(f"/runs/{run['id']}/annotations/{annotation_id}/verdict", json={"verdict": verdict})


async def export(api, run, format):
    return await api.get(f"/runs/{run['id']}/annotations/export", params={"format": format})


def counts(precision):
    return {row["agent"]: (row["accepted"], row["rejected"], row["precision"]) for row in precision}


async def test_precision_follows_verdicts_and_credits_every_agent_of_a_merge(api):
    run = await annotate(api, STRICT)
    assert counts(ok(await rate(api, run, "A4", "rejected"))["precision"]) == {
        "Argent": (0, 0, None),
        "Durée": (0, 1, 0),
    }
    ratings = ok(await rate(api, run, "A1", "accepted"))
    assert counts(ratings["precision"]) == {"Argent": (1, 0, 1), "Durée": (1, 1, 0.5)}
    assert (await api.json(f"/runs/{run['id']}/annotations"))["ratings"] == ratings
    assert ok(await rate(api, run, "A4", None))["verdicts"] == {"A1": "accepted"}
    assert (await rate(api, run, "A9", "accepted")).status_code == 404


async def test_a_saved_pipeline_adds_up_the_verdicts_of_its_own_runs(api):
    saved = ok(await api.post("/pipelines", json=STRICT))["id"]
    for chosen, verdict in ((saved, "accepted"), (saved, "rejected"), (STRICT, "rejected")):
        ok(await rate(api, await annotate(api, chosen), "A4", verdict))
    assert counts(await api.json(f"/pipelines/{saved}/precision"))["Durée"] == (1, 1, 0.5)


async def test_agents_that_swap_names_keep_their_records_even_for_a_later_verdict(api):
    saved = ok(await api.post("/pipelines", json=STRICT))["id"]
    earlier = await annotate(api, saved)
    money, duration = STRICT["agents"]
    swapped = [money | {"name": "Durée"}, duration | {"name": "Argent"}]
    ok(await api.put(f"/pipelines/{saved}", json=STRICT | {"agents": swapped}))
    ok(await rate(api, earlier, "A4", "accepted"))
    ok(await rate(api, await annotate(api, saved), "A4", "rejected"))
    record = counts(await api.json(f"/pipelines/{saved}/precision"))
    assert record == {"Durée": (0, 0, None), "Argent": (1, 1, 0.5)}


async def test_json_and_csv_hold_every_annotation_and_formulas_stay_text(api, provider):
    run = await annotate(api, STRICT)
    ok(await rate(api, run, "A1", "rejected"))
    exported = ok(await export(api, run, "json"))
    assert (exported["markup"], exported["ratings"]["verdicts"]) == (run["markup"], {"A1": "rejected"})

    def rows(response):
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";"))

    assert [(row["outcome"], row["verdict"]) for row in rows(await export(api, run, "csv"))] == [
        ("merged", "rejected"),
        ("kept", ""),
        ("discarded", ""),
        ("alone", ""),
    ]
    provider.reset()
    script_agents(provider, finds("=SUM(A1)", label="@x", comment="+1"), finds())
    (row,) = rows(await export(api, await annotate(api, STRICT, b"Total =SUM(A1)"), "csv"))
    assert (row["quote"], row["label"], row["comment"]) == ("'=SUM(A1)", "'@x", "'+1")


async def test_the_highlighted_pdf_follows_the_users_verdicts(api):
    run = await annotate(api, STRICT, files.pdf(*PAGES), "Bail été.pdf")
    ok(await rate(api, run, "A2", "rejected"))
    ok(await rate(api, run, "A3", "accepted"))
    response = await export(api, run, "pdf")
    assert response.headers["content-disposition"].endswith("Bail-%C3%A9t%C3%A9-annotations.pdf")
    pages = PdfReader(io.BytesIO(response.content)).pages
    authors = [[mark.get_object()["/T"] for mark in page.annotations] for page in pages]
    assert authors == [["Argent, Durée", "Argent"], ["Durée"]]


async def test_a_word_file_comes_back_commented_and_not_as_a_pdf(api):
    run = await annotate(api, STRICT, files.docx(*map(files.paragraph, PAGES)), "bail.docx")
    with zipfile.ZipFile(io.BytesIO((await export(api, run, "docx")).content)) as archive:
        assert archive.read("word/comments.xml").count(b"<w:comment ") == 3
    assert (await export(api, run, "pdf")).json()["code"] == "annotation_format_unavailable"


async def test_nobody_reads_or_rates_the_annotations_of_another(api, instance):
    run = await annotate(api, STRICT)
    async with await instance.user() as other:
        attempts = [await rate(other, run, "A1", "rejected"), await export(other, run, "json")]
    assert [response.status_code for response in attempts] == [404, 404]


async def test_a_run_of_another_mode_has_no_annotations(api):
    run = await api.ask(mode="quick")
    assert (await export(api, run, "json")).json()["code"] == "no_annotations"
    assert (await rate(api, run, "A1", "accepted")).status_code == 404
