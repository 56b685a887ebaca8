"""Gives each reference its status: from the official services first, then from the local copy."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from conclave_scout.budget import TimeBudget
from conclave_scout.excerpts import best_excerpt
from conclave_scout.law.asking import Cache, ask, digest
from conclave_scout.law.authority import Authority
from conclave_scout.law.copy import copied_articles, copied_codes, copy_says
from conclave_scout.law.services import law_services
from conclave_scout.settings import read_settings
from conclave_shared.compute.pools import in_thread
from conclave_shared.jobs.journal import Paid
from conclave_shared.jobs.model import StepFailed
from conclave_shared.law import reasons
from conclave_shared.law.lookups import MAX_TEXT_CHARACTERS, Finding, Findings, LookUp, Target, Wanted
from conclave_shared.stages.work import Work, together
from conclave_shared.values import shorten
from conclave_shared.values.calls import FREE
from conclave_shared.values.diagnostics import Diagnostic

MAX_SENT = 200
AT_ONCE = 4
FAILURES_BEFORE_GIVING_UP = 2
SHOWN_CHARACTERS = 2_000


async def look_up(work: Work) -> Findings:
    given, settings, database = (
        LookUp.model_validate(work.claim.input),
        read_settings(),
        work.runtime.database,
    )
    services, codes = law_services(work.runtime.http, settings, work.today), await copied_codes(database)
    if not (services.by_name or codes):
        return Findings(findings=(Finding(reason=reasons.NO_LAW_SOURCE()),) * len(given.wanted))
    may_leave = given.may_leave and work.setup.search.enabled
    for service in services.codes if may_leave else ():
        await service.prepare()
    outside = _Outside(work, services.authorities, TimeBudget(settings.search_budget_seconds), may_leave)
    articles = await copied_articles(database, [each.target for each in given.wanted])

    async def status(wanted: Wanted) -> Finding:
        target = wanted.target
        if lack := _lack(target):
            return Finding(reason=lack)
        code = codes.get(target.code or "")
        local = copy_says(code, articles.get(target), work.today) if code else None
        finding = decide(await outside.answers(target), local)
        if len(finding.text) <= MAX_TEXT_CHARACTERS:
            return finding
        excerpt = await in_thread(best_excerpt, finding.text, wanted.about, MAX_TEXT_CHARACTERS)
        return finding.model_copy(update={"text": excerpt})

    return Findings.model_validate({"findings": await together(map(status, given.wanted))})


def decide(live: Sequence[Finding], local: Finding | None) -> Finding:
    """A live authority overrules the copy. So while one fails to answer, the copy proves no absence."""
    if settled := next((each for each in live if each.status != "not_checked"), None):
        return settled
    by_code = {each.reason.code: each for each in reversed(live) if each.reason}
    failed = by_code.get(reasons.UNANSWERED.code)
    if local and (local.status in ("found", "repealed") or not failed):
        return local
    return (
        by_code.get(reasons.ANOTHER_TEXT.code)
        or failed
        or next(iter(live), Finding(reason=reasons.NO_AUTHORITY()))
    )


def _lack(target: Target) -> Diagnostic | None:
    if target.kind == "article":
        return None if target.code else reasons.NO_CODE()
    identified = target.number or (target.date and target.kind != "decision")
    return None if identified else reasons.NO_NUMBER()


class _Outside:
    """Spares the services' quotas: a few requests at a time, and none to one that keeps failing."""

    def __init__(
        self, work: Work, authorities: Sequence[Authority], budget: TimeBudget, may_leave: bool
    ) -> None:
        self._work, self._authorities, self._budget, self._may_leave = work, authorities, budget, may_leave
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._sent = 0
        self._failures: Counter[str] = Counter()
        self._last_failure: dict[str, Finding] = {}

    async def answers(self, target: Target) -> list[Finding]:
        """Up to the first that settles the matter."""
        if not (covering := [authority for authority in self._authorities if authority.covers(target)]):
            return []
        if not self._may_leave:
            return [Finding(reason=reasons.KEPT_INSIDE())]
        self._sent += 1
        if self._sent > MAX_SENT:
            return [Finding(reason=reasons.TOO_MANY(limit=MAX_SENT))]
        answers = []
        async with self._turns:
            for authority in covering:
                answers.append(await self._answer(authority, target))
                if answers[-1].status != "not_checked":
                    break
        return answers

    async def _answer(self, authority: Authority, target: Target) -> Finding:
        service = authority.service
        cache = Cache(self._work, service, target)
        if known := await cache.get(Finding):
            return known
        if self._failures[service.name] >= FAILURES_BEFORE_GIVING_UP:
            return self._last_failure[service.name]

        async def request() -> Paid[Finding]:
            found = await authority.look_up(target, self._work.today)
            return Paid(found, FREE, shorten(found.model_dump_json(exclude_none=True), SHOWN_CHARACTERS))

        key = f"law/{digest(service.name + target.model_dump_json())}"
        try:
            finding = await ask(self._work, self._budget, key, service, target, Finding, request)
        except StepFailed as failure:
            self._failures[service.name] += 1
            self._last_failure[service.name] = Finding(reason=reasons.UNANSWERED(cause=failure.cause))
            return self._last_failure[service.name]
        self._failures[service.name] = 0
        await cache.put(finding)
        return finding
