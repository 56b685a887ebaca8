"""What code decides about search results before any model reads them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, zip_longest

from conclave_scout import refusals
from conclave_scout.legal_pages import is_official
from conclave_scout.publishers import blocked_under, host_of, listed_under, publisher_of, registrable_domain
from conclave_scout.results import Result
from conclave_shared.runs.grounding import GateScores, RefusedSource
from conclave_shared.runs.rules import REFERENCE, Rules
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import shorten
from conclave_shared.values.diagnostics import Diagnostic

MAX_CANDIDATES = 15


@dataclass(frozen=True)
class Policy:
    today: date
    primary_publishers: tuple[str, ...]
    blocked: tuple[str, ...]
    rules: Rules = REFERENCE
    volatile: bool = False

    @classmethod
    def of(cls, run: RunContext) -> "Policy":
        search = run.setup.search
        return cls(
            today=run.work.today,
            primary_publishers=tuple(
                dict.fromkeys((*run.pack.primary_publishers, *search.primary_publishers))
            ),
            blocked=(*search.blocked_domains, *run.input.blocked_domains),
            rules=run.rules,
            volatile=run.routing.volatility == "high",
        )

    def lists(self, url: str) -> bool:
        return listed_under(host_of(url), self.primary_publishers) is not None

    def months_ago(self, months: int) -> date:
        year, month = divmod(self.today.year * 12 + self.today.month - 1 - months, 12)
        return date(year, month + 1, min(self.today.day, 28))


@dataclass(frozen=True)
class Scope:
    """What a wave is limited to. Providers are asked for it, and not trusted to keep to it."""

    domains: tuple[str, ...] = ()
    since: date | None = None


OPEN = Scope()


def interleave(rankings: Iterable[Sequence[Result]]) -> list[Result]:
    """Every query's first result, then every second one, and so on; each page once."""
    pages: dict[str, Result] = {}
    for result in filter(None, chain.from_iterable(zip_longest(*rankings))):
        pages.setdefault(page_key(result.url), result)
    return list(pages.values())


def page_key(url: str) -> str:
    return url.partition("#")[0].partition("://")[2].removeprefix("www.").rstrip("/") or url


def screen(
    results: Iterable[Result], policy: Policy, scope: Scope = OPEN, *, all_read: bool = False
) -> tuple[list[Result], list[RefusedSource]]:
    """The candidates, within each publisher's share, and the rest with their reasons.

    With `all_read`, every candidate's page is going to be read, which may make up for a defect.
    """
    candidates: list[Result] = []
    refused = []
    # A result with no date or text must not take its domain's place from one that has both.
    for result in sorted(results, key=lambda result: not all_read and defect(result, policy) is not None):
        unreadable = not (all_read or policy.lists(result.url))
        reason = _exclusion(result, policy, scope) or (defect(result, policy) if unreadable else None)
        if reason := reason or _crowding(result, candidates, policy):
            refused.append(refuse(result, reason))
        else:
            candidates.append(result)
    return candidates, refused


def defect(result: Result, policy: Policy) -> Diagnostic | None:
    """What rules a result out unless reading its page makes up for it."""
    if result.published is None and not policy.rules.reads_undated_pages:
        return refusals.UNDATED()
    return None if result.text else refusals.NO_TEXT()


def blocking(result: Result, policy: Policy) -> Diagnostic | None:
    """Asked again once a page is read, since its credits may be missing from an excerpt."""
    domain = blocked_under(result, policy.blocked)
    return refusals.BLOCKED(domain=domain) if domain else None


def refuse(result: Result, reason: Diagnostic, scores: GateScores | None = None) -> RefusedSource:
    publisher = publisher_of(result.url)
    return RefusedSource(
        title=title_of(result),
        url=result.url if publisher else "",
        publisher=publisher,
        published=result.published,
        reason=reason,
        scores=scores,
    )


def title_of(result: Result) -> str:
    return result.title or shorten(page_key(result.url), 120)


def _exclusion(result: Result, policy: Policy, scope: Scope) -> Diagnostic | None:
    if not host_of(result.url):
        return refusals.BAD_LINK()
    if blocked := blocking(result, policy):
        return blocked
    too_old = scope.since and result.published and result.published < scope.since
    return refusals.OUT_OF_SCOPE() if too_old or (scope.domains and not policy.lists(result.url)) else None


def _crowding(result: Result, candidates: Sequence[Result], policy: Policy) -> Diagnostic | None:
    domain = registrable_domain(host_of(result.url))
    primary = policy.lists(result.url) or is_official(result)
    share = policy.rules.pages_per_primary_publisher if primary else 1
    if sum(registrable_domain(host_of(other.url)) == domain for other in candidates) >= share:
        return refusals.SAME_DOMAIN(domain=domain)
    return refusals.SURPLUS(limit=MAX_CANDIDATES) if len(candidates) >= MAX_CANDIDATES else None
