import pytest

from conclave_shared.values.material import PageText
from tests.unit.shared.citations.samples import AUDIT, HOUSING, NOTICE, check


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        ("Lire https://faux.org/a.", "Lire §."),
        (f"Lire {HOUSING}-bis, puis agir.", "Lire §, puis agir."),
        ("Lire https://www.ademe.fr/logement !", "Lire § !"),
        (f"Lire {HOUSING}?page=2", "Lire §"),
        ("Lire https://www.ademe.fr@faux.org/logement/2025", "Lire §"),
        ("Lire HTTPS://FAUX.ORG", "Lire §"),
        ("Lire www.faux.org[S1].", "Lire §[S1]."),
        ("Lire faux.gouv.fr/aides (vite).", "Lire § (vite)."),
        ("Tout est sur aides-faux.fr.", "Tout est sur §."),
        ("Lire (https://faux.org/a).", "Lire §."),
        ("Lire <https://faux.org/a>.", "Lire §."),
        ("Lire **https://faux.org/a**.", "Lire **§**."),
        ("Lire https&#58;//faux\\.org/a", "Lire §"),
        ("Lire ht\u200btps://faux.org", "Lire §"),
        ('Lire [le *guide*](https://faux.org "titre").', "Lire le *guide* §."),
        ("Lire [le guide](/guide.pdf).", "Lire le guide §."),
        ("Lire [ici](javascript:alert(1)).", "Lire ici §."),
        ("Lire [https://faux.org](https://faux.org).", "Lire §."),
        ("Lire [S1](https://faux.org).", "Lire [S1] §."),
        ("Voir ![courbe](https://faux.org/c.png).", "Voir courbe §."),
        (f"[![courbe](c.png)]({HOUSING})", f"[ courbe §]({HOUSING})"),
        (f'[guide]({HOUSING} "https://faux.org")', f'[guide]({HOUSING} "§")'),
        ("Lire [le guide][g].\n\n[g]: https://faux.org", "Lire le guide §.\n\n"),
        ("Vrai [S1].\n\n[S1]: https://faux.org", "Vrai [S1].\n\n[S1] §\n"),
        ("Lire <a href='https://faux.org'>le guide</a>.", "Lire le guide §."),
        ("<div>\n`https://faux.org`\n</div>", "<div>\n`§`\n</div>"),
        ("Voir <img src=c.png>.", "Voir §."),
        ("> - [guide](\r\n>   https://faux.org)\r\n", "> - guide §\r\n"),
        ("|a|b|\n|-|-|\n|`x|https://faux.org `|", "|a|b|\n|-|-|\n|`x|§ `|"),
        ("De $5 (https://faux.org) à 9$.", "De $5 § à 9$."),
        ("[a](#)faux.org/x", "[a](#)§"),
    ],
)
def test_invented_link_gives_way_to_a_notice(written, corrected):
    assert check(written) == (corrected.replace("§", NOTICE), ["unknown_url"])


@pytest.mark.parametrize(
    "text",
    [
        f"Lire {HOUSING}. Puis ({HOUSING}), _{HOUSING}_ et « {HOUSING} ».",
        f"Lire <{AUDIT}>, [ceci]({AUDIT}) et {AUDIT.replace('&', '&amp;')}.",
        "Lire ademe.fr/logement/2025/, http://ademe.fr/logement/2025#aides ou https://imf.org/weo?utm_source=x.",
        f"Lire [le bilan][b] [S1].\r\n\r\n[b]: {HOUSING}\r\n",
        "Node.js/Express, main.py/test, art. L.2121-8, 12.5/20, et/ou, ASP.NET/C#, jean@www.mairie.fr",
        "Selon ademe.fr, www.ademe.fr et Booking.com, une adresse commence par https://.",
        "Publié sur ademe.fr, vendu sur Amazon.com, écrit à jean@mairie.fr, selon lemonde.fr.",
        "[Écrire](mailto:a@b.fr), <a@b.fr> ou [plus bas](#suite).",
        "`https://faux.org`\n\n```\n[a](https://faux.org)\n```\n\n    https://faux.org\n",
    ],
)
def test_supplied_links_code_and_lookalikes_are_left_alone(text):
    assert check(text) == (text, [])


def test_links_from_the_user_or_a_supplied_page_are_left_alone():
    text = "Voir https://mairie.fr/a et https://bail.fr/b."
    page = PageText(document="D1", page=1, text="Annexe : https://bail.fr/b")
    assert check(text, user_text="Que dit https://mairie.fr/a?", pages=(page,)) == (text, [])


def test_links_stay_when_grounding_was_not_tried_but_references_and_claims_go():
    text = "J'ai vérifié les sources. Voir https://faux.org [S1], sur le stockage (S3)."
    assert check(text, sources=(), grounded=False) == (
        "Voir https://faux.org, sur le stockage (S3).",
        ["unknown_reference", "verification_claim"],
    )


def test_notice_is_in_the_language_of_the_run():
    assert check("See https://fake.org.", language="en")[0] == "See (unverified link removed)."
