"""The result of the roles stage, in any mode."""

from conclave_shared.citations.findings import Violation
from conclave_shared.runs.annotations import Markup
from conclave_shared.runs.council import Council
from conclave_shared.runs.debate import Debate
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
