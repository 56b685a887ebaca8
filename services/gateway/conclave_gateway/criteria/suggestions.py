"""Markers of obligation, cost and comparison, in French and English. No marker, no suggestion."""

import re
from dataclasses import dataclass

from conclave_shared.citations.language import fold
from conclave_shared.values import Language


@dataclass(frozen=True)
class _Topic:
    marker: re.Pattern[str]
    """Looked for in the question without its capitals and accents."""
    criteria: dict[Language, tuple[str, ...]]


_OBLIGATION = _Topic(
    re.compile(
        r"\b(?:obligat\w+|oblig(?:ee?s?|ed)|(?:doit|doivent)[- ](?:on|ils?|elles?)|tenue?s? d[e']"
        r"|le droit d[e']|interdi\w+|autorisee?s?|(?:il)?legal(?:e|es|ement|ite|ly)?|legaux"
        r"|(?:il)?licites?|reglementa\w+|(?:la|une|quelle) loi|decrets?|conformite|rgpd|gdpr"
        r"|article [lrd]?\.? ?\d+\w*|mandatory|compulsory|must"
        r"|required (?:to|by)|(?:allowed|permitted|entitled) to|prohibited|forbidden|(?:un)?lawful"
        r"|(?:the|by|which|what) law|regulations?|complian(?:t|ce)|comply)\b"
    ),
    {
        "en": (
            "Names the text that applies, down to the article.",
            "Separates what is required from what is only advised.",
        ),
        "fr": (
            "Nomme le texte applicable, jusqu’à l’article.",
            "Sépare ce qui est exigé de ce qui est seulement conseillé.",
        ),
    },
)
_COST = _Topic(
    re.compile(
        r"\b(?:couts?|cout(?:e|ent|er|era|erait|eux|euse)|(?<!grand )prix(?! nobel)|tarif\w*|budget\w*"
        r"|(?:le|quel|quels|les) montants?|rentab\w+|financ(?:er|ement)|depenses?"
        r"|(?:plus|moins|trop) chere?s?"
        r"|costs?|costly|prices?|pricing|fees?|expensive|cheap(?:er|est)?|afford\w*|profitab\w+)\b"
    ),
    {
        "en": ("Puts a figure on it, with its currency, its year and the assumptions behind it.",),
        "fr": ("Avance un ordre de grandeur, avec sa devise, son année et les hypothèses retenues.",),
    },
)
_COMPARISON = _Topic(
    re.compile(
        r"\b(?:compar\w+|versus|vs(?! code)|plutot qu[e']|vaut[- ]il mieux|differences? (?:entre|between)"
        r"|choisir|choose|avantages et (?:les )?inconvenients|pros and cons|rather than|trade-?offs?"
        r"|(?:lequel|laquelle|which)\b[^.?!]{0,80}\b(?:meilleure?|mieux|better|best)"
        r"|(?:faut[- ]il|dois[- ]je|devons[- ]nous|should (?:i|we))\b[^.?!]{1,160} (?:ou|or))\b"
    ),
    {
        "en": (
            "Compares the options on the same points.",
            "Picks one option, and says what would change that choice.",
        ),
        "fr": (
            "Compare les options sur les mêmes points.",
            "Retient une option et dit ce qui ferait changer ce choix.",
        ),
    },
)


def suggest_criteria(question: str, language: Language) -> list[str]:
    words = fold(question).replace("’", "'")
    topics = (topic for topic in (_OBLIGATION, _COST, _COMPARISON) if topic.marker.search(words))
    return [criterion for topic in topics for criterion in topic.criteria[language]]
