"""Places the quotes of one reply in the window that the agent was shown."""

from collections.abc import Iterable
from typing import NamedTuple

from conclave_roles.annotation.replies import ProposedAnnotation
from conclave_roles.annotation.windows import Document, Span
from conclave_shared.text.phrases import Haystack, Occurrence, fold
from conclave_shared.values import shorten, storable

MAX_LABEL_CHARACTERS = 80
MAX_COMMENT_CHARACTERS = 2_000
# Spaces are ignored, so a shorter quote that starts or ends inside a word may be there by chance.
MIN_LOOSE_CHARACTERS = 16
# What models put around a quotation.
WRAPPING = " \n\"'«»“”‘’….,;:[]*\u00a0\u202f"


class Mark(NamedTuple):
    """An annotation that has found its place. Marks sort in reading order."""

    span: Span
    agent: str
    label: str
    comment: str


class Anchored(NamedTuple):
    marks: list[Mark]
    missing: list[str]


def anchor(document: Document, window: Span, agent: str, proposals: Iterable[ProposedAnnotation]) -> Anchored:
    haystack = document.haystack(window)
    marks: dict[tuple[Span, str], Mark] = {}
    missing = []

    def fit(proposal: ProposedAnnotation, label: str, found: Occurrence) -> tuple[int, ...]:
        """Among equal places the first unmarked one wins, so a phrase listed twice is marked twice."""
        span = _in_document(window, found)
        return (
            found.context_score,
            not haystack.cuts_a_word(found.start, found.end),
            document.page_at(span.start) == proposal.page,
            (span, label) not in marks,
            document[span] == proposal.quote,
        )

    for proposal in proposals:
        label = tidy(proposal.label, MAX_LABEL_CHARACTERS) or agent
        if places := places_of(haystack, proposal.quote, before=proposal.before, after=proposal.after):
            span = _in_document(window, max(places, key=lambda found: fit(proposal, label, found)))
            comment = tidy(proposal.comment, MAX_COMMENT_CHARACTERS)
            marks.setdefault((span, label), Mark(span, agent, label, comment))
        else:
            missing.append(proposal.quote)
    return Anchored(list(marks.values()), missing)


def places_of(haystack: Haystack, quote: str, *, before: str = "", after: str = "") -> list[Occurrence]:
    for phrase in (quote.strip(), quote.strip(WRAPPING)):
        places = [
            _with_its_sign(haystack.text, found, phrase)
            for found in haystack.occurrences(phrase, before=before, after=after)
            if _is_no_accident(haystack, found, phrase)
        ]
        if places:
            return places
    return []


def tidy(text: str, limit: int) -> str:
    return shorten(storable(text).strip(), limit)


def _is_no_accident(haystack: Haystack, found: Occurrence, phrase: str) -> bool:
    return (
        not haystack.cuts_a_word(found.start, found.end)
        or haystack.text[found.start : found.end] == phrase
        or len(fold(phrase)) >= MIN_LOOSE_CHARACTERS
    )


def _with_its_sign(text: str, found: Occurrence, phrase: str) -> Occurrence:
    """Dashes are ignored in the search, yet `-5 %` must not be marked as `5 %`."""
    if fold(phrase[0]):
        return found
    lead = phrase[: next(index for index, character in enumerate(phrase) if fold(character))]
    return found._replace(start=found.start - len(lead)) if text.endswith(lead, 0, found.start) else found


def _in_document(window: Span, found: Occurrence) -> Span:
    return Span(window.start + found.start, window.start + found.end)
