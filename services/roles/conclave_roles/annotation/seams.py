"""Joins what one agent found in successive windows, where it read the overlap twice."""

from collections.abc import Sequence

from conclave_roles.annotation.anchoring import WRAPPING, Anchored, Mark
from conclave_roles.annotation.grouping import overlap_groups
from conclave_shared.text.phrases import fold


def join_windows(text: str, replies: Sequence[Anchored]) -> Anchored:
    """Of two marks that repeat each other the longer stays: the other may be cut by its window's edge."""
    window_of = {mark: index for index, reply in enumerate(replies) for mark in reply.marks}
    marks = [
        mark
        for group in overlap_groups(window_of, lambda mark: mark.span)
        for mark in _without_repeats(group, window_of)
    ]
    missing = [quote for reply in replies for quote in reply.missing]
    if missing:
        placed = {_bare(text[mark.span.start : mark.span.end]) for mark in window_of}
        missing = [quote for quote in missing if _bare(quote) not in placed]
    return Anchored(marks, missing)


def _without_repeats(group: list[Mark], window_of: dict[Mark, int]) -> list[Mark]:
    kept: list[Mark] = []
    for mark in sorted(group, key=lambda mark: (-mark.span.length, window_of[mark], mark)):
        if not any(_repeats(mark, longer, window_of[mark] != window_of[longer]) for longer in kept):
            kept.append(mark)
    return sorted(kept)


def _repeats(mark: Mark, longer: Mark, across_a_seam: bool) -> bool:
    """An agent that reads a passage twice seldom gives it the same bounds and label both times."""
    same_label = mark.label.casefold() == longer.label.casefold()
    if not across_a_seam:
        return same_label and mark.span == longer.span
    return 2 * mark.span.shared_with(longer.span) > (mark if same_label else longer).span.length


def _bare(quote: str) -> str:
    return fold(quote.strip(WRAPPING))
