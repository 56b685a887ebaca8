"""Proposes a replacement for each faulty statement of a draft, and has it checked in its turn."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from conclave_roles.check.notices import NO_CORRECTIONS
from conclave_roles.final_check.ledger import Ledger
from conclave_roles.final_check.repair import Fault, Replacement, replaced
from conclave_roles.final_check.steps import propose_replacements
from conclave_shared.citations import Statement
from conclave_shared.claims.cutting import statements_of
from conclave_shared.claims.model import FAULTS, WORST_FIRST, Claim, Judgement
from conclave_shared.claims.verdicts import settle
from conclave_shared.law.model import LegalReference
from conclave_shared.runs.drafts import Correction, Draft
from conclave_shared.stages.run_context import RunContext

_REMARKS = {"not_found": "was looked up and does not exist", "repealed": "is no longer in force"}


async def propose_corrections(
    run: RunContext, ledger: Ledger, draft: Draft, statements: Sequence[Statement]
) -> tuple[Correction, ...]:
    typed = draft.layout == "lines"
    claims = await _settled(run, ledger, statements)
    faults = list(_faults(statements, claims, await ledger.references.listed(draft.text)))
    # A proposal is paid for once, and one that was rejected does not come back.
    known = run.input.earlier.replacements if run.input.earlier else {}
    new_faults = [each for each in faults if each.statement.text not in known]
    proposed = await propose_replacements(
        run, ledger, new_faults, None, typed=typed, unavailable=NO_CORRECTIONS
    )
    proposed += (Replacement(each, words) for each in faults if (words := known.get(each.statement.text)))
    proposed.sort(key=lambda each: each.fault.statement.start)
    if not proposed:
        return ()
    text, spans = replaced(draft.text, proposed)
    await ledger.references.add_sources("corrected", text)
    after = await run.work.compute(statements_of, text, run.case_file.citable, typed)
    # The rest of the text stands as it was, so only the replacements are asked about.
    inside = [[each for each in after if each.start < end and start < each.end] for start, end in spans]
    new = [each for group in inside for each in group]
    await ledger.judge_new("check/corrected", new, run.case_file)
    verdicts = {claim.start: claim.verdict for claim in await _settled(run, ledger, new)}
    return tuple(
        _correction(each).model_copy(
            update={
                "verdict": min((verdicts[s.start] for s in group), key=WORST_FIRST.index, default="unchecked")
            }
        )
        for each, group in zip(proposed, inside, strict=True)
    )


async def _settled(run: RunContext, ledger: Ledger, statements: Sequence[Statement]) -> tuple[Claim, ...]:
    case, judgements = run.case_file, list(filter(None, map(ledger.judgement, statements)))
    return await run.work.compute(settle, statements, judgements, case.citable, case.user_words)


def _faults(
    statements: Sequence[Statement], claims: Sequence[Claim], references: Sequence[LegalReference]
) -> Iterator[Fault]:
    wanting = [each for each in references if each.status in _REMARKS]
    for statement, claim in zip(statements, claims, strict=True):
        remarks = [
            f"{each.text} {_REMARKS[each.status]}"
            for each in wanting
            if claim.start <= each.start < claim.end
        ]
        remarks += [f"not in the proof: {detail}" for detail in claim.missing]
        if remarks or claim.verdict in FAULTS:
            verdict = claim.verdict if claim.verdict in FAULTS else "partial"
            judgement = Judgement.model_validate(
                {"wording": statement.wording, "verdict": verdict, "proof": claim.proof}
            )
            yield Fault(statement, judgement, "; ".join(remarks))


def _correction(replacement: Replacement) -> Correction:
    """Its id follows from its place and words, so a decision never passes to another proposal."""
    statement = replacement.fault.statement
    return Correction(
        id=sha256(f"{statement.start} {replacement.text}".encode()).hexdigest()[:10],
        text=statement.text,
        replacement=replacement.text,
        start=statement.start,
        end=statement.end,
    )
