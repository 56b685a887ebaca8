"""The smallest word-for-word changes that make a correction, and where they fall in a file's own text."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from conclave_shared.text.phrases import fold

_TOKEN = re.compile(r"\d+(?:[ \u00a0\u202f]\d{3}(?!\d))+|\d+(?:[-,./]\d+)+|\w+|[^\S\t]+|.", re.DOTALL)
_SPACES = re.compile(r"[^\S\t]+")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edits_between(old: str, new: str) -> list[Edit]:
    """All kinds of space count as one, so that the author's no-break spaces and line ends stay."""
    before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    old_edges, new_edges = ([0, *(token.end() for token in tokens)] for tokens in (before, after))
    old_keys, new_keys = ([_SPACES.sub(" ", token[0]) for token in tokens] for tokens in (before, after))
    changes: list[list[int]] = []
    for kind, i, j, k, m in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        if kind == "equal":
            continue
        # Two changes with only a space between them read better as one.
        if changes and old[changes[-1][1] : old_edges[i]] in (" ", "\u00a0"):
            changes[-1][1], changes[-1][3] = old_edges[j], new_edges[m]
        else:
            changes.append([old_edges[i], old_edges[j], new_edges[k], new_edges[m]])
    return [Edit(start, end, new[first:last]) for start, end, first, last in changes]


def carried_over(edits: list[Edit], old: str, in_file: str) -> list[Edit] | None:
    """The edits of `old`, as edits of the same passage in the file. None unless each has its exact place."""
    places = _places(old, in_file)
    first = min(places, default=0)
    moved = []
    for start, end, text in edits:
        if end <= first and end > start and not text:
            continue  # A list's number, which Word adds by itself.
        if start == end:
            left, right = places.get(start - 1), places.get(start)
            if (point := right if left is None else left + 1) is None:
                return None
            moved.append(Edit(point, point, text))
            continue
        held = [places[offset] for offset in range(start, end) if offset in places]
        if not held or fold(in_file[held[0] : held[-1] + 1]) != fold(old[start:end]):
            return None
        moved.append(Edit(held[0], held[-1] + 1, text))
    return moved


def _places(old: str, in_file: str) -> dict[int, int]:
    one, other = (re.sub(r"\s", " ", text) for text in (old, in_file))
    blocks = (
        [(0, 0, len(one))] if one == other else SequenceMatcher(None, one, other, False).get_matching_blocks()
    )
    return {i + step: j + step for i, j, size in blocks for step in range(size)}
