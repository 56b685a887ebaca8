"""Draft, review, revise, and go round again while that gains criteria."""

from collections.abc import Sequence
from itertools import count

from conclave_roles.drafting import Draft, write_draft
from conclave_roles.final_check.ledger import Ledger
from conclave_roles.final_check.steps import check_draft, finish_check
from conclave_roles.legal_references.register import Register
from conclave_roles.notices import (
    AUDIT_UNAVAILABLE,
    RECHECK_UNAVAILABLE,
    REVISION_SET_ASIDE,
    REVISION_UNAVAILABLE,
)
from conclave_roles.verified.missing import search_missing, wants_search
from conclave_roles.verified.review import review_blind
from conclave_roles.verified.revision import revise
from conclave_roles.verified.shrinkage import loses_too_much
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.review import Audit, Round
from conclave_shared.stages.asking import sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.side_by_side import beside

MAX_EXTRA_ROUNDS = 2


async def verified(run: RunContext) -> Deliberation:
    draft = await write_draft(run)
    ledger = Ledger(run, draft.model)
    (text, rounds), _ = await beside(
        _improve(run, draft, ledger.references), check_draft(run, ledger, draft.text, run.case_file)
    )
    made = Deliberation(text=text, draft=draft.text, rounds=tuple(rounds), draft_violations=draft.violations)
    return await finish_check(run, ledger, made, draft.model)


def calls_for_revision(audit: Audit, earlier: Sequence[Round]) -> bool:
    """The first revision answers problems too. An extra round is only for criteria, and must gain one."""
    if not earlier:
        return not audit.is_clean
    extra_rounds = len(earlier) - 1
    gained = not extra_rounds or any(
        now.met and not before.met
        for now, before in zip(audit.criteria, earlier[-1].audit.criteria, strict=True)
    )
    return bool(audit.missed_criteria) and gained and extra_rounds < MAX_EXTRA_ROUNDS


async def _improve(run: RunContext, draft: Draft, references: Register) -> tuple[str, list[Round]]:
    text, author = draft.text, draft.model
    rounds: list[Round] = []
    for number in count(1):
        try:
            audit = await review_blind(run, f"review/round-{number}", text, author)
        except StepFailed as failure:
            run.work.note((RECHECK_UNAVAILABLE if rounds else AUDIT_UNAVAILABLE)(cause=failure.cause))
            break
        searches = not rounds and wants_search(run, audit)
        if not (searches or calls_for_revision(audit, rounds)):
            return text, [*rounds, Round(audit=audit)]
        # Before any other source, so that the labels are those that the check of the draft has used.
        await references.add_sources(f"round-{number}" if rounds else "draft", text)
        found = await search_missing(run, audit) if searches else ""
        if not (found or calls_for_revision(audit, rounds)):
            return text, [Round(audit=audit)]
        doubts = sections(found, await references.doubts(text))
        try:
            revision = await revise(run, f"revision/round-{number}", text, audit, draft.model, doubts)
        except StepFailed as failure:
            run.work.note(REVISION_UNAVAILABLE(cause=failure.cause))
            return text, [*rounds, Round(audit=audit)]
        if loses_too_much(text, revision.text, audit):
            run.work.note(REVISION_SET_ASIDE(percent=100 - 100 * len(revision.text) // len(text)))
            return text, [*rounds, Round(audit=audit)]
        text, author = revision.text, revision.model
        rounds.append(Round(audit=audit, journal=revision.journal))
        # A text that declined and was then revised may now answer, which only a review can tell.
        if not audit.missed_criteria and not audit.declined:
            break
    return text, rounds
