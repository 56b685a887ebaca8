"""Who published a page: its own site, and whoever it was taken from."""

import re
from collections.abc import Callable, Container
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from conclave_scout.results import Result
from conclave_shared.law.codes import plain
from conclave_shared.values.domains import ascii_host

if TYPE_CHECKING:
    from tldextract import ExtractResult

MAX_URL_CHARACTERS = 2_000
CREDIT_ZONE_CHARACTERS = 400

_HOST = r"((?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24})"
_WRAPPED = re.compile(rf"(?:[/=]https?:/{{1,2}}|/(?:amp|c|v)/s/|cache:){_HOST}")
_CREDITS = re.compile(
    r"\(([^()]{2,40})\) ?[-:]"
    r"|/([a-z ]{2,40})/ ?-"
    r"|(?:(?:originally|first) (?:published|appeared|posted) (?:on|in|by|at)|(?:re|syndicat)\w+ from"
    r"|provided by|(?:initialement|a l'origine) (?:publie|paru)e? (?:sur|par|dans)"
    r"|(?:publie|paru)e? (?:initialement|a l'origine) (?:sur|par|dans)|repris de|\bsource ?:|©(?: ?\d{4})?)"
    r" ?((?:https?://)?(?:[\w'-]+[. ]?){1,4})"
)
_CO_AUTHORS = re.compile(r"[,;/|&()]| (?:avec|with|et|and|via|-) ")


def host_of(url: str) -> str:
    """Empty unless the address is a plain web link, which every browser would read the same way."""
    if len(url) > MAX_URL_CHARACTERS or re.search(r"[\x00-\x1f\x7f\\<>\"]", url):
        return ""
    try:
        address = urlsplit(url)
        web = address.scheme in ("http", "https") and address.port != 0
    except ValueError:
        return ""
    if not web or re.search(r"[@%\s]", address.netloc):
        return ""
    return ascii_host(address.hostname or "")


def publisher_of(url: str) -> str:
    return host_of(url).removeprefix("www.")


def registrable_domain(host: str) -> str:
    """`insee.fr` for `www.insee.fr`; two ministries under `gouv.fr` stay apart."""
    parts = _splitter()(host)
    if parts.suffix:
        return parts.top_domain_under_public_suffix or host
    return host if parts.ipv4 else ".".join(host.split(".")[-2:])


def listed_under(host: str, domains: Container[str]) -> str | None:
    """The host itself or the nearest of its parents that is in the list."""
    labels = host.split(".")
    parents = (".".join(labels[start:]) for start in range(len(labels)))
    return next((parent for parent in parents if parent in domains), None)


def blocked_under(result: Result, blocked: tuple[str, ...]) -> str | None:
    """The blocked domain that hosts the page, that its address wraps, or that it credits for its content."""
    names = [host_of(result.url), *_wrapped_hosts(result.url), *_CO_AUTHORS.split(result.author)]
    matches = (names_blocked(name, blocked) for name in (*names, *_credits(result.text)))
    return next(filter(None, matches), None)


def names_blocked(publisher: str, blocked: tuple[str, ...]) -> str | None:
    """Match a publisher given by domain or by name: "Le Monde" is `lemonde.fr`."""
    name = plain(publisher).lower()
    if host := re.search(rf"{_HOST}(?![\w.-]*\w)", name):
        return listed_under(host[1], blocked)
    sites = _sites_by_name(blocked)
    return sites.get(_squash(name)) or sites.get(_squash(name.removeprefix("the ")))


@lru_cache(maxsize=32)
def _sites_by_name(domains: tuple[str, ...]) -> dict[str, str]:
    """Whole sites only: blocking `blog.example.org` blocks nobody called Blog."""
    named = {
        _squash(domain.partition(".")[0]): domain
        for domain in domains
        if domain == registrable_domain(domain)
    }
    return {name: domain for name, domain in named.items() if name}


def _squash(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name)


def _wrapped_hosts(url: str) -> list[str]:
    """The sites behind an archive, cache, AMP or translation address."""
    hosts: list[str] = _WRAPPED.findall(unquote(url).lower())
    label, _, parent = host_of(url).partition(".")
    if parent in ("translate.goog", "cdn.ampproject.org"):
        hosts.append("-".join(part.replace("-", ".") for part in label.split("--")))
    return hosts


def _credits(text: str) -> list[str]:
    """Datelines and "first published in" lines, which stand at either end of a page."""
    ends = plain(f"{text[:CREDIT_ZONE_CHARACTERS]} | {text[-CREDIT_ZONE_CHARACTERS:]}").lower()
    credits = ["".join(groups).split() for groups in _CREDITS.findall(ends)]
    return [" ".join(words[:length]) for words in credits for length in range(1, len(words) + 1)]


@cache
def _splitter() -> Callable[[str], "ExtractResult"]:
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)
