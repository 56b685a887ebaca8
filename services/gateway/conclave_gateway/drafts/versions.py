"""An edited text becomes a run of its own, which keeps what was established for the earlier one."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from conclave_gateway.accounts.store import Account
from conclave_gateway.drafts import notices
from conclave_gateway.exports.listings import is_limit
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.admission import admit
from conclave_gateway.runs.stored import StoredRun
from conclave_shared.jobs.transitions import NewJob
from conclave_shared.runs.drafts import Correction, Draft
from conclave_shared.runs.request import RunInput, RunRequest
from conclave_shared.runs.versions import EarlierVersion
from conclave_shared.stages.runtime import Runtime
from conclave_shared.values.diagnostics import Diagnostic


async def admit_version(
    runtime: Runtime, account: Account, stored: StoredRun, text: str | None, key: str | None
) -> UUID:
    """Without a `text`, the corrections that were accepted are applied. Raises Refusal."""
    record = stored.record
    made, concluded = record.deliberation, record.conclusion
    if made is None or concluded is None or made.markup or stored.status == "running":
        raise Refusal(409, notices.NOTHING_TO_EDIT())
    decisions = stored.decisions or {}
    if text is None:
        text = corrected(
            concluded.answer, (c for c in concluded.corrections if decisions.get(c.id) == "accepted")
        )
    if text == concluded.answer:
        raise Refusal(409, notices.TEXT_UNCHANGED(), field="text")
    before, asked = record.input.earlier, record.input.request
    # A review that was only carried over still concerns the text that it read.
    carried = before is not None and not any(
        call.role == "reviewer" and call.answered for call in stored.calls
    )
    earlier = EarlierVersion(
        run_id=stored.id,
        version=before.version + 1 if before else 1,
        case_file=record.case_file.with_grounding(made.grounding),
        judgements=made.final_check.judgements if made.final_check else (),
        reviewed_text=before.reviewed_text if before and carried else concluded.answer,
        rounds=made.rounds[-1:],
        debate=made.debate,
        replacements=(before.replacements if before else {})
        | {c.text: "" if decisions.get(c.id) == "rejected" else c.replacement for c in concluded.corrections},
        material_notes=before.material_notes if before else _cautions(stored, "router", "scout", "analyst"),
        review_notes=_cautions(stored, "roles"),
    )
    unread = record.input.draft.unread_pages if record.input.draft else ()
    draft = Draft(text=text, layout=made.layout or "markdown", unread_pages=unread)

    def as_version(job: NewJob) -> NewJob:
        assert isinstance(job.input, RunInput)
        return replace(job, input=job.input.model_copy(update={"earlier": earlier, "draft": draft}))

    request = RunRequest(
        mode="check",
        draft=text,
        question=asked.question,
        criteria=asked.criteria,
        conversation_id=stored.conversation_id,
        grounding=asked.grounding,
        max_cost_usd=stored.max_cost_usd,
        rules=record.input.rules.name,
    )
    return await admit(runtime, account, request, key, amend=as_version)


def _cautions(stored: StoredRun, *stages: str) -> tuple[Diagnostic, ...]:
    notes = (note for stage in stored.stages if stage.name in stages for note in stage.diagnostics)
    return tuple(note for note in notes if note.kind == "reservation" or is_limit(note))


def corrected(text: str, corrections: Iterable[Correction]) -> str:
    for each in sorted(corrections, key=lambda each: -each.start):
        text = text[: each.start] + each.replacement + text[each.end :]
    return text
