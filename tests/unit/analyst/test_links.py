"""A hyperlink reads as its words, then its address."""

import io

import openpyxl
import pptx
import pytest
from pypdf.annotations import Link

from conclave_analyst.marking.relocating import Relocator
from conclave_shared.text.phrases import Haystack
from tests.support.files import TRANSITIONAL, archive, docx, odf, pages_of, paragraph, pdf_writer, run, saved

URL = "https://exemple.example.org/a?b=1"
READ = f"Voir le décret <{URL}> ici"


def word_link():
    body = paragraph(
        "Voir ", f'<w:hyperlink xmlns:r="r" r:id="a">{run("le ")}{run("décret")}</w:hyperlink>', " ici"
    )
    return archive(
        {
            "word/document.xml": f'<w:document xmlns:w="{TRANSITIONAL}"><w:body>{body}</w:body></w:document>',
            "word/_rels/document.xml.rels": f'<r><r Id="a" Type="r/hyperlink" Target="{URL}"/></r>',
        }
    )


def word_field():
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{at}"/></w:r>' for at in ("begin", "separate", "end")
    )
    code = "".join(f"<w:r><w:instrText>{part}</w:instrText></w:r>" for part in (" HYPERLINK ", f'"{URL}" '))
    return docx(paragraph("Voir ", begin, code, separate, "le décret", end, " ici"))


def pdf_link():
    writer = pdf_writer("Voir le décret ici")
    writer.add_annotation(0, Link(rect=(58, 797, 94, 809), url=URL))
    return saved(writer)


def slide():
    deck, buffer = pptx.Presentation(), io.BytesIO()
    line = deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text_frame.paragraphs[0]
    for text, address in (("Voir ", None), ("le ", URL), ("décret", URL), (" ici", None)):
        (piece := line.add_run()).text = text
        piece.hyperlink.address = address
    deck.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("a.docx", word_link),
        ("a.docx", word_field),
        ("a.pdf", pdf_link),
        ("a.pptx", slide),
        (
            "a.odt",
            lambda: odf("text", f'<text:p>Voir <text:a xlink:href="{URL}">le décret</text:a> ici</text:p>'),
        ),
        ("a.html", lambda: f'<p>Voir <a href="{URL}">le décret </a>ici'.encode()),
    ],
)
def test_the_address_follows_the_words(name, build):
    assert [page.text for page in pages_of(name, build())] == [READ]


def test_a_cell_keeps_its_link():
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Décret", 2024])
    book.active["A1"].hyperlink = URL
    book.save(buffer)
    assert pages_of("a.xlsx", buffer.getvalue())[0].text == f"Sheet\nDécret <{URL}>\t2024"


def test_an_address_that_is_spelled_out_struck_or_not_on_the_web_is_not_added():
    page = f'<a href="{URL}">{URL}</a> <a href="{URL}"><s>ôté</s></a>'
    page += ' <a href="javascript:x()">b</a> <a href="#c">c</a>'
    assert pages_of("a.html", page.encode())[0].text == f"{URL} b c"


def test_a_passage_with_a_link_is_found_among_the_words_of_the_file():
    assert Relocator(READ, "Voir le décret ici").find(5, len(READ)) == (5, 18)


@pytest.mark.parametrize("quote", ["le décret ici", f"le décret <{URL}> ici"])
def test_a_quotation_may_leave_the_address_out(quote):
    assert [found[:2] for found in Haystack(READ).occurrences(quote)] == [(5, len(READ))]
