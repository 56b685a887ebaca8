"""Statements of a text as people type it, or as it comes out of a file."""

import pytest

from conclave_shared.claims.typed_text import cut_typed_text, own_words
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


@pytest.mark.parametrize("calls", [("¹", "²"), ("[1]", "[2]"), ("[^1]", "[^2]"), (" [1]", " [2]")])
def test_a_call_after_the_full_stop_ends_its_sentence(calls):
    one, two = calls
    text = f"Notice is short.{one} Rent is due.{two}\n{one.strip()} Lease.\n{two.strip()} Invoice."
    assert wordings(text)[:2] == [
        f"Notice is short.{one} (note: Lease.)",
        f"Rent is due.{two} (note: Invoice.)",
    ]


def test_a_note_goes_to_its_own_call():
    text = "Le bail est signé². Il court¹². Le local fait 40 m².\n² Acte."
    assert wordings(text)[:3] == ["Le bail est signé². (note: Acte.)", "Il court¹².", "Le local fait 40 m²."]


def test_an_item_is_read_with_what_introduces_its_list():
    text = "Sont interdits :\n• les feux ;\n• les fêtes :\n  a) de nuit ;\n• les tirs.\n2. Le maire agit."
    under = " (in the list: Sont interdits :"
    assert wordings(text)[1:] == [
        f"• les feux ;{under})",
        f"• les fêtes :{under})",
        f"a) de nuit ;{under} • les fêtes :)",
        f"• les tirs.{under})",
        "Le maire agit.",
    ]
    assert own_words(cut_typed_text(text)[1]) == "• les feux ;"


def test_each_table_has_its_own_headings_and_a_first_row_may_be_a_fact():
    text = "Pièce\tDélai\nBudget\t12 jours\n\nPréavis\ttrois mois\n\nNom\tRôle"
    assert wordings(text)[:2] == ["Pièce: Budget | Délai: 12 jours", "Préavis | trois mois"]
