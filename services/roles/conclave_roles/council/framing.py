"""States the decision neutrally: before launch to see whether it is clear, then with all the material."""

from pydantic import BaseModel, Field

from conclave_roles.council.notices import FRAMING_UNAVAILABLE, NOT_CLARIFIED
from conclave_roles.drafting import REPLY_TOKENS
from conclave_roles.materials import evidence_of, memory_of
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.council import Framing
from conclave_shared.runs.council_wording import bullets
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work
from conclave_shared.values import shorten

OPENING_CHARACTERS = 6_000
"""Shared between the files. Before launch the analyst has not read them: the framer sees how they begin."""

_OPENINGS = """
SELECT document_id, left(text, %(characters)s) AS text FROM document_pages
WHERE document_id = ANY(%(ids)s) AND page = 1
"""


class FramingReply(BaseModel):
    decision: str = Field(description="The decision as one neutral question, with nothing from the files.")
    context: str
    stakes: str
    assumptions: list[str]
    too_vague: bool
    clarifying_question: str = Field(description="One question if it is too vague; otherwise empty.")


async def frame_before_launch(work: Work) -> Framing:
    run = RunContext(work)
    return await _ask_framer(run, await _openings(run))


async def frame(run: RunContext) -> Framing:
    """A launched council asks nothing: it goes on from its assumptions, or from the bare question."""
    try:
        framing = await _ask_framer(run, evidence_of(run.case_file))
    except StepFailed as failure:
        run.work.note(FRAMING_UNAVAILABLE(cause=failure.cause))
        return _as_asked(run)
    if framing.clarifying_question:
        run.work.note(NOT_CLARIFIED(question=framing.clarifying_question))
    return framing


def users_words(run: RunContext) -> str:
    clarification = material("question, as the user then clarified it", run.request.clarified)
    return sections(material("question", run.request.question), clarification)


def framing_of(framing: Framing) -> str:
    return sections(
        material("decision", framing.decision),
        material("context", framing.context),
        material("stakes", framing.stakes),
        material("assumptions", bullets(framing.assumptions)),
    )


async def _ask_framer(run: RunContext, evidence: str) -> Framing:
    brief = run.brief("framer", sections(memory_of(run.input), evidence, users_words(run)))
    framer = cast(run.setup, "framer", tokens=brief.tokens + REPLY_TOKENS)
    reply = (await ask_structured(run.work, "framing", framer, brief, FramingReply)).value
    may_ask = reply.too_vague and not run.request.clarification
    return Framing(
        decision=reply.decision.strip() or _as_asked(run).decision,
        context=reply.context.strip(),
        stakes=reply.stakes.strip(),
        assumptions=tuple(filter(str.strip, reply.assumptions)),
        clarifying_question=reply.clarifying_question.strip() or None if may_ask else None,
    )


def _as_asked(run: RunContext) -> Framing:
    return Framing(decision=shorten(run.request.question, 500), context="", stakes="")


async def _openings(run: RunContext) -> str:
    if not (documents := run.input.documents):
        return ""
    params = {"ids": [each.id for each in documents], "characters": OPENING_CHARACTERS // len(documents)}
    texts = {
        row["document_id"]: row["text"] for row in await run.work.runtime.database.rows(_OPENINGS, params)
    }
    return sections(
        *(material(f"start of file {d.label}", f"{d.name}\n{texts.get(d.id, '')}") for d in documents)
    )
