"""A council's names and its verdict as text: the same in the answer, the report and the transcript."""

from collections.abc import Sequence

from conclave_shared.runs.council import Adviser, CouncilVerdict
from conclave_shared.values import Language

ADVISER_NAMES: dict[Language, dict[Adviser, str]] = {
    "en": {
        "contrarian": "Contrarian",
        "first_principles": "First principles",
        "expansionist": "Expansionist",
        "outsider": "Outsider",
        "executor": "Executor",
    },
    "fr": {
        "contrarian": "Contrarien",
        "first_principles": "Premiers principes",
        "expansionist": "Expansionniste",
        "outsider": "Outsider",
        "executor": "Exécuteur",
    },
}
_TITLES: dict[Language, tuple[str, ...]] = {
    "en": (
        "Where the council agrees",
        "Where the council clashes",
        "Blind spots the council caught",
        "The recommendation",
        "The one thing to do first",
    ),
    "fr": (
        "Où le Conseil s'accorde",
        "Où le Conseil s'oppose",
        "Angles morts que le Conseil a attrapés",
        "La recommandation",
        "La chose à faire en premier",
    ),
}
_NONE: dict[Language, str] = {"en": "The chair reported none.", "fr": "Le président n’en relève aucun."}


def verdict_parts(verdict: CouncilVerdict, language: Language) -> list[tuple[str, str]]:
    """The five parts in order, each a title and its Markdown."""
    lists = (verdict.agreements, verdict.clashes, verdict.blind_spots)
    bodies = (
        *(bullets(items) or _NONE[language] for items in lists),
        verdict.recommendation,
        verdict.first_step,
    )
    return list(zip(_TITLES[language], bodies, strict=True))


def bullets(items: Sequence[str]) -> str:
    return "\n".join("- " + item.strip().replace("\n", "\n  ") for item in items if item.strip())
