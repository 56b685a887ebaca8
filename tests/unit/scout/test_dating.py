from dataclasses import replace
from datetime import date

import pytest

from conclave_scout.dating import period_start, stated_date
from conclave_scout.gate import is_stale
from conclave_scout.results import Result
from conclave_scout.screening import Policy
from conclave_shared.runs.rules import REINFORCED

TODAY = date(2026, 8, 15)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Vérifié le 12\u00a0mars 2026 - Direction de l’information", date(2026, 3, 12)),
        ("Publié le 01/02/2024 | Mis à jour le 1er avril 2025", date(2025, 4, 1)),
        ("Last updated: March 3, 2026", date(2026, 3, 3)),
        ("Un décret publié le 3 mars 2020 fixe la règle.", None),
        ("Mis à jour le 3 mars 2031", None),
        ("Texte. " * 300 + "Publié le 2 mai 2026. Publié le 9 mai 2026.", None),
    ],
)
def test_a_page_is_dated_only_by_what_it_says_of_itself(text, day):
    assert stated_date(Result(url="https://a.example", text=text), TODAY) == day


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("Quelle inflation depuis janvier 2024 ?", date(2023, 10, 1)),
        ("Quel est le taux légal ce semestre ?", date(2025, 10, 1)),
        ("Que dit la loi du 11 février 2005 ?", None),
    ],
)
def test_only_a_period_filters_the_second_wave(question, start):
    assert period_start(question, TODAY) == start


@pytest.mark.parametrize(
    ("url", "text", "flagged"),
    [
        ("https://www.legifrance.gouv.fr/codes/article_lc/1", "Le maire convoque.", False),
        ("https://www.legifrance.gouv.fr/codes/article_lc/1", "Abrogé par Loi n° 96-142", True),
        ("https://www.courdecassation.fr/decision/1", "Casse et annule.", False),
        ("https://blog.example/legifrance.gouv.fr/ceta/1", "Un commentaire.", True),
    ],
)
def test_law_in_force_and_rulings_do_not_age_under_the_reinforced_rules(url, text, flagged):
    old, policy = Result(url=url, text=text, published=date(2019, 3, 12)), Policy(TODAY, (), ())
    assert (is_stale(old, policy), is_stale(old, replace(policy, rules=REINFORCED))) == (True, flagged)
