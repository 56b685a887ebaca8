from datetime import date

import pytest

from conclave_scout.excerpts import best_excerpt
from conclave_scout.results import Result
from conclave_scout.screening import Policy, screen
from conclave_shared.runs.rules import REFERENCE, REINFORCED

REASONS = "\n".join(f"{n}. Le requérant soutient que le délai de convocation a couru." for n in range(80))


@pytest.mark.parametrize(
    "opening",
    [
        "D E C I D E :",
        "PAR CES MOTIFS, la Cour :",
        "EN CONSÉQUENCE, la Cour :",
        "REND L'AVIS SUIVANT :",
        "Par ces motifs, la Cour (grande chambre) dit pour droit :",
    ],
)
def test_a_ruling_keeps_its_holding_though_the_question_has_none_of_its_words(opening):
    holding = "Le pourvoi est rejeté."
    page = f"{REASONS}\n{opening}\n{holding}\nPlan du site\n{REASONS.replace('couru', 'expiré')}"
    excerpt = best_excerpt(page, "délai de convocation", 600)
    assert f"{opening} {holding}" in excerpt and len(excerpt) <= 600


@pytest.mark.parametrize(
    ("host", "rules", "kept"),
    [("courdecassation.fr", REINFORCED, 4), ("courdecassation.fr", REFERENCE, 1), ("blog.fr", REINFORCED, 1)],
)
def test_a_supreme_court_has_a_primary_share_without_being_listed(host, rules, kept):
    today = date(2026, 8, 15)
    pages = [Result(url=f"https://www.{host}/decision/{n}", text="Rejet.", published=today) for n in range(5)]
    candidates, _ = screen(pages, Policy(today, (), (), rules))
    assert candidates == pages[:kept]
