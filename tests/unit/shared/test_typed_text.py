"""Statements of a text as people type it, or as it comes out of a file."""

import pytest

from conclave_shared.claims.typed_text import cut_typed_text
from conclave_shared.values.material import Source


def wordings(text, sources=()):
    statements = cut_typed_text(text, sources)
    assert all(text[each.start : each.end] == each.text for each in statements)
    return [each.wording for each in statements]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\n\n"])
def test_a_line_is_a_paragraph_even_when_indented(end):
    text = end.join(
        ["Objet du recours", "    Le délai est de deux mois. Il est franc.", "1.\tLe maire agit."]
    )
    assert wordings(text) == [
        "Objet du recours",
        "Le délai est de deux mois.",
        "Il est franc.",
        "Le maire agit.",
    ]


def test_the_wrapped_lines_of_a_pdf_make_one_sentence():
    text = "Le conseil municipal est convoqué dans les conditions prévues par le\nCode, dans un\ndélai fixe."
    assert wordings(text) == [text.replace("\n", " ")]


@pytest.mark.parametrize(
    "table", ["Pièce\tDélai\nBudget\t12 jours", "| Pièce | Délai |\n|---|---|\n| Budget | 12 jours |"]
)
def test_a_row_is_read_under_its_headings(table):
    assert wordings(table) == ["Pièce: Budget | Délai: 12 jours"]


@pytest.mark.parametrize(
    ("call", "note"), [("", "[1: …de deux mois] "), ("[^1]", "[^1]: "), ("¹", "¹ "), (" [1]", "[1] ")]
)
def test_a_link_in_a_note_is_a_citation_of_the_sentence_that_calls_it(call, note):
    text = f"Le délai est de deux mois{call}. Il est franc.\n{note}Voir https://droit.example.org/delais"
    sources = [Source(url="https://autre.example.org"), Source(url="https://droit.example.org/delais")]
    first, second, *_ = cut_typed_text(text, sources)
    assert (first.references, second.references) == (("S2",), ())
    assert first.wording.endswith("(note: Voir https://droit.example.org/delais)")


def test_the_labels_of_another_tool_cite_nothing():
    assert (
        cut_typed_text("Le taux est de 3 % [S1].", [Source(url="https://a.example.org")])[0].references == ()
    )


def test_a_justified_line_or_a_bullet_is_no_table_row():
    lines = ["•\t\t\tLe maire accorde un droit gratuit de", "reprise\tde\tla\tdonnée", "publique.\tIl dure."]
    assert wordings("\n".join(lines)) == [
        "• Le maire accorde un droit gratuit de reprise de la donnée publique.",
        "Il dure.",
    ]
