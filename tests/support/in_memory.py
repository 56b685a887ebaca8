"""Runs a mode with a scripted model and no server: no PostgreSQL, Redis or HTTP.

    bench = Bench()
    bench.script("text", "Blue.")  # as with the fake provider
    result = await bench.run(mode="verified")
    assert result.conclusion.answer == "Blue."

A second `run` on the same bench replays its journal, as a resume does.
"""

import asyncio
import json
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from types import SimpleNamespace
from uuid import UUID

from pydantic_core import to_jsonable_python

from conclave.hosting.installation import prompts_of
from conclave_consolidator.conclude import conclude
from conclave_roles.service import deliberate
from conclave_shared.configuration.prompts import read_prompts
from conclave_shared.configuration.setup import Prompt, Setup
from conclave_shared.jobs.call_rows import Outcome
from conclave_shared.jobs.errands import Returned
from conclave_shared.jobs.model import Claim, Halted, StepFailed
from conclave_shared.jobs.notices import SERVICE_ABSENT
from conclave_shared.llm.messages import Reply
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.payloads import chat_payload
from conclave_shared.llm.thinking import without_thinking
from conclave_shared.runs.conclusion import Conclusion, Receipt
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.packs import GENERAL_PACK_ID, Pack
from conclave_shared.runs.record import RunRecord
from conclave_shared.runs.request import RunInput, RunRequest
from conclave_shared.runs.routing import RUN, Routing
from conclave_shared.runs.rules import RULE_SETS
from conclave_shared.stages.work import Work
from conclave_shared.values.calls import FREE, Bill, CallError
from conclave_shared.values.diagnostics import reservation
from tests.fakes.provider import CHAT_MODELS, HttpError, Request
from tests.fakes.provider.rendering import Generation
from tests.fakes.provider.scripts import Scripts

RUN_ID = UUID(int=1)
STARTED_AT = datetime(2026, 6, 1, tzinfo=UTC)
REFUSED = reservation("scripted_failure", en="{message}", fr="{message}")


class Crash:
    """As a scripted reply: the process dies with this request in flight, and `run` raises Halted."""


@dataclass(frozen=True)
class Result:
    deliberation: Deliberation
    conclusion: Conclusion
    diagnostics: list
    receipt: Receipt

    def codes(self, kind=None):
        return [note.code for note in self.diagnostics if kind in (None, note.kind)]


class Bench:
    def __init__(self, models=CHAT_MODELS, **specification):
        self.setup = Setup(
            models=tuple(_model(rank, model, specification) for rank, model in enumerate(models, 1)),
            prompts=_prompts(),
            packs={GENERAL_PACK_ID: Pack(id=GENERAL_PACK_ID, name="Généraliste")},
        )
        self.requests = []
        self.quirks = {}
        self.steps = {}
        self.errands = {}
        """By kind, `async def handler(given)`. For any other kind, the service is not running."""
        self.delay_seconds = 0
        self._scripts = Scripts()

    def script(self, role, *replies, when=None):
        self._scripts.add(role, replies, when)

    def seen(self, role):
        return [request for request in self.requests if request.role == role]

    async def run(self, question="Why is the sky blue?", *, mode="verified", prepared=None, **fields):
        """`prepared` holds the results of the earlier stages, by name; `fields` are the request's."""
        given = {name: fields.pop(name) for name in ("documents", "memory") if name in fields}
        request = RunRequest(question=question, mode=mode, **fields)
        job_input = RunInput(request=request, rules=RULE_SETS[request.rules or "reference"], **given)
        routing = Routing(mode=mode, volatility="medium", not_grounded="non_requis")
        outputs = {"router": routing, **(prepared or {})}
        work = self._work(job_input, outputs)
        outputs["roles"] = deliberation = await deliberate(work)
        record = RunRecord.of(job_input, to_jsonable_python(outputs))
        conclusion, notes = conclude(record.case_file, record.deliberation)
        receipt = RunRecord.of(job_input, outputs | {"consolidator": conclusion}).receipt(RUN_ID, STARTED_AT)
        return Result(deliberation, conclusion, [*work.notes, *notes], receipt)

    async def chat(self, request, on_text=None):
        """Stands in for the model client."""
        sent = Request(chat_payload(request, stream=False))
        self.requests.append(sent)
        reply = self._scripts.plan(sent).reply
        await asyncio.sleep(self.delay_seconds)
        if isinstance(reply, Crash):
            raise Halted
        if isinstance(reply, HttpError):
            raise CallError(REFUSED(message=reply.message), bill=FREE)
        (choice,) = json.loads(Generation("gen", sent.model, sent, reply, None).body())["choices"]
        text = choice["message"]["content"] or ""
        return Reply(text=without_thinking(text), raw=text, bill=Bill(finish_reason=choice["finish_reason"]))

    def _work(self, job_input, outputs):
        claim = Claim(
            job_id=RUN_ID,
            stage="roles",
            token=1,
            kind=RUN,
            account_id=RUN_ID,
            input=to_jsonable_python(job_input),
            outputs=to_jsonable_python(outputs),
            steps=dict(self.steps),
            resumed=bool(self.steps),
            setup_revision=0,
            models_revision=0,
            created_at=STARTED_AT,
            traceparent=None,
        )
        feed = SimpleNamespace(changed=lambda *_: None, draft_writer=lambda *_: None)
        settings = SimpleNamespace(lease_seconds=15, outage_patience_seconds=0)
        runtime = SimpleNamespace(models=self, feed=feed, settings=settings, throttles={})
        work = Work(runtime, claim, self.setup, asyncio.Event(), _Rows(self.steps))
        work.errands = _Errands(self.errands)
        return work


class _Errands:
    def __init__(self, handlers):
        self._handlers = handlers

    async def run(self, key, service, kind, given):
        if kind not in self._handlers:
            return Returned(failure=SERVICE_ABSENT(service=service))
        try:
            return Returned(output=to_jsonable_python(await self._handlers[kind](given)))
        except StepFailed as failure:
            return Returned(failure=failure.cause)

    async def settle(self, key):
        """Nothing is stored, so nothing is left to fold in."""


class _Rows:
    """The journal's rows, through JSON as in the database."""

    def __init__(self, steps):
        self._steps = steps

    async def open(self, call_id, key, call):
        return "open"

    async def close(self, call_id, key, ending):
        return await self.store(key, ending.outcome) if ending.outcome else None

    async def store(self, key, outcome):
        return Outcome.model_validate(self._steps.setdefault(key, to_jsonable_python(outcome)))


def _model(rank, model_id, specification):
    usual = {
        "vendor": model_id.partition("/")[0],
        "prompt_price_usd": rank,
        "completion_price_usd": rank,
        "parameters": ("structured_outputs", "temperature"),
    }
    return ModelSpec(id=model_id, **usual | specification)


@cache
def _prompts():
    return {
        each.name: Prompt(
            version=1, body=each.body, temperature=each.temperature, fingerprint=each.fingerprint
        )
        for each in read_prompts(prompts_of("roles"))
    }
