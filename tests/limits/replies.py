"""The limits on what models send back, and on what is kept of it."""

import json

import httpx
import pytest
from pydantic import BaseModel

from conclave_consolidator.barrier import render
from conclave_gateway.memory.fitting import budget_for, count_recent, remember
from conclave_roles.annotation.anchoring import anchor
from conclave_roles.annotation.replies import ProposedAnnotation
from conclave_roles.annotation.windows import Document, Span
from conclave_shared.citations import Citable, check_citations
from conclave_shared.llm import notices
from conclave_shared.llm.completion import Completion
from conclave_shared.llm.parsing import InvalidOutput, parse_structured
from conclave_shared.llm.servers import Server
from conclave_shared.llm.transport import read_chunks
from conclave_shared.llm.wire import TooLarge
from conclave_shared.runs.thread import Exchange
from conclave_shared.values.calls import FREE, CallError, retry_delay_seconds
from conclave_shared.values.material import Source
from tests.limits.table import trial


class Anything(BaseModel):
    pass


def _refuses(row, error, read):
    @trial(row)
    def attempt(_, limit):
        read(limit)
        with pytest.raises(error):
            read(limit + 1)


def _complete(**message):
    completion = Completion(Server(kind="openrouter", url="http://127.0.0.1"), None, None)
    completion.add_body(json.dumps({"choices": [{"message": message}]}).encode())


_refuses("Model: reply", TooLarge, lambda length: _complete(content="x" * length))
_refuses("Model: tool calls in a reply", TooLarge, lambda count: _complete(tool_calls=[{}] * count))
_refuses(
    "Model: JSON objects in a structured reply",
    InvalidOutput,
    lambda count: parse_structured("{}" * count, Anything),
)
_refuses(
    "Model: nesting in a structured reply",
    InvalidOutput,
    lambda depth: parse_structured('{"a":' * depth + "1" + "}" * depth, Anything),
)


@trial("Model: reply on the wire")
async def wire(_, limit):
    async def chunks():
        for _ in range(limit // 2**20):
            yield b" " * 2**20
        yield b" "

    sizes = []
    with pytest.raises(TooLarge):
        await read_chunks(httpx.Response(200, content=chunks()), lambda chunk: sizes.append(len(chunk)))
    assert sum(sizes) == limit


def _delay(attempt, retry_after_seconds):
    cause = notices.RATE_LIMITED(model="alpha/one", detail="")
    error = CallError(cause, bill=FREE, retryable=True, retry_after_seconds=retry_after_seconds)
    return retry_delay_seconds(error, attempt)


@trial("Model: attempts at a call")
def attempts(_, limit):
    assert (_delay(limit - 1, 1), _delay(limit, 1)) == (1, None)


@trial("Model: a provider's `Retry-After`")
def retry_after(_, limit):
    assert (_delay(1, limit), _delay(1, limit + 1)) == (limit, None)


def _shortens(row, kept):
    @trial(row)
    def attempt(_, limit):
        assert (kept("x" * limit), kept("x" * (limit + 1))) == ("x" * limit, "…".rjust(limit, "x"))


_shortens("Run: previous question, as a follow-up remembers it", lambda text: remember(text, "").question)
_shortens("Run: previous answer, as a follow-up remembers it", lambda text: remember("", text).answer)


def _mark(**said):
    proposal = ProposedAnnotation(quote="loyer", **said)
    return anchor(Document(["loyer"]), Span(0, 5), "agent", [proposal]).marks[0]


_shortens("Annotation: label", lambda text: _mark(label=text).label)
_shortens("Annotation: comment", lambda text: _mark(comment=text).comment)


@trial("Answer: references spelt out from ranges such as `[S1-S9]`")
def ranges(_, limit):
    citable = Citable(sources=(Source(),) * 100)
    *_, whole, cut = check_citations("\n".join(["a [S1-S100]"] * (limit // 100 + 1)), citable).text.split(
        "\n"
    )
    assert (whole.count("["), cut) == (100, "a [S1][S100]")


@trial("Answer: pieces of broken JSON taken out of the text")
def broken_json(_, limit):
    for pieces in (limit, limit + 1):
        assert render('{"a":\n\nProse ' * pieces, "Why?").text.count("Prose") == limit


@trial("Run: recent exchanges of a thread")
def recent_exchanges(_, tokens):
    def halves(spare):
        return [Exchange(question="?", answer="a" * (tokens * 3 // 2 - spare))] * 2

    assert count_recent(halves(200), budget_for(10**6)) == 2
    assert count_recent(halves(0), budget_for(10**6)) == 1
