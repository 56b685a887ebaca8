"""Applies the supervisor's rulings to one group. A ruling that breaks a rule changes nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from conclave_roles.annotation.anchoring import MAX_COMMENT_CHARACTERS, WRAPPING, Mark, places_of, tidy
from conclave_roles.annotation.grouping import extent, overlap_groups
from conclave_roles.annotation.replies import Ruling
from conclave_roles.annotation.windows import Document, Span
from conclave_shared.runs.annotations import AnnotationOutcome, DiscardGround, SupervisorSeverity
from conclave_shared.text.phrases import Haystack

Group = Mapping[str, Mark]
"""Overlapping marks by id, in reading order."""


class Settled(NamedTuple):
    """An annotation of the result, and the ids of the marks that it comes from."""

    span: Span
    ids: tuple[str, ...]
    label: str
    comment: str
    outcome: AnnotationOutcome
    ground: DiscardGround | None = None
    reason: str = ""


def unchanged(group: Group) -> list[Settled]:
    return [_as_it_was(id, group, "alone" if len(group) == 1 else "unarbitrated") for id in group]


class Arbitration(NamedTuple):
    settled: list[Settled]
    """Holds every mark of the group exactly once."""
    refused_rulings: int


def apply_rulings(
    document: Document, group: Group, rulings: Sequence[Ruling], severity: SupervisorSeverity
) -> Arbitration:
    bench = _Bench(document, group, rulings, strict=severity == "strict")
    outcomes = [bench.outcome_of(ruling) for ruling in bench.rulings]
    settled = [annotation for outcome in outcomes for annotation in outcome]
    ruled = {id for annotation in settled for id in annotation.ids}
    settled += [_as_it_was(id, group, "unarbitrated") for id in group if id not in ruled]
    return Arbitration(settled, refused_rulings=outcomes.count([]))


class _Bench:
    def __init__(self, document: Document, group: Group, rulings: Sequence[Ruling], *, strict: bool) -> None:
        self.document, self.group, self.strict = document, group, strict
        self.rulings = list(dict.fromkeys(map(_with_plain_ids, rulings)))
        self.mentions = Counter(id for ruling in self.rulings for id in ruling.ids)
        threatened = {id for ruling in self.rulings if ruling.action == "discard" for id in ruling.ids}
        self.survivors = [mark for id, mark in group.items() if id not in threatened]

    def outcome_of(self, ruling: Ruling) -> list[Settled]:
        """Nothing for a ruling that names an unknown mark, contradicts another or exceeds its powers."""
        if any(id not in self.group or self.mentions[id] > 1 for id in ruling.ids):
            return []
        if ruling.action == "merge":
            return self._merge(ruling)
        if ruling.action == "discard":
            return self._discard(ruling)
        return [_as_it_was(id, self.group, "kept") for id in ruling.ids]

    def _discard(self, ruling: Ruling) -> list[Settled]:
        reason = tidy(ruling.reason, MAX_COMMENT_CHARACTERS)
        if ruling.ground == "none" or not reason:
            return []
        if not all(self._holds(ruling.ground, self.group[id]) for id in ruling.ids):
            return []
        return [
            _as_it_was(id, self.group, "discarded")._replace(ground=ruling.ground, reason=reason)
            for id in ruling.ids
        ]

    def _holds(self, ground: DiscardGround, mark: Mark) -> bool:
        """Only a false positive may go without another mark staying in its place."""
        rivals = [rival for rival in self.survivors if rival.span.shared_with(mark.span)]
        if ground == "false_positive" or (self.strict and rivals):
            return True
        return ground == "duplicate" and any(self._same_words([mark, rival]) for rival in rivals)

    def _merge(self, ruling: Ruling) -> list[Settled]:
        ids = tuple(id for id in self.group if id in ruling.ids)
        marks = [self.group[id] for id in ids]
        connected = len(overlap_groups(marks, lambda mark: mark.span)) == 1
        if len(marks) < 2 or not connected or not (self.strict or self._same_words(marks)):
            return []
        if (span := self._merged_span(marks, ruling.quote)) is None:
            return []
        comments = dict.fromkeys(mark.comment for mark in marks if mark.comment)
        comment = tidy(ruling.comment.strip() or "\n".join(comments), MAX_COMMENT_CHARACTERS)
        reason = tidy(ruling.reason, MAX_COMMENT_CHARACTERS)
        return [Settled(span, ids, _merged_label(marks, ruling.label), comment, "merged", None, reason)]

    def _merged_span(self, marks: Sequence[Mark], quote: str) -> Span | None:
        """The quote must lie inside what the marks cover, and keep something of each."""
        whole = extent([mark.span for mark in marks])
        if not quote.strip():
            return whole
        places = places_of(Haystack(self.document[whole]), quote)
        spans = (Span(whole.start + found.start, whole.start + found.end) for found in places)
        return next((span for span in spans if all(span.shared_with(mark.span) for mark in marks)), None)

    def _same_words(self, marks: Sequence[Mark]) -> bool:
        return len({self.document[mark.span].strip(WRAPPING) for mark in marks}) == 1


def _with_plain_ids(ruling: Ruling) -> Ruling:
    return ruling.model_copy(update={"ids": tuple(sorted({id.strip(" []").upper() for id in ruling.ids}))})


def _merged_label(marks: Sequence[Mark], chosen: str) -> str:
    """A label that no agent gave would be an invention: theirs are joined instead."""
    labels = {mark.label.casefold(): mark.label for mark in marks}
    return labels.get(chosen.strip().casefold()) or " / ".join(labels.values())


def _as_it_was(id: str, group: Group, outcome: AnnotationOutcome) -> Settled:
    return Settled(group[id].span, (id,), group[id].label, group[id].comment, outcome)
