import pytest

from conclave_scout.clients.pages import read_page
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252", "iso8859-15", "mac-roman", "cp850"])
def test_french_reads_the_same_in_every_documented_encoding(encoding):
    text = "Dépôt reçu à Orléans, 2ème étage, fenêtre"
    assert decode(text.encode(encoding), DOCUMENT_CODE_PAGES) == text


@pytest.mark.parametrize(
    "text",
    [
        "été",
        "Reçu",
        "Noël",
        "cœur",
        "812 €",
        "n° 12",
        "l’été",
        "Durée : 3 ans",
        '{"name": "Marchés publics"}',
        "id,libellé\n1,x",
    ],
)
def test_a_short_windows_text_keeps_its_accents(text):
    assert decode(text.encode("cp1252"), DOCUMENT_CODE_PAGES) == text


@pytest.mark.parametrize("text", ["Où ?", "5 ‰", '{"name": "Marchés publics"}'])
def test_windows_1252_is_the_only_code_page_unless_others_are_named(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_a_file_is_read(encoding):
    text = "one more line\n" * 40_000 + "Un été à Orléans"
    assert decode(text.encode(encoding))[-30:] == text[-30:]


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""


@pytest.mark.parametrize(
    ("text", "encoding", "declared"),
    [
        ("Договор аренды помещения", "cp1251", "windows-1251"),
        ("契約書の内容を確認してください", "shift_jis", "shift_jis"),
        ("L’été coûte 812 €.", "cp1252", "iso-8859-1"),
        ("L’été coûte 812 €.", "cp1252", "utf-8"),
        ("L’été coûte 812 €.", "cp1252", "unheard-of"),
        ("L’été coûte 812 €.", "utf-8", "iso-8859-1"),
    ],
)
def test_a_web_page_is_read_whatever_charset_it_declares(text, encoding, declared):
    body = f'<html><head><meta charset="{declared}"></head><body>{text}</body></html>'.encode(encoding)
    assert read_page("https://example.org/", body, "text/html").text == text
    assert (
        read_page("https://example.org/", text.encode(encoding), f"text/plain; charset={declared}").text
        == text
    )
