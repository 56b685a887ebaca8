"""Carries legal references over from the text that the roles wrote to the answer that is delivered.

Old receipts are checked with this code, so it matches by text and knows nothing of how references are found.
"""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Prefix

from conclave_shared.law.model import LegalReference

AROUND_CHARACTERS = 80


def placed(references: Sequence[LegalReference], written: str, answer: str) -> tuple[LegalReference, ...]:
    """In order. One that the barrier or the citation checks removed is dropped."""
    if written == answer:
        return tuple(references)
    kept: dict[int, LegalReference] = {}
    for reference in references:
        found = list(_pattern(reference.text).finditer(answer))
        if free := [each for each in found if each.start() not in kept]:
            best = max(free, key=lambda each: (_likeness(reference, written, each), -each.start()))
            kept[best.start()] = reference.model_copy(
                update={"text": best[0], "start": best.start(), "end": best.end()}
            )
    return tuple(kept[start] for start in sorted(kept))


def _pattern(text: str) -> re.Pattern[str]:
    """Spaces may have changed, and a label inside the reference may have gone."""
    words = re.sub(r"\[[SD]\d[^\]]*\]", " ", text).split()
    return re.compile(r"(?<!\d)" + r"(?:\s|\[[SD]\d[^\]]*\])*".join(map(re.escape, words)) + r"(?!-?\d)")


def _likeness(reference: LegalReference, written: str, found: re.Match[str]) -> int:
    """How many characters agree on both sides."""

    def around(text: str, start: int, end: int) -> tuple[str, str]:
        return text[max(0, start - AROUND_CHARACTERS) : start][::-1], text[end : end + AROUND_CHARACTERS]

    sides = zip(
        around(written, reference.start, reference.end), around(found.string, *found.span()), strict=True
    )
    return sum(Prefix.similarity(*side) for side in sides)
