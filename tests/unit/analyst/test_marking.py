import io
import zipfile
from contextlib import closing
from uuid import uuid4

import docx as python_docx
import pypdfium2
import pytest
from lxml import etree
from pypdf import PdfReader, PdfWriter

from conclave_analyst.marking.docx import comment_docx
from conclave_analyst.marking.notes import notes_for
from conclave_analyst.marking.pdf import highlight_pdf
from conclave_analyst.marking.relocating import Relocator
from conclave_shared.runs.annotations import Annotation
from tests.support import files


def notes_on(pages, *quotes, comment="à revoir"):
    """A note on the last occurrence of each quote."""
    text = "\n".join(pages)

    def place(offset):
        page = next(n for n in range(1, len(pages) + 1) if offset <= len("\n".join(pages[:n])))
        return page, offset - sum(len(earlier) + 1 for earlier in pages[: page - 1])

    annotations = []
    for quote in quotes:
        (page, start), (end_page, end) = place(text.rindex(quote)), place(text.rindex(quote) + len(quote))
        where = {"page": page, "start": start, "end_page": end_page, "end": end, "document_id": uuid4()}
        said = {"label": "Pénalité", "comment": comment, "agents": ["Argent", "Durée"], "outcome": "merged"}
        annotations.append(Annotation(id="A1", quote=quote, findings=(), **where, **said))
    return notes_for(annotations, ["Durée", "Argent"], "fr")


def highlighted(data, *quotes, pages=None):
    read = files.pages_of("a.pdf", data)
    pages = pages or [page.text for page in read]
    scanned = {number: page.scan for number, page in enumerate(read, 1) if page.origin == "ocr"}
    return highlight_pdf(data, pages, scanned, notes_on(pages, *quotes))


def annotations(data, page=0):
    return [annotation.get_object() for annotation in PdfReader(io.BytesIO(data)).pages[page].annotations]


def words_under(data, page=0):
    """For each highlight, the text that lies in each of its boxes."""
    with closing(pypdfium2.PdfDocument(data)) as document:
        layer = document[page].get_textpage()

        def inside(quad):
            xs, ys = quad[::2], quad[1::2]
            return layer.get_text_bounded(min(xs) + 1, min(ys) + 3, max(xs) - 1, max(ys) - 3).strip()

        quads = (annotation["/QuadPoints"] for annotation in annotations(data, page))
        return [[inside(points[at : at + 8]) for at in range(0, len(points), 8)] for points in quads]


@pytest.mark.parametrize("sideways", [False, True])
def test_a_highlight_has_one_box_a_line_on_its_own_words(sideways):
    writer = PdfWriter()
    content = files.typeset("Le client paie une pénalité\nde dix pour cent par jour.", top=500)
    files.draw(writer, b"0 1 -1 0 595 0 cm " * sideways + content).rotate(90 * sideways)
    marked = highlighted(files.saved(writer), "une pénalité\nde dix")
    assert words_under(marked) == [["une pénalité", "de dix"]]
    (highlight,) = annotations(marked)
    assert (highlight["/T"], highlight["/Contents"]) == ("Argent, Durée", "Pénalité\nà revoir")


def test_a_repeated_phrase_is_highlighted_where_it_was_annotated():
    (highlight,) = annotations(highlighted(files.pdf("\n".join(["sous trente jours"] * 9)), "trente"))
    baseline_of_the_last_line = 800 - 8 * 12
    assert highlight["/Rect"][1] < baseline_of_the_last_line < highlight["/Rect"][3]


def test_a_passage_over_a_page_break_is_highlighted_on_both_pages():
    marked = highlighted(files.pdf("Il paie sous", "trente jours."), "sous\ntrente")
    assert (words_under(marked, 0), words_under(marked, 1)) == ([["sous"]], [["trente"]])


def test_a_scanned_page_is_highlighted_where_its_words_are_drawn():
    writer = PdfWriter()
    writer.add_page(files.scanned_page("Penalty of ten percent daily"))
    first, last = annotations(highlighted(files.saved(writer), "Penalty", "daily"))
    points_a_pixel = 72 / 300
    assert first["/Rect"][0] == pytest.approx(40 * points_a_pixel, abs=3)
    assert first["/Rect"][3] == pytest.approx((300 - 70) * points_a_pixel, abs=3)
    assert last["/Rect"][0] > first["/Rect"][2] + 50


def test_once_the_time_for_ocr_is_spent_a_scanned_page_gets_a_note(monkeypatch):
    monkeypatch.setattr("conclave_analyst.marking.pdf.OCR_SECONDS", 0)
    writer, pages = PdfWriter(), ["Penalty of ten percent daily"]
    writer.add_page(files.scanned_page(pages[0]))
    (note,) = annotations(highlight_pdf(files.saved(writer), pages, {1: None}, notes_on(pages, "Penalty")))
    assert note["/Subtype"] == "/Text" and "Penalty" in note["/Contents"]


def test_a_file_with_only_an_owner_password_is_highlighted():
    writer = files.pdf_writer("Le client paie.")
    writer.encrypt("", "owner", algorithm="AES-128")
    assert words_under(highlighted(files.saved(writer), "client")) == [["client"]]


def test_words_that_the_page_does_not_show_become_a_note_that_quotes_them():
    (note,) = annotations(highlighted(files.pdf("Le client paie."), "Dupont", pages=["Signé Dupont"]))
    assert note["/Subtype"] == "/Text"
    assert "« Dupont »" in note["/Contents"]


def test_a_passage_is_found_again_without_the_numbering_that_extraction_added():
    extracted, in_file = (
        "Objet\n2.1 Le client paie\n2.2 sans aucun délai.",
        "ObjetLe client paiesans aucun délai.",
    )
    start, end = Relocator(extracted, in_file).find(10, len(extracted))
    assert in_file[start:end].endswith("Le client paiesans aucun délai.")


def commented(data, *quotes, **options):
    pages = [page.text for page in files.pages_of("a.docx", data)]
    marked = comment_docx(data, pages, notes_on(pages, *quotes, **options))
    assert [page.text for page in files.pages_of("a.docx", marked)] == pages
    return marked


def part(data, name):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return etree.fromstring(archive.read(f"word/{name}.xml"))


def ranges(root):
    """The text between the two ends of each comment, by id."""
    texts, opened = {}, set()
    for element in root.iter("{*}t", "{*}commentRangeStart", "{*}commentRangeEnd"):
        if element.tag.endswith("}t"):
            texts |= {id: texts.get(id, "") + element.text for id in opened}
        else:
            opened ^= set(element.attrib.values())
    assert not opened
    return texts


@pytest.mark.parametrize("namespace", [files.TRANSITIONAL, files.STRICT])
def test_comments_cover_their_words_across_runs_paragraphs_and_each_other(namespace):
    data = files.docx(
        files.paragraph("Le client pa", f"<w:ins>{files.run('ie une pénalité')}</w:ins>", " de dix."),
        files.table([files.paragraph("Le client signe"), files.paragraph("demain")]),
        namespace=namespace,
    )
    marked = commented(data, "paie une", "une pénalité", "dix.\nLe", "client", "signe\tdemain", "ie une")
    expected = ["paie une", "une pénalité", "dix.Le", "client", "signedemain", "ie une"]
    assert ranges(part(marked, "document")) == {str(id): text for id, text in enumerate(expected)}
    assert len(part(marked, "comments").findall(f"{{{namespace}}}comment")) == 6


def test_a_comment_may_start_after_a_tab_inside_a_run():
    data = files.docx(files.paragraph("<w:r><w:t>Nom</w:t><w:tab/><w:t>Dupont</w:t></w:r>"))
    assert ranges(part(commented(data, "Dupont", "Nom"), "document")) == {"0": "Dupont", "1": "Nom"}


def test_a_word_file_keeps_its_style_and_its_earlier_comments():
    document, buffer = python_docx.Document(), io.BytesIO()
    bold = document.add_paragraph().add_run("Le client paie vite")
    bold.bold = True
    document.add_comment(bold, "Déjà là", author="Relecture")
    document.save(buffer)

    marked = python_docx.Document(io.BytesIO(commented(buffer.getvalue(), "paie", comment="<a> & \x07b")))
    said = [(comment.comment_id, comment.author, comment.text) for comment in marked.comments]
    assert said == [(0, "Relecture", "Déjà là"), (1, "Argent, Durée", "Pénalité\n<a> &  b")]
    runs = [(run.text, run.bold) for run in marked.paragraphs[0].runs if run.text]
    assert runs == [("Le client ", True), ("paie", True), (" vite", True)]


def test_a_footnote_is_commented_in_place_and_a_header_is_quoted():
    data = files.docx(
        files.paragraph("Le client paie", '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        footnotes=f'<w:footnote w:id="2">{files.paragraph("sauf faute lourde")}</w:footnote>',
        header=files.paragraph("Dossier Dupont"),
    )
    marked = commented(data, "faute lourde", "Dupont")
    assert ranges(part(marked, "footnotes")) == {"0": "faute lourde"}
    assert "« Dupont »" in "".join(part(marked, "comments")[1].itertext())
    assert len(part(marked, "document").findall(".//{*}commentReference")) == 1


def test_a_comment_on_a_text_box_goes_around_the_box():
    box = f"<w:r><w:pict><w:txbxContent>{files.paragraph('Payable à Dupont')}</w:txbxContent></w:pict></w:r>"
    marked = commented(files.docx(files.paragraph("Avant", box)), "Dupont")
    assert ranges(part(marked, "document")) == {"0": "Payable à Dupont"}
    assert "« Dupont »" in "".join(part(marked, "comments").itertext())
