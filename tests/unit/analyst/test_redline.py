"""Corrections as tracked changes, in files as Word really writes them."""

import io
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from conclave_analyst.marking.docx_of_text import docx_of_text
from conclave_analyst.marking.redline_docx import redline_docx
from conclave_analyst.marking.redline_pdf import redline_pdf
from conclave_shared.documents.redline import RedlineOrder, Remark
from tests.support import word
from tests.support.files import STRICT, docx, pages_of, paragraph, pdf, run, table

BOLD = '<w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">{}</w:t></w:r>'
CALL = '<w:r><w:footnoteReference w:id="1"/></w:r>'
NOTE = f'<w:footnote w:id="1">{paragraph("Voir page 3.")}</w:footnote>'


def order(text, *corrections):
    """A correction is the old words, at their last occurrence, and the new ones."""
    remarks = [
        Remark(
            start=(start := text.rindex(old)),
            end=start + len(old),
            warns=True,
            comment="Faux",
            replacement=new,
        )
        for old, new in corrections
    ]
    about = {"summary": "Bilan", "language": "fr", "checked_at": datetime(2026, 5, 4, tzinfo=UTC)}
    return RedlineOrder(text=text, document_id=None, format="docx", remarks=remarks, **about)


def redline(data, *corrections):
    text = "\n".join(page.text for page in pages_of("note.docx", data))
    return redline_docx(data, order(text, *corrections))


@pytest.mark.parametrize(
    ("blocks", "old", "new", "changes", "accepted"),
    [
        (
            [paragraph("Un dé", BOLD.format("lai de d"), "ix jours.")],
            "Un délai de dix jours.",
            "Un délai de quinze jours.",
            ["-dix", "+quinze"],
            ["Un délai de quinze jours."],
        ),
        (
            [paragraph("Dix jours", CALL, " francs.")],
            "Dix jours francs.",
            "Un mois.",
            ["-Dix jours", "- francs", "+Un mois"],
            ["†Un mois."],
        ),
        (
            [paragraph("Il peut agir."), paragraph("Il peut agir.")],
            "Il peut agir.",
            "Il ne peut pas agir.",
            ["+ ne", "+pas "],
            ["Il peut agir.", "Il ne peut pas agir."],
        ),
        (
            [paragraph("Prix\u00a0: 3\u00a0250\u00a0€.")],
            "Prix\u00a0: 3\u00a0250\u00a0€.",
            "Prix : 3 500 €.",
            ["-3\u00a0250", "+3 500"],
            ["Prix\u00a0: 3 500\u00a0€."],
        ),
        (
            [paragraph("- Vu ", f"<w:hyperlink>{run('la loi de 1990')}</w:hyperlink>")],
            "- Vu la loi de 1990",
            "- Vu la loi de 1991 <&>",
            ["-1990", "+1991 <&>"],
            ["- Vu la loi de 1991 <&>"],
        ),
        (
            [paragraph("<w:r><w:t>Voir L. 12</w:t><w:noBreakHyphen/><w:t>3 ici.</w:t></w:r>")],
            "Voir L. 12-3 ici.",
            "Voir L. 14 ici.",
            ["-123", "+14"],
            ["Voir L. 14 ici."],
        ),
        (
            [table([paragraph("Préavis"), paragraph("un mois"), paragraph("loi")])],
            "Préavis\tun mois\tloi",
            "Préavis\tdeux ans\tla loi",
            ["-un mois", "+deux ans", "+la "],
            ["Préavis", "deux ans", "la loi"],
        ),
    ],
    ids=["runs", "note call", "twice", "spaces", "link", "hyphen", "row"],
)
@pytest.mark.parametrize("strict", [False, True])
def test_only_the_words_that_change_are_tracked(blocks, old, new, changes, accepted, strict):
    data = docx(*blocks, footnotes=NOTE, **({"namespace": STRICT} if strict else {}))
    marked = redline(data, (old, new))
    assert (word.changes(marked), word.lines(marked)) == (changes, accepted)
    assert word.styled(marked, accept=False) == word.styled(data, accept=False)


def test_a_heading_is_found_without_the_number_that_word_adds():
    marked = redline_docx(
        docx(paragraph("Siège")), order("Article 2 Siège", ("Article 2 Siège", "Article 2 Objet"))
    )
    assert word.changes(marked) == ["-Siège", "+Objet"]


def test_new_words_take_the_look_of_those_that_they_replace():
    marked = redline(
        docx(paragraph("Sous ", BOLD.format("dix"), " jours.")), ("Sous dix jours.", "Sous cent jours.")
    )
    assert word.part(marked).find(".//{*}ins/{*}r/{*}rPr/{*}b") is not None


def test_the_authors_own_changes_and_comments_stay():
    theirs = f'<w:ins w:id="0" w:author="A">{run("de dix jours")}</w:ins>'
    comment = f'<w:comment w:id="1">{paragraph("À revoir")}</w:comment>'
    data = docx(paragraph('<w:commentRangeStart w:id="1"/>', "Délai ", theirs, "."), comments=comment)
    marked = redline(data, ("Délai de dix jours.", "Délai de cent jours."))
    assert (word.lines(marked), word.lines(marked, accept=False)) == (["Délai de cent jours."], ["Délai ."])
    assert word.part(marked).find(".//{*}ins//{*}ins") is None
    ids = [each.values()[0] for each in word.part(marked).iter("{*}ins", "{*}del", "{*}commentRangeStart")]
    assert len(set(ids)) == len(ids)
    assert [said for _, said in word.comments(marked)] == ["À revoir", "Bilan", "Faux"]


def test_a_note_or_a_header_is_corrected_in_place_and_commented_in_the_body():
    data = docx(paragraph("Un fait", CALL, "."), footnotes=NOTE, header=paragraph("Budget de 2025"))
    marked = redline(data, ("Voir page 3.", "Voir page 4."), ("Budget de 2025", "Budget de 2026"))
    assert word.lines(marked, "footnotes") + word.lines(marked, "header") == [
        "Voir page 4.",
        "Budget de 2026",
    ]
    assert [(words, said.split("\u00a0")[2]) for words, said in word.comments(marked)[1:]] == [
        ("†", "Voir page 3."),
        ("", "Budget de 2025"),
    ]


def test_a_correction_that_has_no_exact_place_is_left_whole_to_the_author():
    data = docx(table([paragraph("Préavis"), paragraph(), paragraph("loi")]))
    marked = redline(data, ("Préavis\t\tloi", "Délai\tun mois\tloi"))
    assert word.changes(marked) == []
    assert "faites-la à la main" in word.comments(marked)[1][1]


WORDS = st.lists(
    st.sampled_from(["le", "délai", "de", "dix", "12", "jours,", "l’an", "—"]), min_size=1, max_size=8
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(WORDS, WORDS, st.integers(1, 9))
def test_rejecting_gives_the_original_and_accepting_the_correction(old, new, run_length):
    old, new = f"Or {' '.join(old)}.", f"{' '.join(new)}."
    text = f"Avant. {old} Après."
    cuts = range(0, len(text), run_length)
    data = docx(paragraph(*((BOLD.format if n % 2 else run)(text[n : n + run_length]) for n in cuts)))
    marked = redline_docx(data, order(text, (old, new)))
    assert word.styled(marked, accept=False) == word.styled(data, accept=False)
    assert word.lines(marked) == [f"Avant. {new} Après."]
    assert word.comments(marked)[1] == (old, "Faux")


def test_a_pasted_text_becomes_a_word_file():
    text = "Note\r\n\r\nLe délai\x00 est de dix jours.\nÉtape\tDélai\nLettre\tun jour"
    corrections = [("est de dix jours.", "est de cent jours."), ("Lettre\tun jour", "Lettre\tdeux jours")]
    marked = redline_docx(docx_of_text(text, "fr"), order(text, *corrections))
    assert word.lines(marked)[:-1] == [
        "Note",
        "Le délai est de cent jours.",
        "Étape",
        "Délai",
        "Lettre",
        "deux jours",
    ]


def test_a_pdf_is_highlighted_on_the_right_page():
    data = pdf("Tout va bien.", "Le preavis est de dix jours.")
    pages = [page.text for page in pages_of("note.pdf", data)]
    marked = redline_pdf(data, pages, {}, order("\n".join(pages), ("dix jours.", "cent jours.")))
    notes = [
        [
            (each["/Subtype"], each["/Contents"])
            for each in map(dict, (a.get_object() for a in page.annotations))
        ]
        for page in PdfReader(io.BytesIO(marked)).pages
    ]
    assert notes == [[("/Text", "Bilan")], [("/Highlight", "Faux")]]
