"""An answer as Markdown, HTML and DOCX; a council's report and transcript."""

import io
import re

import docx
import lxml.html
import pytest
from markdown_it import MarkdownIt

from tests.fakes.provider import HttpError
from tests.support.panels import FRAMING, VERDICT, script_council

HTML = '<script>alert(1)</script><img src="https://tracker.example/a.png" onerror="alert(2)">'
LINKS = "![pixel](https://tracker.example/b.png) [click](javascript:alert(3)) \\(a<img src=x>\\)"
ANSWER = f"""## Loyer

Le **loyer** suit \\(a_1 * b_2\\), voir [la loi](https://example.org/loi). {HTML} {LINKS}

1. Premier
2. Second

| Ville | Prix |
|---|---|
| Lyon | 14,5 |

```python
print(<b>)("coupé\x0b")"""


@pytest.fixture
async def export(api, provider):
    split = {"topic": "Le calendrier", "central": True, "positions": [{"position": "Dès mai"}]}
    provider.script("arbiter", {"answer": ANSWER, "disagreements": [split]})
    provider.script("critic", HttpError(404), {})
    run = await api.ask("Quel est le <b>loyer</b> ?", mode="debate")
    return lambda extension: api.get(f"/runs/{run['id']}/export", params={"format": extension})


def assert_complete(text):
    for part in (
        "Lyon",
        "Désaccords conservés",
        "Dès mai",
        "69/100 (intermédiaire)",
        "Plafond à 69",
        "Réserves",
    ):
        assert part in text


def rendered(markdown):
    """As a viewer that trusts the file would show it."""
    viewer = MarkdownIt("commonmark").enable("table")
    viewer.validateLink = lambda address: True
    return lxml.html.fromstring(viewer.render(markdown))


def assert_inert(page):
    assert page.xpath("//script | //img | //link | //iframe | //@src | //@onerror") == []
    assert all(address.startswith("https://") for address in page.xpath("//@href"))
    assert "<script>alert(1)</script>" in page.text_content()


async def test_markdown(export):
    file = await export("md")
    assert re.fullmatch(
        r'attachment; filename="conclave-answer-\d{8}-\d{6}\.md"', file.headers["content-disposition"]
    )
    assert file.text.startswith("# Quel est le \\<b\\>loyer")
    assert_complete(file.text)
    assert_inert(rendered(file.text))
    assert ("\\(a_1 * b_2\\)" in file.text, rendered(file.text).findtext(".//pre/code")[:10]) == (
        True,
        "print(<b>)",
    )


async def test_html(export):
    page = lxml.html.fromstring((await export("html")).text)
    assert_complete(page.text_content())
    assert_inert(page)
    assert (page.get("lang"), page.findtext(".//h1")) == ("fr", "Quel est le <b>loyer</b> ?")
    assert (page.findtext(".//strong"), page.find(".//math").text_content()) == ("loyer", "a1*b2")


async def test_docx(export):
    document = docx.Document(io.BytesIO((await export("docx")).content))
    cells = [cell.text for row in document.tables[0].rows for cell in row.cells]
    paragraphs = {paragraph.text: paragraph for paragraph in document.paragraphs}
    assert_complete("\n".join([*paragraphs, *cells]))
    assert (cells, paragraphs["Loyer"].style.name) == (["Ville", "Prix", "Lyon", "14,5"], "Heading 2")
    assert "2.\tSecond" in paragraphs
    assert "https://example.org/loi" in [link.url for each in paragraphs.values() for link in each.hyperlinks]


async def test_a_councils_files_hold_everything_and_run_nothing(api, provider):
    script_council(provider)
    provider.script("framer", FRAMING | {"stakes": HTML})
    provider.script("text", f"Advice. {HTML} {LINKS}")
    provider.script("chair", VERDICT | {"positions": [{"statement": f"A | B {HTML}"}], "first_step": HTML})
    run = await api.ask(f"Should we raise it? {HTML}", mode="council")

    page = lxml.html.fromstring((await api.get(f"/runs/{run['id']}/council/report")).text)
    transcript = (await api.get(f"/runs/{run['id']}/council/transcript")).text

    assert_inert(page)
    assert (len(page.xpath("//details")), page.xpath("//details[@open]")) == (11, [])
    assert page.xpath("//tbody//span/text()") == ["Agrees"] * 5
    votes = ["5" if each["letter"] == "A" else "0" for each in run["council"]["advice"]]
    assert page.xpath("//tfoot/tr[1]/td/text()") == votes
    for part in (FRAMING["decision"], "The resellers.", VERDICT["recommendation"], "A \\| B"):
        assert part in transcript
    assert f"| {run['council']['advice'][0]['letter']} | Contrarian | alpha/one |" in transcript
    assert_inert(rendered(transcript))


async def test_what_cannot_be_exported_is_refused_with_the_reason(api, provider, instance):
    provider.script("text", "Blue.", HttpError(402))
    answered, failed = await api.ask(mode="quick"), await api.ask(mode="quick")
    refusals = [
        await api.get(f"/runs/{failed['id']}/export"),
        await api.get(f"/runs/{answered['id']}/council/report"),
        await api.get(f"/runs/{answered['id']}/export?format=odt"),
        await instance.admin.get(f"/runs/{answered['id']}/export"),
    ]
    assert [refusal.status_code for refusal in refusals] == [409, 409, 422, 404]
    assert "no control index" in (await api.get(f"/runs/{answered['id']}/export")).text
