"""Groups of overlapping passages, and which of them go to the supervisor."""

from collections.abc import Callable, Iterable, Sequence, Sized
from typing import TypeVar

from conclave_roles.annotation.windows import Span

T = TypeVar("T")


def overlap_groups(items: Iterable[T], span_of: Callable[[T], Span]) -> list[list[T]]:
    """The connected components of "shares a character with", in reading order. Touching is not sharing."""
    groups: list[list[T]] = []
    reach = 0
    for item in sorted(items, key=span_of):
        start, end = span_of(item)
        if not groups or start >= reach:
            groups.append([])
        groups[-1].append(item)
        reach = max(reach, end)
    return groups


def conflicts_to_arbitrate(groups: Sequence[Sized], max_arbitrations: int) -> list[int]:
    """The positions of the first groups of two or more, as many as the cap allows; 0 is no cap."""
    conflicts = [position for position, group in enumerate(groups) if len(group) > 1]
    return conflicts[: max_arbitrations or None]


def extent(spans: Sequence[Span]) -> Span:
    return Span(min(span.start for span in spans), max(span.end for span in spans))
