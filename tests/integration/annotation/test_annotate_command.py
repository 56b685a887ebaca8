import asyncio
import json

import pytest
from pypdf import PdfReader

from tests.support import files
from tests.support.annotation import PAGES, finds, pipeline, script_contract
from tests.support.command import conclave


@pytest.fixture
def lease(tmp_path):
    path = tmp_path / "bail.pdf"
    path.write_bytes(files.pdf(*PAGES))
    return path


@pytest.fixture
def annotate(api):
    settings = {"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key}
    return lambda *arguments: asyncio.to_thread(conclave, "annotate", *arguments, settings=settings)


async def test_a_file_is_annotated_with_a_pipeline_file_and_exported(annotate, provider, lease):
    script_contract(provider)
    chosen, marked = lease.with_name("pipeline.json"), lease.with_name("marked.pdf")
    chosen.write_text(json.dumps(pipeline(severity="strict")), encoding="utf-8-sig")
    done = await annotate(lease, "--pipeline", chosen, "--out", marked)
    assert done.returncode == 0, done.stderr
    assert "p. 2 · Échéance · Durée\n  “Marie Dupont”" in done.stdout
    assert [len(page.annotations) for page in PdfReader(marked).pages] == [2, 1]


async def test_a_run_by_pipeline_name_is_exported_later_at_no_cost(annotate, provider, lease):
    provider.script("annotator", finds())
    run = json.loads((await annotate(lease, "-p", "données personnelles", "--json")).stdout)
    assert (run["request"]["pipeline"], run["language"]) == ("donnees-personnelles", "fr")
    await annotate("--resume", run["id"], "--out", lease.with_name("bail.csv"))
    assert lease.with_name("bail.csv").read_text("utf-8-sig").startswith("id;page;")
    assert len(provider.seen("annotator")) == run["call_count"]


async def test_mistakes_are_refused_before_anything_is_paid_for(annotate, provider, lease):
    unknown = await annotate(lease, "--pipeline", "baux")
    assert unknown.returncode == 1
    assert "No pipeline is named “baux”" in unknown.stderr
    assert "contract-risks" in unknown.stderr
    overwriting = await annotate(lease, "--pipeline", "contract-risks", "--out", lease)
    assert overwriting.returncode == 2
    assert "overwrite" in overwriting.stderr
    assert not provider.seen("annotator")
