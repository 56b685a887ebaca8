"""Frame, advise, review, decide."""

from conclave_roles.council.advice import hear_advisers
from conclave_roles.council.chair import give_verdict
from conclave_roles.council.framing import frame
from conclave_roles.council.peer_review import review_advice
from conclave_roles.panel_notices import LONE_ANSWER
from conclave_roles.panels import side_by_side, unconcluded
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.council import Council
from conclave_shared.runs.council_wording import ADVISER_NAMES, verdict_parts
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.asking import sections
from conclave_shared.stages.run_context import RunContext


async def council(run: RunContext) -> Deliberation:
    language = run.case_file.language
    framing = await frame(run)
    record = Council(framing=framing, advice=await hear_advisers(run, framing))
    by_name = {ADVISER_NAMES[language][each.adviser]: each.text for each in record.advice}
    if len(record.advice) == 1:
        run.work.note(LONE_ANSWER(model=record.advice[0].model))
        return Deliberation(text=side_by_side(run, by_name), council=record)
    try:
        record = record.model_copy(update={"reviews": await review_advice(run, framing, record.advice)})
        verdict = await give_verdict(run, record)
    except StepFailed as failure:
        return unconcluded(run, failure, Deliberation(text="", council=record), by_name)
    text = sections(
        verdict.dossier, *(f"## {title}\n\n{body}" for title, body in verdict_parts(verdict, language))
    )
    return Deliberation(text=text, council=record.model_copy(update={"verdict": verdict}))
