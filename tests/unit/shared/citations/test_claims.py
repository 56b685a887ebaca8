import pytest

from tests.unit.shared.citations.samples import check


@pytest.mark.parametrize(
    "claim",
    [
        "J’ai soigneusement vérifié chacune des sources citées.",
        "Nous avons recoupé ces informations.",
        "J'ai consulté et vérifié les liens [S1], [S2] et [S3].",
        "Je les ai toutes vérifiées.",
        "On a bien vérifié toutes les sources citées.",
        "Toutes les références ont été contrôlées.",
        "Ces informations ont été vérifiées auprès des sources officielles.",
        "**Sources vérifiées.**",
        "Note : j'ai vérifié les sources et elles sont fiables.",
        "I've double-checked every link.",
        "I checked the sources myself.",
        "I can confirm that I have **verified** the sources.",
        "Pour répondre, j'ai pris le temps de vérifier les sources, qui sont fiables.",
        "Sources consultées et vérifiées.",
        "We cross-checked these figures against the sources.",
        "All cited sources have been independently verified.",
        "These figures were verified against the original sources.",
        "I have verified that all the links work.",
        "Je certifie avoir vérifié ces informations.",
        "Les liens ont été testés et fonctionnent.",
        "Les sources ont fait l'objet d'une vérification minutieuse.",
        "Vérification des sources effectuée.",
        "Je garantis l'exactitude des sources.",
        "Sources dûment vérifiées par mes soins.",
        "I tested every link.",
        "I took the time to check each link.",
        "I can vouch for these sources.",
        "I ran a fact-check on the sources.",
        "This answer has been fact-checked.",
    ],
)
def test_sentence_that_claims_verification_is_removed(claim):
    assert check(f"Avant. {claim} Après [S1].") == ("Avant. Après [S1].", ["verification_claim"])


@pytest.mark.parametrize(
    "written",
    [
        "J'ai vérifié les sources : cela recule de 6,5 % [S1].",
        "J'ai vérifié les sources et cela recule de 6,5 % [S1].",
        "J'ai vérifié que cela recule de 6,5 % [S1].",
        "Après vérification des sources, cela recule de 6,5 % [S1].",
        "Après vérification, cela recule de 6,5 % [S1].",
        "Vérification faite, cela recule de 6,5 % [S1].",
        "Cela recule de 6,5 % [S1], j'ai vérifié les sources.",
        "Cela recule de 6,5 % [S1] (sources vérifiées).",
        "Cela recule (j'ai vérifié) de 6,5 % [S1].",
        "J'ai vérifié les sources.\n\nCela recule de 6,5 % [S1].",
        "Cela recule de 6,5 % [S1].\r\n\r\n> J'ai vérifié les sources.",
    ],
)
def test_facts_beside_a_claim_are_kept(written):
    assert check(written) == ("Cela recule de 6,5 % [S1].", ["verification_claim"])


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        ("- a\n- I verified the links.\n- b", "- a\n- b"),
        ("J'ai vérifié les sources qui le disent [S1].", "Les sources le disent [S1]."),
        ("Ces chiffres, que j'ai vérifiés, baissent [S1].", "Ces chiffres baissent [S1]."),
        ("**J'ai vérifié les sources :** cela baisse [S1].", "Cela baisse [S1]."),
        ("It fell [S1] (verified).", "It fell [S1]."),
        ("Sources vérifiées : [S1]", "Sources : [S1]"),
        ("**Verified sources:** [S1]", "**Sources:** [S1]"),
        ("Selon les sources que j'ai vérifiées, oui [S1].", "Selon les sources, oui [S1]."),
        ("Having checked the sources, I can confirm that it fell [S1].", "It fell [S1]."),
    ],
)
def test_what_remains_reads_well(written, corrected):
    assert check(written) == (corrected, ["verification_claim"])


@pytest.mark.parametrize(
    "text",
    [
        "Je n'ai pas vérifié les sources. Je n'ai pas pu vérifier ces liens.",
        "I have not verified the sources. I cannot check links. I verified none of the sources.",
        "Pensez à vérifier les sources. Les sources doivent être vérifiées. Please check the links.",
        "Publiez une fois que les sources ont été vérifiées. Citez des sources vérifiées.",
        "Les données ont été vérifiées par un commissaire aux comptes [S2].",
        "La Cour a vérifié les chiffres [S2].",
        "Le témoin déclare : « J'ai vérifié les sources. Tout est exact. »",
        "Après vérification du dossier, le maire signe [S1].",
        "Après vérification, le maire signe.",
        "On a vérifié les données de 300 patients. On a vérifié les sources de revenus du ménage.",
        "Nous avons vérifié vos documents. Nous avons validé le texte.",
        "J'ai vérifié le calcul. J'ai vérifié que 7 est premier.",
        "`I have verified the sources.`",
        "J'ai lu les sources. I tested the code. Publiez une fois la vérification des sources faite.",
        "Les informations ont fait l'objet d'une vérification par le greffe.",
    ],
)
def test_denials_advice_and_other_peoples_checks_are_left_alone(text):
    assert check(text) == (text, [])
