"""Recognises the pages that hold a ruling or a text of law, and the parts that they cannot do without."""

import re

from conclave_scout.publishers import host_of
from conclave_scout.results import Result

HOLDING = re.compile(
    r"\bD ?[EÉ] ?C ?I ?D ?E\b|\bO ?R ?D ?O ?N ?N ?E ?:|\bPAR CES MOTIFS\b|\bPar ces motifs\b"
    r"|\bEN CONS[EÉ]QUENCE, la Cour\b|\bREND L.AVIS SUIVANT\b|\bEST D.AVIS\b"
    r"|\bdit pour droit\b|\bhereby rules\b"
)
NOTE = re.compile(r"\bNOTA\b|^Nota\b")
ENDED = re.compile(r"\(abrogée?\)|\bAbrogée? par\b|\bVersion en vigueur du .{8,25} au\b|No longer in force")

_RULING = re.compile(
    r"legifrance\.gouv\.fr/(?:ceta|juri|cons)/|eur-lex\.europa\.eu/.*celex(?::|%3a)6|curia\.europa\.eu/juris/"
    r"|(?:conseil-etat|courdecassation|conseil-constitutionnel)\.fr/(?:.*/)?(?:decision|arianeweb)/",
    re.IGNORECASE,
)
_LAW = re.compile(
    r"legifrance\.gouv\.fr/(?:codes|loda|conv_coll)/|eur-lex\.europa\.eu/(?:eli|legal-content)/",
    re.IGNORECASE,
)
_OFFICIAL_HOST = re.compile(
    r"(?:^|\.)(?:legifrance\.gouv\.fr|conseil-etat\.fr|courdecassation\.fr|conseil-constitutionnel\.fr"
    r"|(?:eur-lex|curia)\.europa\.eu)$"
)
_RULING_TITLE = re.compile(r"(?:Conseil d.[ÉE]tat|CE\b|CAA\b|Cour |Tribunal |Décision n).*\d{4}")
_LAW_TITLE = re.compile(r"Article [LRDA]?[.* ]*\d")


def is_ruling(page: Result) -> bool:
    return is_official(page) and bool(_RULING.search(page.url) or _RULING_TITLE.match(page.title))


def is_law(page: Result) -> bool:
    """The Journal officiel is left out: it shows a text as it was published, not as it stands."""
    return is_official(page) and bool(_LAW.search(page.url) or _LAW_TITLE.match(page.title))


def still_stands(page: Result) -> bool:
    """Whether age says nothing against it."""
    return is_ruling(page) or (is_law(page) and not ENDED.search(f"{page.title}\n{page.text}"))


def may_lack_its_end(page: Result) -> bool:
    """Passages that a provider picked for a query can miss a ruling's holding, or an article's note."""
    if is_ruling(page):
        return not HOLDING.search(page.text)
    return is_law(page) and not NOTE.search(page.text)


def is_official(page: Result) -> bool:
    """On the site of a supreme court or of an official publisher of law."""
    return _OFFICIAL_HOST.search(host_of(page.url)) is not None
