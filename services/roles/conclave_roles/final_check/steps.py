"""The final check within a run: begun on the draft, finished on the text that is delivered."""

from collections.abc import Sequence

from conclave_roles.final_check import notices
from conclave_roles.final_check.batches import in_batches
from conclave_roles.final_check.ledger import Ledger
from conclave_roles.final_check.repair import Fault, Replacement, ask_for_replacements, replaced
from conclave_shared import citations
from conclave_shared.citations import Checked, Statement
from conclave_shared.claims.model import FAULTS, Repair
from conclave_shared.compute.pools import in_thread
from conclave_shared.configuration.seating.repair import repairer
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together
from conclave_shared.values.diagnostics import Notice


async def check_draft(run: RunContext, ledger: Ledger, draft: str, case: CaseFile) -> None:
    """Meant to run beside the review, which may extend the run's case file meanwhile."""
    case = await ledger.references.case_with_texts("draft", draft, case)
    if run.rules.final_check:
        await ledger.check("check/draft", (await _as_delivered(draft, case)).text, case)


async def finish_check(run: RunContext, ledger: Ledger, made: Deliberation, writer: str) -> Deliberation:
    """Looks up and checks what is new in the text, then has what failed repaired, once."""
    await ledger.references.add_sources("final", made.text)
    if run.rules.final_check:
        made = await _checked_and_repaired(run, ledger, made, writer)
    return made.model_copy(
        update={"legal_references": await ledger.references.closed("delivered", made.text)}
    )


async def _checked_and_repaired(
    run: RunContext, ledger: Ledger, made: Deliberation, writer: str
) -> Deliberation:
    checked = await _as_delivered(made.text, run.case_file)
    statements = await ledger.check("check/final", checked.text, run.case_file)
    proposed = await propose_replacements(run, ledger, faults_in(statements, ledger), writer)
    if not (kept := await _those_checked(run, ledger, checked.text, proposed)):
        return made.model_copy(update={"final_check": ledger.closed(statements)})
    run.work.note(notices.STATEMENTS_REPAIRED(count=len(kept)))
    text, _ = replaced(checked.text, kept)
    repaired = {
        "repairs": tuple(
            Repair(
                text=each.fault.statement.text, verdict=each.fault.judgement.verdict, replacement=each.text
            )
            for each in kept
        ),
        "violations": (*checked.violations, *(violation for each in kept for violation in each.violations)),
    }
    record = ledger.closed(await in_thread(citations.cut_statements, text))
    return made.model_copy(update={"text": text, "final_check": record.model_copy(update=repaired)})


def faults_in(statements: Sequence[Statement], ledger: Ledger) -> list[Fault]:
    judged = ((statement, ledger.judgement(statement)) for statement in statements)
    return [Fault(each, judgement) for each, judgement in judged if judgement and judgement.verdict in FAULTS]


async def propose_replacements(
    run: RunContext,
    ledger: Ledger,
    faults: Sequence[Fault],
    writer: str | None,
    *,
    typed: bool = False,
    unavailable: Notice = notices.REPAIR_UNAVAILABLE,
) -> list[Replacement]:
    """`typed` is for a text that a person wrote, in which our labels mean nothing."""
    if not faults:
        return []
    player, evidence = repairer(run.setup, writer), await ledger.material(run.case_file)
    results = await together(
        ask_for_replacements(run, f"repair/batch-{number}", player, batch, evidence, typed=typed)
        for number, batch in enumerate(in_batches(faults, player.model), 1)
    )
    if failure := next((result for result in results if isinstance(result, StepFailed)), None):
        run.work.note(unavailable(cause=failure.cause))
    return [each for result in results if isinstance(result, list) for each in result]


async def _those_checked(
    run: RunContext, ledger: Ledger, text: str, proposed: Sequence[Replacement]
) -> list[Replacement]:
    """A replacement that nobody judged is dropped: it would trade a known fault for an unknown one."""
    if not proposed:
        return []
    tried, spans = replaced(text, proposed)
    await ledger.references.add_sources("repaired", tried)
    statements = await ledger.check("check/repaired", tried, run.case_file)

    def is_judged(start: int, end: int) -> bool:
        inside = [each for each in statements if each.start < end and start < each.end]
        return bool(inside) and all(map(ledger.judgement, inside))

    kept = [each for each, span in zip(proposed, spans, strict=True) if is_judged(*span)]
    if len(kept) < len(proposed):
        run.work.note(notices.REPAIR_NOT_CHECKED(count=len(proposed) - len(kept)))
    return kept


async def _as_delivered(text: str, case: CaseFile) -> Checked:
    """With the corrections that the consolidator will make, so that it finds the same statements."""
    return await in_thread(citations.check_citations, text, case.citable)
