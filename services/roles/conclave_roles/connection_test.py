"""Shows that a key and a model answer, with one short call that is neither retried nor given a fallback."""

import asyncio
import time
from uuid import UUID

from conclave_shared.connection_tests.models import MODEL_TEST, MODEL_TEST_SECONDS, ModelTestResult
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.llm.messages import ChatRequest, Message
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.notices import CALL_TIMEOUT, EMPTY_REPLY, REPLY_CUT
from conclave_shared.stages.work import Work
from conclave_shared.values.calls import Bill, CallError

MAX_OUTPUT_TOKENS = 64

_GREETING = Message(role="user", content="This is a connection test. Answer with one short sentence.")


async def try_model(work: Work) -> ModelTestResult:
    model = ModelSpec.model_validate(work.claim.input)
    request = ChatRequest(
        model=model,
        messages=(_GREETING,),
        max_tokens=MAX_OUTPUT_TOKENS,
        data_collection=work.setup.data_collection,
    )

    async def send(_: UUID) -> Paid[ModelTestResult]:
        started = time.monotonic()
        raw, bill = await _ask_once(work, request)
        latency_ms = round((time.monotonic() - started) * 1000)
        result = ModelTestResult(model=model.id, latency_ms=latency_ms, cost_usd=bill.cost_usd, raw_reply=raw)
        return Paid(result, bill.model_copy(update={"served_model": model.id}), raw)

    call = Call("chat", MODEL_TEST, model.id, {"messages": [_GREETING.model_dump(exclude_defaults=True)]})
    return await work.journal.call(MODEL_TEST, ModelTestResult, call, send)


async def _ask_once(work: Work, request: ChatRequest) -> tuple[str, Bill]:
    try:
        async with asyncio.timeout(MODEL_TEST_SECONDS):
            reply = await work.runtime.models.chat_adapting(request)
    except TimeoutError:
        cause = CALL_TIMEOUT(model=request.model.id, seconds=MODEL_TEST_SECONDS)
        raise CallError(cause, bill=Bill()) from None
    except CallError as error:
        if error.cause.code in (EMPTY_REPLY.code, REPLY_CUT.code) and error.bill.finish_reason == "length":
            return error.partial_reply, error.bill
        raise CallError(error.cause, bill=error.bill, partial_reply=error.partial_reply) from None
    return reply.raw, reply.bill
