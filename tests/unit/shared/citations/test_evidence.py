import pytest

from conclave_shared.citations import Citable, check_evidence
from conclave_shared.values.material import Source
from tests.unit.shared.citations.samples import CITABLE


def missing(claim, source):
    (evidence,) = check_evidence(f"{claim} [S1].", Citable(sources=(Source(text=source),)))
    return evidence.missing


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("1 500 €", "1500 euros"),
        ("1\u202f500,50 €", "€1,500.5"),
        ("3,5 %", "3.5%"),
        ("3,50 pour cent", "3.5 percent"),
        ("48.200", "48,200"),
        ("2,3 milliards d'euros", "2 300 M€"),
        ("2,3 Md€", "€2.3bn"),
        ("$4m", "4 000 000 dollars"),
        ("90 jours", "quatre-vingt-dix jours"),
        ("21 days", "twenty-one days"),
        ("2018–19", "2018-2019"),
        ("2 millions", "deux millions"),
        ("4 avril 2011", "April 4th, 2011"),
        ("04/04/2011", "2011-04-04"),
        ("l'article L2121-8", "l'article L. 2121-8"),
    ],
)
def test_same_figure_in_another_spelling_is_found(one, other):
    assert missing(f"Soit {one}", f"Voici {other} en tout.") == ()
    assert missing(f"Soit {other}", f"Voici {one} en tout.") == ()


@pytest.mark.parametrize(
    ("claimed", "stated"),
    [
        ("5,6 %", "6,5 %"),
        ("5 %", "6,5 %"),
        ("300 euros", "14 300 euros"),
        ("2,3 millions", "2,3 milliards"),
        ("1 milliard", "2,3 milliards"),
        ("19 %", "19 euros"),
        ("40 $", "40 €"),
        ("quinze", "trente"),
        ("4 mai 2011", "4 avril 2011"),
        ("mai 2011", "mai 2010 et avril 2011"),
    ],
)
def test_other_figure_is_missing(claimed, stated):
    assert missing(f"Soit {claimed}", f"Voici {stated}.") == (claimed,)


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ('Elle la dit "Couteuse et peu lisible"', ()),
        ("Elle décrit « une gestion […] peu lisible »", ()),
        ("Elle la dit « sobre et lisible »", ("sobre et lisible",)),
        ("She calls it “cheap”", ("cheap",)),
        ("Les trois rapports sur le CO2, voir `x = 7` et https://a.org/2031", ()),
    ],
)
def test_quotations_are_looked_up_whatever_their_typography(claim, expected):
    assert missing(claim, "Une gestion « coû-\nteuse et peu lisible ».") == expected


def test_each_figure_is_looked_up_in_the_source_that_follows_it():
    (swapped,) = check_evidence("Recul de 19 % [S1], fuites de 6,5 % [S2].", CITABLE)
    (shared,) = check_evidence("Entre 6,5 % et 19 %, pour l'un [S1] et l'autre [S2].", CITABLE)
    assert (swapped.missing, shared.missing) == (("19 %", "6,5 %"), ())


def test_date_and_title_of_the_source_count_as_found():
    (evidence,) = check_evidence("Le « Bilan des rénovations » du 10 septembre 2025 le dit [S1].", CITABLE)
    assert evidence.missing == ()


def test_there_is_one_entry_for_each_cited_sentence_item_and_cell():
    text = (
        "😀 Sans source &amp; sans chiffre. M. Roy cite l'art. 3 [S1]. Il insiste. [S2] Fin.\r\n\r\n"
        "1. Un point\r\n   sur deux lignes [S3]\r\n\r\n| a | b |\r\n|-|-|\r\n| 7 | 300 euros [D1 p. 3] |\r\n"
    )
    evidence = check_evidence(text, CITABLE)
    assert [(entry.sentence, entry.references) for entry in evidence] == [
        ("M. Roy cite l'art. 3 [S1].", ("S1",)),
        ("Il insiste. [S2]", ("S2",)),
        ("Un point\r\n   sur deux lignes [S3]", ("S3",)),
        ("300 euros [D1 p. 3]", ("D1 p. 3",)),
    ]
    assert all(text[entry.start : entry.end] == entry.sentence for entry in evidence)
    assert (evidence[-1].passage, evidence[-1].missing) == ("Le loyer est de 300 euros.", ())


@pytest.mark.parametrize("filler", ["Le conseil siège le lundi. ", "des mots sans fin ", "x"])
def test_passage_is_a_short_verbatim_slice_around_the_fact(filler):
    text = f"{filler * 500} La piscine ferme en août. {filler * 500}"
    citable = Citable(sources=(Source(text="Rien à voir."), Source(text=text)))
    (evidence,) = check_evidence("Les piscines sont fermées en août [S1][S2].", citable)
    (best,) = evidence.passages
    assert best.reference == "S2"
    assert "piscine ferme en août" in evidence.passage
    assert evidence.passage == best.text == text[best.start : best.end]
    assert len(best.text) <= 400


def test_source_with_no_text_has_no_passage():
    (evidence,) = check_evidence("Il y en a 12 [S1].", Citable(sources=(Source(),)))
    assert (evidence.passage, evidence.passages, evidence.missing) == ("", (), ("12",))


def test_nothing_in_common_gives_no_passage():
    (evidence,) = check_evidence("La piscine municipale rouvre après un long chantier [S1].", CITABLE)
    (unrelated,) = check_evidence("La piscine ferme [S2].", CITABLE)
    assert (evidence.passages, unrelated.passage, unrelated.passages) == ((), "", ())


def test_a_reference_alone_in_a_cell_covers_its_row():
    row = "| 3 500 habitants et plus | 45 jours francs | [S1] |"
    page = "Accueil du site. " * 40 + "Dès 3 500 habitants, le délai est de cinq jours francs."
    (evidence,) = check_evidence(f"| a | b | c |\n|-|-|-|\n{row}", Citable(sources=(Source(text=page),)))
    assert (evidence.sentence, evidence.missing) == (row, ("45 jours francs",))
    assert "cinq jours francs" in evidence.passage


@pytest.mark.parametrize(
    "aside", ["(Cass. com. 4 mai 2021)", "selon Cass. com. 4 mai 2021", "(Sup. Ct. 2021)"]
)
def test_a_legal_abbreviation_does_not_end_the_sentence(aside):
    assert missing(f"Il doit 9 000 € {aside}", "Le 4 mai 2021 : 5 000 €.") == ("9 000 €",)


def test_the_day_of_publication_is_no_figure():
    (evidence,) = check_evidence("En 2025, le délai est de 10 jours pour 9 élus [S1].", CITABLE)
    assert evidence.missing == ("10 jours", "9")


def test_figures_of_the_question_are_not_flagged():
    text, asked = "Vos 3 chantiers coûtent 42 900 euros [S1].", {"user_text": "J'ai 3 chantiers."}
    assert check_evidence(text, CITABLE.model_copy(update=asked))[0].missing == ()
    assert check_evidence(text, CITABLE)[0].missing == ("3", "42 900 euros")
