"""Puts the reviewer's support verdict beside the evidence of each cited sentence."""

import re
from collections.abc import Sequence

from conclave_shared.citations import Evidence
from conclave_shared.claims.verdicts import letters
from conclave_shared.runs.conclusion import CitedClaim
from conclave_shared.runs.review import ClaimCheck, Round, Support

WORST_FIRST: tuple[Support, ...] = ("contradicted", "absent", "partial", "supported")


def with_support(evidence: Sequence[Evidence], rounds: Sequence[Round]) -> tuple[CitedClaim, ...]:
    """A verdict follows its exact words and reference, so a sentence that was corrected loses it."""
    claims = [(letters(claim.quote), claim) for claim in rounds[-1].audit.claims] if rounds else []
    return tuple(CitedClaim(**vars(each), support=_support(each, claims)) for each in evidence)


def _support(evidence: Evidence, claims: Sequence[tuple[str, ClaimCheck]]) -> Support | None:
    sentence = letters(evidence.sentence)
    verdicts = [
        claim.support
        for quote, claim in claims
        if quote
        and sentence
        and (quote in sentence or sentence in quote)
        and _same_reference(claim, evidence)
    ]
    return min(verdicts, key=WORST_FIRST.index, default=None)


def _same_reference(claim: ClaimCheck, evidence: Evidence) -> bool:
    """A reference that the reviewer spelt beyond recognition does not tell against the words."""
    named = set(re.findall(r"[SD]\d+", claim.reference.upper()))
    return not named or any(reference.split()[0] in named for reference in evidence.references)
