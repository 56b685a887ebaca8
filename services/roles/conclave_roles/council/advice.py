"""Five advisers answer side by side, each from its own angle."""

from conclave_roles.council.framing import framing_of, users_words
from conclave_roles.council.notices import ADVICE_CORRECTED, ADVISER_FAILED, ADVISER_REPLACED, named
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.labels import LETTERS, shuffled
from conclave_roles.materials import evidence_of, memory_of
from conclave_roles.panels import nobody_answered, over_budget
from conclave_shared.citations import check_citations
from conclave_shared.configuration.casting import Cast
from conclave_shared.configuration.seating.council import seats, stand_in
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.council import ADVISERS, Advice, Adviser, Framing
from conclave_shared.stages.asking import Brief, Text, ask_text, compose, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together


async def hear_advisers(run: RunContext, framing: Framing) -> tuple[Advice, ...]:
    """In the advisers' order, each with a shuffled letter. Raises StepFailed if none answers."""
    briefs = {adviser: _brief(run, adviser, framing) for adviser in ADVISERS}
    casts = seats(run.setup, "adviser", max(brief.tokens for brief in briefs.values()) + REPLY_TOKENS)
    results = await together(_advise(run, adviser, casts[adviser], briefs[adviser]) for adviser in ADVISERS)
    heard, failures = {}, []
    for adviser, result in zip(ADVISERS, results, strict=True):
        if isinstance(result, Text):
            heard[adviser] = result
            continue
        failures.append(result)
        if not over_budget(result):
            run.work.note(ADVISER_FAILED(adviser=named(adviser), cause=result.cause))
    if not heard:
        raise nobody_answered(failures)
    letters = shuffled(run.work, "letters", LETTERS[: len(heard)])
    return tuple(
        Advice(adviser=adviser, letter=letter, model=reply.model, text=_checked(run, adviser, reply.text))
        for (adviser, reply), letter in zip(heard.items(), letters, strict=True)
    )


def briefing(run: RunContext, adviser: Adviser, framing: Framing) -> str:
    """The Outsider gets the decision and the user's own words: no file, source or framed context."""
    if adviser == "outsider":
        return sections(material("decision", framing.decision), users_words(run))
    return sections(evidence_of(run.case_file), framing_of(framing), users_words(run))


def _brief(run: RunContext, adviser: Adviser, framing: Framing) -> Brief:
    """Depth and method are the chair's business: advice stays short."""
    request, insider = run.request, adviser != "outsider"
    return compose(
        run.setup,
        run.work.today,
        "adviser",
        sections(memory_of(run.input) if insider else "", briefing(run, adviser, framing)),
        pack=run.pack if insider else None,
        criteria=request.criteria,
        before=() if request.plainness == "standard" else (f"plainness.{request.plainness}",),
        after=(f"adviser.{adviser}",),
    )


async def _advise(run: RunContext, adviser: Adviser, seat: Cast, brief: Brief) -> Text:
    """An empty seat is a lost angle, so another model is asked once."""
    key = f"advice/{adviser}"
    try:
        return await ask_text(run.work, key, seat, brief)
    except StepFailed as failure:
        other, cause = stand_in(run.setup, seat), failure.cause
        if other is None or over_budget(failure):
            raise
    run.work.note(
        ADVISER_REPLACED(model=seat.model.id, adviser=named(adviser), stand_in=other.model.id, cause=cause)
    )
    return await ask_text(run.work, f"{key}#stand-in", other, brief)


def _checked(run: RunContext, adviser: Adviser, text: str) -> str:
    """Advice is printed in the report, so it may no more cite an unknown source than the verdict."""
    checked = check_citations(text, run.case_file.citable)
    if checked.violations:
        run.work.note(ADVICE_CORRECTED(count=len(checked.violations), adviser=named(adviser)))
    return checked.text.strip() or "—"
