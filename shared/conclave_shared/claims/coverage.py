"""How much of a text is proved, as counts and in words."""

from collections import Counter
from collections.abc import Iterable

from conclave_shared.claims.model import Claim, ClaimVerdict
from conclave_shared.values import Frozen, Language

_WORDS: dict[ClaimVerdict, tuple[str, str, str]] = {
    "supported": ("proved by a source", "prouvée par une source", "prouvées par une source"),
    "unsourced": ("from the model's memory", "de la mémoire du modèle", "de la mémoire du modèle"),
    "doubtful": ("doubtful", "douteuse", "douteuses"),
    "partial": ("partly proved", "prouvée en partie", "prouvées en partie"),
    "absent": ("not in the source cited", "absente de la source citée", "absentes de la source citée"),
    "contradicted": ("contradicted", "contredite", "contredites"),
    "unchecked": ("not checked", "non vérifiée", "non vérifiées"),
    "not_factual": ("with no fact to check", "sans fait à vérifier", "sans fait à vérifier"),
}
"""English, French singular and French plural, in the order of the sentence."""
_OF_OWN_TEXT = _WORDS | {"unsourced": ("with no source", "sans source", "sans source")}


class Coverage(Frozen):
    """The number of statements with each verdict."""

    supported: int = 0
    partial: int = 0
    contradicted: int = 0
    absent: int = 0
    unsourced: int = 0
    not_factual: int = 0
    doubtful: int = 0
    unchecked: int = 0

    @classmethod
    def of(cls, claims: Iterable[Claim]) -> "Coverage":
        return cls(**Counter(str(claim.verdict) for claim in claims))

    @property
    def total(self) -> int:
        return sum(vars(self).values())

    @property
    def factual(self) -> int:
        """A statement that nobody checked may be a fact, so it counts."""
        return self.total - self.not_factual


class CoverageText(Frozen):
    en: str
    fr: str

    @classmethod
    def of(cls, coverage: Coverage, *, own_text: bool = False) -> "CoverageText":
        return cls(en=describe(coverage, "en", own_text), fr=describe(coverage, "fr", own_text))


def describe(coverage: Coverage, language: Language, own_text: bool = False) -> str:
    """For instance: 14 statements: 11 proved by a source, 2 from the model's memory, 1 contradicted."""
    if not coverage.total:
        return "Aucune affirmation à vérifier" if language == "fr" else "No statement to check"
    parts = ", ".join(
        f"{count} {words[0] if language == 'en' else words[1 + (count > 1)]}"
        for verdict, words in (_OF_OWN_TEXT if own_text else _WORDS).items()
        if (count := getattr(coverage, verdict))
    )
    plural = "s" * (coverage.total > 1)
    noun = f"affirmation{plural}\u00a0:" if language == "fr" else f"statement{plural}:"
    return f"{coverage.total} {noun} {parts}"
