"""The blind review of a draft, or that of its earlier version when little has changed."""

from conclave_roles.check import notices
from conclave_roles.check.inherited import inherit
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.verified.review import ask_reviewer, review_brief
from conclave_shared.claims.cutting import statements_of
from conclave_shared.claims.verdicts import letters
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.drafts import Draft
from conclave_shared.runs.review import Audit, Round
from conclave_shared.runs.versions import EarlierVersion
from conclave_shared.stages.run_context import RunContext

MAX_CHANGED_SHARE = 1 / 3
"""Past it, the text is no longer the one that was reviewed. A single statement may always change."""


async def reviewed(run: RunContext, draft: Draft, case: CaseFile) -> Deliberation:
    """With the rounds, or the debate, from which the index starts. A text that had no index gains none."""
    made, earlier = Deliberation(text=draft.text, layout=draft.layout), run.input.earlier
    same_text = await run.work.compute(_has_changed_little, earlier, draft) if earlier else False
    if earlier and same_text:
        if earlier.rounds or earlier.debate:
            run.work.note(notices.REVIEW_CARRIED_OVER())
        inherit(run, earlier.review_notes)
        rounds = tuple(_without_what_is_gone(each, draft.text) for each in earlier.rounds)
        return made.model_copy(update={"rounds": rounds, "debate": earlier.debate})
    try:
        audit = await _review(run, draft, case)
    except StepFailed as failure:
        run.work.note(notices.DRAFT_NOT_REVIEWED(cause=failure.cause))
        return made
    return made.model_copy(update={"rounds": (Round(audit=audit),)})


async def _review(run: RunContext, draft: Draft, case: CaseFile) -> Audit:
    """The reviewer reads the text whole, so the documents are left to the checker."""
    case = CaseFile.model_validate(
        {name: getattr(case, name) for name in CaseFile.model_fields}
        | {"reading": None, "rules": run.rules, "thread": None}
    )
    brief = review_brief(run.work, case, draft.text, pack=run.pack, checks=["reviewer.draft"])
    reviewer = cast(run.setup, "reviewer", tokens=brief.tokens + REPLY_TOKENS)
    audit = await ask_reviewer(run.work, "review/round-1", reviewer, brief, case, draft.text, pack=run.pack)
    return audit.model_copy(update={"declined": False})


def _has_changed_little(earlier: EarlierVersion, draft: Draft) -> bool:
    before, now = (
        {
            letters(each.text)
            for each in statements_of(text, earlier.case_file.citable, typed=draft.layout == "lines")
        }
        for text in (earlier.reviewed_text, draft.text)
    )
    changed = max(len(now - before), len(before - now))
    declined = any(each.audit.declined for each in earlier.rounds)
    return not declined and changed <= max(1, MAX_CHANGED_SHARE * len(before))


def _without_what_is_gone(earlier: Round, text: str) -> Round:
    """A problem goes with the words that it quoted. What replaces them is checked as a new statement."""
    words = letters(text)
    standing = tuple(problem for problem in earlier.audit.problems if letters(problem.quote) in words)
    return earlier.model_copy(update={"audit": earlier.audit.model_copy(update={"problems": standing})})
