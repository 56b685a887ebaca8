"""Brings the summary of a long conversation up to date before anyone writes."""

from conclave_roles.materials import exchanges_of
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.thread import Thread, without_references
from conclave_shared.stages.asking import ask_text, compose, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import shorten
from conclave_shared.values.diagnostics import info, reservation

MAX_SUMMARY_CHARACTERS = 4_000

SUMMARISED = info(
    "thread_summarised",
    en="This conversation is long: its oldest exchanges ({count}) were given as a summary "
    "and your own words.",
    fr="Cette conversation est longue : ses plus anciens échanges ({count}) ont été transmis sous la forme "
    "d’un résumé et de vos propres mots.",
)
NOT_SUMMARISED = reservation(
    "thread_not_summarised",
    en="The oldest exchanges could not be summarised: their answers were not recalled, only your words. "
    "{cause}",
    fr="Les plus anciens échanges n’ont pas pu être résumés : seuls vos mots ont été rappelés, sans les "
    "réponses. {cause}",
)
TOO_SMALL = info(
    "thread_not_summarised_by_demo",
    en="A demonstration-size model cannot summarise: of the oldest exchanges, only your words were recalled.",
    fr="Un modèle de démonstration ne sait pas résumer : des plus anciens échanges, seuls vos mots ont été "
    "rappelés.",
)
LAST_EXCHANGE_CUT = info(
    "thread_cut",
    en="The previous exchange was too long to recall whole: its middle was left out.",
    fr="L’échange précédent était trop long pour être rappelé en entier : son milieu a été omis.",
)

_KEEP = """
INSERT INTO thread_summaries SELECT id, account_id, %(digest)s, %(summary)s FROM runs WHERE id = %(run)s
ON CONFLICT DO NOTHING
"""


async def bring_up_to_date(run: RunContext) -> None:
    if (thread := run.input.thread) is None:
        return
    if thread.cut:
        run.work.note(LAST_EXCHANGE_CUT())
    if thread.to_summarise:
        try:
            await _summarise(run, thread)
        except StepFailed as failure:
            run.work.note(NOT_SUMMARISED(cause=failure.cause))
    elif thread.older_count:
        run.work.note(SUMMARISED(count=thread.older_count))


async def _summarise(run: RunContext, thread: Thread) -> None:
    work = run.work
    user = sections(material("summary so far", thread.summary), exchanges_of(thread.to_summarise))
    brief = compose(run.setup, work.today, "summariser", user)
    summariser = cast(run.setup, "summariser", tokens=brief.tokens + MAX_SUMMARY_CHARACTERS)
    if summariser.model.demo:
        return work.note(TOO_SMALL())
    reply = await ask_text(work, "memory/summary", summariser, brief)
    summary = shorten(without_references(reply.text), MAX_SUMMARY_CHARACTERS)
    run.remember(thread.model_copy(update={"summary": summary}))
    work.on_finish(_KEEP, {"run": work.claim.job_id, "digest": thread.digest, "summary": summary})
    return work.note(SUMMARISED(count=thread.older_count))
