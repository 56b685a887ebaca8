"""Turns a complaint into criteria for the same question."""

from collections.abc import Sequence
from typing import Literal

from conclave_shared.runs.request import MAX_CRITERIA, MAX_CRITERION_CHARACTERS
from conclave_shared.values import Language

Reason = Literal["factual_error", "off_topic", "incomplete", "too_long", "badly_arbitrated"]

_CRITERION: dict[Language, dict[Reason, str]] = {
    "en": {
        "factual_error": "Every fact, figure and date is accurate, and sourced or marked as unverified.",
        "off_topic": "The opening lines answer the very question asked, and nothing strays from it.",
        "incomplete": "Every part of the question is dealt with, conditions and exceptions included.",
        "too_long": "The answer holds only what the decision needs, and says each thing once.",
        "badly_arbitrated": "Each disagreement is set out with its sides, then settled by an argument "
        "or declared open.",
    },
    "fr": {
        "factual_error": "Chaque fait, chiffre et date est exact, et sourcé ou donné pour non vérifié.",
        "off_topic": "Les premières lignes répondent à la question même, et rien ne s’en écarte.",
        "incomplete": "Chaque volet de la question est traité, conditions et exceptions comprises.",
        "too_long": "La réponse se limite à ce qui sert la décision, et ne dit chaque chose qu’une fois.",
        "badly_arbitrated": "Chaque désaccord est exposé avec ses thèses, puis tranché par un "
        "argument ou déclaré ouvert.",
    },
}


def rerun_criteria(
    earlier: Sequence[str], reason: Reason | None, comment: str, language: Language
) -> tuple[str, ...] | None:
    """The comment, the reason, then the earlier criteria. None if they cannot all be kept.

    Past the limit on their number, the shortest earlier ones share a criterion, so that none is dropped.
    """
    new = list(filter(None, [comment, reason and _CRITERION[language][reason]]))
    criteria = list(dict.fromkeys([*new, *earlier]))
    while len(criteria) > MAX_CRITERIA:
        first = min(range(len(new), len(criteria) - 1), key=lambda n: len(criteria[n]) + len(criteria[n + 1]))
        criteria[first : first + 2] = ["\n".join(criteria[first : first + 2])]
    return tuple(criteria) if all(len(each) <= MAX_CRITERION_CHARACTERS for each in criteria) else None
