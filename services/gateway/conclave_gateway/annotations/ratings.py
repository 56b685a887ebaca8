"""Users' verdicts on annotations, and the precision of each agent that follows from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from uuid import UUID

from conclave_gateway.annotations.renaming import present_name, renaming
from conclave_gateway.annotations.schemas import (
    AgentPrecision,
    AnnotationRatings,
    AnnotationVerdict,
    SavedPipeline,
)
from conclave_gateway.problems import not_found
from conclave_shared.runs import json_paths
from conclave_shared.store.database import Row, Session, jsonb

# A markup can run to megabytes, so a verdict takes only the names that it needs from it.
_AGENTS = """
SELECT jsonb_path_query_array(s.output, '$.markup.agents[*].name') AS of_run,
    jsonb_path_query_first(s.output, '$.markup.*[*] ? (@.id == $id).agents',
                           jsonb_build_object('id', %(annotation)s::text)) AS of_annotation
FROM runs r JOIN stages s ON s.job_id = r.id AND s.name = 'roles'
WHERE r.id = %(run)s AND r.account_id = %(account)s
"""
_SET = """
INSERT INTO annotation_verdicts (run_id, annotation_id, verdict, agents)
VALUES (%(run)s, %(annotation)s, %(verdict)s, %(agents)s)
ON CONFLICT (run_id, annotation_id) DO UPDATE SET verdict = excluded.verdict
"""
_CLEAR = "DELETE FROM annotation_verdicts WHERE run_id = %(run)s AND annotation_id = %(annotation)s"
_OF_RUN = "SELECT annotation_id, verdict, agents FROM annotation_verdicts WHERE run_id = %(run)s"
_OF_PIPELINE = f"""
SELECT v.verdict, v.agents, r.created_at
FROM runs r JOIN jobs j USING (id) JOIN annotation_verdicts v ON v.run_id = r.id
WHERE r.account_id = %(account)s AND r.mode = 'annotation' AND {json_paths.ASKED_PIPELINE_ID} = %(id)s
"""
_RENAMINGS = "SELECT created_at, names FROM agent_renamings WHERE pipeline_id = %(id)s ORDER BY created_at"
_RENAME = "INSERT INTO agent_renamings (pipeline_id, names) VALUES (%(id)s, %(names)s)"


async def rate(
    session: Session, account_id: UUID, run_id: UUID, annotation_id: str, verdict: AnnotationVerdict | None
) -> AnnotationRatings:
    params = {"account": account_id, "run": run_id, "annotation": annotation_id, "verdict": verdict}
    agents = await session.first(_AGENTS, params)
    if not agents or not agents["of_annotation"]:
        raise not_found()
    await session.execute(_SET if verdict else _CLEAR, params | {"agents": agents["of_annotation"]})
    return await of_run(session, run_id, agents["of_run"])


async def of_run(session: Session, run_id: UUID, agents: Sequence[str]) -> AnnotationRatings:
    rows = await session.rows(_OF_RUN, {"run": run_id})
    verdicts = {row["annotation_id"]: row["verdict"] for row in rows}
    return AnnotationRatings(verdicts=verdicts, precision=_precision(agents, rows))


async def of_pipeline(session: Session, account_id: UUID, saved: SavedPipeline) -> tuple[AgentPrecision, ...]:
    rows = await session.rows(_OF_PIPELINE, {"account": account_id, "id": saved.id})
    renamings = [] if saved.ready else await session.rows(_RENAMINGS, {"id": saved.id})

    def as_named_today(row: Row) -> Row:
        since = [each["names"] for each in renamings if each["created_at"] > row["created_at"]]
        return row | {"agents": [present_name(name, since) for name in row["agents"]]}

    return _precision([agent.name for agent in saved.pipeline.agents], map(as_named_today, rows))


async def follow_renamed(session: Session, before: SavedPipeline, after: SavedPipeline) -> None:
    if names := renaming(before.pipeline.agents, after.pipeline.agents):
        await session.execute(_RENAME, {"id": after.id, "names": jsonb(names)})


def _precision(agents: Sequence[str], verdicts: Iterable[Row]) -> tuple[AgentPrecision, ...]:
    """A verdict on a merged annotation counts once for each of its agents."""
    counts = Counter((agent, row["verdict"]) for row in verdicts for agent in row["agents"])
    return tuple(_of_agent(agent, counts[agent, "accepted"], counts[agent, "rejected"]) for agent in agents)


def _of_agent(agent: str, accepted: int, rejected: int) -> AgentPrecision:
    share = accepted / (accepted + rejected) if accepted + rejected else None
    return AgentPrecision(agent=agent, accepted=accepted, rejected=rejected, precision=share)
