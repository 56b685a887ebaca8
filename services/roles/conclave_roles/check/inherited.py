"""The reservations that an edited text keeps, so that changing a comma clears none."""

from collections.abc import Iterable

from conclave_roles.check import notices
from conclave_roles.final_check import notices as final_check_notices
from conclave_roles.legal_references import notices as reference_notices
from conclave_shared.jobs import notices as job_notices
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.diagnostics import Diagnostic, Notice

_OF_THE_REVIEW = (
    notices.DRAFT_NOT_REVIEWED,
    reference_notices.WANTING_BESIDE,
    reference_notices.NOT_CHECKED_BESIDE,
)
_MADE_AGAIN = {
    notice.code
    for module in (notices, final_check_notices, reference_notices, job_notices)
    for notice in vars(module).values()
    if isinstance(notice, Notice) and notice not in _OF_THE_REVIEW
}
"""Each version reports on its own statements, links, references and spending."""


def inherit(run: RunContext, notes: Iterable[Diagnostic]) -> None:
    for note in notes:
        if note.code not in _MADE_AGAIN:
            run.work.note(note)
