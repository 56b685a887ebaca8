"""A statement of the delivered text with its verdict, and the checker's word on which that rests."""

from typing import Literal

from conclave_shared.citations.findings import Passage, Violation
from conclave_shared.values import Frozen

QUESTION = "question"
"""The reference of a proof that lies in the user's own words."""

ProposedVerdict = Literal["supported", "partial", "contradicted", "absent", "unsourced", "not_factual"]
ClaimVerdict = Literal[ProposedVerdict, "doubtful", "unchecked"]
Doubt = Literal["no_proof", "unknown_proof", "proof_not_cited", "details_missing"]

FAULTS: tuple[ClaimVerdict, ...] = ("contradicted", "absent", "partial")
"""The verdicts that are sent to repair, and that cost points if they stand."""


WORST_FIRST: tuple[ClaimVerdict, ...] = (
    *FAULTS,
    "doubtful",
    "unchecked",
    "unsourced",
    "not_factual",
    "supported",
)


class Judgement(Frozen):
    """What the checker said of one statement, with its proof looked up."""

    wording: str
    """The statement as the checker read it. With `references`, it is how the statement is recognised."""
    references: tuple[str, ...] = ()
    verdict: ProposedVerdict
    proof: tuple[Passage, ...] = ()
    headings: tuple[Passage, ...] = ()
    """Those that the proof stands under, which often carry an article's number."""
    invented_proof: bool = False
    """It named a sentence that it had not been shown."""
    calculation: str = ""


class Repair(Frozen):
    text: str
    verdict: ProposedVerdict
    replacement: str


class FinalCheck(Frozen):
    """The checker's side of the final check: an input of the conclusion, and so of the receipt."""

    models: tuple[str, ...] = ()
    """Those that judged. Empty if none did."""
    judgements: tuple[Judgement, ...] = ()
    complete: bool = True
    """False if the check, or a part of it, could not be made."""
    repairs: tuple[Repair, ...] = ()
    violations: tuple[Violation, ...] = ()
    """The citation faults that were corrected in the text before it was repaired."""


class Claim(Frozen):
    """`text` is the slice of the answer from `start` to `end`, in code points."""

    text: str
    start: int
    end: int
    references: tuple[str, ...]
    """What it cites, or what the end of its paragraph or its row does: `S2`, `D1 p. 12`."""
    verdict: ClaimVerdict
    proof: tuple[Passage, ...] = ()
    """Word for word from the material. Empty when there is none."""
    doubt: Doubt | None = None
    """Why code turned the checker's `supported` into `doubtful`."""
    missing: tuple[str, ...] = ()
    """The figures, dates, quotations and article numbers that code did not find in the proof."""
    calculation: str = ""
    """The arithmetic that the checker gave for a computed figure."""
