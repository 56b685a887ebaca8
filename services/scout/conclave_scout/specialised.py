"""A pack's `http` sources. An administrator chose them, so they do not go through the gate."""

from urllib.parse import quote

from conclave_scout import notices, refusals
from conclave_scout.findings import Findings
from conclave_scout.gate import is_stale
from conclave_scout.journalled_requests import JournalledRequests
from conclave_scout.publishers import host_of, listed_under, publisher_of
from conclave_scout.results import Result
from conclave_scout.screening import Policy
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.grounding import KeptSource
from conclave_shared.runs.packs import PackSource


async def consult(requests: JournalledRequests, source: PackSource, query: str, policy: Policy) -> Findings:
    findings = Findings()
    url = source.url.replace("{query}", quote(query, safe=""))
    if domain := listed_under(host_of(url), policy.blocked):
        findings.refuse(Result(url=url, title=source.name), refusals.BLOCKED(domain=domain))
        return findings
    try:
        found = await requests.pack_source(url)
    except StepFailed as failure:
        findings.fail(notices.PACK_SOURCE_FAILED(name=source.name, cause=failure.cause))
        return findings
    if not found.results:
        findings.diagnostics.append(notices.PACK_SOURCE_EMPTY(name=source.name))
    findings.kept = [_kept(source, page, policy) for page in found.results if findings.accepts(page, None)]
    return findings


def _kept(source: PackSource, page: Result, policy: Policy) -> KeptSource:
    return KeptSource(
        id="",
        origin="http",
        title=page.title or source.name,
        url=page.url,
        publisher=publisher_of(page.url),
        published=page.published,
        text=page.text,
        primary=policy.lists(page.url),
        stale=is_stale(page, policy),
    )
