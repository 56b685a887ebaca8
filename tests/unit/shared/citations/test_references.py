from uuid import UUID

import pytest

from conclave_shared.citations import check_citations, cited_pages, guess_language
from conclave_shared.values.material import AttachedDocument, PageText
from tests.unit.shared.citations.samples import CITABLE, HOUSING, LEASE, PAGES, check

SPELLINGS = {
    "[S2]": "[s2]|(S2)|【S2】|[Source 2]|(source : S2)|[S 2]|[S02]|[^S2]|[[S2]]|[**S2**]|\\[S2\\]|[S&#50;]"
    "|【S2†source】|(voir S2)|[S2, S2]|[source n° 2]",
    "[S1][S3]": "[S1, S3]|[S1; S3]|[S1,3]|(S1 et S3)|[Sources 1 and 3]|[S1/S3]|[S1 S3]",
    "[S1][S2][S3]": "[S1-S3]|[S1–3]|[S1 à S3]|(S1-S3)|[S3-S1]",
    "[S1] (p. 40)": "[S1, p. 40]|(S1, p. 40)",
    "[S1] (Ademe, 2025)": "[S1: Ademe, 2025]|(Ademe, 2025, S1)",
    "[D1 p. 12]": "[D1, p.12]|(D1 page 12)|[Document 1, p. 12]|(p. 12)|[p. 12]|[bail ete (2).pdf, p. 12]"
    "|[page 12 de D1]|[D1:p12]",
    "[D1 p. 3][D1 p. 4]": "(D1 pp. 3-4)|[D1 page 3, 4]|[D1 p. 3, p. 4]|[D1 p. 3; D1 p. 4]|(pages 3 et 4)",
    "[D1 p. 3][S1]": "[D1 p. 3, S1]",
}


@pytest.mark.parametrize(
    ("written", "canonical"),
    [(one, canonical) for canonical, many in SPELLINGS.items() for one in many.split("|")],
)
def test_reference_gets_its_one_spelling(written, canonical):
    assert check(f"Vrai {written}.") == (f"Vrai {canonical}.", [])


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        ("Faux [S4].", "Faux."),
        ("Faux [S0], dit-on.", "Faux, dit-on."),
        ("Faux (S9) ici.", "Faux ici."),
        ("Faux ([S9]).", "Faux."),
        ("Faux **[S9]**.", "Faux."),
        ("Faux<sup>[S9]</sup>.", "Faux."),
        ("Faux &#91;S9&#93;.", "Faux."),
        ("Faux [S9, Le Monde].", "Faux."),
        ("La source S9 le dit.", "La source le dit."),
        ("- [S9] Faux", "- Faux"),
        ("Vrai [S9], [S1].", "Vrai [S1]."),
        ("Vrai [S1], [S9] et [S2].", "Vrai [S1] et [S2]."),
        ("Vrai [S2-S99999999999999999999999].", "Vrai [S2][S3]."),
        (f"Faux [S9]({HOUSING}).", f"Faux ({HOUSING})."),
        ("$5 and $10 [S9], or 25 $.", "$5 and $10, or 25 $."),
        ("De 5 $ [S9] à 8 $.", "De 5 $ à 8 $."),
        ("Faux [D1 p. 5].", "Faux."),
        ("Faux [D2 p. 3].", "Faux."),
        ("Faux [D2].", "Faux."),
        ("Faux [annexe.pdf, p. 3].", "Faux."),
        ("Vrai [D1 p. 4-6].", "Vrai [D1 p. 4]."),
    ],
)
def test_reference_to_nothing_supplied_is_removed(written, corrected):
    assert check(written) == (corrected, ["unknown_reference"])


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        ("[S[S9]1]", "[S…1]"),
        ("[a][S9](b)", "[a] (b)"),
        ("faux[S9].org/a", "faux .org/a"),
        ("[S1][S9](b)", "[S1] (b)"),
    ],
)
def test_removal_assembles_no_new_link_or_reference(written, corrected):
    assert check(written) == (corrected, ["unknown_reference"])


@pytest.mark.parametrize(
    "text",
    [
        "`t[S9]`, $t[S9]$, \\(t[S9]\\), \\[ t[S9] \\] et $$t[S9]$$",
        "$$\na\n+ t[S9]\n$$",
        "1. a\n\n   ~~~\n   t[S9]\n   ~~~",
        "Au second semestre (S2), puis (S1 2024), [S1 2024] et (S1 : 45 %).",
        "The Act (s. 12), note [1], [sic], [0, 1], - [x] done, (Dupont, 2020, p. 7), [D1].",
        "Vrai  [S1] ,\t[S2]  \r\nvrai [D1 p. 3]\r",
    ],
)
def test_code_formulas_and_other_brackets_are_left_alone(text):
    assert check(text) == (text, [])


def test_term_from_the_question_is_no_reference():
    assert check("Le stockage (S3).", user_text="Combien coûte S3 ?") == ("Le stockage (S3).", [])


def test_reference_cut_short_by_the_token_limit_is_dropped():
    assert check("Vrai [S1] [S") == ("Vrai [S1]", [])


def test_reference_followed_by_a_remark_is_no_link():
    assert check("Vrai [S1](2025).") == ("Vrai [S1] (2025).", [])


@pytest.mark.parametrize("written", ["[Bail été (2).pdf, p. 3]", "(p. 3)"])
def test_page_is_never_guessed_between_two_documents(written):
    twin = AttachedDocument(id=UUID(int=2), label="D2", name=LEASE.name)
    pages = (*PAGES, PageText(document="D2", page=3, text=""))
    assert check(f"Vrai {written}.", documents=(LEASE, twin), pages=pages) == ("Vrai.", ["unknown_reference"])


def test_page_alone_is_no_citation_in_a_run_without_documents():
    assert check("Le roman (p. 12).", documents=(), pages=()) == ("Le roman (p. 12).", [])


def test_cited_pages_leaves_out_code_and_sources():
    assert cited_pages("A [D1 p. 3][D2 p. 12] [S1] `[D1 p. 9]`") == {("D1", 3), ("D2", 12)}


def test_bad_share_counts_citations_but_not_claims():
    checked = check_citations(f"J'ai vérifié les sources. A [S1, S9]. B {HOUSING} https://faux.org", CITABLE)
    assert (checked.citation_count, checked.bad_share) == (4, 0.5)
    assert check_citations("Bonjour.", CITABLE).bad_share == 0


@pytest.mark.parametrize(
    ("text", "language"),
    [("What is the notice period?", "en"), ("Quel est le préavis ?", "fr"), ("42", "fr")],
)
def test_language_is_french_unless_english_words_lead(text, language):
    assert guess_language(text) == language


@pytest.mark.parametrize(
    "text",
    [
        "Il demande le formulaire (S1) à sa caisse [S2].",
        "Le terrain est en zone (S3).",
        "Le terrain est en zone sismique (S3) [S1].",
        "Ask for the form (S1).",
        "La chaussure (S3) est obligatoire [S1].",
        "Il varie dans l'intervalle [1, 2].",
        "Soit x = [1, 2], t[1] et la loi [2024].",
        "Vrai [1].\n\n[1] Ma propre note.",
    ],
)
def test_a_name_or_an_interval_is_no_reference(text):
    assert check(text) == (text, [])


@pytest.mark.parametrize(
    ("written", "spelt"),
    [("[1, 2]", "[S1][S2]"), ("[3]", "[S3]"), ("[1][3]", "[S1][S3]"), ("[1-2]", "[S1][S2]")],
)
def test_bare_numbers_that_close_a_clause_cite_the_sources(written, spelt):
    assert check(f"Le taux est de 9 % {written}.") == (f"Le taux est de 9 % {spelt}.", [])
