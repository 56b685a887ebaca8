"""How statements are shared between calls that run side by side."""

import re
from collections.abc import Sequence
from typing import TypeVar

from conclave_shared.llm.models import ModelSpec
from conclave_shared.stages.asking.briefs import CHARACTERS_PER_TOKEN

MAX_STATEMENTS = 20
MATERIAL_PER_STATEMENT = 2_200
"""In characters: what a capable model was measured to need."""
MAX_MATERIAL = MAX_STATEMENTS * MATERIAL_PER_STATEMENT
FIXED_TOKENS = 1_500
"""The instructions."""
MATERIAL_SHARE = 0.6
"""Of what the instructions leave. The rest is for the statements and the reply."""

T = TypeVar("T")


def room_for_material(model: ModelSpec) -> int:
    """In characters."""
    if model.context_tokens is None:
        return MAX_MATERIAL
    room = int((model.context_tokens - FIXED_TOKENS) * CHARACTERS_PER_TOKEN * MATERIAL_SHARE)
    return min(MAX_MATERIAL, max(MATERIAL_PER_STATEMENT, room))


def in_batches(statements: Sequence[T], model: ModelSpec) -> list[Sequence[T]]:
    """Of even size, since the longest one sets the time."""
    if not statements:
        return []
    count = -(-len(statements) // (room_for_material(model) // MATERIAL_PER_STATEMENT))
    size = -(-len(statements) // count)
    return [statements[start : start + size] for start in range(0, len(statements), size)]


def position_of(label: str, prefix: str, count: int) -> int | None:
    """`C3`, `[c3]` and `3` are position 2. None for a label that names none of `count` items."""
    named = re.fullmatch(rf"\W*{prefix}?\s?(\d{{1,6}})\W*", label, re.IGNORECASE)
    return int(named[1]) - 1 if named and 1 <= int(named[1]) <= count else None
