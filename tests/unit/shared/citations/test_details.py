import pytest

from conclave_shared.citations import missing_details


@pytest.mark.parametrize(
    ("claim", "proof", "expected"),
    [
        ("Le délai est de 4 mois", "Le délai est de deux mois.", "4 mois"),
        ("Il faut agir dans les 2 ans", "Article 2 : les 2 parties agissent dans les 2 mois.", "2 ans"),
        ("Le préavis est de six mois", "Le préavis est de trois mois.", "six mois"),
        ("Le préavis est d’un mois", "Un salarié a deux mois.", "un mois"),
        ("The notice is three weeks", "It is a three-month notice.", "three weeks"),
        ("Le délai est de 30 jours", "Le délai est d'un mois.", "30 jours"),
        ("Il a 15 jours ouvrés", "Il a quinze (15) jours calendaires.", "15 jours ouvrés"),
        ("Le loyer est de 900 € par an", "Le loyer est de 900 € par mois.", "900 € par an"),
        ("Le prix est de 900 € TTC", "Le prix est de 900 € HT.", "900 € TTC"),
        ("Le terrain fait 12 hectares", "Le terrain fait 12 m².", "12 hectares"),
        ("Il faut trois enfants", "Il faut deux enfants.", "trois"),
        ("Il faut au moins 15 % de l'aide", "Il faut au plus 15 % de l'aide.", "15 %"),
        ("Il faut les deux tiers des voix", "Il faut les trois quarts des voix.", "deux tiers"),
        ("Le solde est de −4 200 €", "Le solde est de +4 200 €.", "4 200 €"),
        ("Le solde est de 4 200 €", "Le solde est de -4 200 €.", "4 200 €"),
        ("Output rose by 3%", "Output fell by 3%.", "3%"),
        ("Le tarif est de 1 250 €", "Le tarif de l’eau est de 1,250 €.", "1 250 €"),
        ("Le tarif est de 2 125 €", "Tarif : 2,125 €", "2 125 €"),
        ("The fee is $1.250", "The fee is $1,250.", "$1.250"),
        ("La dette est d’environ 2,5 millions d’euros", "Elle est de 2 312 450 €.", "2,5 millions d’euros"),
        ("L'amende est de 1 500 €", "L'amende est de 1 480 €.", "1 500 €"),
        ("Le délai est de 45 jours", "Le délai est de 15 jours, ou de 30 jours.", "45 jours"),
        ("Elle compte 340 inscrits", "La ville compte 112 340 habitants.", "340"),
        ("Il y a 12 élus", "Voir l’article L. 2121-12 du code.", "12"),
        ("Voir l’article R. 421-1", "Voir l’article L. 421-1.", "R. 421-1"),
        ("Voir l’article L. 600-1", "Voir l’article L600-1-2.", "L. 600-1"),
        ("Voir l’article L. 2121-12", "Voir l’article L. 2121-10 ; 12 élus.", "L. 2121-12"),
        ("Voir l’article 1231-3", "Voir l’article 1231-5, alinéa 3.", "1231-3"),
        ("Voir l’article 1240 du code civil", "Voir l’article 1240 du code de procédure civile.", "1240"),
        ("Voir l’article L. 371-1 du code civil", "Code de l’éducation - Article L371-1", "L. 371-1"),
        ("Voir l’article 4 bis", "Voir l’article 4 ter.", "4 bis"),
        ("Voir la loi n° 2016-1321", "La loi n° 2016-1691 compte 1321 mots.", "2016-1321"),
        ("Il date du 3 avril 2024", "Le décret du 04/03/2024 est publié.", "3 avril 2024"),
        ("Il date du treize mars", "Il date du 12 mars 2024.", "treize mars"),
        ("Le recours est « recevable »", "Le recours est irrecevable.", "recevable"),
        ("Le projet est « conforme »", "Le projet est non conforme.", "conforme"),
        ("It is deemed “lawful”", "It is unlawful.", "lawful"),
        ("Il parle d’un « échec total »", "Le bilan est mitigé.", "échec total"),
        ("« Le maire […] peut agir »", "Le maire ne peut agir.", "Le maire […] peut agir"),
        ("“The tenant may ... sublet”", "The tenant may not sublet.", "The tenant may ... sublet"),
        ("« Le preneur […] paie »", "Le bailleur paie. Le preneur entretient.", "Le preneur […] paie"),
        ("« Le preneur […] paie »", "Le preneur entretient. Le bailleur paie tout.", "Le preneur […] paie"),
    ],
)
def test_a_detail_that_differs_is_missing(claim, proof, expected):
    assert missing_details(f"{claim} [S1].", [proof]) == (expected,)


@pytest.mark.parametrize(
    ("claim", "proof"),
    [
        ("Le bail dure 24 mois", "Le bail dure deux ans."),
        ("Le bail dure 18 mois", "Le bail dure un an et demi."),
        ("Il a 21 jours, puis 71 jours", "Il a vingt et un jours, puis soixante et onze jours."),
        ("Il a quatorze jours", "Il a deux semaines."),
        ("Il a 3 ans", "La prescription est triennale."),
        ("Il a un mois", "Il répond dans le mois."),
        ("Dès 14 ans", "Les jeunes de 14 à 16 ans."),
        ("It waits two minutes", "It waits 120 seconds."),
        ("La séance ouvre à 14 h 30", "Ouverture de la séance : 14:30"),
        ("It serves 10-24 year olds", "It serves people aged 10-24."),
        ("La dette est de 2,4 millions d'euros", "Montants en milliers d'euros\nDette 2 400"),
        ("Cela fait 3 600 € par trimestre", "Le loyer est de 1 200 € par mois."),
        ("Cela dure 90 minutes", "Cela dure 1 h 30."),
        ("It is 2.5 km long", "It is 2,500 metres long."),
        ("La majoration est de 25 %", "Elle est d'un quart."),
        ("Il faut les deux tiers des voix", "Il faut les 2/3 des voix."),
        ("La dette est d’environ 2,3 millions d’euros", "Elle est de 2 312 450 euros."),
        ("Le taux est de 3,5 %", "Le taux est de 3,47 %."),
        ("It has more than 12,000 staff", "It has 12,480 staff."),
        ("It has about 12,500 staff", "It has 12,480 staff."),
        ("Le budget est de 1,5 million d’euros", "Il atteint un million et demi d’euros."),
        ("It cost $500,000", "It cost half a million dollars."),
        ("It cost 2.5 million", "It cost two and a half million."),
        ("Le repas coûte 3,50 €", "Le repas coûte 3 € 50."),
        ("Le repas coûte 3 euros 50", "Le repas coûte 3,5 €."),
        ("Le repas coûte 3,50 €", "Le repas coûte trois euros cinquante."),
        ("Elle compte 340 inscrits", "Service 2024 2025\nCantine 112 340"),
        ("Elle coûte 12 500 €", "Poste Coût Places\nCantine 12 500 340\nCrèche 9 000 40"),
        ("L'activité varie de −3 %", "L'activité recule de 3 %."),
        ("Le déficit atteint 4 200 €", "Solde : -4 200 €"),
        ("Le total est de 1 550 €", "Le loyer est de 1 200 € et les charges de 350 €."),
        ("Cela fait 14 400 € par an", "Le loyer est de 1 200 € par mois."),
        ("Sur 2 000 €, la retenue de 15 % vaut 300 €", "La retenue est de 15 % des 2 000 €."),
        ("Il date du 12 mars 2024", "L’an deux mille vingt-quatre, le douze mars, ils ont signé."),
        ("Il date du premier juin mil neuf cent quatre-vingt-dix", "Il date du 1er juin 1990."),
        ("It dates from March 21, 2024", "The twenty-first day of March, two thousand and twenty-four."),
        ("Voir l’article 1231-3 du code civil", "Voir les articles 1231‑1 et 1231‑3 du Code civil."),
        ("Voir l’article 13", "Voir les articles 12, 13 et 14 du règlement."),
        ("Voir l’article L. 2121-12 du CGCT", "Voir L2121-12 du code général des collectivités."),
        ("Il relève du « forfait jours »", "Il a une convention de forfait en jours."),
        ("This is known as “garden leave”", "The employee stays at home."),
        ("Le recours est « recevable »", "Les recours sont recevables."),
        ("« [L]e maire […] peut agir »", "Le maire, après avis, peut agir."),
        ("Les trois sources le disent, un jour ou l'autre, avec $x^2$", "Deux sources le disent."),
    ],
)
def test_the_same_detail_in_another_form_is_found(claim, proof):
    assert missing_details(f"{claim} [S1].", [proof]) == ()


def test_what_the_user_gave_is_known_and_may_be_calculated_from():
    claim, proof = "Pour vos 300 élèves, cela coûte 1 050 €.", "Le repas coûte 3,50 €."
    assert missing_details(claim, [proof], given="Nous avons 300 élèves.") == ()
    assert missing_details(claim, [proof]) == ("300", "1 050 €")


PROOF = "Reçue le 31 décembre 2023, la facture de 2 000 € porte 15 % et 50 € de frais, sous deux mois."


@pytest.mark.parametrize(
    ("figure", "calculation", "accepted"),
    [
        ("350 €", "15 % * 2000 = 300; 300 + 50 = 350", True),
        ("350 €", "Frais : 2 000 € x 0,15 + 50 € = 350 €", True),
        ("2 350 €", "2 000 × (1 + 15 %) + 50 = 2 300 + 50 = 2 350", True),
        ("170,83 €", "(2000 + 50) / 12 ≈ 170,83", True),
        ("29 février 2024", "31 décembre 2023 + 2 mois = 29 février 2024", True),
        ("31 mars 2024", "31 décembre 2023 + 3 mois = 31 mars 2024", False),
        ("360 €", "15 % * 2000 = 310; 310 + 50 = 360", False),
        ("370 €", "15 % * 2000 + 70 = 370", False),
        ("4 mois", "2 + 1 + 1 = 4", False),
        ("4 mois", "4 = 4", False),
        ("2 ans", "2 × 1 = 2", False),
        ("84 €", "7 × 12 = 84", False),
        ("350 €", "2000 ** 2000 = 350; 50 / (2 - 2) = 350; len('a') = 350; ((( = 350", False),
    ],
)
def test_a_calculation_counts_when_it_is_right_and_starts_from_the_proof(figure, calculation, accepted):
    claim = f"Il faut retenir {figure}."
    assert missing_details(claim, [PROOF]) == (figure,)
    assert missing_details(claim, [PROOF], calculation=calculation) == (() if accepted else (figure,))


@pytest.mark.parametrize(
    ("period", "missing"), [("à chaque trimestre", ()), ("à chaque terme", ("4 500 €",))]
)
def test_a_small_factor_needs_its_period_in_the_statement(period, missing):
    claim, proof = f"Il paie 4 500 € {period}.", "Le loyer annuel est de 18 000 €."
    assert missing_details(claim, [proof], calculation="18000 / 4 = 4500") == missing
