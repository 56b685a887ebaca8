import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_analyst.extraction.extract import extract
from conclave_analyst.extraction.formats import format_of
from conclave_analyst.extraction.pages import LONGEST_PAGE_CHARACTERS, paginate
from conclave_analyst.sandbox import FileRefused
from tests.support.files import docx, pages_of, pdf

CLEAN = "Délibération : « l’été\xa0» coûte 1 500 €.\nŒuvre à suivre"
OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def texts(data):
    assert format_of("NOTE D'ÉTÉ.TXT", data).name == "text"
    return [page.text for page in pages_of("a.txt", data)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert texts((CLEAN + "\n").replace("\n", line_end).encode(encoding)) == [CLEAN]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("The “Tenant” leases Acme™ goods.", "cp1252"),
        ("La información está en la página del año pasado.", "cp1252"),
        ("Die Straße ist für größere Fahrzeuge gesperrt.", "cp1252"),
        ("L’avis", "cp1252"),
        ("Prix – 12 euros", "cp1252"),
        ("française", "cp1252"),
        ("école à Paris", "mac-roman"),
        ("Dépôt reçu à Orléans, 2ème étage, fenêtre", "cp850"),
        ("Objet;Montant\nMain-d'œuvre révisée;480 €", "iso8859-15"),
    ],
)
def test_a_code_page_is_told_from_its_accents(text, encoding):
    assert texts(text.encode(encoding)) == [text]


def test_decomposed_accents_are_composed():
    assert texts(unicodedata.normalize("NFD", CLEAN).encode()) == [CLEAN]


def test_a_log_loses_its_terminal_colours():
    assert texts(b"\x1b[32mINFO\x1b[0m ready") == ["INFO ready"]


def test_one_stray_zero_does_not_make_a_short_text_binary():
    assert texts(b"Le loyer\0 est payable") == ["Le loyer est payable"]


def test_a_form_feed_breaks_a_page():
    assert texts(b"one\f\fthree\n\f") == ["one", "", "three"]


def test_a_long_csv_loses_no_cell_and_cuts_no_row():
    rows = ["Budget 2026;;", "", *(f'{n};"Voirie; lot {n}";{n},50' for n in range(900))]
    pages = texts("\r\n".join(rows).encode("cp1252"))
    assert len(pages) > 1
    assert "\n".join(pages).split("\n") == rows


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text("ab ;\n.", min_size=1, max_size=30), st.integers(1, 3_000))
def test_pagination_bounds_pages_and_loses_nothing(piece, repeats):
    pages = paginate([piece * repeats], recorded=False)
    assert max(len(page.text) for page in pages) <= LONGEST_PAGE_CHARACTERS
    assert "".join("".join(page.text for page in pages).split()) == "".join((piece * repeats).split())


def test_a_name_without_extension_is_taken_at_its_content():
    assert [format_of("rapport", data).name for data in (pdf("a"), docx(), b"all:")] == [
        "PDF",
        "DOCX",
        "text",
    ]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.pdf", b"", "empty"),
        ("a.doc", OFFICE, "Office 97"),
        ("a.docx", OFFICE, "Office 97"),
        ("a.docx", OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.epub", b"PK\x03\x04", r"\(\.epub\) is not supported"),
        ("a.pdf", b"<!DOCTYPE html><title>Sign in</title>", "content is in HTML format"),
        ("a.pdf", b"PK\x03\x04", "content is in ZIP"),
        ("a.docx", b"Bonjour", "content is plain text"),
        ("a.txt", b"%PDF-1.7", "content is in PDF format"),
        ("a.csv", bytes(range(256)), "content is binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, words):
    with pytest.raises(FileRefused, match=words):
        format_of(name, data)


@pytest.mark.parametrize(
    ("data", "words"), [(b" \r\n", "empty"), (b"a\f" * 20_001, "20001 pages")], ids=["blank", "long"]
)
async def test_a_refusal_reaches_the_caller(data, words):
    with pytest.raises(FileRefused, match=words):
        await extract("a.txt", data)
