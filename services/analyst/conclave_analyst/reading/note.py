"""Assembles the analyst's replies into the one note that the writer receives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from conclave_analyst.reading import notices
from conclave_analyst.reading.corpus import Corpus, Place, describe, place_of, spans
from conclave_analyst.reading.findings import AnalystNote, CheckedFinding, Shown
from conclave_shared.runs.reading import Reading
from conclave_shared.stages.asking import estimate_tokens
from conclave_shared.text.injection import injected_order
from conclave_shared.values import shorten
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import PageText

MAX_REMARKS = 8
MAX_REMARK_CHARACTERS = 400


@dataclass(frozen=True)
class Part:
    """One reply, and the pages that it was written on."""

    reply: AnalystNote
    shown: Shown


def assemble(
    corpus: Corpus, parts: Sequence[Part], still_missing: Sequence[str], budget: int
) -> tuple[Reading | None, list[Diagnostic]]:
    """No reading when the replies say nothing, or when none of their findings can be placed on a page."""
    by_part = [[part.shown.check(finding) for finding in part.reply.findings] for part in parts]
    read = Shown(corpus, (page for part in parts for page in part.shown.pages))
    missing = _remarks(read, [*still_missing, *_missing_everywhere(parts)])
    ambiguities = _remarks(read, (remark for part in parts for remark in part.reply.ambiguities))
    findings = _distinct(finding for own in by_part for finding in own)
    diagnostics = [
        *_corrections([*(finding for own in by_part for finding in own), *missing, *ambiguities]),
        *(notices.MISSING(what=remark.statement) for remark in missing),
        *(notices.AMBIGUOUS(what=remark.statement) for remark in ambiguities),
    ]
    usable = any(each.cited or each.ambiguous for each in findings) if findings else bool(parts and missing)
    if not usable:
        return None, diagnostics
    frame = (
        _coverage(corpus, read.pages),
        _list("Not found in the pages read", missing),
        _list("Ambiguous", ambiguities),
    )
    kept = _fitting(findings, by_part, budget - estimate_tokens("".join(frame)))
    if len(kept) < len(findings):
        diagnostics.append(notices.NOTE_CUT(kept=len(kept), total=len(findings)))
    body = (
        "\n".join(finding.line() for finding in kept) or "- Nothing in the pages read bears on the question."
    )
    note = "\n\n".join(filter(None, [frame[0], f"Findings:\n{body}", *frame[1:]]))
    cited = (place for each in (*kept, *missing, *ambiguities) for place in each.cited)
    return Reading(note=note, pages=tuple(corpus.in_order(cited))), diagnostics


def injections(corpus: Corpus, pages: Iterable[PageText], parts: Sequence[Part]) -> list[Diagnostic]:
    """Those that code recognises, and those that the analyst reported and that are really there."""
    found: dict[Place, str] = {
        place_of(page): order for page in pages if (order := injected_order(page.text))
    }
    for part in parts:
        for reported in part.reply.injections:
            found |= dict.fromkeys(part.shown.holding(reported.quote), reported.quote)
    return [
        notices.INJECTION(name=corpus.name(label), page=page, quote=shorten(quote, 200))
        for (label, page), quote in sorted(found.items())[:MAX_REMARKS]
    ]


def _missing_everywhere(parts: Sequence[Part]) -> list[str]:
    """What one segment lacks, another may hold: among several, gaps count only when none found anything."""
    if len(parts) > 1 and any(part.reply.findings for part in parts):
        return []
    return [remark for part in parts for remark in part.reply.missing]


def _remarks(read: Shown, texts: Iterable[str]) -> list[CheckedFinding]:
    distinct = list(
        dict.fromkeys(shorten(text.strip(), MAX_REMARK_CHARACTERS) for text in texts if text.strip())
    )
    return [read.check_text(text) for text in distinct[:MAX_REMARKS]]


def _distinct(findings: Iterable[CheckedFinding]) -> list[CheckedFinding]:
    """Segments overlap, so two may report the same thing."""
    return list(
        {finding.line(): finding for finding in findings if finding.statement or finding.quote}.values()
    )


def _fitting(
    findings: list[CheckedFinding], by_part: list[list[CheckedFinding]], budget: int
) -> list[CheckedFinding]:
    """Each reply lists its most decisive findings first, so the replies take turns."""
    kept = set()
    for line in dict.fromkeys(each.line() for turn in zip_longest(*by_part) for each in turn if each):
        if (cost := estimate_tokens(line) + 1) <= budget:
            kept.add(line)
            budget -= cost
    return [finding for finding in findings if finding.line() in kept]


def _corrections(findings: Sequence[CheckedFinding]) -> Iterator[Diagnostic]:
    for notice, anchors in (
        (notices.ANCHORS_REMOVED, [anchor for finding in findings for anchor in finding.removed]),
        (notices.ANCHORS_MOVED, [finding.moved for finding in findings]),
        (notices.ANCHORS_AMBIGUOUS, [finding.ambiguous for finding in findings]),
        (notices.QUOTES_REMOVED, [finding.misquoted for finding in findings]),
    ):
        if any(anchors):
            yield notice(anchors=", ".join(dict.fromkeys(filter(None, anchors))))


def _coverage(corpus: Corpus, read: Sequence[PageText]) -> str:
    """So that the writer never takes a gap in the reading for a gap in the documents."""
    whole = not corpus.in_part and len(read) == sum(1 for _ in corpus.pages())
    lines = [
        "Pages read: all that have text."
        if whole
        else f"Pages read, of {corpus.page_count}: {describe(read)}."
    ]
    for attached in corpus.attached:
        if attached.label not in corpus.documents:
            lines.append(f"{attached.label} could not be opened and was not read.")
        elif unread := corpus.documents[attached.label].pages_of("unread"):
            lines.append(f"Unreadable in {attached.label}: pages {spans(unread)}.")
    lines += [
        f"Ambiguous name: {' and '.join(labels)} are both called “{corpus.name(labels[0])}”. "
        "The name alone does not say which one is meant."
        for labels in corpus.namesakes()
    ]
    return "\n".join(lines)


def _list(title: str, remarks: Sequence[CheckedFinding]) -> str:
    return "\n".join([f"{title}:", *(f"- {remark.statement}" for remark in remarks)]) if remarks else ""
