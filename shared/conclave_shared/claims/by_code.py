"""What code alone can say of a statement that no model judged: its figures and quotations."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from conclave_shared import citations
from conclave_shared.citations import Evidence, Passage
from conclave_shared.citations.passages import Passages, Vocabulary
from conclave_shared.claims.model import Claim

LEAST_TERMS = 3
LEAST_SHARE = 0.5
"""Of a statement's terms, which a passage must hold to be about the same thing."""

_GAP = "\n\n"
_PARAGRAPH = re.compile(r"\S(?:.|\n(?=.))*")


def compare(statements: Sequence[Claim], texts: Mapping[str, str], given: str) -> Iterator[Evidence]:
    """One entry for each statement that the material seems to speak of. It never says that one is true."""
    if not statements or not texts:
        return
    references, whole = list(texts), _GAP.join(texts.values())
    starts = list(accumulate((len(text) + len(_GAP) for text in texts.values()), initial=0))
    vocabulary = Vocabulary()
    passages = Passages(whole, vocabulary)
    for statement in statements:
        terms = vocabulary.terms_of(statement.text)
        best = passages.best(terms)
        if best is None or best[1] < max(LEAST_TERMS, LEAST_SHARE * len(terms)):
            continue
        # A passage may straddle two texts: it is then cut to the one that holds its middle.
        position = bisect_right(starts, sum(best[0]) // 2) - 1
        reference, text = references[position], texts[references[position]]
        start, end = (min(len(text), max(0, offset - starts[position])) for offset in best[0])
        start, end = max(
            (each.span() for each in _PARAGRAPH.finditer(text, start, end)),
            key=lambda span: len(terms & vocabulary.terms_of(text[slice(*span)])),
            default=(start, end),
        )
        yield Evidence(
            sentence=statement.text,
            start=statement.start,
            end=statement.end,
            references=(reference,),
            passage=text[start:end],
            passages=(Passage(reference=reference, text=text[start:end], start=start, end=end),),
            missing=citations.missing_details(statement.text, [text], given=given),
        )
