"""The letters behind which answers are judged."""

import random
import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import Annotated, TypeVar

from pydantic import WithJsonSchema

from conclave_roles.panel_notices import LABEL_REWORDED
from conclave_shared.stages.work import Work

LETTERS = "ABCDE"

T = TypeVar("T")
Letter = Annotated[str, WithJsonSchema({"type": "string", "enum": list(LETTERS)})]
"""Asked for as a bare letter, but read whatever its form: some hosts take a schema as a hint."""

_LOOKALIKES = str.maketrans("АВСЕΑΒΕ", "ABCEABE")
_LONE_LETTER = re.compile(r"(?<![A-Za-zÀ-ÿ])[A-Za-z](?![A-Za-zÀ-ÿ'’])")


def shuffled(work: Work, purpose: str, items: Sequence[T]) -> list[T]:
    """The same order each time that this run asks for this purpose, so a resumed run keeps its labels."""
    return random.Random(f"{work.claim.job_id}/{purpose}").sample(items, len(items))


def read_label(written: str, known: Collection[str]) -> str | None:
    """`B`, `b`, `Réponse B` and `回答B` are all B. None for anything that is not exactly one known label."""
    letters = _LONE_LETTER.findall(unicodedata.normalize("NFKC", written).translate(_LOOKALIKES))
    named = {letter for letter in letters if letter.isupper()} or {letter.upper() for letter in letters}
    return next(iter(named)) if len(named) == 1 and named <= set(known) else None


def named_by(work: Work, model: str, written: str, known: Collection[str]) -> str | None:
    """`read_label`, with a word in the diagnostics when the label had to be interpreted."""
    label = read_label(written, known)
    if label and label != written.strip():
        work.note(LABEL_REWORDED(model=model))
    return label
