"""The five checks, made again on their own result until they have nothing left to correct."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import count

from conclave_shared.citations.attribution import AttributionCheck
from conclave_shared.citations.claim_wording import may_claim
from conclave_shared.citations.claims import ClaimCheck
from conclave_shared.citations.findings import Checked, Citable, Violation
from conclave_shared.citations.links import LinkCheck
from conclave_shared.citations.prose import Edit, Prose, apply
from conclave_shared.citations.references import ReferenceCheck
from conclave_shared.citations.sentences import REFERENCE, split_sentences

MAX_ROUNDS = 6
"""Faults nested deeper than this are no longer peeled one by one: their paragraph goes whole."""

_MAY_CITE = re.compile(r"[\[(<&\\/?【［〔〖（\u00ad\u200b-\u200f\u2060\ufeff]|\w\.[a-z]|S\d", re.IGNORECASE)


def check_citations(text: str, citable: Citable) -> Checked:
    """Clean text comes back as it was, and checking the result again changes nothing."""
    return Checked(text=text) if has_nothing_to_check(text) else correct(text, citable)[0]


def has_nothing_to_check(text: str) -> bool:
    return not _MAY_CITE.search(text) and not may_claim(text)


def correct(text: str, citable: Citable) -> tuple[Checked, Prose]:
    """`check_citations`, with the corrected text already parsed."""
    claims = ClaimCheck(citable, split_sentences)
    return settle(text, [LinkCheck(citable), ReferenceCheck(citable), claims, AttributionCheck(citable)])


def settle(text: str, checks: Sequence[Callable[[Prose], Iterable[Edit]]]) -> tuple[Checked, Prose]:
    prose = Prose(text)
    violations: list[Violation] = []
    settled = 0
    for turn in count():
        edits = list(checks[turn % len(checks)](prose))
        if turn >= MAX_ROUNDS * len(checks):
            edits = [_whole_block(prose, edit) for edit in edits]
        corrected, found = apply(prose.markdown, edits)
        settled = settled + 1 if corrected == prose.markdown else 0
        if settled == len(checks):
            break
        if not settled:
            prose = Prose(corrected)
            violations += found
    citations = _count(prose, violations)
    return Checked(text=prose.markdown, violations=tuple(violations), citation_count=citations), prose


def _whole_block(prose: Prose, edit: Edit) -> Edit:
    index = bisect_right(prose.blocks, prose.seen_at(edit.start), key=lambda block: block[0]) - 1
    start, end = map(prose.written_at, prose.blocks[index]) if index >= 0 else edit[:2]
    if end < edit.start:
        start = edit.start
    return Edit(start, max(end, edit.end), "(…)", edit.violations)


def _count(prose: Prose, violations: list[Violation]) -> int:
    removed = sum(violation.kind in ("unknown_url", "unknown_reference") for violation in violations)
    return removed + len(REFERENCE.findall(prose.words)) + len(prose.addresses)
