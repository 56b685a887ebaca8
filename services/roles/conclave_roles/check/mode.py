"""Beside the review: gather what the text cites, check each statement, propose corrections."""

from conclave_roles.annotation.windows import page_ranges
from conclave_roles.check import notices
from conclave_roles.check.corrections import propose_corrections
from conclave_roles.check.inherited import inherit
from conclave_roles.check.links import add_pages, fetch_cited_pages
from conclave_roles.check.review import reviewed
from conclave_roles.final_check.ledger import Ledger
from conclave_shared.citations import Statement
from conclave_shared.claims.cutting import statements_of
from conclave_shared.claims.model import FinalCheck
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.drafts import Draft
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.side_by_side import beside

LAW_CHARACTERS = 400_000
"""Room for official texts. It can be wide, since the checker is shown only their best passages."""


async def check(run: RunContext) -> Deliberation:
    draft, earlier = run.input.draft, run.input.earlier
    assert draft, "admission gives this mode its draft"
    if draft.unread_pages:
        run.work.note(notices.DRAFT_PAGES_UNREAD(pages=page_ranges(list(draft.unread_pages))))
    inherit(run, earlier.material_notes if earlier else ())
    ledger = Ledger(run, None, law_characters=LAW_CHARACTERS)
    ledger.carry_over(earlier.judgements if earlier else ())
    if any(model.structured and not model.demo for model in run.setup.models):
        made, found = await beside(reviewed(run, draft, run.case_file), _judged(run, ledger, draft))
        made = made.model_copy(update=found)
    else:
        run.work.note(notices.NO_CAPABLE_MODEL())
        await _gather(run, ledger, draft)
        unjudged = FinalCheck(judgements=earlier.judgements if earlier else (), complete=False)
        made = Deliberation(text=draft.text, layout=draft.layout, final_check=unjudged)
    return made.model_copy(update={"legal_references": await ledger.references.closed("draft", draft.text)})


async def _judged(run: RunContext, ledger: Ledger, draft: Draft) -> dict[str, object]:
    await _gather(run, ledger, draft)
    statements = await _statements(run, draft)
    await ledger.judge_new("check/draft", statements, run.case_file)
    corrections = await propose_corrections(run, ledger, draft, statements)
    return {"final_check": ledger.closed(statements), "corrections": corrections}


async def _gather(run: RunContext, ledger: Ledger, draft: Draft) -> None:
    """Links and legal references are asked for at once, and become sources in a fixed order."""
    statements = await _statements(run, draft) if draft.layout == "lines" else ()
    pages, _ = await beside(
        fetch_cited_pages(run, statements),
        ledger.references.case_with_texts("draft", draft.text, run.case_file),
    )
    add_pages(run, pages)
    await ledger.references.add_sources("draft", draft.text)


async def _statements(run: RunContext, draft: Draft) -> tuple[Statement, ...]:
    return await run.work.compute(statements_of, draft.text, run.case_file.citable, draft.layout == "lines")
