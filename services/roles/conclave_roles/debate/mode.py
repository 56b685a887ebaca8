"""Answer, criticise, arbitrate."""

from collections.abc import Mapping

from conclave_roles.debate.answers import answer, debater_brief
from conclave_roles.debate.arbitration import arbitrate
from conclave_roles.debate.critique import criticise
from conclave_roles.debate.notices import CRITIQUE_FAILED, MEMBER_FAILED
from conclave_roles.drafting import REPLY_TOKENS, Draft
from conclave_roles.final_check.ledger import Ledger
from conclave_roles.final_check.steps import finish_check
from conclave_roles.labels import LETTERS, shuffled
from conclave_roles.panel_notices import LONE_ANSWER
from conclave_roles.panels import nobody_answered, over_budget, unconcluded
from conclave_shared.configuration.seating.debate import Panel, seat_panel
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.runs.debate import Arbitration, Critique, Debate, Proposal
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together

_PANEL = "panel"


async def debate(run: RunContext) -> Deliberation:
    answered = shuffled(run.work, "labels", await _answers(run, await _panel(run)))
    authors = {
        Proposal(label=label, model=draft.model, text=draft.text): member
        for label, (member, draft) in zip(LETTERS, answered, strict=False)
    }
    proposals = tuple(authors)
    violations = tuple(violation for _, draft in answered for violation in draft.violations)
    if len(proposals) == 1:
        run.work.note(LONE_ANSWER(model=proposals[0].model))
        alone = Deliberation(
            text=proposals[0].text, draft_violations=violations, debate=Debate(proposals=proposals)
        )
        return await finish_check(run, Ledger(run, proposals[0].model), alone, proposals[0].model)
    record = Debate(proposals=proposals, critiques=await _critiques(run, authors))
    try:
        text, arbitration = await arbitrate(run, record)
    except StepFailed as failure:
        kept = Deliberation(text="", draft_violations=violations, debate=record)
        return unconcluded(run, failure, kept, {each.label: each.text for each in proposals})
    record = record.model_copy(update={"arbitration": arbitration})
    made = Deliberation(text=text, draft_violations=violations, debate=record)
    ledger = Ledger(run, arbitration.model)
    made = await finish_check(run, ledger, made, arbitration.model)
    await ledger.references.report_beside("left-open", _left_open(arbitration))
    return made


def _left_open(ruling: Arbitration) -> str:
    texts = [point.topic for point in ruling.disagreements]
    texts += (side.position for point in ruling.disagreements for side in point.positions)
    return "\n\n".join([*texts, *(datum.description for datum in ruling.missing_data), *ruling.blind_spots])


async def _panel(run: RunContext) -> Panel:
    """Journalled, so that a run resumed with other active models keeps its seats."""

    async def seat() -> Panel:
        return seat_panel(run.setup, debater_brief(run).tokens + REPLY_TOKENS)

    panel = await run.work.journal.step(_PANEL, Panel, seat)
    for note in panel.notes:
        run.work.note(note)
    return panel


async def _answers(run: RunContext, panel: Panel) -> list[tuple[ModelSpec, Draft]]:
    results = await together(answer(run, seat, member) for seat, member in enumerate(panel.members, 1))
    answered, failures = [], []
    for member, result in zip(panel.members, results, strict=True):
        if isinstance(result, Draft):
            answered.append((member, result))
            continue
        failures.append(result)
        if not over_budget(result):
            run.work.note(MEMBER_FAILED(model=member.id, cause=result.cause))
    if not answered:
        raise nobody_answered(failures, _PANEL)
    return answered


async def _critiques(run: RunContext, authors: Mapping[Proposal, ModelSpec]) -> tuple[Critique, ...]:
    results = await together(criticise(run, member, own, list(authors)) for own, member in authors.items())
    for own, result in zip(authors, results, strict=True):
        if isinstance(result, StepFailed) and not over_budget(result):
            run.work.note(CRITIQUE_FAILED(model=own.model, cause=result.cause))
    return tuple(result for result in results if isinstance(result, Critique))
