"""Mixed runs, sent by callers who try again as real ones do. Every prompt of a case carries its mark."""

import asyncio
import itertools
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from uuid import uuid4

import httpx
from confluent_kafka import Consumer, Producer

from tests.fakes.provider import Priced
from tests.support.claims import numbered
from tests.support.documents import FACT, finding, note
from tests.support.grounding import script_scout

KINDS = {
    "verified": {"mode": "verified"},
    "analysis": {"mode": "analysis"},
    "auto": {"mode": "auto"},
    "grounded": {"mode": "verified", "grounding": "always"},
    "debate": {"mode": "debate"},
    "event": {"mode": "verified"},
    "council": {"mode": "council"},
    "quick": {"mode": "quick"},
    "reinforced": {"mode": "verified", "rules": "reinforced", "grounding": "always"},
    "check": {"mode": "check", "rules": "reinforced"},
    "library": {"mode": "analysis", "rules": "reinforced"},
    "reinforced debate": {"mode": "debate", "rules": "reinforced", "grounding": "always"},
}
"""Under `reinforced`, each text cites the law and holds a fault, so that it is looked up, then repaired."""
FAULT, MENDED = "asks for a deposit", "mentions a deposit"
LAW = "article L. 1237-13 du code du travail"
PATIENCE_SECONDS = 240

_MARK = re.compile(r"case-(\d+)")
_STORED = "SELECT id FROM runs WHERE question = %(question)s"


@dataclass
class Case:
    number: int
    kind: str
    job_ids: list = field(default_factory=list)
    """Its document, if it has one, then its run."""
    answers: set = field(default_factory=set)
    """Every final answer that anybody was given."""
    resumes: int = 0

    @property
    def question(self):
        return f"What does the lease of case-{self.number} require?"


def case_of(request):
    return int(_MARK.search(request.prompt)[1])


def script(provider):
    """No two replies are alike, so that work done twice would show as a second answer."""
    serial = itertools.count(1)

    def prose(request):
        return f"For case-{case_of(request)}, reply {next(serial)} {FAULT}, under {LAW}."

    def review(request):
        further = {"queries": ["deposit amount"]} if "queries" in request.schema["properties"] else {}
        return {"problems": [problem], "verdict": "revise"} | further

    def verdicts(request):
        proof = list(numbered(request, "E"))[:1]
        return {
            "claims": [
                {"id": name, "verdict": "contradicted" if FAULT in text else "supported", "proof": proof}
                for name, text in numbered(request, "C").items()
            ]
        }

    def repairs(request):
        faults = numbered(request, "C").items()
        return {"replacements": [{"id": name, "text": text.replace(FAULT, MENDED)} for name, text in faults]}

    def priced(reply):
        return lambda request: Priced(reply(request), f"0.{next(serial):06}")

    problem = {"severity": "major", "description": "The amount is missing."}
    journal = [{"problem": "P1", "outcome": "fixed"}]
    script_scout(provider)
    provider.script("text", priced(prose))
    provider.script("reviewer", priced(review))
    provider.script("checker", priced(verdicts))
    provider.script("repair", priced(repairs))
    provider.script("revision", priced(lambda request: {"answer": prose(request), "journal": journal}))
    provider.script("arbiter", priced(lambda request: {"answer": prose(request)}))
    provider.script("analyst", note(finding(1)))


class Callers:
    def __init__(self, site, api, library_id):
        self._site, self._api, self._library_id = site, api, library_id
        self._kafka = {"bootstrap.servers": site.kafka.bootstrap, "log_level": 0}
        self._prefix = site.setting("topic_prefix")

    async def play(self, case):
        """Follows a case to its end, and resumes it for as long as the provider makes it fail."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            run_id = await (self._publish(case) if case.kind == "event" else self._post(case))
            case.job_ids.append(run_id)
            while (run := await self.read(run_id))["status"] in ("running", "failed"):
                if run["status"] == "failed":
                    case.resumes += 1
                    await self._insist("POST", f"/runs/{run_id}/resume", tolerated=409)
            case.answers.add(run["answer"])

    async def read(self, run_id):
        return await self._insist("GET", f"/runs/{run_id}", params={"wait": 20})

    def published_answers(self):
        """By question id. Those published before a wipe are gone with it."""
        answers = defaultdict(set)
        consumer = Consumer(self._kafka | {"group.id": uuid4().hex, "auto.offset.reset": "earliest"})
        consumer.subscribe([f"{self._prefix}.answers"])
        while records := consumer.consume(1_000, timeout=3):
            for run in (json.loads(record.value()) for record in records if not record.error()):
                if run["status"] != "failed":
                    answers[int(run["question_id"])].add(run["answer"])
        consumer.close()
        return answers

    async def _post(self, case):
        if case.kind in ("analysis", "check"):
            file = {"file": (f"case-{case.number}.txt", f"{FACT} (case-{case.number}).".encode())}
            case.job_ids.append((await self._insist("POST", "/documents", files=file))["id"])
        body = {"question": case.question, "document_ids": list(case.job_ids), **KINDS[case.kind]}
        if case.kind == "check":
            body["draft"] = f"The lease of case-{case.number} {FAULT}, under {LAW}."
        if case.kind == "library":
            file = {"file": (f"annex-{case.number}.txt", f"{FACT} (annex {case.number}).".encode())}
            await self._insist("POST", f"/libraries/{self._library_id}/documents", files=file)
            body["library_ids"] = [self._library_id]
        key = {"Idempotency-Key": f"case-{case.number}"}
        return (await self._insist("POST", "/runs", json=body, headers=key))["id"]

    async def _publish(self, case):
        """A question is accepted once it is stored. Until then its sender repeats it."""
        body = {"id": case.number, "account": self._api.account.email, "question": case.question}
        for attempt in itertools.count():
            if stored := await self._site.ask(_STORED, body):
                return str(stored[0]["id"])
            if attempt % 10 == 0:
                await asyncio.to_thread(self._produce, json.dumps(body | KINDS[case.kind]))
            await asyncio.sleep(0.5)
        raise AssertionError

    def _produce(self, value):
        producer = Producer(self._kafka | {"message.timeout.ms": 1_000})
        producer.produce(f"{self._prefix}.questions", value)
        producer.flush()

    async def _insist(self, method, path, tolerated=None, **options):
        while True:
            try:
                response = await self._api.request(method, path, **options)
            except httpx.TransportError:
                response = httpx.Response(503)
            if response.status_code != 503:
                assert response.is_success or response.status_code == tolerated, response.text
                return response.json()
            await asyncio.sleep(0.5)
