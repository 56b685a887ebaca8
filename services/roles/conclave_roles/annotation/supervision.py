"""Puts each conflicting group to the supervisor, up to the cap."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass

from conclave_roles.annotation import notices
from conclave_roles.annotation.casting import cast_as_chosen
from conclave_roles.annotation.grouping import conflicts_to_arbitrate, extent
from conclave_roles.annotation.replies import Ruling, SupervisorReply
from conclave_roles.annotation.rulings import Arbitration, Group, Settled, apply_rulings, unchanged
from conclave_roles.annotation.windows import Document, Span
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.annotations import Pipeline, Supervisor
from conclave_shared.stages.asking import Brief, ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together
from conclave_shared.values.diagnostics import Diagnostic

ARBITRATIONS_AT_ONCE = 8
SURROUNDING_CHARACTERS = 600

Ask = Callable[[Group], Awaitable[Sequence[Ruling]]]


@dataclass(frozen=True)
class Supervision:
    settled: list[Settled]
    conflicts: int
    arbitrations: int
    notes: list[Diagnostic]


async def supervise(
    document: Document, groups: Sequence[Group], supervisor: Supervisor, ask: Ask
) -> Supervision:
    slots = asyncio.Semaphore(ARBITRATIONS_AT_ONCE)

    async def arbitrate(group: Group) -> Arbitration:
        async with slots:
            return apply_rulings(document, group, await ask(group), supervisor.severity)

    chosen = conflicts_to_arbitrate(groups, supervisor.max_arbitrations)
    results = await together(arbitrate(groups[position]) for position in chosen)
    done = {at: result for at, result in zip(chosen, results, strict=True) if isinstance(result, Arbitration)}
    settled = [
        item
        for at, group in enumerate(groups)
        for item in (done[at].settled if at in done else unchanged(group))
    ]
    conflicts = sum(len(group) > 1 for group in groups)
    return Supervision(settled, conflicts, len(done), list(_notes(results, conflicts)))


def _notes(results: Sequence[Arbitration | StepFailed], conflicts: int) -> Iterator[Diagnostic]:
    done = [result for result in results if isinstance(result, Arbitration)]
    if failures := [result for result in results if isinstance(result, StepFailed)]:
        yield notices.ARBITRATION_FAILED(count=len(failures), cause=failures[0].cause)
    if conflicts > len(results):
        yield notices.CAP_REACHED(cap=len(results), count=conflicts - len(results))
    if refused := sum(arbitration.refused_rulings for arbitration in done):
        yield notices.RULINGS_REFUSED(count=refused)
    if left := sum(item.outcome == "unarbitrated" for arbitration in done for item in arbitration.settled):
        yield notices.NOT_RULED_ON(count=left)


async def ask_supervisor(
    run: RunContext, pipeline: Pipeline, document: Document, group: Group
) -> Sequence[Ruling]:
    span = extent([mark.span for mark in group.values()])
    brief = _brief(run, pipeline, document, group, span)
    cast = cast_as_chosen(run.setup, "supervisor", pipeline.supervisor.model, tokens=2 * brief.tokens)
    key = f"supervision/{span.start}-{span.end}"
    return (await ask_structured(run.work, key, cast, brief, SupervisorReply)).value.rulings


def _brief(run: RunContext, pipeline: Pipeline, document: Document, group: Group, span: Span) -> Brief:
    around = Span(max(0, span.start - SURROUNDING_CHARACTERS), span.end + SURROUNDING_CHARACTERS)
    authors = {mark.agent for mark in group.values()}
    assignments = (
        f"{agent.name}: {agent.instructions}" for agent in pipeline.agents if agent.name in authors
    )
    annotations = (
        {
            "id": id,
            "agent": mark.agent,
            "quote": document[mark.span],
            "label": mark.label,
            "comment": mark.comment,
        }
        for id, mark in group.items()
    )
    user = sections(
        material("question", run.request.question),
        material("assignments", sections(*assignments)),
        material("excerpt", document[around]),
        material("annotations", "\n".join(json.dumps(item, ensure_ascii=False) for item in annotations)),
    )
    severity, extra = pipeline.supervisor.severity, pipeline.supervisor.instructions or ""
    after = [f"supervisor_{severity}", *(["supervisor_instructions"] if extra else [])]
    return run.brief("supervisor", user, after=after, values={"instructions": extra})
