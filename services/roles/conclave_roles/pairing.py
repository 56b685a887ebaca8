"""Works out which numbered item each of a model's entries answers."""

import re
from collections.abc import Sequence
from typing import Literal

from rapidfuzz import fuzz, utils

MIN_SIMILARITY = 80
MIN_WORDING_CHARACTERS = 12

How = Literal["id", "wording", "rank"]


def pair(prefix: str, items: Sequence[str], entries: Sequence[tuple[str, str]]) -> dict[int, tuple[int, How]]:
    """Maps an item's position to its entry's, one to one. An entry is a label and any further words.

    Items are known as `P1`, `P2`... for the prefix `P`. An entry that gives a well-formed id is held to
    it, so a repeated or unknown id settles nothing else.
    """
    paired: dict[int, tuple[int, How]] = {}
    unnamed = []
    for position, (label, _) in enumerate(entries):
        named = re.match(rf"\W*(?:{prefix}\s?(\d{{1,4}})\b|(\d{{1,4}})\W*$)", label, re.IGNORECASE)
        if named is None:
            unnamed.append(position)
        elif 0 <= (item := int(named[1] or named[2]) - 1) < len(items):
            paired.setdefault(item, (position, "id"))
    likeness = [
        (-_similarity(entries[position], text), item, position)
        for position in unnamed
        for item, text in enumerate(items)
    ]
    for score, item, position in sorted(likeness):
        if -score >= MIN_SIMILARITY and item not in paired and position in unnamed:
            paired[item] = (position, "wording")
            unnamed.remove(position)
    free = [item for item in range(len(items)) if item not in paired]
    return paired | {item: (position, "rank") for item, position in zip(free, unnamed, strict=False)}


def _similarity(entry: tuple[str, str], item: str) -> float:
    wordings = [text for text in entry if len(text) >= min(MIN_WORDING_CHARACTERS, len(item))]
    scores = (fuzz.token_set_ratio(text, item, processor=utils.default_process) for text in wordings)
    return max(scores, default=0)
