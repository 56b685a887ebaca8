"""What someone who approves a text takes on."""

from collections.abc import Iterator
from hashlib import sha256

from conclave_gateway.exports.marks import standing_problems
from conclave_shared.claims.model import FAULTS
from conclave_shared.runs.approval import OpenMark
from conclave_shared.runs.conclusion import Conclusion
from conclave_shared.runs.deliberation import Deliberation


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def open_marks(conclusion: Conclusion, made: Deliberation | None) -> Iterator[OpenMark]:
    if conclusion.coverage is None:
        yield OpenMark(id="text", status="unchecked", text="")
        for number, cited in enumerate(conclusion.evidence, 1):
            if cited.missing or cited.support in FAULTS:
                status = str(cited.support) if cited.support in FAULTS else "doubtful"
                yield OpenMark(id=f"E{number}", status=status, text=cited.sentence)
    elif made:
        for problem in standing_problems(conclusion.control_index, made.rounds):
            yield OpenMark(id=problem.id, status="doubtful", text=problem.quote or problem.description)
    for number, claim in enumerate(conclusion.claims, 1):
        if claim.verdict not in ("supported", "not_factual"):
            yield OpenMark(id=f"C{number}", status=claim.verdict, text=claim.text)
    for number, reference in enumerate(conclusion.legal_references, 1):
        if reference.status != "found":
            yield OpenMark(id=f"L{number}", status=reference.status, text=reference.text)
