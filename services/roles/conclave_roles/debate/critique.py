"""Round two: each member scores the others' answers, behind labels and in an order of its own."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from pydantic import BaseModel, Field, WithJsonSchema, create_model, field_validator

from conclave_roles.controls import form_checks
from conclave_roles.debate.notices import NOT_RATED, RATED_TWICE
from conclave_roles.labels import named_by, shuffled
from conclave_roles.materials import evidence_of, question_of
from conclave_roles.panel_notices import UNKNOWN_LABEL
from conclave_roles.panels import anonymous
from conclave_roles.scores import Score
from conclave_shared.configuration.seating.debate import critic_for
from conclave_shared.llm.models import ModelSpec
from conclave_shared.runs.debate import Critique, Proposal, Rating
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work


class Assessment(BaseModel):
    strengths: str = Field("", description="What this answer gets right that matters.")
    weaknesses: str = Field("", description="Its errors and omissions, the most serious first.")
    score: Score


class LabelledAssessment(Assessment):
    label: str


class CritiqueReply(BaseModel):
    ratings: list[LabelledAssessment]

    @field_validator("ratings", mode="before")
    @classmethod
    def _listed(cls, ratings: object) -> object:
        if not isinstance(ratings, dict):
            return ratings
        return [
            each | {"label": label} if isinstance(each, dict) else each for label, each in ratings.items()
        ]


@cache
def critique_shape(labels: tuple[str, ...]) -> type[CritiqueReply]:
    """One property a label, so that a host which enforces schemas can neither skip nor repeat one."""
    schema = {"type": "object", "properties": dict.fromkeys(labels, Assessment.model_json_schema())}
    # Annotated reuses an equal earlier type, and schemas that differ only in order are equal.
    ratings = Annotated[list[LabelledAssessment], WithJsonSchema(schema), "".join(labels)]
    return create_model("CritiqueReply", __base__=CritiqueReply, ratings=(ratings, ...))


def answers_of(run: RunContext, shown: Sequence[Proposal], authors: Sequence[str]) -> str:
    return sections(
        *(material(f"answer {each.label}", anonymous(run, each.text, authors) or "—") for each in shown)
    )


async def criticise(
    run: RunContext, member: ModelSpec, own: Proposal, proposals: Sequence[Proposal]
) -> Critique:
    """Raises StepFailed."""
    key, authors = f"critique/{own.label}", [each.model for each in proposals]
    others = shuffled(run.work, key, [each for each in proposals if each.label != own.label])
    labels = tuple(each.label for each in others)
    user = sections(evidence_of(run.case_file), question_of(run.case_file), answers_of(run, others, authors))
    brief = run.brief("critic", user, criteria=run.request.criteria, after=form_checks(run.request))
    critic = critic_for(run.setup, member, authors)
    reply = await ask_structured(run.work, key, critic, brief, critique_shape(labels))
    ratings = _valid_ratings(run.work, reply.model, reply.value.ratings, labels)
    return Critique(critic=own.label, model=reply.model, ratings=ratings)


def _valid_ratings(
    work: Work, model: str, given: Sequence[LabelledAssessment], shown: Sequence[str]
) -> tuple[Rating, ...]:
    ratings: dict[str, Rating] = {}
    for each in given:
        if (label := named_by(work, model, each.label, shown)) is None:
            work.note(UNKNOWN_LABEL(model=model, label=each.label))
        elif label in ratings:
            work.note(RATED_TWICE(model=model, label=label))
        else:
            ratings[label] = Rating(**vars(each) | {"label": label})
    if unrated := sorted(set(shown) - set(ratings)):
        work.note(NOT_RATED(model=model, labels=", ".join(unrated)))
    return tuple(ratings[label] for label in sorted(ratings))
