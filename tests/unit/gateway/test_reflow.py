import pytest

from conclave_gateway.drafts.reflow import reflowed

LONG = "Une phrase entière vient d’abord. " * 4


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        (["Le délai est", "de dix jours.\nSuite."], ["Le délai est de dix jours.", "Suite."]),
        (
            ["Le délai est \n[1: …a] Note.", "de dix jours."],
            ["Le délai est de dix jours.\n[1: …a] Note.", ""],
        ),
        ([f"{LONG}Il est\n\nMairie", "de dix jours."], [f"{LONG}Il est de dix jours.\n\nMairie", ""]),
        (["Titre\n\nLe délai est", "de dix jours."], ["Titre\n\nLe délai est de dix jours.", ""]),
        ([f"{LONG}Voir L.", "1234-9."], [f"{LONG}Voir L. 1234-9.", ""]),
        ([f"{LONG}Voir L. 1234-", "9."], [f"{LONG}Voir L. 1234-9.", ""]),
        (["Un titre", "Le délai court."], None),
        (["Deux règles :", "la première ;"], None),
        ([LONG.strip(), "Un titre"], None),
        (["Étape\tDélai", "lettre\tun jour"], None),
        (["", "de dix jours.", ""], None),
    ],
)
def test_a_paragraph_that_a_page_turn_cut_is_made_whole(pages, expected):
    assert reflowed(pages) == (expected or pages)
