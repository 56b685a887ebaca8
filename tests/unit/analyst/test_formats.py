"""Spreadsheets, slides, OpenDocument files, web pages, messages and images."""

import io
import shutil
from datetime import datetime
from email.message import EmailMessage
from random import Random

import openpyxl
import pptx
import pytest
from openpyxl.styles import Font
from PIL import Image, ImageDraw, ImageFont

from conclave_analyst.extraction.typography import in_font
from conclave_analyst.sandbox import FileRefused
from tests.support.files import REPORTS, docx, message, odf, pages_of, paragraph, pdf, workbook
from tests.support.mutations import damage_bytes
from tests.support.outlook import msg


def texts(name, data):
    return [page.text for page in pages_of(name, data, False)]


def origins(name, data):
    return [page.origin for page in pages_of(name, data, False)]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.055, "0.0%", "5.5%"),
        (1234.5, '#,##0.00\\ "€"', "1\xa0234.50 €"),
        (-81, "#,##0;(#,##0)", "-81"),
        (0.1 + 0.2, "General", "0.3"),
        (1000, "00000", "01000"),
        (612345678, '0#" "##" "##" "##" "##', "06 12 34 56 78"),
        (datetime.fromisoformat("2026-03-04"), "dd/mm/yyyy", "2026-03-04"),
        (datetime.fromisoformat("2026-03-01"), "mmmm yyyy", "2026-03"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_a_cell_reads_as_its_format_shows_it(value, code, shown):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A1"].number_format = value, code
    assert texts("a.xlsx", workbook(book)) == [f"Sheet\n{shown}"]


def test_a_sheet_is_a_page_without_what_is_hidden_or_struck():
    book = openpyxl.Workbook()
    for row in (
        ["Lot", "Marge", "Titulaire"],
        ["Sols", 12, "Aubépine"],
        ["Murs", 9],
        ["Caché"],
        ["Toit", 1, "Ôté"],
    ):
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    book.active.row_dimensions[4].hidden = book.active.column_dimensions["B"].hidden = True
    book.active["C5"].font = Font(strike=True)
    book.create_sheet("Brouillon").sheet_state = "hidden"
    book.create_sheet("Total").append(["=1+1"])
    assert [(page.label, page.text, page.origin) for page in pages_of("a.xlsx", workbook(book))] == [
        ("Sheet", "Sheet\nLot\tTitulaire\nSols\tAubépine\nMurs\tAubépine\nToit", "text"),
        ("Total", "Total\n=1+1", "unread"),
    ]


def test_every_page_of_a_long_sheet_names_its_columns():
    book = openpyxl.Workbook()
    for row in (["Association", "Demandé", "Versé"], *([f"Amicale {n}", n, 2 * n] for n in range(1_500))):
        book.active.append(row)
    first, *later = texts("a.xlsx", workbook(book))
    assert {page.partition("\n")[0] for page in later} == {"Association\tDemandé\tVersé"}
    assert "\n".join([first, *later]).count("Amicale") == 1_500


def test_a_slide_is_a_page_with_its_notes_and_a_hidden_one_keeps_its_number():
    deck, buffer = pptx.Presentation(), io.BytesIO()
    for title in ("Budget", "Brouillon", "Vote"):
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = title
    deck.slides[0].notes_slide.notes_text_frame.text = "Hors taxes"
    deck.slides[1].element.set("show", "0")
    deck.save(buffer)
    assert texts("a.pptx", buffer.getvalue()) == ["Budget\n\n[Notes] Hors taxes", "", "Vote"]


def cells(*values, attributes=""):
    inner = "".join(f"<table:table-cell><text:p>{value}</text:p></table:table-cell>" for value in values)
    return f"<table:table-row {attributes}>{inner}</table:table-row>"


def test_an_odt_drops_struck_text_and_keeps_notes_at_the_foot():
    struck = '<style:text-properties style:text-line-through-style="solid"/>'
    body = (
        '<text:p>Il paie <text:span text:style-name="S">900</text:span>750<text:note>'
        "<text:note-citation>1</text:note-citation><text:note-body><text:p>Hors taxes</text:p>"
        "</text:note-body></text:note> euros</text:p>"
    )
    data = odf("text", body, f'<style:style style:name="S" style:family="text">{struck}</style:style>')
    assert texts("a.odt", data) == ["Il paie 750 euros\n\n[1: …Il paie 750] Hors taxes"]


def test_an_ods_and_an_odp_have_a_page_for_each_sheet_and_slide():
    rows = cells("Repas", "3,10") + cells("Caché", attributes='table:visibility="collapse"')
    sheets = "".join(f'<table:table table:name="{year}">{rows}</table:table>' for year in (2025, 2026))
    assert texts("a.ods", odf("spreadsheet", sheets)) == ["2025\nRepas\t3,10", "2026\nRepas\t3,10"]
    slide = (
        "<draw:page><draw:frame><draw:text-box><text:p>{}</text:p></draw:text-box></draw:frame></draw:page>"
    )
    assert texts("a.odp", odf("presentation", slide.format("Un") + slide.format("Deux"))) == ["Un", "Deux"]


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("<style>.a {display: none}</style><p>30<span class=a>15</span> jours<script>x</script>", "30 jours"),
        ("<del>900</del>750 m<sup>2</sup>", "750 m²"),
        ('<font face="Symbol">£</font> 650 <font face="Symbol"><b>\uf0b3</b></font> 3', "≤ 650 ≥ 3"),
        ("<ol start=3 type=a><li>Prix<li>Durée</ol>", "c. Prix\nd. Durée"),
        ("<table><tr><td rowspan=2>Lot<td>Sols<tr><td>Murs</table>", "Lot\tSols\nLot\tMurs"),
        ("<input type=checkbox checked>Oui <input type=checkbox>Non", "☒ Oui ☐ Non"),
    ],
)
def test_a_web_page_reads_as_a_browser_shows_it(page, shown):
    assert texts("a.html", page.encode()) == [shown]


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        (
            "<style>@media screen{i{display:none}}@media print{b{display:none}}</style><i>15</i><b>30</b>",
            "30",
        ),
        ('<i style="position:absolute;left:-9999px">15</i>30', "30"),
        ('<div style="max-height:0;overflow:hidden">15</div>30', "30"),
        ("<dialog>15</dialog><iframe>20</iframe>30", "30"),
        ('<i style="color:#FFF">15</i>30', "30"),
        ('<p style="background:navy"><i style="color:#FFF">30</i></p>', "30"),
        ('<p style="display:flex"><i>120</i><i>450</i></p>', "120 450"),
        ('<p style="white-space:pre-line">120\n450</p>', "120\n450"),
        ("<button>10</button><button>20</button>", "10 20"),
        ('L. 600-1<i style="vertical-align:top;font-size:70%">2</i>', "L. 600-1²"),
        ('<ol style="list-style:inside lower-alpha"><li>Objet</ol>', "a. Objet"),
    ],
)
def test_styles_hide_and_part_words_as_in_a_browser(page, shown):
    assert texts("a.html", page.encode()) == [shown]


def test_an_odt_font_is_known_by_its_family_and_not_by_its_alias():
    styles = (
        '<style:font-face style:name="Symbol1" style:font-family="Symbol"/>'
        '<style:style style:name="S" style:family="text">'
        '<style:text-properties style:font-name="Symbol1"/></style:style>'
    )
    body = '<text:p>Pente <text:span text:style-name="S">\uf0a3</text:span> 5 %</text:p>'
    assert texts("a.odt", odf("text", body, styles)) == ["Pente ≤ 5 %"]


def test_a_large_picture_that_a_web_page_only_links_to_is_named():
    assert origins("a.html", b'Annexe <img src="scan.png" width=600 height=800>') == ["unread"]
    assert origins("a.html", b'Annexe <img src="logo.png" width=60 height=80>') == ["text"]


def test_the_symbols_of_a_pdf_made_by_libreoffice_are_named():
    assert in_font("\uf0a3 \uf0b3 \uf0fc £", "BAAAAA+OpenSymbol") == "≤ ≥ ✓ £"


def test_a_message_is_its_body_then_each_attachment_and_a_bad_one_is_named():
    attached = {"bail.pdf": pdf("Loyer", "Durée"), "note.docx": docx(paragraph("Avis")), "a.mp3": b"ID3"}
    pages = pages_of("a.eml", message("Ci-joint, l’été", attached))
    assert (
        pages[0].text.startswith("Subject: Dossier\nAttachment: bail.pdf")
        and "Ci-joint, l’été" in pages[0].text
    )
    assert [page.text for page in pages[1:4]] == ["[bail.pdf]\nLoyer", "Durée", "[note.docx]\nAvis"]
    assert (pages[4].label, pages[4].origin, "not supported" in pages[4].text) == ("a.mp3", "unread", True)


def test_a_header_written_in_bare_windows_bytes_keeps_its_accents():
    assert texts("a.eml", "Subject: Réunion\r\n du marché\r\n\r\nOui".encode("cp1252")) == [
        "Subject: Réunion du marché\n\nOui"
    ]


def test_an_outlook_message_is_read_with_its_attachments():
    data = msg("Dossier", "Ci-joint, l’été", {"bail.pdf": pdf("Loyer")})
    assert texts("a.msg", data) == [
        "Subject: Dossier\nAttachment: bail.pdf\n\nCi-joint, l’été",
        "[bail.pdf]\nLoyer",
    ]


def test_a_message_saved_with_old_line_ends_reads_the_same():
    data = (REPORTS / "format-eml-a.eml").read_bytes().replace(b"\r\n", b"\n")
    assert texts("a.eml", data.replace(b"\n", b"\r")) == texts("a.eml", data)


def test_a_message_that_is_cut_short_is_read_and_named():
    (first, *_) = pages_of("a.eml", message("Bonjour", {"a.txt": b"Loyer"}).rpartition(b"\n--")[0])
    assert (first.origin, "Bonjour" in first.text) == ("unread", True)


def test_of_two_versions_of_a_body_only_the_shown_one_is_read():
    both = EmailMessage()
    both.set_content("Version simple")
    both.add_alternative("<p>Version <s>simple</s>riche", subtype="html")
    assert texts("a.eml", bytes(both)) == ["Version riche"]


def test_a_picture_of_a_ruled_and_shaded_table_is_read_whole():
    rows = [["Service", "Agents", "Budget"], ["Voirie", "12", "3400"], ["Cantine", "25", "7800"]]
    image, buffer = Image.new("L", (1500, 700), 255), io.BytesIO()
    pen = ImageDraw.Draw(image)
    for rank, row in enumerate(rows):
        for column, text in enumerate(row):
            left, top = 60 + 440 * column, 60 + 180 * rank
            pen.rectangle((left, top, left + 440, top + 180), 255 if rank else 150, outline=0, width=2)
            pen.text((left + 20, top + 15), text, fill=0, font=ImageFont.load_default(36))
    image.save(buffer, "PNG")
    (page,) = pages_of("a.png", buffer.getvalue())
    assert sorted(page.text.split()) == sorted(text for row in rows for text in row)


def test_each_image_of_a_tiff_is_a_page_that_awaits_ocr():
    blank, buffer = Image.new("1", (200, 200), 1), io.BytesIO()
    blank.save(buffer, "TIFF", save_all=True, append_images=[blank])
    pages = pages_of("fax.tif", buffer.getvalue(), False)
    assert [(page.origin, page.awaits_ocr) for page in pages] == [("unread", True)] * 2


@pytest.mark.parametrize("name", ["format-doc-a.doc", "format-rtf-a.rtf"])
def test_without_libreoffice_the_refusal_says_what_to_install(name, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.raises(FileRefused, match="apt install libreoffice"):
        texts(name, (REPORTS / name).read_bytes())


@pytest.mark.parametrize("name", ["odt-a.odt", "xlsx-a.xlsx", "pptx-a.pptx", "eml-a.eml", "image-a.jpg"])
def test_a_damaged_file_is_read_or_refused_with_its_cause(name):
    random, data, outcomes = Random(0), (REPORTS / f"format-{name}").read_bytes(), set()
    for _ in range(60):
        try:
            outcomes.add(tuple(texts(name, damage_bytes(random, data))))
        except FileRefused as refusal:
            outcomes.add(refusal.reason.code)
    assert len(outcomes) > 1
