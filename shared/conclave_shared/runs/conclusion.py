"""The consolidator's result, and the receipt from which it can be computed again."""

from datetime import date, datetime
from typing import Literal
from uuid import UUID

from conclave_shared.citations.findings import Evidence, Violation
from conclave_shared.claims.coverage import Coverage
from conclave_shared.claims.model import Claim
from conclave_shared.law.model import LegalReference
from conclave_shared.runs.approval import Approval
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.council import CouncilVerdict
from conclave_shared.runs.debate import Arbitration
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.drafts import Correction
from conclave_shared.runs.index import ControlIndex
from conclave_shared.runs.review import Support
from conclave_shared.values import Frozen


class CitedClaim(Evidence):
    support: Support | None = None
    """The reviewer's verdict. None if it did not judge this sentence, or the sentence changed since."""


class SideEvidence(Frozen):
    """The cited sentences of one text of `arbitration` or `council_verdict`, with offsets in that text."""

    text: str
    evidence: tuple[Evidence, ...]


class BibliographyEntry(Frozen):
    id: str
    title: str
    publisher: str
    published: date | None
    url: str


class Conclusion(Frozen):
    answer: str
    draft: str | None
    control_index: ControlIndex | None
    violations: tuple[Violation, ...]
    evidence: tuple[CitedClaim, ...]
    bibliography: tuple[BibliographyEntry, ...]
    arbitration: Arbitration | None
    """This and `council_verdict` are the deliberation's, after the same checks as the answer."""
    council_verdict: CouncilVerdict | None
    side_evidence: tuple[SideEvidence, ...] = ()
    claims: tuple[Claim, ...] = ()
    coverage: Coverage | None = None
    legal_references: tuple[LegalReference, ...] = ()
    corrections: tuple[Correction, ...] = ()
    inputs_digest: str
    checks_version: int = 1
    """The version of the checking rules that made it, and under which its receipt verifies."""


class Signature(Frozen):
    algorithm: Literal["Ed25519"] = "Ed25519"
    public_key: str
    """This and `value` are in base64."""
    value: str


class Receipt(Frozen):
    format: Literal["conclave.receipt"] = "conclave.receipt"
    version: Literal[1] = 1
    run_id: UUID
    created_at: datetime
    case_file: CaseFile
    deliberation: Deliberation
    conclusion: Conclusion
    approval: Approval | None = None
    signature: Signature | None = None
    """Receipts of 0.1.0 have none."""
