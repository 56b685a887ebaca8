"""Code articles: those that the question cites, then those that the scout's keywords find."""

import asyncio
from dataclasses import dataclass
from datetime import date

from conclave_scout import notices
from conclave_scout.clients.articles import Article
from conclave_scout.clients.openlegi import CodeSearch
from conclave_scout.excerpts import best_excerpt
from conclave_scout.findings import Findings, gathered
from conclave_scout.journalled_requests import JournalledRequests
from conclave_shared.jobs.model import StepFailed
from conclave_shared.law.articles import ArticleReference, cited_articles, same_article, spellings
from conclave_shared.law.codes import named_code, official_title
from conclave_shared.runs.grounding import KeptSource
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.diagnostics import Diagnostic

PUBLISHER = "Légifrance"
MAX_CITED_ARTICLES = 8
MAX_KEYWORD_ARTICLES = 3
MAX_ARTICLE_CHARACTERS = 12_000


@dataclass(frozen=True)
class Lookups:
    articles: tuple[ArticleReference, ...]
    codes: tuple[str, ...]
    """Where the keywords are searched."""


def plan_lookups(run: RunContext, *, configured: bool) -> tuple[Lookups, list[Diagnostic]]:
    """What to ask Légifrance, and a word on each cited article that will not be asked for."""
    question, previous = run.request.question, run.input.memory.question if run.input.memory else ""
    sources = [source for source in run.pack.sources if source.type == "openlegi"]
    default = named_code(previous) or next(
        (official_title(s.default_code) for s in sources if s.default_code), ""
    )
    cited = cited_articles(question, default)
    if run.input.documents:
        # "Article 3", with no code named, is then an article of the document.
        certain = {reference.number for reference in cited_articles(question)}
        cited = tuple(reference for reference in cited if reference.number in certain)
    located = [reference for reference in cited if reference.code and configured]
    left_out = [
        (
            notices.CODE_UNKNOWN() if configured else notices.NO_TOKEN(),
            [r for r in cited if not (r.code and configured)],
        ),
        (notices.TOO_MANY_ARTICLES(limit=MAX_CITED_ARTICLES), located[MAX_CITED_ARTICLES:]),
    ]
    named = named_code(question) or (located[0].code if located else named_code(previous))
    codes = [named or official_title(s.default_code) for s in sources if s.applies(run.routing.volatility)]
    lookups = Lookups(
        tuple(located[:MAX_CITED_ARTICLES]), tuple(dict.fromkeys(codes or [named] * bool(located)))
    )
    return lookups, [
        notices.ARTICLES_NOT_CONSULTED(articles=", ".join(map(str, references)), cause=cause)
        for cause, references in left_out
        if references
    ]


@dataclass(frozen=True)
class Legifrance:
    requests: JournalledRequests
    today: date
    subject: str
    characters_per_source: int

    async def consult(self, lookups: Lookups, keywords: str) -> Findings:
        cited = await gathered(self._cited(reference) for reference in lookups.articles)
        if cited.incomplete and not cited.kept:
            return cited
        return cited + await gathered(self._by_keywords(code, keywords) for code in lookups.codes)

    async def _cited(self, reference: ArticleReference) -> Findings:
        try:
            versions = await self._versions(reference)
        except StepFailed as failure:
            cause = notices.ARTICLE_UNVERIFIED(article=reference, cause=failure.cause)
            return Findings(diagnostics=[cause], incomplete=True)
        if not versions:
            return Findings(diagnostics=[notices.ARTICLE_NOT_FOUND(article=reference)])
        article = max(versions, key=lambda version: (version.in_force(self.today), version.start or date.min))
        findings = Findings(
            [await self._kept(article, reference.code, MAX_ARTICLE_CHARACTERS, asked_for=True)]
        )
        if not article.in_force(self.today):
            findings.diagnostics.append(notices.ARTICLE_NOT_IN_FORCE(article=reference))
        if len(article.text) > MAX_ARTICLE_CHARACTERS:
            findings.diagnostics.append(notices.ARTICLE_CUT(article=reference, limit=MAX_ARTICLE_CHARACTERS))
        return findings

    async def _versions(self, reference: ArticleReference) -> list[Article]:
        for spelling in spellings(reference.number):
            found = await self.requests.articles(
                CodeSearch(code=reference.code, text=spelling, by_number=True)
            )
            if versions := [each for each in found.articles if same_article(each.number, reference.number)]:
                return versions
        return []

    async def _by_keywords(self, code: str, keywords: str) -> Findings:
        if not code or not keywords:
            return Findings(diagnostics=[notices.NO_KEYWORD_SEARCH()])
        try:
            found = await self.requests.articles(CodeSearch(code=code, text=keywords, by_number=False))
        except StepFailed as failure:
            cause = notices.PACK_SOURCE_FAILED(name=PUBLISHER, cause=failure.cause)
            return Findings(diagnostics=[cause], incomplete=True)
        current = [article for article in found.articles if article.in_force(self.today)][
            :MAX_KEYWORD_ARTICLES
        ]
        if not current:
            return Findings(diagnostics=[notices.PACK_SOURCE_EMPTY(name=f"{PUBLISHER}, {code}")])
        return Findings(
            [await self._kept(a, code, self.characters_per_source, asked_for=False) for a in current]
        )

    async def _kept(self, article: Article, code: str, characters: int, *, asked_for: bool) -> KeptSource:
        in_force = article.in_force(self.today)
        return KeptSource(
            id="",
            origin="openlegi",
            title=f"{code}, article {article.number}{'' if in_force else ' (version non en vigueur)'}",
            url=article.url,
            publisher=PUBLISHER,
            published=article.start,
            text=await asyncio.to_thread(best_excerpt, article.text, self.subject, characters),
            primary=True,
            official=asked_for and in_force,
            stale=not in_force,
        )
