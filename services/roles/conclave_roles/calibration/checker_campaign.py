"""A checker's campaign: every labelled claim is judged once, as a run's statement would be."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from conclave_roles.calibration.notices import CALLS_FAILED_IN_A_ROW, CLAIMS_UNJUDGED
from conclave_roles.final_check.batches import in_batches
from conclave_roles.final_check.checker import judge
from conclave_roles.final_check.material import Material, one_line
from conclave_shared.calibration.claims import CheckerPlan, ClaimSource, ClaimTrial, LabelledClaim
from conclave_shared.citations import Statement
from conclave_shared.claims.model import Judgement
from conclave_shared.claims.verdicts import identity, settle
from conclave_shared.configuration.casting import Cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.grounding import Grounding, KeptSource
from conclave_shared.runs.routing import Routing
from conclave_shared.stages.work import Work
from conclave_shared.store.database import despite_outage, jsonb
from conclave_shared.values.diagnostics import Diagnostic

MAX_FAILURES_IN_A_ROW = 3

# Needs no fence: whoever writes a trial got it from the journal, where the first outcome wins.
_RECORD = """
INSERT INTO checker_trials (campaign_id, position, step, trial)
SELECT id, position, %(step)s, trial
FROM checker_campaigns, jsonb_to_recordset(%(rows)s) AS given (position integer, trial jsonb)
WHERE id = %(job)s
ON CONFLICT DO NOTHING
"""


class Item(NamedTuple):
    position: int
    set: str
    source: ClaimSource
    claim: LabelledClaim


async def run_checker_campaign(work: Work) -> None:
    """One call at a time. Fails, and so can be resumed, whenever a call does."""
    plan = await work.compute(CheckerPlan.model_validate, work.claim.input)
    checker = Cast("checker", plan.model, temperature=plan.temperature)  # no fallback may answer for it
    causes: list[Diagnostic] = []
    in_a_row = 0
    for number, batch in enumerate(batches_of(plan), 1):
        step = f"check/batch-{number}"
        try:
            trials = await try_batch(work, step, checker, batch)
        except StepFailed as failed:
            await _record(work, step, batch, [None] * len(batch))
            causes += [failed.cause] * len(batch)
            if (in_a_row := in_a_row + 1) == MAX_FAILURES_IN_A_ROW:
                raise StepFailed(CALLS_FAILED_IN_A_ROW(count=in_a_row, cause=failed.cause)) from None
        else:
            await _record(work, step, batch, trials)
            in_a_row = 0
    if causes:
        raise StepFailed(CLAIMS_UNJUDGED(count=len(causes), cause=causes[-1]))


def batches_of(plan: CheckerPlan) -> list[Sequence[Item]]:
    """No call holds two claims on one source, since one would give the other away.

    Their order comes from a hash, so that it tells nothing of the labels and a replay finds it again.
    """
    ranked: list[tuple[int, Item]] = []
    for claim_set in plan.sets:
        for source in claim_set.sources:
            for rank, claim in enumerate(sorted(source.claims, key=_shuffled)):
                ranked.append((rank, Item(len(ranked), claim_set.name, source, claim)))
    ranked.sort(key=lambda pair: (pair[0], _shuffled(pair[1].claim)))
    rounds = ([item for _, item in pairs] for _, pairs in groupby(ranked, key=lambda pair: pair[0]))
    return [batch for items in rounds for batch in in_batches(items, plan.model)]


async def try_batch(work: Work, step: str, checker: Cast, batch: Sequence[Item]) -> list[ClaimTrial]:
    """Raises StepFailed."""
    case = _case_file(batch)
    statements = [_statement(item.claim.claim, f"S{number}") for number, item in enumerate(batch, 1)]
    judged = await judge(work, step, checker, statements, await work.compute(Material, case))
    return await work.compute(_trials, batch, statements, judged.judgements, case)


def _trials(
    batch: Sequence[Item], statements: Sequence[Statement], judgements: Sequence[Judgement], case: CaseFile
) -> list[ClaimTrial]:
    proposed = {identity(each): each.verdict for each in judgements}
    settled = settle(statements, judgements, case.citable, case.user_words)
    return [
        ClaimTrial(
            set=item.set,
            source=item.source.title,
            **vars(item.claim),
            proposed=proposed.get(identity(statement), "unchecked"),
            verdict=claim.verdict,
            proof=tuple(each.text for each in claim.proof),
        )
        for item, statement, claim in zip(batch, statements, settled, strict=True)
    ]


async def _record(work: Work, step: str, batch: Sequence[Item], trials: Sequence[ClaimTrial | None]) -> None:
    rows = [{"position": item.position, "trial": trial} for item, trial in zip(batch, trials, strict=True)]
    params = {"job": work.claim.job_id, "step": step, "rows": jsonb(rows)}
    await despite_outage(lambda: work.runtime.database.execute(_RECORD, params))


def _shuffled(claim: LabelledClaim) -> bytes:
    return sha256(claim.claim.encode()).digest()


def _statement(claim: str, reference: str) -> Statement:
    text = f"{one_line(claim)} [{reference}]"
    return Statement(0, len(text), text, text, (reference,))


def _case_file(batch: Sequence[Item]) -> CaseFile:
    """What a run would hold, had the scout kept these sources. The checker is not told the language."""
    sources = tuple(
        KeptSource(id=f"S{number}", title=item.source.title, text=item.source.text)
        for number, item in enumerate(batch, 1)
    )
    return CaseFile(
        question="",
        language="fr",
        routing=Routing(mode="verified", volatility="stable"),
        grounding=Grounding(status="reussi", sources=sources),
    )
