"""The arbiter writes the answer from labelled texts, and keeps what it could not settle."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints

from conclave_roles.controls import writer_brief
from conclave_roles.criteria import NOT_JUDGED, CriterionFinding, check_criteria
from conclave_roles.debate.critique import answers_of
from conclave_roles.debate.notices import ARBITER_ON_PANEL
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.labels import Letter, named_by
from conclave_roles.materials import evidence_of, memory_of, question_of
from conclave_roles.notices import CRITERION_NOT_JUDGED
from conclave_roles.panel_notices import UNKNOWN_LABEL
from conclave_roles.panels import anonymous
from conclave_shared.configuration.seating.debate import arbiter_for
from conclave_shared.runs.debate import Arbitration, Debate, Disagreement, MissingDatum, Position
from conclave_shared.runs.routing import Nature
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work


def _percent(value: object) -> object:
    """A figure that is never counted is no reason to refuse a ruling: 0.8 is 80, and 120 is 100."""
    if not isinstance(value, int | float):
        return value
    return round(max(0, min(100, value * 100 if 0 < value < 1 else value)))


class Side(BaseModel):
    position: str = Field(description="The position and its best argument, clear without the answers.")
    labels: list[Letter] = Field(description="The letters of the answers that hold it.")


class OpenDisagreement(BaseModel):
    topic: str
    positions: list[Side]
    central: bool = Field(description="Whether the conclusion depends on who is right.")


class AbsentDatum(BaseModel):
    description: str
    could_reverse: bool


class Ruling(BaseModel):
    # What stays open comes first, so that the answer is written in the knowledge of it.
    disagreements: list[OpenDisagreement]
    missing_data: list[AbsentDatum]
    blind_spots: list[str]
    answer: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = Field(
        description="The complete answer for the user, in Markdown."
    )
    criteria: list[CriterionFinding]
    unverified_current_fact: bool
    insufficient_file: bool
    nature: Nature
    confidence: Annotated[int, Field(ge=0, le=100), BeforeValidator(_percent)]


async def arbitrate(run: RunContext, debate: Debate) -> tuple[str, Arbitration]:
    """The answer and the record of what it leaves open. Raises StepFailed."""
    case, authors = run.case_file, [each.model for each in debate.proposals]
    user = sections(
        memory_of(run.input),
        evidence_of(case),
        question_of(case),
        answers_of(run, debate.proposals, authors),
        *(_critiques_of(run, debate, each.label) for each in debate.proposals),
    )
    brief = writer_brief(run, "arbiter", user)
    arbiter = arbiter_for(run.setup, authors, brief.tokens + REPLY_TOKENS)
    reply = await ask_structured(run.work, "arbitration", arbiter, brief, Ruling, insist=True)
    if reply.model in authors:
        run.work.note(ARBITER_ON_PANEL(model=reply.model))
    return reply.value.answer, _record(
        run, reply.value, reply.model, [each.label for each in debate.proposals]
    )


def _critiques_of(run: RunContext, debate: Debate, label: str) -> str:
    ratings = (
        rating for critique in debate.critiques for rating in critique.ratings if rating.label == label
    )
    text = sections(
        *(
            f"Score: {each.score}/10\nStrengths: {each.strengths}\nWeaknesses: {each.weaknesses}"
            for each in ratings
        )
    )
    writers = [*(each.model for each in debate.proposals), *(each.model for each in debate.critiques)]
    return material(f"critiques of answer {label}", anonymous(run, text, writers))


def _record(run: RunContext, ruling: Ruling, model: str, labels: Sequence[str]) -> Arbitration:
    criteria = check_criteria(run.request.criteria, ruling.criteria)
    for check in criteria:
        if check.gap == NOT_JUDGED:
            run.work.note(CRITERION_NOT_JUDGED(criterion=check.criterion))
    return Arbitration(
        model=model,
        disagreements=tuple(
            Disagreement(
                topic=point.topic,
                central=point.central,
                positions=tuple(_position(run.work, model, side, labels) for side in point.positions),
            )
            for point in ruling.disagreements
            if point.topic.strip() or point.positions
        ),
        missing_data=tuple(
            MissingDatum(**vars(each)) for each in ruling.missing_data if each.description.strip()
        ),
        blind_spots=tuple(filter(str.strip, ruling.blind_spots)),
        unverified_current_fact=ruling.unverified_current_fact,
        insufficient_file=ruling.insufficient_file,
        criteria=criteria,
        nature=ruling.nature,
        confidence=ruling.confidence,
    )


def _position(work: Work, model: str, side: Side, known: Sequence[str]) -> Position:
    labels = set()
    for written in side.labels:
        if label := named_by(work, model, written, known):
            labels.add(label)
        else:
            work.note(UNKNOWN_LABEL(model=model, label=written))
    return Position(labels=tuple(sorted(labels)), position=side.position)
