from uuid import UUID

from fastapi import APIRouter

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.feedback.notices import CRITERIA_FULL, NOTHING_TO_RATE, TAKES_NO_CRITERIA
from conclave_gateway.feedback.rerun import rerun_criteria
from conclave_gateway.feedback.schemas import Feedback, NewFeedback
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import check_owner, load_run
from conclave_shared.configuration.setup import Setup
from conclave_shared.runs.modes import MODES
from conclave_shared.runs.rules import RULE_SETS

_READ = "SELECT rating, reason, comment FROM feedback WHERE run_id = %(run)s"
_SAVE = """
INSERT INTO feedback (run_id, rating, reason, comment)
SELECT id, %(rating)s, %(reason)s, %(comment)s FROM runs WHERE id = %(run)s FOR KEY SHARE
ON CONFLICT (run_id) DO UPDATE
SET rating = excluded.rating, reason = excluded.reason, comment = excluded.comment, created_at = now()
"""
_WITHDRAW = "DELETE FROM feedback WHERE run_id = %(run)s"

router = APIRouter(prefix="/api/v1/runs/{run_id}/feedback", tags=["runs"])


@router.get("")
async def read_feedback(gateway: Context, account: Member, run_id: UUID) -> Feedback | None:
    await check_owner(gateway.database, account.id, run_id)
    if (row := await gateway.database.first(_READ, {"run": run_id})) is None:
        return None
    run = await load_run(gateway.database, account.id, run_id)
    return _with_rerun(NewFeedback.model_validate(row), run, await gateway.runtime.setups.current())


@router.put("")
async def give_feedback(gateway: Context, account: Member, run_id: UUID, given: NewFeedback) -> Feedback:
    """Replaces any earlier feedback on the run. It starts nothing."""
    run = await load_run(gateway.database, account.id, run_id)
    if run.answer is None:
        raise Refusal(409, NOTHING_TO_RATE())
    await gateway.database.execute(_SAVE, {"run": run_id, **given.model_dump()})
    return _with_rerun(given, run, await gateway.runtime.setups.current())


@router.delete("", status_code=204)
async def withdraw_feedback(gateway: Context, account: Member, run_id: UUID) -> None:
    await check_owner(gateway.database, account.id, run_id)
    await gateway.database.execute(_WITHDRAW, {"run": run_id})


def _with_rerun(given: NewFeedback, run: Run, setup: Setup) -> Feedback:
    if given.rating == "up" or not (given.reason or given.comment):
        return Feedback(**given.model_dump(), rerun=None, rerun_refused=None)
    if "criteria" in MODES[run.mode].ignores:
        return Feedback(**given.model_dump(), rerun=None, rerun_refused=TAKES_NO_CRITERIA())
    criteria = rerun_criteria(run.request.criteria, given.reason, given.comment, run.language)
    if criteria is None:
        return Feedback(**given.model_dump(), rerun=None, rerun_refused=CRITERIA_FULL())
    pack = run.pack if run.pack in setup.packs else None
    changes = {"criteria": criteria, "conversation_id": run.conversation_id, "pack": pack}
    changes["clarifying_question"] = run.clarifying_question
    if RULE_SETS[run.rules].remembers_thread:
        changes["rerun_of"] = run.id
    return Feedback(**given.model_dump(), rerun=run.request.model_copy(update=changes), rerun_refused=None)
