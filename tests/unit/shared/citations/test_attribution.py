import pytest

from conclave_shared.citations import Citable, check_evidence
from conclave_shared.values.material import Source
from tests.unit.shared.citations.samples import SOURCES, check


def versions(template):
    """`a {written>corrected} b` as it was written, and as it should be."""
    before, _, rest = template.partition("{")
    change, _, after = rest.partition("}")
    return [before + middle + after for middle in change.split(">")]


@pytest.mark.parametrize(
    "template",
    [
        "Selon {la Cour des comptes>l'Ademe}, cela recule [S1].",
        "D’après {l’ADEME>la Cour des comptes}, le réseau fuit [S2].",
        "Selon un rapport {du FMI>de l'Ademe}, cela recule [S1].",
        "Selon {la **Cour des comptes**>l'**Ademe**}, cela recule [S1].",
        "{La Cour des comptes>L'Ademe} estime que cela recule [S1].",
        "Pour {la Cour des comptes>l'Ademe}, cela recule [S1].",
        "Cela recule [S1], selon {le FMI>l'Ademe}.",
        "Cela recule (source : {IMF>Ademe}) [S1].",
        "Selon {ccomptes.fr>l'Ademe}, cela recule [S1].",
        "- [S1] {Cour des comptes>Ademe}, « Bilan des rénovations »",
        "According to {the Cour des comptes>the IMF}, output grew [S3].",
        "{The IMF>Ademe} reports that it fell [S1].",
        "Selon l'Ademe, cela recule [S1] ; selon {le FMI>la Cour des comptes}, le réseau fuit [S2].",
    ],
)
def test_swapped_publisher_is_restored(template):
    written, corrected = versions(template)
    assert check(written) == (corrected, ["wrong_publisher"])


def test_publishers_swapped_with_each_other_are_both_restored():
    assert check("La Cour des comptes mesure 6,5 % [S1], et l'Ademe 19 % [S2].")[0] == (
        "L'Ademe mesure 6,5 % [S1], et la Cour des comptes 19 % [S2]."
    )


def test_publisher_known_only_by_its_domain_is_recognised_by_name():
    sources = (Source(publisher="lemonde.fr"), Source(publisher="banque-france.fr"))
    assert check("Selon Le Monde, oui [S1].", sources=sources)[1] == []
    assert check("Selon la Banque de France, oui [S1].", sources=sources)[0] == "Selon lemonde.fr, oui [S1]."


@pytest.mark.parametrize(
    "template",
    [
        "Selon l'Ademe (publié le {3 juin 2021>10 septembre 2025}), cela recule [S1].",
        "Selon l'Ademe (publié le {11 octobre 2025>10 septembre 2025}), cela recule [S1].",
        "Selon l'Ademe ({03/06/2021>10/09/2025}), cela recule [S1].",
        "Cela recule (Ademe, {2008>2025}) [S1].",
        "Cela recule [S1] (paru en {juin 2021>septembre 2025}).",
        "Dans son rapport du {5 mai 2019>1er février 2024}, la Cour des comptes le dit [S2].",
        "L'Ademe a publié ces chiffres en {2019>2025} [S1].",
        "Publiée en {2019>2025}, l'étude le montre [S1].",
        "[S1] Bilan des rénovations, Ademe, {2021-06-03>2025-09-10}.",
        "The IMF report, published on {Jan. 5, 2020>April 15, 2026}, says so [S3].",
        "According to a {2019>2026} IMF study, output grew [S3].",
    ],
)
def test_date_of_the_source_is_restored_in_the_style_it_was_written(template):
    written, corrected = versions(template)
    assert check(written) == (corrected, ["wrong_date"])


@pytest.mark.parametrize(
    "text",
    [
        "Selon l'Ademe (publié le 10 octobre 2025), cela recule [S1].",
        "Selon l'Ademe (2025), cela recule [S1].",
        "According to the IMF (04/15/2026), output grew [S3].",
        "Selon l'Ademe, l'arrêté publié le 4 avril 2011 s'applique [S1].",
        "L'arrêté [S1], publié le 4 avril 2011, s'applique.",
        "Selon une étude de 2008, cela recule [S1].",
        "Le roman publié en 1862 en parle [S1].",
        "Selon les données de 2019, cela recule depuis mars 2020 [S1].",
        "Cela recule (Ademe, 2019-2021) [S1].",
        "Le président de la Cour des comptes estime que cela recule [S1].",
        "La Cour des comptes a été saisie [S1].",
        "La Cour des comptes relève ses tarifs [S1].",
        "Le contrôle revient à la Cour des comptes [S1].",
        "Selon l'Ademe, la Cour des comptes estime le contraire [S1].",
        "Selon l'Ademe et la Cour des comptes, cela recule [S1] et fuit [S2].",
        "According to Ademe, households should answer [S3].",
        "Selon Jeanne Morel, cela recule [S1].",
        "Selon la Cour des comptes, le loyer monte [D1 p. 3].",
        "Selon la Cour des comptes, le réseau fuit. Cela recule [S1].",
    ],
)
def test_right_attributions_and_what_belongs_to_the_claim_are_left_alone(text):
    assert check(text) == (text, [])


@pytest.mark.parametrize(
    "template",
    [
        "Selon {l'ademe>la Cour des comptes}, le réseau fuit [S2].",
        "D'après {la cour des comptes>l'Ademe}, cela recule [S1].",
        "Le réseau fuit ({ademe>Cour des comptes}, 2024) [S2].",
    ],
)
def test_publisher_in_lower_case_is_restored_where_it_is_credited(template):
    written, corrected = versions(template)
    assert check(written) == (corrected, ["wrong_publisher"])


def test_common_word_is_not_taken_for_the_publisher_of_that_name():
    text = "Selon la nature, cela recule [S1]. Selon la nature du sol, aussi [S1]."
    assert check(text, sources=(SOURCES[0], Source(publisher="Nature"))) == (text, [])


def test_source_with_no_metadata_restores_nothing():
    text = "Selon la Cour des comptes (2001), cela recule [S1]."
    assert check(text, sources=(Source(), SOURCES[1])) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        "Selon un rapport de 2021 de la chambre régionale, cela recule [S1].",
        "Selon un rapport de 2021, cela recule [S1].",
        "Selon le rapport de 2021 du Sénat, cela recule [S1].",
        "Selon un rapport du Sénat publié en 2021, cela recule [S1].",
        "Dans son rapport de 2021, la chambre régionale note que cela recule [S1].",
        "Selon l'Ademe, une étude publiée en 2019 le montre [S1].",
        "Selon l'Ademe, dans un rapport publié en 2019 par le Sénat, cela recule [S1].",
        "Le décret [S1], publié le 3 mai 2020, s'applique.",
        "According to a 2019 study by Oxford University, output grew [S3].",
        "According to a 2019 report, output grew [S3].",
        "In a study published in 2019, researchers found that output grew [S3].",
    ],
)
def test_the_date_of_a_work_that_the_source_may_only_report_stays(text):
    assert check(text) == (text, [])


@pytest.mark.parametrize(
    ("named", "publisher", "page", "flagged"),
    [
        ("Conseil d’État", "Revue Exemple", "Par sa décision CE, Ass., un délai s'impose.", False),
        ("Cour de cassation", "Légifrance", "La chambre sociale impose un délai.", False),
        ("Banque de France", "Revue Exemple", "La banque centrale impose un délai.", False),
        ("Cour de cassation", "Revue Exemple", "Un délai s'impose.", True),
        ("Supreme Court", "Law Review", "A time limit applies.", True),
        ("Urssaf", "Légifrance", "Un délai s'impose.", True),
    ],
)
def test_a_body_that_the_source_may_report_is_at_most_flagged(named, publisher, page, flagged):
    sources = (Source(publisher=publisher, text=page), Source(publisher=named))
    text = f"Selon {named}, un délai s'impose [S1]."
    assert check(text, sources=sources) == (text, [])
    assert check_evidence(text, Citable(sources=sources))[0].missing == ((named,) if flagged else ())


def test_the_date_of_a_ruling_is_not_that_of_the_page_that_shows_it():
    sources = (SOURCES[0].model_copy(update={"publisher": "Cour de cassation"}),)
    assert check("Il est dû (Cour de cassation, 2021) [S1].", sources=sources)[1] == []
