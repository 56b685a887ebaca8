"""Finding legal references in running text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_shared.law.articles import cited_articles
from conclave_shared.law.finding import find_citations

LABOUR, CIVIL, SOCIAL = "Code du travail", "Code civil", "Code de la sécurité sociale"


def read(text):
    targets = (citation.target for citation in find_citations(text))
    return [" | ".join(str(part) for part in vars(target).values() if part) for target in targets]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("articles L. 4121-1et L. 4121-2 du code du travail", ["L4121-1", "L4121-2"]),
        ("articles L. 2312- 37 et suivants du code du travail", ["L2312-37"]),
        ("article L. 6313-1-3° du code du travail", ["L6313-1"]),
        ("l'article 44 sexies-0 A du CGI", ["44 sexies-0 A"]),
        ("Dans le code des impôts, l'article 199 terdecies-0 A prévoit", ["199 terdecies-0 A"]),
    ],
)
def test_numbers_are_read_as_people_mistype_them(text, numbers):
    assert [article.number for article in cited_articles(text)] == numbers
    assert [citation.target.number for citation in find_citations(text)] == numbers


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("article 9 du code civil, puis article 16 du même code", [CIVIL, CIVIL]),
        (
            "L. 1234-1 du code du travail, L. 242-1 du CSS, puis l'article L. 1234-1 précité",
            [LABOUR, SOCIAL, LABOUR],
        ),
        ("C. trav., art. L. 1234-1, C. civ., art. 1240", [LABOUR, CIVIL]),
        ("Code de la sécurité sociale : voir L. 242-1 et L. 1234-1 du code du travail", [SOCIAL, LABOUR]),
        ("articles 1240 du code civil et 700 du CPC", [CIVIL, "Code de procédure civile"]),
        ("**Article L. 1234-1** [S2] du *Code du travail*", [LABOUR]),
        (
            "Le code du travail se tait. Voir L. 1-1 du code du vin et l'article L. 1234-1 du même code",
            [None],
        ),
        (
            "L. 725-3 du code rural ou l'article L. 244-2 du présent code",
            ["Code rural et de la pêche maritime", None],
        ),
        ("article L. 1234-1 du code du travail maritime", [None]),
        ("Le code civil s'applique.\n\nArticle 3 : durée du bail", []),
        ("Voir https://example.org/L1234-1 et le modèle R2-D2", []),
    ],
)
def test_each_article_gets_its_own_code_or_none(text, codes):
    assert [citation.target.code for citation in find_citations(text)] == codes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("loi nº2015- 990 du 6 août 2015", ["law | 2015-990 | 2015-08-06"]),
        ("la loi Informatique et Libertés du 6 janvier 1978", ["law | 1978-01-06"]),
        ("décret en Conseil d'État n° 2020-12 du 1er mai 2020", ["decree | 2020-12 | 2020-05-01"]),
        ("les ordonnances n° 2017-1386 et n° 2017-1387", ["ordinance | 2017-1386", "ordinance | 2017-1387"]),
        ("décret n° 2020-12, que le décret précité complète", ["decree | 2020-12"] * 2),
        ("loi n° 78-17 du 6 janvier 1978 ; loi du 6 janvier 1978", ["law | 78-17 | 1978-01-06"] * 2),
        ("l'arrêté ministériel du 05/05/2017", ["ministerial_order | 2017-05-05"]),
        ("l'article 7 de la directive 2003/88/CE", ["eu_directive | 2003/88/CE | 7"]),
        ("Regulation (EU) 2016/679 of 27 April 2016", ["eu_regulation | 2016/679 | 2016-04-27"]),
        (
            "CE, Ass., 30 oct. 2009, Mme Perreux, n° 298348",
            ["decision | 298348 | 2009-10-30 | Conseil d'État"],
        ),
        (
            "Civ. 3e, 4 mars 2021, pourvoi n° C 19-22. 222",
            ["decision | 19-22.222 | 2021-03-04 | Cour de cassation"],
        ),
        ("Dans un arrêt du 3 mai 2020, le Conseil d’Etat juge", ["decision | 2020-05-03 | Conseil d'État"]),
        ("la décision n° 2012-242 QPC", ["decision | 2012-242 QPC | Conseil constitutionnel"]),
        ("La réunion du CE du 12 mars 2019", []),
        ("La loi s'applique à compter du 1er janvier 2025", []),
        ("l'arrêté municipal du 3 mai 2020 et le règlement intérieur 2023/2024", []),
        ("le projet de loi du 3 mai 2020", []),
    ],
)
def test_statutes_and_decisions_are_read_with_their_number_and_date(text, expected):
    assert read(text) == expected


PIECES = [
    "article ",
    "L. 1234-1",
    " du ",
    "CGCT",
    "loi ",
    "n° 2015-990",
    "6 août 2015",
    "CE, ",
    "**",
    "\n",
    "ﬁ",
    "😀",
]


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, " précitée", "e\u0301", "arrêt", "§", "[S1]", "\u00a0"])))
def test_citations_lie_in_the_text_in_order_and_never_overlap(pieces):
    text = "".join(pieces)
    bounds = [bound for citation in find_citations(text) for bound in (citation.start, citation.end)]
    assert [0, *bounds, len(text)] == sorted([0, *bounds, len(text)])
