import io

import pytest
from docx import Document

from conclave_analyst.extraction.office.docx import read_docx
from conclave_analyst.sandbox import FileRefused
from tests.support.files import STRICT, archive, docx, pages_of, paragraph, run, table

BREAK = '<w:r><w:br w:type="page"/></w:r>'
RENDERED = "<w:r><w:lastRenderedPageBreak/></w:r>"


def texts(*blocks, **parts):
    return [page.text for page in pages_of("a.docx", docx(*blocks, **parts))]


def section(kind):
    return f'<w:sectPr><w:type w:val="{kind}"/></w:sectPr>'


def test_a_word_file_gives_its_pages_headings_and_header():
    document, buffer = Document(), io.BytesIO()
    document.sections[0].header.paragraphs[0].text = "Mairie"
    document.add_heading("Objet", 1)
    document.add_page_break()
    document.add_heading("Prix", 2)
    document.add_paragraph("Acompte", style="List Number")
    document.save(buffer)
    pages, headings = read_docx(buffer.getvalue())
    assert [read(False).text.split() for read in pages] == [["Objet", "Mairie"], ["Prix", "1.", "Acompte"]]
    assert [(each.page, each.level, each.title) for each in headings] == [
        (1, 1, "Objet"),
        (2, 2, "Prix"),
    ]


def test_strict_ooxml_is_read():
    assert texts(paragraph("Un", BREAK, "Deux"), namespace=STRICT) == ["Un", "Deux"]


def test_tracked_changes_are_read_as_accepted():
    changes = paragraph(
        "Délai de ",
        "<w:del><w:r><w:delText>huit</w:delText></w:r></w:del>",
        f"<w:moveFrom>{run('déplacé')}</w:moveFrom>",
        f"<w:ins>{run('quinze')}</w:ins>",
        properties="<w:rPr><w:del/></w:rPr>",
    )
    assert texts(changes, paragraph(" jours")) == ["Délai de quinze jours"]


def test_a_text_box_stored_twice_is_read_once():
    box = f"<w:txbxContent>{paragraph('Encadré')}</w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    assert texts(paragraph("Corps", f"<mc:AlternateContent>{both}</mc:AlternateContent>")) == [
        "Corps\nEncadré"
    ]


def test_a_note_goes_to_the_page_of_its_reference():
    body = paragraph("Le prix", '<w:r><w:footnoteReference w:id="2"/></w:r>', " est dû", RENDERED, "demain")
    note = f'<w:footnote w:id="2">{paragraph("Hors taxes.")}</w:footnote>'
    assert texts(body, footnotes=note) == ["Le prix est dû\n[1: …Le prix] Hors taxes.", "demain"]


def test_empty_merged_and_nested_cells_keep_their_columns():
    wide = '<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + paragraph("Total")
    nested = table([paragraph("x"), paragraph("y")])
    rows = table([paragraph("a"), paragraph(), nested], [wide, paragraph("9")])
    assert texts(rows) == ["a\t\tx | y\nTotal\t\t9"]


@pytest.mark.parametrize(
    ("blocks", "pages"),
    [
        ([paragraph("a", BREAK), paragraph(RENDERED, "b")], ["a", "b"]),
        ([paragraph("a", BREAK, BREAK, "b")], ["a", "", "b"]),
        ([paragraph("a"), paragraph(RENDERED, "b", properties="<w:pageBreakBefore/>")], ["a", "b"]),
        ([paragraph("a"), paragraph(RENDERED), paragraph(RENDERED, "b")], ["a", "", "b"]),
        ([paragraph("a"), table([paragraph(RENDERED, "b"), paragraph(RENDERED, "c")])], ["a", "b\tc"]),
        ([table([paragraph("a", RENDERED, "b"), paragraph("c", RENDERED, "d")])], ["a\tc", "b\td"]),
        ([paragraph("a", properties=section("nextPage")), paragraph("b"), section("continuous")], ["a\nb"]),
        (
            [paragraph("a", properties=section("continuous")), paragraph("b"), section("oddPage")],
            ["a", "", "b"],
        ),
    ],
)
def test_pages_follow_the_breaks_that_word_recorded(blocks, pages):
    assert texts(*blocks) == pages


def test_a_long_file_without_breaks_gets_estimated_pages():
    pages = pages_of("a.docx", docx(*(paragraph(f"Clause {n} du contrat.") for n in range(600))))
    assert {page.origin for page in pages} == {"estimated"}
    assert "\n".join(page.text for page in pages).splitlines() == [
        f"Clause {n} du contrat." for n in range(600)
    ]


def test_a_form_shows_what_was_ticked_and_chosen():
    fields = (
        '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>',
        '<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>',
        '<w:ddList><w:result w:val="1"/><w:listEntry w:val="CDD"/><w:listEntry w:val="CDI"/></w:ddList>',
    )
    runs = (f"<w:r><w:fldChar><w:ffData>{field}</w:ffData></w:fldChar></w:r>" for field in fields)
    assert texts(paragraph(*runs)) == ["☒☐CDI"]


def importing(name, content):
    body = f'{paragraph("Avant")}<w:altChunk xmlns:r="r" r:id="a"/>{paragraph("Après")}'
    return archive(
        {
            "word/document.xml": f'<w:document xmlns:w="{STRICT}"><w:body>{body}</w:body></w:document>',
            "word/_rels/document.xml.rels": f'<r><r Id="a" Type="r/aFChunk" Target="{name}"/></r>',
            f"word/{name}": content,
        }
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.html",
            "<style>p {}</style><p>Dur&eacute;e</p>\n<table><tr><td><p>3</p></td><td>ans</td></tr></table>",
        ),
        (
            "a.mht",
            "MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
            "Dur=C3=A9e<br>3 ans",
        ),
        ("a.txt", "Durée\r\n3 ans".encode("utf-16")),
        ("a.docx", docx(paragraph("Durée"), paragraph("3 ans"))),
    ],
    ids=["page", "archived page", "text", "docx"],
)
def test_content_left_for_word_to_convert_is_read_in_its_place(name, content):
    (page,) = pages_of("a.docx", importing(name, content))
    assert [line.split() for line in page.text.splitlines()] == [
        ["Avant"],
        ["Durée"],
        ["3", "ans"],
        ["Après"],
    ]


@pytest.mark.parametrize("list_id", [1, 2], ids=["direct", "through a list style"])
def test_clauses_carry_the_numbers_that_word_prints(list_id):
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{label}"/></w:lvl>'
        for depth, (style, label) in enumerate([("upperRoman", "Article %1"), ("lowerLetter", "%1.%2)")])
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>'
        '<w:abstractNum w:abstractNumId="8"><w:numStyleLink w:val="Bail"/></w:abstractNum>'
        '<w:num w:numId="2"><w:abstractNumId w:val="8"/></w:num>'
    )
    styles = '<w:style w:styleId="Bail"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    clauses = [
        paragraph("x", properties=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>')
        for depth in (0, 1, 1, 0, 1)
    ]
    assert texts(*clauses, numbering=numbering, styles=styles) == [
        "Article I x\nI.a) x\nI.b) x\nArticle II x\nII.a) x"
    ]


@pytest.mark.parametrize(
    ("build", "code"),
    [
        (lambda: docx(paragraph("a"))[:-60], "document_truncated"),
        (lambda: docx("<w:p>"), "document_damaged"),
        (lambda: docx("<w:sdt>" * 1_500, "</w:sdt>" * 1_500), "document_damaged"),
        (lambda: importing("a.rtf", r"{\rtf1 Bail}"), "document_unconverted"),
        (lambda: archive({"word/document.xml": b" " * 65 * 2**20}), "document_expands"),
        (
            lambda: archive({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
            "document_xml_entities",
        ),
        (lambda: archive({"xl/workbook.xml": "<a/>"}), "document_mislabelled"),
    ],
)
def test_a_refusal_names_its_cause(build, code):
    with pytest.raises(FileRefused) as refusal:
        pages_of("a.docx", build())
    assert refusal.value.reason.code == code
