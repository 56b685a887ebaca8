"""The result of the roles stage, in any mode."""

from conclave_shared.citations.findings import Violation
from conclave_shared.claims.model import FinalCheck
from conclave_shared.law.model import LegalReference
from conclave_shared.runs.annotations import Markup
from conclave_shared.runs.council import Council
from conclave_shared.runs.debate import Debate
from conclave_shared.runs.drafts import Correction, Layout
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.review import Round
from conclave_shared.values import Frozen


class Deliberation(Frozen):
    text: str
    """The answer as the models left it: the consolidator has yet to check it."""
    draft: str | None = None
    """The text that the first review read."""
    rounds: tuple[Round, ...] = ()
    draft_violations: tuple[Violation, ...] = ()
    """The faults that had the draft rewritten before its review."""
    debate: Debate | None = None
    council: Council | None = None
    markup: Markup | None = None
    final_check: FinalCheck | None = None
    """None where the rules or the mode have no final check."""
    layout: Layout | None = None
    """Set when `text` is the user's own, which nothing may then alter."""
    corrections: tuple[Correction, ...] = ()
    legal_references: tuple[LegalReference, ...] = ()
    grounding: Grounding | None = None
    """The scout's result with the sources found since, if there are any. Earlier labels never change."""
