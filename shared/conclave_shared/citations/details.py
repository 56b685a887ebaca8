"""The figures, dates, quotations and article numbers of a statement that its proofs do not hold."""

from collections.abc import Sequence

from conclave_shared.citations.evidence import check_evidence
from conclave_shared.citations.findings import Citable
from conclave_shared.citations.sentences import REFERENCE
from conclave_shared.values.material import Source


def missing_details(
    wording: str, proofs: Sequence[str], *, given: str = "", calculation: str = ""
) -> tuple[str, ...]:
    """`given` is what the user wrote, and `calculation` the arithmetic that a checker offers."""
    citable = Citable(sources=(Source(text="\n".join([*proofs, given])),))
    found = check_evidence(f"[S1] {REFERENCE.sub('', wording)}", citable)
    return tuple(missing for evidence in found for missing in evidence.missing)
