"""A wave of web search: queries side by side, screening, full texts, then the gate."""

from collections.abc import Sequence

from conclave_scout import notices, refusals
from conclave_scout.assessing import assess
from conclave_scout.dating import period_start
from conclave_scout.excerpts import adds_to, has_figures
from conclave_scout.findings import Findings
from conclave_scout.gate import Assessment, admit, is_primary, objection
from conclave_scout.journalled_requests import JournalledRequests
from conclave_scout.legal_pages import may_lack_its_end
from conclave_scout.providers import Provider
from conclave_scout.publishers import listed_under, publisher_of
from conclave_scout.results import Query, Result
from conclave_scout.screening import OPEN, Policy, Scope, blocking, defect, interleave, page_key, screen
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.grounding import Grounding
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together

MAX_FULL_TEXTS = 5
SECOND_WAVE_MONTHS = 24


class Waves:
    def __init__(
        self,
        run: RunContext,
        requests: JournalledRequests,
        provider: Provider,
        policy: Policy,
        queries: tuple[str, ...],
    ) -> None:
        self._run, self._requests, self._provider = run, requests, provider
        self._policy, self._queries = policy, queries
        self._provider_answers = False
        self._assessed: set[str] = set()
        self._known_excerpts: dict[str, str] = {}
        self._points: tuple[str, ...] = ()
        self._always_read: set[str] = set()
        self._read_in_full: set[str] = set()
        """For want of figures, which is the only reading that has a limit of its own."""

    async def first(self) -> Findings:
        return await self._wave("open", OPEN)

    async def further(self, earlier: Grounding) -> Findings:
        """For what a review found missing, which may be in another passage of a page already kept."""
        self._assessed.update(page_key(source.url) for source in earlier.refused if source.scores)
        self._known_excerpts = {page_key(source.url): source.text for source in earlier.sources}
        self._points = self._queries
        return await self._wave("missing", OPEN)

    async def second(self) -> Findings:
        """Among primary publishers only. A provider that answered no query is not asked again."""
        policy = self._policy
        domains = tuple(d for d in policy.primary_publishers if not listed_under(d, policy.blocked))
        if not domains or not self._provider_answers:
            return Findings()
        if not await self._requests.has_time("time/primary"):
            return Findings(diagnostics=[notices.NO_TIME_LEFT()], incomplete=True)
        if policy.rules.second_wave_recent_only:
            scope = Scope(domains, policy.months_ago(SECOND_WAVE_MONTHS))
        else:
            scope = Scope(domains, period_start(self._run.request.question, policy.today))
        findings = await self._wave("primary", scope)
        return Findings(diagnostics=[notices.SECOND_WAVE()]) + findings

    async def _wave(self, name: str, scope: Scope) -> Findings:
        findings, policy = Findings(), self._policy
        results = await self._search(name, scope, findings)
        # A page already kept must not take its publisher's place from a new one.
        unseen = sorted(filter(self._is_new, results), key=lambda r: page_key(r.url) in self._known_excerpts)
        candidates, findings.refused = screen(unseen, policy, scope, all_read=self._provider.gives_snippets)
        thin = [
            c for c in candidates if policy.lists(c.url) and (defect(c, policy) or not has_figures(c.text))
        ]
        self._always_read.update(c.url for c in candidates if self._needs_its_page(c))
        self._allow_full_texts(thin)
        fuller = await self._full_texts(candidates, findings)
        candidates = list(filter(self._is_new, (fuller.get(c.url, c) for c in candidates)))
        sound = [c for c in candidates if findings.accepts(c, defect(c, policy) or blocking(c, policy))]
        await self._keep(await self._gate(name, sound, findings), findings)
        return findings

    def _is_new(self, result: Result) -> bool:
        key = page_key(result.url)
        known = self._known_excerpts.get(key)
        return key not in self._assessed and (known is None or adds_to(known, result.text))

    def _needs_its_page(self, result: Result) -> bool:
        undated = result.published is None and self._policy.rules.reads_undated_pages
        return self._provider.gives_snippets or undated or may_lack_its_end(result)

    async def _search(self, name: str, scope: Scope, findings: Findings) -> list[Result]:
        settings = self._run.setup.search
        count, characters = settings.results_per_query, settings.characters_per_source
        replies = await together(
            self._requests.search(
                self._provider,
                f"search/{name}/query-{number}",
                Query(
                    text=text,
                    count=count,
                    characters=characters,
                    only_domains=scope.domains,
                    since=scope.since,
                ),
            )
            for number, text in enumerate(self._queries, start=1)
        )
        if failures := [reply for reply in replies if isinstance(reply, StepFailed)]:
            findings.fail(
                notices.SEARCH_FAILED(failed=len(failures), total=len(replies), cause=failures[0].cause)
            )
        self._provider_answers = len(failures) < len(replies)
        return interleave(reply.results[:count] for reply in replies if not isinstance(reply, StepFailed))

    async def _gate(
        self, name: str, candidates: list[Result], findings: Findings
    ) -> list[tuple[Result, Assessment]]:
        passed = []
        for result, marks in zip(candidates, await self._marks(name, candidates, findings), strict=True):
            if marks is None:
                findings.refuse(result, refusals.UNSCORED())
                continue
            self._assessed.add(page_key(result.url))
            if findings.accepts(result, objection(result, marks, self._policy), marks.scores):
                passed.append((result, marks))
        return passed

    async def _marks(
        self, name: str, candidates: list[Result], findings: Findings
    ) -> Sequence[Assessment | None]:
        if not candidates:
            return []
        try:
            with self._requests.budget.paused():
                marks = await assess(self._run, f"gate/{name}", candidates, self._policy, self._points)
        except StepFailed as failure:
            findings.fail(notices.GATE_FAILED(cause=failure.cause))
            return [None] * len(candidates)
        if None in marks:
            findings.fail(notices.GATE_INCOMPLETE(count=marks.count(None)))
        return marks

    async def _keep(self, passed: list[tuple[Result, Assessment]], findings: Findings) -> None:
        thin = [
            result
            for result, marks in passed
            if is_primary(result, marks, self._policy)
            and (marks.figures_missing or not has_figures(result.text))
        ]
        self._allow_full_texts(thin)
        fuller = await self._full_texts(thin, findings)
        for excerpt, marks in passed:
            result = fuller.get(excerpt.url, excerpt)
            if findings.accepts(result, None, marks.scores):
                findings.kept.append(admit(result, marks, self._policy))

    def _allow_full_texts(self, thin: list[Result]) -> None:
        new = [result.url for result in thin if result.url not in self._read_in_full | self._always_read]
        self._read_in_full.update(new[: MAX_FULL_TEXTS - len(self._read_in_full)])

    async def _full_texts(self, results: list[Result], findings: Findings) -> dict[str, Result]:
        """By address, the results whose page could be read. A page read before replays for free."""
        chosen = [result for result in results if result.url in self._read_in_full | self._always_read]
        replies = await together(self._requests.full_text(self._provider, result.url) for result in chosen)
        fuller = {}
        for result, reply in zip(chosen, replies, strict=True):
            if isinstance(reply, StepFailed):
                failure = notices.FULL_TEXT_FAILED(publisher=publisher_of(result.url), cause=reply.cause)
                findings.diagnostics.append(failure)
            elif reply.results:
                fuller[result.url] = result.completed_by(reply.results[0])
        return fuller
