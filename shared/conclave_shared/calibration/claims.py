"""Claims whose right verdict is known, and what a checker made of each."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from conclave_shared.claims.model import FAULTS, ClaimVerdict
from conclave_shared.llm.models import ModelSpec
from conclave_shared.values import TIDY, Frozen, Submitted

CHECKER_CAMPAIGN = "checker_campaign"
"""The kind of job."""

MAX_CLAIMS = 1_000
"""Of one file, or of one request."""
MAX_CLAIM_CHARACTERS = 1_000
MAX_KIND_CHARACTERS = 100
MAX_SOURCE_CHARACTERS = 200_000

Label = Literal["supported", "partial", "contradicted", "absent"]

_NOT_PROVED = (*FAULTS, "doubtful", "unsourced")
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class LabelledClaim(Submitted):
    claim: Annotated[str, Field(min_length=1, max_length=MAX_CLAIM_CHARACTERS), TIDY]
    label: Annotated[Label, _ANY_CASE]
    kind: Annotated[str, Field(max_length=MAX_KIND_CHARACTERS), TIDY] = ""
    """Any word for what the claim tests. Results are given for each."""


class ClaimSource(Submitted):
    title: Annotated[str, Field(max_length=MAX_CLAIM_CHARACTERS), TIDY] = ""
    text: Annotated[str, Field(min_length=1, max_length=MAX_SOURCE_CHARACTERS), TIDY]
    claims: Annotated[tuple[LabelledClaim, ...], Field(min_length=1, max_length=MAX_CLAIMS)]


class ClaimSet(Frozen):
    name: str
    sources: tuple[ClaimSource, ...]


class CheckerPlan(Frozen):
    """A campaign's input. Its prompts are those of the job's frozen setup."""

    model: ModelSpec
    temperature: float | None
    sets: tuple[ClaimSet, ...]


class ClaimTrial(Frozen):
    set: str
    source: str
    """Its title."""
    claim: str
    label: Label
    kind: str
    proposed: ClaimVerdict
    """The checker's own word, or `unchecked` if it skipped the claim."""
    verdict: ClaimVerdict
    """What a reader would see, once code has checked the proof."""
    proof: tuple[str, ...] = ()


def count_claims(sources: Iterable[ClaimSource]) -> int:
    return sum(len(source.claims) for source in sources)


def is_right(label: Label, verdict: ClaimVerdict) -> bool:
    """One fault may be taken for another. Skipping a claim, or seeing no fact in it, is always wrong."""
    return verdict == "supported" if label == "supported" else verdict in _NOT_PROVED
