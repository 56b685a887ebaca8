from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Response
from pydantic import Field

from conclave_gateway.accounts.access import Member
from conclave_gateway.computing import Compute
from conclave_gateway.context import Context, Gateway
from conclave_gateway.council.minutes import Minutes
from conclave_gateway.council.notices import NO_COUNCIL
from conclave_gateway.council.transcript import transcript
from conclave_gateway.exports.downloads import download
from conclave_gateway.exports.html import page
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.admission import prepare
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import load_run
from conclave_gateway.short_requests import ask_service
from conclave_shared.runs.council import FRAMING, Council, Framing
from conclave_shared.runs.packs import PackId
from conclave_shared.runs.request import MAX_DOCUMENTS, Question, RunRequest
from conclave_shared.values import Submitted

FRAMING_SECONDS = 150

router = APIRouter(prefix="/api/v1", tags=["council"])


class FramingRequest(Submitted):
    question: Question
    document_ids: Annotated[tuple[UUID, ...], Field(max_length=MAX_DOCUMENTS)] = ()
    conversation_id: UUID | None = None
    pack: PackId | None = None


@router.post("/council/framing")
async def frame_council(gateway: Context, account: Member, asked: FramingRequest) -> Framing:
    """One model call. Send the reply to any `clarifying_question` as the run's `clarification`."""
    job = await prepare(gateway.runtime, account, RunRequest(mode="council", **asked.model_dump()))
    return await ask_service(
        gateway,
        account.id,
        "roles",
        FRAMING,
        job.input,
        Framing,
        timeout_seconds=FRAMING_SECONDS,
        failure_status=502,
    )


@router.get("/runs/{run_id}/council/report", response_class=Response)
async def read_council_report(gateway: Context, account: Member, compute: Compute, run_id: UUID) -> Response:
    """One HTML file that needs nothing else. A council whose chair failed has one too."""
    run, council = await _ended_council(gateway, account.id, run_id)
    return download(await compute(_report, run, council), "council-report", run, "html")


@router.get("/runs/{run_id}/council/transcript", response_class=Response)
async def read_council_transcript(
    gateway: Context, account: Member, compute: Compute, run_id: UUID
) -> Response:
    run, council = await _ended_council(gateway, account.id, run_id)
    return download(await compute(_transcript, run, council), "council-transcript", run, "md")


def _report(run: Run, council: Council) -> str:
    minutes = Minutes(run, council)
    return page("council/report.html", minutes.note, run=run, minutes=minutes)


def _transcript(run: Run, council: Council) -> str:
    return transcript(Minutes(run, council))


async def _ended_council(gateway: Gateway, account_id: UUID, run_id: UUID) -> tuple[Run, Council]:
    run = await load_run(gateway.database, account_id, run_id)
    if run.council is None or run.status == "running":
        raise Refusal(409, NO_COUNCIL())
    return run, run.council
