"""Reads the pages that a user's draft cites. The user chose them, so they do not go through the gate."""

from conclave_scout import refusals
from conclave_scout.journalled_requests import JournalledRequests
from conclave_scout.publishers import host_of, listed_under, publisher_of
from conclave_scout.settings import ScoutSettings, read_settings
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.drafts import CitedLink, CitedLinks, FetchedLink, FetchedLinks
from conclave_shared.stages.work import Work, together
from conclave_shared.values.diagnostics import reservation
from conclave_shared.values.material import Source

EXCERPT_CHARACTERS = 8_000

NO_TEXT = reservation("cited_page_empty", en="The page has no text.", fr="La page ne contient pas de texte.")


async def fetch_links(work: Work) -> FetchedLinks:
    asked, settings = CitedLinks.model_validate(work.claim.input), read_settings()
    blocked = (*work.setup.search.blocked_domains, *asked.blocked_domains)
    results = await together(_page(work, settings, link, blocked) for link in asked.links)
    return FetchedLinks(
        links=tuple(
            FetchedLink(url=link.url, failure=result.cause)
            if isinstance(result, StepFailed)
            else FetchedLink(url=link.url, page=result)
            for link, result in zip(asked.links, results, strict=True)
        )
    )


async def _page(work: Work, settings: ScoutSettings, link: CitedLink, blocked: tuple[str, ...]) -> Source:
    """It keeps the address as the draft wrote it, by which its statements find it again."""
    url = link.url if "://" in link.url else f"https://{link.url}"
    if domain := listed_under(host_of(url), blocked):
        raise StepFailed(refusals.BLOCKED(domain=domain))
    requests = JournalledRequests(work, settings, link.subject, dates_pages=True)
    found = await requests.cited_page(url, EXCERPT_CHARACTERS)
    if not (text := "\n\n".join(result.text for result in found.results).strip()):
        raise StepFailed(NO_TEXT())
    first = found.results[0]
    return Source(
        title=first.title or url, url=url, publisher=publisher_of(url), published=first.published, text=text
    )
