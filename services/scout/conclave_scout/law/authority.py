"""What an official service must do in order to vouch for a reference."""

from dataclasses import dataclass
from datetime import date
from typing import Protocol

from conclave_scout.clients.articles import Article
from conclave_scout.clients.bounded_http import RemoteService
from conclave_scout.clients.openlegi import CodeSearch, FoundArticles
from conclave_shared.law import reasons
from conclave_shared.law.articles import same_article, spellings
from conclave_shared.law.lookups import Finding, Target


class Authority(Protocol):
    @property
    def service(self) -> RemoteService: ...

    def covers(self, target: Target) -> bool: ...

    async def look_up(self, target: Target, today: date) -> Finding:
        """Raises CallError unless the service answered. The text is whole, however long."""


class CodeService(Protocol):
    @property
    def service(self) -> RemoteService: ...

    async def prepare(self) -> object:
        """Whatever is slow on this side, and so must not count against the service's time."""

    async def search(self, search: CodeSearch) -> FoundArticles: ...


@dataclass(frozen=True)
class CodeAuthority:
    """A service that searches codes vouches for their articles."""

    codes: CodeService

    @property
    def service(self) -> RemoteService:
        return self.codes.service

    def covers(self, target: Target) -> bool:
        return target.kind == "article"

    async def look_up(self, target: Target, today: date) -> Finding:
        code, number = target.code or "", target.number or ""
        for spelling in spellings(number):
            found = await self.codes.search(CodeSearch(code=code, text=spelling, by_number=True))
            if versions := [each for each in found.articles if same_article(each.number, number)]:
                return finding_of(best_version(versions, today), code, self.service.name, today)
        reason = reasons.NO_SUCH_ARTICLE(service=self.service.name)
        return Finding(status="not_found", reason=reason, authority=self.service.name)


def best_version(versions: list[Article], today: date) -> Article:
    return max(versions, key=lambda version: (version.in_force(today), version.start or date.min))


def finding_of(article: Article, code: str, authority: str, today: date) -> Finding:
    to_come = article.is_to_come(today)
    return Finding(
        status="found" if to_come or article.in_force(today) else "repealed",
        reason=reasons.NOT_YET_IN_FORCE() if to_come else None,
        url=article.url or None,
        authority=authority,
        version_date=article.start,
        title=f"{code}, article {article.number}",
        text=article.text,
    )


def absent(service: RemoteService, *, exhaustive: bool) -> Finding:
    if exhaustive:
        return Finding(
            status="not_found", reason=reasons.NO_SUCH_TEXT(service=service.name), authority=service.name
        )
    return Finding(reason=reasons.NOT_EXHAUSTIVE(service=service.name), authority=service.name)


def another(service: RemoteService, title: str, url: str | None, *, exhaustive: bool) -> Finding:
    """The number exists, under another date or court. A case may have had other decisions than this one."""
    status = "not_found" if exhaustive else "not_checked"
    reason = reasons.ANOTHER_TEXT(title=title.rstrip("."))
    return Finding.model_validate({"status": status, "reason": reason, "url": url, "authority": service.name})
