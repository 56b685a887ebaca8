"""What goes with an answer wherever it goes, as lists of plain sentences that any format can lay out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from conclave_gateway.exports.marks import WARNING, marked_aside, statement_marks
from conclave_gateway.exports.wording import WORDS
from conclave_gateway.runs.schemas import Run
from conclave_shared.citations.findings import Passage
from conclave_shared.claims.coverage import describe
from conclave_shared.claims.model import QUESTION
from conclave_shared.law.model import LegalReference
from conclave_shared.runs.index import Penalty
from conclave_shared.values import Language, shorten
from conclave_shared.values.diagnostics import Diagnostic

STATEMENT_CHARACTERS = 200

LIMITS = frozenset(
    {
        "reading_finished",
        "library_searched",
        "library_documents_refused",
        "library_withheld",
        "reading_missing",
        "reading_ambiguous",
        "document_pages_ocr",
        "document_pages_estimated",
        "pages_withheld",
        "stale_sources",
        "undated_sources",
        "articles_not_consulted",
        "legifrance_not_consulted",
        "references_not_looked_up",
        "official_texts_left_out",
        "local_copy_used",
        "too_small_to_check",
        "council_not_clarified",
        "code_blocks_not_checked",
        "pages_compared",
        "links_not_opened",
        "draft_is_no_source",
        "draft_in_library",
        "review_carried_over",
        "open_point_references_not_checked",
    }
)
"""The infos that bear on how far a reader may rely on the answer. The others tell how the run went."""


class Entry(NamedTuple):
    text: str
    details: Sequence[str] = ()
    url: str = ""


class Listing(NamedTuple):
    title: str
    entries: Sequence[Entry]
    lead: Sequence[str] = ()
    """Paragraphs that come before the entries."""
    is_markdown: bool = False
    """True if a model wrote the entries, in Markdown."""


def left_open(run: Run, language: Language) -> list[Listing]:
    """Disagreements, missing data and blind spots, from the arbiter or the latest review."""
    words = WORDS[language]

    def entry(text: str, remark: str = "", details: Sequence[str] = ()) -> Entry:
        marked = marked_aside(text, run, language) + (f" ({words[remark]})" if remark else "")
        return Entry(marked, [marked_aside(detail, run, language) for detail in details])

    lists = {
        "missing_data": [entry(text) for each in run.rounds[-1:] for text in each.audit.missing_information],
        "remarks": [
            entry(f"{quotation(problem.quote, language)} — " * bool(problem.quote) + problem.description)
            for each in (run.rounds[-1:] if run.is_typed else ())
            for problem in each.audit.problems
            if problem.severity == "minor"
        ],
    }
    if ruling := run.debate and run.debate.arbitration:
        lists = {
            "disagreements": [
                entry(point.topic, "central" * point.central, [side.position for side in point.positions])
                for point in ruling.disagreements
            ],
            "missing_data": [
                entry(datum.description, "could_reverse" * datum.could_reverse)
                for datum in ruling.missing_data
            ],
            "blind_spots": [entry(text) for text in ruling.blind_spots],
        }
    return [Listing(words[name], entries, is_markdown=True) for name, entries in lists.items()]


def coverage(run: Run, language: Language) -> str:
    if run.coverage is None:
        return WORDS[language]["no_final_check"]
    return f"{describe(run.coverage, language, run.own_text is not None)}."


def check(run: Run, language: Language) -> Listing:
    """The coverage and the index, or that there is none; then each penalty and cap."""
    words, index = WORDS[language], run.control_index
    lead = [coverage(run, language)]
    if run.repairs:
        lead.append(words["repairs"].format(count=len(run.repairs)))
    if not run.sources and not run.documents:
        lead.append(words["nothing_consulted"])
    if index is None:
        return Listing(words["check"], [], [" ".join(lead), words[_why_no_index(run)]])
    caps = [
        Entry(words["cap"].format(value=cap.value, reason=cap.reason_fr if language == "fr" else cap.reason))
        for cap in index.caps
    ]
    return Listing(
        words["check"],
        [*(_penalty(penalty, run, language) for penalty in index.penalties), *caps],
        [" ".join(lead), words["index"].format(score=index.score, level=words[index.level])],
    )


def flagged(run: Run, language: Language) -> Listing:
    """Each statement that bears a warning, with the passage that it was judged on."""
    words = WORDS[language]
    entries = [
        Entry(
            f"{quotation((run.answer or '')[mark.start : mark.end], language)} — {mark.label}",
            [*mark.remarks, *(proof(passage, language) for passage in mark.proof if passage.text)],
        )
        for mark in statement_marks(run, language)
        if mark.sign == WARNING
    ]
    return Listing(words["flagged"], entries)


def legal_references(run: Run, language: Language) -> Listing:
    entries = dict.fromkeys(legal_entry(reference, language) for reference in run.legal_references)
    return Listing(WORDS[language]["law"], list(entries))


def bibliography(run: Run, language: Language) -> Listing:
    entries = [entry._replace(text=f"[{label}] {entry.text}") for label, entry in cited(run).items()]
    return Listing(WORDS[language]["sources"], entries)


def cited(run: Run) -> dict[str, Entry]:
    """Sources and documents by their label. From stored metadata, never from a model's text."""
    sources = {
        each.id: Entry(_series(each.title, each.publisher, each.published), url=each.url)
        for each in run.sources
    }
    return sources | {each.label: Entry(each.name) for each in run.documents}


def limits(run: Run, language: Language) -> Listing:
    return Listing(WORDS[language]["limits"], _once(list(filter(is_limit, run.diagnostics)), language))


def reservations(run: Run, language: Language) -> Listing:
    words = WORDS[language]
    kept = [note for note in run.diagnostics if note.kind == "reservation" and note != run.failure]
    unchecked = run.grounding_status in ("desactive", "non_requis") and "://" in (run.answer or "")
    links = [Entry(words["unchecked_links"])] if unchecked else []
    return Listing(words["reservations"], [*_once(kept, language), *links])


def is_limit(note: Diagnostic) -> bool:
    return note.kind == "info" and note.code in LIMITS


def _once(notes: Sequence[Diagnostic], language: Language) -> list[Entry]:
    return [Entry(text) for text in dict.fromkeys(note.text(language) for note in notes)]


def _why_no_index(run: Run) -> str:
    if run.rounds and run.rounds[-1].audit.declined:
        return "no_index_declined"
    return "no_index_quick" if run.mode == "quick" else "no_index"


def _penalty(penalty: Penalty, run: Run, language: Language) -> Entry:
    words = WORDS[language]
    reason = words[f"claim_{penalty.verdict}" if penalty.verdict else penalty.code]
    text = words["penalty"].format(points=penalty.points, reason=reason)
    return Entry(" ".join([text, *(f"({cause})" for cause in _cause(penalty, run, language))]))


def _cause(penalty: Penalty, run: Run, language: Language) -> Iterator[str]:
    if penalty.claim is not None:
        yield quotation(run.claims[penalty.claim].text, language)
    for problem in run.rounds[-1].audit.problems if run.rounds else ():
        if problem.id == penalty.problem_id:
            yield problem.description


def legal_entry(reference: LegalReference, language: Language) -> Entry:
    words = WORDS[language]
    status = words["law_status"].format(status=words[f"law_{reference.status}"])
    version = reference.version_date and words["version"].format(date=reference.version_date)
    facts = _series(status, version, reference.authority)
    reason = (reference.reason.text(language),) if reference.reason else ()
    name, code = _bare(reference.text), reference.code
    if code and code.casefold() not in name.casefold():
        name += f" ({code})"
    return Entry(name + words["colon"] + facts, reason, reference.url or "")


def proof(passage: Passage, language: Language, sources: Mapping[str, Entry] | None = None) -> str:
    """With `sources`, for a place that has no bibliography, the origin is named and not labelled."""
    words, (label, _, page) = WORDS[language], passage.reference.partition(" ")
    quoted = words["quoted"].format(text=passage.text)
    if sources and (source := sources.get(label)):
        return f"{quoted} ({_series(source.text, page, source.url)})"
    return f"{words['question'] if passage.reference == QUESTION else f'[{passage.reference}]'} {quoted}"


def quotation(statement: str, language: Language, characters: int = STATEMENT_CHARACTERS) -> str:
    return WORDS[language]["quoted"].format(text=shorten(_bare(statement), characters))


def _bare(markdown: str) -> str:
    """Without its emphasis, and with a row's cells set apart by dots."""
    cells = re.split(r"(?<!\\)\||<br ?/?>|\t", re.sub(r"\*\*|__", "", markdown))
    return " · ".join(filter(None, (" ".join(cell.split()) for cell in cells)))


def _series(*facts: object) -> str:
    return ", ".join(str(fact) for fact in facts if fact)
