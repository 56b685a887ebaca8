"""The chair knows which adviser said what, though not on which model, and gives the verdict."""

import re
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from conclave_roles.controls import writer_brief
from conclave_roles.council.framing import framing_of, users_words
from conclave_roles.council.notices import UNDECIDED
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.materials import evidence_of, memory_of
from conclave_roles.panels import anonymous
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.council import AdviserStance, Council, CouncilVerdict, Issue, PeerReview, Stance
from conclave_shared.runs.council_wording import ADVISER_NAMES
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext

_HEDGE = re.compile(
    r"\W*(?:(?:well|honestly|eh bien),? )?(?:(?:it|that|this|the answer) (?:all |really )?depends"
    r"|(?:ça|ca|cela|tout|la réponse) d[ée]pend)",
    re.IGNORECASE,
)

Said = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Positions(BaseModel):
    statement: str = Field(description="A short claim that one can agree or disagree with.")
    contrarian: Stance = "silent"
    first_principles: Stance = "silent"
    expansionist: Stance = "silent"
    outsider: Stance = "silent"
    executor: Stance = "silent"


class VerdictReply(BaseModel):
    positions: list[Positions]
    agreements: list[str]
    clashes: list[str]
    blind_spots: list[str]
    recommendation: Said
    first_step: Said


class DossierReply(VerdictReply):
    answer: Said = Field(description="The complete dossier, in Markdown.")


async def give_verdict(run: RunContext, council: Council) -> CouncilVerdict:
    """A chair that will not choose is asked once more. Raises StepFailed."""
    verdict = await _ask_chair(run, "verdict", council)
    if hedges(verdict.recommendation):
        with suppress(StepFailed):
            verdict = await _ask_chair(run, "verdict/decided", council, "chair.decide")
    if hedges(verdict.recommendation):
        run.work.note(UNDECIDED())
    return verdict


def hedges(recommendation: str) -> bool:
    return bool(_HEDGE.match(recommendation))


async def _ask_chair(run: RunContext, key: str, council: Council, *last: str) -> CouncilVerdict:
    brief = writer_brief(run, "chair", _file(run, council), last=last)
    chair = cast(run.setup, "chair", tokens=brief.tokens + REPLY_TOKENS)
    shape = DossierReply if run.request.depth == "dossier" else VerdictReply
    reply = await ask_structured(run.work, key, chair, brief, shape, insist=True)
    given = reply.value
    return CouncilVerdict(
        model=reply.model,
        agreements=tuple(filter(str.strip, given.agreements)),
        clashes=tuple(filter(str.strip, given.clashes)),
        blind_spots=tuple(filter(str.strip, given.blind_spots)),
        recommendation=given.recommendation,
        first_step=given.first_step,
        issues=tuple(_issue(each, council) for each in given.positions if each.statement.strip()),
        dossier=given.answer if isinstance(given, DossierReply) else "",
    )


def _issue(positions: Positions, council: Council) -> Issue:
    """An adviser who gave no advice has no position, whatever the chair says."""
    stances = (AdviserStance(adviser=a.adviser, stance=getattr(positions, a.adviser)) for a in council.advice)
    return Issue(statement=positions.statement.strip(), stances=tuple(stances))


def _file(run: RunContext, council: Council) -> str:
    names = ADVISER_NAMES[run.case_file.language]
    writers = [*(each.model for each in council.advice), *(each.model for each in council.reviews)]
    texts = {f"answer {a.letter}, by {names[a.adviser]} ({a.adviser})": a.text for a in council.advice}
    texts |= {f"peer review {n}": _review(review) for n, review in enumerate(council.reviews, 1)}
    return sections(
        memory_of(run.input),
        evidence_of(run.case_file),
        framing_of(council.framing),
        users_words(run),
        *(material(name, anonymous(run, text, writers)) for name, text in texts.items()),
    )


def _review(review: PeerReview) -> str:
    return (
        f"Strongest: {review.strongest or '?'}. {review.strongest_reason}\n"
        f"Largest blind spot: {review.blind_spot or '?'}. {review.blind_spot_reason}\n"
        f"Missed by all: {review.all_missed}"
    )
