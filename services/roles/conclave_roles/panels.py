"""What a debate and a council have in common: hiding the authors, and ending without a conclusion."""

from collections.abc import Iterable, Sequence

from conclave_roles.masking import blind
from conclave_roles.panel_notices import NO_CONCLUSION, NOBODY_ANSWERED
from conclave_shared.jobs.budgets import OUT_OF_BUDGET
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.asking import sections
from conclave_shared.stages.run_context import RunContext


def anonymous(run: RunContext, text: str, authors: Iterable[str], aliases: Iterable[str] = ()) -> str:
    models = [run.setup.model(name) or ModelSpec(id=name) for name in sorted(set(authors))]
    return blind(text, models, run.request.question, aliases=aliases)


def over_budget(failure: StepFailed) -> bool:
    """No fault of the model that was not called. The journal reports it, once."""
    return not OUT_OF_BUDGET.isdisjoint((failure.cause.code, *failure.cause.params.values()))


def nobody_answered(failures: Sequence[StepFailed], *steps: str) -> StepFailed:
    """A resume asks every member again, and takes `steps` again too."""
    asked = [step for failure in failures for step in failure.steps]
    first = failures[0].cause
    return StepFailed(first if over_budget(failures[0]) else NOBODY_ANSWERED(cause=first), [*steps, *asked])


def unconcluded(
    run: RunContext, failure: StepFailed, kept: Deliberation, answers: dict[str, str]
) -> Deliberation:
    """Past the spending limit, delivers the `answers` under their titles. Otherwise fails, to be resumed."""
    if not over_budget(failure):
        raise StepFailed(failure.cause, failure.steps, kept)
    run.work.note(failure.cause)
    run.work.note(NO_CONCLUSION())
    return kept.model_copy(update={"text": side_by_side(run, answers)})


def side_by_side(run: RunContext, answers: dict[str, str]) -> str:
    warning = f"**{NO_CONCLUSION().text(run.case_file.language)}**"
    return sections(warning, *(f"## {title}\n\n{text}" for title, text in answers.items()))
