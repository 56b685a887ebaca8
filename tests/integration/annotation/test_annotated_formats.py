"""Annotation of the formats other than PDF, DOCX and text."""

import io
import zipfile

import pytest
from lxml import etree

from tests.support.annotation import annotate, finds, pipeline, script_agents
from tests.support.files import REPORTS

QUOTE = "rue des Tilleuls"


async def annotated(api, provider, extension):
    script_agents(provider, finds(QUOTE), finds())
    name = f"format-{extension}-a.{extension}"
    run = await annotate(api, pipeline(), (REPORTS / name).read_bytes(), name)
    (mark,) = run["annotations"]
    page = await api.json(f"/documents/{mark['document_id']}/pages/{mark['page']}")
    assert page["text"][mark["start"] : mark["end"]] == QUOTE
    return run


@pytest.mark.parametrize("extension", ["odt", "xlsx", "pptx", "eml"])
async def test_a_mark_lands_on_its_words(api, provider, extension):
    run = await annotated(api, provider, extension)
    assert (await api.json(f"/runs/{run['id']}/annotations"))["formats"] == ["csv", "json"]


async def test_an_rtf_comes_back_as_a_commented_docx(api, provider):
    run = await annotated(api, provider, "rtf")
    copy = await api.get(f"/runs/{run['id']}/annotations/export", params={"format": "docx"})
    with zipfile.ZipFile(io.BytesIO(copy.content)) as archive:
        start = etree.fromstring(archive.read("word/document.xml")).find(".//{*}commentRangeStart")
    assert "".join(start.getnext().itertext()) == QUOTE
