"""Code articles as sources: those that the question cites, then those that its keywords find."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from conclave_scout import notices
from conclave_scout.clients.articles import Article
from conclave_scout.clients.openlegi import CodeSearch
from conclave_scout.excerpts import best_excerpt
from conclave_scout.findings import Findings, gathered
from conclave_scout.law.authority import best_version
from conclave_scout.law.code_searches import CodeSearches
from conclave_scout.law.copy import copy_says
from conclave_scout.law.notices import ARTICLE_NOT_IN_THE_COPY, READ_IN_THE_COPY
from conclave_scout.law.planning import Lookups
from conclave_scout.law.relevance import only_relevant
from conclave_shared.compute.pools import in_thread
from conclave_shared.connection_tests.law import CopiedCode
from conclave_shared.jobs.model import StepFailed
from conclave_shared.law.articles import ArticleReference, same_article, spellings
from conclave_shared.law.lookups import MAX_TEXT_CHARACTERS
from conclave_shared.law.reasons import day
from conclave_shared.runs.grounding import KeptSource

PUBLISHER = "Légifrance"
LOCAL_COPY = "Légifrance (copie locale)"
MAX_KEYWORD_ARTICLES = 3
MAX_COPIED_ARTICLES = 5


@dataclass(frozen=True)
class Legifrance:
    """The local copy serves where no live service is set up, or none answers."""

    searches: CodeSearches
    copy: Mapping[str, CopiedCode]
    subject: str

    async def consult(self, lookups: Lookups, keywords: str) -> Findings:
        cited = await gathered(self._cited(reference) for reference in lookups.articles)
        if cited.incomplete and not cited.kept:
            return cited
        by_code = [self._by_keywords(code, keywords) for code in lookups.codes]
        asked_for = self.searches.run.request.grounding == "always"
        if lookups.rest_of_copy and (keywords or asked_for):
            by_code.append(self._from_any_code(lookups.rest_of_copy, keywords))
        return cited + await gathered(by_code)

    async def _cited(self, reference: ArticleReference) -> Findings:
        if not self.searches.services:
            return await self._cited_from_copy(reference)
        try:
            versions = await self._versions(reference)
        except StepFailed as failure:
            if reference.code in self.copy and (copied := await self._cited_from_copy(reference)).kept:
                return copied
            cause = notices.ARTICLE_UNVERIFIED(article=reference, cause=failure.cause)
            return Findings(diagnostics=[cause], incomplete=True)
        if not versions:
            return Findings(diagnostics=[notices.ARTICLE_NOT_FOUND(article=reference)])
        return await self._asked_for(reference, best_version(versions, self.searches.run.work.today), None)

    async def _cited_from_copy(self, reference: ArticleReference) -> Findings:
        code = self.copy[reference.code]
        if article := await self.searches.copied(reference):
            return await self._asked_for(reference, article, code)
        cause = copy_says(code, None, self.searches.run.work.today).reason
        return Findings(
            diagnostics=[ARTICLE_NOT_IN_THE_COPY(article=reference, cause=cause)], incomplete=not code.whole
        )

    async def _asked_for(
        self, reference: ArticleReference, article: Article, copy: CopiedCode | None
    ) -> Findings:
        findings = await self._kept(article, reference.code, copy, asked_for=True)
        if not findings.kept[0].official:
            findings.diagnostics.append(notices.ARTICLE_NOT_IN_FORCE(article=reference))
        if len(article.text) > MAX_TEXT_CHARACTERS:
            findings.diagnostics.append(notices.ARTICLE_CUT(article=reference, limit=MAX_TEXT_CHARACTERS))
        return findings

    async def _versions(self, reference: ArticleReference) -> list[Article]:
        for spelling in spellings(reference.number):
            found = await self.searches.live(CodeSearch(code=reference.code, text=spelling, by_number=True))
            if versions := [each for each in found if same_article(each.number, reference.number)]:
                return versions
        return []

    async def _by_keywords(self, code: str, keywords: str) -> Findings:
        if code in self.copy and not (keywords and self.searches.services):
            return await self._from_copy([code], keywords)
        if not code or not keywords:
            return Findings(diagnostics=[notices.NO_KEYWORD_SEARCH()])
        try:
            found = await self.searches.live(CodeSearch(code=code, text=keywords, by_number=False))
        except StepFailed as failure:
            cause = notices.PACK_SOURCE_FAILED(name=PUBLISHER, cause=failure.cause)
            failed = Findings(diagnostics=[cause], incomplete=True)
            return failed + await self._from_copy([code], keywords) if code in self.copy else failed
        current = [article for article in found if article.in_force(self.searches.run.work.today)]
        if not current:
            return Findings(diagnostics=[notices.PACK_SOURCE_EMPTY(name=f"{PUBLISHER}, {code}")])
        return await gathered(self._kept(each, code, None) for each in current[:MAX_KEYWORD_ARTICLES])

    async def _from_any_code(self, codes: Sequence[str], keywords: str) -> Findings:
        return await only_relevant(self.searches.run, await self._from_copy(codes, keywords))

    async def _from_copy(self, codes: Sequence[str], keywords: str) -> Findings:
        """Nothing leaves the instance, so the question itself may stand in for the keywords."""
        for words in filter(None, (keywords, self.searches.run.request.question[:1_000])):
            if found := await self.searches.in_copy(codes, words, MAX_COPIED_ARTICLES):
                return await gathered(self._kept(article, code, self.copy[code]) for code, article in found)
        return Findings(diagnostics=[notices.PACK_SOURCE_EMPTY(name=LOCAL_COPY)])

    async def _kept(
        self, article: Article, code: str, copy: CopiedCode | None, *, asked_for: bool = False
    ) -> Findings:
        run = self.searches.run
        in_force = article.in_force(copy.copy_date if copy else run.work.today)
        remarks = ["version non en vigueur"] * (not in_force) + (
            [f"copie locale du {day(copy.copy_date)}"] if copy else []
        )
        characters = MAX_TEXT_CHARACTERS if asked_for else run.setup.search.characters_per_source
        source = KeptSource(
            id="",
            origin="openlegi",
            title=f"{code}, article {article.number}" + "".join(f" ({remark})" for remark in remarks),
            url=article.url,
            publisher=PUBLISHER,
            published=article.start,
            text=await in_thread(best_excerpt, article.text, self.subject, characters),
            primary=True,
            official=asked_for and in_force,
            stale=not article.in_force(run.work.today),
        )
        dated = [READ_IN_THE_COPY(code=code, date=day(copy.copy_date))] if copy else []
        return Findings([source], diagnostics=dated)
