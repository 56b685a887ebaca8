import pytest

from conclave_analyst.search.words import phrase, terms


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("SARL", "La S.A.R.L. Aubépine"),
        ("SARL", "une S. A. R. L. de famille"),
        ("C.G.C.T", "le CGCT"),
        ("12500", "verse 12.500 euros"),
        ("12 500", "verse 12.500,00 euros"),
        ("1250000", "pays $1,250,000.50"),
        ("12.500", "CHF 12'500"),
        ("4 800", "de 4 800² pour la halle"),
        ("L600-1", "l’article L. 600-1¹"),
        ("m2", "40 m²"),
    ],
)
def test_a_word_is_found_however_it_was_spelled(typed, written):
    assert phrase(typed) in phrase(written)


@pytest.mark.parametrize(
    ("typed", "written"), [("L600-11", "L. 600-1¹"), ("0125", "0.125"), ("192168", "192.168.1.1")]
)
def test_figures_that_only_touch_are_not_joined(typed, written):
    assert phrase(typed) not in phrase(written)


@pytest.mark.parametrize(
    ("printed", "typed"),
    [
        ("06.12.34.56.78", "0612345678"),
        ("06 12 34 56 78", "0612345678"),
        ("812 345 678 00012", "81234567800012"),
    ],
)
def test_a_telephone_or_company_number_is_found_without_its_spaces(printed, typed):
    assert set(terms(printed, "fr")) <= set(terms(typed, "fr"))
