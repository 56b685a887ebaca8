import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_shared.law.articles import cited_articles, same_article, spellings
from conclave_shared.law.codes import ALIASES, named_code, official_title

CGCT = "Code général des collectivités territoriales"
CGI = "Code général des impôts"
CIVIL = "Code civil"
URBANISM = "Code de l'urbanisme"
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Que prévoit L2121-8 du CGCT ?", [("L2121-8", CGCT)]),
        ("que dit l’art. l.2121-8 du cgct", [("L2121-8", CGCT)]),
        ("CGCT, art. L. 2121-22-1", [("L2121-22-1", CGCT)]),
        ("L'ARTICLE L 2121-8 DU C.G.C.T.", [("L2121-8", CGCT)]),
        ("article L. 2121 - 8 du CGCT", [("L2121-8", CGCT)]),
        ("l'article L.O. 1112-1 et LO 1112-2 (CGCT)", [("LO1112-1", CGCT), ("LO1112-2", CGCT)]),
        ("R.* 423-23, R*. 423-23 ou R. * 423-23 C. urb.", [("R*423-23", URBANISM)]),
        ("article A. 424-8 du code de l’urbanisme", [("A424-8", URBANISM)]),
        ("les articles 1240 et 1241 du Code civil", [("1240", CIVIL), ("1241", CIVIL)]),
        ("art. 1240 C. civ.", [("1240", CIVIL)]),
        ("l'article 1er du code civil", [("1", CIVIL)]),
        ("Article 1240 of the French Civil Code", [("1240", CIVIL)]),
        ("article 1609 nonies C du CGI", [("1609 nonies C", CGI)]),
        ("l'article 150-0 B ter du code general des impots", [("150-0 B ter", CGI)]),
        ("articles L. 2121-7 à L. 2121-12 du CGCT", [("L2121-7", CGCT), ("L2121-12", CGCT)]),
        ("article 1240, alinéa 2, du code civil et L. 2121-8 du CGCT", [("1240", CIVIL), ("L2121-8", CGCT)]),
        ("article 9 du code civil, puis article 16 du même code", [("9", CIVIL), ("16", CIVIL)]),
        ("Dans le CGCT, que dit D. 2121-12 ?", [("D2121-12", CGCT)]),
        ("L'article L. 2121-8 a 3 alinéas", [("L2121-8", "")]),
        ("article L. 2121-8 A quoi sert-il ?", [("L2121-8", "")]),
        ("l'article 1240 et 3 arrêts sur le code civil", [("1240", CIVIL)]),
        ("article L.2121.8 de la partie législative du CGCT", [("L2121-8", CGCT)]),
        ("L52 du code électoral", [("L52", "Code électoral")]),
        ("L. 2121-8.", [("L2121-8", "")]),
    ],
)
def test_cited_articles_are_found_with_their_code(question, expected):
    assert list(cited_articles(question)) == expected


@pytest.mark.parametrize(
    "question",
    [
        "What is L2 regularisation, and who built R2-D2?",
        "l'article 6 du RGPD",
        "l'article 49-3 de la Constitution",
        "l'article 3 du contrat respecte-t-il le code civil ?",
        "l'article 1457 du Code civil du Québec",
        "l'article 4 du code de conduite",
        "Mon contrat relève du code du travail. L'article 5 est-il valable ?",
        "the total 2024-25 budget, in R 4.3",
        "une hausse d'environ 100-200 euros",
    ],
)
def test_other_numbers_are_not_code_articles(question):
    assert cited_articles(question) == cited_articles(question, CGCT) == ()


def test_the_default_code_serves_only_when_the_question_names_no_other():
    assert cited_articles("article L. 2121-8", CGCT) == (("L2121-8", CGCT),)
    assert cited_articles("article L. 421-1 du code de l'urbanisme", CGCT) == (("L421-1", URBANISM),)
    assert cited_articles("article L. 100-1 du code du vin", CGCT) == (("L100-1", ""),)


def test_everyday_initials_name_a_code_only_beside_an_article():
    assert named_code("Comment centrer un bloc en CSS ?") == ""
    assert cited_articles("L. 241-13 du CSS") == (("L241-13", "Code de la sécurité sociale"),)


def test_every_name_of_a_code_leads_to_its_title():
    for title, aliases in ALIASES.items():
        assert {official_title(name) for name in (title, title.upper(), *aliases)} == {title}
    assert official_title("Code du vin") == "Code du vin"


def test_the_asterisk_is_tried_both_ways_and_ignored_in_comparisons():
    assert spellings("R*423-23") == ("R*423-23", "R423-23", "R. 423-23")
    assert spellings("R423-23") == ("R423-23", "R*423-23", "R. 423-23")
    assert same_article("R*423-23", "R. 423‑23")
    assert same_article("1er", "1")
    assert not same_article("L2121-8", "L2121-8-1")
    assert not same_article("L2121-8", "R2121-8")


@seeded
@given(
    word=st.sampled_from(["", "article ", "l’Article\u00a0", "art. ", "Art "]),
    prefix=st.sampled_from(["L", "R", "D", "LO", "L.O", "l"]),
    gap=st.sampled_from(["", ".", ". ", " ", ".\u00a0", "\u202f", ".\n"]),
    parts=st.tuples(st.integers(1, 9999), st.lists(st.integers(1, 199), min_size=1, max_size=3)),
    dash=st.sampled_from("-‐‑–−"),
    code=st.sampled_from([" du CGCT", " CGCT", " (CGCT)", f", du {CGCT.lower()}"]),
)
def test_every_spelling_gives_the_same_reference(word, prefix, gap, parts, dash, code):
    digits = [str(part) for part in (parts[0], *parts[1])]
    compact = prefix.replace(".", "").upper() + "-".join(digits)
    assert cited_articles(f"Que dit {word}{prefix}{gap}{dash.join(digits)}{code} ?") == ((compact, CGCT),)


@seeded
@given(
    st.lists(
        st.sampled_from(["article", "L.", "R*", "12", "-", " ", "§", "du", "CGCT", "bis", ",", "é", "("])
    )
)
def test_whatever_is_found_in_a_jumble_is_found_again_alone(pieces):
    for reference in cited_articles("".join(pieces)):
        assert cited_articles(f"article {reference.number} du CGCT") == ((reference.number, CGCT),)
