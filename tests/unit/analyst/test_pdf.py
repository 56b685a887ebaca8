import zlib

import pytest
from pypdf.annotations import FreeText
from pypdf.generic import ArrayObject, NameObject, TextStringObject

from conclave_analyst.extraction import ocr
from conclave_analyst.extraction.extract import extract
from conclave_analyst.extraction.pdf.reader import read_pdf
from conclave_analyst.sandbox import FileRefused, Limits
from tests.support.files import draw, names, pages_of, pdf, pdf_writer, saved, scanned_page, typeset


def read(data):
    return [(page.text, page.origin) for page in pages_of("a.pdf", data)]


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "installed_languages", tuple)


async def test_pages_keep_their_numbers_and_progress_is_told():
    progress = []

    async def record(done, total):
        progress.append((done, total))

    extraction = await extract("Arrêté.PDF", pdf("Première page", "", "L'été\nsuivant"), record)
    assert [(page.text, page.origin) for page in extraction.pages] == [
        ("Première page", "text"),
        ("", "text"),
        ("L'été\nsuivant", "text"),
    ]
    assert progress == [(1, 3), (2, 3), (3, 3)]


def test_a_hyphen_that_ends_a_line_is_kept_only_where_it_was_meant():
    ((text, _),) = read(pdf("la délibé-\nration de Saint-\nDenis"))
    assert text == "la délibération de Saint-Denis"


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_page_shown_the_wrong_way_up_keeps_its_order(rotation):
    writer = pdf_writer("Le loyer\nest dû\ndemain")
    writer.pages[0].rotate(rotation)
    assert read(saved(writer)) == [("Le loyer\nest dû\ndemain", "text")]


def placed(*rows):
    """Each row is pairs of a distance from the left and a text, in a font whose letters are 6 points wide."""
    writer = pdf_writer()
    shown = (
        b"BT /F1 10 Tf %d %d Td (%s) Tj ET" % (left, 700 - 14 * rank, text.encode())
        for rank, row in enumerate(rows)
        for left, text in row
    )
    draw(writer, b" ".join(shown))["/Resources"]["/Font"]["/F1"].update(names(BaseFont="/Courier"))
    return read(saved(writer))[0][0]


def test_a_justified_line_is_prose_and_even_columns_are_a_table():
    stretched = [(40, "Toute"), (91, "personne"), (160, "peut")]
    assert (
        placed(stretched, [(40, "reproduire cette notice.")])
        == "Toute personne peut\nreproduire cette notice."
    )
    assert (
        placed(stretched, [(40, "Autre"), (91, "service"), (160, "doit")])
        == "Toute\tpersonne\tpeut\nAutre\tservice\tdoit"
    )


GRID = b"".join(
    [b"35 %d m 400 %d l S " % (y, y) for y in range(711, 660, -14)]
    + [b"%d 711 m %d 669 l S " % (x, x) for x in (35, 190, 290, 400)]
)


@pytest.mark.parametrize("rules", [b"", GRID], ids=["bare", "ruled"])
def test_a_table_drawn_column_by_column_keeps_its_rows(rules):
    columns = {40: ["Poste", "Loyer", "Vente"], 200: ["Debit", "640,00", ""], 300: ["Credit", "", "640,00"]}
    assert by_columns(columns, rules) == "Poste\tDebit\tCredit\nLoyer\t640,00\nVente\t\t640,00"


def test_figures_beside_a_column_of_prose_stay_out_of_it():
    prose = ["Le conseil fixe le tarif de la cantine", "pour les familles de la commune qui ont"]
    assert by_columns({40: prose, 400: ["2025", "2026"]}) == "\n".join([*prose, "2025", "2026"])


def by_columns(columns, drawn=b""):
    writer = pdf_writer()
    shown = (
        b"BT /F1 10 Tf %d %d Td (%s) Tj ET " % (left, 700 - 14 * rank, text.encode())
        for left, column in columns.items()
        for rank, text in enumerate(column)
    )
    draw(writer, b"".join(shown) + drawn)
    return read(saved(writer))[0][0]


def test_a_printed_box_is_ticked_by_a_block_inside_it():
    boxes = b"50 699 9 9 re S 120 699 9 9 re S 122 701 5 5 re f"
    assert by_columns({64: ["Oui"], 134: ["Non"]}, boxes).split() == ["☐", "Oui", "☒", "Non"]


def test_compounds_of_the_office_keep_their_hyphen():
    assert (
        read(pdf("un mi-\ntemps, le bien-\nfondé, la mi-\nnute"))[0][0]
        == "un mi-temps, le bien-fondé, la minute"
    )


def test_bookmarks_become_headings():
    writer = pdf_writer("a", "b")
    parent = writer.add_outline_item(title="Objet", page_number=0)
    writer.add_outline_item(title="Détail", page_number=1, parent=parent)
    headings = read_pdf(saved(writer)).headings
    assert [(each.page, each.level, each.title) for each in headings] == [(1, 1, "Objet"), (2, 2, "Détail")]


def test_an_owner_password_alone_is_no_obstacle():
    writer = pdf_writer("Lisible")
    writer.encrypt("", "owner", algorithm="AES-128")
    assert read(saved(writer)) == [("Lisible", "text")]


def test_what_was_typed_in_a_form_is_read():
    writer = pdf_writer("Nom du demandeur :")
    field = FreeText(text="", rect=(150, 790, 400, 812))
    field.update(names(Subtype="/Widget", FT="/Tx"))
    for key, value in {"/T": "nom", "/V": "Commune de Brive", "/DA": "/Helv 9 Tf 0 g"}.items():
        field[NameObject(key)] = TextStringObject(value)
    fields = ArrayObject([writer.add_annotation(0, field).indirect_reference])
    writer.root_object[NameObject("/AcroForm")] = names(Fields=fields)
    assert "Commune de Brive" in read(saved(writer))[0][0]


def mixed():
    writer = pdf_writer("Page de texte")
    writer.add_page(scanned_page("Le quorum est atteint ce soir"))
    return saved(writer)


def test_a_scanned_page_is_read_by_ocr():
    assert read(mixed()) == [("Page de texte", "text"), ("Le quorum est atteint ce soir", "ocr")]


def test_a_scanned_page_is_named_as_unread_without_ocr(without_ocr):
    assert read(mixed()) == [("Page de texte", "text"), ("", "unread")]


def test_a_body_drawn_as_outlines_is_unread_despite_its_footer(without_ocr):
    writer = pdf_writer()
    strokes = b" ".join(b"%d %d l" % (40 + n % 500, 200 + n % 7) for n in range(4_000))
    draw(writer, b"40 200 m " + strokes + b" f " + typeset("Recueil des actes, page 3", top=30))
    assert read(saved(writer)) == [("Recueil des actes, page 3", "unread")]


def test_a_damaged_page_is_named_and_the_rest_kept():
    writer = pdf_writer("Avant")
    draw(writer, b"this is not deflated data", Filter="/FlateDecode")
    draw(writer, typeset("Après"))
    assert read(saved(writer)) == [("Avant", "text"), ("", "unread"), ("Après", "text")]


def test_a_page_corrupt_half_way_keeps_its_start_and_is_named():
    writer = pdf_writer()
    deflated = zlib.compress(typeset("\n".join(f"Ligne {n**3}" for n in range(60))))
    for content in (deflated, deflated[:200] + bytes(40) + deflated[240:]):
        draw(writer, content, Filter="/FlateDecode")
    (whole, sound), (start, damaged) = read(saved(writer))
    assert (sound, damaged) == ("text", "unread")
    assert start[:20] == whole[:20]


async def test_a_page_that_exhausts_the_child_is_named_and_the_rest_kept():
    writer = pdf_writer("Avant")
    draw(writer, zlib.compress(b"0 0 1 1 re f " * 3_000_000, 1), Filter="/FlateDecode")
    draw(writer, typeset("Après"))
    extraction = await extract("lourd.pdf", saved(writer), limits=Limits(memory_megabytes=250))
    assert [(page.text, page.origin) for page in extraction.pages] == [
        ("Avant", "text"),
        ("", "unread"),
        ("Après", "text"),
    ]


def locked():
    writer = pdf_writer("Secret")
    writer.encrypt("password", algorithm="AES-128")
    return saved(writer)


@pytest.mark.parametrize(
    ("build", "code", "words"),
    [
        (locked, "document_password", "password"),
        (lambda: pdf(*[""] * 501), "document_too_many_pages", "501 pages"),
        (lambda: pdf("a", "b", "c")[:-300], "document_truncated", "truncated"),
        (lambda: pdf("a") + b"9 0 obj << /Length 900 >> stream BT", "document_truncated", "truncated"),
        (lambda: b"%PDF-1.7 nothing\nstartxref\n0\n%%EOF", "document_damaged", "PDF"),
    ],
)
def test_a_refusal_names_its_cause(build, code, words):
    with pytest.raises(FileRefused, match=words) as refusal:
        read(build())
    assert refusal.value.reason.code == code


@pytest.mark.parametrize("pages", [(), ("", "")], ids=["no page", "blank pages"])
async def test_a_pdf_with_nothing_on_it_is_refused(pages):
    with pytest.raises(FileRefused, match="empty"):
        await extract("vide.pdf", pdf(*pages))


@pytest.mark.parametrize(
    ("height", "shown"),
    [(703, "Taux : 2 3/(n+1) du prix"), (708, "Taux : 2 3\nn+1\ndu prix")],
    ids=["bar", "underline"],
)
def test_a_fraction_on_two_levels_is_one_number(height, shown):
    label, low = (700, 693) if height == 703 else (710, 698)
    words = [(40, label, b"Taux : 2"), (96, height + 2, b"3"), (90, low, b"n+1")]
    words.append((114, 700, b"du prix") if height == 703 else (40, 686, b"du prix"))
    drawn = b" ".join(b"BT /F1 10 Tf %d %d Td (%s) Tj ET" % word for word in words)
    writer = pdf_writer()
    resources = draw(writer, drawn + b" 90 %d 18 0.5 re f" % height)["/Resources"]
    resources["/Font"]["/F1"].update(names(BaseFont="/Courier"))
    assert read(saved(writer))[0][0].split() == shown.split()
