"""The checked text as its author gave it, with the findings and corrections. The analyst writes the file."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal
from uuid import UUID

from conclave_gateway.computing import THREADS
from conclave_gateway.context import Gateway
from conclave_gateway.drafts.notices import NO_REDLINE
from conclave_gateway.exports import listings, signing
from conclave_gateway.exports.listings import Entry, Listing
from conclave_gateway.exports.marks import UNPROVED, WARNING, statement_marks
from conclave_gateway.exports.note import footer_of, for_readers
from conclave_gateway.exports.wording import WORDS
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.schemas import Run
from conclave_gateway.short_requests import ask_service
from conclave_shared.documents.files import extension_of
from conclave_shared.documents.marking import MARKING_SECONDS, MarkedFile
from conclave_shared.documents.redline import REDLINE_JOB, RedlineOrder, Remark

Kind = Literal["pdf", "docx"]

_OPENING = """
SELECT substring(data FOR 1024) AS bytes FROM document_files WHERE document_id = %(id)s ORDER BY part LIMIT 1
"""


async def redline_file(gateway: Gateway, account_id: UUID, run: Run) -> tuple[bytes, Kind]:
    if run.own_text is None:
        raise Refusal(422, NO_REDLINE(), field="format")
    stored = await gateway.database.first(_OPENING, {"id": run.own_text.document_id})
    kind = _kind_of(run.own_text.name, stored["bytes"]) if stored else None
    # The file may hold comments and struck words that its owner did not share with the text.
    kind = None if run.read_only else kind
    order = await THREADS.run(account_id, redline_order, run, kind)
    patience = MARKING_SECONDS + 10
    written = await ask_service(
        gateway, account_id, "analyst", REDLINE_JOB, order, MarkedFile, timeout_seconds=patience
    )
    return written.content, order.format


def _kind_of(name: str, opening: bytes) -> Kind | None:
    """None too for a file that is not what its name says."""
    extension = extension_of(name)
    if extension == ".docx" and opening.startswith(b"PK"):
        return "docx"
    return "pdf" if extension == ".pdf" and b"%PDF-" in opening else None


def redline_order(run: Run, kind: Kind | None) -> RedlineOrder:
    """With no `kind`, there is no file to write into: it never was, is of another format, or is gone."""
    assert run.own_text and run.answer is not None
    name = run.own_text.name
    remade = [WORDS[run.language]["not_the_file"].format(name=name)] if name and not kind else []
    return RedlineOrder(
        text=run.answer,
        document_id=run.own_text.document_id if kind else None,
        format=kind or "docx",
        remarks=tuple(_remarks(run)),
        summary="\n".join([*_summary(run), *remade, footer_of(run)]),
        language=run.language,
        checked_at=run.created_at,
    )


def _remarks(run: Run) -> Iterator[Remark]:
    """One for each statement, whatever the number of things to say about it."""
    lines: dict[tuple[int, int], list[str]] = defaultdict(list)
    warned, replacements = set(), {}
    for span, warns, said in _findings(run):
        lines[span] += said
        warned |= {span} if warns else set()
    for correction in run.corrections:
        span = (correction.start, correction.end)
        lines[span] += signing.proposal(correction, run.language)
        if correction.decision != "rejected":
            replacements[span] = correction.replacement
    for span, said in sorted(lines.items()):
        comment = "\n".join(dict.fromkeys(said))
        yield Remark(
            start=span[0],
            end=span[1],
            warns=span in warned,
            comment=comment,
            replacement=replacements.get(span),
        )


def _findings(run: Run) -> Iterator[tuple[tuple[int, int], bool, list[str]]]:
    language, sources = run.language, listings.cited(run)
    # Where nothing was judged, the summary says so once.
    judged = any(claim.verdict != "unchecked" for claim in run.claims)
    for mark in statement_marks(run, language):
        if judged or mark.sign == WARNING:
            proofs = [listings.proof(each, language, sources) for each in mark.proof if each.text]
            label = f"{mark.sign} {mark.label[:1].upper()}{mark.label[1:]}"
            yield (mark.start, mark.end), mark.sign == WARNING, [label, *mark.remarks, *proofs]
    for reference in run.legal_references:
        if reference.status != "found":
            place = next((each for each in run.claims if each.start < reference.end <= each.end), reference)
            told = for_readers(Listing("", [listings.legal_entry(reference, language)]), language)
            warns, (first, *rest) = reference.status != "not_checked", _lines(told.entries[0])
            yield (place.start, place.end), warns, [f"{WARNING if warns else UNPROVED} {first}", *rest]


def _summary(run: Run) -> Iterator[str]:
    language = run.language
    check = listings.check(run, language)
    # A statement's penalty has its comment. A problem of the whole text has no other place.
    penalties = run.control_index.penalties if run.control_index else ()
    commented = {position for position, penalty in enumerate(penalties) if penalty.claim is not None}
    for listing in (
        check._replace(entries=[each for n, each in enumerate(check.entries) if n not in commented]),
        *(each._replace(lead=[each.title]) for each in listings.left_open(run, language) if each.entries),
        for_readers(listings.reservations(run, language), language),
        for_readers(listings.limits(run, language), language),
    ):
        yield from listing.lead
        yield from (line for entry in listing.entries for line in _lines(entry))
    yield from signing.standing(run, language)


def _lines(entry: Entry) -> Iterator[str]:
    yield ", ".join(filter(None, (entry.text, entry.url)))
    yield from entry.details
