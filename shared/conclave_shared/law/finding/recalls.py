"""References that lean on another: "la loi précitée", or a date whose number stands elsewhere."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from conclave_shared.law.finding.acts import KINDS
from conclave_shared.law.finding.flat_text import Citation
from conclave_shared.law.lookups import Target

_NOUNS = r"(loi|decret|ordonnance|arrete|directive|reglement|arret|decision)"
_RECALL = re.compile(
    rf"\b(?:{_NOUNS} (?:precitee?|susvisee?|susmentionnee?)|(?:meme|ladite|ledit|dudit) {_NOUNS})\b",
    re.IGNORECASE,
)


def completed(citations: list[Citation]) -> list[Citation]:
    """A text cited by its date alone is the one that has this date and a number, if there is only one."""
    numbered: dict[object, set[Target]] = defaultdict(set)
    for target in (citation.written for citation in citations):
        if target.date and target.number:
            numbered[target.kind, target.date].add(target)

    def complete(citation: Citation) -> Citation:
        written = citation.written
        fuller = [] if written.number else numbered[written.kind, written.date]
        fitting = [target for target in fuller if written.court in (None, target.court)]
        return replace(citation, meant=fitting[0]) if len(fitting) == 1 else citation

    return list(map(complete, citations))


def recalls_in(text: str, citations: list[Citation]) -> Iterator[Citation]:
    """Each points at the last reference of its kind."""
    by_kind: dict[str, list[Citation]] = defaultdict(list)
    for citation in citations:
        by_kind[citation.written.kind].append(citation)
    for found in _RECALL.finditer(text):
        same_kind = by_kind[KINDS.get((found[1] or found[2]).lower(), "decision")]
        earlier = bisect_left(same_kind, found.start(), key=lambda citation: citation.start)
        spelt_out = earlier < len(same_kind) and same_kind[earlier].start < found.end()
        if earlier and not spelt_out:
            yield Citation(*found.span(), same_kind[earlier - 1].target)
