"""Version 1 of the checks, which made the receipts of release 0.1.0. Its results must never change.

It holds only what later versions do differently, and shares the rest of `conclave_shared.citations`. Before
changing what a shared module returns, copy it here: a test compares this version with recorded results.
"""

from conclave_consolidator.checks_v1.attribution import AttributionCheck
from conclave_consolidator.checks_v1.evidence import check_evidence
from conclave_consolidator.checks_v1.references import ReferenceCheck
from conclave_consolidator.checks_v1.sentences import split_sentences
from conclave_shared.citations.claims import ClaimCheck
from conclave_shared.citations.findings import Checked, Citable
from conclave_shared.citations.integrity import has_nothing_to_check, settle
from conclave_shared.citations.links import LinkCheck

__all__ = ["check_citations", "check_evidence"]


def check_citations(text: str, citable: Citable) -> Checked:
    if has_nothing_to_check(text):
        return Checked(text=text)
    claims = ClaimCheck(citable, split_sentences)
    return settle(text, [LinkCheck(citable), ReferenceCheck(citable), claims, AttributionCheck(citable)])[0]
