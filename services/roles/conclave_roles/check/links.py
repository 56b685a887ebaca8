"""Has the pages that a draft cites fetched, so that each can be compared with its sentences."""

from collections import defaultdict
from collections.abc import Sequence

from conclave_roles.check import notices
from conclave_shared.citations import Statement
from conclave_shared.citations.addresses import address_key
from conclave_shared.claims.typed_text import links_in
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.drafts import (
    FETCH_LINKS,
    MAX_LINKS,
    CitedLink,
    CitedLinks,
    FetchedLink,
    FetchedLinks,
)
from conclave_shared.runs.grounding import KeptSource
from conclave_shared.stages.errands import send_errand
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.material import Source

SUBJECT_CHARACTERS = 2_000


async def fetch_cited_pages(run: RunContext, statements: Sequence[Statement]) -> list[Source]:
    links = _new_links(statements, run.case_file.grounding.sources)
    if not links:
        return []
    if run.request.grounding == "never" or not run.setup.search.enabled:
        run.work.note(notices.LINKS_NOT_OPENED(count=len(links)))
        return []
    if len(links) > MAX_LINKS:
        run.work.note(notices.TOO_MANY_LINKS(count=len(links), limit=MAX_LINKS))
    asked = CitedLinks(links=tuple(links[:MAX_LINKS]), blocked_domains=run.input.blocked_domains)
    try:
        fetched = (await send_errand(run.work, "links", "scout", FETCH_LINKS, asked, FetchedLinks)).links
    except StepFailed as failure:
        fetched = tuple(FetchedLink(url=link.url, failure=failure.cause) for link in asked.links)
    for link in fetched:
        if link.failure:
            run.work.note(notices.LINK_NOT_READ(url=link.url, cause=link.failure))
    return [link.page for link in fetched if link.page]


def add_pages(run: RunContext, pages: Sequence[Source]) -> None:
    if pages:
        grounding = run.case_file.grounding
        numbered = enumerate(pages, len(grounding.sources) + 1)
        added = tuple(KeptSource(**vars(page), id=f"S{number}", origin="http") for number, page in numbered)
        run.extend_grounding(grounding.model_copy(update={"sources": (*grounding.sources, *added)}))


def _new_links(statements: Sequence[Statement], sources: Sequence[KeptSource]) -> list[CitedLink]:
    """A page that the search found is fetched all the same, since its excerpt was chosen for another end."""
    known = {address_key(source.url) for source in sources if source.origin == "http"}
    urls: dict[str, str] = {}
    citing = defaultdict(list)
    for statement in statements:
        for url in links_in(statement):
            if (key := address_key(url)) not in known:
                urls.setdefault(key, url)
                citing[key].append(statement.text)
    return [
        CitedLink(url=url, subject=" ".join(citing[key])[:SUBJECT_CHARACTERS]) for key, url in urls.items()
    ]
