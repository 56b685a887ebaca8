"""Each seat reviews all the advice, behind letters and in an order of its own."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from conclave_roles.council.advice import briefing
from conclave_roles.council.notices import REVIEW_FAILED
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.labels import Letter, named_by, shuffled
from conclave_roles.panel_notices import UNKNOWN_LABEL
from conclave_roles.panels import anonymous, over_budget
from conclave_shared.citations import check_citations
from conclave_shared.configuration.casting import Cast
from conclave_shared.configuration.seating.council import seats
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.council import ADVISERS, Advice, Adviser, Framing, PeerReview
from conclave_shared.runs.council_wording import ADVISER_NAMES
from conclave_shared.stages.asking import Brief, ask_structured, compose, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together

_SEAT_NAMES = (
    *(name for names in ADVISER_NAMES.values() for name in names.values()),
    "First principles thinker",
    "Penseur des premiers principes",
)


class ReviewReply(BaseModel):
    strongest_reason: str = Field(description="Which answer is strongest, and why.")
    strongest: Letter
    blind_spot_reason: str = Field(description="Which answer has the largest blind spot, and what it is.")
    blind_spot: Letter
    all_missed: str = Field(description="What no answer raised and the decision needs.")


async def review_advice(
    run: RunContext, framing: Framing, advice: Sequence[Advice]
) -> tuple[PeerReview, ...]:
    authors = [each.model for each in advice]
    shown = [
        material(f"answer {a.letter}", anonymous(run, a.text, authors, _SEAT_NAMES) or "—") for a in advice
    ]
    briefs = {adviser: _brief(run, adviser, framing, shown) for adviser in ADVISERS}
    casts = seats(run.setup, "council_reviewer", max(each.tokens for each in briefs.values()) + REPLY_TOKENS)
    letters = [each.letter for each in advice]
    results = await together(_review(run, seat, casts[seat], briefs[seat], letters) for seat in ADVISERS)
    for seat, result in zip(ADVISERS, results, strict=True):
        if isinstance(result, StepFailed) and not over_budget(result):
            run.work.note(REVIEW_FAILED(model=casts[seat].model.id, cause=result.cause))
    return tuple(result for result in results if isinstance(result, PeerReview))


def _brief(run: RunContext, seat: Adviser, framing: Framing, shown: Sequence[str]) -> Brief:
    """A reviewer is not told its seat's angle, by which it would know its own advice."""
    user = sections(briefing(run, seat, framing), *shuffled(run.work, f"review/{seat}", shown))
    pack = None if seat == "outsider" else run.pack
    return compose(
        run.setup, run.work.today, "council_reviewer", user, pack=pack, criteria=run.request.criteria
    )


async def _review(
    run: RunContext, seat: Adviser, reviewer: Cast, brief: Brief, letters: Sequence[str]
) -> PeerReview:
    reply = await ask_structured(run.work, f"review/{seat}", reviewer, brief, ReviewReply)

    def letter(written: str) -> str | None:
        if (found := named_by(run.work, reply.model, written, letters)) is None:
            run.work.note(UNKNOWN_LABEL(model=reply.model, label=written))
        return found

    def checked(text: str) -> str:
        return check_citations(text, run.case_file.citable).text.strip()

    return PeerReview(
        adviser=seat,
        model=reply.model,
        strongest=letter(reply.value.strongest),
        strongest_reason=checked(reply.value.strongest_reason),
        blind_spot=letter(reply.value.blind_spot),
        blind_spot_reason=checked(reply.value.blind_spot_reason),
        all_missed=checked(reply.value.all_missed),
    )
