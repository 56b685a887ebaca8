"""The headers and footers of a PDF, which would otherwise cut in two a sentence that runs over a page."""

import re
from collections import Counter
from collections.abc import Sequence

EDGE_LINES = 3
"""How far from the top or the bottom of a page one may lie."""


def without_running_lines(pages: Sequence[str]) -> list[str]:
    """Lines that most pages open or close with, their own number apart. Each stays where it first appears."""
    split = [page.split("\n") for page in pages]
    keyed = [[_unnumbered(line, number) for line in lines] for number, lines in enumerate(split, 1)]
    counts = Counter(key for keys in keyed for key in {*keys[:EDGE_LINES], *keys[-EDGE_LINES:]})
    running = {key for key, count in counts.items() if count > max(1, len(pages) // 2)}
    seen: set[str] = set()
    result = []
    for lines, keys in zip(split, keyed, strict=True):
        first = next((rank for rank, key in enumerate(keys) if key not in seen), len(keys))
        last = next((rank for rank in range(len(keys), first, -1) if keys[rank - 1] not in seen), first)
        result.append("\n".join(lines[first:last]))
        seen |= running.intersection(keys)
    return result


def _unnumbered(line: str, page: int) -> str:
    return re.sub(rf"(?<![\w.,]){page}(?!\w|[.,]\d)", "#", line, count=1)
