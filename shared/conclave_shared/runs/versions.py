"""What a new version of a text takes over from the one that was edited."""

from uuid import UUID

from conclave_shared.claims.model import Judgement
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.debate import Debate
from conclave_shared.runs.review import Round
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic


class EarlierVersion(Frozen):
    run_id: UUID
    version: int
    case_file: CaseFile
    judgements: tuple[Judgement, ...] = ()
    reviewed_text: str
    """The text that `rounds` or `debate` scored, which may be that of a still earlier version."""
    rounds: tuple[Round, ...] = ()
    debate: Debate | None = None
    replacements: dict[str, str] = {}
    """The corrections proposed so far, by the words of their statement. Empty for one that was rejected."""
    material_notes: tuple[Diagnostic, ...] = ()
    """The reservations and limits of the search and the reading, which no version makes again."""
    review_notes: tuple[Diagnostic, ...] = ()
    """Those of the writing and the review. They hold for as long as that review does."""
