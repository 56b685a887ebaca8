"""A note set in the organisation's template."""

import io

import docx as python_docx
import pytest

from conclave_analyst.marking.template import on_template
from conclave_analyst.sandbox import FileRefused
from conclave_gateway.note_template.filling import trial_note
from conclave_shared.documents.templates import TemplateOrder
from tests.support import word
from tests.support.files import STRICT, archive, docx, paragraph

NOTE = trial_note()


def filled(template):
    return on_template(TemplateOrder(template=template, note=NOTE, date="04/05/2026"))


def test_the_note_takes_its_place_and_the_templates_styles():
    data = filled(word.letterhead("Objet : {{ Titre }}", "{{texte}}", "Signature"))
    document = python_docx.Document(io.BytesIO(data))
    styles = {each.text: each.style for each in document.paragraphs if each.text}
    assert [text.split(":")[0] for text in styles] == [
        "Objet ",
        "A",
        "B",
        "One",
        "1.\tTwo",
        "Three",
        "Signature",
        "Annex",
    ]
    assert (document.paragraphs[0].text, styles["B"].style_id) == ("Objet : Title", "Titre2")
    assert (styles["One"].name, document.tables[0].style.name) == ("List Bullet", "Table Grid")
    assert document.sections[0].header.paragraphs[0].text == "Service juridique · 04/05/2026"
    assert document.tables[0].cell(1, 0).paragraphs[0].hyperlinks[0].url == "https://example.org"
    assert word.lines(data, "footnotes")[-1] == " Source, https://example.org."


def test_with_no_placeholder_the_note_follows_and_the_templates_own_footnote_stays():
    call, note = (
        '<w:r><w:footnoteReference w:id="1"/></w:r>',
        f'<w:footnote w:id="1">{paragraph("Siège")}</w:footnote>',
    )
    data = filled(docx(paragraph("Mairie", call), footnotes=note))
    assert word.lines(data)[:2] == ["Mairie†", "Title"]
    assert [each.values() for each in word.part(data).iter("{*}footnoteReference")] == [["1"], ["2"]]
    assert [each.values() for each in word.part(data, "footnotes")] == [["1"], ["2"]]
    assert word.part(data, "numbering").find(".//{*}numFmt").values() == ["bullet"]


@pytest.mark.parametrize(
    ("template", "code"),
    [
        (b"", "template_not_word"),
        (archive({"content.xml": "<a/>"}), "template_not_word"),
        (docx(paragraph("A"), namespace=STRICT), "template_not_word"),
        (docx(paragraph("A"))[:-40], "document_truncated"),
        (docx(paragraph("A"), vbaProject=""), "template_has_macros"),
        (docx(paragraph("{{auteur}}")), "template_placeholder"),
        (docx(paragraph("{{text}}"), paragraph("{{texte}}")), "template_text_misplaced"),
        (docx(paragraph("A"), header=paragraph("{{text}}")), "template_text_misplaced"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_template_that_cannot_serve_is_refused_with_its_cause(template, code):
    with pytest.raises(FileRefused) as refused:
        filled(template)
    assert refused.value.reason.code == code
