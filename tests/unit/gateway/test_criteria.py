"""Criteria that are suggested from a question, or made from a complaint."""

from typing import get_args

import pytest

from conclave_gateway.criteria.suggestions import suggest_criteria
from conclave_gateway.feedback.rerun import Reason, rerun_criteria

CUES = {"obligation": "down to the article", "cost": "its currency", "comparison": "the same points"}


@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("Une commune est-elle TENUE DE publier ses délibérations ?", ["obligation"]),
        ("A-t-on le droit d’enregistrer une séance ?", ["obligation"]),
        ("Is a privacy notice mandatory?", ["obligation"]),
        ("Combien coûte une pompe à chaleur ?", ["cost"]),
        ("Faut-il louer ou acheter ?", ["comparison"]),
        ("Should we lease or buy, given the price?", ["cost", "comparison"]),
        ("Qui a reçu le prix Nobel de la paix ?", []),
        ("How do I open a folder in VS Code?", []),
        ("Écoute ce poème sur la moutarde", []),
        ("", []),
    ],
)
def test_only_markers_bring_suggestions(question, topics):
    suggested = " ".join(suggest_criteria(question, "en"))
    assert [topic for topic, cue in CUES.items() if cue in suggested] == topics
    assert bool(suggest_criteria(question, "fr")) == bool(topics)


def test_each_reason_has_its_own_criterion_in_each_language():
    made = {
        rerun_criteria([], reason, "", language) for reason in get_args(Reason) for language in ("en", "fr")
    }
    assert len(made) == 10


def test_the_same_complaint_twice_adds_nothing():
    once = rerun_criteria(["Be fair"], "incomplete", "Add the dates", "en")
    assert rerun_criteria(once, "incomplete", "Add the dates", "en") == once


def test_a_full_list_loses_no_criterion_and_the_comment_stays_as_typed():
    earlier = [
        f"The earlier criterion number {n}, which is a good deal longer than the comment." * 2
        for n in range(8)
    ]
    criteria = rerun_criteria(earlier, "off_topic", "Shorter", "en")
    assert (len(criteria), criteria[0]) == (8, "Shorter")
    assert all(each in "\n".join(criteria) for each in earlier)


def test_criteria_that_cannot_all_be_kept_give_no_rerun():
    assert rerun_criteria([str(n) * 2_500 for n in range(8)], "off_topic", "Shorter", "en") is None
