"""The revision: a new text, and a journal of what became of each problem."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel, Field, field_validator

from conclave_roles.controls import writer_brief
from conclave_roles.materials import evidence_of, question_of
from conclave_roles.notices import MATCHED_BY_RANK
from conclave_roles.pairing import pair
from conclave_roles.verified.review import pages_cited
from conclave_shared.configuration.casting import MAX_FALLBACKS, Cast, cast
from conclave_shared.llm.models import ModelSpec
from conclave_shared.runs.review import Audit, Outcome, Problem, Resolution
from conclave_shared.stages.asking import ask_structured, estimate_tokens, material, sections
from conclave_shared.stages.asking.pages import pages_of
from conclave_shared.stages.run_context import RunContext


class JournalEntry(BaseModel):
    problem: str = Field(description="The problem's id, such as P1.")
    explanation: str = Field(
        description="What changed, the argument against the problem, or what is lacking."
    )
    outcome: Outcome


class Rewrite(BaseModel):
    answer: str = Field(description="The complete revised answer, in Markdown.")
    journal: list[JournalEntry]

    @field_validator("answer")
    @classmethod
    def _has_text(cls, answer: str) -> str:
        if all(line.startswith("#") or not line.strip() for line in answer.strip().splitlines()):
            raise ValueError("the revised answer is empty, or has nothing under its headings")
        return answer.strip()


@dataclass(frozen=True)
class Revision:
    text: str
    model: str
    journal: tuple[Resolution, ...]


async def revise(
    run: RunContext, key: str, text: str, audit: Audit, builder: str, doubts: str = ""
) -> Revision:
    """`doubts` is a last section, on new sources and legal references. Raises StepFailed."""
    case = run.case_file
    user = sections(
        evidence_of(case),
        pages_of(pages_cited(case, "\n\n".join(_faulted_citations(audit)))),
        question_of(case),
        material("answer to revise", text),
        material("problems", "\n".join(map(_describe, audit.problems))),
        material(
            "missed criteria", "\n".join(f"- {c.criterion}\n  Gap: {c.gap}" for c in audit.missed_criteria)
        ),
        doubts,
    )
    brief = writer_brief(run, "revision", user)
    reviser = cast(run.setup, "revision", tokens=brief.tokens + estimate_tokens(text))
    reply = await ask_structured(run.work, key, _backed_by(reviser, run.setup.model(builder)), brief, Rewrite)
    journal = match_journal(audit.problems, reply.value.journal)
    if by_rank := [entry.problem_id for entry in journal if entry.matched_by == "rank"]:
        run.work.note(MATCHED_BY_RANK(problems=", ".join(by_rank)))
    return Revision(reply.value.answer, reply.model, journal)


def match_journal(problems: Sequence[Problem], entries: Sequence[JournalEntry]) -> tuple[Resolution, ...]:
    """A problem that no entry answers is left out, and so stays unresolved."""
    wordings = [f"{problem.description} {problem.quote}" for problem in problems]
    paired = pair("P", wordings, [(entry.problem, entry.explanation) for entry in entries])
    return tuple(
        Resolution(
            problem_id=problems[problem].id,
            outcome=entries[entry].outcome,
            explanation=entries[entry].explanation.strip(),
            matched_by=how,
        )
        for problem, (entry, how) in sorted(paired.items())
    )


def _backed_by(reviser: Cast, builder: ModelSpec | None) -> Cast:
    """The builder has just shown that it can write a text of this length."""
    if builder is None or builder == reviser.model or not builder.structured:
        return reviser
    others = (model for model in reviser.fallbacks if model != builder)
    return replace(reviser, fallbacks=(builder, *others)[:MAX_FALLBACKS])


def _faulted_citations(audit: Audit) -> list[str]:
    return [f"[{claim.reference.strip('[]')}]" for claim in audit.claims if claim.support != "supported"]


def _describe(problem: Problem) -> str:
    quote = f"\n  Quote: {problem.quote}" if problem.quote else ""
    return f"{problem.id} ({problem.severity}): {problem.description}{quote}"
