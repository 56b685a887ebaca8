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
_SMALL_A = re.compile(r"\W*(?:(?:l[ae] |l['’]|the )?\w{4,} )?a\W*", re.IGNORECASE)
_WORD_NOT_LETTER = re.compile(
    r"""(?:^|[.,;:!?(«"“])[\s*_]*+A\s+(?!(?i:est|is|was|et|and|ou|or|vs|a|has|car|parce|because|me|reste|semble
        |para[iî]t|seems|wins|gives|offers|donne|offre|répond|l['’]emporte)\b)(?=\w)
      | \bI(?=\s+[a-z]) | \b(?:[a-z]\.-?){2,}""",
    re.VERBOSE,
)
"""The letter opens "A mon avis" or "A good answer", is the English pronoun, or is part of "e.g."."""


def shuffled(work: Work, purpose: str, items: Sequence[T]) -> list[T]:
    """The same order each time that this run asks for this purpose, so a resumed run keeps its labels."""
    return random.Random(f"{work.claim.job_id}/{purpose}").sample(items, len(items))


def read_label(written: str, known: Collection[str]) -> str | None:
    """`B`, `b`, `Réponse B` and `回答B` are all B. None for anything that is not exactly one known label."""
    text = _WORD_NOT_LETTER.sub(" ", unicodedata.normalize("NFKC", written).translate(_LOOKALIKES))
    letters = list(_LONE_LETTER.finditer(text))
    # Within a sentence, a small "a" is a verb or an article.
    named = {letter[0] for letter in letters if letter[0].isupper()} or {
        letter[0].upper() for letter in letters if letter[0] != "a" or _SMALL_A.fullmatch(text)
    }
    return next(iter(named)) if len(named) == 1 and named <= set(known) else None


def named_by(work: Work, model: str, written: str, known: Collection[str]) -> str | None:
    """`read_label`, with a word in the diagnostics when the label had to be interpreted."""
    label = read_label(written, known)
    if label and label != written.strip():
        work.note(LABEL_REWORDED(model=model))
    return label
