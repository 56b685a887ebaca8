"""The blind review. Runs and calibration campaigns both go through `review_brief` and `ask_reviewer`."""

from collections.abc import Sequence
from dataclasses import replace

from conclave_roles.controls import form_checks
from conclave_roles.criteria import NOT_JUDGED
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.materials import evidence_of, question_of
from conclave_roles.notices import CRITERION_NOT_JUDGED, PAGES_WITHHELD
from conclave_roles.panels import anonymous
from conclave_roles.verified.audit import FullReview, Review, audit_of
from conclave_shared.citations import check_citations, check_evidence, cited_pages
from conclave_shared.configuration.casting import Cast, cast, holds
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.packs import Pack
from conclave_shared.runs.review import Audit
from conclave_shared.stages.asking import Brief, ask_structured, compose, estimate_tokens, material, sections
from conclave_shared.stages.asking.pages import pages_of
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work
from conclave_shared.values.material import PageText


async def review_blind(run: RunContext, key: str, text: str, author: str) -> Audit:
    """`author` only steers the choice of the reviewer, who is never told. Raises StepFailed."""
    case, work = run.case_file, run.work
    shown = anonymous(run, text, [author]) or text

    def brief_with(pages: Sequence[PageText]) -> Brief:
        return review_brief(work, case, shown, pack=run.pack, pages=pages, checks=form_checks(run.request))

    pages = pages_cited(case, text)
    brief = brief_with(pages)
    reviewer = cast(run.setup, "reviewer", tokens=brief.tokens + REPLY_TOKENS, unlike=run.setup.model(author))
    if withheld := _pages_too_many(reviewer, brief, pages):
        work.note(PAGES_WITHHELD(count=withheld))
        brief = brief_with(pages[:-withheld])
    return await ask_reviewer(work, key, reviewer, brief, case, text, pack=run.pack)


def review_brief(
    work: Work,
    case: CaseFile,
    text: str,
    *,
    pack: Pack | None = None,
    pages: Sequence[PageText] = (),
    checks: Sequence[str] = (),
) -> Brief:
    axes = (f"A{n}. {axis.name}: {axis.description}" for n, axis in enumerate(pack.axes if pack else (), 1))
    evidence = evidence_of(case)
    user = sections(
        evidence,
        pages_of(pages),
        material("extra axes", "\n".join(axes)),
        question_of(case),
        material("text under review", text),
        material("not found by code in what is cited", _not_found(case, text)),
    )
    added = {
        "reviewer.declined": case.rules.final_check,
        "reviewer.queries": case.rules.searches_after_review,
    }
    after = [*checks, *(prompt for prompt, wanted in added.items() if wanted)]
    brief = compose(work.setup, work.today, "reviewer", user, pack=pack, criteria=case.criteria, after=after)
    # Without criteria there is seldom a second review, and the mark would only cost.
    return replace(brief, shared_characters=len(evidence)) if case.criteria else brief


async def ask_reviewer(
    work: Work, key: str, reviewer: Cast, brief: Brief, case: CaseFile, text: str, *, pack: Pack | None = None
) -> Audit:
    shape = FullReview if case.rules.final_check or case.rules.searches_after_review else Review
    reply = await ask_structured(work, key, reviewer, brief, shape)
    audit = audit_of(reply.value, reply.model, text, case, pack.axes if pack else ())
    for check in audit.criteria:
        if check.gap == NOT_JUDGED:
            work.note(CRITERION_NOT_JUDGED(criterion=check.criterion))
    return audit


def pages_cited(case: CaseFile, text: str) -> list[PageText]:
    if not case.citable.pages:
        return []
    cited = cited_pages(check_citations(text, case.citable).text)
    return [page for page in case.citable.pages if (page.document, page.page) in cited]


def _not_found(case: CaseFile, text: str) -> str:
    if not (case.citable.sources or case.citable.pages):
        return ""
    evidence = check_evidence(check_citations(text, case.citable).text, case.citable)
    return "\n".join(
        f"- {' ; '.join(each.missing)} — in: {each.sentence}" for each in evidence if each.missing
    )


def _pages_too_many(reviewer: Cast, brief: Brief, pages: Sequence[PageText]) -> int:
    tokens, count = brief.tokens + REPLY_TOKENS, 0
    while count < len(pages) and not holds(reviewer.model, tokens):
        count += 1
        tokens -= estimate_tokens(pages[-count].text)
    return count
